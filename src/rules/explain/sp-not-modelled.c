/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-not-modelled.h"

#include "catalogue/sp-names.h"
#include "rules/attack/sp-weapon-traits.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-traits.h"
#include "rules/monster/sp-monster-attacks.h"
#include "rules/sp-sentences.h"

#include <glib/gi18n.h>

typedef struct {
  const char *id;
  const char *text;
} Phrase;

static const Phrase GEAR_MARKS[] = {
    {"alignment-record", N_("its damage grows with your alignment record; the figures are for a "
                            "Kensei’s starting one")},
    {"breath",
     N_("your breath weapon is left out, and so is the strength that breathing fire gives")},
    {"blindness", N_("being blind is left out")},
    {"changes-shape", N_("it can change shape; the figures are for its usual one")},
    {"damage", N_("it has damage rules of its own that are left out")},
    {"defense", N_("it has defenses of its own that are left out")},
    {"extra-attacks", N_("the extra attacks that it makes are left out")},
    {"flight", N_("its curving flight is left out")},
    {"heads", N_("the figures are for its usual number of heads")},
    {"hit-points", N_("its damage changes as you are hurt; the figures are for full health")},
    {"impurity", N_("what it gains from impurity is left out")},
    {"insight", N_("what it gains from insight is left out")},
    {"invoked-state", N_("what it does while invoked is left out")},
    {"lit-state", N_("what it does while burning or charged is left out")},
    {"moon-phase", N_("its damage follows the moon; the figures are for a half moon")},
    {"on-hit", N_("it has further effects on a hit that are left out")},
    {"own-rules", N_("it has rules of its own that are left out")},
    {"piety", N_("what it gains from your piety is left out")},
    {"sanity", N_("it changes with your sanity; the figures are for full sanity")},
    {"searing", N_("it burns some monsters in ways that are left out")},
    {"shadow-blades", N_("the shadow blades of your bound spirit are left out")},
    {"sleep", N_("falling asleep is left out")},
    {"socketed-coin", N_("the power of a socketed coin is left out")},
    {"speed", N_("its effect on your speed is left out")},
    {"strangles", N_("being strangled is left out")},
    {"summoned-target", N_("its bonus against summoned monsters is left out")},
    {"target-weapon", N_("it copies the target’s weapon, of which only a lightsaber is counted")},
    {"techniques", N_("movement techniques are left out")},
    {"to-hit", N_("it has accuracy rules of its own that are left out")},
    {"traits", N_("it has further traits that are left out")},
    {"upgrades", N_("its upgrades are left out")},
    {0},
};

static const Phrase MONSTER_MARKS[] = {
    {"ac", N_("its AC changes in play; the figures are for its usual one")},
    {"changes-shape", N_("it changes shape; the figures are for its own")},
    {"damage-taken", N_("it takes damage by rules of its own that are left out")},
    {"dr", N_("its DR changes in play; the figures are for its usual one")},
    {"to-hit", N_("it has accuracy rules of its own that are left out")},
    {0},
};

static const char *const EFFECTS[SP_N_SIDE_EFFECTS] = {
    [SP_SIDE_EFFECT_BRIGHT] = N_("what its light does to monsters that cannot bear it is left out"),
    [SP_SIDE_EFFECT_COLD_BLAST] = N_("its blasts of cold are left out"),
    [SP_SIDE_EFFECT_DISARM] = N_("disarming the target is left out"),
    [SP_SIDE_EFFECT_DRAIN] = N_("the levels that it drains are left out"),
    [SP_SIDE_EFFECT_FIRE_BLAST] = N_("its blasts of fire are left out"),
    [SP_SIDE_EFFECT_KNOCK_BACK] = N_("its power to knock the target back is left out"),
    [SP_SIDE_EFFECT_MAGICBANE] = N_("its magical stuns, scares and cancelling are left out"),
    [SP_SIDE_EFFECT_SHATTER] = N_("shattering the target’s weapon is left out"),
    [SP_SIDE_EFFECT_SHOCK_BLAST] = N_("its blasts of lightning are left out"),
    [SP_SIDE_EFFECT_STEAL] = N_("stealing from the target is left out"),
    [SP_SIDE_EFFECT_TENTACLES] = N_("what its tentacles do beyond striking is left out"),
    [SP_SIDE_EFFECT_THREE_HEADS] = N_("what its heads do beyond striking is left out"),
    [SP_SIDE_EFFECT_THUNDER_BLAST] = N_("its thunderclaps are left out"),
};

static const char *const PROPERTIES[SP_N_PROPERTIES] = {
    [SP_PROPERTY_DISPLACEMENT] = N_("attacks that go astray at your displaced image are left out"),
    [SP_PROPERTY_INVISIBILITY] = N_("attacks that go astray because you are unseen are left out"),
    [SP_PROPERTY_OFFENSIVE_LUCK] = N_("the luck that it lends your attacks is left out"),
    [SP_PROPERTY_FUMBLING] = N_("the turns that you lose to fumbling are left out"),
};

static const char *const TRAITS[SP_N_TRAITS] = {
    [SP_TRAIT_FELL] = N_("the movement that fell takes from the target is left out"),
    [SP_TRAIT_HEW] = N_("the edge that hewing gives monsters against you is left out"),
    [SP_TRAIT_PUNCTURE] = N_("punctures also weaken the target’s blows, which is left out"),
    [SP_TRAIT_CLEAVE] = N_("the free blow of a cleave is left out"),
    [SP_TRAIT_SECOND] = N_("the free off-hand blow after a kill is left out"),
    [SP_TRAIT_LUNGE] = N_("the free blow of a lunge is left out"),
    [SP_TRAIT_KNOCK_BACK_CHARGE] = N_("the free blow of a charge is left out"),
};

static void
add(SpSentences *sentences, const char *name, const char *text)
{
  if (text)
    /* Translators: an item, monster or role, then what the figures leave out about it. */
    sp_sentences_add(sentences, _("%s: %s."), name, text);
}

static void
add_marks(SpSentences *sentences, const char *name, const char *const *marks, bool of_monster)
{
  for (; *marks; marks++)
    add(sentences, name, sp_not_modelled_mark(*marks, of_monster));
}

static void
add_set(SpSentences *sentences, const char *name, guint32 set, const char *const *texts, int count)
{
  for (int i = 0; i < count; i++)
    if (SP_HAS(set, i) && texts[i])
      add(sentences, name, _(texts[i]));
}

static void
add_item(SpSentences *sentences, const SpItem *item)
{
  const SpItemType *type = item->type;
  const SpMaterial *material = sp_item_material(item);

  add_marks(sentences, type->name, type->unmodelled, false);
  if (material)
    add_marks(sentences, type->name, material->unmodelled, false);
  add_set(sentences, type->name, type->side_effects, EFFECTS, SP_N_SIDE_EFFECTS);
  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++)
    if (PROPERTIES[property] && sp_properties_has(type->properties, property))
      add(sentences, type->name, _(PROPERTIES[property]));
}

static void
add_traits(SpSentences *sentences, const SpHero *hero, SpSlot hand)
{
  const SpEquipped *weapon = sp_hero_held(hero, hand);
  const SpScene scene = sp_hero_scene(hero, hand);
  SpTraitSet traits =
      sp_traits_in_effect(hero, sp_form_status(hero, hero->build->form).stance, weapon);

  for (SpTrait trait = 0; trait < SP_N_TRAITS; trait++)
    if (SP_HAS(traits, trait) && !sp_trait_can_act(weapon, &scene, &hero->build->situation, trait))
      traits &= ~SP_BIT(trait);
  if (weapon)
    add_set(sentences, weapon->name, traits, TRAITS, SP_N_TRAITS);
}

static void
append_word(GPtrArray *words, const char *id)
{
  if (!g_ptr_array_find(words, id, NULL))
    g_ptr_array_add(words, (gpointer)id);
}

/* "brain eating, poison", or NULL for no words. */
static char *
join_words(GPtrArray *words)
{
  if (words->len == 0)
    return NULL;
  g_ptr_array_add(words, NULL);
  return g_strdelimit(g_strjoinv(", ", (GStrv)words->pdata), "-", ' ');
}

static void
add_attacks(SpSentences *sentences, const SpMonster *monster)
{
  g_autoptr(GPtrArray) riders = g_ptr_array_new();
  g_autoptr(GPtrArray) elements = g_ptr_array_new();

  for (const SpAttack *attack = monster->attacks; attack < monster->attacks + monster->n_attacks;
       attack++) {
    if (attack->type == SP_ATTACK_TYPE_ENGULF)
      add(sentences, monster->name, _("being engulfed by it is left out"));
    else if (attack->hidden)
      add(sentences, monster->name, _("attacks that need insight or madness are left out"));
    if (!sp_attack_is_melee(monster, attack))
      continue;
    if (attack->damage != SP_ATTACK_DAMAGE_PHYSICAL)
      append_word(sp_attack_is_elemental(attack) ? elements : riders, attack->damage_id);
    if (sp_attack_uses_weapon(attack))
      add(sentences, monster->name, _("the damage of any weapon that it wields is left out"));
    if (attack->type == SP_ATTACK_TYPE_MANY_ARMED_WEAPON ||
        attack->type == SP_ATTACK_TYPE_JUGGLED_WEAPON)
      add(sentences, monster->name, _("an attack that repeats until it misses is counted once"));
  }

  g_autofree char *rider_list = join_words(riders);
  g_autofree char *element_list = join_words(elements);

  if (rider_list)
    sp_sentences_add(sentences, _("%s: what its attacks do beside their dice is left out (%s)."),
                     monster->name, rider_list);
  if (element_list)
    sp_sentences_add(sentences,
                     _("%s: damage taken counts its %s dice as physical; in the game your "
                       "resistances meet them and your DR does not."),
                     monster->name, element_list);
}

static void
add_target(SpSentences *sentences, const SpHero *hero)
{
  const SpMonster *monster = hero->build->target.monster;

  add_marks(sentences, monster->name, monster->unmodelled, true);
  add_attacks(sentences, monster);
  if (sp_defence_has_own_rules(monster))
    add(sentences, monster->name, _("it attacks by rules of its own, so its figures are rough"));
  if (hero->role->tags[SP_ROLE_TAG_DRAINS] && !sp_hero_wears(hero, SP_WORN_MASK) &&
      !SP_HAS(monster->resists, SP_DAMAGE_TYPE_DRAIN))
    add(sentences, hero->role->race_name,
        _("in a fight, what your bite drains after the first turn is left out"));
}

GStrv
sp_not_modelled(const SpHero *hero)
{
  SpSentences *sentences = sp_sentences_new();

  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (hero->build->gear[slot].type)
      add_item(sentences, &hero->build->gear[slot]);
  add_traits(sentences, hero, SP_SLOT_WEAPON);
  add_traits(sentences, hero, SP_SLOT_OFFHAND);
  add_marks(sentences, _("Your character"), hero->role->unmodelled, false);
  add_target(sentences, hero);
  return sp_sentences_end(sentences);
}

GStrv
sp_not_modelled_item(const SpItem *item)
{
  SpSentences *sentences = sp_sentences_new();

  add_item(sentences, item);
  return sp_sentences_end(sentences);
}

const char *
sp_not_modelled_mark(const char *mark, bool of_monster)
{
  for (const Phrase *phrase = of_monster ? MONSTER_MARKS : GEAR_MARKS; phrase->id; phrase++)
    if (g_str_equal(phrase->id, mark))
      return _(phrase->text);
  return NULL;
}
