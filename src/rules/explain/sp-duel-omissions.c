/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-duel-omissions.h"

#include "build/sp-target-arms.h"
#include "rules/duel/sp-breaking.h"
#include "rules/melee/sp-melee.h"
#include "rules/ranged/sp-command.h"

#include <glib/gi18n.h>

#define IN_DUEL(text)                                                                              \
  {                                                                                                \
    (text), SP_ASPECT_DUEL                                                                         \
  }

static const SpMarkText BEHAVIOURS[] = {
    {"aura", IN_DUEL(N_("a duel leaves out what its aura does to those around it"))},
    {"calls", IN_DUEL(N_("a duel leaves out what its calls and songs do"))},
    {"calms-down", IN_DUEL(N_("it can calm down, but in a duel it fights on"))},
    {"changes-shape", IN_DUEL(N_("it can change shape, but in a duel it keeps its own"))},
    {"curses-its-killer", IN_DUEL(N_("a duel leaves out the curse that it lays on its killer"))},
    {"divides", IN_DUEL(N_("it can divide, but in a duel it stays one"))},
    {"grows", IN_DUEL(N_("it can grow into something stronger, but not in a duel"))},
    {"keeps-away", IN_DUEL(N_("it keeps its distance, but in a duel it closes in"))},
    {"leaks-gas", IN_DUEL(N_("a duel leaves out the gas that leaks from its wounds"))},
    {"makes-darkness", IN_DUEL(N_("it makes darkness, but the floor of a duel stays lit"))},
    {"moves-oddly", IN_DUEL(N_("it has its own way of moving, but in a duel it walks straight"))},
    {"needs-water", IN_DUEL(N_("it needs water, but a duel is on dry floor and does it no harm"))},
    {"own-rules", IN_DUEL(N_("a duel leaves out the rules of its own that it fights by"))},
    {"rallies", IN_DUEL(N_("a duel leaves out the heart that it gives its allies"))},
    {"revives", IN_DUEL(N_("it can rise again, but in a duel it stays dead"))},
    {"shares-wounds", IN_DUEL(N_("it shares its wounds with its fellows, but not in a duel"))},
    {"teleports", IN_DUEL(N_("it can teleport, but in a duel it walks"))},
    {"wastes-away", IN_DUEL(N_("it wastes away by itself, but not in a duel"))},
    {0},
};

static void
add(SpOmissions *self, const char *subject, const char *text)
{
  sp_omissions_add(self, SP_ASPECT_DUEL, subject, "%s", text);
}

/* A duel starts the target asleep, stunned or unaware, and in no other state. */
static bool
starts_otherwise(const SpSituation *situation)
{
  const SpTargetState state = situation->target_state;

  return situation->flat_footed || state == SP_TARGET_STATE_PARALYZED ||
         state == SP_TARGET_STATE_BLIND || state == SP_TARGET_STATE_TRAPPED ||
         state == SP_TARGET_STATE_FLEEING;
}

static void
add_target(SpOmissions *self, const SpHero *hero)
{
  const SpBuild *build = hero->build;
  const SpMonster *monster = build->target.monster;
  const SpTargetArms arms = sp_build_target_arms(build);

  for (const char *const *behaviour = monster->behaviours; *behaviour; behaviour++)
    sp_omissions_add_text(self, monster->name, sp_behaviour_text(*behaviour));
  if (build->target.geared)
    add(self, monster->name, _("a duel leaves out its guns, spare weapons and potions"));
  if (sp_weapon_can_break(&arms.weapon) &&
      sp_breaking_faces(hero, SP_SLOT_WEAPON) + sp_breaking_faces(hero, SP_SLOT_OFFHAND) > 0)
    add(self, monster->name, _("it may flee once its weapon breaks, but in a duel it fights on"));
  if (monster->soul[0] > 0 && build->situation.adjacent > 1)
    add(self, monster->name, _("a duel leaves out the levels that it gains as its kin die"));
  if (starts_otherwise(&build->situation))
    add(self, monster->name,
        _("in a duel it starts alert and free, whatever the situation says of it"));
}

static bool
follows_health(const SpEquipped *weapon)
{
  for (guint i = 0; i < weapon->powers.length; i++)
    if (SP_HAS(weapon->powers.items[i].when.gauges, SP_GAUGE_HEALTH))
      return true;
  return sp_equipped_has_effect(weapon, SP_EFFECT_FADE);
}

static void
add_weapon(SpOmissions *self, const SpHero *hero, SpSlot hand)
{
  const SpEquipped *weapon = sp_hero_held(hero, hand);

  if (!weapon)
    return;
  if (sp_equipped_has_effect(weapon, SP_EFFECT_BLIND) && !hero->target.tags[SP_MONSTER_TAG_NO_EYES])
    add(self, weapon->name, _("in a duel a foe that it blinds never sees again"));
  if (follows_health(weapon))
    add(self, weapon->name, _("its damage changes as you are hurt, but not during a duel"));
  if (hand == SP_SLOT_WEAPON && sp_equipped_has_effect(weapon, SP_EFFECT_COUNTER))
    add(self, weapon->name, _("a duel leaves out its own counterattacks"));
}

static void
add_offhand_gun(SpOmissions *self, const SpHero *hero)
{
  const SpOccasion occasion = {hero->build->situation};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpVolley *volley = sp_offhand_volley(&arena, hero, &occasion, 1);

  if (volley && (volley->effect_chance > 0 || (volley->flight && sp_dist_max(volley->on_hit) > 0)))
    add(self, sp_hero_held(hero, SP_SLOT_OFFHAND)->name,
        _("a duel counts only its damage to the foe that you attack"));
}

static void
add_gear(SpOmissions *self, const SpItem *item)
{
  const SpMaterial *material = sp_item_material(item);

  if (sp_item_has_tag(item, SP_TAG_FIGHTS))
    add(self, item->type->name, _("it fights for you, which a duel leaves out"));
  if (material && material->decays_in_light)
    add(self, item->type->name, _("a duel leaves out its decay in the light"));
}

void
sp_omissions_add_duel(SpOmissions *self, const SpHero *hero)
{
  g_return_if_fail(self != NULL && hero != NULL);

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    add_weapon(self, hero, hand);
  add_offhand_gun(self, hero);
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (hero->build->gear[slot].type)
      add_gear(self, &hero->build->gear[slot]);
  if (sp_hero_has(hero, SP_PROPERTY_LIFE_SAVING))
    add(self, _("Your character"), _("a duel gives you no second life"));
  if (sp_melee_drains(hero))
    add(self, _("Your character"), _("a duel leaves out what your bite drains"));
  add_target(self, hero);
}

const SpOmissionText *
sp_behaviour_text(const char *behaviour)
{
  return sp_mark_text_find(BEHAVIOURS, behaviour);
}
