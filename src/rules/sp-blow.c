/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-blow.h"

#include "rules/sp-accuracy.h"
#include "rules/sp-base-damage.h"
#include "rules/sp-extras.h"
#include "rules/sp-searing.h"
#include "rules/sp-skill-bonus.h"

static void
set_strikes(SpBlow *self)
{
  const SpWield *wield = &self->wield;
  const SpHero *hero = wield->hero;

  if (!wield->weapon)
    return;
  self->extra_strikes = wield->type->extra_strikes;
  self->extra_ends = wield->type->extra_ends;
  if (!hero->role->martial_arts ||
      sp_hero_rank(hero, SP_SKILL_BARE_HANDED_COMBAT) < SP_RANK_EXPERT ||
      sp_hero_rank(hero, wield->type->skill) < SP_RANK_EXPERT)
    return;
  if (wield->type->tags[SP_TAG_MARTIAL_STRIKE])
    self->extra_strikes = 1;
  if (wield->type->tags[SP_TAG_MARTIAL_END] && wield->alone &&
      !sp_hero_gear(hero, SP_SLOT_SHIELD) &&
      sp_item_size(wield->weapon, hero->role->size) >= hero->role->size)
    self->extra_ends = 1;
}

static SpDist
add_skill_damage(SpArena *arena, SpDist damage, const SpBlow *self, SpSkill skill)
{
  const SpWield *wield = &self->wield;

  if (wield->kind != SP_BLOW_WEAPON && wield->kind != SP_BLOW_PUNCH)
    return damage;
  if (sp_wield_counts(wield, SP_STEP_SKILL))
    damage = sp_dist_shift(damage, sp_skill_damage(wield, skill));
  if (!sp_wield_counts(wield, SP_STEP_FORM_SKILL))
    return damage;
  return sp_dist_add_dice(arena, sp_dist_shift(damage, self->form.skill_damage),
                          (SpDice){1, self->form.skill_damage_die});
}

static SpDist
bladedance_damage(SpArena *arena, const SpBlow *self)
{
  const SpHero *hero = self->wield.hero;
  SpDist damage = self->trait_damage;

  if (hero->role->tags[SP_ROLE_TAG_ELVEN_GRACE])
    damage = sp_dist_shift(damage, (hero->attributes[SP_ATTRIBUTE_CHA] + 1) / 2);
  if (self->wield.trait_rank >= SP_RANK_EXPERT)
    return damage;
  return sp_dist_divide(arena, sp_dist_shift(damage, 2), 3);
}

static void
set_traits(SpBlow *self, SpArena *arena)
{
  static const SpTrait markless[] = {SP_TRAIT_HEW, SP_TRAIT_BLADEDANCE, SP_TRAIT_BLADESONG,
                                     SP_TRAIT_BRACED, SP_TRAIT_STOP_THRUST};
  const SpWield *wield = &self->wield;
  const SpWeaponDice *dice = &self->plain.dice;

  self->graze_base =
      MAX(1, dice->main.count + dice->bonus.count + dice->flat + wield->weapon->enchantment);
  self->bleed = (dice->main.count * dice->main.sides + dice->bonus.count * dice->bonus.sides) / 2 +
                dice->flat + sp_wield_by_rank(wield, 1, 2);
  self->trait_damage =
      add_skill_damage(arena, sp_weapon_dice_roll(arena, dice, wield->hero->build->character.luck),
                       self, sp_hero_weapon_skill(wield->hero, wield->weapon));

  for (guint i = 0; i < G_N_ELEMENTS(markless); i++) {
    const double chance = sp_wield_trait_chance(wield, markless[i]);

    if (chance <= 0)
      continue;

    const SpDist added =
        markless[i] == SP_TRAIT_BLADEDANCE ? bladedance_damage(arena, self) : self->trait_damage;

    self->bonuses =
        sp_dist_mix(arena, self->bonuses, sp_dist_add(arena, self->bonuses, added), chance);
  }
}

static void
add_stagger(SpBlow *self, int faces, double chance)
{
  if (faces > 0 && chance > 0)
    self->staggers[self->n_staggers++] = (SpStagger){faces, chance, chance};
}

static void
set_staggers(SpBlow *self)
{
  const SpWield *wield = &self->wield;
  const SpHero *hero = wield->hero;
  const bool *target = wield->target->tags;

  if (self->form.stagger.faces > 0)
    self->staggers[self->n_staggers++] = self->form.stagger;
  if (wield->kind == SP_BLOW_PUNCH && wield->alone && !target[SP_MONSTER_TAG_BIG] &&
      !target[SP_MONSTER_TAG_THICK_SKIN])
    add_stagger(self, sp_hero_rank(hero, SP_SKILL_BARE_HANDED_COMBAT) - 1,
                wield->source && wield->source->type->tags[SP_TAG_STAGGERING_PUNCH] ? 1 : 0.2);
  if (wield->hand == SP_SLOT_WEAPON && sp_wield_has_tag(wield, SP_TAG_STAGGERING))
    add_stagger(self, sp_hero_rank(hero, sp_blow_skill(wield)) - 1, 1);
  add_stagger(self, SP_D20, sp_wield_trait_chance(wield, SP_TRAIT_KNOCK_BACK));

  if (hero->role->tags[SP_ROLE_TAG_JOUSTS] && !wield->occasion->situation.flat_footed &&
      sp_blow_skill(wield) == SP_SKILL_LANCE && sp_wield_counts(wield, SP_STEP_JOUST))
    self->joust_chance = MAX(1, sp_blow_rank(wield, SP_SKILL_LANCE)) / 5.0;
}

static void
set_reduction(SpBlow *self, SpArena *arena)
{
  const SpWield *wield = &self->wield;
  const int skill_damage = SP_HAS(wield->traits, SP_TRAIT_PENETRATE_ARMOR)
                               ? sp_skill_damage(wield, sp_blow_skill(wield))
                               : 0;
  /* The other hand may have cancelled the target before this blow. */
  const bool may_be_cancelled = sp_reduction_has_aura(wield);
  const bool strikes_again = self->extra_strikes + self->extra_ends > 0;

  self->reduction = sp_reduction(wield);
  self->can_cancel = may_be_cancelled && sp_extras_cancel_chance(wield, 1) > 0;
  for (int further = 0; further <= strikes_again; further++)
    for (int cancelled = 0; cancelled <= may_be_cancelled; cancelled++)
      self->dr[further][cancelled] =
          sp_reduction_dr(arena, wield, cancelled, !further, skill_damage);

  self->unreduced = sp_dist_constant(0);
  if (sp_wield_counts(wield, SP_STEP_SEARING))
    self->unreduced = sp_searing_damage(arena, wield);
  if (sp_wield_counts(wield, SP_STEP_POISON))
    self->unreduced = sp_dist_add(arena, self->unreduced, sp_poison_damage(arena, wield));
}

void
sp_blow_init(SpBlow *self, SpArena *arena, SpWield made_with)
{
  const SpWield *wield = &self->wield;

  *self = (SpBlow){.wield = made_with};
  self->form = sp_blow_form(wield, &self->plain);
  self->accuracy = sp_accuracy(arena, wield, &self->form, NULL);
  self->sure_miss = sp_sure_miss_chance(wield);
  set_strikes(self);

  const int flat = (sp_wield_counts(wield, SP_STEP_RINGS) ? sp_ring_damage(wield->hero) : 0) +
                   (sp_wield_counts(wield, SP_STEP_ATTRIBUTES) ? sp_attribute_damage(wield) : 0);

  self->base = sp_base_damage(arena, wield, self->plain, &self->form);
  self->bonuses = add_skill_damage(arena, sp_dist_constant(flat), self, sp_blow_skill(wield));
  if (wield->traits)
    set_traits(self, arena);
  set_staggers(self);
  set_reduction(self, arena);
  self->drains = wield->kind == SP_BLOW_BITE && wield->hero->role->tags[SP_ROLE_TAG_DRAINS] &&
                 !SP_HAS(wield->target->resists, SP_DAMAGE_TYPE_DRAIN) &&
                 !wield->occasion->later_turn;
}

SpFormBlow
sp_blow_form(const SpWield *wield, SpPlainDice *plain)
{
  if (!wield->weapon)
    return (SpFormBlow){0};
  *plain = sp_plain_dice(wield);
  return sp_form_blow(wield->hero, wield->status, &wield->occasion->situation, wield->hand,
                      plain->dice.main.sides);
}
