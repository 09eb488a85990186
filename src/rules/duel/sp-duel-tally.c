/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-duel-tally.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

static void
add_value(SpMoments *moments, double value)
{
  moments->sum += value;
  moments->sum_of_squares += value * value;
}

static SpEstimate
estimate_of(SpMoments moments, int count)
{
  const double mean = moments.sum / count;
  const double variance = MAX(0, moments.sum_of_squares / count - mean * mean);

  return (SpEstimate){mean, sqrt(variance / MAX(1, count - 1))};
}

/* An event that was never seen, or always, may still be off by about one fight. */
static SpEstimate
chance_of(int events, int count)
{
  SpEstimate chance = estimate_of((SpMoments){events, events}, count);

  chance.error = MAX(chance.error, 1.0 / count);
  return chance;
}

static int
compare_causes(const void *cause, const void *other)
{
  const SpDuelCause *a = cause;
  const SpDuelCause *b = other;

  return a->value != b->value ? (a->value < b->value ? 1 : -1) : strcmp(a->name, b->name);
}

static SpDuelCauses
largest_causes(SpDuelCause *causes, int length)
{
  SpDuelCauses self = {0};

  qsort(causes, length, sizeof *causes, compare_causes);
  for (int i = 0; i < length && causes[i].value > 0; i++) {
    SpDuelCause *last = &self.items[SP_DUEL_MAX_CAUSES - 1];

    if (i < SP_DUEL_MAX_CAUSES)
      self.items[self.length++] = causes[i];
    else
      *last = (SpDuelCause){_("All the rest"), last->value + causes[i].value};
  }
  return self;
}

void
sp_duel_tally_add(SpDuelTally *self, const SpBout *bout)
{
  const int max_hp = bout->you->max_hp;
  const int lost = max_hp - bout->hp;
  double foes_left = 0;

  SP_FOR_FOES(foe, (SpBout *)bout, bout->living)
  foes_left += (double)foe->hp / foe->max_hp;

  self->fights++;
  self->regained += bout->regained;
  add_value(&self->turns, bout->turn);
  add_value(&self->hp_lost, lost);
  add_value(&self->progress, 1 - foes_left / bout->n_foes);
  if (bout->hp == 0) {
    self->losses++;
    self->deaths[bout->killer]++;
    self->lost_in_turn[bout->turn - 1]++;
  } else if (bout->living == 0) {
    self->wins++;
    self->won_at_cost[lost * SP_DUEL_HP_BANDS / max_hp]++;
    self->won_in_turn[bout->turn - 1]++;
  }
}

void
sp_duel_tally_finish(const SpDuelTally *self, const SpBout *bout, SpDuel *duel)
{
  const SpCauseNames *names = &bout->kind->causes;
  const double fights = self->fights;
  SpDuelCause harms[SP_MAX_CAUSES];
  SpDuelCause deaths[SP_MAX_CAUSES];

  for (SpCause cause = 0; cause < names->length; cause++) {
    harms[cause] = (SpDuelCause){names->names[cause], (double)bout->harms[cause] / fights};
    deaths[cause] = (SpDuelCause){names->names[cause], self->deaths[cause] / fights};
  }
  *duel = (SpDuel){
      .fights = self->fights,
      .max_hp = bout->you->max_hp,
      .win_chance = chance_of(self->wins, self->fights),
      .turns = estimate_of(self->turns, self->fights),
      .hp_lost = estimate_of(self->hp_lost, self->fights),
      .progress = estimate_of(self->progress, self->fights),
      .undecided = (self->fights - self->wins - self->losses) / fights,
      .harms = largest_causes(harms, names->length),
      .regained = self->regained / fights,
      .deaths = largest_causes(deaths, names->length),
  };
  for (int band = 0; band < SP_DUEL_HP_BANDS; band++)
    duel->won_at_cost[band] = (float)(self->won_at_cost[band] / fights);
  for (int turn = 0; turn < SP_DUEL_MAX_TURNS; turn++) {
    duel->won_in_turn[turn] = (float)(self->won_in_turn[turn] / fights);
    duel->lost_in_turn[turn] = (float)(self->lost_in_turn[turn] / fights);
  }
}
