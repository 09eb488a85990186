/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-explanation.h"

#include "catalogue/sp-names.h"
#include "rules/attack/sp-target-accuracy.h"
#include "rules/character/sp-speed.h"
#include "rules/explain/sp-damage-terms.h"
#include "rules/explain/sp-incoming-terms.h"
#include "rules/fight/sp-exchange.h"
#include "rules/melee/sp-accuracy.h"

#include <glib/gi18n.h>

typedef struct {
  SpExplanation *explanation;
  const SpHero *hero;
  const SpFormStatus *status;
  SpArena *arena;
} Explainer;

static void
explain_accuracy(const Explainer *self, bool counter, SpTerms *terms)
{
  const SpOccasion occasion = {self->hero->build->situation, .counter = counter};
  const SpSequence sequence = sp_melee_sequence(self->arena, self->hero, self->status, &occasion);
  const SpSwing swing = sp_swing_main(self->arena, self->hero, self->status, &occasion);
  const SpBlow *blow = sequence.blows[0];

  sp_accuracy(self->arena, &swing, terms);
  sp_accuracy_from_condition(&blow->context, sp_target_condition_at_start(&occasion.situation),
                             terms);
  sp_terms_append(terms, sequence.extra_accuracy[0], _("Hasty first blow"));
  sp_terms_append(terms, blow->sure_miss * (SP_SURE_MISS_ACCURACY - sp_terms_total(terms)),
                  blow->sure_miss < 1 ? _("Half of all blows strike its displaced image")
                                      : _("The blow passes through it"));
}

/* A figure that one rule gives whole. */
static G_GNUC_PRINTF(3, 4) void explain_as_one(const Explainer *self, SpFigure figure,
                                               const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *label = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  sp_terms_append(self->explanation->terms[figure], self->explanation->figures.values[figure], "%s",
                  label);
}

static void
explain_chances(const Explainer *self)
{
  const SpFormStatus *status = self->status;
  const char *form = sp_form_name(status->active);
  const SpEquipped *weapon = sp_hero_held(self->hero, SP_SLOT_WEAPON);

  explain_as_one(self, SP_FIGURE_HIT_CHANCE, _("A d20 rolls below your to-hit"));
  explain_as_one(self, SP_FIGURE_ENEMY_HIT_CHANCE, _("A d20 rolls below its accuracy"));
  explain_as_one(self, SP_FIGURE_KILL_CHANCE, _("A power slays it, or drains its last level"));
  explain_as_one(self, SP_FIGURE_OFFHAND_SHOTS, _("The gun in your off hand"));
  explain_as_one(self, SP_FIGURE_PROJECTILE_BURN_CHANCE, "%s", form);
  if (weapon && status->active == SP_FORM_NONE)
    explain_as_one(self, SP_FIGURE_COUNTER_CHANCE, "%s", weapon->name);
  else
    explain_as_one(self, SP_FIGURE_COUNTER_CHANCE, _("%s, %s"), form, sp_rank_name(status->rank));
  if (status->active != SP_FORM_NONE)
    explain_as_one(self, SP_FIGURE_STAGGER_CHANCE, _("%s, %s"), form, sp_rank_name(status->rank));
  else
    explain_as_one(self, SP_FIGURE_STAGGER_CHANCE, "%s", weapon ? weapon->name : _("Punch"));
}

static void
explain_damage_per_turn(const Explainer *self, double counter_rolls, SpTerms *terms)
{
  const SpOffence offence = sp_offence(self->arena, self->hero, self->status, 0, NULL);
  const double counters = counter_rolls * offence.counter_chance;
  const double per_point = offence.speed * offence.damage_per_attack;
  g_autoptr(GArray) costs = sp_terms_new();
  double cost = SP_ACTION_COST;

  sp_terms_append(terms, offence.damage_per_attack, _("One attack"));
  sp_terms_append(terms, per_point / cost - offence.damage_per_attack,
                  _("Speed %.3g: %.2f attacks a turn"), offence.speed, offence.speed / cost);

  sp_attack_cost(self->hero, self->status, 0, costs);
  sp_terms_append(costs, -offence.refund, _("Juyo’s refund"));
  for (guint i = 0; i < costs->len; i++) {
    const SpTerm *change = &g_array_index(costs, SpTerm, i);

    cost += change->value;
    sp_terms_append(terms, per_point / MAX(1, cost) - sp_terms_total(terms),
                    _("%s: an attack costs %.3g"), change->label, MAX(1, cost));
  }
  sp_terms_append(terms, counters * offence.counter_damage, _("Counters: %.2f a turn × %.1f"),
                  counters, offence.counter_damage);
}

SpExplanation *
sp_explanation_new(const SpBuild *build, SpRuleSet rules, SpForm form)
{
  SpExplanation *self = g_new0(SpExplanation, 1);
  SpTerms **terms = self->terms;
  g_auto(SpArena) arena;
  SpHero hero;

  sp_arena_init(&arena);
  sp_hero_init(&hero, build, rules);
  sp_hero_means(&hero, form, &self->figures);
  for (SpFigure figure = 0; figure < SP_N_PLAIN_FIGURES; figure++)
    if (figure != SP_FIGURE_DAMAGE_SD && figure != SP_FIGURE_DAMAGE_TAKEN_SD &&
        figure != SP_FIGURE_ATTACKS_TO_KILL)
      terms[figure] = sp_terms_new();
  self->enemy_accuracy_terms = sp_terms_new();

  const SpFormStatus status = sp_form_status(&hero, form);
  const Explainer explainer = {self, &hero, &status, &arena};
  const SpProtection protection = sp_protection(&hero, &status, terms[SP_FIGURE_AC]);
  const double counter_rolls = sp_explain_incoming(&hero, &status, &protection, &self->figures,
                                                   terms, self->enemy_accuracy_terms);

  explain_accuracy(&explainer, false, terms[SP_FIGURE_TO_HIT]);
  explain_accuracy(&explainer, true, terms[SP_FIGURE_COUNTER_TO_HIT]);
  explain_chances(&explainer);
  sp_explain_damage_per_hit(&hero, &status, terms[SP_FIGURE_DAMAGE_PER_HIT]);
  sp_explain_damage_per_attack(&hero, &status, terms[SP_FIGURE_DAMAGE_PER_ATTACK]);
  explain_damage_per_turn(&explainer, counter_rolls, terms[SP_FIGURE_DAMAGE_PER_TURN]);
  sp_speed(&hero, &status, terms[SP_FIGURE_SPEED]);

  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    self->dr_terms[part] = sp_terms_new();
    sp_protection_explain_dr(&hero, &protection, part, self->dr_terms[part]);
  }
  return self;
}

void
sp_explanation_free(SpExplanation *self)
{
  for (int i = 0; i < SP_N_FIGURES; i++)
    g_clear_pointer(&self->terms[i], g_array_unref);
  for (int i = 0; i < SP_N_BODY_PARTS; i++)
    g_array_unref(self->dr_terms[i]);
  g_array_unref(self->enemy_accuracy_terms);
  g_free(self);
}
