/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"
#include "plan/sp-goal.h"

/* What a plan starts from: a copy of the document that a worker thread may keep. */
typedef struct {
  SpBuildFile *file;
  SpObjective objective;
  SpPropertySet essential;
} SpPlanInput;

/* Copies the document of @panel. */
SpPlanInput *sp_plan_input_new(gpointer panel);
void sp_plan_input_free(gpointer self);

/* Removes the rows past @length, and hides a list that is left with none. */
void sp_plan_list_truncate(GtkListBox *list, guint length);
