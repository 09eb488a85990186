/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-search-progress.h"

#include "app/document/sp-panel.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

enum {
  /* A search that ends sooner never shows its progress, so an edit does not make it flicker. */
  INTERVAL_MS = 250,
};

struct _SpSearchProgress {
  GtkBox parent_instance;

  /* Shared with the search that runs, or ran last. */
  SpOptimizerProgress *progress;
  guint timeout;

  /* NULL until a search is first slow. */
  GtkWidget *bar;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE(SpSearchProgress, sp_search_progress, GTK_TYPE_BOX)

static guint slow_signal;
static guint cancelled_signal;

static GtkWidget *
get_panel(SpSearchProgress *self)
{
  return gtk_widget_get_ancestor(GTK_WIDGET(self), SP_TYPE_PANEL);
}

/* One button does both jobs, so that it keeps the focus. */
static void
show_running(SpSearchProgress *self, bool is_running)
{
  gtk_widget_set_visible(self->bar, is_running);
  gtk_button_set_label(GTK_BUTTON(self->button), is_running ? _("Cancel") : _("Search Again"));
}

static void
clicked_cb(SpSearchProgress *self)
{
  if (!gtk_widget_get_visible(self->bar)) {
    sp_panel_refresh(get_panel(self));
    return;
  }
  sp_panel_cancel_work(get_panel(self));
  g_clear_handle_id(&self->timeout, g_source_remove);
  show_running(self, false);
  g_signal_emit(self, cancelled_signal, 0);
}

static void
add_children(SpSearchProgress *self)
{
  self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
  self->button = g_object_new(GTK_TYPE_BUTTON, "name", "search_button", NULL);
  sp_widget_set_label(self->bar, _("Progress of the search"));
  g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(clicked_cb), self);
  gtk_box_append(GTK_BOX(self), self->bar);
  gtk_box_append(GTK_BOX(self), self->button);
}

static gboolean
timeout_cb(gpointer data)
{
  SpSearchProgress *self = data;

  if (!sp_panel_is_working(get_panel(self))) {
    self->timeout = 0;
    return G_SOURCE_REMOVE;
  }
  if (!self->bar)
    add_children(self);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar),
                                sp_optimizer_progress_get_fraction(self->progress));
  if (!gtk_widget_get_visible(GTK_WIDGET(self)) || !gtk_widget_get_visible(self->bar)) {
    show_running(self, true);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    g_signal_emit(self, slow_signal, 0);
  }
  return G_SOURCE_CONTINUE;
}

static void
sp_search_progress_dispose(GObject *object)
{
  SpSearchProgress *self = SP_SEARCH_PROGRESS(object);

  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_pointer(&self->progress, g_atomic_rc_box_release);

  G_OBJECT_CLASS(sp_search_progress_parent_class)->dispose(object);
}

static void
sp_search_progress_class_init(SpSearchProgressClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sp_search_progress_dispose;
  slow_signal = g_signal_new("slow", SP_TYPE_SEARCH_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
  cancelled_signal = g_signal_new("cancelled", SP_TYPE_SEARCH_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_search_progress_init(SpSearchProgress *self)
{
  g_object_set(self, "spacing", 12, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
}

SpOptimizerProgress *
sp_search_progress_start(SpSearchProgress *self)
{
  g_return_val_if_fail(SP_IS_SEARCH_PROGRESS(self), NULL);

  g_clear_pointer(&self->progress, g_atomic_rc_box_release);
  self->progress = g_atomic_rc_box_new0(SpOptimizerProgress);
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->timeout = g_timeout_add(INTERVAL_MS, timeout_cb, self);
  return g_atomic_rc_box_acquire(self->progress);
}

void
sp_search_progress_finish(SpSearchProgress *self)
{
  g_return_if_fail(SP_IS_SEARCH_PROGRESS(self));

  g_clear_handle_id(&self->timeout, g_source_remove);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
