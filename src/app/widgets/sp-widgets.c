/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-widgets.h"

#include "app/widgets/sp-text-flow.h"

enum {
  PARAGRAPH_LEAST_CHARS = 9,
};

static const char tooltip_key[] = "sp-tooltip";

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

static gboolean
query_tooltip_cb(GObject *widget, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                 gboolean from_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip)
{
  const char *text = g_object_get_data(widget, tooltip_key);

  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

void
sp_widget_set_tooltip(gpointer widget, const char *text)
{
  if (text && !gtk_widget_get_has_tooltip(widget)) {
    gtk_widget_set_has_tooltip(widget, TRUE);
    g_signal_connect(widget, "query-tooltip", G_CALLBACK(query_tooltip_cb), NULL);
  }
  g_object_set_data_full(widget, tooltip_key, g_strdup(text), g_free);
}

static gboolean
tab_pressed_cb(GtkWidget *widget, guint key, guint code G_GNUC_UNUSED, GdkModifierType state)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;
  /* The search for the next stop passes over what cannot take the focus. */
  gtk_widget_set_can_focus(widget, FALSE);
  g_signal_emit_by_name(gtk_widget_get_root(widget), "move-focus",
                        state & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus(widget, TRUE);
  return GDK_EVENT_STOP;
}

void
sp_widget_make_one_tab_stop(gpointer widget)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(tab_pressed_cb), widget);
  gtk_widget_add_controller(widget, keys);
}

void
sp_widget_focus_first(gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);

  /* Otherwise it would move on from where it is. */
  gtk_root_set_focus(root, NULL);
  gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
  gtk_window_set_focus_visible(GTK_WINDOW(root), TRUE);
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
  gtk_label_set_width_chars(GTK_LABEL(label), PARAGRAPH_LEAST_CHARS);
  sp_text_flow_adopt_label(GTK_LABEL(label));
  return label;
}

GtkWidget *
sp_box_append_paragraph(gpointer box, const char *text, const char *css_class, int characters)
{
  GtkWidget *label = sp_paragraph_new(text, css_class);

  gtk_label_set_max_width_chars(GTK_LABEL(label), characters);
  gtk_box_append(GTK_BOX(box), label);
  return label;
}

static bool
has_letter(const char *text)
{
  while (*text && !g_unichar_isalpha(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return *text != '\0';
}

char *
sp_text_dup_directed(const char *text, bool mirrored)
{
  return text && mirrored && !has_letter(text) ? g_strconcat(SP_LEFT_TO_RIGHT_MARK, text, NULL)
                                               : g_strdup(text);
}

void
sp_label_update(gpointer label, const char *text)
{
  g_autofree char *directed =
      sp_text_dup_directed(text, gtk_widget_get_direction(label) == GTK_TEXT_DIR_RTL);

  sp_text_flow_adopt_label(label);
  gtk_widget_set_visible(label, text != NULL);
  if (text && !g_str_equal(directed, gtk_label_get_label(label)))
    gtk_label_set_label(label, directed);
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
  sp_widget_set_tooltip(button, label);
  sp_widget_set_label(button, label);
  return button;
}

static void
fill_menu(GtkMenuButton *button, gpointer menu)
{
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

void
sp_menu_button_fill_later(GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func(button, fill_menu, g_object_ref(menu), g_object_unref);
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

void
sp_widget_mark_illegal(GtkWidget *control, const char *reason)
{
  if (!reason && !gtk_widget_has_css_class(control, "error"))
    return;
  sp_widget_set_class(control, "error", reason != NULL);
  gtk_widget_set_tooltip_text(control, reason);
  gtk_accessible_update_state(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_STATE_INVALID,
                              reason ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                              -1);
}
