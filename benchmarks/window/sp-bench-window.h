/* SPDX-License-Identifier: MIT */

#pragma once

#include "sp-bench.h"

#include <gtk/gtk.h>
#include <time.h>

typedef struct {
  double started;
  double seconds;
  bool done;
} SpBenchFrame;

static inline void
before_paint_cb(SpBenchFrame *frame)
{
  frame->started = sp_bench_now();
}

static inline void
after_paint_cb(SpBenchFrame *frame)
{
  frame->seconds = sp_bench_now() - frame->started;
  frame->done = true;
}

/* Runs the main loop through the next frame of @window, and gives the seconds that it took. */
static inline double
sp_bench_paint(GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
  SpBenchFrame frame = {0};

  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_paint_cb), &frame);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(after_paint_cb), &frame);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!frame.done)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handlers_disconnect_by_data(clock, &frame);
  return frame.seconds;
}

/* The processor time of the calling thread so far. */
static inline double
sp_bench_thread_seconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The widget with this id in a template; or NULL. */
static inline GtkWidget *
sp_bench_find_widget(GtkWidget *widget, const char *id)
{
  GtkWidget *found =
      g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0 ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = sp_bench_find_widget(child, id);
  return found;
}
