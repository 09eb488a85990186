/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-form-notes.h"

#include "catalogue/sp-names.h"
#include "rules/attack/sp-blow.h"
#include "rules/attack/sp-sneak.h"
#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-form-table.h"
#include "rules/character/sp-regeneration.h"
#include "rules/fight/sp-exchange.h"
#include "rules/sp-figures.h"
#include "rules/sp-sentences.h"

#include <glib/gi18n.h>

enum {
  /* The turn after a spell of middling level. */
  TYPICAL_RECENCY = 3,
};

static const struct {
  const char *game;
  const char *wiki;
} TRAINING[SP_N_FORMS] = {
    [SP_FORM_SHII_CHO] = {N_("Hit in melee with a lit saber, in any form."),
                          N_("Attack in melee with a lit saber, in any form.")},
    [SP_FORM_MAKASHI] = {N_("Hit with a lit saber that uses saber or long sword skill, with no "
                            "shield or second weapon. Needs Basic in Shii-Cho and the weapon."),
                         N_("Fight with a lit single-bladed saber and a free off hand.")},
    [SP_FORM_SORESU] = {N_("Get hit in melee while your saber is lit, or make a Soresu counter. "
                           "Needs Basic in Shii-Cho."),
                        N_("Get attacked in melee while your saber is lit, or land a counter.")},
    [SP_FORM_ATARU] =
        {N_("Move, then hit with a lit saber. Needs Basic in Shii-Cho and the weapon."),
         N_("Move, then attack with a lit saber.")},
    [SP_FORM_SHIEN] = {N_("With a lit saber, let a projectile reach you, redirect a ray or make a "
                          "Shien counter. Needs Basic in Shii-Cho and the weapon."),
                       N_("Get attacked at range while your saber is lit.")},
    [SP_FORM_DJEM_SO] = {N_("With a lit saber, hit a monster that has just attacked you, or make a "
                            "Djem So counter. Needs Basic in Shii-Cho and the weapon."),
                         N_("With a lit saber, attack a monster that has just attacked you, or "
                            "land a counter.")},
    [SP_FORM_NIMAN] =
        {N_("Cast a spell, then hit with a lit saber. Needs Basic in Shii-Cho and the weapon."),
         N_("Cast a spell, then attack with a lit saber.")},
    [SP_FORM_JUYO] = {N_("With a lit saber, hit a target that is open to a sneak attack. Needs "
                         "Basic in Shii-Cho and the weapon."),
                      N_("With a lit saber, attack a target that is open to a sneak attack.")},
};

static char *
describe_cause(const SpHero *hero, const SpFormStatus *status)
{
  switch (status->obstacle) {
  case SP_FORM_OBSTACLE_RESTRICTED:
    return g_strdup(_("Restricted: this character cannot learn it."));
  case SP_FORM_OBSTACLE_UNTRAINED:
    return g_strdup(_("Untrained: it needs Basic."));
  case SP_FORM_OBSTACLE_NO_SABER:
    return g_strdup(_("It needs a lit lightsaber in the main hand."));
  case SP_FORM_OBSTACLE_UNLIT_SABER:
    return g_strdup(_("The lightsaber is not lit."));
  default:
    break;
  }

  g_autofree char *armor = sp_form_describe_armor_obstacle(
      status->selected, &hero->build->gear[SP_SLOT_BODY], hero->rules);

  return g_strdup_printf(_("Blocked: %s."), armor);
}

static void
describe_makashi(SpSentences *notes, const SpHero *hero, const SpFormStatus *status)
{
  const int step =
      (int)sp_form_table_get(SP_FORM_MAKASHI, SP_FORM_ROW_STUDY_STEP, status->rank, false);
  const int limit =
      (int)sp_form_table_get(SP_FORM_MAKASHI, SP_FORM_ROW_STUDY_LIMIT, status->rank, false);

  sp_sentences_add(notes, _("Dexterity adds to accuracy and, with no shield or second weapon, to "
                            "damage. Crowds cost accuracy and AC."));
  if (step > 0)
    sp_sentences_add(notes,
                     _("Each hit adds %d to your study of the target, up to %d. Study adds itself "
                       "to accuracy and a die of its size to damage."),
                     step, limit);
  if (!sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_MAKASHI_TRAITS))
    sp_sentences_add(notes, _("A lightsaber or rod of force gains lunge and stop thrust."));
}

static void
describe_ataru(SpSentences *notes, const SpHero *hero)
{
  sp_sentences_add(notes, _("An attack right after a move rolls more of the saber’s dice."));
  sp_sentences_add(notes,
                   sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_ATARU_SOMERSAULT)
                       ? _("After each hit you somersault to a free square by the target, "
                           "at no cost. That counts as a move.")
                       : _("After each attack you somersault to a random square by the "
                           "target, at no cost. Seven times in eight that counts as a move."));
  if (!sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_ATARU_LEAP))
    sp_sentences_add(notes, _("Jumping into a hostile monster attacks it."));
}

static void
describe_own_effects(SpSentences *notes, const SpHero *hero, const SpFormStatus *status)
{
  switch (status->active) {
  case SP_FORM_SHII_CHO:
    sp_sentences_add(notes, _("No armor blocks it. Accuracy is 5 less against a lit saber."));
    break;
  case SP_FORM_MAKASHI:
    describe_makashi(notes, hero, status);
    break;
  case SP_FORM_SORESU:
    sp_sentences_add(notes, _("Dexterity and Intelligence improve AC, and an AC below -10 takes "
                              "the better of two rolls. It slows you."));
    break;
  case SP_FORM_ATARU:
    describe_ataru(notes, hero);
    break;
  case SP_FORM_SHIEN:
    sp_sentences_add(notes,
                     _("Among %d or more monsters, hits gain a die that grows with Strength "
                       "and the crowd."),
                     sp_form_shien_crowd(hero->rules));
    break;
  case SP_FORM_DJEM_SO:
    sp_sentences_add(notes, _("Strength adds to accuracy and rolls extra dice. A target that has "
                              "just attacked you is five times as easy to stagger."));
    break;
  case SP_FORM_NIMAN:
    sp_sentences_add(notes, _("Hits after a spell roll extra dice, larger the more turns of the "
                              "spell are left, and twice as many with two blades."));
    break;
  case SP_FORM_JUYO:
    sp_sentences_add(notes,
                     _("You gain a sneak die, and each sneak hit gives back %d movement points. "
                       "A staggered target is stunned, which opens it to more."),
                     (int)sp_form_table_get(SP_FORM_JUYO, SP_FORM_ROW_REFUND, status->rank, false));
    break;
  case SP_FORM_NONE:
    break;
  }
}

static void
describe_charge(SpSentences *notes, const SpHero *hero, SpForm form)
{
  SpFigures figures;

  sp_hero_means(hero, form, &figures);
  if (figures.charge.per_turn > 0)
    sp_sentences_add(notes,
                     _("A full charge lasts about %.0f turns of this fight: your saber uses %d a "
                       "turn, and %d for each blow that lands."),
                     figures.charge.turns, figures.charge.per_turn, figures.charge.per_hit);
  else if (sp_saber_feeds_on_you(hero))
    sp_sentences_add(notes, _("Your saber feeds on you in place of a charge, so you heal at a "
                              "quarter of your natural rate."));
}

static void
describe_defences(SpSentences *notes, const SpHero *hero, const SpFormStatus *status)
{
  const SpForm form = status->active;
  g_autofree char *counter = sp_chance_format(sp_form_counter_chance(status));
  g_autofree char *burn = sp_chance_format(sp_form_burn_chance(hero, status));

  if (sp_form_counter_chance(status) > 0)
    sp_sentences_add(notes,
                     form == SP_FORM_SHIEN
                         ? _("After each monster’s round of melee you counter %s of the time.")
                         : _("You counter %s of the melee attacks on you, hit or miss."),
                     counter);
  if (sp_form_table_has_row(form, SP_FORM_ROW_BURN_CHANCE))
    sp_sentences_add(notes,
                     _("You burn %s of projectiles out of the air, and reflect rays, blaster bolts "
                       "and even dragon breath."),
                     burn);
  if (form == SP_FORM_SHIEN)
    sp_sentences_add(notes, _("You aim %s of what you reflect wherever you choose."), burn);
  if (form == SP_FORM_SHIEN || form == SP_FORM_DJEM_SO)
    sp_sentences_add(notes, _("Skilled in it raises %s by one rank, and Expert by two."),
                     sp_form_name(form == SP_FORM_SHIEN ? SP_FORM_DJEM_SO : SP_FORM_SHIEN));
}

char *
sp_form_describe_armor_obstacle(SpForm form, const SpItem *body, SpRuleSet rules)
{
  switch (sp_form_armor_obstacle(form, body, rules)) {
  case SP_FORM_OBSTACLE_HEAVY_ARMOR:
    return g_strdup_printf(_("%s is heavy armor"), body->type->name);
  case SP_FORM_OBSTACLE_MEDIUM_ARMOR:
    return g_strdup_printf(_("%s is medium armor"), body->type->name);
  case SP_FORM_OBSTACLE_METAL_ARMOR:
    return g_strdup_printf(_("%s is metal"), body->type->name);
  default:
    return NULL;
  }
}

char *
sp_form_describe_obstacle(const SpHero *hero, SpForm form)
{
  const SpFormStatus status = sp_form_status(hero, form);

  if (status.obstacle == SP_FORM_OBSTACLE_NONE)
    return NULL;

  g_autofree char *cause = describe_cause(hero, &status);

  if (status.active == SP_FORM_NONE)
    return g_strdup_printf(_("%s You fight with no form."), cause);
  return g_strdup_printf(_("%s You fight in %s."), cause, sp_form_name(status.active));
}

const char *
sp_form_unmet_condition(const SpHero *hero, SpForm form, SpBuild *met)
{
  const SpFormStatus status = sp_form_status(hero, form);
  const SpCombatant *target = &hero->target;
  SpSituation *situation = &met->situation;

  *met = *hero->build;
  if (status.active != form || (status.rank < SP_RANK_BASIC && form != SP_FORM_JUYO))
    return NULL;

  if (form == SP_FORM_ATARU && !situation->moved) {
    situation->moved = true;
    return _("after a move");
  }
  if (form == SP_FORM_DJEM_SO && !situation->target_attacked) {
    situation->target_attacked = true;
    return _("after being attacked");
  }
  if (form == SP_FORM_NIMAN && situation->spell_recency == 0) {
    situation->spell_recency = TYPICAL_RECENCY;
    return _("after a level 3 spell");
  }
  if (form == SP_FORM_SHIEN && situation->adjacent < sp_form_shien_crowd(hero->rules)) {
    situation->adjacent = sp_form_shien_crowd(hero->rules);
    return situation->adjacent > 2 ? _("among three monsters") : _("among two monsters");
  }
  if (form == SP_FORM_JUYO && !target->tags[SP_MONSTER_TAG_NO_ANATOMY] &&
      !sp_sneak_is_open(target, situation, sp_target_condition_at_start(situation))) {
    situation->target_state = SP_TARGET_STATE_UNAWARE;
    return _("with a sneak opening");
  }
  return NULL;
}

GStrv
sp_form_describe_effects(const SpHero *hero, SpForm form)
{
  SpFormStatus status = sp_form_status(hero, form);
  SpSentences *notes = sp_sentences_new();

  if (status.active != form) {
    const SpRank rank = MAX(sp_hero_rank(hero, SP_FORM_SKILL(form)), SP_RANK_BASIC);

    status = (SpFormStatus){form, form, form, SP_FORM_OBSTACLE_NONE, rank, rank};
    sp_sentences_add(notes, _("It is not in effect. At %s it would do this:"), sp_rank_name(rank));
  } else if (status.rank < status.form_rank) {
    sp_sentences_add(notes, _("You are %s in it, but your weapon skill holds it to %s."),
                     sp_rank_name(status.form_rank), sp_rank_name(status.rank));
  }
  describe_own_effects(notes, hero, &status);
  describe_defences(notes, hero, &status);
  if (sp_form_status(hero, form).active == form)
    describe_charge(notes, hero, form);
  return sp_sentences_end(notes);
}

const char *
sp_form_describe_training(SpForm form, SpRuleSet rules)
{
  return _(sp_rule_set_follows_wiki(rules, SP_DIFFERENCE_TRAINING) ? TRAINING[form].wiki
                                                                   : TRAINING[form].game);
}
