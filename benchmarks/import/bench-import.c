/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-test-import.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

#include <string.h>

enum {
  /* A late game: a full pack with its bags, and a long list of kills. */
  USUAL_ITEMS = 150,
  USUAL_KILLS = 300,
};

static void
insert_before(GString *text, const char *heading, const GString *lines)
{
  g_string_insert(text, strstr(text->str, heading) - text->str, lines->str);
}

static GString *
make_dumplog(int scale)
{
  g_autofree char *sample = sp_test_read("import/samples/dumplog.txt");
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GString) items = g_string_new(NULL);
  g_autoptr(GString) kills = g_string_new(NULL);
  GString *text = g_string_new(sample);

  for (int i = 0; i < USUAL_ITEMS * scale; i++) {
    SpItem item = sp_test_random_item(rand, g_rand_int_range(rand, 0, SP_ITEM_CLASS_RING + 1));
    g_autofree char *name = i % 3 == 0 ? sp_item_describe(&item) : NULL;

    g_string_append_printf(items, "  a %s {20}\n", name ? name : "blessed scroll of magic mapping");
  }
  for (int i = 0; i < USUAL_KILLS * scale; i++)
    g_string_append_printf(kills, "  %d master mind flayers (%d created)\n", i, i);
  insert_before(text, "Final Attributes", items);
  insert_before(text, "Your skills", kills);
  return text;
}

static void
time_import(const char *name, const GString *text, int runs)
{
  g_autoptr(SpTimings) timings = sp_timings_new();
  g_autofree char *label = g_strdup_printf("%s (%.1f kB)", name, (double)text->len / 1000);

  for (int i = 0; i < runs; i++) {
    g_autoptr(SpImport) import = NULL;

    sp_timings_start(timings);
    import = sp_test_import_bytes(text->str, text->len, NULL, NULL);
    sp_timings_stop(timings);
    g_assert_nonnull(import);
  }
  sp_timings_print(timings, label, (SpTimeTargets){SP_NO_TARGET});
}

int
main(void)
{
  g_autoptr(GString) usual = make_dumplog(1);
  g_autoptr(GString) tenfold = make_dumplog(10);
  g_autoptr(GString) hundredfold = make_dumplog(100);
  g_autoptr(GString) item = g_string_new("+3 silver lightsaber (lit)");

  time_import("first import, which loads the catalogue", usual, 1);
  time_import("one pasted item", item, 1000);
  time_import("dumplog of a late game", usual, 300);
  time_import("ten times that", tenfold, 50);
  time_import("a hundred times that", hundredfold, 10);
  sp_bench_print_figure("peak memory", sp_bench_peak_mb(), "MB", SP_NO_TARGET);
  return 0;
}
