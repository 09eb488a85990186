/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-dangers.h"

#include "build/sp-target-arms.h"
#include "rules/character/sp-speed.h"
#include "rules/explain/sp-danger-hazards.h"
#include "rules/explain/sp-danger-shots.h"
#include "rules/explain/sp-incoming-terms.h"
#include "rules/fight/sp-exchange.h"
#include "rules/sp-figures.h"

#include <glib/gi18n.h>

/* A share of a round that is not worth a sentence. */
#define SMALL_SHARE 0.05
/* How rare a bad round is. */
#define BAD_ROUND 0.05

enum {
  /* The lesser special attacks are summed in one more line. */
  MOST_SPECIALS = 6,
};

static const SpDangerTable PARTS[] = {
    [SP_DANGER_PART_DEADLY] = {N_("Deadly Hazards")},
    [SP_DANGER_PART_ATTACKS] = {N_("Its Attacks"), {N_("Hits you"), N_("Damage"), N_("A round")}},
    [SP_DANGER_PART_PASSIVE] = {N_("When You Attack It"), {NULL, NULL, N_("An attack")}},
    [SP_DANGER_PART_SPECIALS] = {N_("Spells and Special Attacks"),
                                 {NULL, N_("Damage"), N_("A round")}},
    [SP_DANGER_PART_SHOTS] = {N_("Being Shot"), {N_("Hits you"), N_("A shot"), N_("A volley")}},
    [SP_DANGER_PART_HAZARDS] = {N_("Other Hazards")},
};

G_STATIC_ASSERT(G_N_ELEMENTS(PARTS) == SP_N_DANGER_PARTS);

static char *
format_damage(double damage)
{
  return sp_figure_format(SP_FIGURE_DAMAGE_TAKEN_PER_ROUND, damage);
}

static G_GNUC_PRINTF(2, 3) void say(char **note, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *sentence = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  sp_note_append(note, sentence);
}

static void
say_risks(char **note, const SpFoeAttack *attack)
{
  SpHazardChances risks = {0};

  for (int i = 0; i < attack->ways[0].length; i++)
    if (attack->ways[0].items[i].landing == 0)
      sp_risks_list(&attack->ways[0].items[i].risks, attack->ways[0].items[i].chance, &risks);
  SP_FOR_HAZARDS (hazard, risks.listed) {
    g_autofree char *chance = sp_chance_format(risks.chances[hazard]);

    if (risks.chances[hazard] > 1 - 1e-9)
      say(note, _("%s on every hit."), sp_hazard_info(hazard)->name);
    else if (risks.chances[hazard] > 0)
      say(note, _("%s on %s of hits."), sp_hazard_info(hazard)->name, chance);
  }
}

static void
say_manner(char **note, const SpFoeAttack *attack)
{
  if (attack->aim == SP_AIM_AFTER_TWO_HITS)
    say(note, _("It follows whenever the two attacks before it hit."));
  if (attack->record->repeats)
    say(note, _("It repeats until it misses."));
  if (attack->past_armor && attack->aim == SP_AIM_ROLLED)
    say(note, _("Your armor’s AC does not count against it."));
  if (SP_HAS(attack->record->damage->marks, SP_DAMAGE_MARK_UNMODELLED))
    say(note, _("It does more than is counted here."));
}

/* @share is that of @count alike attacks together. */
static void
add_attack(SpDangerTable *table, const SpStandoff *standoff, const SpFoeAttack *attack,
           SpAttackShare share, int count)
{
  g_autofree char *name = sp_foe_attack_describe(attack);
  g_autofree char *remedy = sp_attack_damage_note(standoff, attack->record);
  g_autoptr(GArray) accuracy = sp_terms_new();
  SpDangerLine *line = sp_danger_table_add(
      table, count > 1 ? g_strdup_printf(_("%s × %d"), name, count) : g_strdup(name));

  line->cells[0] =
      sp_chance_format(attack->aim == SP_AIM_AFTER_TWO_HITS ? share.made : share.hit_chance);
  line->cells[1] = share.damage > 0 ? format_damage(share.damage / share.hits) : g_strdup("–");
  line->cells[2] = share.damage > 0 ? format_damage(share.damage) : g_strdup("–");
  say_manner(&line->note, attack);
  sp_note_append(&line->note, remedy);
  say_risks(&line->note, attack);
  sp_foe_attack_explain_accuracy(attack, &standoff->you, accuracy);
  sp_note_append_terms(&line->terms, _("Its to-hit"), accuracy);
}

/* They may differ in their dice, and in the hand that makes them. */
static bool
read_alike(const SpFoeAttack *attack, const SpFoeAttack *other)
{
  g_autofree char *name = sp_foe_attack_describe(attack);
  g_autofree char *other_name = sp_foe_attack_describe(other);

  return attack->aim == other->aim && attack->aim != SP_AIM_AFTER_TWO_HITS &&
         attack->past_armor == other->past_armor &&
         attack->record->repeats == other->record->repeats &&
         attack->record->damage == other->record->damage && g_str_equal(name, other_name);
}

static void
add_attacks(SpDangerTable *table, const SpStandoff *standoff, SpRound *round)
{
  const SpRoundMeans means = sp_round_means(round, &standoff->you);
  bool is_listed[G_N_ELEMENTS(means.attacks)] = {0};

  for (int i = 0; i < round->n_attacks; i++) {
    const SpFoeAttack *attack = &round->attacks[i];
    SpAttackShare share = means.attacks[i];
    int count = 1;

    if (is_listed[i] || attack->aim == SP_AIM_HAND_TAKEN)
      continue;
    for (int other = i + 1; other < round->n_attacks; other++) {
      if (!read_alike(attack, &round->attacks[other]))
        continue;
      share.hit_chance += means.attacks[other].hit_chance;
      share.hits += means.attacks[other].hits;
      share.damage += means.attacks[other].damage;
      is_listed[other] = true;
      count++;
    }
    share.hit_chance /= count;
    add_attack(table, standoff, attack, share, count);
  }
  if (table->lines->len == 0)
    say(&table->note, _("It has no melee attack."));
}

static void
add_passive(SpDangerTable *table, const SpMonster *monster, const SpFigures *figures)
{
  const SpAttackDamage *damage = monster->passive.damage;

  if (!damage)
    return;

  SpDangerLine *line = sp_danger_table_add(table, g_strdup(damage->name));

  line->cells[2] = format_damage(figures->values[SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK]);
  say(&line->note, damage->passive_always ? _("It answers even if you miss.")
                                          : _("It answers when a blow of yours lands."));
}

typedef struct {
  const SpSpecialComponent *component;
  double rate;
} Special;

static int
compare_specials(gconstpointer first, gconstpointer second)
{
  const Special *one = first;
  const Special *other = second;
  const double lead = other->rate * other->component->mean - one->rate * one->component->mean;

  return (lead > 0) - (lead < 0);
}

static void
add_measured(SpDangerTable *table, const SpStandoff *standoff, const SpSpecialAttacks *attacks)
{
  g_autoptr(GArray) specials = g_array_new(FALSE, FALSE, sizeof(Special));
  double rest = 0;

  for (guint i = 0; i < attacks->n_components; i++) {
    const SpSpecialComponent *component = &attacks->components[i];
    const Special special = {component, sp_special_rate(attacks, component, &standoff->shelter)};

    if (special.rate * component->mean > 0)
      g_array_append_val(specials, special);
  }
  g_array_sort(specials, compare_specials);
  for (guint i = 0; i < specials->len; i++) {
    const Special *special = &g_array_index(specials, Special, i);
    const SpSpecialComponent *component = special->component;

    if (i >= MOST_SPECIALS) {
      rest += special->rate * component->mean;
      continue;
    }

    SpDangerLine *line = sp_danger_table_add(table, g_strdup(component->effect->name));

    line->cells[1] = format_damage(component->mean);
    line->cells[2] = format_damage(special->rate * component->mean);
    line->note = sp_special_damage_note(standoff, component);
    say(&line->terms,
        _("With no protection it strikes %.2g times a round for %.3g. You take %.0f%% of that."),
        component->rate, component->mean, 100 * special->rate / component->rate);
  }
  if (rest > 0)
    sp_danger_table_add(table, g_strdup(_("All others")))->cells[2] = format_damage(rest);
  else if (specials->len == 0)
    say(&table->note, _("They cost you no hit points."));
}

static void
add_specials(SpDangerTable *table, const SpStandoff *standoff)
{
  const SpMonster *monster = standoff->foe->monster;
  const SpSpecialAttacks *attacks = sp_monster_special_attacks(monster);
  const SpEquipped *weapon = sp_hero_held(standoff->hero, SP_SLOT_WEAPON);

  if (attacks)
    add_measured(table, standoff, attacks);
  if (attacks && table->lines->len > 0)
    say(&table->note, attacks->rough_damage
                          ? _("These come on top of its attacks, and are only roughly known.")
                          : _("These come on top of its attacks. “Damage” is before protection."));
  for (int i = 0; i < monster->n_specials; i++) {
    const SpSpecial *special = &monster->specials[i];
    const char *kind = sp_power_kind_name(special->kind);

    if (sp_special_is_measured(special, attacks != NULL))
      continue;

    g_autofree char *stoppers = sp_stoppers_note(standoff, &special->stopped_by);
    SpDangerLine *line = sp_danger_table_add(
        table,
        special->effect ? g_strdup_printf(_("%s (%s)"), kind, special->effect) : g_strdup(kind));

    say(&line->note, _("No figure counts it."));
    sp_note_append(&line->note, stoppers);
  }
  if (monster->tags[SP_MONSTER_TAG_DARKENS] && weapon && weapon->lit_saber)
    sp_danger_table_add(table, g_strdup(_("Darkness")))->note =
        g_strdup(_("It switches off your saber, and with that your form, until you spend an action "
                   "to light it again."));
}

static int
bad_round(SpDist loss)
{
  double worse = 0;
  int i = loss.length - 1;

  while (i > 0 && (worse += loss.p[i]) < BAD_ROUND)
    i--;
  return loss.min + i;
}

static char *
summarize(const SpStandoff *standoff, SpRound *round, const SpFigures *figures)
{
  const SpMonster *monster = standoff->foe->monster;
  const int adjacent = standoff->hero->build->situation.adjacent;
  const double melee = figures->values[SP_FIGURE_DAMAGE_TAKEN_PER_ROUND];
  const double special = figures->values[SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND];
  g_autofree char *total = format_damage(figures->values[SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN]);
  g_autofree char *blows = format_damage(melee);
  g_autofree char *spells = format_damage(special);
  const int bad = bad_round(sp_round_loss(round, round->arena, &standoff->you));
  char *text = NULL;

  if (melee + special <= 0) {
    say(&text, _("Its own attacks cost you no hit points."));
    return text;
  }
  if (adjacent > 1)
    say(&text, _("%d of them take %s of your %d hit points a turn."), adjacent, total,
        standoff->you.hp);
  else
    say(&text, _("It takes %s of your %d hit points a turn."), total, standoff->you.hp);
  if (monster->speed != SP_ACTION_COST)
    say(&text, _("It has %.2g rounds a turn."), (double)monster->speed / SP_ACTION_COST);
  if (melee < SMALL_SHARE * special)
    say(&text, _("Its special attacks do nearly all of that."));
  else if (special > SMALL_SHARE * melee)
    say(&text, _("A round’s blows take %s and its special attacks %s."), blows, spells);
  if (bad > melee + 1)
    say(&text, _("One round in 20, its blows take %d or more."), bad);
  return text;
}

static char *
describe_missing_gear(const SpBuild *build)
{
  const SpMonster *monster = build->target.monster;
  const SpKitItem *shot =
      monster->shot.launcher.type ? &monster->shot.launcher : &monster->shot.ammo;
  const SpItemType *type = monster->kit.weapon.type ? monster->kit.weapon.type : shot->type;

  if (build->target.geared || !type || sp_build_target_arms(build).weapon.type)
    return NULL;

  g_autofree char *name = sp_item_type_with_article(type);

  return g_strdup_printf(_("It is unarmed here, but usually carries %s."), name);
}

static void
clear_line(gpointer data)
{
  SpDangerLine *line = data;

  g_free(line->title);
  for (int i = 0; i < SP_DANGER_CELLS; i++)
    g_free(line->cells[i]);
  g_free(line->note);
  g_free(line->terms);
}

static SpDangers *
dangers_new_empty(void)
{
  SpDangers *self = g_new0(SpDangers, 1);

  for (SpDangerPart part = 0; part < SP_N_DANGER_PARTS; part++) {
    SpDangerTable *table = &self->parts[part];

    table->title = _(PARTS[part].title);
    for (int i = 0; i < SP_DANGER_CELLS; i++)
      table->headings[i] = PARTS[part].headings[i] ? _(PARTS[part].headings[i]) : NULL;
    table->lines = g_array_new(FALSE, FALSE, sizeof(SpDangerLine));
    g_array_set_clear_func(table->lines, clear_line);
  }
  return self;
}

SpDangers *
sp_dangers_new(const SpBuild *build, SpRuleSet rules, const GArray *stash)
{
  g_return_val_if_fail(build != NULL, NULL);

  SpDangers *self = dangers_new_empty();
  g_auto(SpArena) arena;
  SpFigures figures;
  SpHero hero;

  sp_arena_init(&arena);
  sp_hero_init(&hero, build, rules);

  const SpFormStatus status = sp_form_status(&hero, build->form);
  const SpProtection protection = sp_protection(&hero, &status, NULL);
  SpRound *round = sp_incoming_round(&(SpIncoming){&arena, &hero}, &status, &protection);
  const SpStandoff standoff = {&hero, round->foe,
                               sp_protection_combatant(&build->character, &protection),
                               sp_shelter(&hero, &status, &protection), stash};

  sp_hero_means(&hero, build->form, &figures);
  self->summary = summarize(&standoff, round, &figures);
  self->missing_gear = describe_missing_gear(build);
  sp_danger_list_hazards(&self->parts[SP_DANGER_PART_DEADLY], &self->parts[SP_DANGER_PART_HAZARDS],
                         &standoff, &figures);
  add_attacks(&self->parts[SP_DANGER_PART_ATTACKS], &standoff, round);
  add_passive(&self->parts[SP_DANGER_PART_PASSIVE], build->target.monster, &figures);
  add_specials(&self->parts[SP_DANGER_PART_SPECIALS], &standoff);
  sp_danger_list_shots(&self->parts[SP_DANGER_PART_SHOTS], &hero);
  return self;
}

void
sp_dangers_free(SpDangers *self)
{
  for (SpDangerPart part = 0; part < SP_N_DANGER_PARTS; part++) {
    g_array_unref(self->parts[part].lines);
    g_free(self->parts[part].note);
  }
  g_free(self->summary);
  g_free(self->missing_gear);
  g_free(self);
}
