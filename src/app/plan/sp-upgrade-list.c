/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-upgrade-list.h"

#include "app/plan/sp-plan-input.h"
#include "app/plan/sp-search-progress.h"
#include "app/plan/sp-upgrade-row.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

enum {
  ROWS_AT_FIRST = 5,
};

typedef struct {
  SpPlanInput *input;
  SpUpgradeScope scope;
  SpOptimizerProgress *progress;
} Request;

typedef struct {
  /* Of SpUpgrade and of SpUpgradeNotes, a row each. */
  GArray *upgrades;
  GPtrArray *notes;
  char *baseline;
} Answer;

struct _SpUpgradeList {
  SpPanel parent_instance;

  SpUpgradeScope scope;
  Answer *answer;

  GtkWidget *title;
  GtkWidget *status;
  SpSearchProgress *progress;
  GtkCheckButton *with_artifacts;
  GtkListBox *rows;
  GtkToggleButton *show_all;
};

G_DEFINE_FINAL_TYPE(SpUpgradeList, sp_upgrade_list, SP_TYPE_PANEL)

enum {
  PROP_TO_FIND = 1,
};

static void
free_request(gpointer data)
{
  sp_plan_input_free(((Request *)data)->input);
  g_atomic_rc_box_release(((Request *)data)->progress);
  g_free(data);
}

static void
free_answer(gpointer data)
{
  Answer *answer = data;

  g_array_unref(answer->upgrades);
  g_ptr_array_unref(answer->notes);
  g_free(answer->baseline);
  g_free(answer);
}

static gpointer
rank(gconstpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const SpBuild *build = &request->input->file->build;
  const SpUpgradeOptions options = {request->scope, request->input->objective,
                                    request->input->essential, request->progress};
  g_autoptr(SpUpgrades) all = sp_upgrades_new(request->input->file, &options, cancellable);
  Answer *answer;

  if (!all)
    return NULL;
  answer = g_new(Answer, 1);
  answer->upgrades = g_array_copy(all->upgrades);
  answer->notes = g_ptr_array_new_with_free_func((GDestroyNotify)sp_upgrade_notes_free);
  answer->baseline = sp_upgrades_describe_baseline(all, build, &options.objective);
  /* A better form or style is free, so it comes before any change. */
  if (request->scope == SP_UPGRADES_AT_HAND && !sp_build_equal(&all->baseline.build, build))
    g_array_prepend_val(answer->upgrades, all->baseline);
  for (guint i = 0; i < answer->upgrades->len; i++)
    g_ptr_array_add(answer->notes,
                    sp_upgrade_notes_new(&g_array_index(answer->upgrades, SpUpgrade, i), all, build,
                                         &options.objective));
  return answer;
}

/* For each row, the index of its upgrade in the answer. */
static GArray *
list_wanted(SpUpgradeList *self)
{
  GArray *listed = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; self->answer && i < self->answer->upgrades->len; i++) {
    const SpItemType *type = g_array_index(self->answer->upgrades, SpUpgrade, i).change.item.type;

    if (gtk_check_button_get_active(self->with_artifacts) || !type || !type->is_artifact)
      g_array_append_val(listed, i);
  }
  return listed;
}

static void
show_rows(SpUpgradeList *self)
{
  g_autoptr(GArray) listed = list_wanted(self);
  guint count = listed->len;
  guint shown = gtk_toggle_button_get_active(self->show_all) ? count : MIN(count, ROWS_AT_FIRST);
  g_autofree char *all = g_strdup_printf(_("All %u"), count);

  sp_plan_list_truncate(self->rows, shown);
  for (guint i = 0; i < shown; i++) {
    if (!gtk_list_box_get_row_at_index(self->rows, (int)i))
      gtk_list_box_append(self->rows, sp_upgrade_row_new(i));
    sp_upgrade_row_show(SP_UPGRADE_ROW(gtk_list_box_get_row_at_index(self->rows, (int)i)),
                        self->answer->notes->pdata[g_array_index(listed, guint, i)],
                        self->scope == SP_UPGRADES_AT_HAND ? _("Apply") : _("Try"));
  }
  sp_fold_set_text(SP_FOLD(self->show_all), all);
  gtk_widget_set_visible(GTK_WIDGET(self->show_all), count > ROWS_AT_FIRST);
}

static void
show_answer(gpointer owner, gpointer result)
{
  SpUpgradeList *self = owner;
  const Answer *answer = result;
  g_autofree char *status = NULL;

  if (self->scope == SP_UPGRADES_TO_FIND)
    status = g_strdup(answer->notes->len ? _("Only the best for each slot is listed.")
                                         : _("Nothing in the catalogue would help."));
  else
    status = g_strjoin(" ", answer->baseline,
                       answer->notes->len ? NULL : _("No single change helps."), NULL);
  g_clear_pointer(&self->answer, free_answer);
  self->answer = result;
  sp_search_progress_finish(self->progress);
  sp_label_update(self->status, status);
  sp_widget_set_class(self->rows, "stale", false);
  show_rows(self);
}

/* The line on how you fare is of the last question, which may have had other foes. */
static void
search_slow_cb(SpUpgradeList *self)
{
  sp_label_update(self->status, _("Working it out…"));
}

static void
search_cancelled_cb(SpUpgradeList *self)
{
  g_clear_pointer(&self->answer, free_answer);
  sp_label_update(self->status, _("The search was cancelled."));
  show_rows(self);
}

static void
apply_activated_cb(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter)
{
  SpUpgradeList *self = SP_UPGRADE_LIST(widget);
  SpDocument *document = sp_panel_get_document(self);
  g_autoptr(GArray) listed = list_wanted(self);
  const guint row = g_variant_get_uint32(parameter);
  guint index;
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));
  g_autofree char *message = NULL;

  /* While it works, the rows are of an earlier build. */
  if (sp_panel_is_working(self) || row >= listed->len)
    return;
  index = g_array_index(listed, guint, row);
  if (!sp_upgrade_apply(&g_array_index(self->answer->upgrades, SpUpgrade, index), file)) {
    sp_document_say(document, _("The stash has no room for what would come off"), false);
    return;
  }
  message = g_strdup_printf(_("Applied: %s"),
                            ((SpUpgradeNotes *)self->answer->notes->pdata[index])->change);
  sp_document_set_file(document, file);
  sp_document_say(document, message, true);
}

static void
sp_upgrade_list_refresh(SpPanel *panel)
{
  static const SpWork work = {rank, show_answer, free_request, free_answer};
  SpUpgradeList *self = SP_UPGRADE_LIST(panel);
  Request request = {sp_plan_input_new(self), self->scope,
                     sp_search_progress_start(self->progress)};

  gtk_widget_set_visible(GTK_WIDGET(self->with_artifacts), self->scope == SP_UPGRADES_TO_FIND);
  sp_label_update(self->title, self->scope == SP_UPGRADES_AT_HAND ? _("What you can do now")
                                                                  : _("What to find or wish for"));
  if (!self->answer)
    sp_label_update(self->status, _("Working it out…"));
  sp_widget_set_class(self->rows, "stale", true);
  sp_panel_start_work(self, &work, g_memdup2(&request, sizeof request));
}

static void
sp_upgrade_list_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                             GParamSpec *pspec G_GNUC_UNUSED)
{
  SP_UPGRADE_LIST(object)->scope =
      g_value_get_boolean(value) ? SP_UPGRADES_TO_FIND : SP_UPGRADES_AT_HAND;
}

static void
sp_upgrade_list_dispose(GObject *object)
{
  g_clear_pointer(&SP_UPGRADE_LIST(object)->answer, free_answer);

  G_OBJECT_CLASS(sp_upgrade_list_parent_class)->dispose(object);
}

static void
sp_upgrade_list_class_init(SpUpgradeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_upgrade_list_refresh;
  G_OBJECT_CLASS(klass)->set_property = sp_upgrade_list_set_property;
  G_OBJECT_CLASS(klass)->dispose = sp_upgrade_list_dispose;

  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_TO_FIND,
                                  g_param_spec_boolean("to-find", NULL, NULL, FALSE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_action(widget_class, "upgrades.apply", "u", apply_activated_cb);

  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_SEARCH_PROGRESS);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-upgrade-list.ui");
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeList, title);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeList, status);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeList, progress);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeList, with_artifacts);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeList, rows);
  gtk_widget_class_bind_template_child(widget_class, SpUpgradeList, show_all);
  gtk_widget_class_bind_template_callback(widget_class, show_rows);
  gtk_widget_class_bind_template_callback(widget_class, search_slow_cb);
  gtk_widget_class_bind_template_callback(widget_class, search_cancelled_cb);
}

static void
sp_upgrade_list_init(SpUpgradeList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
