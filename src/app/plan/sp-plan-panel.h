/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-widgets.h"
#include "optimize/sp-goal.h"

/* What a panel's work starts from: a copy that a worker thread may keep. */
typedef struct {
  SpBuildFile *file;
  SpRuleSet rules;
  SpGoal goal;
} SpPlanInput;

void sp_plan_input_clear(SpPlanInput *self);

/* Clears one that was allocated, and frees it. */
void sp_plan_input_free(gpointer self);

/* One panel of the Plan page. It works out its plan only while it is shown: work that is still
 * running when it is hidden is cancelled, and starts afresh when it is shown again. */
#define SP_TYPE_PLAN_PANEL (sp_plan_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(SpPlanPanel, sp_plan_panel, SP, PLAN_PANEL, AdwBin)

struct _SpPlanPanelClass {
  AdwBinClass parent_class;

  /* Starts the work in @slot, for sp_work_start(). It takes what @input holds. */
  void (*start)(SpPlanPanel *self, GCancellable **slot, SpPlanInput input);
};

GtkWidget *sp_plan_panel_new(GType type, SpDocument *document);

SpDocument *sp_plan_panel_get_document(gpointer self);
SpGoal sp_plan_panel_get_goal(gpointer self);
void sp_plan_panel_set_goal(SpPlanPanel *self, SpGoal goal);

/* Starts over, now or when it is next shown. */
void sp_plan_panel_refresh(gpointer self);
void sp_plan_panel_cancel(gpointer self);

/* While it is, what it shows is for an earlier build. */
bool sp_plan_panel_is_working(gpointer self);

/* Removes the rows past @length, and hides a list that is left with none. */
void sp_plan_list_truncate(GtkListBox *list, guint length);
