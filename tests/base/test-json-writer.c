/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-json-writer.h"
#include "support/sp-test-assert.h"

#include <math.h>

static char *
write_sample(SpJsonStyle style)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(style);

  sp_json_begin_object(writer, NULL);
  sp_json_begin_object(writer, "omitted");
  sp_json_begin_object(writer, "inner");
  sp_json_end_object_or_omit(writer);
  sp_json_end_object_or_omit(writer);
  sp_json_write_strings(writer, "list", (const char *const[]){"a", "b", NULL});
  sp_json_begin_array(writer, "empty");
  sp_json_end_array(writer);
  sp_json_write_bool(writer, "yes", true);
  sp_json_end_object(writer);
  return sp_json_writer_finish(writer);
}

static void
test_both_styles(void)
{
  sp_assert_take_string(write_sample(SP_JSON_COMPACT),
                        "{\"list\":[\"a\",\"b\"],\"empty\":[],\"yes\":true}\n");
  sp_assert_take_string(
      write_sample(SP_JSON_INDENTED),
      "{\n  \"list\": [\n    \"a\",\n    \"b\"\n  ],\n  \"empty\": [],\n  \"yes\": true\n}\n");
}

static void
test_numbers_are_short_and_valid(void)
{
  static const double values[] = {0.95, -7, -0.0, 1e-7, 0.1 + 0.2, INFINITY, NAN};
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);

  sp_json_begin_array(writer, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
    sp_json_write_number(writer, NULL, values[i]);
  sp_json_end_array(writer);
  sp_assert_take_string(sp_json_writer_finish(writer),
                        "[0.95,-7,0,1e-07,0.30000000000000004,null,null]\n");
}

static void
test_numbers_read_back_exactly(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < 10000; i++) {
    const double value = ldexp(g_rand_double_range(rand, -1, 1), g_rand_int_range(rand, -60, 60));
    g_autoptr(GString) text = g_string_new(NULL);

    sp_json_append_number(text, value);
    g_assert_cmpfloat(g_ascii_strtod(text->str, NULL), ==, value);
  }
}

static void
test_text_is_escaped_and_mended(void)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);

  sp_json_write_string(writer, NULL, "\"\\\n\x1F\x7F\u00E9\xFF");
  sp_assert_take_string(sp_json_writer_finish(writer),
                        "\"\\\"\\\\\\n\\u001f\\u007f\u00E9\uFFFD\"\n");
  sp_json_write_string(writer, NULL, NULL);
  sp_assert_take_string(sp_json_writer_finish(writer), "null\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/json-writer/both-styles", test_both_styles);
  g_test_add_func("/json-writer/numbers-are-short-and-valid", test_numbers_are_short_and_valid);
  g_test_add_func("/json-writer/numbers-read-back-exactly", test_numbers_read_back_exactly);
  g_test_add_func("/json-writer/text-is-escaped-and-mended", test_text_is_escaped_and_mended);
  return g_test_run();
}
