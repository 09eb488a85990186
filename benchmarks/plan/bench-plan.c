/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-armor-matrix.h"
#include "plan/sp-presets.h"
#include "plan/sp-rule-gaps.h"
#include "plan/sp-sweep.h"
#include "plan/sp-weapon-table.h"
#include "sp-bench.h"

#define LIMIT (50 * SP_MS)

typedef void (*Job)(const SpBuild *build, SpReportOptions options, int variant);

static void
make_matrix(const SpBuild *build, SpReportOptions options, int artifacts)
{
  g_array_unref(sp_armor_matrix_new(
      build, options, (SpGearChoice){artifacts ? SP_GEAR_SCOPE_ALL : SP_GEAR_SCOPE_ORDINARY, 3},
      NULL));
}

static void
make_sweep(const SpBuild *build, SpReportOptions options, int input)
{
  sp_sweep_free(sp_sweep_new(build, options, input, NULL));
}

static void
make_weapon_table(const SpBuild *build, SpReportOptions options, int enchantment)
{
  g_array_unref(sp_weapon_table_new(build, options, (SpGearChoice){SP_GEAR_SCOPE_ALL, enchantment},
                                    false, NULL));
}

static void
find_gaps(const SpBuild *build, SpReportOptions options, G_GNUC_UNUSED int variant)
{
  g_array_unref(sp_rule_gaps_new(build, options, NULL));
}

/* Times @job on every preset. */
static void
measure(const char *name, Job job, int variant, bool fights, double limit)
{
  g_autoptr(SpTimings) timings = sp_timings_new();

  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));

    sp_timings_start(timings);
    job(&file->build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED, fights}, variant);
    sp_timings_stop(timings);
  }
  sp_timings_print(timings, name, (SpTimeTargets){.worst = limit});
}

int
main(void)
{
  measure("armor matrix", make_matrix, false, false, LIMIT);
  measure("armor matrix with artifacts", make_matrix, true, false, LIMIT);
  for (SpSweepInput input = 0; input < SP_N_SWEEP_INPUTS; input++) {
    g_autofree char *name = g_strconcat("sweep: ", sp_sweep_input_name(input), NULL);

    measure(name, make_sweep, input, false, LIMIT);
  }
  measure("sweep of attacks to kill: Level", make_sweep, SP_SWEEP_INPUT_LEVEL, true, SP_NO_TARGET);
  measure("weapon table", make_weapon_table, 0, false, SP_NO_TARGET);
  measure("wiki against game, with fights", find_gaps, 0, true, SP_NO_TARGET);
  return 0;
}
