/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-comparison.h"

#include "base/sp-text.h"
#include "plan/sp-comparison-figures.h"
#include "plan/sp-means.h"

#include <glib/gi18n.h>

enum {
  /* How many inputs are named to tell one build from another. */
  INPUTS_NAMED = 2,
};

typedef struct {
  const SpBuild *builds;
  guint n_builds;
  SpReportOptions options;
  SpReport *reports[SP_COMPARISON_MAX];
  GArray *rows;
} Comparison;

const char *
sp_comparison_section_name(SpComparisonSection section)
{
  static const char *const names[] = {
      [SP_COMPARISON_SECTION_FIGURES] = N_("Figures"),
      [SP_COMPARISON_SECTION_BODY] = N_("Body and spells"),
      [SP_COMPARISON_SECTION_SHOOTING] = N_("Shooting"),
      [SP_COMPARISON_SECTION_FORMS] = N_("Damage per turn by form"),
      [SP_COMPARISON_SECTION_CHARACTER] = N_("Character"),
      [SP_COMPARISON_SECTION_SKILLS] = N_("Skills"),
      [SP_COMPARISON_SECTION_GEAR] = N_("Gear"),
      [SP_COMPARISON_SECTION_FIGHT] = N_("Target and situation"),
      [SP_COMPARISON_SECTION_CAVEATS] = N_("Caveats"),
  };

  return _(names[section]);
}

static const SpFigures *
get_selected(const Comparison *self, guint build)
{
  return &self->reports[build]->forms[self->builds[build].form];
}

/* Judges one input by giving it, alone, to the first build. If that moves nothing, more of a
 * skill or an attribute is still the better. */
static void
weigh_input(const Comparison *self, const SpInput *input, guint build, SpComparisonCell *cell)
{
  const SpFigures *before = get_selected(self, 0);
  const struct {
    SpFigure figure;
    const char *word;
  } counts[] = {
      {SP_FIGURE_DAMAGE_PER_TURN, C_("damage", "dealt")},
      {SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN, C_("damage", "taken")},
  };
  const int gain =
      sp_input_measure(input, &self->builds[build]) - sp_input_measure(input, &self->builds[0]);
  GString *change = g_string_new(NULL);
  SpBuild changed = self->builds[0];
  SpFigures after;

  sp_input_copy(input, &self->builds[build], &changed);
  after = sp_means_of_form(&changed, self->options, changed.form);
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    SpComparisonCell count = sp_comparison_cell_of(counts[i].figure, after.values[counts[i].figure],
                                                   before->values[counts[i].figure], false);

    if (count.change) {
      sp_text_append_entry(change, "%s %s", count.change, counts[i].word);
      cell->verdict = cell->verdict == SP_VERDICT_DIFFERENT || cell->verdict == count.verdict
                          ? count.verdict
                          : SP_VERDICT_MIXED;
    }
    g_free(count.text);
    g_free(count.change);
  }
  if (change->len == 0 && gain != 0)
    cell->verdict = sp_verdict_of_gain(gain);
  cell->change = g_string_free(change, change->len == 0);
}

static bool
is_trained_by_any(const Comparison *self, SpSkill skill)
{
  for (guint i = 0; i < self->n_builds; i++) {
    if (sp_build_trained_rank(&self->builds[i], skill) > SP_RANK_UNSKILLED)
      return true;
  }
  return false;
}

static void
append_input(Comparison *self, const SpInput *input)
{
  SpComparisonRow row = {input->section, g_strdup(input->label)};

  for (guint i = 0; i < self->n_builds; i++) {
    row.cells[i].text = sp_input_describe(input, &self->builds[i]);
    if (sp_input_equal(input, &self->builds[i], &self->builds[0]))
      continue;
    row.cells[i].verdict = SP_VERDICT_DIFFERENT;
    weigh_input(self, input, i, &row.cells[i]);
  }
  sp_comparison_rows_add(self->rows, row, true);
}

static void
append_sentences(Comparison *self, const char *label, glong offset)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_CAVEATS, g_strdup(label)};
  bool has_any = false;

  for (guint i = 0; i < self->n_builds; i++) {
    GStrv sentences = G_STRUCT_MEMBER(GStrv, self->reports[i], offset);

    row.cells[i].text = *sentences ? g_strjoinv("\n", sentences) : g_strdup(_("None"));
    if (!g_str_equal(row.cells[i].text, row.cells[0].text))
      row.cells[i].verdict = SP_VERDICT_DIFFERENT;
    has_any |= *sentences != NULL;
  }
  sp_comparison_rows_add(self->rows, row, has_any);
}

static void
append_rows(Comparison *self)
{
  g_autoptr(GArray) inputs = sp_inputs_new();

  for (guint i = 0; i < inputs->len; i++) {
    const SpInput *input = &g_array_index(inputs, SpInput, i);

    /* Two roles differ in dozens of skills that neither has trained. */
    if (input->section != SP_COMPARISON_SECTION_SKILLS || is_trained_by_any(self, input->index))
      append_input(self, input);
  }
  append_sentences(self, _("Problems"), G_STRUCT_OFFSET(SpReport, problems));
  append_sentences(self, _("Not modelled"), G_STRUCT_OFFSET(SpReport, not_modelled));
}

GArray *
sp_comparison_new(const SpBuild *builds, guint n_builds, SpReportOptions options,
                  GCancellable *cancellable)
{
  g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)sp_report_unref);
  Comparison self = {builds, n_builds, options};
  SpDuel duels[SP_COMPARISON_MAX];

  g_return_val_if_fail(n_builds >= 1 && n_builds <= SP_COMPARISON_MAX, NULL);

  /* Only the selected form's duel is shown, so the reports play none. */
  self.options.duel_fights = 0;
  for (guint i = 0; i < n_builds; i++) {
    self.reports[i] = sp_report_new(&builds[i], self.options, cancellable);
    if (!self.reports[i])
      return NULL;
    g_ptr_array_add(reports, self.reports[i]);
    if (options.duel_fights > 0 &&
        !sp_duel_play(&self.reports[i]->build, options.rules, builds[i].form, options.duel_fights,
                      cancellable, &duels[i]))
      return NULL;
  }
  self.rows = sp_comparison_rows_new();
  sp_comparison_add_figures(self.rows, self.reports, options.duel_fights > 0 ? duels : NULL,
                            n_builds);
  append_rows(&self);
  return self.rows;
}

char *
sp_comparison_tell_apart(const SpBuild *build, const SpBuild *other)
{
  g_autoptr(GArray) inputs = sp_inputs_new();
  GString *text = g_string_new(NULL);
  int count = 0;

  for (guint i = 0; i < inputs->len; i++) {
    const SpInput *input = &g_array_index(inputs, SpInput, i);
    g_autofree char *value = NULL;

    if (sp_input_equal(input, build, other) || ++count > INPUTS_NAMED)
      continue;
    value = sp_input_describe(input, build);
    g_string_append_printf(text, "%s%s: %s", count > 1 ? " · " : "", input->label, value);
  }
  if (count > INPUTS_NAMED)
    g_string_append_printf(text, _(" · %d more"), count - INPUTS_NAMED);
  return g_string_free(text, count == 0);
}
