/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-bounds.h"

#include "optimize/outfit/sp-readings.h"
#include "rules/character/sp-speed.h"
#include "rules/fight/sp-offence.h"
#include "rules/monster/sp-round-cache.h"
#include "rules/monster/sp-specials.h"

#include <math.h>

enum {
  /* Past this, the blows that have been worked out are forgotten. */
  MEMORY = 2 << 20,
};

/* What blows come to, apart from how many you get to make. */
typedef struct {
  double per_movement_point;
  double per_counter_roll;
} Blows;

/* Blows are the dearest thing to work out, so each is kept under all that it depends on. */
typedef struct {
  /* The one copy of an influence as blows see it. */
  const SpInfluence *influence;
  int damage;
  gint16 stance;
  gint16 encumbrance;
  Blows blows;
} KnownBlows;

struct SpBounds {
  SpBoundsSubject subject;
  SpHero *hero;
  bool hits_can_help;
  /* NULL if they do not count. */
  const SpSpecialAttacks *specials;
  SpLens specials_lens;
  /* A set of SpInfluence, and one of KnownBlows. Both live in the arena. */
  GHashTable *influences;
  GHashTable *blows;
  SpArena arena;
  /* By the form in effect, plus 1, where armor does not change them; or NAN. */
  double rolls[1 + SP_N_FORMS];

  /* These two are for the influence that is worn. The hero has none of the amounts, weight
   * included. */
  int unworn_weight;
  const SpInfluence *blows_influence;

  /* For the form, each worked out when first needed. */
  SpFormStatus status;
  bool has_protection;
  SpProtection protection;
  SpRound *round;
  double fixed_specials;
  double speeds[SP_N_ENCUMBRANCES];
};

static guint
hash_blows(gconstpointer data)
{
  const KnownBlows *known = data;

  return g_direct_hash(known->influence) * 31 + known->damage * 1021 + known->stance * 7 +
         known->encumbrance;
}

static gboolean
blows_equal(gconstpointer a, gconstpointer b)
{
  const KnownBlows *first = a;
  const KnownBlows *second = b;

  return first->influence == second->influence && first->damage == second->damage &&
         first->stance == second->stance && first->encumbrance == second->encumbrance;
}

/* The one copy of what is worn, as blows see it. Many different shifts give the same attributes, so
 * it holds the resulting attributes in their place, and more outfits share it. */
static const SpInfluence *
get_blows_influence(SpBounds *self)
{
  if (self->blows_influence)
    return self->blows_influence;

  const SpInfluence *mask = &self->subject.blows->mask;
  SpInfluence seen = self->hero->worn.influence;

  sp_influence_narrow(&seen, mask);
  seen.attributes = (SpAttributeShifts){0};
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    seen.attributes.add[attribute] =
        (gint16)(self->hero->attributes[attribute] & mask->attributes.add[attribute]);

  SpInfluence *known = g_hash_table_lookup(self->influences, &seen);

  if (!known) {
    known = sp_arena_new(&self->arena, SpInfluence, 1);
    *known = seen;
    g_hash_table_add(self->influences, known);
  }
  return self->blows_influence = known;
}

static Blows
get_blows(SpBounds *self, int damage)
{
  SpHero *hero = self->hero;
  const KnownBlows wanted = {get_blows_influence(self), damage, (gint16)self->status.stance,
                             (gint16)hero->load.encumbrance};
  KnownBlows *known = g_hash_table_lookup(self->blows, &wanted);

  if (known)
    return known->blows;

  g_auto(SpArena) scratch;

  sp_arena_init(&scratch);
  hero->worn.influence.bonuses[SP_BONUS_DAMAGE] = (gint16)damage;

  const SpOffence offence = sp_offence(&scratch, hero, &self->status, 0, NULL);

  known = sp_arena_new(&self->arena, KnownBlows, 1);
  *known = wanted;
  known->blows = (Blows){offence.damage_per_turn / offence.speed,
                         offence.counter_chance * offence.counter_damage};
  g_hash_table_add(self->blows, known);
  return known->blows;
}

static SpEncumbrance
encumbrance_with(const SpBounds *self, const SpAmounts *amounts)
{
  if (!SP_HAS(self->subject.lens->amounts, SP_AMOUNT_WEIGHT))
    return self->subject.encumbrance;
  return sp_load(&self->hero->build->character,
                 self->unworn_weight + amounts->values[SP_AMOUNT_WEIGHT], self->hero->load.capacity)
      .encumbrance;
}

static SpProtection
protection_with(SpBounds *self, const SpAmounts *amounts)
{
  if (!self->has_protection)
    self->protection = sp_protection(self->hero, &self->status, NULL);
  self->has_protection = true;

  SpProtection protection = self->protection;

  protection.dodge_ac -= amounts->values[SP_AMOUNT_DODGE];
  protection.cover.ac += amounts->values[SP_AMOUNT_AC];
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    protection.cover.dr[part] += amounts->values[SP_AMOUNT_DR + part];
    protection.listed_dr[part] += amounts->values[SP_AMOUNT_LISTED_DR + part];
  }
  return protection;
}

static SpRound *
get_round(SpBounds *self, const SpProtection *protection)
{
  if (!self->round)
    self->round = sp_round_cache_get(self->subject.rounds, self->hero, &self->status, protection);
  return self->round;
}

static SpRoundMeans
round_with(SpBounds *self, const SpAmounts *amounts)
{
  const SpProtection protection = protection_with(self, amounts);
  const SpCombatant you = sp_protection_combatant(&self->hero->build->character, &protection);

  return sp_round_means(get_round(self, &protection), &you);
}

/* The worst AC brings the most hugs and rends. Where a hit can end the round, any AC may. */
static double
most_rolls(SpBounds *self, const SpRange *range)
{
  double *fixed = &self->rolls[self->status.active + 1];
  const int last = (self->hits_can_help ? range->most : range->least).values[SP_AMOUNT_AC];
  SpAmounts amounts = range->least;
  double most = 0;

  if (!self->subject.counters_vary && !isnan(*fixed))
    return *fixed;
  for (; amounts.values[SP_AMOUNT_AC] <= last; amounts.values[SP_AMOUNT_AC]++) {
    const SpRoundMeans means = round_with(self, &amounts);

    most = MAX(most, sp_round_counter_rolls(&means, self->status.active));
  }
  return *fixed = most * sp_rounds_per_turn(self->hero->build);
}

static double
least_from_round(SpBounds *self, const SpRange *range)
{
  const SpProtection best = protection_with(self, &range->most);
  const int span = range->most.values[SP_AMOUNT_AC] - range->least.values[SP_AMOUNT_AC];

  return sp_round_cache_least_damage(self->subject.rounds, get_round(self, &best),
                                     &self->hero->build->character, &best,
                                     self->hits_can_help ? span : 0);
}

static SpShelter
shelter_with(SpBounds *self, const SpAmounts *amounts)
{
  const SpProtection protection = protection_with(self, amounts);

  return sp_shelter(self->hero, &self->status, &protection);
}

/* Each attack goes one way with AC and one way with DR, so it is least at a corner of the range. */
static double
least_from_each_special(SpBounds *self, const SpRange *range)
{
  const SpShelter ends[] = {shelter_with(self, &range->least), shelter_with(self, &range->most)};
  SpShelter corner = ends[0];
  double total = 0;

  for (guint i = 0; i < self->specials->n_components; i++) {
    const SpSpecialComponent *component = &self->specials->components[i];
    double least = INFINITY;

    for (int which = 0; which < 4; which++) {
      corner.ac = ends[which / 2].ac;
      corner.dr = ends[which % 2].dr;
      least = fmin(least, sp_special_rate(self->specials, component, &corner));
    }
    total += least * component->mean;
  }
  return total;
}

static double
least_from_specials(SpBounds *self, const SpRange *range)
{
  if (self->specials_lens.two_edged)
    return least_from_each_special(self, range);
  if (self->specials_lens.amounts || isnan(self->fixed_specials)) {
    const SpShelter shelter = shelter_with(self, &range->most);

    self->fixed_specials = sp_specials_per_round(self->specials, &shelter, NULL, NULL);
  }
  return self->fixed_specials;
}

SpBounds *
sp_bounds_new(const SpBoundsSubject *subject)
{
  SpBounds *self = g_new0(SpBounds, 1);
  const SpMonster *monster = subject->hero->build->target.monster;

  self->subject = *subject;
  self->hero = subject->hero;
  self->hits_can_help = sp_round_reads(monster).hits_can_help;
  if (subject->candidates->options->goal != SP_GOAL_LEAST_TAKEN) {
    self->specials = sp_monster_special_attacks(monster);
    self->specials_lens = sp_reading_of_specials(subject->hero);
  }
  self->influences = g_hash_table_new(sp_influence_hash, sp_influence_equal);
  self->blows = g_hash_table_new(hash_blows, blows_equal);
  sp_arena_init(&self->arena);
  for (guint i = 0; i < G_N_ELEMENTS(self->rolls); i++)
    self->rolls[i] = NAN;
  return self;
}

void
sp_bounds_free(SpBounds *self)
{
  g_hash_table_unref(self->influences);
  g_hash_table_unref(self->blows);
  sp_arena_clear(&self->arena);
  g_free(self);
}

void
sp_bounds_wear(SpBounds *self, const SpInfluence *influence)
{
  if (sp_arena_used(&self->arena) > MEMORY) {
    g_hash_table_remove_all(self->influences);
    g_hash_table_remove_all(self->blows);
    sp_arena_clear(&self->arena);
  }
  sp_hero_wear(self->hero, &(SpWorn){*influence});
  self->unworn_weight = self->hero->load.gear_weight;
  self->blows_influence = NULL;
}

void
sp_bounds_select(SpBounds *self, const SpFormStatus *status)
{
  self->status = *status;
  self->has_protection = false;
  self->round = NULL;
  self->fixed_specials = NAN;
  for (guint i = 0; i < G_N_ELEMENTS(self->speeds); i++)
    self->speeds[i] = 0;
}

bool
sp_bounds_are_acceptable(SpBounds *self, const SpRange *range)
{
  const SpCandidates *candidates = self->subject.candidates;

  if (encumbrance_with(self, &range->least) > candidates->most_encumbrance)
    return false;
  if (!candidates->options->required_ac.is_set)
    return true;

  const SpProtection protection = protection_with(self, &range->most);

  return sp_protection_ac(&protection) <= candidates->options->required_ac.value;
}

/* A load spoils accuracy, and damage is not monotone in that, so each load is tried. */
double
sp_bounds_most_dealt(SpBounds *self, const SpRange *range)
{
  const SpEncumbrance heaviest =
      MIN(encumbrance_with(self, &range->most), self->subject.candidates->most_encumbrance);
  double most = 0;

  for (SpEncumbrance load = encumbrance_with(self, &range->least); load <= heaviest; load++) {
    self->hero->load.encumbrance = load;
    if (self->speeds[load] == 0)
      self->speeds[load] = sp_speed(self->hero, &self->status, NULL);

    const Blows blows = get_blows(self, range->most.values[SP_AMOUNT_DAMAGE]);
    const double counters =
        blows.per_counter_roll > 0 ? blows.per_counter_roll * most_rolls(self, range) : 0;

    most = MAX(most, self->speeds[load] * blows.per_movement_point + counters);
  }
  return most;
}

double
sp_bounds_least_taken(SpBounds *self, const SpRange *range)
{
  return sp_rounds_per_turn(self->hero->build) *
         (least_from_round(self, range) + (self->specials ? least_from_specials(self, range) : 0));
}
