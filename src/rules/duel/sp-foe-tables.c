/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-foe-tables.h"

#include "build/sp-target-arms.h"
#include "rules/character/sp-regeneration.h"
#include "rules/duel/sp-breaking.h"
#include "rules/monster/sp-passive.h"

#include <glib/gi18n.h>

/* What the ways of one attack come to, whatever your AC. The last outcome is the miss. */
typedef struct {
  SpDist *losses;
  SpFoeOutcome *outcomes;
} Landings;

/* The foe with its weapon whole or broken, and with so many punctures. */
typedef struct {
  const SpFoe *foe;
  SpFoeAttack attacks[SP_MAX_ATTACKS];
  Landings landings[SP_MAX_ATTACKS][2];
} Variant;

static const SpMonster *
monster_of(const SpFoeTables *self)
{
  return self->you->hero->build->target.monster;
}

static Variant *
find_variant(SpFoeTables *self, SpFoeState state)
{
  const SpMemoKey key = {{state.weapon_broken, (guint64)state.punctures}};
  const SpMonster *monster = monster_of(self);
  Variant *variant = sp_memo_find(&self->variants, key)->value;

  if (variant)
    return variant;
  variant = sp_arena_new(self->arena, Variant, 1);
  variant->foe =
      sp_foe_new(self->arena, self->you->hero, &self->you->status, &self->protection, state);
  for (int i = 0; i < monster->n_attacks; i++)
    variant->attacks[i] = sp_foe_attack(self->arena, variant->foe, &monster->attacks[i]);
  sp_memo_add(&self->variants, self->arena, key, variant);
  return variant;
}

/* Keeps only the risks that change a fight. */
static SpMishaps
mishaps_of(SpFoeTables *self, const SpRisks *risks, SpHazardSource source, SpMishap model)
{
  SpMishap *items = sp_arena_new(self->arena, SpMishap, risks->length);
  int length = 0;

  for (const SpRisk *risk = risks->items; risk < risks->items + risks->length; risk++) {
    model.kind = sp_mishap_kind(risk->hazard, source);
    if (model.kind == SP_MISHAP_NONE || risk->chance <= 0)
      continue;
    model.cause = sp_cause_named(&self->causes, sp_hazard_info(risk->hazard)->name);
    model.odds = sp_odds(risk->chance);
    items[length++] = model;
  }
  return (SpMishaps){items, length};
}

static SpFoeOutcome
outcome_of(SpFoeTables *self, const SpFoeAttack *attack, const SpWay *way)
{
  SpMishap model = {.turns = attack->record->dice};

  if (way->risks.length > 0 && way->roll.length > 0)
    model.roll = sp_draw_table(self->arena, &way->roll, 1);
  return (SpFoeOutcome){way->hit, way->ends_round,
                        mishaps_of(self, &way->risks, SP_HAZARD_SOURCE_ROUND, model)};
}

static Landings
landings_of(SpFoeTables *self, SpArena *scratch, const SpFoeAttack *attack, SpWays ways)
{
  const Landings landings = {sp_arena_new(self->arena, SpDist, ways.length),
                             sp_arena_new(self->arena, SpFoeOutcome, ways.length + 1)};

  for (int i = 0; i < ways.length; i++) {
    const SpDist loss = sp_way_loss(scratch, attack->foe, &ways.items[i], &self->defender);

    landings.losses[i] = sp_dist_copy(self->arena, loss);
    landings.outcomes[i] = outcome_of(self, attack, &ways.items[i]);
  }
  return landings;
}

static SpCause
cause_of(SpFoeTables *self, const SpAttack *record)
{
  const char *type = sp_attack_type_name(record->type);
  /* Translators: a monster's attack and its kind of damage, as in "Bite (poison)". */
  g_autofree char *name = g_strdup_printf(_("%s (%s)"), type, record->damage->name);

  return sp_cause_named(&self->causes,
                        record->damage->rule == SP_DAMAGE_RULE_PHYSICAL ? type : name);
}

static void
add_strokes(SpFoeTables *self)
{
  const Variant *whole = find_variant(self, (SpFoeState){0});
  const Variant *broken = find_variant(self, (SpFoeState){self->weapon_can_break});

  self->n_strokes = monster_of(self)->n_attacks;
  for (int i = 0; i < self->n_strokes; i++) {
    const SpFoeAttack *attack = &whole->attacks[i];

    self->strokes[i] = (SpFoeStroke){
        .aims = {attack->aim, broken->attacks[i].aim},
        .past_armor = {attack->past_armor, broken->attacks[i].past_armor},
        .reach = attack->reach,
        .is_kick = attack->record->type == SP_ATTACK_TYPE_KICK,
        .is_contact = attack->contact_in_duel,
        .repeats = attack->record->repeats,
        .follows_hit = attack->record->after_hit != attack->record->damage,
        .cause = cause_of(self, attack->record),
    };
    self->reach = MAX(self->reach, attack->reach);
  }
}

/* You attack with the F prefix. */
static void
add_passive(SpFoeTables *self)
{
  const SpFoe *foe = find_variant(self, (SpFoeState){0})->foe;
  const SpPassive passive = sp_passive(self->arena, foe, &self->defender, true);

  if (!passive.damage)
    return;

  SpPassiveTable *table = sp_arena_new(self->arena, SpPassiveTable, 1);
  /* Translators: a kind of damage that you take for striking a monster. */
  g_autofree char *name = g_strdup_printf(_("Striking it (%s)"), passive.damage->name);

  *table = (SpPassiveTable){
      .always = passive.always,
      .when_dead = passive.damage->passive_when_dead,
      .loss = sp_draw_table(self->arena, &passive.loss, 1),
      .cause = sp_cause_named(&self->causes, name),
      .mishaps = mishaps_of(self, &passive.risks, SP_HAZARD_SOURCE_PASSIVE, (SpMishap){0}),
  };
  self->passive = table;
}

static SpAttackTable *
table_new(SpFoeTables *self, int index, SpFoeOccasion occasion)
{
  Variant *variant = find_variant(self, occasion.state);
  const SpFoeAttack *attack = &variant->attacks[index];
  const SpWays ways = attack->ways[occasion.after_hit];
  Landings *landings = &variant->landings[index][occasion.after_hit];
  SpAttackTable *table = sp_arena_new(self->arena, SpAttackTable, 1);
  SpCombatant you = self->defender;
  double odds[SP_N_LANDINGS];
  double miss = 1;
  g_auto(SpArena) scratch;

  sp_arena_init(&scratch);
  if (!landings->outcomes)
    *landings = landings_of(self, &scratch, attack, ways);
  you.ac = you.ac_past_armor = occasion.ac;
  sp_foe_attack_odds(attack, &you, occasion.extra_accuracy, odds);

  SpDist *parts = sp_arena_new(&scratch, SpDist, ways.length + 1);

  for (int i = 0; i < ways.length; i++) {
    const double chance = odds[ways.items[i].landing] * ways.items[i].chance;

    parts[i] = sp_dist_accumulate(&scratch, (SpDist){0}, landings->losses[i], chance);
    miss -= chance;
  }
  parts[ways.length] = (SpDist){0, 1, &miss};
  *table = (SpAttackTable){sp_draw_table(self->arena, parts, ways.length + 1), landings->outcomes};
  self->arena->work += scratch.work;
  return table;
}

void
sp_foe_tables_init(SpFoeTables *self, const SpDuelist *you, bool with_specials, SpArena *arena)
{
  const SpBuild *build = you->hero->build;
  const SpMonster *monster = build->target.monster;
  const SpTargetArms arms = sp_build_target_arms(build);

  *self = (SpFoeTables){
      .speed = monster->duel_speed,
      .healing = sp_fraction(monster->healing / SP_RATE_TURNS),
      .leak = monster->leaks,
      .soul = {sp_fraction(monster->soul[0]), sp_fraction(monster->soul[1])},
      .is_rooted = sp_monster_is_rooted(monster),
      .sleeps_lightly = monster->tags[SP_MONSTER_TAG_LIGHT_SLEEPER],
      .weapon_can_break = sp_weapon_can_break(&arms.weapon),
      .you = you,
      .protection = sp_protection(you->hero, &you->status, NULL),
      .arena = arena,
  };
  self->defender = sp_protection_combatant(&build->character, &self->protection);
  sp_memo_init(&self->variants, arena);
  sp_memo_init(&self->tables, arena);
  add_strokes(self);
  add_passive(self);
  if (with_specials)
    self->specials = sp_special_tables(arena, you, &self->protection, &self->causes);
}

const SpAttackTable *
sp_foe_tables_look_up(SpFoeTables *self, int index, SpFoeOccasion occasion, guint64 key)
{
  const SpMemoKey whole = {{key, (guint64)index}};
  SpAttackTable *table = sp_memo_find(&self->tables, whole)->value;

  if (!table) {
    table = table_new(self, index, occasion);
    sp_memo_add(&self->tables, self->arena, whole, table);
  }
  return table;
}
