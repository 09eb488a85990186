/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-scroller.h"

#include "app/widgets/sp-widgets.h"

struct _SpScroller {
  AdwBin parent_instance;

  AdwBin *column;
  /* The set of widgets that drew nothing, each with a reference. */
  GHashTable *skipped;
};

static void sp_scroller_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(SpScroller, sp_scroller, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, sp_scroller_buildable_init))

enum {
  PROP_LABEL = 1,
};

static GtkSizeRequestMode
get_column_mode(GtkWidget *column G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Scrolling needs only the least width, and the height at the real width. */
static void
measure_column(GtkWidget *column, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *content = adw_bin_get_child(ADW_BIN(column));
  const bool is_height = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = *natural = 0;
  *minimum_baseline = *natural_baseline = -1;
  if (content && (!is_height || for_size >= 0))
    gtk_widget_measure(content, orientation, is_height ? for_size : -1, minimum, natural, NULL,
                       NULL);
}

static void
allocate_column(GtkWidget *column, int width, int height, int baseline)
{
  GtkWidget *content = adw_bin_get_child(ADW_BIN(column));

  if (content)
    gtk_widget_allocate(content, width, height, baseline, NULL);
}

static void
sp_scroller_add_child(GtkBuildable *buildable, GtkBuilder *builder G_GNUC_UNUSED, GObject *child,
                      const char *type G_GNUC_UNUSED)
{
  adw_bin_set_child(SP_SCROLLER(buildable)->column, GTK_WIDGET(child));
}

static void
sp_scroller_buildable_init(GtkBuildableIface *iface)
{
  iface->add_child = sp_scroller_add_child;
}

static void
sp_scroller_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                         GParamSpec *pspec G_GNUC_UNUSED)
{
  sp_widget_set_label(adw_bin_get_child(ADW_BIN(object)), g_value_get_string(value));
}

static bool
is_out_of_view(SpScroller *self, GtkWidget *widget)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds(widget, GTK_WIDGET(self), &bounds) &&
         (bounds.origin.y + bounds.size.height < 0 ||
          bounds.origin.y > (float)gtk_widget_get_height(GTK_WIDGET(self)));
}

static gboolean
draw_if_in_view(gpointer widget, gpointer unused G_GNUC_UNUSED, gpointer self)
{
  if (gtk_widget_get_mapped(widget) && is_out_of_view(self, widget))
    return FALSE;
  gtk_widget_queue_draw(widget);
  if (gtk_widget_get_parent(widget))
    gtk_widget_queue_draw(gtk_widget_get_parent(widget));
  return TRUE;
}

/* Scrolling, resizing and sorting all move widgets in a frame's layout, just before it is drawn. */
static void
laid_out_cb(SpScroller *self)
{
  g_hash_table_foreach_remove(self->skipped, draw_if_in_view, self);
}

static void
sp_scroller_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sp_scroller_parent_class)->map(widget);

  g_signal_connect_data(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(laid_out_cb),
                        widget, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* What is mapped again is drawn again. */
static void
sp_scroller_unmap(GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func(gtk_widget_get_frame_clock(widget), laid_out_cb, widget);

  GTK_WIDGET_CLASS(sp_scroller_parent_class)->unmap(widget);

  g_hash_table_remove_all(SP_SCROLLER(widget)->skipped);
}

static void
sp_scroller_finalize(GObject *object)
{
  g_hash_table_unref(SP_SCROLLER(object)->skipped);

  G_OBJECT_CLASS(sp_scroller_parent_class)->finalize(object);
}

static void
sp_scroller_class_init(SpScrollerClass *klass)
{
  GTK_WIDGET_CLASS(klass)->map = sp_scroller_map;
  GTK_WIDGET_CLASS(klass)->unmap = sp_scroller_unmap;
  G_OBJECT_CLASS(klass)->finalize = sp_scroller_finalize;
  G_OBJECT_CLASS(klass)->set_property = sp_scroller_set_property;
  g_object_class_install_property(
      G_OBJECT_CLASS(klass), PROP_LABEL,
      g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
sp_scroller_init(SpScroller *self)
{
  GtkWidget *viewport;

  self->skipped = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
  self->column = ADW_BIN(adw_bin_new());
  gtk_widget_set_layout_manager(
      GTK_WIDGET(self->column),
      gtk_custom_layout_new(get_column_mode, measure_column, allocate_column));
  viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->column, NULL);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "child", viewport, NULL));
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

GtkWidget *
sp_scroller_new(GtkWidget *content)
{
  SpScroller *self = g_object_new(SP_TYPE_SCROLLER, NULL);

  adw_bin_set_child(self->column, content);
  return GTK_WIDGET(self);
}

bool
sp_scroller_skips(GtkWidget *widget)
{
  SpScroller *self = SP_SCROLLER(gtk_widget_get_ancestor(widget, SP_TYPE_SCROLLER));

  if (!self || !is_out_of_view(self, widget))
    return false;
  g_hash_table_add(self->skipped, g_object_ref(widget));
  return true;
}
