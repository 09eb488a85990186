/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-details.h"

#include "app/armor/sp-body-diagram.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-delta.h"
#include "plan/sp-means.h"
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
static char *
describe_blocks(const SpItem *suit, SpRuleSet rules)
{
  GString *text = g_string_new(NULL);
  SpFormSet told = 0;

  for (SpForm first = 0; first < SP_N_FORMS; first++) {
    SpFormObstacle obstacle = sp_form_armor_obstacle(first, suit, rules);
    g_autofree char *reason = sp_form_describe_armor_obstacle(first, suit, rules);
    g_autoptr(GString) names = NULL;

    if (!reason || SP_HAS(told, first))
      continue;
    names = g_string_new(sp_form_name(first));
    for (SpForm form = first + 1; form < SP_N_FORMS; form++) {
      if (sp_form_armor_obstacle(form, suit, rules) == obstacle) {
        g_string_append_printf(names, ", %s", sp_form_name(form));
        told |= SP_BIT(form);
      }
    }
    if (text->len > 0)
      g_string_append_c(text, ' ');
    g_string_append_printf(text, _("Blocks %s: %s."), names->str, reason);
  }
  if (text->len == 0)
    g_string_append(text, _("Blocks no form."));
  return g_string_free(text, FALSE);
}

static char *
describe_change(const SpArmorSurvey *survey, const SpBuild *dressed)
{
  g_autofree char *change = NULL;
  SpBaseline baseline;
  SpDelta delta;

  if (sp_build_equal(dressed, &survey->build))
    return g_strdup(_("This is what you wear."));
  sp_baseline_init(&baseline, &survey->build, survey->options, survey->build.form);
  delta = sp_baseline_weigh(&baseline, dressed);
  change = sp_delta_describe(&delta);
  return g_strdup_printf(_("Against what you wear, with %s selected: %s."),
                         sp_form_name(survey->build.form), change);
}

static void
append_new_sentences(GString *text, GStrv sentences, GStrv known)
{
  for (; *sentences; sentences++) {
    if (!g_strv_contains((const char *const *)known, *sentences))
      g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", *sentences);
  }
}

/* The problems and the effects left out that come with the suit. */
static char *
describe_caveats(const SpReport *dressed, SpBuild build)
{
  GString *text = g_string_new(NULL);
  g_autoptr(SpReport) bare = NULL;

  build.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  bare = sp_report_new(&build, dressed->options, NULL);
  append_new_sentences(text, dressed->problems, bare->problems);
  append_new_sentences(text, dressed->not_modelled, bare->not_modelled);
  return g_string_free(text, text->len == 0);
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
sp_armor_details_show(SpArmorDetails *self, const SpArmorSurvey *survey, const SpItem *suit)
{
  SpBuild dressed = survey->build;
  SpFigures present = sp_means_of_form(&dressed, survey->options, dressed.form);
  g_autofree char *name = suit->type ? sp_item_describe(suit) : g_strdup(_("No body armor"));
  g_autofree char *blocks = describe_blocks(suit, survey->options.rules);
  g_autofree char *change = NULL;
  g_autofree char *caveats = NULL;
  g_autofree char *facts = NULL;
  g_autoptr(SpReport) report = NULL;

  dressed.gear[SP_SLOT_BODY] = *suit;
  report = sp_report_new(&dressed, survey->options, NULL);
  change = describe_change(survey, &dressed);
  caveats = describe_caveats(report, dressed);
  facts =
      g_strdup_printf(_("%s Magic cancellation %d."), blocks,
                      sp_armor_row_of(&report->build, survey->options.rules).magic_cancellation);

  show_dr(self, report->forms[dressed.form].dr, present.dr);
  sp_label_update(self->suit_name, name);
  sp_label_update(self->change, change);
  sp_label_update(self->blocks, facts);
  sp_label_update(self->caveats, caveats);
}
