/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

#define MISCAST_SHARE 0.25
#define WYRMBANE_MAX_PLUS 18

static const SpCrawlInput inputs[] = {
    {"item", N_("Artefact"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "artefacts"},
    {"evocations", N_("Evocations"), 0, SP_CRAWL_MAX_SKILL, 10},
    {"wanted", N_("Magic points wanted"), 1, 100, 20},
    {"plus", N_("Enchantment"), 8, WYRMBANE_MAX_PLUS, 8},
    {"dragon", N_("Dragon"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "dragons",
     .initial_id = "fire-dragon"},
    {"hd", N_("Hit dice"), 0, 27, 0, .hint = N_("0 takes the dragon's own")},
    {"kills", N_("Kills"), 0, 20, 1},
    {"polearms", N_("Polearms"), 0, SP_CRAWL_MAX_SKILL, 0},
    {"version", N_("Crawl version"), 15, 21, 21, .hint = N_("21 stands for 0.21")},
    {NULL},
};

static const SpCrawlOutput try_outputs[] = {
    {"tries_mean", N_("Mean tries for the magic wanted")},
    {"mp_per_try", N_("Mean magic points a try")},
    {"success_chance", N_("Chance that anything happens"), SP_CRAWL_OUTPUT_CHANCE},
    {"gain_chance", N_("Chance to gain magic"), SP_CRAWL_OUTPUT_CHANCE},
    {"miscast_chance", N_("Chance of a miscast"), SP_CRAWL_OUTPUT_CHANCE},
    {NULL},
};

static const SpCrawlOutput gain_outputs[] = {
    {"mp_min", N_("Fewest magic points")},
    {"mp_max", N_("Most magic points")},
    {"mp_mean", N_("Mean magic points")},
    {"food", N_("Nutrition spent")},
    {NULL},
};

static const SpCrawlOutput slaying_outputs[] = {
    {"plus_after", N_("Enchantment after these kills"), SP_CRAWL_OUTPUT_BONUS},
    {"limit", N_("Most that this dragon can give"), SP_CRAWL_OUTPUT_BONUS},
    {"kills_to_limit", N_("Kills to get there")},
    {"hd", N_("Dragon's hit dice")},
    {NULL},
};

static const SpCrawlOutput weapon_outputs[] = {
    {"plus", N_("Enchantment"), SP_CRAWL_OUTPUT_BONUS},
    {"brand", N_("Brand"), SP_CRAWL_OUTPUT_WORD},
    {"damage", N_("Base damage")},
    {"accuracy", N_("Base accuracy"), SP_CRAWL_OUTPUT_BONUS},
    {"delay", N_("Mean attack delay")},
    {NULL},
};

static const SpCrawlOutput wielded_outputs[] = {
    {"ac", N_("AC"), SP_CRAWL_OUTPUT_BONUS},
    {"res_fire", N_("Fire resistance"), SP_CRAWL_OUTPUT_BONUS},
    {"res_poison", N_("Poison resistance"), SP_CRAWL_OUTPUT_BONUS},
    {"res_elec", N_("Electricity resistance"), SP_CRAWL_OUTPUT_BONUS},
    {"halo", N_("Radius of the halo")},
    {"see_invisible", N_("See invisible"), SP_CRAWL_OUTPUT_FLAG},
    {"blocks_teleport", N_("Prevents teleporting"), SP_CRAWL_OUTPUT_FLAG},
    {NULL},
};

static const SpCrawlSection sections[] = {
    {N_("Evoking"), try_outputs},
    {N_("One Gain"), gain_outputs},
    {N_("Slaying Dragons"), slaying_outputs},
    {N_("The Weapon"), weapon_outputs},
    {N_("While Wielded"), wielded_outputs},
    {NULL},
};

/* The mean number of gains that add up to at least @wanted. */
static double
count_gains(SpArena *arena, SpDist gain, int wanted)
{
  double *needed = sp_arena_new(arena, double, wanted + 1);

  for (int missing = 1; missing <= wanted; missing++) {
    needed[missing] = 1;
    for (int points = gain.min; points < missing; points++)
      needed[missing] += sp_dist_chance(gain, points) * needed[missing - points];
  }
  return needed[wanted];
}

static void
calculate_wucad_mu(SpCrawlAnswer *answer)
{
  SpArena *arena = &answer->arena;
  const int skill = sp_crawl_read(answer, "evocations");
  const double success_chance = MIN(1, (skill + 1) / 25.0);
  const double gain_chance = success_chance * (1 - MISCAST_SHARE);
  const SpDist gain =
      sp_dist_add(arena, sp_dist_uniform(arena, 3, 7), sp_crawl_roll_rounded(arena, skill, 3));

  sp_crawl_put(answer, "success_chance", success_chance);
  sp_crawl_put(answer, "miscast_chance", success_chance * MISCAST_SHARE);
  sp_crawl_put(answer, "gain_chance", gain_chance);
  sp_crawl_put_summary(answer, "mp_", gain);
  sp_crawl_put(answer, "mp_per_try", gain_chance * sp_dist_mean(gain));
  sp_crawl_put(answer, "tries_mean",
               count_gains(arena, gain, sp_crawl_read(answer, "wanted")) / gain_chance);
  sp_crawl_title_rolls(answer, _("Magic from one gain"), _("Magic points"));
  sp_crawl_add_roll(answer, _("Magic gained"), gain);
  sp_crawl_note(answer, _("The tries leave out what a miscast does. The worst ones cost 3 to 24 "
                          "magic points or 1 to 5 Intelligence, or confuse you for 10 turns."));
}

static void
calculate_wyrmbane(SpCrawlAnswer *answer)
{
  const int plus = sp_crawl_read(answer, "plus");
  const int dragon_hd = sp_crawl_row_number(sp_crawl_read_row(answer, "dragon"), "hd");
  const int given_hd = sp_crawl_read(answer, "hd");
  const int hd = given_hd > 0 ? given_hd : dragon_hd;
  const int limit = CLAMP(hd, plus, WYRMBANE_MAX_PLUS);
  const int kills = sp_crawl_read(answer, "kills");
  const int skill = sp_crawl_read(answer, "polearms");

  sp_crawl_put(answer, "hd", hd);
  sp_crawl_put(answer, "limit", limit);
  sp_crawl_put(answer, "plus_after", MIN(plus + kills, limit));
  sp_crawl_put(answer, "kills_to_limit", limit - plus);
  sp_crawl_put(answer, "delay", MAX(5, 11 - skill / 2.0));
  sp_crawl_note(answer,
                _("It lets you go berserk. A spriggan or a kobold wields it with two hands."));
}

static void
calculate_eos(SpCrawlAnswer *answer)
{
  sp_crawl_put_row(answer,
                   sp_crawl_table_step("eos-versions", sp_crawl_read_version(answer, "version")));
  sp_crawl_note(answer, _("A morningstar. The halo makes you easier to notice."));
}

static void
calculate(SpCrawlAnswer *answer)
{
  static const SpCrawlPage pages[] = {
      {"wucad-mu", calculate_wucad_mu},
      {"wyrmbane", calculate_wyrmbane},
      {"eos", calculate_eos},
      {NULL},
  };

  sp_crawl_run_page(answer, "item", pages);
}

const SpCrawlCalculator sp_crawl_artefact = {
    .id = "artefact",
    .name = N_("Artefacts"),
    .summary = N_("The staff of Wucad Mu, Wyrmbane and Eos"),
    .version = "0.15 to 0.21",
    .inputs = inputs,
    .sections = sections,
    .calculate = calculate,
};
