/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-body-text.h"

#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "rules/explain/sp-body-notes.h"

#include <glib/gi18n.h>

static char *
format(const SpBody *body, SpBodyFigure figure)
{
  return sp_body_figure_format(figure, body->values[figure]);
}

static void
add_vitals(GPtrArray *lines, const SpReport *report)
{
  const SpBody *body = &report->hero;
  g_autofree char *hp = format(body, SP_BODY_FIGURE_MAX_HP);
  g_autofree char *energy = format(body, SP_BODY_FIGURE_MAX_ENERGY);
  g_autofree char *cancellation = format(body, SP_BODY_FIGURE_MAGIC_CANCELLATION);
  g_autofree char *load = sp_load_describe(&body->load, &report->build.character);

  g_ptr_array_add(lines, g_strdup_printf(_("Hit points %s, energy %s, magic cancellation %s."), hp,
                                         energy, cancellation));
  if (report->build.character.pack.is_set)
    g_ptr_array_add(lines, g_strdup_printf(_("Load %d of %d: %s. %s"), body->load.weight,
                                           body->load.capacity,
                                           sp_encumbrance_name(body->load.encumbrance), load));
}

static void
add_properties(GPtrArray *lines, const SpBody *body)
{
  g_autofree char *names = sp_properties_describe(sp_properties_for_combat(body->properties));

  if (*names)
    g_ptr_array_add(lines, g_strdup_printf(_("Properties: %s."), names));
}

static void
add_spells(GPtrArray *lines, const SpReport *report)
{
  const bool with_niman = sp_build_can_learn_forms(&report->build);

  SP_FOR_IDS (index, report->hero.spells) {
    const SpSpell *spell = sp_catalogue_record(SP_CATALOGUE_SPELLS, index);
    g_autofree char *cast = sp_cast_describe(report->hero.casts[index], with_niman);

    g_ptr_array_add(lines, g_strdup_printf(_("Casting %s: %s"), spell->name, cast));
  }
}

void
sp_prose_add_body(SpProse *prose, const SpReport *report)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

  add_vitals(lines, report);
  add_properties(lines, &report->hero);
  add_spells(lines, report);
  g_ptr_array_add(lines, NULL);
  sp_prose_add_list(prose, _("Your character:"), (const char *const *)lines->pdata);
}
