/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "build/sp-build-reader.h"
#include "sp-test-import.h"

/* One way in which a dumplog gets saved: replacements, made in order, and what goes round it. */
typedef struct {
  const char *name;
  const char *replacements[7][2];
  const char *before;
  const char *after;
  const char *encoding;
} Variant;

#define ESCAPE_MARKUP                                                                              \
  {"&", "&amp;"}, {"<", "&lt;"},                                                                   \
  {                                                                                                \
    ">", "&#x3E;"                                                                                  \
  }

#define ARCHIVE(encoding)                                                                          \
  "From: <Saved by a browser>\r\nSubject: Zed, lawful male human Knight\r\n"                       \
  "Content-Type: multipart/related;\r\n\tboundary=\"--Part\"\r\n\r\n"                              \
  "----Part\r\nContent-Type: text/css\r\n\r\npre {}\r\n"                                           \
  "----Part\r\ncontent-type: TEXT/HTML\r\nContent-Transfer-Encoding: " encoding "\r\n\r\n"
#define ARCHIVE_END "\r\n----Part\r\nContent-Type: text/plain\r\n\r\nExp:1\r\n----Part--\r\n"

static const Variant VARIANTS[] = {
    {"crlf", {{"\n", "\r\n"}}},
    {"cr", {{"\n", "\r"}}},
    {"trailing-spaces", {{"\n", "  \t \n"}}},
    {"no-indentation", {{"  ", " "}, {"\n ", "\n"}, {"\n\n", "\n"}}},
    {"tabs", {{"  ", "\t"}}},
    {"typographic", {{" - ", " – "}, {":-", ":−"}, {" ", "\u00a0"}}},
    {"byte-order-mark", {{NULL}}, "\ufeff"},
    {"utf-16", {{"\n", "\r\n"}}, "\ufeff", NULL, "UTF-16LE"},
    {"utf-16-unmarked", {{NULL}}, NULL, NULL, "UTF-16BE"},
    {"ibm-graphics", {{"|", "\xb3"}, {"---", "\xc4\xc4\xc4"}}},
    {"words-around", {{NULL}}, "Look at my +9 axe\nand my hook\n\n", "\nSent from my phone"},
    {"colour-codes",
     {{"blessed", "\033[1;32mblessed\033[0m"},
      {"St:", "\033(B\033[38;5;9mSt:\033[m"},
      {"\n", "\033[K\017\n"}},
     "\033]0;dNetHack\a\033[?25l\033[2J"},
    {"cursor-codes", {{"  ", "\033[2C"}, {"\n", "\033[12;1H"}}},
    {"page-with-pre",
     {ESCAPE_MARKUP, {"blessed", "<span class='good'>blessed</span>"}},
     "<!DOCTYPE html>\n<html><head><title>Zed, lawful male human Knight</title>"
     "<style>b > i {}</style></head><!-- a > b --><body><pre>",
     "</pre></body></html>"},
    {"page-with-breaks", {ESCAPE_MARKUP, {" ", "&nbsp;"}, {"\n", "<BR>"}}, "<HTML><P>", "</HTML>"},
    {"page-with-rows",
     {ESCAPE_MARKUP, {" - ", "</td><td>-</td><td>"}, {"\n", "</td></tr>\n<tr><td>"}},
     "<table><tr><td>"},
    {"page-in-one-file",
     {ESCAPE_MARKUP, {"+", "=2B"}, {"sword", "sw=\r\nord"}},
     "From: <Saved by a browser>\r\nMIME-Version: 1.0\r\n"
     "Content-Transfer-Encoding: quoted-printable\r\n\r\n<html><pre class=3D'log'>",
     "</pre></html>"},
    {"page-with-wrapped-source",
     {ESCAPE_MARKUP, {"\n", "<br>"}, {" - ", "\n  -\n"}, {", ", "&comma;\n"}},
     "<p title='a > b'\n>"},
    {"page-kept-by-a-style", {ESCAPE_MARKUP}, "<p><p><p><p><div style=\"white-space: pre\">"},
    {"archive-in-capitals",
     {ESCAPE_MARKUP, {"+", "=2b"}},
     ARCHIVE("Quoted-Printable") "<pre>",
     ARCHIVE_END},
    {"archive-unencoded", {ESCAPE_MARKUP}, ARCHIVE("binary") "<pre>", ARCHIVE_END},
};

static char *
describe(const char *bytes, gsize length)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SpImport) import = sp_test_import_bytes(bytes, length, NULL, &error);
  g_autofree char *build = NULL;
  GString *text;

  g_assert_no_error(error);
  build = sp_build_write(import->file);
  text = g_string_new(build);
  g_string_append_printf(text, "%d %d\n", import->ac.shown, import->dr.shown);
  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++) {
    g_autofree char *notes = sp_test_dup_notes(import, kind);

    g_string_append(text, notes);
  }
  return g_string_free(text, FALSE);
}

static void
test_same_result(gconstpointer data)
{
  const Variant *variant = data;
  g_autofree char *sample = sp_test_read("import/samples/dumplog.txt");
  g_autoptr(GString) text = g_string_new(sample);
  g_autofree char *expected = describe(sample, strlen(sample));
  g_autofree char *encoded = NULL;
  g_autofree char *result = NULL;
  gsize length;

  for (int i = 0; variant->replacements[i][0]; i++)
    g_assert_cmpuint(
        g_string_replace(text, variant->replacements[i][0], variant->replacements[i][1], 0), >, 0);
  g_string_prepend(text, variant->before ? variant->before : "");
  g_string_append(text, variant->after ? variant->after : "");
  length = text->len;
  if (variant->encoding)
    encoded = g_convert(text->str, -1, variant->encoding, "UTF-8", NULL, &length, NULL);

  result = describe(encoded ? encoded : text->str, length);
  g_assert_cmpstr(result, ==, expected);
}

static void
test_archive_in_base64(void)
{
  g_autofree char *sample = sp_test_read("import/samples/dumplog.txt");
  g_autofree char *encoded = g_base64_encode((const guchar *)sample, strlen(sample));
  g_autofree char *archive = g_strconcat(ARCHIVE("base64"), encoded, ARCHIVE_END, NULL);
  g_autofree char *expected = describe(sample, strlen(sample));
  g_autofree char *result = describe(archive, strlen(archive));

  g_assert_cmpstr(result, ==, expected);
}

static void
assert_refused(const char *text, gsize length, SpError code, const char *reason)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_test_import_bytes(text, length, NULL, &error));
  g_assert_error(error, SP_ERROR, (int)code);
  if (!strstr(error->message, reason))
    g_test_fail_printf("“%s” does not say “%s”", error->message, reason);
}

static void
test_refusals(void)
{
  static const char *const cases[][2] = {
      {"", "it is empty"},
      {" \r\n\033[0m<", "no character"},
      {"<html><body></body></html>", "it is empty"},
      {"We met at the bar\nand I lost a tooth.", "no dumplog"},
      {"Final Attributes:\nYou survived.", "no dumplog"},
      {"{\"weapon\":\n{\"item\":\n\"lightsaber\"\n}}", "no dumplog"},
      {"\x89PNG\r\n\x1a\n\xff\xfe", "no dumplog"},
      {"Time: 12:30\nAC:9999", "AC:9999"},
      {"a - a +2 pea shooter", "pea shooter"},
      {"Bo, lawful male human Gunslinger\nPlaying dNetHack v9", "lawful male human Gunslinger"},
      {"Bo, lawful male human Valkyrie\nYour inventory", "lawful male human Valkyrie"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i][0], strlen(cases[i][0]), SP_ERROR_INVALID, cases[i][1]);
  assert_refused("<p>Ann&zork; +0 axe", strlen("<p>Ann&zork; +0 axe"), SP_ERROR_SYNTAX, "&zork;");
  assert_refused(ARCHIVE("x-uuencode"), strlen(ARCHIVE("x-uuencode")), SP_ERROR_SYNTAX,
                 "x-uuencode");
}

static void
test_limits(void)
{
  g_autofree char *huge = g_strnfill(SP_IMPORT_MAX_BYTES + 1, 'x');
  g_autoptr(GString) tall = g_string_new(NULL);

  assert_refused(huge, SP_IMPORT_MAX_BYTES + 1, SP_ERROR_TOO_LARGE, "8");
  assert_refused(huge, SP_IMPORT_MAX_BYTES, SP_ERROR_INVALID, "no dumplog");
  for (int i = 0; i <= SP_IMPORT_MAX_LINES; i++)
    g_string_append(tall, "x\n");
  assert_refused(tall->str, tall->len, SP_ERROR_TOO_LARGE, "50000 lines");
}

/* Wherever a copy was cut off, the result is a build that can be saved and opened. */
static void
test_cut_anywhere(void)
{
  g_autofree char *sample = sp_test_read("import/samples/dumplog.txt");
  gsize length = strlen(sample);

  for (gsize cut = 0; cut < 2 * length; cut++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(SpImport) import =
        cut < length ? sp_test_import_bytes(sample, cut, NULL, &error)
                     : sp_test_import_bytes(sample + cut - length, 2 * length - cut, NULL, &error);
    g_autofree char *json = import ? sp_build_write(import->file) : NULL;
    g_autoptr(SpBuildFile) reopened = json ? sp_build_read(json, -1, NULL, NULL) : NULL;

    g_assert_true(import ? reopened && sp_build_file_equal(reopened, import->file) : error != NULL);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(VARIANTS); i++) {
    g_autofree char *path = g_strconcat("/saved-text/", VARIANTS[i].name, NULL);

    g_test_add_data_func(path, &VARIANTS[i], test_same_result);
  }
  g_test_add_func("/saved-text/archive-in-base64", test_archive_in_base64);
  g_test_add_func("/saved-text/refusals", test_refusals);
  g_test_add_func("/saved-text/limits", test_limits);
  g_test_add_func("/saved-text/cut-anywhere", test_cut_anywhere);
  return g_test_run();
}
