/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-choice-row.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(SpChoiceRow, sp_choice_row, SP, CHOICE_ROW, GtkBox)

struct _SpChoiceRow {
  GtkBox parent_instance;

  GtkWidget *glyph;
  GtkWidget *title;
  GtkWidget *facts;
  GtkWidget *change;
  GtkWidget *forms;
  GtkWidget *check;
};

G_DEFINE_FINAL_TYPE(SpChoiceRow, sp_choice_row, GTK_TYPE_BOX)

static GtkWidget *
add_line(GtkWidget *column, const char *css_class, float xalign)
{
  GtkWidget *label = sp_label_new(NULL, css_class);

  gtk_label_set_xalign(GTK_LABEL(label), xalign);
  gtk_box_append(GTK_BOX(column), label);
  return label;
}

static GtkWidget *
add_column(SpChoiceRow *self)
{
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(self), column);
  return column;
}

/* "+3.2 dmg/turn, AC -2". */
static char *
describe_figures(const SpDelta *delta, int damage, int ac)
{
  g_autofree char *damage_change =
      sp_figure_format_change(SP_FIGURE_DAMAGE_PER_TURN, delta->damage_per_turn);
  g_autofree char *ac_change = sp_figure_format_change(SP_FIGURE_AC, delta->ac);

  if (damage && ac)
    return g_strdup_printf(_("%s dmg/turn, AC %s"), damage_change, ac_change);
  if (damage)
    return g_strdup_printf(_("%s dmg/turn"), damage_change);
  return ac ? g_strdup_printf(_("AC %s"), ac_change) : g_strdup(_("no change"));
}

static void
show_change(SpChoiceRow *self, const SpChoice *choice)
{
  const SpDelta *delta = &choice->delta;
  int damage = sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, delta->damage_per_turn, 0);
  int ac = sp_figure_compare(SP_FIGURE_AC, delta->ac, 0);
  bool shown = choice->is_weighed && !choice->current;
  g_autofree char *forms = shown ? sp_delta_describe_forms(delta) : NULL;
  g_autofree char *figures =
      shown && (damage || ac || !forms) ? describe_figures(delta, damage, ac) : NULL;

  sp_label_update(self->change, figures);
  sp_widget_set_class(self->change, "better", MIN(damage, ac) >= 0 && (damage || ac));
  sp_widget_set_class(self->change, "worse", MAX(damage, ac) <= 0 && (damage || ac));
  sp_widget_set_class(self->change, "dim-label", !damage && !ac);
  sp_label_update(self->forms, forms);
  sp_widget_set_class(self->forms, "worse", delta->forms_lost != 0);
  sp_widget_set_class(self->forms, "better", delta->forms_lost == 0);
}

static void
factory_setup_cb(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(sp_choice_row_get_type(), "spacing", 8, NULL));
}

static void
factory_bind_cb(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  SpChoiceRow *self = SP_CHOICE_ROW(gtk_list_item_get_child(item));
  SpChoice *choice = gtk_list_item_get_item(item);

  gtk_widget_set_visible(self->glyph, choice->glyph != NULL);
  if (choice->glyph)
    gtk_label_set_markup(GTK_LABEL(self->glyph), choice->glyph);
  sp_label_update(self->title, choice->title);
  sp_label_update(self->facts, choice->facts);
  gtk_widget_set_tooltip_text(self->facts, choice->facts);
  gtk_widget_set_visible(self->check, choice->current);
  show_change(self, choice);
  g_signal_connect_object(choice, "weighed", G_CALLBACK(show_change), self, G_CONNECT_SWAPPED);
}

static void
factory_unbind_cb(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(item), gtk_list_item_get_child(item));
}

static void
sp_choice_row_class_init(SpChoiceRowClass *klass G_GNUC_UNUSED)
{
}

static void
sp_choice_row_init(SpChoiceRow *self)
{
  GtkWidget *column;

  self->glyph = sp_glyph_new();
  gtk_box_append(GTK_BOX(self), self->glyph);

  column = add_column(self);
  gtk_widget_set_hexpand(column, TRUE);
  self->title = add_line(column, NULL, 0);
  self->facts = add_line(column, "note", 0);
  gtk_label_set_ellipsize(GTK_LABEL(self->title), PANGO_ELLIPSIZE_END);
  gtk_label_set_ellipsize(GTK_LABEL(self->facts), PANGO_ELLIPSIZE_END);

  column = add_column(self);
  self->change = add_line(column, "caption", 1);
  self->forms = add_line(column, "caption", 1);

  self->check = gtk_image_new_from_icon_name("object-select-symbolic");
  sp_widget_set_label(self->check, _("Chosen"));
  gtk_box_append(GTK_BOX(self), self->check);
}

GtkListItemFactory *
sp_choice_row_factory_new(void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  g_signal_connect(factory, "setup", G_CALLBACK(factory_setup_cb), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(factory_bind_cb), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(factory_unbind_cb), NULL);
  return factory;
}
