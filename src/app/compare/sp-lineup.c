/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-lineup.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  SpLineup *lineup;
  bool is_open_build;
  SpBuild build;
  GtkWidget *card;
  GtkWidget *name;
  GtkWidget *baseline_mark;
  GtkWidget *baseline_button;
} Entry;

struct _SpLineup {
  GtkWidget parent_instance;

  GPtrArray *entries;
};

G_DEFINE_FINAL_TYPE(SpLineup, sp_lineup, GTK_TYPE_WIDGET)

static guint changed_signal;

static void
announce_change(SpLineup *self)
{
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = g_ptr_array_index(self->entries, i);

    gtk_widget_insert_before(entry->card, GTK_WIDGET(self), NULL);
    gtk_widget_set_visible(entry->baseline_mark, i == 0);
    gtk_widget_set_visible(entry->baseline_button, i > 0);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void
move_first(Entry *entry)
{
  GPtrArray *entries = entry->lineup->entries;
  guint index = 0;

  g_ptr_array_find(entries, entry, &index);
  g_ptr_array_insert(entries, 0, g_ptr_array_steal_index(entries, index));
}

static void
baseline_clicked_cb(Entry *entry)
{
  move_first(entry);
  announce_change(entry->lineup);
}

static void
remove_clicked_cb(Entry *entry)
{
  SpLineup *self = entry->lineup;

  gtk_widget_unparent(entry->card);
  g_ptr_array_remove(self->entries, entry);
  announce_change(self);
}

static GtkWidget *
add_button(GtkWidget *box, Entry *entry, const char *icon_name, const char *label,
           void (*clicked)(Entry *))
{
  GtkWidget *button = sp_icon_button_new(icon_name, label);

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), entry);
  gtk_box_append(GTK_BOX(box), button);
  return button;
}

static GtkWidget *
add_label(GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = sp_label_new(text, css_class);

  gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
  gtk_box_append(GTK_BOX(box), label);
  return label;
}

static Entry *
add_entry(SpLineup *self, const char *name, const char *source, bool is_open_build)
{
  Entry *entry = g_new0(Entry, 1);
  GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  g_autofree char *remove = g_strdup_printf(_("Remove “%s”"), name);

  *entry = (Entry){self, is_open_build, .card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)};
  entry->name = add_label(entry->card, name, "heading");
  gtk_label_set_wrap(GTK_LABEL(entry->name), TRUE);
  gtk_label_set_wrap_mode(GTK_LABEL(entry->name), PANGO_WRAP_WORD_CHAR);
  gtk_label_set_lines(GTK_LABEL(entry->name), 2);
  gtk_widget_set_tooltip_text(entry->name, name);
  add_label(entry->card, source, "note");
  entry->baseline_mark = add_label(buttons, _("Baseline"), "baseline");
  entry->baseline_button =
      add_button(buttons, entry, "go-first-symbolic", _("Use as Baseline"), baseline_clicked_cb);
  if (!is_open_build)
    add_button(buttons, entry, "window-close-symbolic", remove, remove_clicked_cb);
  gtk_box_append(GTK_BOX(entry->card), buttons);
  g_ptr_array_add(self->entries, entry);
  return entry;
}

static void
sp_lineup_dispose(GObject *object)
{
  sp_widget_remove_children(GTK_WIDGET(object));
  g_clear_pointer(&SP_LINEUP(object)->entries, g_ptr_array_unref);

  G_OBJECT_CLASS(sp_lineup_parent_class)->dispose(object);
}

static void
sp_lineup_class_init(SpLineupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_lineup_dispose;
  changed_signal = g_signal_new("changed", SP_TYPE_LINEUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "lineup");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_lineup_init(SpLineup *self)
{
  gtk_box_layout_set_homogeneous(GTK_BOX_LAYOUT(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                 TRUE);
  /* The key stands over the column of labels. */
  gtk_widget_set_parent(sp_paragraph_new(_("▲ better\n▼ worse\n◆ a trade-off"), "note"),
                        GTK_WIDGET(self));
  self->entries = g_ptr_array_new_with_free_func(g_free);
  add_entry(self, "", _("Open build"), true);
  announce_change(self);
}

guint
sp_lineup_count(SpLineup *self)
{
  return self->entries->len;
}

void
sp_lineup_add(SpLineup *self, const SpBuild *build, const char *name, const char *source,
              bool as_baseline)
{
  Entry *entry;

  g_return_if_fail(self->entries->len < SP_COMPARISON_MAX);

  entry = add_entry(self, name, source, false);
  entry->build = *build;
  if (as_baseline)
    move_first(entry);
  announce_change(self);
}

void
sp_lineup_update(SpLineup *self, SpDocument *document, SpBuild builds[SP_COMPARISON_MAX])
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = g_ptr_array_index(self->entries, i);

    if (entry->is_open_build) {
      entry->build = *sp_document_get_build(document);
      sp_label_update(entry->name, sp_document_get_title(document));
      gtk_widget_set_tooltip_text(entry->name, sp_document_get_title(document));
    }
    builds[i] = entry->build;
  }
}
