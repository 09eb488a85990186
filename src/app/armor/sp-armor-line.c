/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-line.h"

#include "app/armor/sp-armor-cells.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

struct _SpArmorLine {
  GtkListBoxRow parent_instance;

  guint index;

  GtkWidget *worn_mark;
  GtkLabel *name;
  GtkLabel *ac;
  GtkLabel *dr;
  GtkLabel *agility;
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
describe(SpArmorLine *self, const SpArmorRow *row, SpFigure figure, bool is_worn)
{
  g_autoptr(GString) text = g_string_new(is_worn ? _("Worn. ") : "");

  g_string_append_printf(text, _("AC %d, DR %d, Dexterity bonus %d. %s:"), row->ac, row->dr,
                         row->agility, sp_figure_name(figure));
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    g_autofree char *cell = sp_armor_row_format_cell(row, form, figure);

    g_string_append_printf(text, " %s %s;", sp_form_name(form),
                           row->obstacles[form] == SP_FORM_OBSTACLE_NONE ? cell : _("blocked"));
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 row->item.type->name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text->str, -1);
}

static void
sp_armor_line_class_init(SpArmorLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(SP_TYPE_ARMOR_CELLS);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-armor-line.ui");
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, worn_mark);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, name);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, ac);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, dr);
  gtk_widget_class_bind_template_child(widget_class, SpArmorLine, agility);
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
sp_armor_line_show(SpArmorLine *self, SpArmorSurvey *survey, SpArmorShading shading,
                   GHashTable *cache)
{
  const SpArmorRow *row = sp_armor_survey_row(survey, self->index);
  bool is_worn = row->item.type == survey->build.gear[SP_SLOT_BODY].type;

  sp_label_update(self->name, row->item.type->name);
  show_number(self->ac, row->ac, false);
  show_number(self->dr, row->dr, false);
  show_number(self->agility, row->agility, true);
  gtk_widget_set_visible(self->worn_mark, is_worn);
  sp_widget_set_class(self, "worn", is_worn);
  sp_armor_cells_show(self->cells, survey, self->index, shading, cache);
  describe(self, row, shading.figure, is_worn);
}
