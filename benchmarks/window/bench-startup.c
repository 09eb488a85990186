/* SPDX-License-Identifier: MIT */

#include "config.h"

/* From starting a process to its first frame: the planner against an empty libadwaita window of
 * the same size, by turns. Each is this program, run again with an argument. */

#include "app/sheet/sp-sheet.h"
#include "app/window/sp-application.h"
#include "app/window/sp-window.h"
#include "sp-bench.h"

#include <locale.h>
#include <stdio.h>

enum {
  RUNS = 61,
};

static bool
holds_sheet(GtkWidget *widget)
{
  bool found = SP_IS_SHEET(widget);

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = holds_sheet(child);
  return found;
}

/* The planner's first frame has the target and the table of forms. Its next has the rest. */
static void
painted_cb(GtkWidget *window)
{
  static double first;
  double now = sp_bench_now();

  if (first == 0)
    first = now;
  if (SP_IS_WINDOW(window) && !holds_sheet(window))
    return;
  printf("%.9f %.9f %f\n", first, now, sp_bench_peak_mb());
  fflush(stdout);
  _Exit(EXIT_SUCCESS);
}

static void
window_mapped_cb(GtkWidget *window)
{
  g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "after-paint",
                           G_CALLBACK(painted_cb), window);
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
time_launch(const char *program, const char *kind, SpTimings *first, SpTimings *whole)
{
  const char *argv[] = {program, kind, NULL};
  g_autofree char *output = NULL;
  double start = sp_bench_now();
  char *rest;

  if (!g_spawn_sync(NULL, (GStrv)argv, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL) || !*output)
    g_error("The %s window drew no frame", kind);
  sp_timings_add(first, g_ascii_strtod(output, &rest) - start);
  sp_timings_add(whole, g_ascii_strtod(rest, &rest) - start);
  return g_ascii_strtod(rest, NULL);
}

int
main(int argc, char **argv)
{
  g_autoptr(SpTimings) unused = sp_timings_new();
  g_autoptr(SpTimings) empty = sp_timings_new();
  g_autoptr(SpTimings) planner = sp_timings_new();
  g_autoptr(SpTimings) whole = sp_timings_new();
  double resident = 0;

  setlocale(LC_ALL, "");
  if (argc > 1)
    return show_window(g_str_equal(argv[1], "empty"));

  time_launch(argv[0], "planner", unused, unused);
  for (int run = 0; run < RUNS; run++) {
    time_launch(argv[0], "empty", empty, unused);
    resident = time_launch(argv[0], "planner", planner, whole);
  }
  sp_timings_print(empty, "first frame, empty window", (SpTimeTargets){0});
  sp_timings_print(planner, "first frame, planner", (SpTimeTargets){0});
  sp_bench_print_figure("first frame, planner to empty",
                        sp_timings_percentile(planner, 50) / sp_timings_percentile(empty, 50),
                        "times", 1.5);
  sp_timings_print(whole, "whole window, planner", (SpTimeTargets){0});
  sp_bench_print_figure("whole window, planner to empty",
                        sp_timings_percentile(whole, 50) / sp_timings_percentile(empty, 50),
                        "times", 2);
  sp_bench_print_figure("resident once whole", resident, "MB", 100);
  return EXIT_SUCCESS;
}
