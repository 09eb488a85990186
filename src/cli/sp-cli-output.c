/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

G_GNUC_PRINTF(1, 0)
static char *
format_printable(const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf(format, arguments);

  return sp_text_printable(text);
}

void
sp_cli_print(const char *text)
{
  fputs(text, stdout);
}

void
sp_cli_print_line(const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start(arguments, format);
  line = format_printable(format, arguments);
  va_end(arguments);
  puts(line);
}

void
sp_cli_print_table(const SpTable *table)
{
  g_autofree char *text = sp_table_to_string(table, SP_TABLE_TEXT);

  sp_cli_print(text);
}

void
sp_cli_print_json(SpJsonWriter *writer)
{
  g_autofree char *text = sp_json_writer_finish(writer);

  sp_cli_print(text);
}

void
sp_cli_complain(const char *path, const char *format, ...)
{
  g_autofree char *place = sp_text_printable(g_strcmp0(path, "-") == 0 ? _("standard input")
                                             : path                    ? path
                                                                       : "");
  g_autofree char *message = NULL;
  va_list arguments;

  va_start(arguments, format);
  message = format_printable(format, arguments);
  va_end(arguments);
  /* Keeps the two streams in order where they go to one place. */
  fflush(stdout);
  fprintf(stderr, "saberplan-cli: %s%s%s\n", place, path ? ": " : "", message);
}
