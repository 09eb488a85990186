/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-shooting-terms.h"

#include "catalogue/sp-names.h"
#include "rules/attack/sp-target-accuracy.h"
#include "rules/character/sp-speed.h"
#include "rules/explain/sp-damage-terms.h"
#include "rules/ranged/sp-shooting.h"
#include "rules/ranged/sp-shot-blow.h"

#include <glib/gi18n.h>
#include <math.h>

#define NO_SUMS                                                                                    \
  (SP_SHOT_FIGURES_OF_FIGHT | SP_BIT(SP_SHOT_FIGURE_DAMAGE_SD) |                                   \
   SP_BIT(SP_SHOT_FIGURE_FREE_ATTACKS))

typedef struct {
  SpShootingTerms *result;
  SpArena *arena;
  const SpHero *hero;
  SpFire fire;
  SpFireMeans means;
} Explainer;

/* Adds what the terms so far lack of the figure. */
static void
add_rest(const Explainer *self, SpShotFigure figure, const char *label)
{
  SpTerms *terms = self->result->terms[figure];

  sp_terms_append(terms, self->result->shooting.values[figure] - sp_terms_total(terms), "%s",
                  label);
}

static void
explain_accuracy(const Explainer *self)
{
  const SpShot *shot = self->fire.volleys[0]->shot;
  SpTerms *terms = self->result->terms[SP_SHOT_FIGURE_TO_HIT];

  sp_shot_accuracy(self->arena, shot, terms);
  sp_accuracy_from_condition(&shot->context, sp_target_condition_at_start(shot->context.situation),
                             terms);
  add_rest(self, SP_SHOT_FIGURE_TO_HIT, _("The noise wakes it first"));
}

static void
explain_hit_chance(const Explainer *self)
{
  const SpVolley *volley = self->fire.volleys[0];
  const double chance = self->result->shooting.values[SP_SHOT_FIGURE_HIT_CHANCE];
  const double flying = chance / (1 - volley->stray_chance);
  SpTerms *terms = self->result->terms[SP_SHOT_FIGURE_HIT_CHANCE];

  if (chance <= 0)
    return;
  if (!volley->flight) {
    sp_terms_append(terms, chance, _("A ray goes by the target’s AC alone"));
    return;
  }
  sp_terms_append(terms, flying / (1 - volley->flight->sure_miss),
                  _("A d20 rolls below your to-hit"));
  sp_terms_append(terms, flying - sp_terms_total(terms), _("Shots at its displaced image"));
  add_rest(self, SP_SHOT_FIGURE_HIT_CHANCE, _("Shots that go astray"));
}

/* NULL for a step that no shot has. */
static char *
describe_step(const SpShot *shot, SpDamageStep step)
{
  const SpPlainDice plain = sp_landing_dice(&shot->context, sp_plain_dice(&shot->context));
  g_autofree char *dice = sp_weapon_dice_to_string(&plain.dice);
  const int precision = sp_shot_precision(shot);

  switch (step) {
  case SP_STEP_DICE:
    return g_strdup_printf(precision > 1 ? _("%s, %s, × %d for precision") : _("%s, %s"),
                           shot->missile->name, dice, precision);
  case SP_STEP_ENCHANTMENT:
    return precision > 1 ? g_strdup_printf(_("Enchantment × %d"), precision)
                         : g_strdup(_("Enchantment"));
  case SP_STEP_ATTRIBUTES:
    return g_strdup(_("Strength"));
  case SP_STEP_SKILL:
    return g_strdup_printf(_("Skill in %s"), sp_catalogue_skill(shot->arm->record->skill)->name);
  case SP_STEP_STUDY:
    return g_strdup_printf(_("Study, 1d%d"), shot->context.situation->study);
  case SP_STEP_EXTRAS:
    return g_strdup(_("Powers"));
  default:
    return g_strdup(sp_damage_step_name(step));
  }
}

/* The mean of a first shot that lands, without its blast and with some of its parts left out. */
static double
mean_without(const SpHero *hero, SpDamageStepSet steps)
{
  const SpOccasion occasion = {hero->build->situation, .without_steps = steps};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpFire fire = {{sp_fire(&arena, hero, &occasion).volleys[0]}, 1};
  const SpVolleyMeans means = sp_fire_means(&arena, &fire).volleys[0];

  return means.first_loss / means.first_hit_chance - sp_dist_mean(fire.volleys[0]->on_hit);
}

static void
explain_hit(const Explainer *self)
{
  const SpShot *shot = self->fire.volleys[0]->shot;
  SpTerms *terms = self->result->terms[SP_SHOT_FIGURE_DAMAGE_PER_HIT];
  SpDamageStepSet steps = SP_BIT(SP_N_STEPS) - 1;

  if (self->means.volleys[0].first_hit_chance <= 0)
    return;
  for (SpDamageStep step = 0; shot->missile && step < SP_N_STEPS; step++) {
    g_autofree char *label = describe_step(shot, step);

    steps &= ~SP_BIT(step);
    if (label)
      sp_terms_append(terms, mean_without(self->hero, steps) - sp_terms_total(terms), "%s", label);
  }
  add_rest(self, SP_SHOT_FIGURE_DAMAGE_PER_HIT, shot->missile ? _("Blast") : _("Heat, past DR"));
}

static void
explain_volleys(const Explainer *self)
{
  SpTerms *const *terms = self->result->terms;
  SpTerms *damage = terms[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK];
  const SpVolleyMeans *first = &self->means.volleys[0];
  const double per_hit = self->result->shooting.values[SP_SHOT_FIGURE_DAMAGE_PER_HIT];
  const double bursts = (first->shots * (1 - self->fire.volleys[0]->stray_chance) - first->hits) *
                        sp_dist_mean(self->fire.volleys[0]->on_miss);

  sp_shot_count(self->arena, self->fire.volleys[0]->shot, terms[SP_SHOT_FIGURE_SHOTS]);
  add_rest(self, SP_SHOT_FIGURE_SHOTS, _("Off hand"));

  sp_terms_append(damage, first->shots * per_hit,
                  first->shots > 1 ? _("%.3g shots × %.1f") : _("A hit"), first->shots, per_hit);
  sp_terms_append(damage, (first->hits - first->shots) * per_hit, _("Misses"));
  sp_terms_append(damage, bursts, _("Blasts of shots that miss"));
  sp_terms_append(damage, first->damage - sp_terms_total(damage),
                  _("What the first hit does to the target"));
  add_rest(self, SP_SHOT_FIGURE_DAMAGE_PER_ATTACK, _("Off hand"));

  for (int i = 0; i < self->fire.length; i++) {
    const SpShot *shot = self->fire.volleys[i]->shot;
    const SpVolleyMeans *means = &self->means.volleys[i];

    sp_terms_append(terms[SP_SHOT_FIGURE_AMMO_PER_ATTACK], means->ammo,
                    sp_shot_loss_chance(shot, false) > 0 ? _("Every shot from the %s")
                                                         : _("Hits that break the missile"),
                    shot->arm->name);
    sp_terms_append(terms[SP_SHOT_FIGURE_CHARGE_PER_ATTACK], means->charge, _("%s, %d a shot"),
                    shot->arm->name, sp_shot_charge(shot));
  }
  add_rest(self, SP_SHOT_FIGURE_EFFECT_CHANCE, _("A ray hits, and the target does not resist it"));
}

static void
explain_time(const Explainer *self)
{
  SpTerms *const *terms = self->result->terms;
  const double *values = self->result->shooting.values;
  const SpFormStatus status = sp_form_status(self->hero, self->hero->build->form);
  g_autofree char *pace =
      g_strdup_printf(_("Speed %.3g: %.2f volleys a turn"), values[SP_SHOT_FIGURE_SPEED],
                      values[SP_SHOT_FIGURE_SPEED] / values[SP_SHOT_FIGURE_COST]);

  sp_speed(self->hero, &status, terms[SP_SHOT_FIGURE_SPEED]);
  sp_terms_append(terms[SP_SHOT_FIGURE_COST], SP_ACTION_COST, _("An ordinary action"));
  add_rest(self, SP_SHOT_FIGURE_COST, _("Every other throw is free"));
  sp_terms_append(terms[SP_SHOT_FIGURE_DAMAGE_PER_TURN], values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK],
                  _("One volley"));
  add_rest(self, SP_SHOT_FIGURE_DAMAGE_PER_TURN, pace);
}

SpShootingTerms *
sp_shooting_terms_new(const SpBuild *build, SpRuleSet rules)
{
  SpShooter shooter;
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  g_return_val_if_fail(build != NULL, NULL);
  sp_shooter_init(&shooter, build, rules);

  const SpOccasion occasion = {shooter.build.situation};
  Explainer explainer = {NULL, &arena, &shooter.hero, sp_fire(&arena, &shooter.hero, &occasion)};

  if (explainer.fire.length == 0)
    return NULL;

  SpShootingTerms *self = explainer.result = g_new(SpShootingTerms, 1);

  for (SpShotFigure figure = 0; figure < SP_N_SHOT_FIGURES; figure++)
    self->terms[figure] = sp_terms_new();
  self->shooting = sp_shooting_means(&shooter.hero);
  explainer.means = sp_fire_means(&arena, &explainer.fire);
  sp_shooting_add_approach(&self->shooting, &shooter.hero, self->terms[SP_SHOT_FIGURE_FREE_DAMAGE]);
  sp_shot_range(explainer.fire.volleys[0]->shot, self->terms[SP_SHOT_FIGURE_RANGE]);
  if (explainer.fire.volleys[0]->flight)
    explain_accuracy(&explainer);
  explain_hit_chance(&explainer);
  explain_hit(&explainer);
  explain_volleys(&explainer);
  explain_time(&explainer);
  for (SpShotFigure figure = 0; figure < SP_N_SHOT_FIGURES; figure++)
    if (SP_HAS(NO_SUMS, figure) || !isfinite(self->shooting.values[figure]))
      g_clear_pointer(&self->terms[figure], g_array_unref);
  return self;
}

void
sp_shooting_terms_free(SpShootingTerms *self)
{
  for (SpShotFigure figure = 0; figure < SP_N_SHOT_FIGURES; figure++)
    g_clear_pointer(&self->terms[figure], g_array_unref);
  g_free(self);
}
