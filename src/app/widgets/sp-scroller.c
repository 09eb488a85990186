/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-scroller.h"

#include "app/widgets/sp-widgets.h"

struct _SpScroller {
  AdwBin parent_instance;

  AdwBin *column;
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

static void
sp_scroller_class_init(SpScrollerClass *klass)
{
  G_OBJECT_CLASS(klass)->set_property = sp_scroller_set_property;
  g_object_class_install_property(
      G_OBJECT_CLASS(klass), PROP_LABEL,
      g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
sp_scroller_init(SpScroller *self)
{
  GtkWidget *viewport;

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
