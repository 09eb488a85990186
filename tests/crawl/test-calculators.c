/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-enum.h"
#include "crawl/sp-crawl-comparison.h"
#include "crawl/sp-crawl-list.h"

#define RANDOM_QUERIES 2000
#define SEED 21

/* @line is a calculator and its settings, as on the command line. */
static SpCrawlAnswer *
ask(const char *line)
{
  g_auto(GStrv) words = g_strsplit(line, " ", -1);
  SpCrawlQuery query;

  sp_crawl_query_init(&query, sp_crawl_find_calculator(words[0], NULL));
  g_assert_true(sp_crawl_query_parse(&query, (const char *const *)words + 1, NULL));
  return sp_crawl_answer_new(&query);
}

/* Half of the numbers are at an end of their range. */
static SpCrawlQuery
draw_query(GRand *random, const SpCrawlCalculator *calculator)
{
  SpCrawlQuery query;

  sp_crawl_query_init(&query, calculator);
  for (const SpCrawlInput *input = calculator->inputs; input->key; input++) {
    const int max = sp_crawl_query_get_max(&query, input);
    int value = g_rand_int_range(random, input->min, max + 1);

    if (input->kind == SP_CRAWL_INPUT_NUMBER && g_rand_boolean(random))
      value = g_rand_boolean(random) ? input->min : max;
    sp_crawl_query_set(&query, input, value);
  }
  return query;
}

static void
check_answer(const SpCrawlAnswer *answer, GHashTable *outputs_seen)
{
  for (guint i = 0; i < answer->figures->len; i++) {
    const SpCrawlFigure *figure = &g_array_index(answer->figures, SpCrawlFigure, i);

    g_assert_true(sp_crawl_answer_find(answer, figure->output->key) == figure);
    if (figure->output->kind == SP_CRAWL_OUTPUT_CHANCE)
      g_assert_cmpfloat_with_epsilon(figure->number, 0.5, 0.5 + 1e-9);
    if (!isfinite(figure->number))
      g_assert_true(
          g_strv_contains((const char *[]){"level", "to_hit", NULL}, figure->output->key));
    g_hash_table_add(outputs_seen, (gpointer)figure->output);
  }
  for (int i = 0; i < answer->roll_count; i++)
    g_assert_cmpfloat_with_epsilon(sp_dist_mass(answer->rolls[i].dist), 1, 1e-9);
}

/* Answers are sound, and nothing is declared in vain. */
static void
test_random_queries(gconstpointer data)
{
  const SpCrawlCalculator *calculator = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(GHashTable) outputs_seen = g_hash_table_new(NULL, NULL);
  unsigned inputs_read = 0;

  for (int i = 0; i < RANDOM_QUERIES; i++) {
    const SpCrawlQuery query = draw_query(random, calculator);
    g_autoptr(SpCrawlAnswer) answer = sp_crawl_answer_new(&query);

    check_answer(answer, outputs_seen);
    inputs_read |= answer->inputs_read;
  }
  g_assert_cmphex(inputs_read, ==, SP_BIT(sp_crawl_calculator_count_inputs(calculator)) - 1);
  for (const SpCrawlSection *section = calculator->sections; section->title; section++)
    for (const SpCrawlOutput *output = section->outputs; output->key; output++)
      if (!g_hash_table_contains(outputs_seen, output))
        g_test_fail_printf("%s is never given", output->key);
}

static void
test_figures_as_text(void)
{
  static const char *const rows[][3] = {
      {"bolt", "mean", "28.5"},
      {"bolt", "sd", "6.16"},
      {"bolt", "kill_chance", "43.1%"},
      {"bolt hp=54", "kill_chance", "<0.1%"},
      {"bolt hp=55", "kill_chance", "0%"},
      {"bolt hp=7", "kill_chance", ">99.9%"},
      {"bolt hp=6", "kill_chance", "100%"},
      {"bolt spell=thunderbolt", "level", "none"},
      {"buff effect=ice-form", "res_cold", "+3"},
      {"buff effect=ice-form", "res_fire", "-1"},
      {"beogh xp=99999", "follower_xp", "49999.5"},
      /* Each side of a step in a table. */
      {"buff effect=condensation-shield version=4 ice_magic=12", "sh", "4"},
      {"buff effect=condensation-shield version=5 ice_magic=12", "sh", "6"},
      {"buff effect=condensation-shield version=12 ice_magic=12", "sh", "15.2"},
      {"buff effect=clarity source=ashenzari piety=74", "protected", "no"},
      {"buff effect=clarity source=zin piety=49", "active", "no"},
      {"buff school=27 spellcasting=27 int=72 enhancers=3", "power_after", "200"},
      {"hunger level=2", "bat_form", "no"},
      {"hunger level=3", "bat_form", "yes"},
      {"hunger species=naga slow=2", "rate", "1"},
      {"vine-stalker level=5", "regeneration", "1"},
      {"vine-stalker level=6", "regeneration", "2"},
      {"vine-stalker level=7", "fangs", "2"},
      {"vine-stalker level=8", "fangs", "3"},
      {"vine-stalker mp=10", "gain_mean", "0"},
      {"artefact item=eos version=18", "blocks_teleport", "yes"},
      {"artefact item=eos version=19", "blocks_teleport", "no"},
      {"artefact item=wyrmbane plus=12 hd=3", "limit", "+12"},
      {"beogh piety=1", "turns_to_drop", "320"},
      {"beogh piety=159", "title", "apostle"},
      {"beogh piety=160", "title", "messiah"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(SpCrawlAnswer) answer = ask(rows[i][0]);
    g_autofree char *text = sp_crawl_figure_to_text(sp_crawl_answer_find(answer, rows[i][1]));

    if (!g_str_equal(text, rows[i][2]))
      g_test_fail_printf("%s: %s is %s, not %s", rows[i][0], rows[i][1], text, rows[i][2]);
  }
}

static void
test_versions(void)
{
  static const char *const rows[][2] = {
      {"bolt", "0.21"},
      {"buff", "0.16"},
      {"buff effect=ice-form", "0.13"},
      {"buff effect=condensation-shield version=7", "0.7"},
      {"artefact item=eos", "0.21"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(SpCrawlAnswer) answer = ask(rows[i][0]);

    g_assert_cmpstr(answer->version, ==, rows[i][1]);
  }
}

static bool
is_in_doubt(const char *line, const char *key)
{
  g_autoptr(SpCrawlAnswer) answer = ask(line);

  return sp_crawl_answer_find(answer, key)->doubt != NULL;
}

static void
test_doubts(void)
{
  g_assert_true(is_in_doubt("bolt", "range"));
  g_assert_true(is_in_doubt("buff", "wizardry"));
  g_assert_true(is_in_doubt("buff effect=condensation-shield", "blocks_ranged"));
  g_assert_true(is_in_doubt("buff effect=clarity source=zin threat=xom", "protected"));
  g_assert_false(is_in_doubt("buff effect=clarity threat=xom", "protected"));
  g_assert_true(is_in_doubt("beogh piety=160", "stars"));
  g_assert_false(is_in_doubt("beogh piety=159", "stars"));
}

static void
test_comparison(void)
{
  /* Bolt of Fire ignores the passes, so they must not double Lightning Bolt's line. */
  g_autoptr(SpCrawlAnswer) present = ask("bolt ac=9 ev=12 resist=1 passes=2");
  g_autoptr(SpCrawlAnswer) lightning =
      ask("bolt ac=9 ev=12 resist=1 spell=lightning-bolt power=77");
  g_autoptr(GArray) lines = sp_crawl_compare(&present->query, NULL);
  const SpCrawlLine *line = &g_array_index(lines, SpCrawlLine, 3);

  g_assert_cmpuint(lines->len, ==, 7);
  g_assert_cmpstr(line->name, ==, "Lightning Bolt");
  g_assert_cmpuint(line->values->len, ==, 201);
  g_assert_cmpfloat(g_array_index(line->values, double, 77), ==,
                    sp_crawl_answer_find(lightning, "mean_per_cast")->number);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < sp_crawl_count_calculators(); i++) {
    const SpCrawlCalculator *calculator = sp_crawl_get_calculator(i);
    g_autofree char *path = g_strconcat("/crawl/random-queries/", calculator->id, NULL);

    g_test_add_data_func(path, calculator, test_random_queries);
  }
  g_test_add_func("/crawl/figures-as-text", test_figures_as_text);
  g_test_add_func("/crawl/versions", test_versions);
  g_test_add_func("/crawl/doubts", test_doubts);
  g_test_add_func("/crawl/comparison", test_comparison);
  return g_test_run();
}
