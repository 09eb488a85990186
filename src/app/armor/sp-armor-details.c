/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-details.h"

#include "app/armor/sp-body-diagram.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-ranking.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>

struct _SpArmorDetails {
  GtkWidget parent_instance;

  SpBodyDiagram *diagram;
  GtkGrid *parts;
  GtkLabel *suit_name;
  GtkLabel *change;
  GtkLabel *blocks;
  GtkLabel *caveats;
};

G_DEFINE_FINAL_TYPE(SpArmorDetails, sp_armor_details, GTK_TYPE_WIDGET)

/* Of the grid of parts, whose first row is its heading. */
enum {
  COLUMN_PART,
  COLUMN_DR,
  COLUMN_CHANGE,
};

static void
show_dr(SpArmorDetails *self, const int *dr, const int *present)
{
  sp_body_diagram_show(self->diagram, dr);
  for (int part = 0; part < SP_N_BODY_PARTS; part++) {
    GtkWidget *change_label = gtk_grid_get_child_at(self->parts, COLUMN_CHANGE, part + 1);
    int change = dr[part] - present[part];
    g_autofree char *value = g_strdup_printf("%d", dr[part]);
    g_autofree char *signed_change = g_strdup_printf("%+d", change);

    sp_label_update(gtk_grid_get_child_at(self->parts, COLUMN_DR, part + 1), value);
    sp_label_update(change_label, change != 0 ? signed_change : "");
    sp_widget_set_class(change_label, "better", change > 0);
    sp_widget_set_class(change_label, "worse", change < 0);
  }
}

/* Forms that are blocked for one reason share a sentence. */
static void
append_blocks(GString *text, const SpArmorSurvey *survey, const SpArmorRow *row)
{
  SpFormSet told = 0;

  for (SpForm first = 0; first < SP_N_FORMS; first++) {
    SpFormSet alike = 0;
    g_autofree char *reason = NULL;
    g_autofree char *names = NULL;

    if (!SP_HAS(survey->forms & ~told, first) || row->obstacles[first] == SP_FORM_OBSTACLE_NONE)
      continue;
    for (SpForm form = first; form < SP_N_FORMS; form++)
      alike |= row->obstacles[form] == row->obstacles[first] ? SP_BIT(form) : 0;
    names = sp_form_set_describe(alike & survey->forms);
    reason = sp_form_describe_armor_obstacle(first, &row->item, survey->options.rules);
    g_string_append_printf(text, _("Blocks %s: %s."), names, reason);
    g_string_append_c(text, ' ');
    told |= alike;
  }
  if (survey->forms && !told)
    g_string_append_printf(text, "%s ", _("Blocks no form."));
}

static char *
describe_change(const SpArmorSurvey *survey, const SpArmorRow *row)
{
  static const SpFigure figures[] = {SP_FIGURE_AC, SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN,
                                     SP_FIGURE_DAMAGE_PER_TURN, SP_FIGURE_WIN_CHANCE};
  const SpForm form = survey->build.form;
  g_autofree char *effect = sp_armor_describe_effect(
      sp_armor_weigh_change(&survey->build, &row->item, survey->options.rules));
  g_autoptr(GString) changes = g_string_new(effect);

  if (row->ownership == SP_OWNERSHIP_IN_USE)
    return g_strdup(_("This is what you wear."));
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    g_autofree char *name = g_utf8_strdown(sp_figure_name(figures[i]), -1);
    g_autofree char *before =
        sp_figure_format(figures[i], survey->worn.forms[form].values[figures[i]]);
    g_autofree char *after = sp_figure_format(figures[i], row->forms[form].values[figures[i]]);

    if (!g_str_equal(before, after))
      g_string_append_printf(changes, "%s%s %s → %s", changes->len > 0 ? " · " : "", name, before,
                             after);
  }
  if (changes->len == 0)
    return g_strdup(_("Against this target it does as well as what you wear."));
  if (!survey->forms)
    return g_strdup_printf(_("In place of what you wear: %s."), changes->str);
  return g_strdup_printf(_("In place of what you wear, with %s selected: %s."), sp_form_name(form),
                         changes->str);
}

static void
sp_armor_details_dispose(GObject *object)
{
  sp_widget_remove_children(GTK_WIDGET(object));

  G_OBJECT_CLASS(sp_armor_details_parent_class)->dispose(object);
}

static void
sp_armor_details_class_init(SpArmorDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_armor_details_dispose;

  g_type_ensure(SP_TYPE_BODY_DIAGRAM);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-armor-details.ui");
  gtk_widget_class_bind_template_child(widget_class, SpArmorDetails, diagram);
  gtk_widget_class_bind_template_child(widget_class, SpArmorDetails, parts);
  gtk_widget_class_bind_template_child(widget_class, SpArmorDetails, suit_name);
  gtk_widget_class_bind_template_child(widget_class, SpArmorDetails, change);
  gtk_widget_class_bind_template_child(widget_class, SpArmorDetails, blocks);
  gtk_widget_class_bind_template_child(widget_class, SpArmorDetails, caveats);
  gtk_widget_class_set_css_name(widget_class, "armordetails");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_armor_details_init(SpArmorDetails *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int part = 0; part < SP_N_BODY_PARTS; part++) {
    gtk_grid_attach(self->parts, sp_label_new(sp_name(SP_TYPE_BODY_PART, part), NULL), COLUMN_PART,
                    part + 1, 1, 1);
    for (int column = COLUMN_DR; column <= COLUMN_CHANGE; column++)
      gtk_grid_attach(self->parts,
                      g_object_new(GTK_TYPE_LABEL, "width-chars", column + 1, "xalign", 1.0, NULL),
                      column, part + 1, 1, 1);
  }
}

void
sp_armor_details_show(SpArmorDetails *self, const SpArmorSurvey *survey, const SpArmorRow *row)
{
  const SpBuild dressed = sp_armor_survey_dress(survey, row);
  g_autofree char *name =
      row->item.type ? sp_item_describe(&row->item) : g_strdup(_("No body armor"));
  g_autofree char *change = describe_change(survey, row);
  g_autofree char *caveats = sp_armor_describe_caveats(&dressed, survey->options.rules);
  g_autoptr(GString) facts = g_string_new(NULL);

  append_blocks(facts, survey, row);
  if (!survey->build.character.pack.is_set)
    g_string_append(facts, _("Give your pack’s weight on the sheet to see what would burden you."));

  show_dr(self, row->forms[dressed.form].dr, survey->worn.forms[dressed.form].dr);
  sp_label_update(self->suit_name, name);
  sp_label_update(self->change, change);
  sp_label_update(self->blocks, facts->len > 0 ? facts->str : NULL);
  sp_label_update(self->caveats, caveats);
}
