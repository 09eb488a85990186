/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "base/sp-json-reader.h"
#include "base/sp-json-writer.h"
#include "base/sp-warnings.h"
#include "support/sp-test-assert.h"

static void
assert_refused(const char *text, SpError code, const char *message)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_json_read(text, strlen(text), NULL, &error));
  g_assert_error(error, SP_ERROR, (int)code);
  sp_assert_contains(error->message, message);
}

static void
assert_reads_as(const char *text, const char *expected, GPtrArray *warnings)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(JsonNode) node = sp_json_read(text, strlen(text), warnings, &error);
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);

  g_assert_no_error(error);
  sp_json_write_node(writer, NULL, node);
  sp_assert_take_string(g_strchomp(sp_json_writer_finish(writer)), expected);
}

/* @open, then @count members made by a format that takes their number, then @close. */
static char *
repeat(const char *open, const char *key, int count, const char *close)
{
  GString *text = g_string_new(open);

  for (int i = 0; i < count; i++) {
    g_string_append(text, i ? "," : "");
    if (key)
      g_string_append_printf(text, "\"%s%d\":", key, i);
    g_string_append_c(text, '0');
  }
  return g_string_free(g_string_append(text, close), FALSE);
}

static void
test_all_of_json_is_read(void)
{
  assert_reads_as(" {\"\": [1E2, -0.5e-1, 0e0, -0, 1.5E+3, true, false, null, {}, []]}\r\n",
                  "{\"\":[100,-0.05,0,0,1500,true,false,null,{},[]]}", NULL);
  assert_reads_as("[\"\\/\\b\\f\\u00e9\\uD83D\\udde1\\u0001\\\\u0000\"]",
                  "[\"/\\u0008\\u000c\u00E9\U0001F5E1\\u0001\\\\u0000\"]", NULL);
  assert_reads_as("[-999999999999999999]", "[-999999999999999999]", NULL);
  assert_reads_as("\"alone\"", "\"alone\"", NULL);
}

static void
test_what_is_not_json_is_refused(void)
{
  static const char *const cases[][2] = {
      {" \n", "it is empty"},
      {"{\"a\":1}{\"a\":2}", "line 1, column 8: expected the end of the text"},
      {"{\n  \"\u00E9\": 1\n  \"b\": 2}", "line 3, column 3: expected a comma or }"},
      {"{\"\u00E9\": [0, tru]}", "line 1, column 11: in \"\u00E9[1]\": expected a value"},
      {"{\"a\": {\"b\": 010}}", "in \"a.b\": a number may not start with 0"},
      {"[0x10]", "expected a comma or ]"},
      {"[1.]", "expected a digit"},
      {"[+3]", "plus sign"},
      {"[NaN]", "expected a value"},
      {"['a']", "straight double quotes"},
      {"{\u201Ca\u201D: 1}", "straight double quotes"},
      {"{\u00A0\"a\": 1}", "U+00A0"},
      {"[1] // one", "no comments"},
      {"```json\n{}\n```", "Markdown"},
      {"var x = 1", "expected a value"},
      {"{a: 1}", "a key in double quotes"},
      {"{\"a\" 1}", "a colon"},
      {"[1,\n]", "no comma before a closing bracket"},
      {"{\"a\": [", "ends too soon"},
      {"[\"a\nb\"]", "closing quote"},
      {"[\"a\tb\"]", "must be escaped"},
      {"[\"\\377\"]", "not an escape"},
      {"[\"\\", "not an escape"},
      {"[\"\\u12", "not an escape"},
      {"[\"a\\u0000b\"]", "\\u0000"},
      {"[\"\\ud800\"]", "surrogate"},
      {"[\"\\udc00\\ud800\"]", "surrogate"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i][0], SP_ERROR_SYNTAX, cases[i][1]);
}

static void
test_numbers_that_would_wrap_are_refused(void)
{
  assert_refused("[9223372036854775808]", SP_ERROR_TOO_LARGE, "column 2");
  assert_refused("[-18446744073709551617]", SP_ERROR_TOO_LARGE, "too large");
  assert_refused("[1e999]", SP_ERROR_TOO_LARGE, "too large");
}

static void
test_nesting_is_limited(void)
{
  g_autofree char *deep = g_strnfill(1000000, '[');
  g_autofree char *closing = g_strnfill(SP_JSON_DEPTH_MAX, ']');
  g_autofree char *deepest = g_strdup_printf("%.*s%s", SP_JSON_DEPTH_MAX, deep, closing);

  assert_reads_as(deepest, deepest, NULL);
  assert_refused(deep, SP_ERROR_TOO_LARGE, "column 17");
}

static void
test_counts_and_size_are_limited(void)
{
  g_autofree char *most_keys = repeat("{", "k", SP_JSON_KEYS_MAX, "}");
  g_autofree char *keys = repeat("{", "k", SP_JSON_KEYS_MAX + 1, "}");
  g_autofree char *values = repeat("[", NULL, SP_JSON_VALUES_MAX, "]");
  g_autofree char *spaces = g_strnfill(SP_JSON_BYTES_MAX + 1, ' ');

  assert_reads_as(most_keys, most_keys, NULL);
  assert_refused(keys, SP_ERROR_TOO_LARGE, "more than 1000 keys");
  assert_refused(values, SP_ERROR_TOO_LARGE, "more than 100000 values");
  assert_refused(spaces, SP_ERROR_TOO_LARGE, "larger than the limit of 4");
}

static void
test_a_repeated_key_is_reported(void)
{
  g_autoptr(GPtrArray) warnings = sp_warnings_new();

  assert_reads_as("{\"a\": {\"b\": 1,\n\"\\u0062\": 2}, \"b\": 3}", "{\"a\":{\"b\":2},\"b\":3}",
                  warnings);
  g_assert_cmpuint(warnings->len, ==, 1);
  sp_assert_contains(warnings->pdata[0], "line 2: the key \"a.b\" is repeated");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/json-reader/all-of-json-is-read", test_all_of_json_is_read);
  g_test_add_func("/json-reader/what-is-not-json-is-refused", test_what_is_not_json_is_refused);
  g_test_add_func("/json-reader/numbers-that-would-wrap-are-refused",
                  test_numbers_that_would_wrap_are_refused);
  g_test_add_func("/json-reader/nesting-is-limited", test_nesting_is_limited);
  g_test_add_func("/json-reader/counts-and-size-are-limited", test_counts_and_size_are_limited);
  g_test_add_func("/json-reader/a-repeated-key-is-reported", test_a_repeated_key_is_reported);
  return g_test_run();
}
