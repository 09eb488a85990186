/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-ranged-panel.h"

#include "app/armor/sp-gear-request.h"
#include "app/chart/sp-chart.h"
#include "app/sheet/sp-gear.h"
#include "app/weapons/sp-distance-chart.h"
#include "app/weapons/sp-ranged-columns.h"
#include "app/weapons/sp-weapon-verdict.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "rules/explain/sp-shooting-notes.h"

#include <glib/gi18n.h>

struct _SpRangedPanel {
  SpPanel parent_instance;

  SpGearChoice choice;
  bool at_caps;
  char *search;
  /* Of SpRangedRow; NULL until the first is worked out. */
  GArray *rows;
  /* Damage a turn, with the skills that the rows have. */
  double melee;

  GtkWidget *ranged_verdict;
  SpDataTable *table;
  GtkWidget *ranged_status;
  SpChart *chart;
};

G_DEFINE_FINAL_TYPE(SpRangedPanel, sp_ranged_panel, SP_TYPE_PANEL)

typedef struct {
  GArray *rows;
  SpChartData *chart;
  double melee;
} Answer;

static void
show_status(SpRangedPanel *self, guint count)
{
  const int distance = sp_panel_get_build(self)->situation.distance;
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text,
                  ngettext("At %d square, each launcher is in its best mode, with your best "
                           "ammunition for it or else the usual kind at +0.",
                           "At %d squares, each launcher is in its best mode, with your best "
                           "ammunition for it or else the usual kind at +0.",
                           distance),
                  distance);
  if (self->at_caps)
    g_string_append_printf(text, " %s", _("Every skill is at your role’s cap."));
  g_string_append_printf(text, " %s",
                         _("Double-click one to use it, or point at a ⚠ to read its catch."));
  sp_label_update(self->ranged_status,
                  count > 0 ? text->str : _("No launcher or missile matches."));
}

static void
refill(SpRangedPanel *self)
{
  g_autoptr(GPtrArray) shown = g_ptr_array_new();
  SpWeaponVerdict verdict = {0};
  g_autofree char *text = NULL;

  if (!self->rows)
    return;
  for (guint i = 0; i < self->rows->len; i++) {
    SpRangedRow *row = &g_array_index(self->rows, SpRangedRow, i);

    if (sp_title_match(sp_ranged_row_item(row)->type->name, self->search ? self->search : "") ==
        SP_MATCH_NONE)
      continue;
    g_ptr_array_add(shown, row);
    if (!row->problem && row->worth > 0)
      sp_weapon_verdict_add(&verdict,
                            (SpContender){sp_ranged_row_item(row), row->worth, row->ownership});
  }
  text = sp_weapon_verdict_describe(&verdict, _("your melee"), self->melee);
  sp_label_update(self->ranged_verdict,
                  text ? text : _("Nothing here can hurt the target from where you stand."));
  sp_data_table_show(self->table, shown);
  show_status(self, shown->len);
}

static void
free_answer(gpointer data)
{
  Answer *answer = data;

  g_clear_pointer(&answer->rows, g_array_unref);
  sp_chart_data_unref(answer->chart);
  g_free(answer);
}

static gpointer
work_out(gconstpointer input, GCancellable *cancellable)
{
  const SpGearRequest *request = input;
  const SpBuild *build = &request->file->build;
  const SpBuild trained = sp_ranged_table_build(build, request->options, request->at_caps);
  Answer answer = {
      sp_ranged_table_new(build, request->options, request->choice, request->at_caps, cancellable)};
  SpFigures melee;

  if (!answer.rows)
    return NULL;
  sp_rules_means(&trained, request->options.rules, trained.form, &melee);
  answer.melee = melee.values[SP_FIGURE_DAMAGE_PER_TURN];
  answer.chart = sp_distance_chart_new(&trained, request->options, answer.rows, answer.melee);
  return g_memdup2(&answer, sizeof answer);
}

static void
take_answer(gpointer owner, gpointer result)
{
  SpRangedPanel *self = owner;
  Answer *answer = result;
  g_autoptr(GArray) old = self->rows;

  self->rows = g_steal_pointer(&answer->rows);
  self->melee = answer->melee;
  sp_chart_set_data(self->chart, answer->chart);
  refill(self);
  free_answer(answer);
}

static void
row_activated_cb(SpRangedPanel *self, const SpRangedRow *row)
{
  SpDocument *document = sp_panel_get_document(self);
  SpBuild build = *sp_document_get_build(document);

  sp_ranged_row_apply(row, &build);

  g_autofree char *arms = sp_shooting_describe(&build, sp_document_get_options(document).rules);
  g_autofree char *message = arms ? g_strdup_printf(_("Now shooting: %s"), arms) : NULL;

  if (message && !sp_build_equal(&build, sp_document_get_build(document)) &&
      sp_gear_equip_build(document, &build))
    sp_document_say(document, message, true);
}

static void
sp_ranged_panel_refresh(SpPanel *panel)
{
  static const SpWork work = {work_out, take_answer, sp_gear_request_free, free_answer};
  SpRangedPanel *self = SP_RANGED_PANEL(panel);
  SpDocument *document = sp_panel_get_document(self);

  sp_panel_start_work(self, &work, sp_gear_request_new(document, self->choice, self->at_caps));
}

static void
sp_ranged_panel_finalize(GObject *object)
{
  SpRangedPanel *self = SP_RANGED_PANEL(object);

  g_clear_pointer(&self->rows, g_array_unref);
  g_free(self->search);

  G_OBJECT_CLASS(sp_ranged_panel_parent_class)->finalize(object);
}

static void
sp_ranged_panel_class_init(SpRangedPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_ranged_panel_finalize;
  SP_PANEL_CLASS(klass)->refresh = sp_ranged_panel_refresh;

  g_type_ensure(SP_TYPE_CHART);
  g_type_ensure(SP_TYPE_DATA_TABLE);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-ranged-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, SpRangedPanel, table);
  gtk_widget_class_bind_template_child(widget_class, SpRangedPanel, ranged_verdict);
  gtk_widget_class_bind_template_child(widget_class, SpRangedPanel, ranged_status);
  gtk_widget_class_bind_template_child(widget_class, SpRangedPanel, chart);
  gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
}

static void
sp_ranged_panel_init(SpRangedPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_ranged_columns_add(self->table);
}

void
sp_ranged_panel_choose(SpRangedPanel *self, SpGearChoice choice, bool at_caps)
{
  if (choice.scope == self->choice.scope && choice.enchantment == self->choice.enchantment &&
      at_caps == self->at_caps)
    return;
  self->choice = choice;
  self->at_caps = at_caps;
  sp_panel_refresh(self);
}

void
sp_ranged_panel_search(SpRangedPanel *self, const char *text)
{
  g_free(self->search);
  self->search = g_strdup(text);
  refill(self);
}

SpDataTable *
sp_ranged_panel_get_table(SpRangedPanel *self)
{
  return self->table;
}
