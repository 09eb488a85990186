/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

#define ORDINARY_RATE 3

static const SpCrawlInput inputs[] = {
    {"species", N_("Species"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "species"},
    {"slow", N_("Slow Metabolism mutation"), 0, 2, 0},
    {"state", N_("Blood"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "blood-states",
     .initial_id = "satiated"},
    {"level", N_("Experience level"), 1, SP_CRAWL_MAX_LEVEL, 1},
    {"turns", N_("Turns"), 1, 100000, 1000},
    {NULL},
};

static const SpCrawlOutput hunger_outputs[] = {
    {"rate", N_("Nutrition used a turn")},
    {"nutrition", N_("Nutrition used in all")},
    {"rank", N_("Rank of Slow Metabolism")},
    {"cost_factor", N_("Factor on hunger costs")},
    {NULL},
};

static const SpCrawlOutput ability_outputs[] = {
    {"regeneration", N_("Regeneration"), SP_CRAWL_OUTPUT_WORD},
    {"stealth", N_("Stealth"), SP_CRAWL_OUTPUT_BONUS},
    {"stab_heals", N_("Stabbing heals you"), SP_CRAWL_OUTPUT_FLAG},
    {"bat_form", N_("Bat form (2 MP)"), SP_CRAWL_OUTPUT_FLAG},
    {"other_forms", N_("Other transformations"), SP_CRAWL_OUTPUT_FLAG},
    {"berserk", N_("Can go berserk"), SP_CRAWL_OUTPUT_FLAG},
    {NULL},
};

static const SpCrawlOutput resistance_outputs[] = {
    {"res_poison", N_("Poison (+3 is immune)"), SP_CRAWL_OUTPUT_BONUS},
    {"res_cold", N_("Cold"), SP_CRAWL_OUTPUT_BONUS},
    {"res_negative", N_("Negative energy"), SP_CRAWL_OUTPUT_BONUS},
    {"res_rot", N_("Rot"), SP_CRAWL_OUTPUT_FLAG},
    {"res_torment", N_("Torment"), SP_CRAWL_OUTPUT_FLAG},
    {NULL},
};

static const SpCrawlSection sections[] = {
    {N_("Hunger"), hunger_outputs},
    {N_("Abilities"), ability_outputs},
    {N_("Resistances"), resistance_outputs},
    {N_("The Species"), sp_crawl_species_outputs},
    {NULL},
};

/* These two return the nutrition used a turn. */

static int
put_vampire(SpCrawlAnswer *answer)
{
  SpCrawlRow *state = sp_crawl_read_row(answer, "state");
  const int level = sp_crawl_read(answer, "level");
  const int rate = sp_crawl_row_number(state, "rate");

  sp_crawl_put_row(answer, state);
  sp_crawl_put(answer, "bat_form",
               sp_crawl_row_has(state, "bat_form_level") &&
                   level >= sp_crawl_row_number(state, "bat_form_level"));
  sp_crawl_note(answer,
                _("A vampire always sees invisible and takes more from holy attacks. Borgnjor's "
                  "Revivification, Death's Door and Necromutation are closed to it."));
  if (rate == 0)
    sp_crawl_note(answer,
                  _("The rate of 0 comes from CrawlWiki. The game's source has a floor of 1."));
  return rate;
}

static int
put_metabolism(SpCrawlAnswer *answer, SpCrawlRow *species)
{
  const int mutation = sp_crawl_read(answer, "slow");
  const int rank = MAX(mutation, sp_crawl_row_number(species, "slow_metabolism"));

  sp_crawl_put(answer, "rank", rank);
  sp_crawl_note(answer, _("You cannot have both Slow Metabolism and the Regeneration mutation."));
  return ORDINARY_RATE - rank;
}

static void
calculate(SpCrawlAnswer *answer)
{
  SpCrawlRow *species = sp_crawl_read_row(answer, "species");
  const bool drinks_blood = sp_crawl_row_flag(species, "drinks_blood");
  const int rate = drinks_blood ? put_vampire(answer) : put_metabolism(answer, species);

  if (drinks_blood)
    sp_crawl_put_species(answer, species, sp_crawl_read(answer, "level"));
  sp_crawl_put(answer, "rate", rate);
  sp_crawl_put(answer, "nutrition", rate * sp_crawl_read(answer, "turns"));
}

const SpCrawlCalculator sp_crawl_hunger = {
    .id = "hunger",
    .name = N_("Hunger"),
    .summary = N_("A vampire's states of blood, and Slow Metabolism"),
    .version = "0.19",
    .inputs = inputs,
    .sections = sections,
    .calculate = calculate,
};
