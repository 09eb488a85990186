/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-gear-omissions.h"

#include "rules/attack/sp-weapon-traits.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-traits.h"

#include <glib/gi18n.h>

/* Stands for a weapon's blows, or for the protection of what is worn. */
#define OWN_FIGURES G_MAXUINT32

static const SpMarkText MARKS[] = {
    {"alignment-record",
     {N_("its damage grows with your alignment record; the figures are for a "
         "Kensei’s starting one"),
      SP_ASPECT_DAMAGE}},
    {"blindness",
     {N_("being blind is left out"),
      SP_ASPECT_ACCURACY | SP_ASPECT_TARGET_ACCURACY | SP_ASPECT_TARGET_SPECIALS}},
    {"changes-shape",
     {N_("it can change shape; the figures are for its usual one"), SP_ASPECT_NONE}},
    {"damage", {N_("it has damage rules of its own that are left out"), SP_ASPECT_DAMAGE}},
    {"defense", {N_("it has defenses of its own that are left out"), SP_ASPECT_AC | SP_ASPECT_DR}},
    {"extra-attacks", {N_("the extra attacks that it makes are left out"), SP_ASPECT_BLOWS}},
    {"flight", {N_("its curving flight is left out"), SP_ASPECT_SHOOTING}},
    {"heads",
     {N_("the figures are for its usual number of heads"), SP_ASPECT_DAMAGE | SP_ASPECT_BLOWS}},
    {"hit-points",
     {N_("its damage changes as you are hurt; the figures are for full health"), SP_ASPECT_DAMAGE}},
    {"impurity", {N_("what it gains from impurity is left out"), OWN_FIGURES}},
    {"insight", {N_("what it gains from insight is left out"), OWN_FIGURES}},
    {"invoked-state", {N_("what it does while invoked is left out"), OWN_FIGURES}},
    {"lit-state", {N_("what it does while burning or charged is left out"), OWN_FIGURES}},
    {"moon-phase",
     {N_("its damage follows the moon; the figures are for a half moon"), SP_ASPECT_DAMAGE}},
    {"on-hit", {N_("it has further effects on a hit that are left out"), SP_ASPECT_DAMAGE}},
    {"own-rules", {N_("it has rules of its own that are left out"), SP_ASPECT_DUEL}},
    {"piety", {N_("what it gains from your piety is left out"), SP_ASPECT_CASTING}},
    {"sanity", {N_("it changes with your sanity; the figures are for full sanity"), OWN_FIGURES}},
    {"searing", {N_("it burns some monsters in ways that are left out"), SP_ASPECT_DAMAGE}},
    {"sleep", {N_("falling asleep is left out"), SP_ASPECT_DUEL}},
    {"socketed-coin", {N_("the power of a socketed coin is left out"), OWN_FIGURES}},
    {"speed", {N_("its effect on your speed is left out"), SP_ASPECT_SPEED}},
    {"strangles", {N_("being strangled is left out"), SP_ASPECT_DUEL}},
    {"summoned-target", {N_("its bonus against summoned monsters is left out"), SP_ASPECT_DAMAGE}},
    {"target-weapon",
     {N_("it copies the target’s weapon, of which only a lightsaber is counted"),
      SP_ASPECT_DAMAGE}},
    {"to-hit", {N_("it has accuracy rules of its own that are left out"), SP_ASPECT_ACCURACY}},
    {"traits", {N_("it has further traits that are left out"), SP_ASPECT_DAMAGE}},
    {"upgrades", {N_("its upgrades are left out"), OWN_FIGURES}},
    {0},
};

static const SpOmissionText EFFECTS[SP_N_SIDE_EFFECTS] = {
    [SP_SIDE_EFFECT_BRIGHT] =
        {N_("what its light does to monsters that cannot bear it is left out"), SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_COLD_BLAST] = {N_("its blasts of cold are left out"), SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_DISARM] = {N_("disarming the target is left out"), SP_ASPECT_DUEL},
    [SP_SIDE_EFFECT_DRAIN] = {N_("the levels that it drains are left out"), SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_FIRE_BLAST] = {N_("its blasts of fire are left out"), SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_KNOCK_BACK] = {N_("its power to knock the target back is left out"),
                                   SP_ASPECT_DUEL},
    [SP_SIDE_EFFECT_MAGICBANE] = {N_("its magical stuns, scares and cancelling are left out"),
                                  SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_SHATTER] = {N_("shattering the target’s weapon is left out"), SP_ASPECT_DUEL},
    [SP_SIDE_EFFECT_SHOCK_BLAST] = {N_("its blasts of lightning are left out"), SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_STEAL] = {N_("stealing from the target is left out"), SP_ASPECT_DUEL},
    [SP_SIDE_EFFECT_TENTACLES] = {N_("what its tentacles do beyond striking is left out"),
                                  SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_THREE_HEADS] = {N_("what its heads do beyond striking is left out"),
                                    SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_THUNDER_BLAST] = {N_("its thunderclaps are left out"), SP_ASPECT_DAMAGE},
};

static const SpOmissionText TRAITS[SP_N_TRAITS] = {
    [SP_TRAIT_FELL] = {N_("the movement that fell takes from the target is left out"),
                       SP_ASPECT_DUEL},
    [SP_TRAIT_HEW] = {N_("the edge that hewing gives monsters against you is left out"),
                      SP_ASPECT_TARGET_ACCURACY},
    [SP_TRAIT_PUNCTURE] = {N_("punctures also weaken the target’s blows, which is left out"),
                           SP_ASPECT_DUEL},
    [SP_TRAIT_CLEAVE] = {N_("the free blow of a cleave is left out"), SP_ASPECT_DUEL},
    [SP_TRAIT_SECOND] = {N_("the free off-hand blow after a kill is left out"), SP_ASPECT_DUEL},
    [SP_TRAIT_LUNGE] = {N_("the free blow of a lunge is left out"), SP_ASPECT_NONE},
    [SP_TRAIT_KNOCK_BACK_CHARGE] = {N_("the free blow of a charge is left out"), SP_ASPECT_NONE},
};

static void
add_marks(SpOmissions *self, const SpItemType *type, const char *const *marks)
{
  for (; *marks; marks++) {
    SpOmissionText words = *sp_gear_mark_text(*marks);

    if (words.aspects == OWN_FIGURES)
      words.aspects =
          sp_slot_table[type->slot].worn ? SP_ASPECT_AC | SP_ASPECT_DR : SP_ASPECTS_OF_ATTACK;
    sp_omissions_add_text(self, type->name, &words);
  }
}

static void
add_traits(SpOmissions *self, const SpHero *hero, SpSlot hand)
{
  const SpEquipped *weapon = sp_hero_held(hero, hand);
  const SpScene scene = sp_hero_scene(hero, hand);
  const SpTraitSet traits =
      sp_traits_in_effect(hero, sp_form_status(hero, hero->build->form).stance, weapon);

  for (SpTrait trait = 0; weapon && trait < SP_N_TRAITS; trait++)
    if (SP_HAS(traits, trait) && sp_trait_can_act(weapon, &scene, &hero->build->situation, trait))
      sp_omissions_add_text(self, weapon->name, &TRAITS[trait]);
}

void
sp_omissions_add_item(SpOmissions *self, const SpItem *item)
{
  const SpItemType *type = item->type;
  const SpMaterial *material = sp_item_material(item);

  add_marks(self, type, type->unmodelled);
  if (material)
    add_marks(self, type, material->unmodelled);
  for (SpSideEffect effect = 0; effect < SP_N_SIDE_EFFECTS; effect++)
    if (SP_HAS(type->side_effects, effect))
      sp_omissions_add_text(self, type->name, &EFFECTS[effect]);
}

void
sp_omissions_add_gear(SpOmissions *self, const SpHero *hero)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (hero->build->gear[slot].type)
      sp_omissions_add_item(self, &hero->build->gear[slot]);
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    add_traits(self, hero, hand);
}

const SpOmissionText *
sp_gear_mark_text(const char *mark)
{
  return sp_mark_text_find(MARKS, mark);
}
