/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

#include "base/sp-enum.h"

static const SpCrawlInput *
use_input(SpCrawlAnswer *answer, const char *key)
{
  const SpCrawlCalculator *calculator = answer->query.calculator;
  const SpCrawlInput *input = sp_crawl_calculator_find_input(calculator, key);

  g_assert(input);
  answer->inputs_read |= SP_BIT(input - calculator->inputs);
  return input;
}

static void
put_figure(SpCrawlAnswer *answer, const char *key, double number, const char *word)
{
  const SpCrawlFigure figure = {sp_crawl_calculator_find_output(answer->query.calculator, key),
                                number, word};

  g_assert(figure.output && (figure.output->kind == SP_CRAWL_OUTPUT_WORD) == (word != NULL));
  g_array_append_val(answer->figures, figure);
}

static void
put_member(G_GNUC_UNUSED JsonObject *outputs, const char *key, JsonNode *node, gpointer answer)
{
  if (json_node_is_null(node))
    sp_crawl_put(answer, key, NAN);
  else if (json_node_get_value_type(node) == G_TYPE_STRING)
    sp_crawl_put_word(answer, key, json_node_get_string(node));
  else
    sp_crawl_put(answer, key, json_node_get_double(node));
}

static void
put_if_declared(SpCrawlAnswer *answer, const char *prefix, const char *suffix, double number)
{
  g_autofree char *key = g_strconcat(prefix, suffix, NULL);

  if (sp_crawl_calculator_find_output(answer->query.calculator, key))
    sp_crawl_put(answer, key, number);
}

int
sp_crawl_read(SpCrawlAnswer *answer, const char *key)
{
  return sp_crawl_query_get(&answer->query, use_input(answer, key));
}

SpCrawlRow *
sp_crawl_read_row(SpCrawlAnswer *answer, const char *key)
{
  const SpCrawlInput *input = use_input(answer, key);

  return sp_crawl_table_get(input->table, sp_crawl_query_get(&answer->query, input));
}

int
sp_crawl_read_version(SpCrawlAnswer *answer, const char *key)
{
  const int version = sp_crawl_read(answer, key);

  g_snprintf(answer->version, sizeof answer->version, "0.%d", version);
  return version;
}

void
sp_crawl_run_page(SpCrawlAnswer *answer, const char *key, const SpCrawlPage *pages)
{
  SpCrawlRow *row = sp_crawl_read_row(answer, key);
  const char *version = sp_crawl_row_word(row, "version");

  if (version)
    g_strlcpy(answer->version, version, sizeof answer->version);
  sp_crawl_put_row(answer, row);
  for (const SpCrawlPage *page = pages; page->id; page++)
    if (g_str_equal(page->id, sp_crawl_row_word(row, "id")))
      page->calculate(answer);
}

void
sp_crawl_put(SpCrawlAnswer *answer, const char *key, double number)
{
  put_figure(answer, key, number, NULL);
}

void
sp_crawl_put_word(SpCrawlAnswer *answer, const char *key, const char *word)
{
  put_figure(answer, key, 0, word);
}

void
sp_crawl_put_row(SpCrawlAnswer *answer, SpCrawlRow *row)
{
  if (sp_crawl_row_has(row, "outputs"))
    json_object_foreach_member(json_object_get_object_member(row, "outputs"), put_member, answer);
}

void
sp_crawl_put_summary(SpCrawlAnswer *answer, const char *prefix, SpDist dist)
{
  put_if_declared(answer, prefix, "min", dist.min);
  put_if_declared(answer, prefix, "max", sp_dist_max(dist));
  put_if_declared(answer, prefix, "mean", sp_dist_mean(dist));
}

void
sp_crawl_doubt(SpCrawlAnswer *answer, const char *key, const char *reason)
{
  SpCrawlFigure *figure = (SpCrawlFigure *)sp_crawl_answer_find(answer, key);

  g_assert(figure);
  figure->doubt = reason;
}

void
sp_crawl_note(SpCrawlAnswer *answer, const char *sentence)
{
  g_ptr_array_add(answer->notes, (gpointer)sentence);
}

void
sp_crawl_title_rolls(SpCrawlAnswer *answer, const char *title, const char *unit)
{
  answer->rolls_title = title;
  answer->rolls_unit = unit;
}

void
sp_crawl_add_roll(SpCrawlAnswer *answer, const char *name, SpDist dist)
{
  g_assert(answer->roll_count < SP_CRAWL_MAX_ROLLS);

  answer->rolls[answer->roll_count++] = (SpCrawlRoll){name, dist};
}

const SpCrawlOutput sp_crawl_species_outputs[] = {
    {"mr", N_("Magic resistance")},    {"stat_gains", N_("Stat increases so far")},
    {"str", N_("Starting Strength")},  {"int", N_("Starting Intelligence")},
    {"dex", N_("Starting Dexterity")}, {NULL},
};

void
sp_crawl_put_species(SpCrawlAnswer *answer, SpCrawlRow *species, int level)
{
  sp_crawl_put_row(answer, species);
  sp_crawl_put(answer, "mr", sp_crawl_row_apply(species, "mr", level));
  sp_crawl_put(answer, "stat_gains", sp_crawl_row_apply(species, "stat_gains", level));
}
