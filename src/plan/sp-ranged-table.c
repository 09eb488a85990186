/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-ranged-table.h"

#include "plan/sp-means.h"
#include "rules/explain/sp-not-modelled.h"
#include "rules/explain/sp-shooting-problems.h"
#include "rules/gear/sp-loadout.h"

typedef struct {
  /* With the skills that every row is judged by. */
  SpBuild build;
  SpRuleSet rules;
  /* Of SpListedItem: what may go in the quiver. */
  const GArray *owned_missiles;
  GArray *rows;
} Table;

static void
clear_row(gpointer data)
{
  SpRangedRow *row = data;

  g_free(row->problem);
  g_strfreev(row->warnings);
  g_strfreev(row->not_modelled);
}

/* Keeps @trial in @best if it fires, and does better. */
static void
try_row(const Table *self, SpRangedRow trial, SpRangedRow *best)
{
  SpBuild build = self->build;

  sp_ranged_row_apply(&trial, &build);
  if (trial.launcher.type && !sp_loadout_fires(&build, sp_loadout_slot(&build, SP_SLOT_WEAPON)))
    return;
  trial.shooting = sp_rules_shooting(&build, self->rules);
  trial.worth = sp_shooting_worth(&trial.shooting, sp_target_hp(&build.target));
  if (trial.shooting.fires && trial.shooting.is_thrown == !trial.launcher.type &&
      (!best->shooting.fires ||
       sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, trial.worth, best->worth) > 0))
    *best = trial;
}

/* The mode that it is in goes first, so that it wins a tie. */
static void
try_modes(const Table *self, SpRangedRow trial, SpRangedRow *best)
{
  const SpRangedRecord *record = &trial.launcher.type->ranged;

  try_row(self, trial, best);
  for (int i = 0; i < record->n_modes; i++) {
    trial.launcher.mode = i == 0 ? SP_FIRE_MODE_DEFAULT : record->modes[i];
    try_row(self, trial, best);
  }
}

static void
try_usual_ammo(const Table *self, SpRangedRow trial, SpRangedRow *best)
{
  static const SpCatalogueTable tables[] = {SP_CATALOGUE_RANGED, SP_CATALOGUE_WEAPONS};

  for (guint t = 0; t < G_N_ELEMENTS(tables) && !best->shooting.fires; t++) {
    for (guint i = 0; i < sp_catalogue_count(tables[t]); i++) {
      trial.ammo = sp_item_of(sp_catalogue_item(tables[t], i));
      if (trial.ammo.type->ranged.is_usual &&
          SP_HAS(trial.launcher.type->ranged.fires, trial.ammo.type->ranged.ammo_class))
        try_modes(self, trial, best);
    }
  }
}

static char *
find_problem(const Table *self, const SpBuild *build)
{
  g_autoptr(GPtrArray) before = sp_sentences_new();
  g_autoptr(GPtrArray) after = sp_sentences_new();
  SpBuild melee = *build;

  /* What is wrong with the melee set-up is no fault of the row. */
  melee.ranged = false;
  SP_FOR_SLOTS (slot, SP_SLOTS_RANGED)
    melee.gear[slot] = sp_item_of(NULL);
  sp_shooting_add_problems(before, &melee, self->rules);
  sp_shooting_add_problems(after, build, self->rules);
  return after->len > before->len ? g_ptr_array_steal_index(after, before->len) : NULL;
}

static void
append_row(Table *self, SpRangedRow row)
{
  SpBuild build = self->build;
  SpHero hero;

  if (!row.shooting.fires)
    return;
  sp_ranged_row_apply(&row, &build);
  sp_hero_init(&hero, &build, self->rules);
  row.skill = (row.launcher.type ? row.launcher.type : row.ammo.type)->skill;
  row.mode = row.launcher.type ? sp_launcher_mode(&row.launcher) : SP_FIRE_MODE_DEFAULT;
  row.rank = sp_hero_rank(&hero, row.skill);
  row.problem = find_problem(self, &build);
  row.warnings = sp_shooting_warnings(&hero);
  row.not_modelled = sp_not_modelled_item(&build, sp_ranged_row_item(&row));
  g_array_append_val(self->rows, row);
}

static SpRangedRow
present_row(const Table *self, SpSlot slot, SpOwnership ownership)
{
  const SpBuild *build = &self->build;
  const SpItem *launcher = &build->gear[sp_loadout_slot(build, SP_SLOT_WEAPON)];

  return (SpRangedRow){sp_item_is_launcher(launcher) ? *launcher : sp_item_of(NULL),
                       build->gear[SP_SLOT_RANGED_OFFHAND], build->gear[SP_SLOT_AMMO], slot,
                       ownership};
}

static void
add_launcher(Table *self, const SpListedItem *listed)
{
  SpRangedRow trial = present_row(self, SP_SLOT_RANGED_WEAPON, listed->ownership);
  SpRangedRow best = {0};

  trial.launcher = listed->item;
  try_modes(self, trial, &best);
  if (trial.launcher.type->ranged.fires && listed->ownership != SP_OWNERSHIP_IN_USE) {
    for (guint i = 0; i < self->owned_missiles->len; i++) {
      trial.ammo = g_array_index(self->owned_missiles, SpListedItem, i).item;
      try_modes(self, trial, &best);
    }
  }
  try_usual_ammo(self, trial, &best);
  append_row(self, best);
}

static void
add_missile(Table *self, const SpListedItem *listed)
{
  SpRangedRow trial = present_row(self, SP_SLOT_AMMO, listed->ownership);
  SpRangedRow best = {0};

  trial.ammo = listed->item;
  if (trial.launcher.type && trial.launcher.type->ranged.fires) {
    /* The launcher's own row has what is in the quiver now. */
    if (listed->ownership == SP_OWNERSHIP_IN_USE &&
        sp_loadout_fires(&self->build, sp_loadout_slot(&self->build, SP_SLOT_WEAPON)))
      return;
    try_modes(self, trial, &best);
  }
  trial.launcher = trial.offhand = sp_item_of(NULL);
  if (!best.shooting.fires)
    try_row(self, trial, &best);
  append_row(self, best);
}

GArray *
sp_ranged_table_new(const SpBuild *build, SpReportOptions options, SpGearChoice choice,
                    bool at_caps, GCancellable *cancellable)
{
  g_return_val_if_fail(build != NULL, NULL);

  g_autoptr(GArray) launchers = sp_gear_list_new(SP_SLOT_RANGED_WEAPON, choice);
  g_autoptr(GArray) missiles = sp_gear_list_new(SP_SLOT_AMMO, choice);
  g_autoptr(GArray) owned =
      sp_gear_list_new(SP_SLOT_AMMO, (SpGearChoice){SP_GEAR_SCOPE_OWNED, .owner = choice.owner});
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(SpRangedRow));
  Table self = {sp_ranged_table_build(build, options, at_caps), options.rules, owned, rows};

  g_array_set_clear_func(rows, clear_row);
  for (guint i = 0; i < launchers->len && !g_cancellable_is_cancelled(cancellable); i++)
    add_launcher(&self, &g_array_index(launchers, SpListedItem, i));
  for (guint i = 0; i < missiles->len && !g_cancellable_is_cancelled(cancellable); i++)
    add_missile(&self, &g_array_index(missiles, SpListedItem, i));
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&rows);
}

SpBuild
sp_ranged_table_build(const SpBuild *build, SpReportOptions options, bool at_caps)
{
  SpBuild trained = sp_means_build(build, options);

  for (SpSkill skill = 0; at_caps && skill < SP_N_SKILLS; skill++)
    trained.skills[skill] =
        MAX(build->character.role->skill_caps[skill], sp_build_trained_rank(build, skill));
  return trained;
}

void
sp_ranged_row_apply(const SpRangedRow *self, SpBuild *build)
{
  const bool is_wielded = !build->gear[SP_SLOT_RANGED_WEAPON].type &&
                          sp_item_is_launcher(&build->gear[SP_SLOT_WEAPON]) &&
                          build->gear[SP_SLOT_WEAPON].type == self->launcher.type &&
                          (self->ownership == SP_OWNERSHIP_IN_USE || self->slot == SP_SLOT_AMMO);

  build->ranged = true;
  build->gear[is_wielded ? SP_SLOT_WEAPON : SP_SLOT_RANGED_WEAPON] = self->launcher;
  build->gear[SP_SLOT_RANGED_OFFHAND] = self->offhand;
  build->gear[SP_SLOT_AMMO] = self->ammo;
}
