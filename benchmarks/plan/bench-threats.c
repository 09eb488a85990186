/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-presets.h"
#include "plan/sp-threats.h"
#include "sp-bench.h"

#include <time.h>

/* Times a table of threats by the CPU of all threads, from its start until every row has taken each
 * step. The last step takes seconds, so only the first preset takes it. */

static void
time_tables(SpAmong among, const char *name)
{
  static const char *const steps[] = {"estimated", "with what to wear", "final"};
  SpTimings *timings[G_N_ELEMENTS(steps)];

  for (guint step = 0; step < G_N_ELEMENTS(steps); step++)
    timings[step] = sp_timings_new();
  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));
    g_autoptr(GArray) rows = sp_threats_new(file->build.character.role, among);
    const guint n_steps = G_N_ELEMENTS(steps) - (i > 0);
    const clock_t start = clock();

    for (guint step = 0; step < n_steps; step++) {
      for (guint row = 0; row < rows->len; row++)
        sp_threat_advance(&g_array_index(rows, SpThreat, row), file,
                          (SpReportOptions){.forms_at = SP_RANK_UNSTATED}, NULL);
      sp_timings_add(timings[step], (double)(clock() - start) / CLOCKS_PER_SEC);
    }
  }
  for (guint step = 0; step < G_N_ELEMENTS(steps); step++) {
    g_autofree char *label = g_strdup_printf("%s, %s", name, steps[step]);

    sp_timings_print(timings[step], label,
                     (SpTimeTargets){.worst = step + 1 < SP_THREAT_STEP_FINAL ? 2 : SP_NO_TARGET});
    sp_timings_free(timings[step]);
  }
}

int
main(void)
{
  time_tables(SP_AMONG_QUEST, "quest monsters");
  time_tables(SP_AMONG_MILESTONES, "milestones");
  return 0;
}
