/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-duel-play.h"

#include "rules/character/sp-speed.h"
#include "rules/duel/sp-duel-tally.h"
#include "rules/duel/sp-foe-move.h"
#include "rules/duel/sp-your-action.h"

/* Work is counted, never timed, so that the answer is the same on every machine. Its unit is the
 * arena's, about a nanosecond. */
enum {
  SEED = 3250,
  WORK_PER_STEP = 16,
  /* No new fight starts once the fights that were asked for have had this much each. */
  WORK_PER_FIGHT = 12000,
  WORK_FOR_TABLES = 3000000,
  /* Nor does one once the tables take this much memory. */
  MAX_BYTES = 8 << 20,
  MIN_FIGHTS = 10,
  /* Juyo's refund can pay for a whole attack, so that a turn need never end. */
  MAX_ACTIONS_IN_A_TURN = 200,
};

static void
start_turn(SpBout *self)
{
  const SpPace *pace = &self->you->paces[self->posture.saber_off];
  const int missing = self->you->max_hp - self->hp;

  self->turn++;
  self->steps++;
  self->points += pace->least + (sp_random_test(&self->random, pace->burst_odds) ? pace->burst : 0);
  SP_FOR_FOES(foe, self, self->living)
  foe->points += self->kind->speed;
  if (missing > 0) {
    const int healed = sp_random_round(&self->random, self->you->regeneration);

    self->hp += MIN(healed, missing);
    self->regained += MIN(healed, missing);
  }
  if (self->paralysis > 0)
    self->posture.paralyzed = --self->paralysis > 0;
}

/* Gives one move to each foe that has the points. Returns whether any has the points for another.
 */
static bool
let_foes_pass(SpBout *self)
{
  bool can_move = false;

  self->headings_from = self->turn;
  SP_FOR_FOES(foe, self, self->living)
  {
    if (foe->points < SP_ACTION_COST || self->hp == 0)
      continue;
    sp_bout_let_move(self, foe);
    can_move |= foe->points >= SP_ACTION_COST && foe->hp > 0;
  }
  return can_move;
}

static void
end_turn(SpBout *self)
{
  const SpFoeTables *kind = self->kind;

  SP_FOR_FOES(foe, self, self->living)
  {
    const int loss = foe->bleeding + (foe->hp < foe->max_hp / 2 ? kind->leak : 0);

    foe->fells = 0;
    foe->rest -= foe->rest > 0;
    foe->bleeding -= foe->bleeding > 0;
    if (loss > 0) {
      sp_bout_hurt_foe(self, foe, loss);
    } else if (foe->hp < foe->max_hp) {
      foe->hp += sp_random_round(&self->random, kind->healing);
      foe->hp = MIN(foe->hp, foe->max_hp);
    }
  }
}

static void
play_turn(SpBout *self)
{
  bool foes_can_move = true;

  start_turn(self);
  for (int i = 0; foes_can_move || (self->points >= SP_ACTION_COST && i < MAX_ACTIONS_IN_A_TURN);
       i++) {
    if (self->points >= SP_ACTION_COST)
      sp_bout_act(self);
    foes_can_move = let_foes_pass(self);
    if (sp_bout_is_over(self))
      return;
  }
  end_turn(self);
}

/* A seed for each fight gives two builds the same luck at the start of each, which steadies the
 * difference between them. */
static void
play_fight(SpBout *self, int number)
{
  SpRandom seeds = {(guint64)SEED << 32 | (guint64)number};

  self->random.state = sp_random_next(&seeds);
  sp_bout_start(self);
  while (self->turn < SP_DUEL_MAX_TURNS && !sp_bout_is_over(self))
    play_turn(self);
}

static bool
is_within(const SpBout *self, const SpArena *arena, double budget)
{
  return arena->work + (double)self->steps * WORK_PER_STEP < budget &&
         sp_arena_used(arena) < MAX_BYTES;
}

void
sp_duel_play_fights(const SpBuild *build, SpRuleSet rules, SpForm form, bool with_specials,
                    int fights, GCancellable *cancellable, SpDuel *duel)
{
  const double budget = WORK_FOR_TABLES + (double)WORK_PER_FIGHT * fights;
  g_auto(SpArena) arena;
  g_auto(SpArena) scratch;
  SpYourTables blows;
  SpFoeTables kind;
  SpDuelTally tally = {0};

  sp_arena_init(&arena);
  sp_arena_init(&scratch);

  SpBout bout = {sp_duelist_new(&arena, build, rules, form), &blows, &kind};

  sp_your_tables_init(&blows, bout.you, &arena, &scratch);
  sp_foe_tables_init(&kind, bout.you, with_specials, &arena);
  do {
    play_fight(&bout, tally.fights);
    sp_duel_tally_add(&tally, &bout);
  } while (tally.fights < fights && !g_cancellable_is_cancelled(cancellable) &&
           (tally.fights < MIN_FIGHTS || is_within(&bout, &arena, budget)));

  sp_duel_tally_finish(&tally, &bout, duel);
  duel->with_specials = with_specials;
  sp_your_tables_clear(&blows);
}
