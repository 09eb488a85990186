/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-fuzz.h"

#include "base/sp-json-reader.h"
#include "base/sp-text.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-writer.h"
#include "build/sp-share-code.h"
#include "export/sp-explanation-text.h"
#include "export/sp-report-json.h"
#include "export/sp-report-line.h"
#include "export/sp-report-text.h"

#include <math.h>
#include <string.h>

#define ROUNDING 1e-9

enum {
  /* Enough to enter the duel's code without slowing the search. */
  N_DUELS = 4,
};

void
sp_fuzz_check_storage(const SpBuildFile *file)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = sp_build_write(file);
  g_autofree char *code = sp_share_code_encode(file);
  g_autoptr(SpBuildFile) from_text = sp_build_read(text, -1, NULL, &error);
  g_autoptr(SpBuildFile) from_code = NULL;
  g_autofree char *again = NULL;

  g_assert_no_error(error);
  again = sp_build_write(from_text);
  g_assert_cmpstr(again, ==, text);
  from_code = sp_share_code_decode(code, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(sp_build_equal(&from_code->build, &from_text->build));
}

static void
check_figures(const SpFigures *figures)
{
  for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++) {
    const double value = figures->values[figure];

    if (figure == SP_FIGURE_ATTACKS_TO_KILL)
      g_assert_cmpfloat(value, >=, 1 - ROUNDING);
    else
      g_assert_true(isfinite(value));
    if (sp_figure_is_chance(figure))
      g_assert_cmpfloat_with_epsilon(value, 0.5, 0.5 + ROUNDING);
  }
}

static void
check_report(const SpBuildFile *file, SpRuleSet rules)
{
  const SpReportOptions options = {
      .rules = rules, .forms_at = SP_RANK_UNSTATED, .fights = true, .duel_fights = N_DUELS};
  g_autoptr(SpReport) report = sp_report_new(&file->build, options, NULL);
  g_autofree char *json = sp_report_to_json(report, file->name, SP_JSON_COMPACT);
  g_autofree char *text = sp_report_to_text(report, file->name, SP_TABLE_TEXT);
  g_autofree char *terms = sp_explanation_to_text(report, file->build.form, SP_TABLE_MARKDOWN);
  g_autofree char *line = sp_report_to_line(report, file->name);
  g_autoptr(JsonNode) parsed = sp_json_read(json, strlen(json), NULL, NULL);

  for (int form = 0; form < SP_N_FORMS; form++)
    check_figures(&report->forms[form]);
  g_assert_nonnull(parsed);
  sp_fuzz_check_message(line);
  sp_fuzz_check_message(g_strdelimit(text, "\n", ' '));
  sp_fuzz_check_message(g_strdelimit(terms, "\n", ' '));
}

void
sp_fuzz_check_file(const SpBuildFile *file)
{
  sp_fuzz_check_storage(file);
  /* The level's lowest bit picks the rules, so that a run needs one report. */
  check_report(file, file->build.character.level % 2 ? SP_RULES_GAME : SP_RULES_WIKI);
}

void
sp_fuzz_check_message(const char *message)
{
  g_autofree char *printable = sp_text_printable(message);

  g_assert_cmpstr(message, ==, printable);
}
