/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-widgets.h"

typedef struct {
  SpDocument *document;
  void (*refresh)(GtkWidget *widget);
  bool stale;
} Follower;

static const char follower_key[] = "sp-follower";

void
sp_widget_set_label(gpointer widget, const char *label)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
sp_widget_set_class(gpointer widget, const char *css_class, bool present)
{
  if (present == (bool)gtk_widget_has_css_class(widget, css_class))
    return;
  if (present)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

void
sp_widget_remove_children(GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
    gtk_widget_unparent(child);
}

GtkWidget *
sp_label_new(const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new(text);

  gtk_label_set_xalign(GTK_LABEL(label), 0);
  if (css_class)
    gtk_widget_add_css_class(label, css_class);
  return label;
}

GtkWidget *
sp_paragraph_new(const char *text, const char *css_class)
{
  GtkWidget *label = sp_label_new(text, css_class);

  gtk_label_set_wrap(GTK_LABEL(label), TRUE);
  gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
  return label;
}

void
sp_label_update(gpointer label, const char *text)
{
  gtk_widget_set_visible(label, text != NULL);
  if (text && !g_str_equal(text, gtk_label_get_label(label)))
    gtk_label_set_label(label, text);
}

void
sp_label_update_lines(gpointer label, const char *const *lines)
{
  g_autofree char *text = *lines ? g_strjoinv("\n", (GStrv)lines) : NULL;

  sp_label_update(label, text);
}

GtkWidget *
sp_glyph_new(void)
{
  GtkWidget *glyph = gtk_label_new(NULL);

  gtk_widget_add_css_class(glyph, "glyph");
  gtk_widget_set_valign(glyph, GTK_ALIGN_CENTER);
  return glyph;
}

GtkWidget *
sp_icon_button_new(const char *icon_name, const char *label)
{
  GtkWidget *button = gtk_button_new_from_icon_name(icon_name);

  gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text(button, label);
  sp_widget_set_label(button, label);
  return button;
}

static gboolean
first_tick_cb(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer finish)
{
  g_autoptr(GSource) idle = g_idle_source_new();

  g_source_set_priority(idle, G_PRIORITY_HIGH_IDLE);
  g_source_set_closure(idle, g_cclosure_new_object(finish, G_OBJECT(widget)));
  g_source_attach(idle, NULL);
  return G_SOURCE_REMOVE;
}

void
sp_widget_after_first_frame(gpointer widget, GSourceFunc finish)
{
  gtk_widget_add_tick_callback(widget, first_tick_cb, finish, NULL);
}

static void
free_follower(gpointer data)
{
  Follower *follower = data;

  g_object_unref(follower->document);
  g_free(follower);
}

static void
follower_map_cb(GtkWidget *widget)
{
  Follower *follower = g_object_get_data(G_OBJECT(widget), follower_key);

  if (!follower->stale)
    return;
  follower->stale = false;
  follower->refresh(widget);
}

static void
document_changed_cb(GtkWidget *widget)
{
  Follower *follower = g_object_get_data(G_OBJECT(widget), follower_key);

  follower->stale = true;
  if (gtk_widget_get_mapped(widget))
    follower_map_cb(widget);
}

void
sp_widget_follow(gpointer widget, SpDocument *document, GCallback refresh)
{
  Follower follower = {g_object_ref(document), (void (*)(GtkWidget *))refresh, true};

  g_object_set_data_full(widget, follower_key, g_memdup2(&follower, sizeof follower),
                         free_follower);
  g_signal_connect(widget, "map", G_CALLBACK(follower_map_cb), NULL);
  g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), widget,
                          G_CONNECT_SWAPPED);
}

void
sp_widget_follow_now(gpointer widget, SpDocument *document, GCallback refresh)
{
  sp_widget_follow(widget, document, refresh);
  follower_map_cb(widget);
}
