/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-gear-omissions.h"

#include "catalogue/sp-names.h"
#include "rules/attack/sp-weapon-traits.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-traits.h"

#include <glib/gi18n.h>

/* Stands for a weapon's blows, or for the protection of what is worn. */
#define OWN_FIGURES G_MAXUINT32

static const SpMarkText MARKS[] = {
    {"ailments",
     {N_("the damage that it gains while you are blind, stunned or sick is left out"),
      SP_ASPECT_NONE}},
    {"alignment-record",
     {N_("it changes with your alignment record; the figures are for one in good standing"),
      OWN_FIGURES}},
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
    {"healing", {N_("the healing that it gives you is left out"), SP_ASPECT_VITALS}},
    {"hit-points", {N_("how it changes as you are hurt is left out"), OWN_FIGURES}},
    {"hurts-you", {N_("the damage that its hits do to you is left out"), SP_ASPECT_DUEL}},
    {"impurity", {N_("what it gains from impurity is left out"), OWN_FIGURES}},
    {"insight", {N_("what it gains from insight is left out"), OWN_FIGURES}},
    {"invoked-state", {N_("what it does while invoked is left out"), OWN_FIGURES}},
    {"last-kill",
     {N_("its bonus against the kind of monster that it last killed is left out"),
      SP_ASPECT_DAMAGE}},
    {"lit-state", {N_("what it does while burning or charged is left out"), OWN_FIGURES}},
    {"moon-phase",
     {N_("its damage follows the moon; the figures are for a half moon"), SP_ASPECT_DAMAGE}},
    {"on-hit", {N_("it has further effects on a hit that are left out"), SP_ASPECT_DAMAGE}},
    {"own-rules", {N_("it has rules of its own that are left out"), SP_ASPECT_DUEL}},
    {"piety", {N_("what it gains from your piety is left out"), SP_ASPECT_CASTING}},
    {"sanity", {N_("how it changes as you lose sanity is left out"), OWN_FIGURES}},
    {"searing", {N_("it burns some monsters in ways that are left out"), SP_ASPECT_DAMAGE}},
    {"sleep", {N_("falling asleep is left out"), SP_ASPECT_DUEL}},
    {"shreds-armor",
     {N_("what it does to the target’s armor and speed is left out"), SP_ASPECT_LATER_BLOWS}},
    {"socketed-coin", {N_("the power of a socketed coin is left out"), OWN_FIGURES}},
    {"speed", {N_("its effect on your speed is left out"), SP_ASPECT_SPEED}},
    {"strangles", {N_("being strangled is left out"), SP_ASPECT_DUEL}},
    {"spells", {N_("the strength that it lends your spells is left out"), SP_ASPECT_NONE}},
    {"summoned-target", {N_("its bonus against summoned monsters is left out"), SP_ASPECT_DAMAGE}},
    {"target-state",
     {N_("what it does to the target besides damage, such as sleep, stun or fear, is left out"),
      SP_ASPECT_LATER_BLOWS}},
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
    [SP_SIDE_EFFECT_SHOCK_BLAST] = {N_("its blasts of lightning are left out"), SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_STEAL] = {N_("stealing from the target is left out"), SP_ASPECT_DUEL},
    [SP_SIDE_EFFECT_TENTACLES] = {N_("what its tentacles do beyond striking is left out"),
                                  SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_THREE_HEADS] = {N_("what its heads do beyond striking is left out"),
                                    SP_ASPECT_DAMAGE},
    [SP_SIDE_EFFECT_THUNDER_BLAST] = {N_("its thunderclaps are left out"), SP_ASPECT_DAMAGE},
};

static const SpOmissionText TRAITS[SP_N_TRAITS] = {
    [SP_TRAIT_HEW] = {N_("the edge that hewing gives monsters against you is left out"),
                      SP_ASPECT_TARGET_ACCURACY},
    [SP_TRAIT_LUNGE] = {N_("the free blow of a lunge is left out"), SP_ASPECT_NONE},
    [SP_TRAIT_KNOCK_BACK_CHARGE] = {N_("the free blow of a charge is left out"), SP_ASPECT_NONE},
};

/* An item whose omissions are being listed, and who has it. */
typedef struct {
  SpOmissions *omissions;
  const SpBuild *build;
  const SpItemType *type;
} Lister;

/* Three marks hold only away from the defaults. */
static bool
mark_holds(const SpBuild *build, const char *mark, int insight_from)
{
  if (g_str_equal(mark, "insight"))
    return build->character.insight >= insight_from;
  if (g_str_equal(mark, "sanity"))
    return build->character.sanity < 100;
  return !g_str_equal(mark, "hit-points") || build->situation.health < 100;
}

static void
add_mark(const Lister *self, const char *mark)
{
  SpOmissionText words = *sp_gear_mark_text(mark);

  if (words.aspects == OWN_FIGURES)
    words.aspects =
        sp_slot_table[self->type->slot].worn ? SP_ASPECT_AC | SP_ASPECT_DR : SP_ASPECTS_OF_ATTACK;
  sp_omissions_add_text(self->omissions, self->type->name, &words);
}

static void
add_marks(const Lister *self, const char *const *marks, int insight_from)
{
  for (; *marks; marks++)
    if (mark_holds(self->build, *marks, insight_from))
      add_mark(self, *marks);
}

static void
add_gem(const Lister *self, const SpAddon *gem)
{
  const SpItemType *stone = sp_catalogue_find_artifact(gem->id);
  g_autofree char *properties = stone ? sp_properties_describe(stone->carried_properties) : NULL;

  if (properties && *properties)
    sp_omissions_add(self->omissions, SP_ASPECT_PROPERTIES, gem->name,
                     _("what it may give from inside a saber (%s) is left out"), properties);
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

/* Whether what you strike with, in either hand, sears with @hate by its material. */
static bool
strikes_with(const SpHero *hero, SpHate hate)
{
  const SpItem *gloves = hero->worn.influence.gloves;

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    const SpEquipped *weapon = sp_hero_held(hero, hand);

    if (weapon && !weapon->lit_saber && SP_HAS(weapon->material->sears, hate))
      return true;
  }
  return !sp_hero_held(hero, SP_SLOT_WEAPON) && gloves &&
         SP_HAS(sp_item_material(gloves)->sears, hate);
}

/* What comes of your blows meeting this target. */
static void
add_meeting(SpOmissions *self, const SpHero *hero)
{
  const SpCombatant *target = &hero->target;
  const char *name = hero->build->target.monster->name;
  const bool is_chaotic =
      hero->you.alignment == SP_ALIGNMENT_CHAOTIC || hero->you.alignment == SP_ALIGNMENT_VOID;

  if (target->tags[SP_MONSTER_TAG_SPLITS] && strikes_with(hero, SP_HATE_IRON))
    sp_omissions_add(self, SP_ASPECT_LATER_BLOWS, name,
                     _("each strike of iron divides it in two, which is left out"));
  if (target->tags[SP_MONSTER_TAG_FEEDS_ON_WARMTH] &&
      !sp_hero_has(hero, SP_PROPERTY_COLD_RESISTANCE))
    sp_omissions_add(
        self, SP_ASPECT_LATER_BLOWS, name,
        _("the warmth that it takes from you heals it and can divide it, which is left out"));
  if (target->tags[SP_MONSTER_TAG_OWN_RESISTANCES])
    sp_omissions_add(self, SP_ASPECT_DAMAGE, name,
                     _("each one has resistances of its own, which are left out"));
  if (is_chaotic && SP_HAS(target->hates, SP_HATE_CHAOS) && strikes_with(hero, SP_HATE_CHAOS))
    sp_omissions_add(
        self, SP_ASPECT_DAMAGE, name,
        _("chaos sears it by your alignment record; the figures are for a record of 10"));
  if (hero->you.sanity < 100)
    sp_omissions_add(self, SP_ASPECT_DUEL, _("Your character"),
                     _("the madness that comes as you lose sanity is left out"));
}

void
sp_omissions_add_item(SpOmissions *self, const SpBuild *build, const SpItem *item)
{
  const Lister lister = {self, build, item->type};
  SpEquipped used;

  if (!sp_equip(&used, item, build->character.role->size))
    return;
  add_marks(&lister, used.record->unmodelled, used.record->insight_from);
  if (used.material)
    add_marks(&lister, used.material->unmodelled, 1);
  for (guint i = 0; i < used.n_addons; i++)
    add_marks(&lister, used.addons[i]->unmodelled, used.addons[i]->insight_from);
  if (sp_equipped_has_effect(&used, SP_EFFECT_BLAST))
    add_mark(&lister, "hurts-you");
  if (item->gem && used.tags[SP_TAG_LASER_SWORD] && !used.tags[SP_TAG_SEALED])
    add_gem(&lister, item->gem);
  if (used.buc == SP_BUC_CURSED && used.tags[SP_TAG_BINDING])
    sp_omissions_add(self, SP_ASPECTS_OF_ATTACK, used.name,
                     _("while it is cursed you kick or bite; the figures are for free hands"));
  for (SpSideEffect effect = 0; effect < SP_N_SIDE_EFFECTS; effect++)
    if (SP_HAS(used.record->side_effects, effect))
      sp_omissions_add_text(self, used.name, &EFFECTS[effect]);
}

void
sp_omissions_add_gear(SpOmissions *self, const SpHero *hero)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (hero->build->gear[slot].type)
      sp_omissions_add_item(self, hero->build, &hero->build->gear[slot]);
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    add_traits(self, hero, hand);
  add_meeting(self, hero);
}

const SpOmissionText *
sp_gear_mark_text(const char *mark)
{
  return sp_mark_text_find(MARKS, mark);
}
