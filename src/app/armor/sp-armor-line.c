/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-line.h"

#include "app/armor/sp-armor-cells.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpArmorLine {
  GtkListBoxRow parent_instance;

  guint index;

  GtkWidget *worn_mark;
  GtkLabel *name;
  GtkLabel *ac;
  GtkLabel *dr;
  GtkLabel *cancellation;
  GtkLabel *agility;
  GtkLabel *weight;
  GtkLabel *effects;
  SpArmorCells *cells;
};

G_DEFINE_FINAL_TYPE(SpArmorLine, sp_armor_line, GTK_TYPE_LIST_BOX_ROW)

static void
show_number(GtkLabel *label, int number, bool with_sign)
{
  char text[16];

  g_snprintf(text, sizeof text, with_sign && number != 0 ? "%+d" : "%d", number);
  sp_label_update(label, text);
}

static void
describe(SpArmorLine *self, const SpArmorRow *row, const SpArmorColumns *columns, const char *name)
{
  g_autoptr(GString) text = g_string_new(row->ownership == SP_OWNERSHIP_IN_USE ? _("Worn. ") : "");

  g_string_append_printf(
      text, _("AC %d, DR %d, magic cancellation %d, Dexterity bonus %d, weight %d."), row->ac,
      row->dr, row->magic_cancellation, row->agility, row->effect.weight);
  if (gtk_widget_get_visible(GTK_WIDGET(self->effects)))
    g_string_append_printf(text, " %s.", gtk_label_get_text(self->effects));
  if (columns->by_form)
    g_string_append_printf(text, " %s:", sp_figure_name(columns->columns[0].figure));
  for (int column = 0; column < columns->count; column++) {
    g_autofree char *cell = sp_armor_columns_format_cell(columns, column, row);

    g_string_append_printf(text, " %s %s;", sp_armor_columns_get_title(columns, column),
                           sp_armor_columns_is_blocked(columns, column, row) ? _("blocked") : cell);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static void
sp_armor_line_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (!sp_scroller_skips(widget))
    GTK_WIDGET_CLASS(sp_armor_line_parent_class)->snapshot(widget, snapshot);
}

static void
sp_armor_line_class_init(SpArmorLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = sp_armor_line_snapshot;
  g_type_ensure(SP_TYPE_ARMOR_CELLS);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-armor-line.ui");
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, worn_mark);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, name);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, ac);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, dr);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, agility);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, cancellation);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, weight);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, effects);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, cells);
}

static void
sp_armor_line_init(SpArmorLine *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
sp_armor_line_new(guint index)
{
  SpArmorLine *self = g_object_new(SP_TYPE_ARMOR_LINE, NULL);

  self->index = index;
  return GTK_WIDGET(self);
}

guint
sp_armor_line_get_index(SpArmorLine *self)
{
  return self->index;
}

void
sp_armor_line_show(SpArmorLine *self, SpArmorSurvey *survey, const SpArmorColumns *columns,
                   SpTextCache *texts)
{
  const SpArmorRow *row = sp_armor_survey_row(survey, self->index);
  bool is_worn = row->ownership == SP_OWNERSHIP_IN_USE;
  g_autofree char *name =
      row->ownership ? sp_item_describe(&row->item) : g_strdup(row->item.type->name);
  g_autofree char *effects = sp_armor_describe_effect(row->effect);

  sp_label_update(self->name, name);
  show_number(self->ac, row->ac, false);
  show_number(self->dr, row->dr, false);
  show_number(self->cancellation, row->magic_cancellation, false);
  show_number(self->agility, row->agility, true);
  show_number(self->weight, row->effect.weight, false);
  sp_label_update(self->effects, effects);
  gtk_widget_set_visible(self->worn_mark, is_worn);
  sp_widget_set_class(self, "worn", is_worn);
  sp_armor_cells_show(self->cells, survey, self->index, columns, texts);
  describe(self, row, columns, name);
}
