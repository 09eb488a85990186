/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/crawl/sp-crawl-window.h"

#include "app/crawl/sp-crawl-page.h"
#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-widgets.h"
#include "crawl/sp-crawl-list.h"

#include <glib/gi18n.h>

struct _SpCrawlWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkToggleButton *sidebar_button;
  AdwBin *body;
  GtkWidget *sidebar;
  GtkListBox *calculators;
  GtkStack *pages;
  GtkWidget *flap;
};

G_DEFINE_FINAL_TYPE(SpCrawlWindow, sp_crawl_window, ADW_TYPE_APPLICATION_WINDOW)

/* A page is made when it is first chosen, and then keeps its inputs. */
static void
row_selected_cb(SpCrawlWindow *self, GtkListBoxRow *row)
{
  if (!row)
    return;

  const SpCrawlCalculator *calculator = sp_crawl_get_calculator(gtk_list_box_row_get_index(row));

  if (!gtk_stack_get_child_by_name(self->pages, calculator->id))
    gtk_stack_add_named(self->pages, sp_crawl_page_new(calculator), calculator->id);
  gtk_stack_set_visible_child_name(self->pages, calculator->id);
  adw_window_title_set_subtitle(self->window_title, _(calculator->name));
}

/* A list that lies over the page gets out of the way once it has been used. */
static void
row_activated_cb(SpCrawlWindow *self)
{
  gboolean folded;

  g_object_get(self->flap, "folded", &folded, NULL);
  if (folded)
    gtk_toggle_button_set_active(self->sidebar_button, FALSE);
}

/* Left to itself, GTK passes the focus of a hidden row to the next one, which selects it. */
static void
sidebar_toggled_cb(SpCrawlWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

  if (!gtk_toggle_button_get_active(self->sidebar_button) && focus &&
      gtk_widget_is_ancestor(focus, self->sidebar))
    gtk_widget_grab_focus(GTK_WIDGET(self->sidebar_button));
}

static void
sp_crawl_window_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), SP_TYPE_CRAWL_WINDOW);
  G_OBJECT_CLASS(sp_crawl_window_parent_class)->dispose(object);
}

static void
sp_crawl_window_class_init(SpCrawlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_crawl_window_dispose;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-crawl-window.ui");
  gtk_widget_class_bind_template_child(widget_class, SpCrawlWindow, window_title);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlWindow, sidebar_button);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlWindow, body);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlWindow, sidebar);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlWindow, calculators);
  gtk_widget_class_bind_template_child(widget_class, SpCrawlWindow, pages);
  gtk_widget_class_bind_template_callback(widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, sidebar_toggled_cb);
}

static void
sp_crawl_window_init(SpCrawlWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));

  self->flap = sp_compat_flap_new(self->sidebar, GTK_WIDGET(self->pages));
  adw_bin_set_child(self->body, self->flap);
  g_object_bind_property(self->flap, "reveal-flap", self->sidebar_button, "active",
                         G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);

  for (guint i = 0; i < sp_crawl_count_calculators(); i++) {
    const SpCrawlCalculator *calculator = sp_crawl_get_calculator(i);
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", sp_label_new(_(calculator->name), NULL), NULL);

    sp_widget_set_label(row, _(calculator->name));
    gtk_list_box_append(self->calculators, row);
  }
  gtk_list_box_select_row(self->calculators, gtk_list_box_get_row_at_index(self->calculators, 0));
}

GtkWindow *
sp_crawl_window_new(GtkApplication *application)
{
  g_return_val_if_fail(GTK_IS_APPLICATION(application), NULL);

  return g_object_new(SP_TYPE_CRAWL_WINDOW, "application", application, NULL);
}
