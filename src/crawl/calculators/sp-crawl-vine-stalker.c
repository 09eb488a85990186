/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

static const SpCrawlInput inputs[] = {
    {"level", N_("Experience level"), 1, SP_CRAWL_MAX_LEVEL, 1},
    {"max_mp", N_("Maximum magic points"), 1, 100, 10},
    {"mp", N_("Present magic points"), 0, 100, 0, .max_key = "max_mp"},
    {NULL},
};

static const SpCrawlOutput bite_outputs[] = {
    {"bite_mean", N_("Mean damage")},
    {"drain_chance", N_("Chance to drain magic"), SP_CRAWL_OUTPUT_CHANCE},
    {"drain_mean", N_("Mean magic drained")},
    {"drain_max", N_("Most magic drained")},
    {"gain_mean", N_("Mean magic that you regain")},
    {NULL},
};

static const SpCrawlOutput body_outputs[] = {
    {"fangs", N_("Rank of Fangs")},
    {"regeneration", N_("Rank of Regeneration")},
    {"hp_factor", N_("Factor on hit points")},
    {"mp_factor", N_("Factor on magic points")},
    {NULL},
};

static const SpCrawlSection sections[] = {
    {N_("One Bite"), bite_outputs},
    {N_("The Body"), body_outputs},
    {N_("The Species"), sp_crawl_species_outputs},
    {NULL},
};

static void
calculate(SpCrawlAnswer *answer)
{
  SpArena *arena = &answer->arena;
  const int level = sp_crawl_read(answer, "level");
  const int max_mp = sp_crawl_read(answer, "max_mp");
  const int mp = sp_crawl_read(answer, "mp");
  SpCrawlRow *growth = sp_crawl_table_step("vine-stalker-levels", level);
  const int fangs = sp_crawl_row_number(growth, "fangs");
  const SpDist bite = sp_dist_shift(sp_crawl_roll_rounded(arena, level, 3), 2 * fangs);
  const SpDist drain =
      sp_crawl_scale(arena, sp_crawl_roll_dice(arena, 1, bite), 5 * max_mp - 4 * mp, 4 * max_mp);

  sp_crawl_put_species(answer, sp_crawl_table_find("creatures", "vine-stalker"), level);
  sp_crawl_put_row(answer, growth);
  sp_crawl_put(answer, "fangs", fangs);
  sp_crawl_put_summary(answer, "bite_", bite);
  sp_crawl_put_summary(answer, "drain_", drain);
  sp_crawl_put(answer, "drain_chance", sp_dist_at_least(drain, 1));
  sp_crawl_put_summary(answer, "gain_", sp_dist_clamp(arena, drain, 0, max_mp - mp));
  sp_crawl_title_rolls(answer, _("One bite"), _("Hit points or magic points"));
  sp_crawl_add_roll(answer, _("Damage"), bite);
  sp_crawl_add_roll(answer, _("Magic drained"), drain);
  sp_crawl_note(
      answer,
      _("The figures are for a bite that no armour weakens. By about 0.19 it drains more."));
  sp_crawl_note(answer,
                _("Your magic takes a share of all damage, and no potion or wand heals you."));
}

const SpCrawlCalculator sp_crawl_vine_stalker = {
    .id = "vine-stalker",
    .name = N_("Vine Stalker"),
    .summary = N_("The bite, and the magic that it wins back"),
    .version = "0.16",
    .inputs = inputs,
    .sections = sections,
    .calculate = calculate,
};
