/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/armor/sp-armor-survey.h"

#include <gtk/gtk.h>

/* The matrix: your own suits and then the rest by weight, under headings that sort them and stay in
 * view.
 *
 * Signals:
 *   suit-selected(index)   both give a row of the survey (guint)
 *   suit-activated(index) */
#define SP_TYPE_ARMOR_TABLE (sp_armor_table_get_type())
G_DECLARE_FINAL_TYPE(SpArmorTable, sp_armor_table, SP, ARMOR_TABLE, GtkWidget)

/* Takes a reference to @survey. */
void sp_armor_table_show(SpArmorTable *self, SpArmorSurvey *survey, const SpArmorColumns *columns);

/* Keeps the suits that match @query and allow @form, which may be SP_FORM_NONE. */
void sp_armor_table_filter(SpArmorTable *self, const char *query, SpForm form);

/* -1 selects none. */
void sp_armor_table_select(SpArmorTable *self, int index);

/* Moves the focus to the selected suit if it shows, or else to the first. */
void sp_armor_table_focus_suits(SpArmorTable *self);
