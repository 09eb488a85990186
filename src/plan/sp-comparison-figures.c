/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-comparison-figures.h"

#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "rules/character/sp-armor.h"
#include "rules/explain/sp-body-notes.h"
#include "rules/explain/sp-property-notes.h"

#include <glib/gi18n.h>

typedef struct {
  GArray *rows;
  SpReport *const *reports;
  guint n_builds;
} Comparison;

/* What a player asks first comes first. */
static const SpFigure figure_order[] = {
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_ATTACKS_TO_KILL,
    SP_FIGURE_TO_HIT,
    SP_FIGURE_HIT_CHANCE,
    SP_FIGURE_DAMAGE_PER_HIT,
    SP_FIGURE_DAMAGE_PER_ATTACK,
    SP_FIGURE_KILL_CHANCE,
    SP_FIGURE_STAGGER_CHANCE,
    SP_FIGURE_SPEED,
    SP_FIGURE_COUNTER_CHANCE,
    SP_FIGURE_PROJECTILE_BURN_CHANCE,
    SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN,
    SP_FIGURE_ENEMY_HIT_CHANCE,
    SP_FIGURE_AC,
};

static const SpFigures *
get_selected(const Comparison *self, guint build)
{
  return &self->reports[build]->forms[self->reports[build]->build.form];
}

static SpComparisonCell
make_figure_cell(SpFigure figure, const SpFigures *figures, const SpFigures *first)
{
  return sp_comparison_cell_of(figure, figures->values[figure], first->values[figure],
                               SP_HAS(figures->approximate, figure));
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
  sp_comparison_rows_add(self->rows, row, true);
}

/* Figures against different monsters do not compare, so the monster stands beside them. */
static void
append_targets(Comparison *self)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(_("Against")),
                         .is_headline = true};

  for (guint i = 0; i < self->n_builds; i++) {
    row.cells[i].text = g_strdup(self->reports[i]->build.target.monster->name);
    if (self->reports[i]->build.target.monster != self->reports[0]->build.target.monster)
      row.cells[i].verdict = SP_VERDICT_DIFFERENT;
  }
  sp_comparison_rows_add(self->rows, row, true);
}

static void
append_mean_dr(Comparison *self)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(_("Mean DR"))};
  double first = sp_armor_mean_dr(get_selected(self, 0)->dr);

  for (guint i = 0; i < self->n_builds; i++) {
    double dr = sp_armor_mean_dr(get_selected(self, i)->dr);

    row.cells[i].text = g_strdup_printf("%.1f", dr);
    row.cells[i].verdict = sp_verdict_of_gain(dr - first);
    if (dr != first)
      row.cells[i].change = g_strdup_printf("%+.1f", dr - first);
  }
  sp_comparison_rows_add(self->rows, row, true);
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
      row.cells[i].verdict = sp_verdict_of_gain(in_effect - (first->active == form));
    }
    is_used |= in_effect;
  }
  sp_comparison_rows_add(self->rows, row, is_used);
}

static bool
has_forms(const Comparison *self)
{
  for (guint i = 0; i < self->n_builds; i++)
    if (sp_build_can_learn_forms(&self->reports[i]->build))
      return true;
  return false;
}

/* A chance that no build has, such as a form's to counter, would be a row of zeroes. */
static void
append_figure(Comparison *self, SpFigure figure)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(sp_figure_name(figure)),
                         .is_headline = figure == SP_FIGURE_DAMAGE_PER_TURN};
  bool is_wanted = figure != SP_FIGURE_ATTACKS_TO_KILL && !sp_figure_is_chance(figure);

  for (guint i = 0; i < self->n_builds; i++) {
    row.cells[i] = make_figure_cell(figure, get_selected(self, i), get_selected(self, 0));
    is_wanted |= get_selected(self, i)->values[figure] != 0;
  }
  sp_comparison_rows_add(self->rows, row, is_wanted);
}

/* A change of under two standard errors may be chance, so it is no change. */
static void
append_estimate(Comparison *self, SpFigure figure, const SpDuel *duels, gsize offset)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(sp_figure_name(figure)),
                         .is_headline = true};
  const SpEstimate first = G_STRUCT_MEMBER(SpEstimate, &duels[0], offset);

  for (guint i = 0; i < self->n_builds; i++) {
    const SpEstimate own = G_STRUCT_MEMBER(SpEstimate, &duels[i], offset);
    const bool is_told_apart = sp_estimate_compare(own, first) != 0;

    row.cells[i] =
        sp_comparison_cell_of(figure, own.mean, is_told_apart ? first.mean : own.mean, false);
  }
  sp_comparison_rows_add(self->rows, row, true);
}

/* The chance of the hazard by its likeliest way: a round, a special attack or your own attack. */
static double
find_hazard_chance(const SpFigures *figures, SpHazard hazard)
{
  const SpHazardChances *sources[] = {&figures->hazards, &figures->special_hazards,
                                      &figures->passive_hazards};
  double chance = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
    if (sources[i]->listed & SP_HAZARD_BIT(hazard))
      chance = MAX(chance, sources[i]->chances[hazard]);
  }
  return chance;
}

static void
append_deadly_hazard(Comparison *self, SpHazard hazard)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_FIGURES, g_strdup(sp_hazard_info(hazard)->name)};
  const double first = find_hazard_chance(get_selected(self, 0), hazard);
  bool is_wanted = false;

  for (guint i = 0; i < self->n_builds; i++) {
    const double chance = find_hazard_chance(get_selected(self, i), hazard);

    row.cells[i] = sp_comparison_cell_of(SP_FIGURE_ENEMY_HIT_CHANCE, chance, first, false);
    is_wanted |= chance > 0;
  }
  sp_comparison_rows_add(self->rows, row, is_wanted);
}

static void
append_body_figure(Comparison *self, SpBodyFigure figure)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_BODY, g_strdup(sp_body_figure_name(figure))};
  const double sign = figure == SP_BODY_FIGURE_GEAR_WEIGHT ? -1 : 1;

  for (guint i = 0; i < self->n_builds; i++) {
    const double value = self->reports[i]->hero.values[figure];

    row.cells[i].text = sp_body_figure_format(figure, value);
    row.cells[i].verdict =
        sp_verdict_of_gain(sign * (value - self->reports[0]->hero.values[figure]));
  }
  sp_comparison_rows_add(self->rows, row, true);
}

static void
append_encumbrance(Comparison *self)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_BODY, g_strdup(_("Burden"))};
  const int first = (int)self->reports[0]->hero.load.encumbrance;

  for (guint i = 0; i < self->n_builds; i++) {
    const SpEncumbrance encumbrance = self->reports[i]->hero.load.encumbrance;

    row.cells[i].text = g_strdup(sp_encumbrance_name(encumbrance));
    row.cells[i].verdict = sp_verdict_of_gain(first - (int)encumbrance);
  }
  sp_comparison_rows_add(self->rows, row, true);
}

static void
append_charge(Comparison *self)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_BODY, g_strdup(_("A full saber lasts"))};
  const SpCharge *first = &get_selected(self, 0)->charge;
  bool is_wanted = false;

  for (guint i = 0; i < self->n_builds; i++) {
    const SpCharge *own = &get_selected(self, i)->charge;

    row.cells[i].text = !own->is_lit        ? g_strdup(_("No lit saber"))
                        : isinf(own->turns) ? g_strdup(_("For ever"))
                                            : g_strdup_printf(_("%.0f turns"), own->turns);
    if (own->is_lit != first->is_lit)
      row.cells[i].verdict = SP_VERDICT_DIFFERENT;
    else if (own->is_lit && !g_str_equal(row.cells[i].text, row.cells[0].text))
      row.cells[i].verdict = sp_verdict_of_gain(own->turns - first->turns);
    is_wanted |= own->is_lit;
  }
  sp_comparison_rows_add(self->rows, row, is_wanted);
}

static void
append_property(Comparison *self, SpProperty property)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_BODY,
                         g_strdup(sp_name(SP_TYPE_PROPERTY, (int)property))};
  const bool first = sp_properties_has(self->reports[0]->hero.properties, property);
  const bool is_important = sp_properties_has(sp_properties_important(), property);

  for (guint i = 0; i < self->n_builds; i++) {
    const bool has = sp_properties_has(self->reports[i]->hero.properties, property);

    row.cells[i].text = g_strdup(has ? _("Yes") : _("No"));
    if (has != first)
      row.cells[i].verdict = is_important ? sp_verdict_of_gain(has - first) : SP_VERDICT_DIFFERENT;
  }
  sp_comparison_rows_add(self->rows, row, true);
}

static void
append_spell(Comparison *self, int index)
{
  const SpSpell *spell = sp_catalogue_record(SP_CATALOGUE_SPELLS, index);
  const SpBody *first = &self->reports[0]->hero;
  const bool first_knows = sp_id_set_has(first->spells, index);
  SpComparisonRow row = {SP_COMPARISON_SECTION_BODY,
                         g_strdup_printf(_("Failure of %s"), spell->name)};

  for (guint i = 0; i < self->n_builds; i++) {
    const SpBody *own = &self->reports[i]->hero;
    const bool knows = sp_id_set_has(own->spells, index);

    if (knows)
      row.cells[i] =
          sp_comparison_cell_of(SP_FIGURE_ENEMY_HIT_CHANCE, own->casts[index].failure,
                                (first_knows ? first : own)->casts[index].failure, false);
    else
      row.cells[i].text = g_strdup(_("Not known"));
    if (knows != first_knows)
      row.cells[i].verdict = sp_verdict_of_gain(knows - first_knows);
  }
  sp_comparison_rows_add(self->rows, row, true);
}

static void
append_body(Comparison *self)
{
  SpPropertySet properties = {0};
  SpIdSet spells = {0};

  for (SpBodyFigure figure = 0; figure < SP_N_BODY_FIGURES; figure++)
    append_body_figure(self, figure);
  append_encumbrance(self);
  append_charge(self);
  for (guint i = 0; i < self->n_builds; i++) {
    properties = sp_properties_union(properties, self->reports[i]->hero.properties);
    SP_FOR_IDS (spell, self->reports[i]->hero.spells)
      sp_id_set_put(&spells, spell, true);
  }
  properties = sp_properties_for_combat(properties);
  SP_FOR_PROPERTIES (property, properties)
    append_property(self, property);
  SP_FOR_IDS (spell, spells)
    append_spell(self, spell);
}

static void
append_shot_figure(Comparison *self, SpShotFigure figure)
{
  SpComparisonRow row = {SP_COMPARISON_SECTION_SHOOTING, g_strdup(sp_shot_figure_name(figure))};
  const bool first_has = sp_report_has_shot_figure(self->reports[0], figure);
  bool is_wanted = false;

  for (guint i = 0; i < self->n_builds; i++) {
    const SpShooting *own = &self->reports[i]->shooting;
    const bool has = sp_report_has_shot_figure(self->reports[i], figure);

    if (has)
      row.cells[i] =
          sp_comparison_cell_of(sp_shot_figure_model(figure), own->values[figure],
                                (first_has ? &self->reports[0]->shooting : own)->values[figure],
                                SP_HAS(own->approximate, figure));
    else
      row.cells[i].text = g_strdup(_("None"));
    if (has != first_has)
      row.cells[i].verdict = SP_VERDICT_DIFFERENT;
    is_wanted |= has;
  }
  sp_comparison_rows_add(self->rows, row, is_wanted);
}

void
sp_comparison_add_figures(GArray *rows, SpReport *const *reports, const SpDuel *duels,
                          guint n_builds)
{
  static const SpShotFigure shot_order[] = {
      SP_SHOT_FIGURE_DAMAGE_PER_TURN, SP_SHOT_FIGURE_ATTACKS_TO_KILL, SP_SHOT_FIGURE_HIT_CHANCE,
      SP_SHOT_FIGURE_EFFECT_CHANCE,   SP_SHOT_FIGURE_RANGE,
  };
  Comparison self = {rows, reports, n_builds};

  append_targets(&self);
  if (has_forms(&self))
    append_active_forms(&self);
  if (duels) {
    append_estimate(&self, SP_FIGURE_WIN_CHANCE, duels, offsetof(SpDuel, win_chance));
    append_estimate(&self, SP_FIGURE_HP_LOST, duels, offsetof(SpDuel, hp_lost));
  }
  for (gsize i = 0; i < G_N_ELEMENTS(figure_order); i++)
    append_figure(&self, figure_order[i]);
  append_mean_dr(&self);
  for (SpHazard hazard = 0; hazard < SP_N_HAZARDS; hazard++) {
    if (sp_hazard_info(hazard)->kills != SP_KILLS_NEVER)
      append_deadly_hazard(&self, hazard);
  }
  append_body(&self);
  for (gsize i = 0; i < G_N_ELEMENTS(shot_order); i++)
    append_shot_figure(&self, shot_order[i]);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    append_form(&self, form);
}
