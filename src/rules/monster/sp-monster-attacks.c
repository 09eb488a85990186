/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-monster-attacks.h"

#include "rules/attack/sp-accuracy.h"
#include "rules/character/sp-speed.h"

#include <glib/gi18n.h>

enum {
  /* Past these, your AC and DR are rolled anew for each attack. */
  LAST_FIXED_AC = -10,
  LAST_FIXED_DR = 11,
};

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

static int
ac_met(const SpBuild *build, const SpProtection *protection, const SpAttack *attack)
{
  return meets_dodge_only(build, attack) ? sp_protection_dodge_ac(protection)
                                         : sp_protection_ac(protection);
}

/* The chance that the die rolled for a very low AC shows @face. */
static double
ac_face_chance(const SpProtection *protection, int face, int sides)
{
  return protection->rolls_ac_twice ? (2.0 * face - 1) / (sides * sides) : 1.0 / sides;
}

static double
chance_at(int accuracy, bool lucky)
{
  const double chance = (double)sp_faces_that_hit(accuracy) / SP_D20;

  if (!lucky)
    return chance;
  return chance < 1 ? chance * chance : (SP_D20 - 1.0) / SP_D20;
}

static double
hit_chance(const SpBuild *build, const SpProtection *protection, const SpAttack *attack)
{
  const bool lucky = protection->defensive_luck && build->character.luck > 0;
  const SpDice die = build->target.monster->accuracy.dice;
  const int accuracy = own_accuracy(build, attack, NULL);
  const int ac = ac_met(build, protection, attack);
  const int sides = LAST_FIXED_AC - ac;
  double chance = 0;

  if (always_lands(build, attack))
    return 1;
  for (int roll = MIN(1, die.sides); roll <= die.sides; roll++) {
    if (sides <= 0)
      chance += chance_at(accuracy + roll + ac, lucky);
    for (int face = 1; face <= sides; face++)
      chance += ac_face_chance(protection, face, sides) *
                chance_at(accuracy + roll + LAST_FIXED_AC - face, lucky);
  }
  return MIN(1, chance / MAX(1, die.sides));
}

static SpDist
add_rolled_dr(SpArena *arena, SpDist mixture, int dr, double weight)
{
  return sp_dist_accumulate(arena, mixture,
                            dr > LAST_FIXED_DR ? sp_dist_uniform(arena, LAST_FIXED_DR, dr)
                                               : sp_dist_constant(dr),
                            weight);
}

static SpDist
dr_of_body(SpArena *arena, const SpBuild *build, const SpProtection *protection)
{
  int dr[SP_N_BODY_PARTS];
  int odds[SP_N_BODY_PARTS];
  SpDist mixture = {0};

  if (build->target.monster->tags[SP_MONSTER_TAG_EXTRADIMENSIONAL])
    return add_rolled_dr(arena, mixture, protection->magic_dr, 1);
  sp_protection_dr(&build->character, protection, protection->cover.dr, dr);
  sp_armor_blow_odds(dr, odds);
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    mixture = add_rolled_dr(arena, mixture, dr[part], (double)odds[part] / SP_BLOW_ODDS);
  return mixture;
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
attack_damage(SpArena *arena, const SpBuild *build, const SpProtection *protection,
              const SpAttack *attack, SpDist dr)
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
    dr = add_rolled_dr(arena, (SpDist){0},
                       protection->magic_dr + sp_ramp_at(role->dr_growth, build->character.level),
                       1);

  const int factor = (kick || punch) && role->tags[SP_ROLE_TAG_FRAGILE] ? 2 : 1;
  SpDist damage = sp_dist_add_dice(arena, sp_dist_dice(arena, attack_dice(monster, attack)),
                                   (SpDice){punch ? 1 : 0, 2});
  double mean = 0;

  damage =
      sp_dist_clamp(arena, sp_dist_shift(damage, strength_damage(monster, attack)), 1, G_MAXINT);
  damage = sp_dist_add(arena, damage, sp_dist_negate(arena, dr));
  for (int i = 0; i < damage.length; i++) {
    const int taken = factor * MAX(1, damage.min + i);

    mean += damage.p[i] * (protection->half_physical_damage ? (taken + 1) / 2 : taken);
  }
  return mean;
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

  const SpDist dr = dr_of_body(&arena, build, protection);

  for (int i = 0; i < monster->n_attacks; i++)
    self.damage[i] = i > 0 && attacks_alike(&monster->attacks[i], &monster->attacks[i - 1])
                         ? self.damage[i - 1]
                         : attack_damage(&arena, build, protection, &monster->attacks[i], dr);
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
  SpDefence self = {0};

  for (int i = 0; i < monster->n_attacks; i++) {
    const SpAttack *attack = &monster->attacks[i];

    if (!sp_attack_is_melee(monster, attack))
      continue;

    const bool follows = follows_two_hits(build, attack);
    const double landing = follows ? last_two_landed : hit_chance(build, protection, attack);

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

  const int ac = ac_met(build, protection, attack);
  const int sides = LAST_FIXED_AC - ac;
  double shortfall = 0;

  own_accuracy(build, attack, terms);
  sp_terms_append(terms, die.count * (die.sides + 1) / 2.0, _("Its own nature, 1d%d"), die.sides);
  sp_terms_append(terms, ac,
                  meets_dodge_only(build, attack) ? _("Your AC, without armor") : _("Your AC"));
  for (int face = 1; face <= sides; face++)
    shortfall += ac_face_chance(protection, face, sides) * (sides - face);
  sp_terms_append(terms, shortfall,
                  protection->rolls_ac_twice ? _("AC below -10 is rolled, twice in Soresu")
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
