/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-on-hit.h"

#include "rules/attack/sp-accuracy.h"

enum {
  VORPAL_ROLL = 1,
  CANCEL_ROLL = 2,
  MASTERY_ROLL = 4,
  CANCEL_POWER = 45,
};

static const SpItemType *
source_type(const SpBlowContext *context)
{
  return context->source && sp_context_counts(context, SP_STEP_EXTRAS)
             ? sp_item_current_type(context->source)
             : NULL;
}

static void
add_dice(SpArena *arena, SpOnHitShare *share, SpDice dice, int times)
{
  share->dice = sp_dist_add_dice(arena, share->dice, (SpDice){dice.count * times, dice.sides});
}

static bool
is_made_against(const SpItemType *type, const SpMonster *target)
{
  for (const char *const *tag = type->against; *tag; tag++) {
    if (g_str_equal(*tag, "cross-aligned") ? target->alignment != type->alignment
        : g_str_equal(*tag, "living")      ? !target->tags[SP_MONSTER_TAG_UNALIVE]
                                           : sp_monster_has_tag_id(target, *tag))
      return true;
  }
  return !type->against[0];
}

static double
save_chance(const SpBlowContext *context, int power)
{
  const int luck = context->hero->build->character.luck;
  const int sides = MAX(1, ABS(luck));
  double chance = 0;

  for (int face = 1; face <= sides; face++) {
    const int odds =
        100 + power + (luck < 0 ? -face : face) / 2 - CLAMP(context->target->level, 1, 50);

    chance += MIN(1.0, (double)context->target->magic_save / odds) / sides;
  }
  return chance;
}

static double
bolt_hit_chance(SpArena *arena, const SpBlowContext *context)
{
  const SpDist ac = sp_target_ac(arena, context);
  double chance = 0;

  for (int value = ac.min; value <= sp_dist_max(ac); value++) {
    const int sides = MAX(1, -10 - value);

    for (int face = 1; face <= sides; face++) {
      const int rolled = value < -10 ? -10 - face : value;

      chance += sp_dist_chance(ac, value) / sides *
                (CLAMP(value - 1, 0, 10) / 10.0 + CLAMP(rolled + 16, 0, 19)) / SP_D20;
    }
  }
  return chance;
}

static int
shock_factor(const SpMonster *target)
{
  if (SP_HAS(target->resists, SP_DAMAGE_TYPE_SHOCK))
    return 0;
  return SP_HAS(target->vulnerable, SP_DAMAGE_TYPE_SHOCK) ? 2 : 1;
}

static SpDist
thunderbolt(SpArena *arena, const SpBlowContext *context)
{
  const int power = 12 + 2 * MAX(0, sp_hero_rank(context->hero, SP_SKILL_WAND_DAMAGE) - 1);
  const SpDist full = sp_dist_dice(arena, (SpDice){6, 6});
  const SpDist bolt =
      sp_dist_mix(arena, full, sp_dist_divide(arena, full, 2), save_chance(context, power));

  if (context->target->tags[SP_MONSTER_TAG_REFLECTS])
    return sp_dist_constant(0);
  return sp_dist_mix(arena, sp_dist_constant(0),
                     sp_dist_multiply(arena, bolt, shock_factor(context->target)),
                     bolt_hit_chance(arena, context) / 4);
}

static int
aligned_shock_dice(const SpMonster *target)
{
  return SP_HAS(target->hates, SP_HATE_HOLY) ? 4 : SP_HAS(target->hates, SP_HATE_UNHOLY) ? 0 : 3;
}

static SpDist
force_damage(SpArena *arena, const SpBlowContext *context)
{
  const bool big = context->target->tags[SP_MONSTER_TAG_BIG];
  const SpDicePair *base = &context->type->base_dice;
  const int sides = (big ? base->large : base->small).main.sides;
  const SpDist force = sp_dist_shift(sp_dist_uniform(arena, 1, sides), (sides + 1) / 2);

  if (sp_context_has_tag(context, SP_TAG_LASHING))
    return sp_dist_add_dice(arena, sp_dist_shift(force, 2), (SpDice){big ? 1 : 0, 4});
  return sp_dist_multiply(
      arena, force, context->alone && sp_context_has_tag(context, SP_TAG_DOUBLED_ALONE) ? 2 : 1);
}

static void
add_energy(SpArena *arena, const SpBlowContext *context, SpOnHit *on_hit)
{
  const SpItem *weapon = context->weapon;
  const bool *tags = context->type->tags;
  const SpHateSet hates = context->target->hates;
  SpOnHitShare *share = &on_hit->unreducible;

  if (tags[SP_TAG_FORCE])
    share->dice = sp_dist_add(arena, share->dice, force_damage(arena, context));
  if (tags[SP_TAG_THUNDERBOLT])
    share->dice = sp_dist_add(arena, share->dice, thunderbolt(arena, context));
  if (tags[SP_TAG_ALIGNED_SHOCK])
    add_dice(arena, share, (SpDice){aligned_shock_dice(context->target), 3}, 1);
  else if (tags[SP_TAG_SHOCKING] && context->lit_saber)
    share->dice = sp_dist_add(arena, share->dice,
                              sp_dist_multiply(arena, sp_dist_dice(arena, (SpDice){2, 6}),
                                               shock_factor(context->target)));
  on_hit->fifth_base = tags[SP_TAG_PURE] && weapon->enchantment >= 6;
  if ((tags[SP_TAG_PURE] && weapon->buc == SP_BUC_BLESSED && SP_HAS(hates, SP_HATE_HOLY)) ||
      (tags[SP_TAG_DARK] && weapon->buc == SP_BUC_CURSED && SP_HAS(hates, SP_HATE_UNHOLY)))
    share->base_multiple++;
}

static void
add_mastery(SpArena *arena, const SpBlowContext *context, int roll, SpOnHit *on_hit)
{
  int mastered = 0;

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    mastered += sp_hero_rank(context->hero, skill) >= SP_RANK_EXPERT;
  on_hit->reducible.dice = sp_dist_shift(on_hit->reducible.dice, 2 * MAX(0, mastered - 1));
  if (roll <= MASTERY_ROLL) {
    on_hit->unreducible.base_multiple++;
    add_dice(arena, &on_hit->unreducible, (SpDice){1, 20}, 1);
  }
}

static SpVorpalKind
vorpal_kind(const SpBlowContext *context, const SpVorpal *vorpal)
{
  const bool pierces = SP_HAS(context->types, SP_DAMAGE_TYPE_PIERCE);

  if (vorpal->kind != SP_VORPAL_KIND_BY_DAMAGE_TYPE)
    return vorpal->kind;
  if (SP_HAS(context->types, SP_DAMAGE_TYPE_SLASH))
    return pierces ? SP_VORPAL_KIND_BEHEAD : SP_VORPAL_KIND_BISECT;
  return pierces ? SP_VORPAL_KIND_PIERCE : SP_VORPAL_KIND_SMASH;
}

static void
add_vorpal(SpArena *arena, const SpBlowContext *context, const SpVorpal *vorpal, int roll,
           SpOnHit *on_hit)
{
  const bool *tags = context->target->tags;
  const SpVorpalKind kind = vorpal_kind(context, vorpal);
  const bool prey = vorpal->prey && sp_monster_has_tag_id(context->target, vorpal->prey);
  const int factor = prey ? vorpal->prey_factor : 1;

  if ((roll > VORPAL_ROLL && !prey) || (vorpal->needs_anatomy && tags[SP_MONSTER_TAG_NO_ANATOMY]) ||
      (vorpal->only && !sp_monster_has_tag_id(context->target, vorpal->only)))
    return;

  if (kind == SP_VORPAL_KIND_BEHEAD) {
    on_hit->harmless = tags[SP_MONSTER_TAG_NO_HEAD];
    if (on_hit->harmless || tags[SP_MONSTER_TAG_NONCORPOREAL] || tags[SP_MONSTER_TAG_AMORPHOUS])
      return;
  }
  if ((kind == SP_VORPAL_KIND_BISECT && tags[SP_MONSTER_TAG_BIG]) ||
      (kind == SP_VORPAL_KIND_PIERCE &&
       (tags[SP_MONSTER_TAG_NO_BLOOD] || tags[SP_MONSTER_TAG_NO_ANATOMY]))) {
    on_hit->reducible.base_multiple++;
    return;
  }
  on_hit->reducible.base_multiple += 20 * factor;
  on_hit->reducible.dice =
      sp_dist_add(arena, on_hit->reducible.dice,
                  sp_dist_multiply(arena, sp_dist_dice(arena, (SpDice){8, 20}), factor));
}

static void
add_brand(SpArena *arena, const SpBlowContext *context, const SpItemType *type, SpOnHit *on_hit)
{
  const int factor = SP_HAS(context->target->vulnerable, type->damage.type) ? 2 : 1;

  add_dice(arena, &on_hit->reducible, type->brand_reducible_dice, factor);
  add_dice(arena, &on_hit->unreducible, type->brand_dice, factor);
  on_hit->unreducible.positive_multiple += factor;
}

static void
add_artifact_bonus(SpArena *arena, const SpBlowContext *context, const SpItemType *type,
                   bool unreducible, SpOnHit *on_hit)
{
  const SpMonster *target = context->target;
  const SpDamageType element = type->damage.type;
  const bool doubled = (element == SP_DAMAGE_TYPE_HOLY && SP_HAS(target->hates, SP_HATE_HOLY)) ||
                       (element == SP_DAMAGE_TYPE_DARK && SP_HAS(target->vulnerable, element));
  const int factor = type->extra_factor * (doubled ? 2 : 1);
  SpOnHitShare *share = unreducible ? &on_hit->unreducible : &on_hit->reducible;

  if (type->brand_dice.count > 0) {
    add_brand(arena, context, type, on_hit);
    return;
  }
  add_dice(arena, share, type->damage.dice, context->lit_saber ? 3 * factor : factor);
  share->positive_multiple += type->damage.multiple * factor;
}

/* Whether the bonus is added, whether it is unreducible and whether the blow passes resistance are
 * three separate questions to the game, and a target that saves may answer each differently. */
static int
split_on_artifact(SpArena *arena, const SpBlowContext *context, const SpItemType *type,
                  const SpOnHit *common, SpOnHit cases[SP_MAX_ON_HIT_CASES])
{
  const double applies = sp_artifact_apply_chance(context);
  const double pointed =
      type->damage.type != SP_DAMAGE_TYPE_PHYSICAL || type->against[0] ? applies : 0;
  const struct {
    double chance;
    bool added;
    bool unreducible;
  } bonuses[] = {
      {1 - applies, false, false},
      {applies * (1 - pointed), true, false},
      {applies * pointed, true, true},
  };
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS(bonuses); i++) {
    for (int passes = 0; passes <= 1; passes++) {
      SpOnHit on_hit = *common;

      on_hit.chance = bonuses[i].chance * (passes ? pointed : 1 - pointed);
      if (on_hit.chance <= 0)
        continue;
      on_hit.pointed = passes;
      if (bonuses[i].added)
        add_artifact_bonus(arena, context, type, bonuses[i].unreducible, &on_hit);
      cases[count++] = on_hit;
    }
  }
  return count;
}

int
sp_on_hit(SpArena *arena, const SpBlowContext *context, int roll, bool first_strike,
          SpOnHit cases[SP_MAX_ON_HIT_CASES])
{
  const SpItemType *type = source_type(context);
  SpOnHit common = {
      .chance = 1,
      .reducible = {sp_dist_constant(0)},
      .unreducible = {sp_dist_constant(0)},
  };

  if (context->kind == SP_BLOW_TOUCH && !SP_HAS(context->target->resists, SP_DAMAGE_TYPE_COLD))
    add_dice(arena, &common.unreducible, (SpDice){1, 10}, 1);
  if (type && context->weapon)
    add_energy(arena, context, &common);
  if (type && SP_HAS(type->effects, SP_EFFECT_VORPAL))
    add_vorpal(arena, context, &type->vorpal, roll, &common);
  if (!type || !type->is_artifact) {
    cases[0] = common;
    return 1;
  }

  if (first_strike && context->hero->role->tags[SP_ROLE_TAG_PRIEST])
    add_dice(arena, &common.reducible, (SpDice){1, context->hero->level}, 1);
  if (type->tags[SP_TAG_MASTERY])
    add_mastery(arena, context, roll, &common);
  if (type->brand_dice.count > 0 && SP_HAS(context->target->resists, type->damage.type)) {
    common.half_base = true;
    add_dice(arena, &common.reducible, type->brand_reducible_dice, 1);
  }
  return split_on_artifact(arena, context, type, &common, cases);
}

int
sp_on_hit_alike_roll(const SpBlowContext *context, int roll)
{
  const SpItemType *type = source_type(context);

  if (type && roll <= VORPAL_ROLL && SP_HAS(type->effects, SP_EFFECT_VORPAL))
    return VORPAL_ROLL;
  if (type && roll <= CANCEL_ROLL && SP_HAS(type->effects, SP_EFFECT_CANCEL))
    return CANCEL_ROLL;
  if (type && roll <= MASTERY_ROLL && type->tags[SP_TAG_MASTERY])
    return MASTERY_ROLL;
  return SP_PLAIN_ROLL;
}

int
sp_on_hit_reducible(const SpOnHit *self, int base)
{
  return self->reducible.base_multiple * base + self->reducible.positive_multiple * MAX(1, base) +
         (self->half_base ? MAX(1, (base + 1) / 2) : 0) + (self->fifth_base ? base / 5 : 0);
}

int
sp_on_hit_unreducible(const SpOnHit *self, int base)
{
  return self->unreducible.base_multiple * base +
         self->unreducible.positive_multiple * MAX(1, base);
}

double
sp_artifact_apply_chance(const SpBlowContext *context)
{
  const SpItemType *type = context->source->type;
  const SpMonster *target = context->target;
  const SpDamageType element = type->damage.type;

  if ((element == SP_DAMAGE_TYPE_NONE && type->to_hit_die == 0) ||
      SP_HAS(target->resists, element) || !is_made_against(type, target) ||
      (element == SP_DAMAGE_TYPE_HOLY && SP_HAS(target->hates, SP_HATE_UNHOLY)) ||
      (element == SP_DAMAGE_TYPE_BLOOD && target->tags[SP_MONSTER_TAG_NO_BLOOD]))
    return 0;
  return element == SP_DAMAGE_TYPE_MAGIC ? MAX(0, 100 - target->magic_save) / 100.0 : 1;
}

double
sp_on_hit_cancel_chance(const SpBlowContext *context, int roll)
{
  const SpItemType *type = source_type(context);

  if (!type || roll > CANCEL_ROLL || !SP_HAS(type->effects, SP_EFFECT_CANCEL))
    return 0;
  return sp_artifact_apply_chance(context) * (1 - save_chance(context, CANCEL_POWER));
}

double
sp_on_hit_blind_chance(const SpBlowContext *context)
{
  const SpItemType *type = source_type(context);

  if (!type || context->target->tags[SP_MONSTER_TAG_NO_EYES])
    return 0;
  if (type->tags[SP_TAG_SHOCKING] && context->lit_saber)
    return !type->tags[SP_TAG_ALIGNED_SHOCK] || aligned_shock_dice(context->target) > 0;
  return SP_HAS(type->effects, SP_EFFECT_BLIND) ? 1.0 / 3 : 0;
}
