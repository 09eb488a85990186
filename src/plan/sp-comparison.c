/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-comparison.h"

#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "plan/sp-means.h"
#include "rules/character/sp-armor.h"

#include <glib/gi18n.h>
#include <math.h>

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

/* What a player asks first comes first. */
static const SpFigure figure_order[] = {
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_ATTACKS_TO_KILL,
    SP_FIGURE_TO_HIT,
    SP_FIGURE_HIT_CHANCE,
    SP_FIGURE_DAMAGE_PER_HIT,
    SP_FIGURE_DAMAGE_PER_ATTACK,
    SP_FIGURE_STAGGER_CHANCE,
    SP_FIGURE_SPEED,
    SP_FIGURE_COUNTER_CHANCE,
    SP_FIGURE_PROJECTILE_BURN_CHANCE,
    SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
    SP_FIGURE_ENEMY_HIT_CHANCE,
    SP_FIGURE_AC,
};

const char *
sp_comparison_section_name(SpComparisonSection section)
{
  static const char *const names[] = {
      [SP_COMPARISON_SECTION_FIGURES] = N_("Figures"),
      [SP_COMPARISON_SECTION_FORMS] = N_("Damage per turn by form"),
      [SP_COMPARISON_SECTION_CHARACTER] = N_("Character"),
      [SP_COMPARISON_SECTION_SKILLS] = N_("Skills"),
      [SP_COMPARISON_SECTION_GEAR] = N_("Gear"),
      [SP_COMPARISON_SECTION_FIGHT] = N_("Target and situation"),
      [SP_COMPARISON_SECTION_CAVEATS] = N_("Caveats"),
  };

  return _(names[section]);
}

static void
clear_row(gpointer data)
{
  SpComparisonRow *row = data;

  g_free(row->label);
  for (int i = 0; i < SP_COMPARISON_MAX; i++) {
    g_free(row->cells[i].text);
    g_free(row->cells[i].change);
  }
}

static void
append_row(Comparison *self, SpComparisonRow row)
{
  for (guint i = 1; i < self->n_builds; i++)
    row.differs |= row.cells[i].verdict != SP_VERDICT_SAME;
  g_array_append_val(self->rows, row);
}

static const SpFigures *
get_selected(const Comparison *self, guint build)
{
  return &self->reports[build]->forms[self->builds[build].form];
}

static SpVerdict
judge(double gain)
{
  if (gain == 0)
    return SP_VERDICT_SAME;
  return gain > 0 ? SP_VERDICT_BETTER : SP_VERDICT_WORSE;
}

static SpComparisonCell
make_figure_cell(SpFigure figure, const SpFigures *figures, const SpFigures *first)
{
  double value = figures->values[figure];
  double change = value - first->values[figure];
  g_autofree char *text = sp_figure_format(figure, value);
  SpComparisonCell cell = {
      .text = g_strconcat(SP_HAS(figures->approximate, figure) ? "≈" : "", text, NULL),
      .verdict = judge(sp_figure_compare(figure, value, first->values[figure])),
  };

  if (cell.verdict != SP_VERDICT_SAME && isfinite(change))
    cell.change = sp_figure_format_change(figure, change);
  return cell;
}

static void
append_active_forms(Comparison *self)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(_("Form in effect"))};

  for (guint i = 0; i < self->n_builds; i++) {
    SpForm active = get_selected(self, i)->active;

    row.cells[i].text = g_strdup(active == SP_FORM_NONE ? _("None") : sp_form_name(active));
    if (active != get_selected(self, 0)->active)
      row.cells[i].verdict = SP_VERDICT_DIFFERENT;
  }
  append_row(self, row);
}

/* Figures against different monsters do not compare, so the monster stands beside them. */
static void
append_targets(Comparison *self)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(_("Against"))};

  for (guint i = 0; i < self->n_builds; i++) {
    row.cells[i].text = g_strdup(self->builds[i].target.monster->name);
    if (self->builds[i].target.monster != self->builds[0].target.monster)
      row.cells[i].verdict = SP_VERDICT_DIFFERENT;
  }
  append_row(self, row);
}

static void
append_figure(Comparison *self, SpFigure figure)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(sp_figure_name(figure))};

  for (guint i = 0; i < self->n_builds; i++)
    row.cells[i] = make_figure_cell(figure, get_selected(self, i), get_selected(self, 0));
  append_row(self, row);
}

static void
append_mean_dr(Comparison *self)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(_("Mean DR"))};
  double first = sp_armor_mean_dr(get_selected(self, 0)->dr);

  for (guint i = 0; i < self->n_builds; i++) {
    double dr = sp_armor_mean_dr(get_selected(self, i)->dr);

    row.cells[i].text = g_strdup_printf("%.1f", dr);
    row.cells[i].verdict = judge(dr - first);
    if (dr != first)
      row.cells[i].change = g_strdup_printf("%+.1f", dr - first);
  }
  append_row(self, row);
}

/* A form that no build has in effect would only repeat another row. */
static void
append_form(Comparison *self, SpForm form)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FORMS, g_strdup(sp_form_name(form))};
  const SpFigures *first = &self->reports[0]->forms[form];
  bool is_used = false;

  for (guint i = 0; i < self->n_builds; i++) {
    const SpFigures *figures = &self->reports[i]->forms[form];
    bool in_effect = figures->active == form;

    if (in_effect && first->active == form) {
      row.cells[i] = make_figure_cell(SP_FIGURE_DAMAGE_PER_TURN, figures, first);
    } else {
      row.cells[i].text = in_effect ? sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN,
                                                       figures->values[SP_FIGURE_DAMAGE_PER_TURN])
                                    : g_strdup(_("Not in effect"));
      row.cells[i].verdict = judge(in_effect - (first->active == form));
    }
    is_used |= in_effect;
  }
  if (is_used)
    append_row(self, row);
  else
    clear_row(&row);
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
      {SP_FIGURE_DAMAGE_TAKEN_PER_TURN, C_("damage", "taken")},
  };
  const int gain =
      sp_input_measure(input, &self->builds[build]) - sp_input_measure(input, &self->builds[0]);
  GString *change = g_string_new(NULL);
  SpBuild changed = self->builds[0];
  SpFigures after;

  sp_input_copy(input, &self->builds[build], &changed);
  after = sp_means_of_form(&changed, self->options, changed.form);
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    SpComparisonCell count = make_figure_cell(counts[i].figure, &after, before);

    if (count.change) {
      g_string_append_printf(change, "%s%s %s", change->len > 0 ? ", " : "", count.change,
                             counts[i].word);
      cell->verdict = cell->verdict == SP_VERDICT_DIFFERENT || cell->verdict == count.verdict
                          ? count.verdict
                          : SP_VERDICT_MIXED;
    }
    g_free(count.text);
    g_free(count.change);
  }
  if (change->len == 0 && gain != 0)
    cell->verdict = judge(gain);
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
  append_row(self, row);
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
  if (has_any)
    append_row(self, row);
  else
    clear_row(&row);
}

static bool
has_forms(const Comparison *self)
{
  for (guint i = 0; i < self->n_builds; i++)
    if (sp_build_can_learn_forms(&self->builds[i]))
      return true;
  return false;
}

/* A chance that no build has, such as a form's to counter, would be a row of zeroes. */
static bool
is_worth_a_row(const Comparison *self, SpFigure figure)
{
  if (figure == SP_FIGURE_ATTACKS_TO_KILL)
    return self->options.fights;
  for (guint i = 0; i < self->n_builds; i++)
    if (get_selected(self, i)->values[figure] != 0)
      return true;
  return !sp_figure_is_chance(figure);
}

static void
append_rows(Comparison *self)
{
  g_autoptr(GArray) inputs = sp_inputs_new();

  append_targets(self);
  if (has_forms(self))
    append_active_forms(self);
  for (gsize i = 0; i < G_N_ELEMENTS(figure_order); i++) {
    if (is_worth_a_row(self, figure_order[i]))
      append_figure(self, figure_order[i]);
  }
  append_mean_dr(self);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    append_form(self, form);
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

  g_return_val_if_fail(n_builds >= 1 && n_builds <= SP_COMPARISON_MAX, NULL);

  for (guint i = 0; i < n_builds; i++) {
    self.reports[i] = sp_report_new(&builds[i], options, cancellable);
    if (!self.reports[i])
      return NULL;
    g_ptr_array_add(reports, self.reports[i]);
  }
  self.rows = g_array_new(FALSE, FALSE, sizeof(SpComparisonRow));
  g_array_set_clear_func(self.rows, clear_row);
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
