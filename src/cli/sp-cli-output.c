/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-text.h"
#include "export/sp-prose.h"
#include "export/sp-summary.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

G_GNUC_PRINTF(1, 0)
static char *
format_printable(const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf(format, arguments);

  return sp_text_printable(text);
}

static void
stop_if_unwritten(void)
{
  if (ferror(stdout)) {
    fprintf(stderr, "saberplan-cli: %s: %s\n", _("standard output"), g_strerror(errno));
    exit(SP_EXIT_REFUSED);
  }
}

void
sp_cli_print(const char *text)
{
  fputs(text, stdout);
  stop_if_unwritten();
}

void
sp_cli_flush(void)
{
  fflush(stdout);
  stop_if_unwritten();
}

void
sp_cli_print_line(const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start(arguments, format);
  line = format_printable(format, arguments);
  va_end(arguments);
  sp_cli_print(line);
  sp_cli_print("\n");
}

void
sp_cli_print_table(const SpTable *table)
{
  g_autofree char *text = sp_table_to_string(table, SP_TABLE_TEXT);

  sp_cli_print(text);
}

void
sp_cli_print_summary(const SpBuild *build, SpReportOptions options)
{
  g_autofree char *summary = sp_summary_of_all(build, options);
  g_autofree char *text = NULL;
  SpProse prose = sp_prose_start(SP_TABLE_TEXT);

  sp_prose_add_paragraph(&prose, summary);
  text = sp_prose_finish(&prose);
  sp_cli_print(text);
  sp_cli_print("\n");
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
  sp_cli_flush();
  fprintf(stderr, "saberplan-cli: %s%s%s\n", place, path ? ": " : "", message);
}
