/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-weapon-dice.h"

enum {
  MIN_SIDES = 2,
};

typedef struct {
  const SpBlowContext *context;
  /* The item's size, counted from medium. */
  int size;
  int steps;
  SpPlainDice plain;
} Shaper;

typedef struct {
  int shift;
  int sides;
} LuckyShift;

static Shaper
shaper_new(const SpBlowContext *context, SpPlainDice plain)
{
  return (Shaper){context, .size = context->weapon->size - SP_SIZE_MEDIUM, .plain = plain};
}

static int
grow(int sides, int steps)
{
  return MAX(MIN_SIDES, sides + 2 * steps);
}

static SpDice
grow_dice(SpDice dice, int steps)
{
  return (SpDice){dice.count, grow(dice.sides, steps)};
}

static void
add_weight_die(Shaper *self, SpDice die, int over)
{
  const int weight = sp_item_weight(self->context->weapon->item, self->context->attacker->size);

  if (weight > over)
    self->plain.dice.bonus =
        (SpDice){die.count, MAX(MIN_SIDES, grow(die.sides, self->steps) * (weight - over) / over)};
}

static void
apply_change(Shaper *self, const SpDiceChange *change)
{
  SpWeaponDice *dice = &self->plain.dice;
  const int value = change->value;

  switch (change->op) {
  case SP_DICE_OP_MAIN_DICE:
    dice->main = change->dice;
    break;
  case SP_DICE_OP_GROWN_MAIN_DICE:
    dice->main = grow_dice(change->dice, self->steps);
    break;
  case SP_DICE_OP_SIZED_MAIN_DICE:
    dice->main = grow_dice(change->dice, self->size);
    break;
  case SP_DICE_OP_BONUS_DICE:
    dice->bonus = change->dice;
    break;
  case SP_DICE_OP_GROWN_BONUS_DICE:
    dice->bonus = grow_dice(change->dice, self->steps);
    break;
  case SP_DICE_OP_SIZED_BONUS_DICE:
    dice->bonus = grow_dice(change->dice, self->size);
    break;
  case SP_DICE_OP_ONLY_DICE:
    *dice = (SpWeaponDice){.main = change->dice};
    break;
  case SP_DICE_OP_LEVEL_DIE:
    dice->bonus = (SpDice){1, MAX(MIN_SIDES, self->context->attacker->level)};
    break;
  case SP_DICE_OP_WEIGHT_DIE:
    add_weight_die(self, change->dice, value);
    break;
  case SP_DICE_OP_DOUBLE_DICE:
    dice->main.count *= 2;
    dice->bonus.count *= 2;
    dice->flat *= 2;
    break;
  case SP_DICE_OP_LEVEL_TO_FLAT:
    dice->flat += self->context->attacker->level / value;
    break;
  case SP_DICE_OP_ADD_STEPS:
    self->steps += value;
    break;
  case SP_DICE_OP_ADD_COUNT:
    dice->main.count += value;
    break;
  case SP_DICE_OP_SPLIT_DICE:
    dice->main = (SpDice){2 * dice->main.count, MAX(MIN_SIDES, (dice->main.sides + 1) / 2)};
    break;
  case SP_DICE_OP_MULTIPLY_SIDES:
    dice->main.sides *= value;
    break;
  case SP_DICE_OP_ADD_FLAT:
    dice->flat += value;
    break;
  case SP_DICE_OP_ADD_GROWN_FLAT:
    dice->flat += grow(value, self->steps);
    break;
  case SP_DICE_OP_ADD_STEPPED_FLAT:
    dice->flat += MAX(0, value + self->steps);
    break;
  case SP_DICE_OP_REMOVE_STEPPED_FLAT:
    dice->flat -= value + self->steps;
    break;
  case SP_DICE_OP_ADD_SIDES_TO_FLAT:
    dice->flat += dice->main.sides / value;
    break;
  case SP_DICE_OP_BLADES:
    dice->main.count = self->plain.multiplier = value;
    break;
  case SP_DICE_OP_MULTIPLY_BLADES:
    dice->main.count *= value;
    self->plain.multiplier *= value;
    break;
  case SP_DICE_OP_MULTIPLIER:
    self->plain.multiplier = value;
    break;
  case SP_DICE_OP_ENCHANTMENT_TO_FLAT:
    dice->flat += self->context->weapon->enchantment / value;
    break;
  case SP_DICE_OP_ENCHANTMENT_TO_SIDES:
    dice->main.sides =
        MAX(MIN_SIDES, dice->main.sides + value * self->context->weapon->enchantment);
    break;
  }
}

static void
apply_changes(Shaper *self, SpDiceChanges list)
{
  for (guint i = 0; i < list.length; i++) {
    const SpDiceChange *change = &list.changes[i];

    if (sp_condition_holds(&change->when, self->context->weapon, &self->context->scene))
      apply_change(self, change);
  }
}

static int
material_steps(const SpMaterial *material, SpDamageTypeSet types)
{
  int steps = 0;

  for (int i = 0; i < SP_MAX_MATERIAL_STEPS; i++)
    if (!material->die_steps[i].types || (material->die_steps[i].types & types))
      steps += material->die_steps[i].steps;
  return steps;
}

static void
count_steps(Shaper *self)
{
  const SpBlowContext *context = self->context;
  const SpMaterial *material = context->weapon->material;
  const int tier = sp_mercurial_tier(context->attacker->level);

  self->steps += self->size;
  if (sp_context_has_lit_saber(context))
    return;
  self->steps += material_steps(material, context->types) -
                 material_steps(context->weapon->record->base->material, context->types);
  if (material->mercurial) {
    self->steps += tier < 2 ? tier - 1 : 3;
    self->plain.dice.flat += tier < 2 ? 0 : self->plain.dice.main.count;
  }
}

static void
apply_steps(SpWeaponDice *dice, int steps)
{
  if (steps == 0)
    return;
  dice->main = grow_dice(dice->main, steps);
  if (dice->bonus.count > 0) {
    dice->bonus = grow_dice(dice->bonus, steps);
  } else if (dice->flat == 1) {
    dice->bonus = (SpDice){1, grow(0, steps)};
    dice->flat = 0;
  }
  if (dice->flat != 0)
    dice->flat = MAX(0, dice->flat + steps);
}

static SpWeaponDice
for_target(const SpBlowContext *context, const SpDicePair *pair)
{
  return context->target->tags[SP_MONSTER_TAG_BIG] ? pair->large : pair->small;
}

static int
shift_face(int face, const void *data)
{
  const LuckyShift *lucky = data;

  return CLAMP(face + lucky->shift, 1, lucky->sides);
}

static SpDist
add_special_dice(SpArena *arena, SpDist sum, SpDice dice, const SpWeaponDice *flags, int luck)
{
  if (dice.count == 0 || !(flags->exploding || flags->lucky))
    return sp_dist_add_dice(arena, sum, dice);

  SpDist die = sp_dist_uniform(arena, 1, dice.sides);

  if (flags->lucky && luck != 0) {
    const LuckyShift lucky = {dice.sides <= 15 && luck >= -5 ? luck / 3 : luck, dice.sides};

    die =
        sp_dist_mix(arena, die, sp_dist_map(arena, die, shift_face, &lucky), 1 - 1.0 / (50 - luck));
  }
  if (flags->exploding)
    die = sp_dist_explode(arena, die, flags->explode_bonus);
  return sp_dist_add_repeated(arena, sum, die, dice.count);
}

static void
take_gem_dice(SpWeaponDice *dice, const SpBlowContext *context)
{
  const SpWeaponDice *own = &context->weapon->artifact_gem->artifact.lit_dice;

  if (own->main.count == 0)
    return;
  dice->main = (SpDice){own->main.count * (sp_context_is(context, SP_FACT_BOTH_BLADES) ? 2 : 1),
                        own->main.sides};
  dice->exploding = own->exploding;
  dice->lucky = own->lucky;
}

SpPlainDice
sp_plain_dice(const SpBlowContext *context)
{
  const SpItemType *type = context->weapon->record;

  if (context->weapon->unlit_saber)
    return (SpPlainDice){for_target(context, &type->unlit_dice), 1};

  const SpWeaponDice listed = for_target(context, &type->dice);
  Shaper shaper = shaper_new(context, (SpPlainDice){for_target(context, &type->base_dice), 1});
  SpWeaponDice *dice = &shaper.plain.dice;

  apply_changes(&shaper, type->dice_first);
  dice->main.sides = MAX(dice->main.sides, context->weapon->min_sides);
  count_steps(&shaper);
  apply_steps(dice, shaper.steps);
  apply_changes(&shaper, type->dice_rule);
  dice->main = grow_dice(dice->main, 0);
  if (dice->bonus.count > 0)
    dice->bonus = grow_dice(dice->bonus, 0);
  dice->exploding = listed.exploding;
  dice->explode_bonus = listed.explode_bonus;
  dice->lucky = listed.lucky;
  if (context->weapon->artifact_gem)
    take_gem_dice(dice, context);
  return shaper.plain;
}

SpPlainDice
sp_landing_dice(const SpBlowContext *context, SpPlainDice plain)
{
  if (context->weapon->record->dice_on_hit.length == 0)
    return plain;

  Shaper shaper = shaper_new(context, plain);

  apply_changes(&shaper, context->weapon->record->dice_on_hit);
  return shaper.plain;
}

SpDist
sp_weapon_dice_roll(SpArena *arena, const SpWeaponDice *dice, int luck)
{
  const SpDist main = add_special_dice(arena, sp_dist_constant(dice->flat), dice->main, dice, luck);

  return add_special_dice(arena, main, dice->bonus, dice, luck);
}

char *
sp_weapon_dice_to_string(const SpWeaponDice *dice)
{
  const bool alike = dice->bonus.sides == dice->main.sides;
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%dd%d", dice->main.count + (alike ? dice->bonus.count : 0),
                  dice->main.sides);
  if (dice->bonus.count > 0 && !alike)
    g_string_append_printf(text, "+%dd%d", dice->bonus.count, dice->bonus.sides);
  if (dice->flat != 0)
    g_string_append_printf(text, "%+d", dice->flat);
  return g_string_free(text, FALSE);
}
