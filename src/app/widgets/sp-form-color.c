/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-form-color.h"

#include <adwaita.h>

struct _SpFormBar {
  GtkWidget parent_instance;

  SpForm form;
  double fraction;
};

G_DEFINE_FINAL_TYPE(SpFormBar, sp_form_bar, GTK_TYPE_WIDGET)

void
sp_form_color(SpForm form, bool dark, GdkRGBA *color)
{
  /* On light, then on dark. The hues follow Okabe and Ito's palette. */
  static const char *const colors[SP_N_FORMS][2] = {
      [SP_FORM_SHII_CHO] = {"#3d3846", "#deddda"}, [SP_FORM_MAKASHI] = {"#0067b0", "#3d8fe8"},
      [SP_FORM_SORESU] = {"#00916a", "#1fbf8f"},   [SP_FORM_ATARU] = {"#dd9500", "#f5b02e"},
      [SP_FORM_SHIEN] = {"#45aae5", "#8fd6ff"},    [SP_FORM_DJEM_SO] = {"#c24a00", "#ee6a2c"},
      [SP_FORM_NIMAN] = {"#cc79a7", "#eb9fcb"},    [SP_FORM_JUYO] = {"#6a1f8a", "#a566d9"},
  };

  gdk_rgba_parse(color, form == SP_FORM_NONE ? "#8b8a8f" : colors[form][dark]);
}

static void
sp_form_bar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpFormBar *self = SP_FORM_BAR(widget);
  float height = (float)gtk_widget_get_height(widget);
  float width = (float)(gtk_widget_get_width(widget) * self->fraction);
  bool rtl = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  float x = rtl ? (float)gtk_widget_get_width(widget) - width : 0;
  GskRoundedRect outline;
  GdkRGBA color;

  if (width <= 0)
    return;
  sp_form_color(self->form, adw_style_manager_get_dark(adw_style_manager_get_default()), &color);
  gsk_rounded_rect_init_from_rect(&outline, &GRAPHENE_RECT_INIT(x, 0, width, height),
                                  MIN(width, height) / 2);
  gtk_snapshot_push_rounded_clip(snapshot, &outline);
  gtk_snapshot_append_color(snapshot, &color, &outline.bounds);
  gtk_snapshot_pop(snapshot);
}

static void
sp_form_bar_class_init(SpFormBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = sp_form_bar_snapshot;
  gtk_widget_class_set_css_name(widget_class, "formbar");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_form_bar_init(SpFormBar *self)
{
  self->fraction = 1;
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sp_form_bar_new(SpForm form)
{
  SpFormBar *self = g_object_new(SP_TYPE_FORM_BAR, NULL);

  self->form = form;
  return GTK_WIDGET(self);
}

GtkWidget *
sp_form_swatch_new(SpForm form)
{
  GtkWidget *swatch = sp_form_bar_new(form);

  gtk_widget_add_css_class(swatch, "swatch");
  gtk_widget_set_halign(swatch, GTK_ALIGN_CENTER);
  return swatch;
}

void
sp_form_bar_set_form(SpFormBar *self, SpForm form)
{
  if (self->form == form)
    return;
  self->form = form;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
sp_form_bar_set_fraction(SpFormBar *self, double fraction)
{
  fraction = CLAMP(fraction, 0, 1);
  if (self->fraction == fraction)
    return;
  self->fraction = fraction;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
