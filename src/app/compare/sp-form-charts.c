/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-form-charts.h"

#include "app/forms/sp-notes-button.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

enum {
  LONGEST_FIGHT = 2000,
  SHORTEST_FIGHT = 3,
  /* A hopeless form may not stretch the axis past this many times the best one's fight. */
  MOST_STRETCH = 4,
  MOST_TICKS = 16,
  /* For each point of a sweep of duels: enough for a smooth line. */
  SWEEP_FIGHTS = 1000,
};

#define ALL_BUT_CERTAIN 0.995

/* A form that is not in effect would only repeat another line, unless it is what the build has. */
static SpFormSet
find_drawn(const SpFigures forms[SP_N_FORMS], SpForm selected)
{
  SpFormSet drawn = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (forms[form].active == form || (form == selected && forms[form].active == SP_FORM_NONE))
      drawn |= SP_BIT(form);
  }
  return drawn;
}

static SpChartSeries *
add_series(SpChartData *data, SpForm active)
{
  return sp_chart_data_add_series(
      data, active == SP_FORM_NONE ? _("Your weapon, with no form") : sp_form_name(active), active);
}

/* Its title says if @figure is approximate, or leaves something out. */
static SpChartData *
start_chart(SpChartKind kind, const char *title, const SpReport *report, SpFigure figure,
            bool approximate)
{
  g_autofree char *marked =
      g_strconcat(title, approximate ? _(" (approximate)") : "",
                  sp_omissions_move(report->omissions, figure) ? SP_OMISSION_MARK : "", NULL);

  return sp_chart_data_new(kind, marked);
}

SpChartData *
sp_damage_chart_new(const SpReport *report, bool at_least)
{
  SpFormSet drawn = find_drawn(report->forms, report->build.form);
  SpChartData *data = start_chart(
      at_least ? SP_CHART_KIND_LINES : SP_CHART_KIND_BARS, _("Damage of one attack"), report,
      SP_FIGURE_DAMAGE_PER_ATTACK,
      SP_HAS(report->forms[report->build.form].approximate, SP_FIGURE_DAMAGE_PER_ATTACK));

  sp_chart_data_set_x_axis(data, _("Damage (HP)"), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, at_least ? _("Chance of at least this") : _("Chance"),
                           SP_CHART_SCALE_CHANCE);
  data->y.from_zero = true;
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (SP_HAS(drawn, form))
      (at_least ? sp_chart_series_add_at_least : sp_chart_series_add_dist)(
          add_series(data, report->forms[form].active), report->damage[form]);
  }
  return data;
}

/* A curve ends once death is all but certain, and stays there. */
static double
read_curve(const GArray *curve, guint attacks)
{
  if (attacks == 0 || curve->len == 0)
    return 0;
  return g_array_index(curve, double, MIN(attacks, curve->len) - 1);
}

/* How many attacks the axis shows, or 0 if no form ever kills. */
static guint
choose_fight_length(const GPtrArray *curves)
{
  guint shortest = LONGEST_FIGHT;
  guint longest = 0;

  for (guint i = 0; i < curves->len; i++) {
    const GArray *curve = g_ptr_array_index(curves, i);
    guint attacks = 1;

    if (read_curve(curve, LONGEST_FIGHT) == 0)
      continue;
    while (attacks < curve->len && read_curve(curve, attacks) < ALL_BUT_CERTAIN)
      attacks++;
    shortest = MIN(shortest, attacks);
    longest = MAX(longest, attacks);
  }
  return longest == 0 ? 0 : MAX(SHORTEST_FIGHT, MIN(longest, MOST_STRETCH * shortest));
}

static void
explain_no_kill(SpChartData *data, const SpReport *report)
{
  g_autofree char *too_long = g_strdup_printf(_("The target outlasts %d attacks."), LONGEST_FIGHT);
  bool can_hurt = false;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    can_hurt |= report->forms[form].values[SP_FIGURE_DAMAGE_PER_ATTACK] > 0;
  sp_chart_data_set_empty_text(data, can_hurt ? too_long : _("You cannot hurt this target."));
}

SpChartData *
sp_kill_chart_new(const SpReport *report, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) curves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autofree char *title =
      g_strdup_printf(_("Killing the target, from %d HP"), sp_target_hp(&report->build.target));
  SpFormSet drawn = find_drawn(report->forms, report->build.form);
  SpForm actives[SP_N_FORMS];
  bool any_approximate = false;
  SpChartData *data;
  guint length;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    bool approximate = false;
    GArray *curve;

    if (!SP_HAS(drawn, form))
      continue;
    curve = sp_rules_kill_curve(&report->build, report->options.rules, form, LONGEST_FIGHT,
                                &approximate, cancellable);
    if (!curve)
      return NULL;
    actives[curves->len] = report->forms[form].active;
    g_ptr_array_add(curves, curve);
    any_approximate |= approximate;
  }

  data =
      start_chart(SP_CHART_KIND_LINES, title, report, SP_FIGURE_ATTACKS_TO_KILL, any_approximate);
  sp_chart_data_set_x_axis(data, _("Attacks"), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, _("Chance that it is dead"), SP_CHART_SCALE_CHANCE);
  length = choose_fight_length(curves);
  if (length == 0)
    explain_no_kill(data, report);
  for (guint i = 0; i < curves->len && length > 0; i++) {
    SpChartSeries *series = add_series(data, actives[i]);

    for (guint attacks = 0; attacks <= length; attacks++)
      sp_chart_series_add(series, attacks, read_curve(g_ptr_array_index(curves, i), attacks));
  }
  return data;
}

static const char *
name_axis(SpFigure figure)
{
  /* A chance has its unit on every tick. */
  static const char *const titles[SP_N_FIGURES] = {
      [SP_FIGURE_TO_HIT] = N_("To-hit (points against a d20)"),
      [SP_FIGURE_DAMAGE_PER_HIT] = N_("Damage per hit (HP)"),
      [SP_FIGURE_DAMAGE_PER_ATTACK] = N_("Damage per attack (HP)"),
      [SP_FIGURE_AC] = N_("AC (lower is better)"),
      [SP_FIGURE_SPEED] = N_("Speed (movement points a turn)"),
      [SP_FIGURE_DAMAGE_PER_TURN] = N_("Damage per turn (HP)"),
      [SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN] = N_("Damage taken per turn (HP)"),
  };

  return titles[figure] ? _(titles[figure]) : sp_figure_name(figure);
}

static SpChartScale
choose_scale(SpFigure figure)
{
  if (figure == SP_FIGURE_AC)
    return SP_CHART_SCALE_WHOLE;
  return sp_figure_is_chance(figure) ? SP_CHART_SCALE_CHANCE : SP_CHART_SCALE_NUMBER;
}

static void
name_steps(SpChartAxis *axis, const SpSweep *sweep, SpSweepInput input)
{
  for (guint i = 0; i < sweep->steps->len; i++) {
    int value = g_array_index(sweep->steps, SpSweepStep, i).value;

    if (input == SP_SWEEP_INPUT_FORM_SKILL) {
      sp_chart_axis_name_value(axis, value, sp_rank_name(value), true);
    } else if (input == SP_SWEEP_INPUT_WEAPON_ENCHANTMENT ||
               input == SP_SWEEP_INPUT_ARMOR_ENCHANTMENT) {
      g_autofree char *name = g_strdup_printf("%+d", value);

      sp_chart_axis_name_value(axis, value, name,
                               sweep->steps->len <= MOST_TICKS || value % 2 == 0);
    } else if (input == SP_SWEEP_INPUT_STRENGTH) {
      g_autofree char *name = sp_strength_to_string(value);

      /* Counted from 18, the fives fall on 18/25, 18/50 and so on. */
      sp_chart_axis_name_value(axis, value, name, (value - sp_strength_from_plain(18)) % 5 == 0);
    }
  }
}

static void
mark_present(SpChartData *data, const SpSweep *sweep, SpSweepInput input, SpForm selected)
{
  g_autofree char *value = sp_chart_axis_format(&data->x, sweep->present);
  g_autofree char *label = input == SP_SWEEP_INPUT_FORM_SKILL
                               ? g_strdup_printf(_("%s now"), sp_form_name(selected))
                               : g_strdup_printf(_("Now %s"), value);

  for (guint i = 0; i < sweep->steps->len; i++) {
    if (g_array_index(sweep->steps, SpSweepStep, i).value == sweep->present)
      sp_chart_data_set_mark(data, sweep->present, label);
  }
}

static bool
is_approximate(const SpSweep *sweep, SpFigure figure)
{
  SpFigureSet approximate = 0;

  for (guint i = 0; i < sweep->steps->len; i++) {
    for (SpForm form = 0; form < SP_N_FORMS; form++)
      approximate |= g_array_index(sweep->steps, SpSweepStep, i).forms[form].approximate;
  }
  return SP_HAS(approximate, figure);
}

static void
add_sweep_lines(SpChartData *data, const SpSweep *sweep, SpFigure figure, SpForm selected)
{
  /* No input takes a form away as it rises, so the last step has them all. */
  const SpSweepStep *last = &g_array_index(sweep->steps, SpSweepStep, sweep->steps->len - 1);
  SpFormSet drawn = find_drawn(last->forms, selected);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    SpChartSeries *series = SP_HAS(drawn, form) ? add_series(data, last->forms[form].active) : NULL;

    for (guint i = 0; i < sweep->steps->len && series; i++) {
      const SpSweepStep *step = &g_array_index(sweep->steps, SpSweepStep, i);

      sp_chart_series_add(series, step->value, step->forms[form].values[figure]);
    }
  }
}

SpChartData *
sp_sweep_chart_new(const SpReport *report, SpFigure figure, SpSweepInput input,
                   GCancellable *cancellable)
{
  SpReportOptions options = {report->options.rules, SP_RANK_UNSTATED,
                             figure == SP_FIGURE_ATTACKS_TO_KILL,
                             SP_HAS(SP_FIGURES_OF_DUEL, figure) ? SWEEP_FIGHTS : 0};
  g_autoptr(SpSweep) sweep = sp_sweep_new(&report->build, options, input, cancellable);
  /* Translators: a figure, and the input that it is plotted against. */
  g_autofree char *title =
      g_strdup_printf(_("%s by %s"), sp_figure_name(figure), sp_sweep_input_name(input));
  SpChartData *data;

  if (!sweep)
    return NULL;
  data = start_chart(SP_CHART_KIND_LINES, title, report, figure, is_approximate(sweep, figure));
  sp_chart_data_set_x_axis(data, sp_sweep_input_name(input), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, name_axis(figure), choose_scale(figure));
  data->y.from_zero = sp_figure_is_chance(figure);
  if (sweep->steps->len == 0) {
    sp_chart_data_set_empty_text(data, _("The build has no such item to enchant."));
    return data;
  }
  sp_chart_data_set_empty_text(data, _("You cannot hurt this target."));
  name_steps(&data->x, sweep, input);
  mark_present(data, sweep, input, report->build.form);
  add_sweep_lines(data, sweep, figure, report->build.form);
  return data;
}
