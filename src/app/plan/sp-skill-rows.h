/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "optimize/skills/sp-outlook.h"

#include <gtk/gtk.h>

/* A list row for a next advance. Its button activates "skills.advance" with the skill and rank. */
GtkWidget *sp_advance_row_new(const SpRankedAdvance *ranked, SpDocument *document);

/* A list row for one form at its goal rank. @planned is the build of its outlook. */
GtkWidget *sp_goal_row_new(const SpFormGoal *goal, const SpBuild *planned, SpRuleSet rules);

/* A list row for one step of a schedule. */
GtkWidget *sp_step_row_new(const SpScheduleStep *step, int present_level);

/* Puts @row at @index, or only its figures if the same advance is there. Making a row is cheap, but
 * laying out the paragraphs of a whole list takes several frames. */
void sp_skill_row_put(GtkListBox *list, guint index, GtkWidget *row);
