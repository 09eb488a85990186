/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/ranged/sp-shot.h"

#include "catalogue/sp-names.h"
#include "catalogue/sp-strength.h"
#include "rules/character/sp-traits.h"
#include "rules/gear/sp-loadout.h"

#include <glib/gi18n.h>

/* The chance that a cursed missile goes astray. */
#define CURSED_STRAY_CHANCE (8.0 / 63)

static bool
fits(const SpShot *self, const SpPerk *perk)
{
  const SpRole *role = self->hero->role;

  return (!perk->role || perk->role == role->role) && (!perk->race || perk->race == role->race) &&
         (!perk->ammo || (self->missile && perk->ammo == self->missile->record->id)) &&
         (perk->skill == SP_SKILL_NONE || perk->skill == self->arm->record->skill) &&
         !(self->launcher ? perk->thrown : perk->launched) &&
         sp_condition_holds(&perk->when, self->arm, &self->context.scene);
}

static void
add_perk(SpShot *self, const SpPerk *perk)
{
  SpPerk *sum = &self->perks;

  if (!fits(self, perk))
    return;
  sum->to_hit += perk->to_hit;
  sum->die += perk->die;
  sum->floor += perk->floor;
  sum->precision += perk->precision;
  sum->cost += perk->cost;
  sum->full_level |= perk->full_level;
  sum->level_die |= perk->level_die;
  sum->steady |= perk->steady;
  sum->returns |= perk->returns;
}

static void
add_perks_of(SpShot *self, const SpEquipped *item)
{
  for (guint i = 0; item && i < item->record->ranged.perks.length; i++)
    add_perk(self, &item->record->ranged.perks.items[i]);
}

static bool
only_adds_damage(const SpAddon *property)
{
  return (property->powers.effects & ~SP_EFFECT_BIT(SP_EFFECT_EXTRA)) == 0;
}

/* Of an item's added properties, a shot has only the extra damage. */
static const SpEquipped *
equip_for_shot(SpArena *arena, SpItem item, const SpHero *hero)
{
  SpEquipped *self = sp_arena_new(arena, SpEquipped, 1);
  SpItem *plain = sp_arena_new(arena, SpItem, 1);
  SpEquipped whole;

  *plain = item;
  plain->properties = (SpIdSet){0};
  sp_equip(self, plain, hero->you.size);
  if (sp_id_set_is_empty(item.properties))
    return self;

  SP_FOR_IDS (index, item.properties)
    sp_id_set_put(&item.properties, index,
                  only_adds_damage(sp_catalogue_record(SP_CATALOGUE_ITEM_PROPERTIES, index)));
  sp_equip(&whole, &item, hero->you.size);
  self->powers = whole.powers;
  self->n_addons = whole.n_addons;
  memcpy(self->addons, whole.addons, whole.n_addons * sizeof(const SpAddon *));
  return self;
}

static SpItem
take_from_quiver(const SpBuild *build)
{
  SpItem ammo = sp_loadout_ammo(build);

  /* What an artifact does when it is thrown is left out. */
  ammo.material = sp_item_material(&ammo);
  ammo.type = ammo.type->base;
  if (ammo.type->ranged.ammo_class == SP_AMMO_CLASS_STONE)
    ammo.enchantment = 0;
  return ammo;
}

static const SpShot *
shot_new(SpArena *arena, SpShot shot)
{
  SpShot *self = sp_arena_new(arena, SpShot, 1);
  const SpHero *hero = shot.hero;
  const SpEquipped *flying = shot.missile ? shot.missile : shot.launcher;

  g_assert(flying);

  const SpTraitSet aimed =
      flying->style == SP_TRAIT_FOCUS_FIRE ? sp_traits_in_effect(hero, SP_FORM_NONE, flying) : 0;

  *self = shot;
  self->arm = shot.launcher ? shot.launcher : shot.missile;
  self->mode = sp_launcher_mode(self->arm->item);
  self->rank = sp_hero_rank(hero, self->arm->record->skill);
  self->context =
      sp_blow_context(sp_hero_scene(hero, shot.hand), &shot.occasion->situation, SP_BLOW_WEAPON);
  self->context.without_steps = shot.occasion->without_steps;
  self->context.is_shot = true;
  self->context.launcher = shot.launcher;
  sp_context_arm(&self->context, flying, aimed & SP_BIT(SP_TRAIT_FOCUS_FIRE),
                 aimed ? sp_traits_rank(hero, flying) : SP_RANK_RESTRICTED);
  add_perks_of(self, shot.launcher);
  add_perks_of(self, shot.missile);
  for (int i = 0; i < (int)sp_catalogue_count(SP_CATALOGUE_PERKS); i++)
    add_perk(self, sp_catalogue_record(SP_CATALOGUE_PERKS, i));
  return self;
}

/* The die of a volley, and what is added to its roll. */
static void
size_volley(const SpShot *self, int *sides, int *floor)
{
  const SpRangedRecord *record = &self->arm->record->ranged;

  *sides = 1;
  *floor = 0;
  if (!self->arm->tags[SP_TAG_VOLLEY])
    return;
  if (!record->flat_volley)
    *sides = MAX(1, self->rank - 1);
  if (sp_hero_has(self->hero, SP_PROPERTY_QUICK_DRAW)) {
    *floor = *sides == 3;
    *sides = *sides == 3 ? 2 : *sides + 1;
  }
  *sides = MAX(1, *sides * MAX(1, record->die_multiplier) + self->perks.die);
  *floor += self->perks.floor;
}

static int
shots_in_burst(int shots, G_GNUC_UNUSED const void *data)
{
  return shots > 5 ? shots / 3 : 1;
}

static double
break_chance(const SpShot *self)
{
  const SpEquipped *missile = self->missile;
  const int luck = self->hero->you.luck;
  const int wear = 3 + missile->erosion - missile->enchantment +
                   (self->launcher ? self->launcher->record->ranged.breakage : 0);
  const double chance = wear > 1 ? (wear - 1.0) / wear : 1.0 / (4 - wear);

  if (missile->buc != SP_BUC_BLESSED)
    return chance;
  return chance * (1 - (25 + luck * (1 - 1.0 / (50 - luck))) / 100);
}

const SpShot *
sp_shot_fired(SpArena *arena, const SpHero *hero, const SpOccasion *occasion, SpSlot hand)
{
  if (!sp_loadout_fires(hero->build, hand))
    return NULL;

  const SpItem *held = &hero->build->gear[hand];
  const SpItemType *made = sp_launcher_makes(held);
  SpShot shot = {hero, occasion, hand, equip_for_shot(arena, *held, hero)};

  shot.is_quivered = !made && !held->type->ranged.ray;
  if (made)
    shot.missile = equip_for_shot(arena, sp_launcher_make_missile(shot.launcher, made), hero);
  else if (shot.is_quivered)
    shot.missile = equip_for_shot(arena, take_from_quiver(hero->build), hero);
  return shot_new(arena, shot);
}

const SpShot *
sp_shot_thrown(SpArena *arena, const SpHero *hero, const SpOccasion *occasion)
{
  if (!sp_item_has_tag(&hero->build->gear[SP_SLOT_AMMO], SP_TAG_THROWABLE))
    return NULL;
  return shot_new(arena,
                  (SpShot){hero, occasion, SP_SLOT_WEAPON,
                           .missile = equip_for_shot(arena, take_from_quiver(hero->build), hero),
                           .is_quivered = true});
}

int
sp_shot_range(const SpShot *self, SpTerms *terms)
{
  const int power = sp_strength_to_lifting(self->hero->attributes[SP_ATTRIBUTE_STR]);
  SpSum sum = {.terms = terms};

  if (self->arm->record->ranged.range > 0) {
    sp_sum_add(&sum, self->arm->record->ranged.range, "%s", self->arm->name);
    return sum.total;
  }
  sp_sum_add(&sum, power / 2, _("Strength"));
  sp_sum_add(&sum,
             -MIN(sum.total - 1, sp_item_weight(self->missile->item, self->hero->you.size) / 40),
             _("Heavy missile"));
  sp_sum_add(&sum, self->launcher ? 1 : 0, "%s", self->arm->name);
  if (self->perks.returns)
    sp_sum_add(&sum, sum.total / 2 + 1 - sum.total, _("It comes back to you"));
  return sum.total;
}

SpDist
sp_shot_count(SpArena *arena, const SpShot *self, SpTerms *terms)
{
  const SpAmmoClass ammo_class =
      self->missile ? self->missile->record->ranged.ammo_class : SP_AMMO_CLASS_NONE;
  const int extra = self->arm->record->ranged.extra_shots[ammo_class];
  int sides, floor;

  if (self->mode == SP_FIRE_MODE_SINGLE || self->mode == SP_FIRE_MODE_HEAT ||
      (self->is_quivered && self->missile && !self->missile->tags[SP_TAG_STACKS])) {
    sp_terms_note(terms, 1, _("%s, one at a time"), self->arm->name);
    return sp_dist_constant(1);
  }
  size_volley(self, &sides, &floor);

  const SpDist rolled = sp_dist_shift(sp_dist_uniform(arena, 1, sides), floor + extra);
  const SpDist count = self->mode == SP_FIRE_MODE_BURST
                           ? sp_dist_map(arena, rolled, shots_in_burst, NULL)
                           : sp_dist_clamp(arena, rolled, 1, G_MAXINT);

  sp_terms_note(terms, (sides + 1) / 2.0 + floor,
                floor > 0   ? _("Your skill and knack, 1d%d+%d")
                : sides > 1 ? _("Your skill and knack, 1d%d")
                            : _("One shot"),
                sides, floor);
  sp_terms_note(terms, extra, _("%s’s rate of fire"), self->arm->name);
  sp_terms_note(terms, sp_dist_mean(count) - sp_dist_mean(rolled),
                self->mode == SP_FIRE_MODE_BURST ? _("A burst fires a third")
                                                 : _("Always at least one"));
  return count;
}

double
sp_shot_stray_chance(const SpShot *self)
{
  const bool cursed = self->missile && self->missile->buc == SP_BUC_CURSED && !self->perks.steady;

  return MAX(self->arm->record->ranged.misfire, cursed ? CURSED_STRAY_CHANCE : 0);
}

bool
sp_shot_is_reflected(const SpShot *self)
{
  return self->context.target->tags[SP_MONSTER_TAG_REFLECTS] &&
         (!self->missile || self->missile->record->ranged.ammo_class == SP_AMMO_CLASS_ENERGY);
}

int
sp_shot_charge(const SpShot *self)
{
  const SpRangedRecord *record = &self->arm->record->ranged;

  if (record->full_charge == 0)
    return 0;
  return self->mode == SP_FIRE_MODE_DEFAULT ? 1 : MAX(1, record->mode_charge[self->mode]);
}

double
sp_shot_loss_chance(const SpShot *self, bool hits)
{
  const SpEquipped *missile = self->missile;

  if (!self->is_quivered)
    return 0;
  if (missile->tags[SP_TAG_SPENT] || (missile->material->shatters && !self->perks.returns &&
                                      missile->record->ranged.ammo_class != SP_AMMO_CLASS_STONE))
    return 1;
  if (!hits || !sp_id_set_is_empty(self->hero->build->gear[SP_SLOT_AMMO].properties))
    return 0;
  if (self->launcher && self->launcher->record->ranged.blast.dice.count > 0)
    return 1;
  return missile->tags[SP_TAG_BREAKS] ? break_chance(self) : 0;
}

bool
sp_shot_follows(const SpAddon *property)
{
  bool does_more = !only_adds_damage(property) || property->types || property->thick_skin_divisor;

  for (SpTag tag = 0; tag < SP_N_TAGS; tag++)
    does_more |= property->tags[tag];
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    does_more |= property->scaling_add[attribute] != 0;
  return !does_more;
}
