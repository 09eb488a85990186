/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-term-list.h"

#include "app/widgets/sp-widgets.h"

/* A grid would ask for the height of its text at the narrowest, which newer GTK warns of. */
struct _SpTermList {
  GtkBox parent_instance;

  /* The line that was written last, or NULL at the top. */
  GtkWidget *last;
};

G_DEFINE_FINAL_TYPE(SpTermList, sp_term_list, GTK_TYPE_BOX)

static GtkWidget *
find_next_line(SpTermList *self)
{
  return self->last ? gtk_widget_get_next_sibling(self->last)
                    : gtk_widget_get_first_child(GTK_WIDGET(self));
}

static GtkWidget *
append_line(SpTermList *self)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *text = sp_paragraph_new(NULL, NULL);
  GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, NULL);

  /* The text takes what it is given, so that the list's width does not follow its words. */
  gtk_label_set_max_width_chars(GTK_LABEL(text), 1);
  gtk_widget_set_hexpand(text, TRUE);
  gtk_widget_add_css_class(number, "numeric");
  gtk_box_append(GTK_BOX(line), text);
  gtk_box_append(GTK_BOX(line), number);
  gtk_box_append(GTK_BOX(self), line);
  return line;
}

static void
write_line(SpTermList *self, const char *label, const char *value, bool is_heading)
{
  GtkWidget *line = find_next_line(self);

  self->last = line ? line : append_line(self);
  gtk_widget_set_visible(self->last, TRUE);
  /* On the line itself, GTK 4.8 can leave a label in the font that it had before. */
  sp_widget_set_class(gtk_widget_get_first_child(self->last), "strong", is_heading);
  sp_widget_set_class(gtk_widget_get_last_child(self->last), "strong", is_heading);
  sp_label_update(gtk_widget_get_first_child(self->last), label);
  sp_label_update(gtk_widget_get_last_child(self->last), value);
}

static void
sp_term_list_class_init(SpTermListClass *klass G_GNUC_UNUSED)
{
}

static void
sp_term_list_init(SpTermList *self)
{
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 1, NULL);
}

void
sp_term_list_add(SpTermList *self, const char *label, const char *value)
{
  write_line(self, label, value, false);
}

void
sp_term_list_add_heading(SpTermList *self, const char *label, const char *value)
{
  write_line(self, label, value, true);
}

void
sp_term_list_finish(SpTermList *self)
{
  for (GtkWidget *line = find_next_line(self); line; line = gtk_widget_get_next_sibling(line))
    gtk_widget_set_visible(line, FALSE);
  self->last = NULL;
}
