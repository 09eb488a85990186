/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-trait-notes.h"

#include "rules/attack/sp-weapon-traits.h"
#include "rules/character/sp-traits.h"
#include "rules/fight/sp-offence.h"
#include "rules/sp-figures.h"

#include <glib/gi18n.h>

static const struct {
  const char *effect;
  /* What must hold for it to act. */
  const char *condition;
  /* For a trait whose rate is no plain chance, at skilled and at expert. */
  const char *rates[2];
} WORDS[SP_N_TRAITS] = {
    [SP_TRAIT_FELL] = {N_("Strikes low and takes up to 6 movement points from the target. One such "
                          "blow in 20 wounds a leg for the weapon’s dice again."),
                       N_("Needs the main hand and no second weapon")},
    [SP_TRAIT_FOCUS_FIRE] = {N_("Strikes where the target’s DR is lowest, at a cost in accuracy.")},
    [SP_TRAIT_HEW] = {N_("Strikes high and adds the weapon’s dice again, but leaves you a little "
                         "easier to hit."),
                      N_("Needs the main hand and no second weapon")},
    [SP_TRAIT_KNOCK_BACK] = {N_("Stuns the target and pushes it back a square.")},
    [SP_TRAIT_STUNNING_STRIKE] = {N_("Stuns and confuses the target. If it has a head, adds the "
                                     "weapon’s dice again and 2d10.")},
    [SP_TRAIT_BLEED] = {N_("Adds half the dice’s maximum, and the wound bleeds on later turns."),
                        N_("Needs a target with blood")},
    [SP_TRAIT_CREATE_OPENING] = {N_("Opens the target to sneak attacks until its second move."),
                                 N_("Needs a target with an anatomy")},
    [SP_TRAIT_GRAZE] = {N_("Turns a miss into a hit with the least base damage."),
                        NULL,
                        {N_("some misses by under 10"), N_("misses by under 20")}},
    [SP_TRAIT_LONG_SLASH] = {N_("Adds the weapon’s dice again for each 20 points of accuracy to "
                                "spare, up to four times."),
                             NULL,
                             {N_("some hits by over 20"), N_("hits by over 20")}},
    [SP_TRAIT_PENETRATE_ARMOR] = {N_("Takes your skill’s damage bonus off the target’s DR."),
                                  NULL,
                                  {N_("50%"), N_("always, half the time twice")}},
    [SP_TRAIT_PUNCTURE] = {N_("Builds up until a blow breaks through, adding the weapon’s dice "
                              "again and study of the target."),
                           NULL,
                           {N_("10% more each hit"), N_("20% more each hit")}},
    [SP_TRAIT_QUICK] = {N_("An attack takes fewer movement points, if any second weapon is quick "
                           "too."),
                        NULL,
                        {N_("3 points fewer"), N_("4 points fewer")}},
    [SP_TRAIT_BLADEDANCE] = {N_("Adds the weapon’s dice again. Elves add Charisma, and gain AC."),
                             N_("Needs a move before the attack"),
                             {N_("always, at a third"), N_("always")}},
    [SP_TRAIT_BLADESONG] = {N_("Adds the weapon’s dice again."),
                            N_("Needs a recent spell or song")},
    [SP_TRAIT_BRACED] = {N_("Adds the weapon’s dice again."),
                         N_("Needs a target that has just attacked you")},
    [SP_TRAIT_STOP_THRUST] = {N_("Adds the weapon’s dice again."),
                              N_("Needs a target that has just stepped toward you")},
    [SP_TRAIT_CLEAVE] = {N_("A killing blow carries on into a monster beside the target."),
                         N_("Does not work while hewing")},
    [SP_TRAIT_SECOND] = {N_("After a kill, this weapon strikes another adjacent monster for free."),
                         N_("Needs to be in the off hand")},
    [SP_TRAIT_LUNGE] = {N_("Stepping straight toward a monster gives a free blow at it."),
                        N_("Needs the main hand")},
    [SP_TRAIT_KNOCK_BACK_CHARGE] = {N_("Stepping straight toward a monster gives a free blow that "
                                       "stuns it and pushes it back."),
                                    N_("Needs the main hand, with knock back as the style")},
};

static void
clear_note(gpointer data)
{
  SpTraitNote *note = data;

  g_free(note->rate);
  g_free(note->effect);
  g_free(note->hint);
}

static char *
describe_rate(const SpHero *hero, const SpEquipped *weapon, SpTrait trait, SpRank rank)
{
  const char *words = WORDS[trait].rates[rank >= SP_RANK_EXPERT];
  const SpScene scene = sp_hero_scene(hero, SP_SLOT_WEAPON);
  const double rate =
      sp_trait_rate(weapon, &scene, trait, rank, hero->build->situation.spell_recency);

  if (words)
    return g_strdup(_(words));
  return rate >= 1 ? g_strdup(_("always")) : sp_chance_format(rate);
}

static char *
describe_lock(const SpHero *hero, const SpEquipped *weapon)
{
  const SpSkill skill = sp_hero_skill_with(hero, weapon);

  if (skill == SP_SKILL_NONE)
    return g_strdup(_("No skill unlocks it"));
  if (sp_hero_rank(hero, skill) >= SP_RANK_SKILLED)
    return g_strdup(_("Needs the saber lit"));
  return g_strdup_printf(hero->role->skill_caps[skill] >= SP_RANK_SKILLED
                             ? _("Needs Skilled in %s")
                             : _("Needs Skilled in %s, which this role cannot reach"),
                         sp_catalogue_skill(skill)->name);
}

static char *
describe_hint(const SpHero *hero, const SpEquipped *weapon, const SpTraitNote *note)
{
  if (note->state == SP_TRAIT_STATE_LOCKED)
    return describe_lock(hero, weapon);
  if (note->state == SP_TRAIT_STATE_WAITING)
    return g_strdup(_(WORDS[note->trait].condition));

  g_autofree char *expert = describe_rate(hero, weapon, note->trait, SP_RANK_EXPERT);

  return g_str_equal(expert, note->rate) ? NULL : g_strdup_printf(_("At Expert: %s"), expert);
}

static double
damage_per_turn(const SpBuild *build, SpRuleSet rules, SpTraitSet without)
{
  g_auto(SpArena) arena;
  SpHero hero;

  sp_arena_init(&arena);
  sp_hero_init(&hero, build, rules);

  const SpFormStatus status = sp_form_status(&hero, build->form);

  return sp_offence(&arena, &hero, &status, without, NULL).damage_per_turn;
}

static double
damage_added(const SpHero *hero, SpSlot hand, SpTrait trait)
{
  SpBuild with = *hero->build;

  if (trait >= SP_N_STYLES)
    return damage_per_turn(&with, hero->rules, 0) -
           damage_per_turn(&with, hero->rules, SP_BIT(trait));

  SpBuild without = with;

  with.gear[hand].style = trait;
  without.gear[hand].style = SP_TRAIT_NONE;
  return damage_per_turn(&with, hero->rules, 0) - damage_per_turn(&without, hero->rules, 0);
}

static SpTraitState
state_of(const SpHero *hero, SpSlot hand, SpTrait trait)
{
  const SpEquipped *weapon = sp_hero_held(hero, hand);
  const SpScene scene = sp_hero_scene(hero, hand);

  if (sp_traits_rank(hero, weapon) < SP_RANK_SKILLED)
    return SP_TRAIT_STATE_LOCKED;
  if (trait < SP_N_STYLES && weapon->style != trait)
    return SP_TRAIT_STATE_NOT_CHOSEN;
  return sp_trait_can_act(weapon, &scene, &hero->build->situation, trait) ? SP_TRAIT_STATE_IN_EFFECT
                                                                          : SP_TRAIT_STATE_WAITING;
}

GArray *
sp_trait_notes_new(const SpBuild *build, SpRuleSet rules, SpSlot hand)
{
  GArray *notes = g_array_new(FALSE, FALSE, sizeof(SpTraitNote));
  const SpTraitSet traits = sp_rules_weapon_traits(build, rules, &build->gear[hand]);
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  g_array_set_clear_func(notes, clear_note);
  for (SpTrait trait = 0; trait < SP_N_TRAITS; trait++) {
    if (!SP_HAS(traits, trait))
      continue;

    const SpEquipped *weapon = sp_hero_held(&hero, hand);
    SpTraitNote note = {
        .trait = trait,
        .state = state_of(&hero, hand, trait),
        .rate = describe_rate(&hero, weapon, trait, sp_traits_rank(&hero, weapon)),
        .effect = g_strdup(_(WORDS[trait].effect)),
    };

    note.hint = describe_hint(&hero, weapon, &note);
    if (note.state != SP_TRAIT_STATE_LOCKED)
      note.damage_per_turn = damage_added(&hero, hand, trait);
    g_array_append_val(notes, note);
  }
  return notes;
}

SpTraitSet
sp_rules_weapon_traits(const SpBuild *build, SpRuleSet rules, const SpItem *weapon)
{
  SpEquipped held;
  SpHero hero;

  if (!weapon->type)
    return 0;
  sp_hero_init(&hero, build, rules);
  return sp_traits_of_weapon(&hero, sp_form_status(&hero, build->form).stance,
                             sp_equip(&held, weapon, hero.you.size));
}

char *
sp_rules_describe_dice(const SpBuild *build, SpRuleSet rules, const SpItem *weapon)
{
  const SpOccasion occasion = {build->situation};
  SpBuild armed = *build;
  SpHero hero;

  g_return_val_if_fail(weapon->type != NULL, g_strdup(""));

  armed.gear[SP_SLOT_WEAPON] = *weapon;
  sp_hero_init(&hero, &armed, rules);

  const SpFormStatus status = sp_form_status(&hero, armed.form);
  const SpSwing swing = sp_swing_main(NULL, &hero, &status, &occasion);
  const SpPlainDice landing = sp_landing_dice(&swing.context, swing.plain);

  return sp_weapon_dice_to_string(&landing.dice);
}
