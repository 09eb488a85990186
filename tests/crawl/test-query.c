/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "crawl/sp-crawl-list.h"
#include "crawl/sp-crawl-query.h"

#include <string.h>

static SpCrawlQuery
start_query(const char *calculator)
{
  SpCrawlQuery query;

  sp_crawl_query_init(&query, sp_crawl_find_calculator(calculator, NULL));
  return query;
}

static int
get_value(const SpCrawlQuery *query, const char *key)
{
  return sp_crawl_query_get(query, sp_crawl_calculator_find_input(query->calculator, key));
}

static void
test_unknown_calculator(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_crawl_find_calculator("blot", &error));
  g_assert_error(error, SP_ERROR, SP_ERROR_INVALID);
  g_assert_nonnull(strstr(error->message, "\"blot\"; choose from bolt, fireball"));
}

static void
test_refusals(void)
{
  static const struct {
    const char *calculator;
    const char *settings[3];
    const char *message;
  } refusals[] = {
      {"bolt", {"ac=5", "pow=1"}, "no key \"pow\"; its keys are spell, power"},
      {"bolt", {"power=201"}, "power cannot be \"201\"; give a whole number from 0 to 200"},
      {"bolt", {"resist=-2"}, "from -1 to 3"},
      {"bolt", {"power=1.5"}, "\"1.5\""},
      {"bolt", {"power=nan"}, "\"nan\""},
      {"bolt", {"power=0x10"}, "\"0x10\""},
      {"bolt", {"power=4294967297"}, "\"4294967297\""},
      {"bolt", {"power="}, "power cannot be \"\""},
      {"bolt", {"power"}, "KEY=VALUE"},
      {"bolt", {""}, "KEY=VALUE"},
      {"bolt", {"ac=1", "ac=2"}, "ac is given twice"},
      {"bolt", {"spell=\033[2J\377"}, "choose from bolt-of-fire, bolt-of-cold"},
      {"fireball", {"delayed=1"}, "choose from false, true"},
      {"vine-stalker", {"mp=11"}, "from 0 to max_mp, which is 10"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(refusals); i++) {
    const SpCrawlQuery before = start_query(refusals[i].calculator);
    SpCrawlQuery query = before;
    g_autoptr(GError) error = NULL;

    g_assert_false(sp_crawl_query_parse(&query, refusals[i].settings, &error));
    if (!strstr(error->message, refusals[i].message))
      g_test_fail_printf("'%s' lacks '%s'", error->message, refusals[i].message);
    g_assert_null(strpbrk(error->message, "\033\377"));
    g_assert_cmpmem(query.values, sizeof query.values, before.values, sizeof before.values);
  }
}

static void
test_spellings(void)
{
  SpCrawlQuery plain = start_query("bolt");
  SpCrawlQuery loose = plain;

  g_assert_true(sp_crawl_query_parse(
      &plain, (const char *[]){"spell=venom-bolt", "ac=3", "ev=14", NULL}, NULL));
  g_assert_true(sp_crawl_query_parse(
      &loose, (const char *[]){"Spell=Venom Bolt", "AC=+3", "ev= 14.0", NULL}, NULL));
  g_assert_cmpint(get_value(&plain, "ev"), ==, 14);
  g_assert_cmpmem(plain.values, sizeof plain.values, loose.values, sizeof loose.values);
}

static void
test_limit_follows_other_input(void)
{
  SpCrawlQuery query = start_query("vine-stalker");

  g_assert_true(sp_crawl_query_parse(&query, (const char *[]){"mp=30", "max_mp=40", NULL}, NULL));
  g_assert_cmpint(get_value(&query, "mp"), ==, 30);
  sp_crawl_query_set(&query, sp_crawl_calculator_find_input(query.calculator, "max_mp"), 12);
  g_assert_cmpint(get_value(&query, "mp"), ==, 12);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/crawl/query/unknown-calculator", test_unknown_calculator);
  g_test_add_func("/crawl/query/refusals", test_refusals);
  g_test_add_func("/crawl/query/spellings", test_spellings);
  g_test_add_func("/crawl/query/limit-follows-other-input", test_limit_follows_other_input);
  return g_test_run();
}
