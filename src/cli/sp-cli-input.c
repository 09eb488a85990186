/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-error.h"
#include "base/sp-file.h"
#include "base/sp-json-reader.h"
#include "base/sp-text.h"
#include "base/sp-warnings.h"
#include "build/sp-build-reader.h"
#include "build/sp-share-code.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Appends up to and including @last, which may be EOF, while @text stays within @limit. */
static bool
read_until(FILE *stream, int last, gsize limit, GString *text, GError **error)
{
  int byte;

  while ((byte = getc_unlocked(stream)) != EOF) {
    if (text->len == limit) {
      sp_error_set_too_large(error, limit);
      return false;
    }
    g_string_append_c(text, (char)byte);
    if (byte == last)
      return true;
  }
  if (!ferror(stream))
    return true;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
  return false;
}

static GBytes *
read_path(const char *path, gsize limit, GError **error)
{
  g_autoptr(GString) text = NULL;
  g_autoptr(GFile) file = NULL;

  if (g_str_equal(path, "-")) {
    text = g_string_new(NULL);
    return read_until(stdin, EOF, limit, text, error)
               ? g_string_free_to_bytes(g_steal_pointer(&text))
               : NULL;
  }
  /* The default file system would load GIO's modules, which takes longer than a report. */
  file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  return sp_file_read(file, limit, NULL, NULL, error);
}

static SpBuildFile *
parse_build(const char *place, const char *data, gsize length)
{
  g_autoptr(GPtrArray) warnings = sp_warnings_new();
  g_autoptr(GError) error = NULL;
  g_autofree char *text = sp_text_decode(data, length, SP_TEXT_STRICT, &error);
  SpBuildFile *file = NULL;

  if (text && sp_share_code_detect(text))
    file = sp_share_code_decode(text, warnings, &error);
  else if (text)
    file = sp_build_read(text, -1, warnings, &error);
  /* A misspelt key often explains a refusal. */
  for (guint i = 0; i < warnings->len; i++)
    sp_cli_complain(place, _("warning: %s"), (const char *)warnings->pdata[i]);
  if (error)
    sp_cli_complain(place, "%s", error->message);
  return file;
}

static bool
hand_over(const char *place, const GString *text, SpCliBuildFunc func, void *data)
{
  g_autoptr(SpBuildFile) file = parse_build(place, text->str, text->len);

  if (file)
    func(file, data);
  /* A script may wait for one answer before it writes the next line. */
  sp_cli_flush();
  return file != NULL;
}

/* The last character that is not a space, or 0. */
static char
find_last_character(const GString *line)
{
  for (gsize i = line->len; i > 0; i--) {
    if (!g_ascii_isspace(line->str[i - 1]))
      return line->str[i - 1];
  }
  return '\0';
}

static bool
refuse_input(const GError *error)
{
  sp_cli_complain("-", "%s", error->message);
  return false;
}

static bool read_lines(FILE *stream, SpCliBuildFunc func, void *data);

/* UTF-16 cannot be split into lines until it is decoded. */
static bool
read_wide(FILE *stream, GString *start, SpCliBuildFunc func, void *data)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  FILE *decoded;
  bool all_read;

  if (!read_until(stream, EOF, SP_JSON_BYTES_MAX, start, &error) ||
      !(text = sp_text_decode(start->str, start->len, SP_TEXT_STRICT, &error)))
    return refuse_input(error);
  decoded = fmemopen(text, strlen(text), "r");
  if (!decoded) {
    sp_cli_complain("-", "%s", g_strerror(errno));
    return false;
  }
  all_read = read_lines(decoded, func, data);
  fclose(decoded);
  return all_read;
}

static bool
read_lines(FILE *stream, SpCliBuildFunc func, void *data)
{
  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  bool all_read = true;
  bool is_first = true;

  for (guint64 number = 1; !feof(stream); number++) {
    g_autofree char *place = NULL;
    char last;

    if (!read_until(stream, '\n', SP_JSON_BYTES_MAX, line, &error))
      return refuse_input(error);
    if (number == 1 && (sp_text_is_wide(line->str, line->len) || strlen(line->str) < line->len))
      return read_wide(stream, line, func, data);
    last = find_last_character(line);
    if (is_first && (last == '{' || last == ','))
      return read_until(stream, EOF, SP_JSON_BYTES_MAX, line, &error)
                 ? hand_over("-", line, func, data)
                 : refuse_input(error);
    if (last || strlen(line->str) < line->len) {
      place = g_strdup_printf(_("standard input, line %ju"), (uintmax_t)number);
      all_read &= hand_over(place, line, func, data);
      is_first = false;
    }
    g_string_truncate(line, 0);
  }
  if (is_first)
    sp_cli_complain("-", "%s", _("it is empty"));
  return all_read && !is_first;
}

SpBuildFile *
sp_cli_load_build(const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = NULL;
  SpBuildFile *file;
  const char *data;
  gsize length;

  if (sp_share_code_detect(path) && !g_file_test(path, G_FILE_TEST_EXISTS))
    return parse_build(NULL, path, strlen(path));
  bytes = read_path(path, SP_JSON_BYTES_MAX, &error);
  if (!bytes) {
    sp_cli_complain(path, "%s", error->message);
    return NULL;
  }
  data = g_bytes_get_data(bytes, &length);
  file = parse_build(path, data, length);
  if (!file && length > 0 && g_strstr_len(data, (gssize)length, "NetHack") && *data != '{')
    sp_cli_complain(path, "%s",
                    _("if it is a dumplog, \"saberplan-cli import\" makes a build of it"));
  return file;
}

SpExit
sp_cli_open_one_build(int argc, char **argv, SpCliAssumptions *assumptions, SpBuildFile **file)
{
  if (!sp_cli_assumptions_parse(assumptions) || !sp_cli_need_one_file(argc))
    return SP_EXIT_USAGE;
  *file = sp_cli_load_build(argv[1]);
  if (!*file)
    return SP_EXIT_REFUSED;
  sp_cli_assumptions_take(assumptions, *file);
  return SP_EXIT_DONE;
}

bool
sp_cli_read_builds(SpCliBuildFunc func, void *data)
{
  return read_lines(stdin, func, data);
}
