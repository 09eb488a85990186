/* SPDX-License-Identifier: MIT */

#include "config.h"

/* From starting a process to its first frame: the planner against an empty libadwaita window of
 * the same size, by turns. Each is this program, run again with an argument. */

#include "app/window/sp-application.h"
#include "sp-bench.h"

#include <locale.h>
#include <stdio.h>

enum {
  RUNS = 21,
};

static void
painted_cb(void)
{
  printf("%.9f %f\n", sp_bench_now(), sp_bench_peak_mb());
  fflush(stdout);
  _Exit(EXIT_SUCCESS);
}

static void
window_mapped_cb(GtkWidget *window)
{
  g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", painted_cb, NULL);
}

static void
window_added_cb(GtkApplication *application G_GNUC_UNUSED, GtkWindow *window)
{
  g_signal_connect(window, "map", G_CALLBACK(window_mapped_cb), NULL);
}

static void
empty_activate_cb(GtkApplication *application)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "content", box, "default-width", 1366, "default-height", 768,
                                  NULL));
}

static int
show_window(bool empty)
{
  g_autoptr(GApplication) application = NULL;

  if (empty) {
    application = G_APPLICATION(adw_application_new(APP_ID ".Empty", G_APPLICATION_DEFAULT_FLAGS));
    g_signal_connect(application, "activate", G_CALLBACK(empty_activate_cb), NULL);
  } else {
    application = G_APPLICATION(sp_application_new());
  }
  g_signal_connect(application, "window-added", G_CALLBACK(window_added_cb), NULL);
  return g_application_run(application, 0, NULL);
}

/* Gives the memory that was resident. */
static double
time_launch(const char *program, const char *kind, SpTimings *timings)
{
  const char *argv[] = {program, kind, NULL};
  g_autofree char *output = NULL;
  double start = sp_bench_now();
  char *rest;

  if (!g_spawn_sync(NULL, (GStrv)argv, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL) || !*output)
    g_error("The %s window drew no frame", kind);
  sp_timings_add(timings, g_ascii_strtod(output, &rest) - start);
  return g_ascii_strtod(rest, NULL);
}

int
main(int argc, char **argv)
{
  g_autoptr(SpTimings) warm_up = sp_timings_new();
  g_autoptr(SpTimings) empty = sp_timings_new();
  g_autoptr(SpTimings) planner = sp_timings_new();
  double resident = 0;

  setlocale(LC_ALL, "");
  if (argc > 1)
    return show_window(g_str_equal(argv[1], "empty"));

  time_launch(argv[0], "planner", warm_up);
  for (int run = 0; run < RUNS; run++) {
    time_launch(argv[0], "empty", empty);
    resident = time_launch(argv[0], "planner", planner);
  }
  sp_timings_print(empty, "first frame, empty window", (SpTimeTargets){0});
  sp_timings_print(planner, "first frame, planner", (SpTimeTargets){0});
  sp_bench_print_figure("first frame, planner to empty",
                        sp_timings_percentile(planner, 50) / sp_timings_percentile(empty, 50),
                        "times", 1.5);
  sp_bench_print_figure("resident at the first frame", resident, "MB", 80);
  return EXIT_SUCCESS;
}
