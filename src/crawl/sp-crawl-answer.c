/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-answer.h"

#include "base/sp-enum.h"

#include <glib/gi18n.h>

static char *
chance_to_text(double chance)
{
  const double percent = 100 * chance;
  const double rounded = round(10 * percent) / 10;

  /* A long shot must not read as impossible, nor a near thing as certain. */
  if (rounded == 0 && chance > 0)
    return g_strdup_printf("<%g%%", 0.1);
  if (rounded == 100 && chance < 1 - SP_DIST_TAIL)
    return g_strdup_printf(">%g%%", 99.9);
  return g_strdup_printf("%g%%", rounded);
}

SpCrawlAnswer *
sp_crawl_answer_new(const SpCrawlQuery *query)
{
  g_return_val_if_fail(query && query->calculator, NULL);

  SpCrawlAnswer *self = g_new0(SpCrawlAnswer, 1);

  self->query = *query;
  g_strlcpy(self->version, query->calculator->version, sizeof self->version);
  self->figures = g_array_new(FALSE, FALSE, sizeof(SpCrawlFigure));
  self->notes = g_ptr_array_new();
  sp_arena_init(&self->arena);
  query->calculator->calculate(self);
  return self;
}

void
sp_crawl_answer_free(SpCrawlAnswer *self)
{
  g_array_unref(self->figures);
  g_ptr_array_unref(self->notes);
  sp_arena_clear(&self->arena);
  g_free(self);
}

bool
sp_crawl_answer_uses(const SpCrawlAnswer *self, const SpCrawlInput *input)
{
  g_return_val_if_fail(self && input, false);

  return SP_HAS(self->inputs_read, input - self->query.calculator->inputs);
}

const SpCrawlFigure *
sp_crawl_answer_find(const SpCrawlAnswer *self, const char *key)
{
  g_return_val_if_fail(self && key, NULL);

  for (guint i = 0; i < self->figures->len; i++) {
    const SpCrawlFigure *figure = &g_array_index(self->figures, SpCrawlFigure, i);

    if (g_str_equal(figure->output->key, key))
      return figure;
  }
  return NULL;
}

char *
sp_crawl_figure_to_text(const SpCrawlFigure *self)
{
  g_return_val_if_fail(self, NULL);

  if (isnan(self->number))
    return g_strdup(_("none"));

  switch (self->output->kind) {
  case SP_CRAWL_OUTPUT_NUMBER:
    return g_strdup_printf("%.10g", round(100 * self->number) / 100);
  case SP_CRAWL_OUTPUT_BONUS:
    return g_strdup_printf(self->number == 0 ? "%g" : "%+g", round(100 * self->number) / 100);
  case SP_CRAWL_OUTPUT_CHANCE:
    return chance_to_text(self->number);
  case SP_CRAWL_OUTPUT_FLAG:
    return g_strdup(self->number != 0 ? _("yes") : _("no"));
  case SP_CRAWL_OUTPUT_WORD:
    return g_strdup(self->word);
  }
  g_return_val_if_reached(NULL);
}
