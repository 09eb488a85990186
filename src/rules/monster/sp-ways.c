/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-ways.h"

#include "rules/attack/sp-weapon-traits.h"

/* A landed attack is followed down a tree: the type that is drawn, the grab, the type's own rule,
 * and the riders that end the round. Each leaf is a way. */

enum {
  /* Three types, each with four leaves, for each landing. */
  MAX_WAYS = SP_N_LANDINGS * SP_MAX_DAMAGE_SHARES * 4,
  MAX_SCALING_DICE = 10,
};

typedef struct {
  SpArena *arena;
  const SpAttack *record;
  const SpEquipped *weapon;
  const SpFoe *foe;
  SpWay items[MAX_WAYS];
  int length;
} Tree;

static int
scaling_dice(const SpFoe *foe)
{
  return MIN(MAX_SCALING_DICE, foe->it.level / 3);
}

static int
raise_by_half(int roll, G_GNUC_UNUSED const void *data)
{
  return roll + (roll + 1) / 2;
}

static int
halve_up(int roll, G_GNUC_UNUSED const void *data)
{
  return (roll + 1) / 2;
}

/* A monster that usually fights with two weapons hits harder with one that needs both hands. */
static bool
uses_both_hands(const Tree *tree)
{
  return tree->record->type == SP_ATTACK_TYPE_WEAPON &&
         tree->foe->it.tags[SP_MONSTER_TAG_TWO_WEAPONS] &&
         sp_weapon_needs_both_hands(tree->weapon, &tree->foe->it);
}

static SpDist
roll_of(const Tree *tree, const SpAttackDamage *damage)
{
  SpArena *arena = tree->arena;
  const SpFoe *foe = tree->foe;
  SpDice dice = tree->record->dice;

  if (damage->rule != SP_DAMAGE_RULE_PHYSICAL && dice.count == 0)
    dice.count = MAX(1, scaling_dice(foe));
  else if (damage->rule == SP_DAMAGE_RULE_PHYSICAL && foe->it.tags[SP_MONSTER_TAG_PHYSICAL_SCALING])
    dice = (SpDice){dice.count + scaling_dice(foe), dice.sides < 2 ? 6 : dice.sides};

  SpDist roll = sp_dist_add_dice(arena, sp_dist_dice(arena, dice), tree->record->more_dice);

  if (damage->rule == SP_DAMAGE_RULE_PER_LEVEL)
    roll = sp_dist_multiply(arena, roll, foe->you.level);
  return uses_both_hands(tree) ? sp_dist_map(arena, roll, raise_by_half, NULL) : roll;
}

static bool
grabs(const Tree *tree, const SpAttackDamage *damage)
{
  return !sp_foe_meets(tree->foe, SP_GUARD_HELD) &&
         (tree->record->type == SP_ATTACK_TYPE_HUG || damage->rule == SP_DAMAGE_RULE_WRAP);
}

static SpLimb
limb_of(const Tree *tree, const SpAttackDamage *damage)
{
  const SpAttack *record = tree->record;
  const bool *tags = tree->foe->it.tags;
  SpAttackType type = record->type;

  if (type == SP_ATTACK_TYPE_HUG && (grabs(tree, damage) || damage->rule == SP_DAMAGE_RULE_WRAP))
    type = tags[SP_MONSTER_TAG_KICKING_HUG] ? SP_ATTACK_TYPE_KICK : SP_ATTACK_TYPE_CLAW;
  if (tree->weapon)
    return SP_LIMB_WEAPON;
  if (type == SP_ATTACK_TYPE_KICK ||
      (type == SP_ATTACK_TYPE_CLAW && tags[SP_MONSTER_TAG_FOOT_CLAWS]))
    return SP_LIMB_KICK;
  if (type == SP_ATTACK_TYPE_CLAW || type == SP_ATTACK_TYPE_REND || sp_attack_is_armed(record))
    return SP_LIMB_PUNCH;
  return SP_LIMB_OTHER;
}

static void
make_blow(const Tree *tree, SpWay *way, const SpAttackDamage *damage)
{
  const SpAttack *record = tree->record;
  const SpAttackType type = record->type;
  const bool graze = way->landing == SP_LANDING_GRAZE;
  const bool scales = tree->foe->it.tags[SP_MONSTER_TAG_PHYSICAL_SCALING] && !graze &&
                      damage->rule != SP_DAMAGE_RULE_PHYSICAL;
  const SpFoeBlowPlan plan = {
      .limb = limb_of(tree, damage),
      .weapon = tree->weapon,
      .real = record->dice.sides > 0 || type == SP_ATTACK_TYPE_WEAPON ||
              type == SP_ATTACK_TYPE_OFFHAND_WEAPON,
      .weak_hand = type == SP_ATTACK_TYPE_OFFHAND_WEAPON || type == SP_ATTACK_TYPE_EXTRA_WEAPON,
      .graze = graze,
      .slashes = graze || !damage->direct ? 0 : way->landing,
      .more_dice = {scales ? scaling_dice(tree->foe) : 0,
                    record->dice.sides < 2 ? 6 : record->dice.sides},
      .sears_silver = damage->sears_silver,
      .past_armor = type == SP_ATTACK_TYPE_SPIRIT_BLADE && !damage->blade_meets_armor,
  };

  way->blow = sp_foe_blow_new(tree->arena, tree->foe, &plan);
  way->raised = uses_both_hands(tree) && !damage->direct;
  if (SP_HAS(sp_foe_traits(tree->foe, plan.weapon), SP_TRAIT_BLEED))
    sp_risks_add(&way->risks, SP_HAZARD_BLEEDING, way->blow->bleed_chance);
  if (plan.weapon && plan.weapon->lit_saber)
    sp_risks_add(&way->risks, SP_HAZARD_ARMOR_DAMAGE, sp_foe_meets(tree->foe, SP_GUARD_ARMOR));
}

/* Adds @way as a leaf, with a share of its chance. */
static void
add_leaf(Tree *tree, const SpWay *way, double share)
{
  if (way->chance * share <= 0)
    return;
  g_assert(tree->length < MAX_WAYS);
  tree->items[tree->length] = *way;
  tree->items[tree->length++].chance *= share;
}

/* No type has two riders that end the round. */
static void
add_with_harms(Tree *tree, SpWay way, const SpHarms *harms)
{
  const SpRider *ending = NULL;

  way.harms = harms->n_extras > 0 ? harms : NULL;
  for (int i = 0; i < (int)harms->n_riders; i++) {
    const SpRider *rider = &harms->riders[i];

    if (rider->ends_round)
      ending = rider;
    else
      sp_risks_add(&way.risks, rider->hazard, sp_trigger_chance(&rider->trigger, tree->foe));
  }

  const double ends = ending ? sp_trigger_chance(&ending->trigger, tree->foe) : 0;

  add_leaf(tree, &way, 1 - ends);
  way.ends_round = true;
  sp_risks_add(&way.risks, ending ? ending->hazard : SP_HAZARD_NONE, 1);
  add_leaf(tree, &way, ends);
}

static SpWay
part_of(SpWay way, double share)
{
  way.chance *= share;
  return way;
}

static void
add_grab(Tree *tree, SpWay way, const SpAttackDamage *damage)
{
  const SpAttackType type = tree->record->type;
  const bool sure =
      type == SP_ATTACK_TYPE_HUG || type == SP_ATTACK_TYPE_TOUCH || type == SP_ATTACK_TYPE_TENTACLE;
  const double sticks = sp_foe_meets(tree->foe, SP_GUARD_CURSED_SLIPPERY) ? 1.0 / 3
                        : sp_foe_meets(tree->foe, SP_GUARD_SLIPPERY)      ? 0
                                                                          : 1;
  const double chance = (sure ? 1 : 0.75) * sticks;
  const bool empty = damage->blow == SP_HOLDING_EMPTY;
  const SpHarms *harms = empty ? &damage->harms : &(SpHarms){0};
  SpWay grab = part_of(way, chance);

  way.hit = empty;
  add_with_harms(tree, part_of(way, 1 - chance), harms);
  make_blow(tree, &grab, damage);
  grab.rolls_held = !empty;
  sp_risks_add(&grab.risks, SP_HAZARD_HELD, 1);
  add_with_harms(tree, grab, harms);
}

static double
chance_to_reach_brain(const Tree *tree)
{
  const SpFoe *foe = tree->foe;

  if (sp_foe_meets(foe, SP_GUARD_MECHANICAL) &&
      !(sp_foe_meets(foe, SP_GUARD_WIRED_BRAIN) && tree->record->type == SP_ATTACK_TYPE_TENTACLE))
    return 0;
  if (!sp_foe_meets(foe, SP_GUARD_HARD_HELM) || foe->it.tags[SP_MONSTER_TAG_PIERCES_HELMS])
    return 1;
  return sp_foe_meets(foe, SP_GUARD_SEALED) ? 0 : 1.0 / 8;
}

static void
add_brain(Tree *tree, SpWay way, const SpAttackDamage *damage)
{
  static const struct {
    int sides;
    int twelfths;
  } shocks[] = {{4, 4}, {6, 5}, {10, 2}, {0, 1}};
  const double through = chance_to_reach_brain(tree);

  add_leaf(tree, &way, 1 - through);
  way.chance *= through;
  if (sp_properties_has(tree->foe->guards.properties, SP_PROPERTY_HALF_PHYSICAL_DAMAGE))
    way.roll = sp_dist_map(tree->arena, way.roll, halve_up, NULL);
  if (!sp_foe_meets(tree->foe, SP_GUARD_WIRED_BRAIN)) {
    add_with_harms(tree, way, &damage->harms);
    return;
  }
  sp_risks_add(&way.risks, SP_HAZARD_HIJACK, 1);
  for (guint i = 0; i < G_N_ELEMENTS(shocks); i++) {
    way.sides_per_point = shocks[i].sides;
    add_leaf(tree, &way, shocks[i].twelfths / 12.0);
  }
}

static void
add_vorpal(Tree *tree, SpWay way, const SpAttackDamage *damage)
{
  const double at_head = 1.0 / 20;
  SpWay beheading = way;

  make_blow(tree, &way, damage);
  way.rolls_held = 1;
  add_leaf(tree, &way, 1 - at_head);
  if (sp_foe_meets(tree->foe, SP_GUARD_HELM)) {
    way.rolls_held = 2;
    sp_risks_add(&way.risks, SP_HAZARD_ARMOR_DAMAGE,
                 !sp_foe_meets(tree->foe, SP_GUARD_ARTIFACT_HELM));
    add_leaf(tree, &way, at_head);
  } else {
    sp_risks_add(&beheading.risks, SP_HAZARD_BEHEADING, 1);
    add_leaf(tree, &beheading, at_head);
  }
}

static void
add_plain(Tree *tree, SpWay way, const SpAttackDamage *damage)
{
  const SpAttack *record = tree->record;
  const bool only_squeezes =
      damage->rule == SP_DAMAGE_RULE_WRAP && record->type != SP_ATTACK_TYPE_HUG;

  if (damage->blow != SP_HOLDING_NONE &&
      (damage->blow != SP_HOLDING_WITH_DICE || record->dice.sides > 0))
    make_blow(tree, &way, damage);
  way.rolls_held = damage->blow != SP_HOLDING_EMPTY && !only_squeezes &&
                   !sp_guards_has_any(&tree->foe->guards, &damage->empty_for);
  add_with_harms(tree, way, &damage->harms);
}

static void
add_type(Tree *tree, SpWay way, const SpAttackDamage *damage)
{
  way.roll = roll_of(tree, damage);
  if (way.landing == SP_LANDING_GRAZE) {
    make_blow(tree, &way, damage);
    add_leaf(tree, &way, 1);
  } else if (grabs(tree, damage)) {
    add_grab(tree, way, damage);
  } else if (damage->rule == SP_DAMAGE_RULE_BRAIN) {
    add_brain(tree, way, damage);
  } else if (damage->rule == SP_DAMAGE_RULE_VORPAL) {
    add_vorpal(tree, way, damage);
  } else {
    add_plain(tree, way, damage);
  }
}

static bool
can_land(SpTraitSet traits, int landing)
{
  return landing == 0 ||
         SP_HAS(traits, landing == SP_LANDING_GRAZE ? SP_TRAIT_GRAZE : SP_TRAIT_LONG_SLASH);
}

SpWays
sp_ways_of(SpArena *arena, const SpFoe *foe, const SpAttack *record, const SpEquipped *weapon,
           const SpAttackDamage *damage)
{
  const SpTraitSet traits = sp_foe_traits(foe, weapon);
  Tree tree;

  tree.arena = arena;
  tree.foe = foe;
  tree.record = record;
  tree.weapon = weapon;
  tree.length = 0;
  for (int landing = 0; landing < SP_N_LANDINGS; landing++) {
    if (!can_land(traits, landing))
      continue;

    const SpWay way = {landing, .chance = 1, .hit = true};

    if (damage->n_shares == 0)
      add_type(&tree, way, damage);
    for (int i = 0; i < damage->n_shares; i++)
      add_type(&tree, part_of(way, damage->shares[i].chance), damage->shares[i].damage);
  }

  const SpWays ways = {sp_arena_new(arena, SpWay, tree.length), tree.length};

  for (int i = 0; i < ways.length; i++)
    ways.items[i] = tree.items[i];
  return ways;
}

static SpHazardSet
own_hazards(const SpAttackDamage *damage)
{
  SpHazardSet set = 0;

  for (int i = 0; i < damage->harms.n_riders; i++)
    if (damage->harms.riders[i].hazard != SP_HAZARD_NONE)
      set |= SP_HAZARD_BIT(damage->harms.riders[i].hazard);
  if (damage->rule == SP_DAMAGE_RULE_WRAP)
    set |= SP_HAZARD_BIT(SP_HAZARD_HELD);
  if (damage->rule == SP_DAMAGE_RULE_VORPAL)
    set |= SP_HAZARD_BIT(SP_HAZARD_BEHEADING) | SP_HAZARD_BIT(SP_HAZARD_ARMOR_DAMAGE);
  return set;
}

SpHazardSet
sp_damage_hazards(const SpAttackDamage *damage)
{
  SpHazardSet set = own_hazards(damage);

  for (int i = 0; i < damage->n_shares; i++)
    set |= own_hazards(damage->shares[i].damage);
  return set;
}

static SpDist
loss_to_roll(SpArena *arena, const SpFoe *foe, const SpWay *way, SpDist roll, SpDist dr)
{
  SpDist loss =
      way->harms ? sp_harms_damage(arena, way->harms, foe, roll, NULL) : sp_dist_constant(0);

  if (way->sides_per_point > 0)
    loss = sp_dist_add_dice(arena, loss, (SpDice){roll.min, way->sides_per_point});
  if (!way->blow)
    return loss;

  SpDist held =
      way->rolls_held > 0 ? sp_dist_multiply(arena, roll, way->rolls_held) : sp_dist_constant(0);

  if (way->raised)
    held = sp_dist_map(arena, held, raise_by_half, NULL);
  return sp_dist_add(arena, loss, sp_foe_blow_loss(arena, way->blow, held, dr));
}

SpDist
sp_way_loss_at(SpArena *arena, const SpFoe *foe, const SpWay *way, SpDist dr)
{
  const int uses =
      (way->blow && way->rolls_held > 0) + (way->harms ? sp_harms_count_rolls(way->harms, foe) : 0);
  SpDist loss = {0};

  if (uses <= 1 && way->sides_per_point == 0)
    return loss_to_roll(arena, foe, way, way->roll, dr);
  /* Its parts go by one and the same roll. */
  for (int i = 0; i < way->roll.length; i++)
    if (way->roll.p[i] > 0)
      loss = sp_dist_accumulate(
          arena, loss, loss_to_roll(arena, foe, way, sp_dist_constant(way->roll.min + i), dr),
          way->roll.p[i]);
  return loss;
}

SpDist
sp_way_loss(SpArena *arena, const SpFoe *foe, const SpWay *way, const SpCombatant *you)
{
  return sp_way_loss_at(arena, foe, way,
                        way->blow ? sp_foe_blow_dr(arena, way->blow, you) : sp_dist_constant(0));
}
