/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "support/sp-test-assert.h"

#define DECODE(literal, mode, error) sp_text_decode((literal), sizeof(literal) - 1, (mode), (error))

static void
test_every_encoding_gives_the_same_text(void)
{
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    gsize length;
    g_autofree char *bytes = g_convert("\uFEFFZo\u00EB\r\n\U0001F5E1\rend\n", -1, encodings[i],
                                       "UTF-8", NULL, &length, NULL);

    sp_assert_take_string(sp_text_decode(bytes, length, SP_TEXT_STRICT, NULL),
                          "Zo\u00EB\n\U0001F5E1\nend\n");
  }
}

static void
test_utf16_needs_no_mark(void)
{
  sp_assert_take_string(DECODE("{\0}\0", SP_TEXT_STRICT, NULL), "{}");
  sp_assert_take_string(DECODE("\0{\0}", SP_TEXT_STRICT, NULL), "{}");
}

static void
test_damaged_utf16_is_refused(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(DECODE("\xFF\xFE{\0}", SP_TEXT_STRICT, &error));
  g_assert_error(error, SP_ERROR, SP_ERROR_SYNTAX);
  sp_assert_contains(error->message, "UTF-16LE");
}

static void
test_stray_bytes_are_placed_or_mended(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(DECODE("one\r\n\u00E9t\xE9!", SP_TEXT_STRICT, &error));
  sp_assert_contains(error->message, "line 2, column 3: this is not UTF-8");
  sp_assert_take_string(DECODE("\u00E9t\xE9\0!", SP_TEXT_LENIENT, NULL), "\u00E9t\u00E9!");
}

static void
test_printable_text_cannot_steer_a_terminal(void)
{
  sp_assert_take_string(sp_text_printable("a\x1B[2J\n\xC2\x9B\xFF\xE2\x80\xAE\u5263\xE5"),
                        "a\uFFFD[2J \uFFFD\uFFFD\uFFFD\u5263\uFFFD");
}

static void
test_quotes_are_cut_short(void)
{
  g_autofree char *flood = g_strnfill(10000, 'x');
  g_autofree char *quoted = sp_text_quote(flood);

  g_assert_cmpuint(strlen(quoted), <, 70);
  g_assert_true(g_str_has_suffix(quoted, "x...\""));
}

static void
test_width_counts_columns(void)
{
  g_assert_cmpint(sp_text_width("e\u0301\u5263x"), ==, 4);
}

static void
test_wrapping_indents_under_the_prefix(void)
{
  g_autoptr(GString) out = g_string_new(NULL);

  sp_text_append_wrapped(out, "- ", "one two three unbreakable", 9);
  g_assert_cmpstr(out->str, ==, "- one two\n  three\n  unbreakable\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text/every-encoding-gives-the-same-text",
                  test_every_encoding_gives_the_same_text);
  g_test_add_func("/text/utf16-needs-no-mark", test_utf16_needs_no_mark);
  g_test_add_func("/text/damaged-utf16-is-refused", test_damaged_utf16_is_refused);
  g_test_add_func("/text/stray-bytes-are-placed-or-mended", test_stray_bytes_are_placed_or_mended);
  g_test_add_func("/text/printable-text-cannot-steer-a-terminal",
                  test_printable_text_cannot_steer_a_terminal);
  g_test_add_func("/text/quotes-are-cut-short", test_quotes_are_cut_short);
  g_test_add_func("/text/width-counts-columns", test_width_counts_columns);
  g_test_add_func("/text/wrapping-indents-under-the-prefix",
                  test_wrapping_indents_under_the_prefix);
  return g_test_run();
}
