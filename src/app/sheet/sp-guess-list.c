/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-guess-list.h"

#include "app/document/sp-guesses.h"
#include "app/sheet/sp-facts.h"
#include "app/sheet/sp-guess-mark.h"
#include "app/widgets/sp-widgets.h"
#include "import/sp-guessed-value.h"

#include <glib/gi18n.h>

enum {
  LIST_WIDTH = 440,
  LIST_HEIGHT_MAX = 400,
};

struct _SpGuessList {
  SpPanel parent_instance;

  GtkMenuButton *button;
  GtkWidget *scroller;
  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE(SpGuessList, sp_guess_list, SP_TYPE_PANEL)

typedef struct {
  char *path;
  char *label;
} Guess;

static SpGuesses *
get_guesses(SpGuessList *self)
{
  return sp_document_get_guesses(sp_panel_get_document(self));
}

static void
clear_guess(gpointer data)
{
  g_free(((Guess *)data)->path);
  g_free(((Guess *)data)->label);
}

/* Takes @path and @label. */
static void
consider(SpGuessList *self, GArray *found, char *path, char *label)
{
  Guess guess;

  guess.path = path;
  guess.label = label;
  if (sp_guesses_find(get_guesses(self), path))
    g_array_append_val(found, guess);
  else
    clear_guess(&guess);
}

/* In the order of the sheet. */
static GArray *
find_guesses(SpGuessList *self)
{
  GArray *found = g_array_new(FALSE, FALSE, sizeof(Guess));

  g_array_set_clear_func(found, clear_guess);
  SP_FOR_KEYS (key, sp_build_keys) {
    if (key->label)
      consider(self, found, sp_guess_mark_dup_key_path(key), g_strdup(sp_key_label(key)));
  }
  consider(self, found, g_strdup("character.race"), g_strdup(_("Race")));
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    consider(self, found, sp_guess_mark_dup_skill_path(skill), sp_skill_dup_label(skill));
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    consider(self, found, sp_guessed_slot_key(slot), g_strdup(sp_slot_name(slot)));
  return found;
}

static void
confirm_clicked_cb(SpGuessList *self, GtkWidget *button)
{
  g_autofree char *path = g_strdup(gtk_widget_get_name(button));

  sp_guesses_confirm(get_guesses(self), path);
}

static void
confirm_all_clicked_cb(SpGuessList *self)
{
  g_autoptr(GArray) found = find_guesses(self);

  for (guint i = 0; i < found->len; i++)
    sp_guesses_confirm(get_guesses(self), g_array_index(found, Guess, i).path);
}

static GtkWidget *
make_row(SpGuessList *self, const Guess *guess)
{
  g_autofree char *name = g_strdup_printf(_("Confirm %s"), guess->label);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *reason = sp_paragraph_new(sp_guesses_find(get_guesses(self), guess->path), "note");
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Confirm"), "name", guess->path,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  sp_widget_set_label(button, name);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(confirm_clicked_cb), self);
  gtk_box_append(GTK_BOX(words), sp_label_new(guess->label, "heading"));
  gtk_box_append(GTK_BOX(words), reason);
  gtk_box_append(GTK_BOX(row), words);
  gtk_box_append(GTK_BOX(row), button);
  return row;
}

static void
fill_rows(GtkMenuButton *button G_GNUC_UNUSED, gpointer data)
{
  SpGuessList *self = data;
  g_autoptr(GArray) found = find_guesses(self);
  int height = 0;

  sp_widget_remove_children(self->rows);
  for (guint i = 0; i < found->len; i++)
    gtk_box_append(GTK_BOX(self->rows), make_row(self, &g_array_index(found, Guess, i)));

  /* A scrolled window would take the height that the text has when it is not wrapped. */
  gtk_widget_measure(self->rows, GTK_ORIENTATION_VERTICAL, LIST_WIDTH, &height, NULL, NULL, NULL);
  gtk_widget_set_size_request(self->scroller, LIST_WIDTH, MIN(height, LIST_HEIGHT_MAX));
}

static void
guesses_changed_cb(SpGuessList *self)
{
  g_autoptr(GArray) found = find_guesses(self);
  g_autofree char *text =
      g_strdup_printf(ngettext("%u guess", "%u guesses", found->len), found->len);
  GtkWidget *popover = GTK_WIDGET(gtk_menu_button_get_popover(self->button));

  if (found->len == 0) {
    gtk_menu_button_popdown(self->button);
  } else if (gtk_widget_get_visible(popover)) {
    fill_rows(self->button, self);
    gtk_widget_child_focus(self->rows, GTK_DIR_TAB_FORWARD);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->button), found->len > 0);
  if (g_strcmp0(text, gtk_menu_button_get_label(self->button)) != 0)
    gtk_menu_button_set_label(self->button, text);
}

static void
sp_guess_list_setup(SpPanel *panel)
{
  SpGuessList *self = SP_GUESS_LIST(panel);

  g_signal_connect_object(get_guesses(self), "changed", G_CALLBACK(guesses_changed_cb), self,
                          G_CONNECT_SWAPPED);
  guesses_changed_cb(self);
}

static void
sp_guess_list_class_init(SpGuessListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->setup = sp_guess_list_setup;

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-guess-list.ui");
  gtk_widget_class_bind_template_child(widget_class, SpGuessList, button);
  gtk_widget_class_bind_template_child(widget_class, SpGuessList, scroller);
  gtk_widget_class_bind_template_child(widget_class, SpGuessList, rows);
  gtk_widget_class_bind_template_callback(widget_class, confirm_all_clicked_cb);
}

static void
sp_guess_list_init(SpGuessList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->button, fill_rows, self, NULL);
}
