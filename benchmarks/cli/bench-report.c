/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-bench.h"

enum {
  RUNS = 100,
};

/* The whole process, from its start to its exit. */
static void
time_report(const char *name, const char *preset, const char *option, double target)
{
  g_autoptr(SpTimings) timings = sp_timings_new();
  g_autofree char *path =
      g_build_filename(g_getenv("G_TEST_SRCDIR"), "..", "data", "presets", preset, NULL);
  const char *argv[] = {g_getenv("SABERPLAN_CLI"), "report", path, option, NULL};

  for (int i = 0; i < RUNS; i++) {
    g_autoptr(GError) error = NULL;
    int status;

    sp_timings_start(timings);
    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                      &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
      g_error("%s", error->message);
    sp_timings_stop(timings);
  }
  sp_timings_print(timings, name, (SpTimeTargets){.median = target});
}

int
main(void)
{
  time_report("saberplan-cli report, with its duels", "example/all-eight-forms.json", NULL,
              200 * SP_MS);
  time_report("saberplan-cli report --json, endgame", "endgame/makashi.json", "--json", 15 * SP_MS);
  return 0;
}
