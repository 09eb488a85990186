/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-list.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "crawl/calculators/sp-crawl-calculators.h"

#include <glib/gi18n.h>

static const SpCrawlCalculator *const calculators[] = {
    &sp_crawl_bolt,         &sp_crawl_fireball, &sp_crawl_buff,  &sp_crawl_hunger,
    &sp_crawl_vine_stalker, &sp_crawl_artefact, &sp_crawl_beogh, &sp_crawl_abomination,
};

guint
sp_crawl_count_calculators(void)
{
  return G_N_ELEMENTS(calculators);
}

const SpCrawlCalculator *
sp_crawl_get_calculator(guint index)
{
  g_return_val_if_fail(index < G_N_ELEMENTS(calculators), NULL);

  return calculators[index];
}

const SpCrawlCalculator *
sp_crawl_find_calculator(const char *id, GError **error)
{
  g_return_val_if_fail(id, NULL);

  g_autoptr(GString) ids = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(calculators); i++) {
    if (g_ascii_strcasecmp(calculators[i]->id, id) == 0)
      return calculators[i];
    sp_text_append_entry(ids, "%s", calculators[i]->id);
  }

  g_autofree char *quoted = sp_text_quote(id);

  g_set_error(error, SP_ERROR, SP_ERROR_INVALID, _("there is no calculator %s; choose from %s"),
              quoted, ids->str);
  return NULL;
}
