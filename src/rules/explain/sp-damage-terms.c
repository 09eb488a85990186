/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-damage-terms.h"

#include "catalogue/sp-names.h"
#include "rules/fight/sp-offence.h"
#include "rules/melee/sp-skill-bonus.h"
#include "rules/melee/sp-swing-damage.h"

#include <glib/gi18n.h>

/* The mean of a first blow that lands, with some of its parts left out. */
static double
mean_without(const SpSwing *whole, SpDist accuracy, SpDamageStepSet steps, SpTraitSet traits)
{
  const SpOccasion occasion = {whole->occasion->situation, .without_steps = steps,
                               .without_traits = traits};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpSequence sequence = sp_melee_sequence(&arena, whole->hero, whole->status, &occasion);

  /* Every step is to meet the same rolls. */
  sequence.blows[0]->accuracy = accuracy;

  const SpTally tally = sp_tally(&arena, &sequence, 1, SP_EFFORT_QUICK);

  return sp_tally_loss_per_hit(&tally);
}

static char *
describe_dice(const SpSwing *swing)
{
  const SpBlowContext *context = &swing->context;

  if (!context->weapon)
    return g_strdup_printf(_("Punch, 1d%d"), sp_punch_sides(swing));

  const SpPlainDice landing = sp_landing_dice(context, swing->plain);
  g_autofree char *dice = sp_weapon_dice_to_string(&landing.dice);

  return g_strdup_printf(context->weapon->unlit_saber ? _("Unlit %s, %s") : _("%s, %s"),
                         context->weapon->name, dice);
}

static char *
describe_form_dice(const SpSwing *swing)
{
  const SpWeaponDice dice = {swing->form.dice, swing->form.second_blade_dice, swing->form.flat};
  const char *form = sp_form_name(swing->status->stance);
  g_autofree char *text = sp_weapon_dice_to_string(&dice);

  return dice.main.count > 0 ? g_strdup_printf(_("%s, %s"), form, text) : g_strdup(form);
}

static char *
describe_enchantment(const SpSwing *swing)
{
  const SpBlowContext *context = &swing->context;
  const int multiplier = context->weapon ? sp_landing_dice(context, swing->plain).multiplier : 1;

  if (multiplier > 1)
    return g_strdup_printf(_("Enchantment × %d"), multiplier);
  return g_strdup(context->weapon ? _("Enchantment") : _("Gloves’ enchantment"));
}

static char *
describe_skill(const SpSwing *swing)
{
  const SpSkill skill = swing->skill;

  if (skill == SP_SKILL_NONE)
    return g_strdup(_("Two weapons"));
  return g_strdup_printf(
      sp_context_is(&swing->context, SP_FACT_ALONE) ? _("%s in %s") : _("%s in %s, two weapons"),
      sp_rank_name(sp_swing_rank(swing, skill)), sp_catalogue_skill(skill)->name);
}

static bool
scales_by_strength_alone(const SpBlowContext *context)
{
  for (SpAttribute attribute = SP_ATTRIBUTE_DEX; context->weapon && attribute < SP_N_ATTRIBUTES;
       attribute++)
    if (context->weapon->scaling[attribute] != 0)
      return false;
  return !context->attacker->role_tags[SP_ROLE_TAG_FRENZIED];
}

static char *
describe_step(const SpSwing *swing, const SpBlow *blow, SpDamageStep step)
{
  const SpBlowContext *context = &swing->context;
  const char *form = sp_form_name(swing->status->stance);

  switch (step) {
  case SP_STEP_DICE:
    return describe_dice(swing);
  case SP_STEP_FORM_DICE:
    return describe_form_dice(swing);
  case SP_STEP_ENCHANTMENT:
    return describe_enchantment(swing);
  case SP_STEP_STUDY:
    return g_strdup_printf(_("Study, 1d%d"), sp_blow_study_after(blow, context->situation->study));
  case SP_STEP_ATTRIBUTES:
    return g_strdup(scales_by_strength_alone(context) ? _("Strength") : _("Attributes"));
  case SP_STEP_SKILL:
    return describe_skill(swing);
  case SP_STEP_FORM_SKILL:
    return swing->form.skill_damage_die > 0
               ? g_strdup_printf(_("%s in a crowd, 1d%d"), form, swing->form.skill_damage_die)
               : g_strdup_printf(_("%s dueling"), form);
  case SP_STEP_JOUST:
    return g_strdup(_("Jousting"));
  case SP_STEP_EXTRAS:
    return g_strdup_printf(_("Powers of %s"),
                           context->source ? context->source->name : _("what you wear"));
  case SP_STEP_STRIKES:
    return g_strdup(_("Further strikes"));
  default:
    return g_strdup(sp_damage_step_name(step));
  }
}

static const char *
describe_blow(const SpSequence *sequence, int index)
{
  const SpBlowContext *context = &sequence->blows[index]->context;

  if (context->is_shot)
    return _("Volley from the off hand");
  if (context->kind == SP_BLOW_BITE)
    return _("Bite");
  if (context->kind == SP_BLOW_TOUCH)
    return _("Freezing touch");
  if (!sp_context_is(context, SP_FACT_MAIN_HAND))
    return index > 2 ? _("Further off-hand blow") : _("Off hand");
  return _("Further main-hand blow");
}

void
sp_explain_damage_per_hit(const SpHero *hero, const SpFormStatus *status, SpTerms *terms)
{
  const SpOccasion occasion = {hero->build->situation};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpSwing swing = sp_swing_main(&arena, hero, status, &occasion);
  const SpBlow *blow = sp_melee_sequence(&arena, hero, status, &occasion).blows[0];
  SpDamageStepSet steps = SP_BIT(SP_N_STEPS) - 1;
  SpTraitSet traits = blow->context.traits;

  for (SpDamageStep step = 0; step < SP_N_STEPS; step++) {
    g_autofree char *label = describe_step(&swing, blow, step);

    steps &= ~SP_BIT(step);
    sp_terms_append(terms,
                    mean_without(&swing, blow->accuracy, steps, traits) - sp_terms_total(terms),
                    "%s", label);
  }
  /* Traits come last because some change the dice, the DR that is met and the damage type. */
  for (SpTrait trait = 0; trait < SP_N_TRAITS; trait++) {
    if (!SP_HAS(traits, trait))
      continue;
    traits &= ~SP_BIT(trait);
    sp_terms_append(terms, mean_without(&swing, blow->accuracy, 0, traits) - sp_terms_total(terms),
                    "%s", sp_trait_name(trait));
  }
}

void
sp_explain_damage_per_attack(const SpHero *hero, const SpFormStatus *status, SpTerms *terms)
{
  const SpOccasion occasion = {hero->build->situation};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  SpSequence sequence = sp_command_sequence(&arena, hero, status, &occasion);
  const double whole =
      sp_dist_mean(sp_tally(&arena, &sequence, sequence.length, hero->effort).loss);
  const double balk = sequence.balk_chance;

  sequence.balk_chance = 0;

  const SpTally one = sp_tally(&arena, &sequence, 1, hero->effort);
  const double survives = 1 - one.kill_chance;

  sp_terms_append(terms, sp_tally_loss_per_hit(&one), _("A hit"));
  sp_terms_append(terms,
                  (survives > SP_DIST_TAIL ? one.first.landed_loss / survives : 0) -
                      sp_terms_total(terms),
                  _("Misses"));
  for (int i = 0; i < sequence.length; i++)
    sp_terms_append(terms,
                    sp_dist_mean(sp_tally(&arena, &sequence, i + 1, hero->effort).loss) -
                        sp_terms_total(terms),
                    "%s", i == 0 ? _("Grazes") : describe_blow(&sequence, i));
  if (balk > 0)
    sp_terms_append(terms, whole - sp_terms_total(terms),
                    balk < 1 ? _("It slips away") : _("Awe stays your hand"));
}

const char *
sp_damage_step_name(SpDamageStep step)
{
  static const char *const names[SP_N_STEPS] = {
      [SP_STEP_BANE] = N_("Weapon suits the target"),
      [SP_STEP_EROSION] = N_("Erosion"),
      [SP_STEP_RINGS] = N_("Rings"),
      [SP_STEP_SNEAK] = N_("Sneak attack"),
      [SP_STEP_DR] = N_("Target’s DR"),
      [SP_STEP_RESISTANCE] = N_("Target’s resistance or weakness"),
      [SP_STEP_SEARING] = N_("Searing"),
      [SP_STEP_POISON] = N_("Poison"),
  };

  return names[step] ? _(names[step]) : NULL;
}
