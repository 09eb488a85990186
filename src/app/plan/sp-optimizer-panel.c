/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-optimizer-panel.h"

#include "app/plan/sp-optimizer-form.h"
#include "app/plan/sp-outfit-row.h"
#include "app/plan/sp-plan-input.h"
#include "app/plan/sp-search-progress.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "optimize/outfit/sp-optimizer.h"

#include <glib/gi18n.h>

typedef struct {
  SpPlanInput *input;
  SpOptimizerOptions options;
  SpOptimizerProgress *progress;
} Request;

typedef struct {
  SpOutfitBaseline baseline;
  SpGearSource source;
  GArray *outfits;
  SpCaveats *caveats;
} Answer;

struct _SpOptimizerPanel {
  SpPanel parent_instance;

  Answer *answer;

  SpOptimizerForm *form;
  GtkLabel *status;
  SpSearchProgress *progress;
  GtkListBox *outfits;
  GtkLabel *caveats;
};

G_DEFINE_FINAL_TYPE(SpOptimizerPanel, sp_optimizer_panel, SP_TYPE_PANEL)

static void
free_request(gpointer data)
{
  Request *request = data;

  sp_plan_input_free(request->input);
  g_atomic_rc_box_release(request->progress);
  g_free(request);
}

static void
free_answer(gpointer data)
{
  Answer *answer = data;

  g_array_unref(answer->outfits);
  sp_caveats_free(answer->caveats);
  g_free(answer);
}

static gpointer
search(gconstpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const SpBuild *build = &request->input->file->build;
  const SpOptimizerOptions *options = &request->options;
  GArray *outfits = sp_optimizer_run(request->input->file, options, request->progress, cancellable);
  Answer *answer;

  if (!outfits)
    return NULL;
  answer = g_new(Answer, 1);
  *answer = (Answer){
      .baseline = {.build = *build, .objective = request->input->objective},
      .source = options->source,
      .outfits = outfits,
      .caveats = sp_caveats_new(outfits, options),
  };
  sp_rules_means(build, options->rules, build->form, &answer->baseline.figures);
  answer->baseline.score = sp_objective_score(&request->input->objective, build, cancellable);
  return answer;
}

/* Leaves @count rows, and no answer behind them. */
static void
keep_rows(SpOptimizerPanel *self, guint count)
{
  guint index = 0;

  /* The row that has the focus may go, or its button turn to "In use". */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->outfits)))
    gtk_widget_child_focus(GTK_WIDGET(self->form), GTK_DIR_TAB_BACKWARD);
  for (guint i = 0; i < count; i++) {
    if (!gtk_list_box_get_row_at_index(self->outfits, (int)i))
      gtk_list_box_append(self->outfits, sp_outfit_row_new(i));
  }
  /* The others are only hidden, since the next answer would have to make them again. */
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->outfits, (int)index));
       index++)
    gtk_widget_set_visible(GTK_WIDGET(row), index < count);
  gtk_widget_set_visible(GTK_WIDGET(self->outfits), count > 0);
  g_clear_pointer(&self->answer, free_answer);
}

static void
clear_outfits(SpOptimizerPanel *self)
{
  keep_rows(self, 0);
  sp_label_update(self->caveats, NULL);
}

static char *
describe_answer(const Answer *answer)
{
  const SpMonsterList *foes = answer->baseline.objective.foes;
  g_autofree char *whom = foes
                              ? g_strdup_printf(_("%u monsters (%s)"), foes->n_monsters, foes->name)
                              : g_strdup(answer->baseline.build.target.monster->name);
  bool is_proven = true;

  if (answer->outfits->len == 0)
    return g_strdup(_("No legal outfit has all that you asked for."));
  for (guint i = 0; i < answer->outfits->len; i++)
    is_proven &= g_array_index(answer->outfits, SpOutfit, i).is_proven;
  return g_strdup_printf(is_proven ? _("The best outfit for each form, against %s")
                                   : _("The best outfit found for each form, against %s"),
                         whom);
}

static void
show_answer(gpointer owner, gpointer result)
{
  SpOptimizerPanel *self = owner;
  Answer *answer = result;
  g_autofree char *shared = g_strjoinv("\n", answer->caveats->shared);
  g_autofree char *status = describe_answer(answer);

  sp_search_progress_finish(self->progress);
  sp_label_update(self->status, status);
  keep_rows(self, answer->outfits->len);
  self->answer = answer;
  for (guint i = 0; i < answer->outfits->len; i++) {
    sp_outfit_row_show(SP_OUTFIT_ROW(gtk_list_box_get_row_at_index(self->outfits, (int)i)),
                       &g_array_index(answer->outfits, SpOutfit, i), &answer->baseline,
                       answer->caveats->own->pdata[i]);
  }
  sp_label_update(self->caveats, *shared ? shared : NULL);
}

static void
search_slow_cb(SpOptimizerPanel *self)
{
  sp_label_update(self->status, _("Searching…"));
  clear_outfits(self);
}

static void
search_cancelled_cb(SpOptimizerPanel *self)
{
  sp_label_update(self->status, _("The search was cancelled."));
}

static void
apply_activated_cb(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter)
{
  SpOptimizerPanel *self = SP_OPTIMIZER_PANEL(widget);
  SpDocument *document = sp_panel_get_document(self);
  guint index = g_variant_get_uint32(parameter);
  g_autoptr(SpBuildFile) file = NULL;
  g_autoptr(GString) message = NULL;
  g_autofree char *form = NULL;
  const SpOutfit *outfit;
  guint left_out;

  if (sp_panel_is_working(self) || !self->answer || index >= self->answer->outfits->len)
    return;
  outfit = &g_array_index(self->answer->outfits, SpOutfit, index);
  file = sp_build_file_copy(sp_document_get_file(document));
  form = sp_outfit_describe_form(outfit, &file->build);
  left_out = sp_outfit_apply(outfit, self->answer->source, file);

  message = g_string_new(NULL);
  g_string_printf(message, _("Applied the outfit for %s."), form);
  if (left_out > 0) {
    g_string_append_printf(message,
                           ngettext(" The full stash had no room for %u item.",
                                    " The full stash had no room for %u items.", left_out),
                           left_out);
  }
  sp_optimizer_form_keep_source(self->form);
  sp_document_set_file(document, file);
  sp_document_say(document, message->str, true);
}

static void
sp_optimizer_panel_refresh(SpPanel *panel)
{
  static const SpWork work = {search, show_answer, free_request, free_answer};
  SpOptimizerPanel *self = SP_OPTIMIZER_PANEL(panel);
  SpPlanInput *input = sp_plan_input_new(self);
  Request *request = g_new(Request, 1);

  *request = (Request){input,
                       {.goal = input->objective.goal,
                        .rules = input->objective.rules,
                        .foes = input->objective.foes,
                        .essential = input->essential,
                        .seconds = SP_OPTIMIZER_USUAL_SECONDS},
                       sp_search_progress_start(self->progress)};
  sp_optimizer_form_follow(self->form, input->file);
  sp_optimizer_form_read(self->form, &request->options);
  sp_panel_start_work(self, &work, request);
}

static void
sp_optimizer_panel_dispose(GObject *object)
{
  SpOptimizerPanel *self = SP_OPTIMIZER_PANEL(object);

  g_clear_pointer(&self->answer, free_answer);

  G_OBJECT_CLASS(sp_optimizer_panel_parent_class)->dispose(object);
}

static void
sp_optimizer_panel_class_init(SpOptimizerPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_optimizer_panel_dispose;
  SP_PANEL_CLASS(klass)->refresh = sp_optimizer_panel_refresh;

  g_type_ensure(SP_TYPE_OPTIMIZER_FORM);
  g_type_ensure(SP_TYPE_SEARCH_PROGRESS);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-optimizer-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerPanel, form);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerPanel, status);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerPanel, progress);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerPanel, outfits);
  gtk_widget_class_bind_template_child(widget_class, SpOptimizerPanel, caveats);
  gtk_widget_class_bind_template_callback(widget_class, sp_panel_refresh);
  gtk_widget_class_bind_template_callback(widget_class, search_slow_cb);
  gtk_widget_class_bind_template_callback(widget_class, search_cancelled_cb);
  gtk_widget_class_install_action(widget_class, "optimizer.apply", "u", apply_activated_cb);
}

static void
sp_optimizer_panel_init(SpOptimizerPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
