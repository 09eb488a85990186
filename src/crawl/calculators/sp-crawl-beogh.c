/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

#define TURNS_A_POINT_OF_PIETY 320
#define OWN_KILL_BLESS_CHANCE 0.1

static const SpCrawlInput inputs[] = {
    {"piety", N_("Piety"), 1, SP_CRAWL_MAX_PIETY, 100},
    {"invocations", N_("Invocations"), 0, SP_CRAWL_MAX_SKILL, 10},
    {"hp", N_("Target's hit points"), 1, 1000, 15},
    {"xp", N_("Experience gained"), 0, 100000, 100},
    {"penance", N_("Under penance"), .kind = SP_CRAWL_INPUT_FLAG},
    {"converted", N_("Converted to another god"), .kind = SP_CRAWL_INPUT_FLAG},
    {"new_piety", N_("Piety with the new god"), 0, SP_CRAWL_MAX_PIETY, 0},
    {NULL},
};

static const SpCrawlOutput standing_outputs[] = {
    {"stars", N_("Stars")},
    {"title", N_("Title"), SP_CRAWL_OUTPUT_WORD},
    {"turns_to_drop", N_("Mean turns until piety decays a rank")},
    {"save_chance", N_("Chance to be spared a killing blow"), SP_CRAWL_OUTPUT_CHANCE},
    {"save_cost_mean", N_("Mean piety that this costs")},
    {NULL},
};

static const SpCrawlOutput gift_outputs[] = {
    {"armour_bonus", N_("Bonus from armour"), SP_CRAWL_OUTPUT_FLAG},
    {"can_smite", N_("Smiting (3 MP, 3 piety, 80–160 food)"), SP_CRAWL_OUTPUT_FLAG},
    {"followers", N_("Orcs join you"), SP_CRAWL_OUTPUT_FLAG},
    {"recall", N_("Recall (2 MP, 50–100 food)"), SP_CRAWL_OUTPUT_FLAG},
    {"water_walk", N_("Walking on water"), SP_CRAWL_OUTPUT_FLAG},
    {"give_item", N_("Giving items to followers"), SP_CRAWL_OUTPUT_FLAG},
    {NULL},
};

static const SpCrawlOutput game_smite_outputs[] = {
    {"game_smite_mean", N_("Mean damage")},
    {"game_smite_max", N_("Most damage")},
    {"game_smite_kill_chance", N_("Chance to kill"), SP_CRAWL_OUTPUT_CHANCE},
    {NULL},
};

static const SpCrawlOutput wiki_smite_outputs[] = {
    {"smite_mean", N_("Mean damage")},
    {"smite_min", N_("Least damage")},
    {"smite_max", N_("Most damage")},
    {"smite_kill_chance", N_("Chance to kill"), SP_CRAWL_OUTPUT_CHANCE},
    {NULL},
};

static const SpCrawlOutput follower_outputs[] = {
    {"follower_xp", N_("Experience for those in sight")},
    {"bless_chance", N_("Chance of a blessing on their kill"), SP_CRAWL_OUTPUT_CHANCE},
    {"own_kill_bless_chance", N_("Chance of a blessing on your kill"), SP_CRAWL_OUTPUT_CHANCE},
    {NULL},
};

static const SpCrawlOutput wrath_outputs[] = {
    {"wrath_smite", N_("Smiting"), SP_CRAWL_OUTPUT_CHANCE},
    {"wrath_weapons", N_("One or two dancing weapons"), SP_CRAWL_OUTPUT_CHANCE},
    {"wrath_desertion", N_("Followers desert"), SP_CRAWL_OUTPUT_CHANCE},
    {"wrath_army", N_("An army of orcs"), SP_CRAWL_OUTPUT_CHANCE},
    {"wrath_block_chance", N_("Chance that a new god stops the smite"), SP_CRAWL_OUTPUT_CHANCE},
    {NULL},
};

static const SpCrawlSection sections[] = {
    {N_("Standing"), standing_outputs},
    {N_("Gifts"), gift_outputs},
    {N_("Smiting in the Game"), game_smite_outputs},
    {N_("Smiting by CrawlWiki's Estimate"), wiki_smite_outputs},
    {N_("Followers"), follower_outputs},
    {N_("One Punishment"), wrath_outputs},
    {NULL},
};

static void
put_standing(SpCrawlAnswer *answer)
{
  const int piety = sp_crawl_read(answer, "piety");
  SpCrawlRow *step = sp_crawl_table_step("piety-stars", piety);
  const int stars = sp_crawl_row_number(step, "stars");
  const int threshold = MAX(sp_crawl_row_number(step, "from"), 1);
  SpCrawlRow *rank = sp_crawl_table_step("beogh-ranks", stars);
  const bool blesses = sp_crawl_row_flag(rank, "blesses");

  sp_crawl_put_row(answer, rank);
  sp_crawl_put(answer, "stars", stars);
  sp_crawl_put(answer, "turns_to_drop", TURNS_A_POINT_OF_PIETY * (piety - threshold + 1));
  sp_crawl_put(answer, "save_chance",
               sp_crawl_read(answer, "penance") ? 0 : (100 + piety) / 1000.0);
  sp_crawl_put_summary(answer, "save_cost_", sp_dist_uniform(&answer->arena, 21, 40));
  sp_crawl_put(answer, "follower_xp", sp_crawl_read(answer, "xp") / 2.0);
  sp_crawl_put(answer, "bless_chance", blesses ? (piety - 29.0) / piety : 0);
  sp_crawl_put(answer, "own_kill_bless_chance", blesses ? OWN_KILL_BLESS_CHANCE : 0);
  if (sp_crawl_row_flag(step, "unconfirmed"))
    sp_crawl_doubt(answer, "stars", _("The sixth star is taken to come at 160 piety."));
}

static void
put_smiting(SpCrawlAnswer *answer)
{
  SpArena *arena = &answer->arena;
  const int skill = sp_crawl_read(answer, "invocations");
  const int hp = sp_crawl_read(answer, "hp");
  const int power = 12 + 6 * (skill + MIN(skill, 3));
  const SpDist game =
      sp_dist_shift(sp_crawl_scale(arena, sp_crawl_roll_below(arena, power), 33, 191), 7);
  const SpDist wiki = sp_dist_shift(sp_dist_dice(arena, (SpDice){1, 5 + skill}), 6);

  sp_crawl_put_summary(answer, "game_smite_", game);
  sp_crawl_put(answer, "game_smite_kill_chance", sp_dist_at_least(game, hp));
  sp_crawl_put_summary(answer, "smite_", wiki);
  sp_crawl_put(answer, "smite_kill_chance", sp_dist_at_least(wiki, hp));
  sp_crawl_title_rolls(answer, _("Damage of one smite"), _("Damage (hit points)"));
  sp_crawl_add_roll(answer, _("The game"), game);
  sp_crawl_add_roll(answer, _("CrawlWiki's estimate"), wiki);
}

static void
put_wrath(SpCrawlAnswer *answer)
{
  const bool converted = sp_crawl_read(answer, "converted");

  sp_crawl_put_row(answer,
                   sp_crawl_table_find("beogh-wrath", converted ? "converted" : "faithful"));
  sp_crawl_put(answer, "wrath_block_chance",
               converted ? sp_crawl_read(answer, "new_piety") / 400.0 : 0);
}

static void
calculate(SpCrawlAnswer *answer)
{
  put_standing(answer);
  put_smiting(answer);
  put_wrath(answer);
  sp_crawl_note(answer, _("Only a hill orc may worship Beogh. No defence weakens a smite, and its "
                          "figures show even before you have the ability."));
  sp_crawl_note(answer, _("Most blessings cure a follower or heal a quarter of its hit points. A "
                          "tenth promote it or enchant its gear."));
}

const SpCrawlCalculator sp_crawl_beogh = {
    .id = "beogh",
    .name = N_("Beogh"),
    .summary = N_("Gifts, smiting, followers and wrath, by piety"),
    .version = "0.16",
    .inputs = inputs,
    .sections = sections,
    .calculate = calculate,
};
