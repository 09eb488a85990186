/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-sweep.h"

#include "plan/sp-means.h"
#include "plan/sp-review.h"
#include "rules/character/sp-hero.h"

#include <glib/gi18n.h>

/* The range widens to hold the build's own value. */
static const struct {
  const char *name;
  int min;
  int max;
} inputs[SP_N_SWEEP_INPUTS] = {
    [SP_SWEEP_INPUT_LEVEL] = {N_("Level"), 1, SP_LEVEL_MAX},
    [SP_SWEEP_INPUT_DEXTERITY] = {N_("Dexterity"), SP_ATTRIBUTE_MIN, SP_ATTRIBUTE_MAX},
    [SP_SWEEP_INPUT_STRENGTH] = {N_("Strength"), SP_ATTRIBUTE_MIN, SP_STRENGTH_INDEX_MAX},
    [SP_SWEEP_INPUT_WEAPON_ENCHANTMENT] = {N_("Weapon enchantment"), -3, 10},
    [SP_SWEEP_INPUT_ARMOR_ENCHANTMENT] = {N_("Body armor enchantment"), -3, 10},
    [SP_SWEEP_INPUT_FORM_SKILL] = {N_("Form skill"), SP_RANK_UNSKILLED, SP_RANK_EXPERT},
    [SP_SWEEP_INPUT_ADJACENT] = {N_("Adjacent monsters"), 1, SP_ADJACENT_MAX},
    [SP_SWEEP_INPUT_TARGET_AC] = {N_("Target AC"), -50, 10},
};

const char *
sp_sweep_input_name(SpSweepInput input)
{
  return _(inputs[input].name);
}

static int *
find_enchantment(SpItem *item)
{
  return item->type ? &item->enchantment : NULL;
}

static int *
override_target_ac(SpTarget *target)
{
  if (!target->ac.is_set)
    target->ac = (SpOverride){true, sp_target_own_ac(target)};
  return &target->ac.value;
}

/* Where @build keeps an input that all forms share, or NULL if it has no such place. */
static int *
find_input(SpBuild *build, SpSweepInput input)
{
  switch (input) {
  case SP_SWEEP_INPUT_LEVEL:
    return &build->character.level;
  case SP_SWEEP_INPUT_DEXTERITY:
    return &build->character.attributes[SP_ATTRIBUTE_DEX];
  case SP_SWEEP_INPUT_STRENGTH:
    return &build->character.attributes[SP_ATTRIBUTE_STR];
  case SP_SWEEP_INPUT_WEAPON_ENCHANTMENT:
    return find_enchantment(&build->gear[SP_SLOT_WEAPON]);
  case SP_SWEEP_INPUT_ARMOR_ENCHANTMENT:
    return find_enchantment(&build->gear[SP_SLOT_BODY]);
  case SP_SWEEP_INPUT_ADJACENT:
    return &build->situation.adjacent;
  case SP_SWEEP_INPUT_TARGET_AC:
    return override_target_ac(&build->target);
  case SP_SWEEP_INPUT_FORM_SKILL:
    break;
  }
  return NULL;
}

static bool
sweep_shared_input(SpSweep *self, SpBuild build, SpReportOptions options, SpSweepInput input,
                   GCancellable *cancellable)
{
  int *place = find_input(&build, input);
  int max;

  if (!place)
    return true;
  self->present = *place;
  max = MAX(inputs[input].max, self->present);
  for (*place = MIN(inputs[input].min, self->present); *place <= max; ++*place) {
    SpSweepStep step = {*place};

    if (!sp_means_of_all(&build, options, step.forms, cancellable))
      return false;
    g_array_append_val(self->steps, step);
  }
  return true;
}

static SpBuild
train_form(const SpHero *hero, SpForm form, SpRank rank)
{
  SpBuild build = *hero->build;
  const SpItem *weapon = &build.gear[SP_SLOT_WEAPON];
  SpSkill skill = sp_hero_weapon_skill(hero, weapon);

  if (!sp_hero_can_learn(hero, form))
    return build;
  build.skills[SP_FORM_SKILL(form)] = rank;
  if (sp_item_has_tag(weapon, SP_TAG_LIGHTSABER) && skill != SP_SKILL_NONE)
    build.skills[skill] = MAX(sp_build_trained_rank(&build, skill), rank);
  return build;
}

static bool
sweep_form_skill(SpSweep *self, const SpBuild *build, SpReportOptions options,
                 GCancellable *cancellable)
{
  SpHero hero;

  sp_hero_init(&hero, build, options.rules);
  self->present = sp_build_trained_rank(build, SP_FORM_SKILL(build->form));
  for (SpRank rank = inputs[SP_SWEEP_INPUT_FORM_SKILL].min;
       rank <= inputs[SP_SWEEP_INPUT_FORM_SKILL].max; rank++) {
    SpSweepStep step = {rank};

    for (SpForm form = 0; form < SP_N_FORMS; form++) {
      SpBuild trained = train_form(&hero, form, rank);
      SpFigures figures[SP_N_FORMS];

      if (!sp_means_of_all(&trained, options, figures, cancellable))
        return false;
      step.forms[form] = figures[form];
    }
    g_array_append_val(self->steps, step);
  }
  return true;
}

SpSweep *
sp_sweep_new(const SpBuild *build, SpReportOptions options, SpSweepInput input,
             GCancellable *cancellable)
{
  g_autoptr(SpSweep) self = g_new0(SpSweep, 1);
  SpBuild trained = sp_means_build(build, options);
  bool finished;

  /* Applied once and first, or it would undo the swept skill. */
  options.forms_at = SP_RANK_UNSTATED;
  self->steps = g_array_new(FALSE, FALSE, sizeof(SpSweepStep));
  if (input == SP_SWEEP_INPUT_FORM_SKILL)
    finished = sweep_form_skill(self, &trained, options, cancellable);
  else
    finished = sweep_shared_input(self, trained, options, input, cancellable);
  return finished ? g_steal_pointer(&self) : NULL;
}

void
sp_sweep_free(SpSweep *self)
{
  g_array_unref(self->steps);
  g_free(self);
}
