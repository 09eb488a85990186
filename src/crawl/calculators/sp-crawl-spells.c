/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

/* The bolts and Fireball, which deal their damage in the same way. */

#define TARGET_INPUTS                                                                              \
  {"ac", N_("Target's AC"), 0, 50, 0}, {"resist", N_("Target's resistance"),                       \
                                        -1,       3,                                               \
                                        0,        .hint = N_("-1 is vulnerable, 3 is immune")},    \
  {                                                                                                \
    "hp", N_("Target's hit points"), 1, 1000, 30                                                   \
  }

typedef struct {
  int power;
  int dice;
  /* The size of each die is the spell's damage figure over this. */
  int divisor;
  double hit_chance;
  int passes;
} Cast;

typedef struct {
  int resistible_percent;
  int times;
  int per;
} Resistance;

static const SpCrawlInput bolt_inputs[] = {
    {"spell", N_("Spell"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "bolts"},
    {"power", N_("Spell power"), 0, SP_CRAWL_MAX_POWER, 50},
    {"evocations", N_("Evocations"), 0, SP_CRAWL_MAX_SKILL, 10},
    {"passes", N_("Passes through the target"), 1, 2, 1, .hint = N_("2 with a bounce off a wall")},
    {"charge", N_("Charge"), 0, 3, 0, .hint = N_("Zaps in a row before this one")},
    {"arc", N_("Width of the spray"), 1, 15, 1, .hint = N_("In squares, at the target")},
    {"ev", N_("Target's EV"), 0, 50, 0},
    TARGET_INPUTS,
    {NULL},
};

static const SpCrawlInput fireball_inputs[] = {
    {"power", N_("Spell power"), 0, SP_CRAWL_MAX_POWER, 50},
    {"delayed", N_("Delayed Fireball is known"), .kind = SP_CRAWL_INPUT_FLAG},
    {"targets", N_("Targets in the blast"), 1, 9, 1},
    TARGET_INPUTS,
    {NULL},
};

static const SpCrawlOutput target_outputs[] = {
    {"mean_per_cast", N_("Mean damage of a cast")},
    {"kill_chance", N_("Chance to kill with one cast"), SP_CRAWL_OUTPUT_CHANCE},
    {"hit_chance", N_("Chance to hit"), SP_CRAWL_OUTPUT_CHANCE},
    {"mean_per_hit", N_("Mean damage of a hit")},
    {NULL},
};

static const SpCrawlOutput roll_outputs[] = {
    {"dice", N_("Dice")},
    {"sides_min", N_("Fewest sides")},
    {"sides_max", N_("Most sides")},
    {"min", N_("Lowest roll")},
    {"max", N_("Highest roll")},
    {"mean", N_("Mean roll")},
    {"sd", N_("Standard deviation")},
    {NULL},
};

static const SpCrawlOutput spell_outputs[] = {
    {"power", N_("Power in effect")},
    {"level", N_("Spell level")},
    {"range", N_("Range in squares")},
    {NULL},
};

static const SpCrawlOutput beam_outputs[] = {
    {"element", N_("Element"), SP_CRAWL_OUTPUT_WORD},
    {"to_hit", N_("To-hit")},
    {"bounces", N_("Bounces off walls"), SP_CRAWL_OUTPUT_FLAG},
    {"keeps_range", N_("Keeps its range after a creature"), SP_CRAWL_OUTPUT_FLAG},
    {NULL},
};

static const SpCrawlOutput blast_outputs[] = {
    {"total_mean", N_("Mean damage to all targets")},
    {"spell_slots", N_("Spell levels to memorise")},
    {NULL},
};

static const SpCrawlSection bolt_sections[] = {
    {N_("Against the Target"), target_outputs},
    {N_("Before Armour and Resistance"), roll_outputs},
    {N_("The Spell"), spell_outputs},
    {N_("The Beam"), beam_outputs},
    {NULL},
};

static const SpCrawlSection fireball_sections[] = {
    {N_("Against Each Target"), target_outputs},
    {N_("The Blast"), blast_outputs},
    {N_("Before Armour and Resistance"), roll_outputs},
    {N_("The Spell"), spell_outputs},
    {NULL},
};

static const SpCrawlComparison bolt_comparison = {
    .title = N_("The bolts by spell power"),
    .output = "mean_per_cast",
    .across = "power",
    .among = "spell",
};

static SpCrawlRow *
get_element(SpCrawlRow *spell)
{
  return sp_crawl_table_find("elements", sp_crawl_row_word(spell, "element"));
}

static Resistance
get_resistance(SpCrawlRow *element, int level)
{
  const int percent = sp_crawl_row_number(element, "resistible_percent");

  switch (level) {
  case -1:
    return (Resistance){percent, 3, 2};
  case 0:
    return (Resistance){percent, 1, 1};
  case 1:
    return (Resistance){percent, 1, sp_crawl_row_number(element, "divisor_at_1")};
  case 2:
    return (Resistance){percent, 1, sp_crawl_row_number(element, "divisor_at_2")};
  default:
    return (Resistance){percent, 0, 1};
  }
}

static int
resist(int damage, const void *data)
{
  const Resistance *resistance = data;
  const int resistible = damage * resistance->resistible_percent / 100;

  return damage - resistible + resistible * resistance->times / resistance->per;
}

static SpDist
apply_defences(SpCrawlAnswer *answer, SpCrawlRow *element, SpDist roll)
{
  SpArena *arena = &answer->arena;
  const SpDist armor = sp_crawl_roll_below(arena, sp_crawl_read(answer, "ac") + 1);
  const SpDist absorbed =
      sp_crawl_scale(arena, armor, -1, sp_crawl_row_number(element, "armor_divisor"));
  const SpDist through = sp_dist_clamp(arena, sp_dist_add(arena, roll, absorbed), 0, G_MAXINT);
  const Resistance resistance = get_resistance(element, sp_crawl_read(answer, "resist"));

  return sp_dist_map(arena, through, resist, &resistance);
}

/* The target rolls below its EV, then makes an averaged roll of that, which the bolt must match. */
static double
get_hit_chance(SpArena *arena, int to_hit, int ev)
{
  const int evasions = MAX(ev, 1);
  double sum = 0;

  for (int evasion = 0; evasion < evasions; evasion++) {
    const SpDist dodge = sp_crawl_roll_averaged(arena, evasion);

    for (int value = 0; value < to_hit; value++)
      sum += sp_dist_chance(dodge, value) * (to_hit - value);
  }
  return sum / evasions / to_hit;
}

/* Returns the mean damage of the cast. */
static double
put_damage(SpCrawlAnswer *answer, SpCrawlRow *spell, Cast cast)
{
  SpArena *arena = &answer->arena;
  const SpDist sides =
      sp_crawl_roll_rounded(arena, sp_crawl_row_apply(spell, "damage", cast.power), cast.divisor);
  const SpDist roll = sp_crawl_roll_dice(arena, cast.dice, sides);
  const SpDist hit = apply_defences(answer, get_element(spell), roll);
  const SpDist pass = sp_dist_mix(arena, sp_dist_constant(0), hit, cast.hit_chance);
  const SpDist total = sp_dist_add_repeated(arena, sp_dist_constant(0), pass, cast.passes);

  sp_crawl_put_row(answer, spell);
  sp_crawl_put(answer, "power", cast.power);
  sp_crawl_put(answer, "range", sp_crawl_row_apply(spell, "range", cast.power));
  sp_crawl_put(answer, "dice", cast.dice);
  sp_crawl_put_summary(answer, "sides_", sides);
  sp_crawl_put_summary(answer, "", roll);
  sp_crawl_put(answer, "sd", sp_dist_sd(roll));
  sp_crawl_put(answer, "hit_chance", cast.hit_chance);
  sp_crawl_put(answer, "mean_per_hit", sp_dist_mean(hit));
  sp_crawl_put(answer, "mean_per_cast", sp_dist_mean(total));
  sp_crawl_put(answer, "kill_chance", sp_dist_at_least(total, sp_crawl_read(answer, "hp")));
  sp_crawl_title_rolls(answer, _("Damage of one cast"), _("Damage (hit points)"));
  sp_crawl_add_roll(answer, sp_crawl_row_word(spell, "name"), total);
  return sp_dist_mean(total);
}

static int
read_bolt_power(SpCrawlAnswer *answer, SpCrawlRow *spell)
{
  if (sp_crawl_row_has(spell, "evoked_power"))
    return sp_crawl_row_apply(spell, "evoked_power", sp_crawl_read(answer, "evocations"));

  const int power = sp_crawl_read(answer, "power");

  return sp_crawl_row_has(spell, "max_power") ? MIN(power, sp_crawl_row_number(spell, "max_power"))
                                              : power;
}

static void
calculate_bolt(SpCrawlAnswer *answer)
{
  SpCrawlRow *spell = sp_crawl_read_row(answer, "spell");
  const int dice = sp_crawl_row_number(spell, "dice");
  const bool bounces = sp_crawl_row_flag(spell, "bounces");
  Cast cast = {read_bolt_power(answer, spell), dice, dice, .hit_chance = 1, .passes = 1};

  if (sp_crawl_row_flag(spell, "sprays")) {
    cast.dice += sp_crawl_read(answer, "charge");
    cast.divisor = sp_crawl_read(answer, "arc") + 2;
    sp_crawl_put(answer, "to_hit", NAN);
  } else {
    const int to_hit = sp_crawl_row_apply(spell, "to_hit", cast.power);

    cast.hit_chance = get_hit_chance(&answer->arena, to_hit, sp_crawl_read(answer, "ev"));
    sp_crawl_put(answer, "to_hit", to_hit);
  }
  if (bounces) {
    cast.passes = sp_crawl_read(answer, "passes");
    sp_crawl_note(answer, _("The chance to hit is that of one pass. Each pass rolls for itself."));
  }

  put_damage(answer, spell, cast);
  sp_crawl_put(answer, "bounces", bounces);
  sp_crawl_put(answer, "keeps_range", sp_crawl_row_flag(get_element(spell), "keeps_range"));
  sp_crawl_put_word(answer, "element", sp_crawl_row_word(spell, "element"));
  sp_crawl_doubt(
      answer, "range",
      _("CrawlWiki's figure, perhaps from an earlier version. Line of sight may cut it short."));
  sp_crawl_note(answer, _("Only direct damage counts: not poisoning, draining or corrosion."));
}

static void
calculate_fireball(SpCrawlAnswer *answer)
{
  SpCrawlRow *spell = sp_crawl_table_find("blasts", "fireball");
  const int dice = sp_crawl_row_number(spell, "dice");
  const Cast cast = {sp_crawl_read(answer, "power"), dice, dice, .hit_chance = 1, .passes = 1};
  const double mean = put_damage(answer, spell, cast);

  sp_crawl_put(answer, "total_mean", sp_crawl_read(answer, "targets") * mean);
  sp_crawl_put(answer, "spell_slots",
               sp_crawl_read(answer, "delayed") ? 0 : sp_crawl_row_number(spell, "spell_slots"));
  sp_crawl_note(answer, _("The blast fills 3×3 squares and never misses."));
}

const SpCrawlCalculator sp_crawl_bolt = {
    .id = "bolt",
    .name = N_("Bolts"),
    .summary = N_("Damage and accuracy of nine bolts against a monster"),
    .version = "0.21",
    .inputs = bolt_inputs,
    .sections = bolt_sections,
    .comparison = &bolt_comparison,
    .calculate = calculate_bolt,
};

const SpCrawlCalculator sp_crawl_fireball = {
    .id = "fireball",
    .name = N_("Fireball"),
    .summary = N_("Damage to one monster or to a crowd"),
    .version = "0.16",
    .inputs = fireball_inputs,
    .sections = fireball_sections,
    .calculate = calculate_fireball,
};
