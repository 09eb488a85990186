/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-spelling.h"
#include "catalogue/sp-enum-types.h"
#include "export/sp-explanation-text.h"
#include "export/sp-report-json.h"
#include "export/sp-report-line.h"
#include "export/sp-report-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  SpCliAssumptions *assumed;
  gboolean json;
  gboolean line;
  SpTableFormat format;
  /* SP_FORM_NONE for no breakdown. */
  SpForm explained;
  bool has_printed;
} Request;

static void
print_for_people(const Request *request, const SpReport *report, const char *name)
{
  g_autofree char *text = sp_report_to_text(report, name, request->format);
  g_autofree char *breakdown = NULL;

  if (request->format == SP_TABLE_CSV) {
    /* The rows of all the builds share one line of headings. */
    sp_cli_print(request->has_printed ? strchr(text, '\n') + 1 : text);
    return;
  }
  sp_cli_print(request->has_printed ? "\n" : "");
  sp_cli_print(text);
  if (request->explained != SP_FORM_NONE) {
    breakdown = sp_explanation_to_text(report, request->explained, request->format);
    sp_cli_print("\n");
    sp_cli_print(breakdown);
  }
}

static void
print_report(const SpBuildFile *file, void *data)
{
  Request *request = data;
  g_autoptr(SpReport) report = NULL;

  sp_cli_assumptions_take(request->assumed, file);
  report = sp_report_new(&file->build, request->assumed->options, NULL);
  if (request->json) {
    g_autofree char *text = sp_report_to_json(report, file->name, SP_JSON_COMPACT);

    sp_cli_print(text);
  } else if (request->line) {
    g_autofree char *line = sp_report_to_line(report, file->name);

    sp_cli_print_line("%s", line);
  } else {
    print_for_people(request, report, file->name);
  }
  request->has_printed = true;
}

static bool
report_path(const char *path, Request *request)
{
  g_autoptr(SpBuildFile) file = NULL;

  if (g_str_equal(path, "-"))
    return sp_cli_read_builds(print_report, request);
  file = sp_cli_load_build(path);
  if (file)
    print_report(file, request);
  return file != NULL;
}

int
sp_cli_report(int argc, char **argv)
{
  g_auto(SpCliAssumptions) assumed = {.options.fights = true};
  Request request = {&assumed, .explained = SP_FORM_NONE};
  g_autofree char *explain = NULL;
  gboolean markdown = FALSE;
  gboolean csv = FALSE;
  gboolean duels = FALSE;
  bool all_read = true;
  const GOptionEntry entries[] = {
      SP_CLI_OPTION_JSON(&request.json),
      {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, N_("Print the table as Markdown")},
      {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_("Print every figure as CSV")},
      {"line", 0, 0, G_OPTION_ARG_NONE, &request.line, N_("Print the result as one line for chat")},
      {"duels", 0, 0, G_OPTION_ARG_NONE, &duels, N_("Add the duels to JSON or CSV")},
      SP_CLI_OPTION_RULES(&assumed.rules),
      SP_CLI_OPTION_FORMS_AT(&assumed.forms_at),
      {"explain", 0, 0, G_OPTION_ARG_STRING, &explain,
       N_("Show where each figure of a form comes from"), N_("FORM")},
      {NULL},
  };

  if (!sp_cli_parse_options(&argc, &argv, _("FILE..."),
                            _("Compares the eight forms for each build.\n"
                              "A FILE of - reads builds from standard input, one a line."),
                            entries) ||
      !sp_cli_assumptions_parse(&assumed) ||
      !sp_cli_parse_enum("--explain", SP_TYPE_FORM, SP_ANY_VALUE, explain,
                         (int *)&request.explained))
    return SP_EXIT_USAGE;
  if (request.json + markdown + csv + request.line > 1)
    return sp_cli_usage_error("%s", _("choose one of --json, --markdown, --csv and --line"));
  if (explain && (request.json || csv || request.line))
    return sp_cli_usage_error("%s", _("--explain does not go with --json, --csv or --line"));
  if (argc < 2)
    return sp_cli_usage_error("%s", _("name a build file, or - for standard input"));

  assumed.options.both_duels = duels && (request.json || csv);
  assumed.options.duel_fights = duels || !(request.json || csv) ? SP_DUEL_FIGHTS : 0;
  request.format = csv ? SP_TABLE_CSV : markdown ? SP_TABLE_MARKDOWN : SP_TABLE_TEXT;
  for (int i = 1; i < argc; i++)
    all_read &= report_path(argv[i], &request);
  return all_read ? SP_EXIT_DONE : SP_EXIT_REFUSED;
}
