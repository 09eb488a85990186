/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-threat-list.h"

#include "app/threats/sp-threat-columns.h"
#include "app/widgets/sp-widgets.h"
#include "plan/sp-form-summary.h"
#include "plan/sp-threat-text.h"

#include <glib/gi18n.h>

enum {
  /* A worker hands back what it has after about this long, in microseconds. */
  BATCH_TIME = 120000,
};

enum {
  PROP_MILESTONES = 1,
};

/* What the rows are of, and the rows. It goes to a worker and comes back further on. */
typedef struct {
  SpBuildFile *file;
  SpReportOptions options;
  /* Of SpThreat. */
  GArray *threats;
} Survey;

struct _SpThreatList {
  SpPanel parent_instance;

  SpAmong among;
  /* NULL until it is first shown. */
  Survey *survey;
  /* Of SpThreatRow: what the table points to. */
  GArray *rows;

  GtkWidget *verdict;
  GtkWidget *progress;
  SpDataTable *table;
  GtkWidget *key;
};

G_DEFINE_FINAL_TYPE(SpThreatList, sp_threat_list, SP_TYPE_PANEL)

static guint target_chosen_signal;

static Survey *
survey_copy(const Survey *self)
{
  const Survey copy = {sp_build_file_copy(self->file), self->options, g_array_copy(self->threats)};

  return g_memdup2(&copy, sizeof copy);
}

static void
survey_free(gpointer data)
{
  Survey *self = data;

  sp_build_file_free(self->file);
  g_array_unref(self->threats);
  g_free(self);
}

static gpointer
work_on_survey(gconstpointer input, GCancellable *cancellable)
{
  const gint64 end = g_get_monotonic_time() + BATCH_TIME;
  Survey *survey = survey_copy(input);
  SpThreat *next = sp_threats_next(survey->threats);

  while (next && sp_threat_advance(next, survey->file, survey->options, cancellable) &&
         g_get_monotonic_time() < end)
    next = sp_threats_next(survey->threats);
  return survey;
}

static void
clear_row(gpointer row)
{
  g_free(((SpThreatRow *)row)->advice);
}

static void
show_rows(SpThreatList *self)
{
  const Survey *survey = self->survey;
  g_autoptr(GArray) old = g_steal_pointer(&self->rows);
  g_autoptr(GPtrArray) shown = g_ptr_array_new();

  self->rows = g_array_new(FALSE, FALSE, sizeof(SpThreatRow));
  g_array_set_clear_func(self->rows, clear_row);
  for (guint i = 0; i < survey->threats->len; i++) {
    const SpThreat *threat = &g_array_index(survey->threats, SpThreat, i);
    const SpThreatRow row = {
        *threat,
        .advice = threat->step >= SP_THREAT_STEP_ADVISED
                      ? sp_threat_describe_remedies(threat, &survey->file->build, survey->options)
                      : NULL};

    g_array_append_val(self->rows, row);
  }
  g_array_sort(self->rows, sp_threat_compare);
  for (guint i = 0; i < self->rows->len; i++) {
    g_array_index(self->rows, SpThreatRow, i).rank = i;
    g_ptr_array_add(shown, &g_array_index(self->rows, SpThreatRow, i));
  }
  sp_data_table_show(self->table, shown);
}

static void take_survey(gpointer owner, gpointer survey);

static void
show_and_go_on(SpThreatList *self)
{
  static const SpWork work = {work_on_survey, take_survey, survey_free, survey_free};
  static const char *const doings[] = {
      [SP_THREAT_STEP_NONE] = N_("Fighting…"),
      [SP_THREAT_STEP_ESTIMATED] = N_("Trying gear…"),
      [SP_THREAT_STEP_ADVISED] = N_("Refining…"),
  };
  const SpThreat *next = sp_threats_next(self->survey->threats);
  const bool is_known = !next || next->step > SP_THREAT_STEP_NONE;
  g_autofree char *verdict = is_known ? sp_threats_verdict(self->survey->threats) : NULL;

  show_rows(self);
  if (verdict)
    sp_label_update(self->verdict, verdict);
  sp_widget_set_class(self, "stale", !is_known);
  sp_label_update(self->progress, next ? _(doings[next->step]) : " ");
  if (next)
    sp_panel_start_work(self, &work, survey_copy(self->survey));
}

static void
take_survey(gpointer owner, gpointer survey)
{
  SpThreatList *self = owner;

  survey_free(self->survey);
  self->survey = survey;
  show_and_go_on(self);
}

/* Earlier figures stay in view, dimmed, until new ones take their place. */
static GArray *
start_threats(const SpThreatList *self, const SpRole *role)
{
  const Survey *old = self->survey;

  if (!old ||
      (self->among == SP_AMONG_QUEST && old->file->build.character.role->quest != role->quest))
    return sp_threats_new(role, self->among);

  GArray *threats = g_array_copy(old->threats);

  for (guint i = 0; i < threats->len; i++)
    g_array_index(threats, SpThreat, i).step = SP_THREAT_STEP_NONE;
  return threats;
}

static void
sp_threat_list_refresh(SpPanel *panel)
{
  SpThreatList *self = SP_THREAT_LIST(panel);
  SpDocument *document = sp_panel_get_document(self);
  const SpBuildFile *file = sp_document_get_file(document);
  const SpReportOptions options = sp_document_get_options(document);
  const Survey *old = self->survey;

  if (!old || !g_str_equal(sp_rule_set_id(old->options.rules), sp_rule_set_id(options.rules)) ||
      old->options.forms_at != options.forms_at || !sp_threats_are_alike_for(old->file, file)) {
    const Survey survey = {sp_build_file_copy(file), options,
                           start_threats(self, file->build.character.role)};

    g_clear_pointer(&self->survey, survey_free);
    self->survey = g_memdup2(&survey, sizeof survey);
  }
  sp_threat_columns_show_forms(self->table, self->among, sp_build_can_learn_forms(&file->build));
  show_and_go_on(self);
}

static void
row_activated_cb(SpThreatList *self, const SpThreatRow *row)
{
  SpBuild build = sp_threat_encounter(sp_panel_get_build(self), row->threat.monster);

  /* It is the fight that the row's advice is for, and not the last target's crowd. */
  build.situation.adjacent = row->threat.remedies_for == SP_COMPANY_CROWD ? SP_THREAT_CROWD : 1;
  sp_document_set_build(sp_panel_get_document(self), &build);
  g_signal_emit(self, target_chosen_signal, 0);
}

static void
sp_threat_list_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                            GParamSpec *spec G_GNUC_UNUSED)
{
  SpThreatList *self = SP_THREAT_LIST(object);

  self->among = g_value_get_boolean(value) ? SP_AMONG_MILESTONES : SP_AMONG_QUEST;
  sp_threat_columns_add(self->table, self->among);
}

static void
sp_threat_list_finalize(GObject *object)
{
  SpThreatList *self = SP_THREAT_LIST(object);

  g_clear_pointer(&self->survey, survey_free);
  g_clear_pointer(&self->rows, g_array_unref);

  G_OBJECT_CLASS(sp_threat_list_parent_class)->finalize(object);
}

static void
sp_threat_list_class_init(SpThreatListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->set_property = sp_threat_list_set_property;
  object_class->finalize = sp_threat_list_finalize;
  SP_PANEL_CLASS(klass)->refresh = sp_threat_list_refresh;

  g_object_class_install_property(
      object_class, PROP_MILESTONES,
      g_param_spec_boolean("milestones", NULL, NULL, FALSE,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  target_chosen_signal = g_signal_new("target-chosen", SP_TYPE_THREAT_LIST, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure(SP_TYPE_DATA_TABLE);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-threat-list.ui");
  gtk_widget_class_bind_template_child(widget_class, SpThreatList, verdict);
  gtk_widget_class_bind_template_child(widget_class, SpThreatList, progress);
  gtk_widget_class_bind_template_child(widget_class, SpThreatList, table);
  gtk_widget_class_bind_template_child(widget_class, SpThreatList, key);
  gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
}

static void
sp_threat_list_init(SpThreatList *self)
{
  g_autofree char *key = sp_threats_key();
  g_autofree char *text = g_strconcat(
      key, " ",
      _("Point at an item to read what it gains. Double-click a monster to make it the target."),
      NULL);

  gtk_widget_init_template(GTK_WIDGET(self));
  sp_label_update(self->key, text);
}
