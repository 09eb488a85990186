/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-search.h"

#include "rules/fight/sp-offence.h"
#include "rules/monster/sp-round-reads.h"

/* Each rack meets each pair of rings, and is dropped at the first of three bounds that cannot take
 * the lead: that of its defence class, its own, and at last each of its best suits. A bound is what
 * the rules give for the most cover in every place at once. The offence takes no bound: it is
 * worked out once for each influence that is met. */

enum {
  RACKS_BETWEEN_CHECKS = 64,
};

/* What a defence class gives with one class of rings. */
typedef struct {
  bool is_known;
  bool is_possible;
  SpFormStatus status;
  /* Without the cover of any piece. */
  SpProtection protection;
  SpRound *round;
  double least_taken;
  double most_rolls;
} Defence;

/* What a turn of the target's costs you, and the rolls for a counter that it gives. */
typedef struct {
  double taken;
  double rolls;
} Exposure;

/* A turn's attacks, and the mean of one roll for a counter. */
typedef struct {
  double own_damage;
  double damage_per_roll;
} Offence;

typedef struct {
  const SpSearch *search;
  const SpOptimizerOptions *options;
  SpLeaderboard *board;
  /* A copy that may lag behind, which only ever prunes less. */
  SpLeader leaders[1 + SP_N_FORMS];
  /* Wears only what is locked. */
  SpHero hero;
  const SpRingPair *rings;
  /* By the wardrobe's classes, for the present rings. An offence is its place in offences, plus 1.
   */
  Defence *defence_of;
  guint *offence_of;
  GHashTable *offence_classes;
  GArray *offences;
  SpRoundCache *rounds;
  bool hits_can_help;
} Run;

static void
dress(const Run *run, const SpSuit *suit, SpBuild *build)
{
  *build = *run->search->start;
  sp_suit_wear(suit, run->search->candidates, build);
  sp_ring_pair_wear(run->rings, run->search->candidates, build);
}

static SpProtection
protection_with(const Defence *defence, SpCover cover)
{
  SpProtection protection = defence->protection;

  protection.cover = sp_cover_add(protection.cover, cover);
  return protection;
}

static bool
meets_ac(const Run *run, const SpProtection *protection)
{
  return !run->options->required_ac.is_set ||
         sp_protection_ac(protection) <= run->options->required_ac.value;
}

static Exposure
exposure_with(const Run *run, const Defence *defence, SpCover cover)
{
  const SpBuild *start = run->search->start;
  const SpProtection protection = protection_with(defence, cover);
  const SpCombatant you = sp_protection_combatant(&start->character, &protection);
  const SpRoundMeans means = sp_round_means(defence->round, &you);
  const double rounds = sp_rounds_per_turn(start);

  return (Exposure){rounds * means.damage,
                    rounds * sp_round_counter_rolls(&means, defence->status.active)};
}

/* The least damage and the most rolls that any cover in @range can give. */
static Exposure
best_exposure(const Run *run, const Defence *defence, SpCoverRange range)
{
  Exposure best = exposure_with(run, defence, range.most);
  /* Unless a hit can help you, only the two ends of the range can be best. */
  const int last = run->hits_can_help ? range.most.ac - 1 : MIN(range.least_ac, range.most.ac - 1);
  SpCover cover = range.most;

  for (cover.ac = range.least_ac; run->search->graph->lens.exact_ac && cover.ac <= last;
       cover.ac++) {
    const Exposure other = exposure_with(run, defence, cover);

    best = (Exposure){MIN(best.taken, other.taken), MAX(best.rolls, other.rolls)};
  }
  return best;
}

static double
damage_dealt(const Offence *offence, double rolls)
{
  return offence->own_damage + rolls * offence->damage_per_roll;
}

static void
measure_defence(const Run *run, const SpRack *rack, Defence *defence)
{
  const SpSearch *search = run->search;
  const SpCoverRange *range =
      &g_array_index(search->graph->defence_ranges, SpCoverRange, rack->defence_class);
  SpBuild build;
  SpProtection best;
  SpHero hero;

  dress(run, &rack->sample, &build);
  sp_hero_init(&hero, &build, run->options->rules);
  *defence = (Defence){.is_known = true, .status = sp_form_status(&hero, build.form)};
  if ((search->required_form != SP_FORM_NONE && defence->status.active != search->required_form) ||
      !sp_candidates_allows(search->candidates, &hero))
    return;

  defence->protection = sp_protection(&hero, &defence->status, NULL);
  defence->protection.cover.ac -= rack->sample.cover.ac;
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    defence->protection.cover.dr[part] -= rack->sample.cover.dr[part];

  best = protection_with(defence, range->most);
  defence->is_possible = meets_ac(run, &best);
  defence->round = sp_round_cache_get(run->rounds, &hero, &defence->status, &best);

  const Exposure exposure = best_exposure(run, defence, *range);

  defence->least_taken = exposure.taken;
  defence->most_rolls = exposure.rolls;
}

static Offence
measure_offence(const Run *run, const SpRack *rack)
{
  g_auto(SpArena) arena;
  SpFormStatus status;
  SpOffence offence;
  SpBuild build;
  SpHero hero;

  sp_arena_init(&arena);
  dress(run, &rack->sample, &build);
  sp_hero_init(&hero, &build, run->options->rules);
  status = sp_form_status(&hero, build.form);
  offence = sp_offence(&arena, &hero, &status, 0, NULL);
  return (Offence){offence.damage_per_turn, offence.counter_chance * offence.counter_damage};
}

static guint
find_offence(Run *run, const SpRack *rack)
{
  SpInfluence influence = rack->influence;
  guint class;

  sp_influence_merge(&influence, &run->rings->influence);
  class = sp_influence_classify(influence, &run->search->graph->lens.offence, run->offence_classes);
  if (class == run->offences->len) {
    Offence offence = measure_offence(run, rack);

    g_array_append_val(run->offences, offence);
  }
  return class;
}

static const Offence *
get_offence(Run *run, const SpRack *rack)
{
  guint *place = &run->offence_of[rack->offence_class];

  if (*place == 0)
    *place = find_offence(run, rack) + 1;
  return &g_array_index(run->offences, Offence, *place - 1);
}

static bool
takes_lead(const Run *run, const SpLeader *leader, SpScore score)
{
  int order = leader->is_found ? sp_score_compare(score, leader->score, run->options->goal) : 1;

  return order > 0 || (order == 0 && run->search->number < leader->search);
}

/* The score of suits whose cover is in @range, at best. False if they cannot take the lead. */
static bool
may_lead(Run *run, const SpRack *rack, SpCoverRange range, SpScore *score)
{
  const Defence *defence = &run->defence_of[rack->defence_class];
  SpProtection protection = protection_with(defence, range.most);

  if (!meets_ac(run, &protection))
    return false;

  const Exposure exposure = best_exposure(run, defence, range);

  score->dealt = damage_dealt(get_offence(run, rack), exposure.rolls);
  score->taken = exposure.taken;
  return takes_lead(run, &run->leaders[defence->status.active + 1], *score);
}

static void
submit(Run *run, const SpSuit *suit, SpForm active, SpScore score)
{
  SpLeader *leader = &run->board->leaders[active + 1];

  g_mutex_lock(&run->board->lock);
  if (takes_lead(run, leader, score)) {
    *leader = (SpLeader){.is_found = true, .score = score, .search = run->search->number};
    dress(run, suit, &leader->build);
  }
  run->leaders[active + 1] = *leader;
  g_mutex_unlock(&run->board->lock);
}

static void
try_rack(Run *run, SpRack *rack)
{
  Defence *defence = &run->defence_of[rack->defence_class];
  const SpLeader *leader;
  const GArray *suits;
  SpScore score;

  if (!defence->is_known)
    measure_defence(run, rack, defence);
  if (!defence->is_possible)
    return;

  leader = &run->leaders[defence->status.active + 1];
  score = (SpScore){.dealt = G_MAXDOUBLE, .taken = defence->least_taken};
  if (!takes_lead(run, leader, score))
    return;
  score.dealt = damage_dealt(get_offence(run, rack), defence->most_rolls);
  if (!takes_lead(run, leader, score) || !may_lead(run, rack, rack->range, &score))
    return;

  suits = sp_rack_get_best_suits(rack, run->search->graph->lens.exact_ac);
  for (guint i = 0; i < suits->len; i++) {
    const SpSuit *suit = &g_array_index(suits, SpSuit, i);

    if (may_lead(run, rack, (SpCoverRange){suit->cover, suit->cover.ac}, &score))
      submit(run, suit, defence->status.active, score);
  }
}

static void
try_rings(Run *run, const SpRingPair *rings, GCancellable *cancellable)
{
  const SpSuitGraph *graph = run->search->graph;
  SpPropertySet lacking =
      sp_properties_minus(run->options->required, sp_properties_union(run->hero.gear_properties,
                                                                      rings->influence.properties));

  if (!run->rings || run->rings->defence_class != rings->defence_class)
    memset(run->defence_of, 0, graph->defence_ranges->len * sizeof *run->defence_of);
  memset(run->offence_of, 0, graph->n_offence_classes * sizeof *run->offence_of);
  run->rings = rings;

  g_mutex_lock(&run->board->lock);
  memcpy(run->leaders, run->board->leaders, sizeof run->leaders);
  g_mutex_unlock(&run->board->lock);

  for (guint i = 0; i < graph->racks->len; i++) {
    SpRack *rack = graph->racks->pdata[i];

    if (i % RACKS_BETWEEN_CHECKS == 0 && g_cancellable_is_cancelled(cancellable))
      return;
    if (sp_properties_has_all(rack->influence.properties, lacking) &&
        sp_properties_are_empty(
            sp_properties_common(rack->influence.blocked, run->options->required)))
      try_rack(run, rack);
  }
}

void
sp_search_run(const SpSearch *self, SpLeaderboard *board, GCancellable *cancellable)
{
  g_autofree Defence *defence_of = g_new(Defence, self->graph->defence_ranges->len);
  g_autofree guint *offence_of = g_new(guint, self->graph->n_offence_classes);
  g_autoptr(GHashTable) offence_classes = sp_influence_classes_new();
  g_autoptr(GArray) offences = g_array_new(FALSE, FALSE, sizeof(Offence));
  const SpMonster *monster = self->start->target.monster;
  g_autoptr(SpRoundCache) rounds = sp_round_cache_new(monster);
  Run run = {
      .search = self,
      .options = self->candidates->options,
      .board = board,
      .defence_of = defence_of,
      .offence_of = offence_of,
      .offence_classes = offence_classes,
      .offences = offences,
      .rounds = rounds,
      .hits_can_help = sp_round_reads(monster).hits_can_help,
  };

  if (self->graph->racks->len == 0)
    return;
  sp_hero_init(&run.hero, self->start, run.options->rules);
  for (guint i = 0; i < self->ring_pairs->len && !g_cancellable_is_cancelled(cancellable); i++)
    try_rings(&run, &g_array_index(self->ring_pairs, SpRingPair, i), cancellable);
}
