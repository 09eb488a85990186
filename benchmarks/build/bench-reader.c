/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-json-reader.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-writer.h"
#include "build/sp-share-code.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

#include <string.h>

enum {
  RUNS = 300,
  USUAL_STASH = 40,
  /* Ten times the input may cost ten times as much, and a little for the caches. */
  GROWTH_MAX = 12,
};

static char *
make_text(guint stash_size)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(SpBuildFile) file = sp_test_random_file(rand, stash_size);

  return sp_build_write(file);
}

/* The median time. */
static double
time_reading(const char *name, const char *text)
{
  g_autoptr(SpTimings) timings = sp_timings_new();
  g_autofree char *label = g_strdup_printf("%s (%zu kB)", name, strlen(text) / 1000);

  for (int i = 0; i < RUNS; i++) {
    SpBuildFile *file;

    sp_timings_start(timings);
    file = sp_build_read(text, -1, NULL, NULL);
    g_clear_pointer(&file, sp_build_file_free);
    sp_timings_stop(timings);
  }
  sp_timings_print(timings, label, (SpTimeTargets){0});
  return sp_timings_percentile(timings, 50);
}

/* The parsed JSON is most of the reader's peak. Many copies are held, since one is too small to
 * show, and all of them to the end, since freed memory would be used again. */
static double
measure_memory(const char *name, const char *text, GPtrArray *held)
{
  const double before = sp_bench_resident_mb();
  double each;

  for (int i = 0; i < RUNS; i++)
    g_ptr_array_add(held, sp_json_read(text, strlen(text), NULL, NULL));
  each = (sp_bench_resident_mb() - before) * 1024 / RUNS;
  sp_bench_print_figure(name, each, "kB", SP_NO_TARGET);
  return each;
}

static void
time_sharing(void)
{
  g_autoptr(SpTimings) timings = sp_timings_new();
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < RUNS; i++) {
    g_autoptr(SpBuildFile) file = sp_test_random_file(rand, 0);
    g_autofree char *code = NULL;

    sp_timings_start(timings);
    code = sp_share_code_encode(file);
    sp_build_file_free(sp_share_code_decode(code, NULL, NULL));
    sp_timings_stop(timings);
  }
  sp_timings_print(timings, "make and read a share code", (SpTimeTargets){0});
}

int
main(void)
{
  g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);
  g_autofree char *usual = make_text(USUAL_STASH);
  g_autofree char *tenfold = make_text(10 * USUAL_STASH);
  g_autofree char *nested = g_strnfill(SP_JSON_BYTES_MAX, '[');
  const double usual_memory = measure_memory("memory, 40-item build", usual, held);
  const double tenfold_memory = measure_memory("memory, 400-item build", tenfold, held);
  const double usual_time = time_reading("read a 40-item build", usual);
  const double tenfold_time = time_reading("read a 400-item build", tenfold);

  sp_bench_print_figure("time at ten times the items", tenfold_time / usual_time, "x", GROWTH_MAX);
  sp_bench_print_figure("memory at ten times the items", tenfold_memory / usual_memory, "x",
                        GROWTH_MAX);
  time_reading("refuse nothing but brackets", nested);
  time_sharing();
  return 0;
}
