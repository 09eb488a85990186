/* SPDX-License-Identifier: MIT */

#include "config.h"

/* What the long pickers cost the main thread, from the click to the end of their first frame. */

#include "app/widgets/sp-picker.h"
#include "app/window/sp-application.h"
#include "sp-bench-window.h"

enum {
  OPENINGS = 15,
};

static GtkWidget *
find_type(GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_type(child, type);
  return found;
}

static double
open_and_close(GtkWidget *window, GtkWidget *picker)
{
  double start = sp_bench_thread_seconds();
  GtkWidget *popover;
  double seconds;

  g_signal_emit_by_name(picker, "clicked");
  popover = find_type(picker, GTK_TYPE_POPOVER);
  sp_bench_paint(popover);
  seconds = sp_bench_thread_seconds() - start;
  gtk_popover_popdown(GTK_POPOVER(popover));
  sp_bench_paint(window);
  return seconds;
}

/* Times the first picker in the widget with the id @id. */
static void
time_picker(GtkWidget *window, const char *tab, const char *id, const char *what)
{
  g_autoptr(SpTimings) timings = sp_timings_new();
  g_autofree char *first = g_strdup_printf("first opening, %s", what);
  g_autofree char *later = g_strdup_printf("later openings, %s", what);
  GtkWidget *picker;

  gtk_stack_set_visible_child_name(GTK_STACK(sp_bench_find_widget(window, "tabs")), tab);
  sp_bench_paint(window);
  picker = find_type(sp_bench_find_widget(window, id), SP_TYPE_PICKER);
  g_assert(picker != NULL);
  sp_bench_print_figure(first, open_and_close(window, picker) * 1000, "ms", 50);
  for (int i = 0; i < OPENINGS; i++)
    sp_timings_add(timings, open_and_close(window, picker));
  sp_timings_print(timings, later, (SpTimeTargets){.median = 0.05});
}

int
main(void)
{
  g_autoptr(SpApplication) application = sp_application_new();
  GtkWidget *window;

  if (!g_application_register(G_APPLICATION(application), NULL, NULL))
    return EXIT_FAILURE;
  g_application_activate(G_APPLICATION(application));
  window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
  while (!sp_bench_find_widget(window, "tabs"))
    sp_bench_paint(window);
  /* No player clicks sooner. */
  g_usleep(G_USEC_PER_SEC / 2);

  time_picker(window, "character", "monster", "the target");
  time_picker(window, "gear", "hands", "the weapon");
  time_picker(window, "gear", "worn", "body armor");
  time_picker(window, "stash", "stash", "every item");
  gtk_window_destroy(GTK_WINDOW(window));
  return EXIT_SUCCESS;
}
