/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/calculators/sp-crawl-parts.h"

#define BRILLIANCE_SKILL_BONUS 600
#define BRILLIANCE_INT_BONUS 5
#define POWER_STEP 50

static const SpCrawlInput inputs[] = {
    {"effect", N_("Effect"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "buffs"},
    {"school", N_("Spell school skill"), 0, SP_CRAWL_MAX_SKILL, 10,
     .hint = N_("The mean, for a spell of several schools")},
    {"spellcasting", N_("Spellcasting"), 0, SP_CRAWL_MAX_SKILL, 5},
    {"int", N_("Intelligence"), 1, 72, 15},
    {"enhancers", N_("Enhancers"), 0, 3, 0},
    {"fail", N_("Failure rate (%)"), 0, 100, 30},
    {"version", N_("Crawl version"), 4, 16, 16, .hint = N_("16 stands for 0.16")},
    {"power", N_("Spell power"), 0, SP_CRAWL_MAX_POWER, 50},
    {"ice_magic", N_("Ice Magic"), 0, SP_CRAWL_MAX_SKILL, 10},
    {"vulnerable", N_("Vulnerable to cold"), .kind = SP_CRAWL_INPUT_FLAG},
    {"hp", N_("Your maximum hit points"), 1, 1000, 50},
    {"source", N_("Source"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "clarity-sources"},
    {"piety", N_("Piety"), 0, SP_CRAWL_MAX_PIETY, 100},
    {"threat", N_("Threat"), .kind = SP_CRAWL_INPUT_CHOICE, .table = "threats"},
    {NULL},
};

static const SpCrawlOutput brilliance_outputs[] = {
    {"power_before", N_("Spell power without it")},
    {"power_after", N_("Spell power with it")},
    {"int_after", N_("Intelligence with it")},
    {"fail_after", N_("Percent failure with it")},
    {"wizardry", N_("Wizardry"), SP_CRAWL_OUTPUT_BONUS},
    {NULL},
};

static const SpCrawlOutput shield_outputs[] = {
    {"sh", N_("SH gained")},
    {"sh_shown", N_("SH as the game shows it")},
    {"blocks_ranged", N_("Blocks ranged attacks"), SP_CRAWL_OUTPUT_FLAG},
    {"cold_min", N_("Least cold damage to you a turn")},
    {"cold_max", N_("Most cold damage to you a turn")},
    {NULL},
};

static const SpCrawlOutput ice_form_outputs[] = {
    {"ac", N_("AC gained")},
    {"ac_shown", N_("AC as the game shows it")},
    {"max_hp", N_("Maximum hit points")},
    {"unarmed_damage", N_("Base unarmed damage (freezing)")},
    {"res_cold", N_("Cold resistance"), SP_CRAWL_OUTPUT_BONUS},
    {"res_fire", N_("Fire resistance"), SP_CRAWL_OUTPUT_BONUS},
    {"res_poison", N_("Poison resistance"), SP_CRAWL_OUTPUT_BONUS},
    {NULL},
};

static const SpCrawlOutput ozocubu_outputs[] = {
    {"ozocubu_ac", N_("AC gained in Ice Form")},
    {"ozocubu_ac_plain", N_("AC gained in your own form")},
    {NULL},
};

static const SpCrawlOutput clarity_outputs[] = {
    {"active", N_("In effect"), SP_CRAWL_OUTPUT_FLAG},
    {"protected", N_("Protects from this threat"), SP_CRAWL_OUTPUT_FLAG},
    {NULL},
};

static const SpCrawlSection sections[] = {
    {N_("Brilliance"), brilliance_outputs}, {N_("Condensation Shield"), shield_outputs},
    {N_("Ice Form"), ice_form_outputs},     {N_("Ozocubu's Armour"), ozocubu_outputs},
    {N_("Clarity"), clarity_outputs},       {NULL},
};

/* @skill is in hundredths of a point of power at Intelligence 10. */
static int
get_spell_power(int skill, int intelligence, int enhancers)
{
  int hundredths = skill * intelligence / 10;

  for (int i = 0; i < enhancers; i++)
    hundredths = hundredths * 3 / 2;

  const int raw = hundredths / 100;

  return raw < POWER_STEP ? raw : MIN(SP_CRAWL_MAX_POWER, sp_crawl_step_down(raw, POWER_STEP));
}

static void
calculate_brilliance(SpCrawlAnswer *answer)
{
  const int skill =
      200 * sp_crawl_read(answer, "school") + 50 * sp_crawl_read(answer, "spellcasting");
  const int int_before = sp_crawl_read(answer, "int");
  const int int_after = int_before + BRILLIANCE_INT_BONUS;
  const int enhancers = sp_crawl_read(answer, "enhancers");

  sp_crawl_put(answer, "power_before", get_spell_power(skill, int_before, enhancers));
  sp_crawl_put(answer, "power_after",
               get_spell_power(skill + BRILLIANCE_SKILL_BONUS, int_after, enhancers));
  sp_crawl_put(answer, "int_after", int_after);
  sp_crawl_put(answer, "fail_after", 2.0 * sp_crawl_read(answer, "fail") / 3);
  sp_crawl_doubt(
      answer, "fail_after",
      _("An estimate: the potion acts on a hidden figure, not on the rate that you see."));
  sp_crawl_doubt(answer, "wizardry", _("No other figure here depends on it."));
}

static void
calculate_shield(SpCrawlAnswer *answer)
{
  SpCrawlRow *shield =
      sp_crawl_table_step("condensation-shields", sp_crawl_read_version(answer, "version"));
  const int strength = sp_crawl_read(answer, sp_crawl_row_word(shield, "scales_with"));
  const bool vulnerable = sp_crawl_read(answer, "vulnerable");

  sp_crawl_put_row(answer, shield);
  sp_crawl_put(answer, "sh", sp_crawl_row_apply_exact(shield, "sh", strength));
  sp_crawl_put(answer, "sh_shown", sp_crawl_row_apply(shield, "sh", strength));
  sp_crawl_put(answer, "cold_min", vulnerable ? sp_crawl_row_number(shield, "cold_min") : 0);
  sp_crawl_put(answer, "cold_max", vulnerable ? sp_crawl_row_number(shield, "cold_max") : 0);
  sp_crawl_doubt(answer, "blocks_ranged", _("It is thought to do so in 0.16 alone."));
  sp_crawl_note(
      answer,
      _("A level 4 spell. You cannot cast it while you wear a shield, and fire breaks it."));
}

static void
calculate_ice_form(SpCrawlAnswer *answer)
{
  const int skill = sp_crawl_read(answer, "ice_magic");
  const double ac = 5 + (skill + 1) / 4.0;

  sp_crawl_put(answer, "ac", ac);
  sp_crawl_put(answer, "ac_shown", floor(ac));
  sp_crawl_put(answer, "max_hp", floor(6 * sp_crawl_read(answer, "hp") / 5.0));
  sp_crawl_put(answer, "ozocubu_ac", 5 + 7 * skill / 12.0);
  sp_crawl_put(answer, "ozocubu_ac_plain", 4 + skill / 3.0);
  sp_crawl_note(answer, _("A level 4 spell, closed to mummies and ghouls. You can swim, silver "
                          "hurts you, and all gear but jewellery melds."));
  sp_crawl_note(answer, _("In 0.16 and later, spell power sets the AC instead."));
}

static bool
has_clarity(SpCrawlAnswer *answer, SpCrawlRow *source)
{
  if (!sp_crawl_row_has(source, "stars"))
    return true;

  SpCrawlRow *rank = sp_crawl_table_step("piety-stars", sp_crawl_read(answer, "piety"));

  return sp_crawl_row_number(rank, "stars") >= sp_crawl_row_number(source, "stars");
}

static void
calculate_clarity(SpCrawlAnswer *answer)
{
  SpCrawlRow *source = sp_crawl_read_row(answer, "source");
  SpCrawlRow *threat = sp_crawl_read_row(answer, "threat");
  const char *kind = sp_crawl_row_word(source, "kind");
  const bool active = has_clarity(answer, source);

  sp_crawl_put(answer, "active", active);
  sp_crawl_put(answer, "protected", active && sp_crawl_row_flag(threat, kind));
  if (active && g_strcmp0(sp_crawl_row_word(threat, "unconfirmed_for"), kind) == 0)
    sp_crawl_doubt(answer, "protected", _("It is taken to fail, as clarity does."));
}

static void
calculate(SpCrawlAnswer *answer)
{
  static const SpCrawlPage pages[] = {
      {"brilliance", calculate_brilliance},
      {"condensation-shield", calculate_shield},
      {"ice-form", calculate_ice_form},
      {"clarity", calculate_clarity},
      {NULL},
  };

  sp_crawl_run_page(answer, "effect", pages);
}

const SpCrawlCalculator sp_crawl_buff = {
    .id = "buff",
    .name = N_("Buffs"),
    .summary = N_("Brilliance, Condensation Shield, Ice Form and clarity"),
    .version = "0.4 to 0.18",
    .inputs = inputs,
    .sections = sections,
    .calculate = calculate,
};
