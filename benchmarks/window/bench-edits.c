/* SPDX-License-Identifier: MIT */

#include "config.h"

/* Edits in the real window: what one costs the main thread, from the change to the end of its
 * repaint, and whether ten thousand of them use up memory. */

#include "app/window/sp-application.h"
#include "app/window/sp-pages.h"
#include "app/window/sp-window.h"
#include "sp-bench-window.h"

#define FRAME (1.0 / 60)

enum {
  /* Enough to fill the history and the toolkit's caches. */
  WARM_UP_EDITS = 2000,
  EDITS = 10000,
  /* A frame for each would take minutes. */
  EDITS_A_FRAME = 7,
  PAGE_EDITS = 200,
  /* Enough for a quick worker to answer, and for that to be drawn. */
  FRAMES_AN_EDIT = 4,
  /* Now and then the slow workers get time to answer too. */
  EDITS_A_PAUSE = 21,
  FRAMES_OF_A_PAUSE = 40,
};

/* Steps one of five inputs, as a player's click would. */
static void
edit(SpDocument *document, int count)
{
  SpBuild build = *sp_document_get_build(document);
  int step = count / 5 % 6;

  switch (count % 5) {
  case 0:
    build.character.attributes[SP_ATTRIBUTE_DEX] = 12 + step;
    break;
  case 1:
    build.character.level = 25 + step;
    break;
  case 2:
    build.gear[SP_SLOT_WEAPON].enchantment = step;
    break;
  case 3:
    build.gear[SP_SLOT_BODY].type =
        sp_catalogue_find_item(step % 2 ? "leather-armor" : "ring-mail");
    break;
  default:
    build.situation.adjacent = 1 + step;
  }
  sp_document_set_build(document, &build);
}

static void
show_page(GtkWidget *window, const char *page)
{
  g_action_group_activate_action(G_ACTION_GROUP(window), "page", g_variant_new_string(page));
  sp_bench_paint(window);
}

/* Gives the main thread's time up to the end of the next frame. */
static double
time_frame(GtkWidget *window, double start)
{
  sp_bench_paint(window);
  return sp_bench_thread_seconds() - start;
}

/* A view draws once for the edit, and again whenever a worker answers. Each must fit a frame. */
static void
time_view(GtkWidget *window, SpDocument *document, const char *view)
{
  g_autoptr(SpTimings) repaints = sp_timings_new();
  g_autoptr(SpTimings) answers = sp_timings_new();
  g_autoptr(SpTimings) totals = sp_timings_new();
  g_autofree char *name = g_strdup_printf("%s: an edit and its repaint", view);

  for (int frame = 0; frame < FRAMES_OF_A_PAUSE; frame++)
    sp_bench_paint(window);
  for (int count = 0; count < PAGE_EDITS; count++) {
    const int frames = count % EDITS_A_PAUSE == 0 ? FRAMES_OF_A_PAUSE : FRAMES_AN_EDIT;
    double longest = 0;
    double start;

    /* A player's click finds the window at rest, with its next frame free to start. */
    g_usleep((gulong)(FRAME * G_USEC_PER_SEC));
    start = sp_bench_thread_seconds();
    edit(document, count);
    sp_timings_add(repaints, time_frame(window, start));
    for (int frame = 1; frame < frames; frame++) {
      const double seconds = time_frame(window, sp_bench_thread_seconds());

      longest = MAX(longest, seconds);
      if (frame + 1 == FRAMES_AN_EDIT)
        sp_timings_add(totals, sp_bench_thread_seconds() - start);
    }
    sp_timings_add(answers, longest);
  }
  sp_timings_print(repaints, name, (SpTimeTargets){.p99 = FRAME});
  sp_timings_print(answers, "  the longest frame after it", (SpTimeTargets){.p99 = FRAME});
  sp_timings_print(totals, "  its first four frames together", (SpTimeTargets){0});
}

/* Times each view of the page that shows, or the page itself if it has no sub-tabs. */
static void
time_page(GtkWidget *window, SpDocument *document, const char *name)
{
  GtkWidget *page =
      adw_view_stack_get_visible_child(ADW_VIEW_STACK(sp_bench_find_widget(window, "pages")));
  GtkWidget *stack = sp_bench_find_widget(page, "views");
  GtkWidget *pin = sp_bench_find_widget(page, "pin");

  if (!stack)
    stack = sp_bench_find_widget(page, "panels");
  if (!stack) {
    time_view(window, document, name);
    return;
  }
  if (pin)
    g_signal_emit_by_name(pin, "clicked");
  for (GtkWidget *view = gtk_widget_get_first_child(stack); view;
       view = gtk_widget_get_next_sibling(view)) {
    g_autofree char *title = NULL;

    gtk_stack_set_visible_child(GTK_STACK(stack), view);
    title = g_strdup_printf("%s, %s", name, gtk_stack_get_visible_child_name(GTK_STACK(stack)));
    time_view(window, document, title);
  }
}

static void
time_pages(GtkWidget *window, SpDocument *document)
{
  for (const SpPage *page = sp_pages; page->name; page++) {
    show_page(window, page->name);
    time_page(window, document, page->name);
  }
}

static double
resident_after(GtkWidget *window, SpDocument *document, int edits)
{
  for (int count = 0; count < edits; count++) {
    edit(document, count);
    if (count % EDITS_A_FRAME == 0)
      sp_bench_paint(window);
  }
  sp_bench_paint(window);
  return sp_bench_resident_mb();
}

int
main(void)
{
  g_autoptr(SpApplication) application = sp_application_new();
  SpDocument *document;
  GtkWidget *window;
  double before;

  if (!g_application_register(G_APPLICATION(application), NULL, NULL))
    return EXIT_FAILURE;
  g_application_activate(G_APPLICATION(application));
  window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
  document = sp_window_get_document(SP_WINDOW(window));
  sp_bench_paint(window);

  time_pages(window, document);
  sp_bench_print_figure("resident with every page open", sp_bench_peak_mb(), "MB", 100);
  show_page(window, sp_pages[0].name);
  before = resident_after(window, document, WARM_UP_EDITS);
  /* The allocator's own slack is about a megabyte. */
  sp_bench_print_figure("growth over 10,000 edits",
                        resident_after(window, document, EDITS) - before, "MB", 1);
  sp_bench_print_figure("resident at the most", sp_bench_peak_mb(), "MB", 100);
  gtk_window_destroy(GTK_WINDOW(window));
  return EXIT_SUCCESS;
}
