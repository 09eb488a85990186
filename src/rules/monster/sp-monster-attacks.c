/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-monster-attacks.h"

#include "rules/attack/sp-dr.h"
#include "rules/attack/sp-hit-chance.h"
#include "rules/attack/sp-reduction.h"
#include "rules/character/sp-speed.h"

#include <glib/gi18n.h>

static bool
is_made_with_saber(const SpBuild *build, const SpAttack *attack)
{
  return build->situation.target_saber &&
         (attack->type == SP_ATTACK_TYPE_WEAPON || attack->type == SP_ATTACK_TYPE_JUGGLED_WEAPON ||
          attack->type == SP_ATTACK_TYPE_MANY_ARMED_WEAPON);
}

static bool
always_lands(const SpBuild *build, const SpAttack *attack)
{
  return attack->type == SP_ATTACK_TYPE_AUTOMATIC ||
         (attack->type == SP_ATTACK_TYPE_HUG && build->situation.flat_footed);
}

/* It is made, and lands, only when the two attacks before it landed. */
static bool
follows_two_hits(const SpBuild *build, const SpAttack *attack)
{
  return !always_lands(build, attack) &&
         (attack->type == SP_ATTACK_TYPE_HUG || attack->type == SP_ATTACK_TYPE_REND);
}

static bool
makes_contact(const SpAttack *attack)
{
  return attack->type != SP_ATTACK_TYPE_AUTOMATIC && attack->type != SP_ATTACK_TYPE_VOMIT &&
         attack->type != SP_ATTACK_TYPE_SPIRIT_BLADE;
}

static const SpAttack *
first_attack(const SpBuild *build)
{
  const SpMonster *monster = build->target.monster;

  for (const SpAttack *attack = monster->attacks; attack < monster->attacks + monster->n_attacks;
       attack++)
    if (sp_attack_is_melee(monster, attack) && !follows_two_hits(build, attack))
      return attack;
  return NULL;
}

static int
own_accuracy(const SpBuild *build, const SpAttack *attack, SpTerms *terms)
{
  static const int by_skill[SP_N_RANKS] = {
      [SP_RANK_BASIC] = 1, [SP_RANK_SKILLED] = 2, [SP_RANK_EXPERT] = 5};
  const SpMonster *monster = build->target.monster;
  const bool *tags = monster->tags;
  SpSum sum = {.terms = terms};

  sp_sum_add(&sum, (int)(monster->level * monster->attack_bonus), _("Its level, %d"),
             monster->level);
  sp_sum_add(&sum,
             monster->size == SP_SIZE_TINY    ? 5
             : monster->size == SP_SIZE_SMALL ? 2
                                              : 0,
             _("Its small size"));
  sp_sum_add(&sum, by_skill[monster->martial_skill], _("Its skill"));
  sp_sum_add(&sum, tags[SP_MONSTER_TAG_PREDATOR] ? 2 : 0, _("Predator"));
  sp_sum_add(&sum, tags[SP_MONSTER_TAG_GNOME] && sp_attack_uses_weapon(attack) ? 2 : 0, _("Gnome"));
  sp_sum_add(&sum, tags[SP_MONSTER_TAG_ELF] && build->character.role->tags[SP_ROLE_TAG_ORC],
             _("Elf against an orc"));
  sp_sum_add(&sum, is_made_with_saber(build, attack) ? -3 : 0, _("Its lightsaber"));
  sp_sum_add(&sum, attack->type == SP_ATTACK_TYPE_VOMIT ? 5 : 0, _("Hard to dodge"));
  sp_sum_add(&sum, monster->accuracy.flat, _("Its own nature"));
  return sum.total;
}

static bool
meets_dodge_only(const SpBuild *build, const SpAttack *attack)
{
  return attack->ignores_armor || is_made_with_saber(build, attack);
}

static double
hit_chance(SpArena *arena, const SpBuild *build, const SpCombatant *you, const SpAttack *attack)
{
  if (always_lands(build, attack))
    return 1;

  const SpDist ac = sp_ac_met(arena, you, meets_dodge_only(build, attack));
  const SpDist accuracy = sp_dist_add_dice(arena, ac, build->target.monster->accuracy.dice);

  return sp_hit_chance(sp_dist_shift(accuracy, own_accuracy(build, attack, NULL)), you);
}

static int
strength_damage(const SpMonster *monster, const SpAttack *attack)
{
  static const int by_size[] = {0, 1, 2, 3, 5, [SP_SIZE_GIGANTIC] = 6};

  if (attack->type == SP_ATTACK_TYPE_OFFHAND_WEAPON || attack->type == SP_ATTACK_TYPE_EXTRA_WEAPON)
    return 0;
  if (monster->tags[SP_MONSTER_TAG_THROWS_ROCKS])
    return 8;
  return monster->tags[SP_MONSTER_TAG_STRONG] ? by_size[monster->size] : 0;
}

static SpDice
attack_dice(const SpMonster *monster, const SpAttack *attack)
{
  const SpDice dice = attack->dice;

  if (attack->damage != SP_ATTACK_DAMAGE_PHYSICAL ||
      !monster->tags[SP_MONSTER_TAG_PHYSICAL_SCALING])
    return dice;
  return (SpDice){dice.count + MIN(10, monster->level / 3), dice.sides < 2 ? 6 : dice.sides};
}

static double
attack_damage(SpArena *arena, const SpBuild *build, const SpCombatant *you, const SpAttack *attack,
              SpDist dr)
{
  const SpMonster *monster = build->target.monster;
  const SpRole *role = build->character.role;
  const bool claw = attack->type == SP_ATTACK_TYPE_CLAW;
  const bool kick =
      attack->type == SP_ATTACK_TYPE_KICK || (claw && monster->tags[SP_MONSTER_TAG_FOOT_CLAWS]);
  const bool punch =
      !kick && (claw || attack->type == SP_ATTACK_TYPE_REND || sp_attack_uses_weapon(attack));
  const bool has_dice = attack->dice.count * attack->dice.sides > 0 ||
                        attack->type == SP_ATTACK_TYPE_WEAPON ||
                        attack->type == SP_ATTACK_TYPE_OFFHAND_WEAPON;

  if (!has_dice || (kick && role->tags[SP_ROLE_TAG_IGNORES_KICKS]))
    return 0;
  if (attack->type == SP_ATTACK_TYPE_SPIRIT_BLADE &&
      !monster->tags[SP_MONSTER_TAG_EXTRADIMENSIONAL])
    dr = sp_dr_roll(arena, you, you->phased_dr);

  const SpReduction reduction = {
      .weakness = (kick || punch) && role->tags[SP_ROLE_TAG_FRAGILE],
      .halved = sp_properties_has(you->properties, SP_PROPERTY_HALF_PHYSICAL_DAMAGE),
  };
  const SpDist damage = sp_dist_add_dice(arena, sp_dist_dice(arena, attack_dice(monster, attack)),
                                         (SpDice){punch ? 1 : 0, 2});

  return sp_dist_mean(sp_reduction_apply(
      arena, &reduction, sp_dist_shift(damage, strength_damage(monster, attack)), dr, false));
}

static bool
attacks_alike(const SpAttack *attack, const SpAttack *other)
{
  return attack->type == other->type && attack->damage == other->damage &&
         attack->dice.count == other->dice.count && attack->dice.sides == other->dice.sides;
}

SpThreat
sp_threat(const SpBuild *build, const SpProtection *protection)
{
  const SpMonster *monster = build->target.monster;
  g_auto(SpArena) arena;
  SpThreat self = {0};

  sp_arena_init(&arena);

  const SpCombatant you = sp_protection_combatant(&build->character, protection);
  const SpDist dr = monster->tags[SP_MONSTER_TAG_EXTRADIMENSIONAL]
                        ? sp_dr_roll(&arena, &you, protection->magic_dr)
                        : sp_dr_of_parts(&arena, &you, you.dr, NULL, 0);

  for (int i = 0; i < monster->n_attacks; i++)
    self.damage[i] = i > 0 && attacks_alike(&monster->attacks[i], &monster->attacks[i - 1])
                         ? self.damage[i - 1]
                         : attack_damage(&arena, build, &you, &monster->attacks[i], dr);
  return self;
}

SpDefence
sp_defence(const SpBuild *build, const SpProtection *protection, const SpThreat *threat,
           SpTerms *taken_terms)
{
  const SpMonster *monster = build->target.monster;
  const SpAttack *first = first_attack(build);
  const double rounds = (double)build->situation.adjacent * monster->speed / SP_ACTION_COST;
  double last_landed = 0;
  double last_two_landed = 0;
  const SpCombatant you = sp_protection_combatant(&build->character, protection);
  g_auto(SpArena) arena;
  SpDefence self = {0};

  sp_arena_init(&arena);

  for (int i = 0; i < monster->n_attacks; i++) {
    const SpAttack *attack = &monster->attacks[i];

    if (!sp_attack_is_melee(monster, attack))
      continue;

    const bool follows = follows_two_hits(build, attack);
    const double landing = follows ? last_two_landed : hit_chance(&arena, build, &you, attack);

    last_two_landed = follows ? landing : last_landed * landing;
    last_landed = landing;
    if (attack == first)
      self.enemy_hit_chance = landing;
    if (makes_contact(attack))
      self.contacts_per_turn += rounds * (follows ? landing : 1);
    self.damage_taken_per_turn += rounds * landing * threat->damage[i];
    sp_terms_note(taken_terms, rounds * landing * threat->damage[i],
                  /* Translators: the kind of attack, then attacks a turn, hit chance and damage. */
                  _("%s: %.3g × %.0f%% × %.1f"), attack->type_id, rounds, 100 * landing,
                  threat->damage[i]);
  }
  self.contact_rounds_per_turn = self.contacts_per_turn > 0 ? rounds : 0;
  return self;
}

double
sp_defence_counter_rolls(const SpDefence *self, SpForm active)
{
  return active == SP_FORM_SORESU || active == SP_FORM_DJEM_SO ? self->contacts_per_turn
                                                               : self->contact_rounds_per_turn;
}

void
sp_defence_explain_accuracy(const SpBuild *build, const SpProtection *protection, SpTerms *terms)
{
  const SpAttack *attack = first_attack(build);
  const SpDice die = build->target.monster->accuracy.dice;

  if (!attack || always_lands(build, attack))
    return;

  const SpCombatant you = sp_protection_combatant(&build->character, protection);
  const int ac = meets_dodge_only(build, attack) ? you.ac_past_armor : you.ac;
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  own_accuracy(build, attack, terms);
  sp_terms_append(terms, die.count * (die.sides + 1) / 2.0, _("Its own nature, 1d%d"), die.sides);
  sp_terms_append(terms, ac,
                  meets_dodge_only(build, attack) ? _("Your AC, without armor") : _("Your AC"));
  sp_terms_append(terms,
                  sp_dist_mean(sp_ac_met(&arena, &you, meets_dodge_only(build, attack))) - ac,
                  you.rolls_ac_twice ? _("AC below -10 is rolled, twice in Soresu")
                                     : _("AC below -10 is rolled"));
}

bool
sp_attack_is_melee(const SpMonster *monster, const SpAttack *attack)
{
  return attack->type != SP_ATTACK_TYPE_ENGULF && attack->min_level <= monster->level &&
         !attack->hidden;
}

bool
sp_attack_is_elemental(const SpAttack *attack)
{
  return attack->damage > SP_ATTACK_DAMAGE_RIDER && attack->dice.count * attack->dice.sides > 0;
}

SpFigureSet
sp_defence_approximate(const SpMonster *monster)
{
  if (sp_defence_has_own_rules(monster))
    return SP_BIT(SP_FIGURE_ENEMY_HIT_CHANCE) | SP_BIT(SP_FIGURE_DAMAGE_TAKEN_PER_TURN);
  for (int i = 0; i < monster->n_attacks; i++)
    if (sp_attack_is_melee(monster, &monster->attacks[i]) &&
        sp_attack_is_elemental(&monster->attacks[i]))
      return SP_BIT(SP_FIGURE_DAMAGE_TAKEN_PER_TURN);
  return 0;
}

bool
sp_defence_has_own_rules(const SpMonster *monster)
{
  for (int i = 0; i < monster->n_attacks; i++)
    if (monster->attacks[i].type == SP_ATTACK_TYPE_MIRRORED_WEAPON ||
        monster->attacks[i].type == SP_ATTACK_TYPE_SHIFTING)
      return true;
  return monster->tags[SP_MONSTER_TAG_OWN_ATTACK_RULES];
}

bool
sp_attack_uses_weapon(const SpAttack *attack)
{
  return attack->type >= SP_ATTACK_TYPE_WEAPON && attack->type <= SP_ATTACK_TYPE_MIRRORED_WEAPON;
}
