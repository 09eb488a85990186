/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

#define FULL_HEX_POWER_BELOW 40
#define MAX_HEX_POWER 120

static const SpCrawlInput inputs[] = {
    {"hd", N_("Its hit dice"), 8, 11, 11},
    {"damage", N_("Damage dealt so far"), 0, 200, 50},
    {"hex_power", N_("Power of your hex"), 0, 400, 60, .hint = N_("With the hex's own multiplier")},
    {"speed", N_("Your speed"), 1, 30, 10},
    {NULL},
};

static const SpCrawlOutput odds_outputs[] = {
    {"kill_chance", N_("Chance that this damage kills it"), SP_CRAWL_OUTPUT_CHANCE},
    {"hex_chance", N_("Chance that your hex takes hold"), SP_CRAWL_OUTPUT_CHANCE},
    {"faster_chance", N_("Chance that it is faster than you"), SP_CRAWL_OUTPUT_CHANCE},
    {NULL},
};

static const SpCrawlOutput hp_outputs[] = {
    {"hp_min", N_("Fewest")},
    {"hp_max", N_("Most")},
    {"hp_mean", N_("Mean")},
    {"listed_hp_min", N_("Fewest, as CrawlWiki lists")},
    {"listed_hp_max", N_("Most, as CrawlWiki lists")},
    {"listed_hp_mean", N_("Mean, as CrawlWiki lists")},
    {NULL},
};

static const SpCrawlOutput monster_outputs[] = {
    {"attack", N_("Attack damage")},    {"speed_min", N_("Lowest speed")},
    {"speed_max", N_("Highest speed")}, {"ac_min", N_("Lowest AC")},
    {"ac_max", N_("Highest AC")},       {"ev_min", N_("Lowest EV")},
    {"ev_max", N_("Highest EV")},       {"mr", N_("Magic resistance")},
    {"xp", N_("Experience")},           {NULL},
};

static const SpCrawlSection sections[] = {
    {N_("Your Odds"), odds_outputs},
    {N_("Hit Points"), hp_outputs},
    {N_("The Monster"), monster_outputs},
    {NULL},
};

static double
get_hex_chance(SpArena *arena, int power, int resistance)
{
  const int effective = power < FULL_HEX_POWER_BELOW
                            ? power
                            : MIN(MAX_HEX_POWER, 10 + sp_crawl_step_down(power - 10, 30));
  const SpDist roll =
      sp_dist_add(arena, sp_crawl_roll_below(arena, 100), sp_crawl_roll_below(arena, 101));

  return sp_dist_at_least(roll, 100 + resistance - effective);
}

static void
calculate(SpCrawlAnswer *answer)
{
  SpArena *arena = &answer->arena;
  SpCrawlRow *monster = sp_crawl_table_find("creatures", "large-abomination");
  const int mr = sp_crawl_row_number(monster, "mr");
  const int hd = sp_crawl_read(answer, "hd");
  const SpDist hp = sp_dist_shift(sp_dist_dice(arena, (SpDice){hd, 6}), hd);
  const SpDist speed = sp_dist_shift(sp_crawl_roll_averaged(arena, 7), 6);
  const SpDist overkill =
      sp_dist_shift(sp_crawl_scale(arena, hp, -1, 1), sp_crawl_read(answer, "damage"));

  sp_crawl_put_row(answer, monster);
  sp_crawl_put(answer, "mr", mr);
  sp_crawl_put_summary(answer, "hp_", hp);
  sp_crawl_put(answer, "kill_chance", sp_dist_at_least(overkill, 0));
  sp_crawl_put_summary(answer, "speed_", speed);
  sp_crawl_put(answer, "faster_chance",
               sp_dist_at_least(speed, sp_crawl_read(answer, "speed") + 1));
  sp_crawl_put(answer, "hex_chance", get_hex_chance(arena, sp_crawl_read(answer, "hex_power"), mr));
  sp_crawl_title_rolls(answer, _("Damage needed to kill it"), _("Damage (hit points)"));
  sp_crawl_add_roll(answer, _("Hit points"), hp);
  sp_crawl_note(answer, _("It never heals. Holy and silver attacks hurt it more; it resists "
                          "poison, negative energy, torment and rot."));
}

const SpCrawlCalculator sp_crawl_abomination = {
    .id = "abomination",
    .name = N_("Large Abomination"),
    .summary = N_("The odds of killing, hexing or outrunning one"),
    .version = "0.16",
    .inputs = inputs,
    .sections = sections,
    .calculate = calculate,
};
