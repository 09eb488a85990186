/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-weapon-table.h"

#include "plan/sp-form-summary.h"
#include "plan/sp-means.h"
#include "rules/character/sp-legality.h"
#include "rules/explain/sp-not-modelled.h"
#include "rules/explain/sp-trait-notes.h"

static void
clear_row(gpointer data)
{
  SpWeaponRow *row = data;

  g_free(row->dice);
  g_free(row->problem);
  g_strfreev(row->not_modelled);
}

/* The rules lay a clash between the hands on the other one, so that counts too, unless it was
 * already there with the weapon of @before. */
static char *
find_problem(const SpHero *hero, const SpBuild *before)
{
  static const SpSlot other_hand[] = {SP_SLOT_OFFHAND, SP_SLOT_SHIELD};
  char *problem = NULL;
  SpHero earlier;

  sp_hero_init(&earlier, before, hero->rules);
  sp_legality_check_slot(hero, SP_SLOT_WEAPON, &problem);
  for (gsize i = 0; i < G_N_ELEMENTS(other_hand) && !problem; i++) {
    g_autofree char *old = NULL;

    sp_legality_check_slot(&earlier, other_hand[i], &old);
    sp_legality_check_slot(hero, other_hand[i], &problem);
    if (g_strcmp0(problem, old) == 0)
      g_clear_pointer(&problem, g_free);
  }
  return problem;
}

/* A skill that a gift has opened past the role's cap keeps what it has. */
static void
train_within_cap(SpBuild *build, SpSkill skill, SpRank rank)
{
  if (skill != SP_SKILL_NONE)
    build->skills[skill] = MIN(
        rank, MAX(build->character.role->skill_caps[skill], sp_build_trained_rank(build, skill)));
}

static void
train(SpBuild *wielder, SpReportOptions options, bool at_caps)
{
  const SpItemType *type = wielder->gear[SP_SLOT_WEAPON].type;

  if (at_caps) {
    for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
      train_within_cap(wielder, skill, SP_RANK_GRAND_MASTER);
  } else if (options.forms_at != SP_RANK_UNSTATED) {
    train_within_cap(wielder, type->skill, options.forms_at);
    for (int i = 0; i < type->n_other_skills; i++)
      train_within_cap(wielder, type->other_skills[i], options.forms_at);
    /* This comes last, so that a saber's row agrees with the report. */
    if (sp_build_can_learn_forms(wielder))
      *wielder = sp_means_build(wielder, options);
  }
}

/* What is tried for one row. */
typedef struct {
  const SpBuild *build;
  SpReportOptions options;
  bool at_caps;
  SpWeaponRow row;
  /* The build that gives the row's figures. Its weapon is no item until there is one. */
  SpBuild best;
} Trial;

static void
keep_if_better(Trial *self, const SpBuild *wielder, SpForm form, const SpFigures *figures)
{
  if (self->best.gear[SP_SLOT_WEAPON].type &&
      sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, figures->values[SP_FIGURE_DAMAGE_PER_TURN],
                        self->row.figures.values[SP_FIGURE_DAMAGE_PER_TURN]) <= 0)
    return;
  self->best = *wielder;
  self->best.form = form;
  self->row.figures = *figures;
}

/* The selected form goes first, so that it wins a tie. */
static void
try_forms(Trial *self, const SpBuild *wielder)
{
  SpFigures figures[SP_N_FORMS];

  if (!sp_item_has_tag(&wielder->gear[SP_SLOT_WEAPON], SP_TAG_LIGHTSABER)) {
    sp_rules_means(wielder, self->options.rules, wielder->form, figures);
    keep_if_better(self, wielder, wielder->form, figures);
    return;
  }
  sp_rules_means_all(wielder, self->options.rules, figures);
  keep_if_better(self, wielder, wielder->form, &figures[wielder->form]);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (figures[form].active == form)
      keep_if_better(self, wielder, form, &figures[form]);
}

static void
free_other_hand(SpBuild *build)
{
  build->gear[SP_SLOT_OFFHAND] = build->gear[SP_SLOT_SHIELD] = sp_item_of(NULL);
}

/* Empties the other hand of @wielder if that is all that stands in the weapon's way. Gives any
 * problem that is left. */
static char *
make_room(const Trial *self, SpBuild *wielder)
{
  SpHero hero;

  sp_hero_init(&hero, wielder, self->options.rules);

  g_autofree char *problem = find_problem(&hero, self->build);

  if (!problem)
    return NULL;

  SpBuild freed = *wielder;

  free_other_hand(&freed);
  sp_hero_init(&hero, &freed, self->options.rules);
  if (!sp_legality_check_slot(&hero, SP_SLOT_WEAPON, NULL))
    return g_steal_pointer(&problem);
  *wielder = freed;
  return NULL;
}

/* A way of holding the weapon that the game refuses counts only if it is the first. */
static void
try_styles(Trial *self, SpItem weapon)
{
  SpBuild wielder = *self->build;
  g_autofree char *problem = NULL;
  SpTraitSet traits;

  wielder.gear[SP_SLOT_WEAPON] = weapon;
  train(&wielder, self->options, self->at_caps);
  problem = make_room(self, &wielder);
  if (problem && self->best.gear[SP_SLOT_WEAPON].type)
    return;
  if (self->row.problem)
    self->best.gear[SP_SLOT_WEAPON] = sp_item_of(NULL);
  g_free(self->row.problem);
  self->row.problem = g_steal_pointer(&problem);

  try_forms(self, &wielder);
  traits = sp_rules_weapon_traits(&wielder, self->options.rules, &weapon);
  for (SpTrait style = SP_TRAIT_NONE; style < SP_N_STYLES; style++) {
    wielder.gear[SP_SLOT_WEAPON].style = style;
    if (style != weapon.style && (style == SP_TRAIT_NONE || SP_HAS(traits, style)))
      try_forms(self, &wielder);
  }
}

static SpWeaponRow
make_row(Trial trial, const SpListedItem *listed)
{
  const SpRuleSet rules = trial.options.rules;
  SpWeaponRow *row = &trial.row;
  SpItem weapon = listed->item;
  SpHero hero;

  try_styles(&trial, weapon);
  if (!weapon.lit) {
    weapon.lit = true;
    try_styles(&trial, weapon);
  }
  if (weapon.type->tags[SP_TAG_SECOND_BLADE]) {
    weapon.second_blade = !weapon.second_blade;
    try_styles(&trial, weapon);
  }

  sp_hero_init(&hero, &trial.best, rules);
  row->item = trial.best.gear[SP_SLOT_WEAPON];
  row->ownership = listed->ownership;
  row->form = trial.best.form;
  row->takes_other_hand =
      trial.best.gear[SP_SLOT_OFFHAND].type != trial.build->gear[SP_SLOT_OFFHAND].type ||
      trial.best.gear[SP_SLOT_SHIELD].type != trial.build->gear[SP_SLOT_SHIELD].type;
  row->skill = sp_hero_weapon_skill(&hero, &row->item);
  row->rank = sp_hero_rank(&hero, row->skill);
  row->traits = sp_rules_weapon_traits(&trial.best, rules, &row->item);
  row->dice = sp_rules_describe_dice(&trial.best, rules, &row->item);
  row->not_modelled = sp_not_modelled_item(hero.build, &row->item);
  return *row;
}

GArray *
sp_weapon_table_new(const SpBuild *build, SpReportOptions options, SpGearChoice choice,
                    bool at_caps, GCancellable *cancellable)
{
  g_autoptr(GArray) weapons = sp_gear_list_new(SP_SLOT_WEAPON, choice);
  g_autoptr(GArray) table = g_array_sized_new(FALSE, FALSE, sizeof(SpWeaponRow), weapons->len);

  g_array_set_clear_func(table, clear_row);
  for (guint i = 0; i < weapons->len; i++) {
    SpWeaponRow row;

    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    row = make_row((Trial){build, options, at_caps}, &g_array_index(weapons, SpListedItem, i));
    g_array_append_val(table, row);
  }
  return g_steal_pointer(&table);
}

void
sp_weapon_row_apply(const SpWeaponRow *self, SpBuild *build)
{
  build->gear[SP_SLOT_WEAPON] = self->item;
  build->form = self->form;
  if (self->takes_other_hand)
    free_other_hand(build);
}
