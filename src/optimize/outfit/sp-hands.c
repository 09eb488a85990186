/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-hands.h"

#include "optimize/outfit/sp-readings.h"

#define MARK(name) SP_BIT(SP_WORN_##name)
#define FINGER_MARKS (MARK(ONE_RING) | MARK(LEFT_RING) | MARK(RIGHT_RING))

static void
see(SpLens *lens, SpLens reading)
{
  sp_lens_join(lens, &reading);
}

/* Every shield needs the same hand, so one answers for all. */
static bool
can_add_shield(SpHands *self, const SpCandidates *candidates)
{
  SpHero hero;

  if (candidates->slots[SP_SLOT_SHIELD]->len < 2)
    return true;
  self->build.gear[SP_SLOT_SHIELD] = *sp_candidates_item(candidates, SP_SLOT_SHIELD, 1);
  sp_hero_init(&hero, &self->build, candidates->options->rules);

  const bool is_allowed = sp_candidates_allow(candidates, &hero);

  self->build.gear[SP_SLOT_SHIELD] = *sp_candidates_item(candidates, SP_SLOT_SHIELD, 0);
  return is_allowed;
}

/* Sets the lightest load of any suit, and returns the heaviest. */
static SpEncumbrance
weigh_suits(SpHands *self, const SpSuitGraph *loads)
{
  const GPtrArray *racks = loads ? sp_suit_graph_get_racks(loads) : NULL;
  const SpCharacter *character = &self->build.character;
  SpEncumbrance heaviest = SP_ENCUMBRANCE_UNENCUMBERED;
  SpHero hero = self->hero;

  self->encumbrance = racks ? SP_ENCUMBRANCE_OVERLOADED : SP_ENCUMBRANCE_UNENCUMBERED;
  for (guint i = 0; racks && i < racks->len; i++) {
    const SpRack *rack = racks->pdata[i];

    sp_hero_wear(&hero, &(SpWorn){rack->influence});

    const SpLoad bare = hero.load;
    const SpLoad least = sp_load(
        character, bare.gear_weight + rack->range.least.values[SP_AMOUNT_WEIGHT], bare.capacity);
    const SpLoad most = sp_load(
        character, bare.gear_weight + rack->range.most.values[SP_AMOUNT_WEIGHT], bare.capacity);

    self->encumbrance = MIN(self->encumbrance, least.encumbrance);
    heaviest = MAX(heaviest, most.encumbrance);
  }
  return heaviest;
}

static void
make_lenses(SpHands *self, const SpShares *shares, SpEncumbrance heaviest)
{
  const SpOptimizerOptions *options = shares->candidates->options;
  const SpHero *hero = &self->hero;
  const SpLens ac = sp_reading_of_ac(hero, self->forms, shares->marks & MARK(CHARISMA_AGILITY));
  SpLens rules = sp_reading_of_stance(self->forms);
  SpLens dealt = self->blows_lens = sp_reading_of_blows(hero, self->forms, shares->fists);
  SpLens taken = sp_reading_of_round(hero);

  see(&rules, sp_reading_of_properties(sp_properties_union(options->required, options->essential)));
  rules.mask.marks |= MARK(SHIELD) | (shares->marks & MARK(ONE_RING) ? FINGER_MARKS : 0);
  if (options->required_ac.is_set)
    see(&rules, ac);
  if (heaviest > shares->candidates->most_encumbrance && heaviest > self->encumbrance)
    see(&rules, sp_reading_of_load());

  see(&taken, ac);
  see(&dealt, sp_reading_of_speed(hero, shares->hobbles));
  if (heaviest > self->encumbrance)
    see(&dealt, sp_reading_of_load());
  if (self->counters_vary) {
    see(&dealt, taken);
    dealt.amounts &= ~SP_AMOUNTS_BY_PART(SP_AMOUNT_DR);
    dealt.two_edged |= SP_BIT(SP_AMOUNT_AC);
    dealt.mask.bonuses[SP_BONUS_DODGE] = -1;
  }
  if (options->goal != SP_GOAL_LEAST_TAKEN)
    see(&taken, sp_reading_of_specials(hero));

  self->goal_lens = rules;
  see(&self->goal_lens, options->goal == SP_GOAL_MOST_DAMAGE ? dealt : taken);
  self->whole_lens = rules;
  see(&self->whole_lens, dealt);
  see(&self->whole_lens, taken);
}

guint
sp_hands_count(const SpCandidates *candidates)
{
  return candidates->slots[SP_SLOT_WEAPON]->len * candidates->slots[SP_SLOT_OFFHAND]->len;
}

bool
sp_hands_init(SpHands *self, const SpShares *shares, const SpSuitGraph *loads, guint number)
{
  const SpCandidates *candidates = shares->candidates;
  const guint n_weapons = candidates->slots[SP_SLOT_WEAPON]->len;

  self->choice = (SpChoice){
      .places = {[SP_SLOT_WEAPON] = number % n_weapons, [SP_SLOT_OFFHAND] = number / n_weapons}};
  if (!sp_candidates_supply(candidates, &self->choice))
    return false;
  sp_candidates_dress(candidates, &self->choice, &self->build);
  sp_hero_init(&self->hero, &self->build, candidates->options->rules);
  if (!sp_candidates_allow(candidates, &self->hero))
    return false;

  self->shield_is_allowed = can_add_shield(self, candidates);
  sp_hero_wear(&self->hero, &(SpWorn){0});
  self->forms = sp_candidates_forms(candidates, &self->hero);
  self->counters_vary = sp_counters_vary(&self->hero, self->forms);
  make_lenses(self, shares, weigh_suits(self, loads));
  return true;
}

bool
sp_hands_allow(const SpHands *self, const SpCandidates *candidates, const SpRack *rack)
{
  const SpWornMarkSet marks = rack->influence.marks;

  return (self->shield_is_allowed || !(marks & MARK(SHIELD))) &&
         ((marks & FINGER_MARKS) != FINGER_MARKS || candidates->faults[SP_SLOT_RIGHT_RING] > 0);
}
