/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-foe-shot.h"

#include "build/sp-target-arms.h"
#include "rules/gear/sp-loadout.h"
#include "rules/monster/sp-foe-accuracy.h"
#include "rules/monster/sp-foe-blow.h"

#include <glib/gi18n.h>

#define LEVEL_RATE 0.67

enum {
  THROWING_RANGE = 8,
  USUAL_RANGE = 9,
};

typedef struct {
  SpArena *arena;
  const SpFoe *foe;
  const SpCombatant *you;
  /* NULL for a throw. */
  const SpEquipped *launcher;
  const SpEquipped *missile;
  int distance;
} Shooter;

/* What the launcher gives a monster of its kind. */
static SpPerk
perks_of(const Shooter *self)
{
  const SpPerks *perks = &self->launcher->record->ranged.perks;
  SpPerk sum = {0};

  for (const SpPerk *perk = perks->items; perk && perk < perks->items + perks->length; perk++) {
    int tag = 0;

    if (!perk->race || !sp_enum_parse(SP_TYPE_MONSTER_TAG, perk->race, &tag) ||
        !self->foe->it.tags[tag])
      continue;
    sum.to_hit += tag == SP_MONSTER_TAG_ELF ? perk->to_hit : 0;
    sum.precision += tag == SP_MONSTER_TAG_DROW ? perk->precision : 0;
  }
  return sum;
}

static double
landing_chance(const Shooter *self, SpTerms *terms)
{
  const SpEquipped *arm = self->launcher ? self->launcher : self->missile;
  SpCombatant luckless = *self->you;
  SpSum sum = {.terms = terms};

  sp_foe_add_accuracy(self->foe, LEVEL_RATE, true, &sum);
  sp_foe_add_weapon_accuracy(self->foe, self->missile, &sum);
  if (self->launcher)
    sp_sum_add(&sum, self->launcher->enchantment + perks_of(self).to_hit, _("Its %s"),
               self->launcher->name);
  sp_sum_add(&sum, self->you->size - SP_SIZE_MEDIUM, _("Your size"));
  sp_sum_add(&sum, sp_distance_accuracy(arm, self->distance), _("Distance %d"), self->distance);
  if (terms)
    sp_foe_explain_rolls(self->foe, self->you, false, terms);

  const SpDist rolled = sp_dist_add_dice(self->arena, sp_ac_met(self->arena, self->you, false),
                                         self->foe->monster->accuracy.dice);

  luckless.luck = 0;
  return sp_hit_chance(sp_dist_shift(rolled, sum.total), &luckless);
}

static int
precision(const Shooter *self)
{
  if (!sp_equipped_has_tag(self->launcher, SP_TAG_PRECISE) ||
      self->launcher->record->ranged.precise_from_dex > 0)
    return 1;
  return 1 + MAX(0, self->foe->monster->martial_skill - SP_RANK_BASIC) +
         self->foe->it.tags[SP_MONSTER_TAG_GNOME] + perks_of(self).precision;
}

static double
missile_damage(const Shooter *self)
{
  const SpFoeBlowPlan plan = {
      .limb = SP_LIMB_WEAPON,
      .weapon = self->missile,
      .real = true,
      .more_dice = self->foe->monster->shot.dice,
      .missile = true,
      .precision = precision(self),
      .strength_share = self->launcher ? self->launcher->record->ranged.strength : 1,
  };
  const SpFoeBlow *blow = sp_foe_blow_new(self->arena, self->foe, &plan);

  return sp_dist_mean(sp_foe_blow_loss(self->arena, blow, sp_dist_constant(0),
                                       sp_foe_blow_dr(self->arena, blow, self->you)));
}

static double
blast_damage(const Shooter *self)
{
  const SpDist blast = sp_dist_dice(self->arena, self->missile->record->ranged.blast.dice);

  if (!sp_properties_has(self->you->properties, SP_PROPERTY_HALF_PHYSICAL_DAMAGE))
    return sp_dist_mean(blast);
  return sp_dist_mean(sp_dist_divide(self->arena, sp_dist_shift(blast, 1), 2));
}

static void
load(Shooter *self)
{
  const SpShotKit *kit = &self->foe->monster->shot;
  const SpItem launcher = sp_item_of_kit(&kit->launcher);
  SpItem missile = sp_item_of_kit(&kit->ammo);

  self->launcher = sp_foe_equip(self->arena, &launcher, self->foe->it.size);
  if (!missile.type)
    missile = sp_launcher_make_missile(self->launcher, sp_launcher_makes(&launcher));
  self->missile = sp_foe_equip(self->arena, &missile, self->foe->it.size);
}

static SpFoeShot
describe(const Shooter *self, double burn_chance)
{
  const SpItemType *launcher = self->launcher ? self->launcher->record : NULL;
  const bool energy = self->missile->record->ranged.ammo_class == SP_AMMO_CLASS_ENERGY;

  return (SpFoeShot){
      .shoots = true,
      .launcher = launcher,
      .missile = self->missile->record,
      .range = !launcher                    ? THROWING_RANGE
               : launcher->ranged.range > 0 ? launcher->ranged.range
                                            : USUAL_RANGE,
      .shots = self->foe->monster->shot.shots,
      .turned_back =
          energy && sp_properties_has(self->foe->guards.properties, SP_PROPERTY_REFLECTION),
      .burn_chance = energy ? 0 : burn_chance,
      .misfire_chance = launcher ? launcher->ranged.misfire : 0,
  };
}

SpFoeShot
sp_foe_shot(const SpFoe *foe, const SpBuild *build, const SpCombatant *you, double burn_chance,
            SpFoeShotTerms terms)
{
  if (!build->target.geared || foe->monster->shot.shots <= 0)
    return (SpFoeShot){0};

  g_auto(SpArena) arena;
  SpFoe thrower = *foe;
  Shooter shooter = {&arena, &thrower, you, .distance = build->situation.distance};

  sp_arena_init(&arena);
  /* It throws with its full grip, whatever it carries. */
  thrower.has_shield = false;
  thrower.offhand = NULL;
  load(&shooter);

  SpFoeShot self = describe(&shooter, burn_chance);
  const int beyond = shooter.distance - self.range;
  const double coming = self.turned_back ? 0 : (1 - self.burn_chance) * (1 - self.misfire_chance);

  self.hit_chance = beyond <= 0 ? coming * landing_chance(&shooter, terms.accuracy) : 0;

  /* A bolt that misses bursts where its range ends, which may be next to you. */
  const double blasts = beyond == 1 ? 1 : beyond == 0 || beyond == -1 ? coming : self.hit_chance;
  const double struck = missile_damage(&shooter);
  const double blast = blast_damage(&shooter);

  self.damage = self.hit_chance * struck + blasts * blast;
  self.volley_damage = self.shots * self.damage;
  sp_terms_note(terms.damage, self.shots * self.hit_chance * struck, _("Hits: %.2g × %.1f"),
                self.shots * self.hit_chance, struck);
  sp_terms_note(terms.damage, self.shots * blasts * blast, _("Blasts: %.2g × %.1f"),
                self.shots * blasts, blast);
  return self;
}
