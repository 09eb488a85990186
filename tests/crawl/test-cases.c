/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-answer.h"
#include "crawl/sp-crawl-list.h"
#include "support/sp-test-builds.h"

#include <json-glib/json-glib.h>

#define TOLERANCE 1e-6

static void
add_setting(G_GNUC_UNUSED JsonObject *inputs, const char *key, JsonNode *value, gpointer settings)
{
  g_autofree char *text = json_node_get_value_type(value) == G_TYPE_STRING
                              ? json_node_dup_string(value)
                              : json_to_string(value, FALSE);

  g_ptr_array_add(settings, g_strdup_printf("%s=%s", key, text));
}

static bool
agrees(const SpCrawlFigure *figure, JsonNode *expected)
{
  if (json_node_is_null(expected))
    return isnan(figure->number);
  if (json_node_get_value_type(expected) == G_TYPE_STRING)
    return g_strcmp0(figure->word, json_node_get_string(expected)) == 0;

  const bool is_flag = json_node_get_value_type(expected) == G_TYPE_BOOLEAN;

  return is_flag == (figure->output->kind == SP_CRAWL_OUTPUT_FLAG) &&
         G_APPROX_VALUE(figure->number, json_node_get_double(expected), TOLERANCE);
}

static void
check_figure(G_GNUC_UNUSED JsonObject *outputs, const char *key, JsonNode *expected,
             gpointer answer)
{
  const SpCrawlFigure *figure = sp_crawl_answer_find(answer, key);
  g_autofree char *text = json_to_string(expected, FALSE);

  if (!figure)
    g_test_fail_printf("%s is missing", key);
  else if (!agrees(figure, expected))
    g_test_fail_printf("%s is %.10g, not %s", key, figure->number, text);
}

static void
test_case(gconstpointer data)
{
  JsonObject *record = json_node_get_object((JsonNode *)data);
  JsonObject *expected = json_object_get_object_member(record, "expect");
  g_autoptr(GPtrArray) settings = g_ptr_array_new_with_free_func(g_free);
  SpCrawlQuery query;

  json_object_foreach_member(json_object_get_object_member(record, "inputs"), add_setting,
                             settings);
  g_ptr_array_add(settings, NULL);
  sp_crawl_query_init(
      &query, sp_crawl_find_calculator(json_object_get_string_member(record, "calculator"), NULL));
  g_assert_true(sp_crawl_query_parse(&query, (const char *const *)settings->pdata, NULL));

  g_autoptr(SpCrawlAnswer) answer = sp_crawl_answer_new(&query);

  json_object_foreach_member(expected, check_figure, answer);
  g_assert_cmpuint(answer->figures->len, ==, json_object_get_size(expected));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autofree char *text = sp_test_read("cases/crawl.jsonl");
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);

  g_assert_nonnull(lines[0]);
  for (char **line = lines; *line; line++) {
    JsonNode *record = json_from_string(*line, NULL);
    g_autofree char *path = g_strconcat(
        "/crawl/cases/", json_object_get_string_member(json_node_get_object(record), "id"), NULL);

    g_test_add_data_func_full(path, record, test_case, (GDestroyNotify)json_node_unref);
  }
  return g_test_run();
}
