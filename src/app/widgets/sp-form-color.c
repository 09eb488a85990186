/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-form-color.h"

#include "app/widgets/sp-palette.h"

#include <adwaita.h>

struct _SpFormBar {
  GtkWidget parent_instance;

  SpForm form;
  double fraction;
};

G_DEFINE_FINAL_TYPE(SpFormBar, sp_form_bar, GTK_TYPE_WIDGET)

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
  sp_palette_color(self->form, adw_style_manager_get_dark(adw_style_manager_get_default()), &color);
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
