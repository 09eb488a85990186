/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-report-line.h"

#include "base/sp-text.h"
#include "build/sp-share-code.h"
#include "catalogue/sp-names.h"
#include "export/sp-summary.h"
#include "rules/explain/sp-duel-notes.h"

#include <glib/gi18n.h>
#include <string.h>

#define ELLIPSIS "…"

enum {
  /* In bytes. */
  NAME_ROOM = 40,
};

/* @text in at most @room bytes. */
static char *
shorten(const char *text, gsize room)
{
  const char *end;

  if (strlen(text) <= room)
    return g_strdup(text);
  end = g_utf8_find_prev_char(text, text + room - strlen(ELLIPSIS) + 1);
  return g_strdup_printf("%.*s" ELLIPSIS, (int)(end - text), text);
}

static void
append_duel(GString *text, const SpReport *report)
{
  const SpDuel *duel = &report->duels->shown[report->build.form];
  g_autofree char *chance = sp_figure_format(SP_FIGURE_WIN_CHANCE, duel->win_chance.mean);
  const bool is_best_case = sp_duel_trust(&report->build) == SP_DUEL_TRUST_BEST_CASE;

  g_string_append_printf(text,
                         is_best_case ? _("wins %s at best, losing %.0f of %d HP; ")
                                      : _("wins %s, losing %.0f of %d HP; "),
                         chance, duel->hp_lost.mean, duel->max_hp);
}

static char *
describe_result(const SpReport *report)
{
  const SpFigures *figures = &report->forms[report->build.form];
  g_autofree char *dealt =
      sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, figures->values[SP_FIGURE_DAMAGE_PER_TURN]);
  g_autofree char *hit =
      sp_figure_format(SP_FIGURE_HIT_CHANCE, figures->values[SP_FIGURE_HIT_CHANCE]);
  g_autofree char *assumed = sp_summary_of_assumptions(report->options);
  GString *text = g_string_new(NULL);

  if (report->duels)
    append_duel(text, report);
  g_string_append_printf(text, _("deals %s a turn, hits %s, AC %d."), dealt, hit,
                         (int)figures->values[SP_FIGURE_AC]);
  if (assumed)
    g_string_append_printf(text, _(" With %s."), assumed);
  if (report->problems[0])
    g_string_append(text, _(" The game would not allow this build."));
  return g_string_free(text, FALSE);
}

/* A line that starts with a slash is a command to a chat program, so a name is set in quotes. */
static char *
describe_who(const SpReport *report, const char *name)
{
  const SpForm active = report->forms[report->build.form].active;
  g_autofree char *printable = sp_text_printable(name);
  g_autofree char *short_name = shorten(printable, NAME_ROOM);
  g_autofree char *character = sp_summary_of_character(&report->build);
  GString *text = g_string_new(NULL);

  if (*name)
    g_string_append_printf(text, "\"%s\": ", short_name);
  g_string_append(text, character);
  if (active != SP_FORM_NONE)
    g_string_append_printf(text, _(", in %s,"), sp_form_name(active));
  return g_string_free(text, FALSE);
}

char *
sp_report_to_line(const SpReport *report, const char *name)
{
  g_return_val_if_fail(report != NULL && name != NULL, NULL);

  const char *joint = _(" against ");
  g_autofree char *who = describe_who(report, name);
  g_autofree char *fight = sp_summary_of_fight(&report->build);
  g_autofree char *result = describe_result(report);
  /* The result is never cut. The two before it share what is left, half each if both are long. */
  const gsize room =
      SP_IRC_LINE_MAX - MIN(strlen(result) + strlen(joint) + strlen(": "), SP_IRC_LINE_MAX * 3 / 4);
  g_autofree char *short_who = shorten(who, room - MIN(strlen(fight), room / 2));
  g_autofree char *short_fight = shorten(fight, room - strlen(short_who));

  return g_strconcat(short_who, joint, short_fight, ": ", result, NULL);
}
