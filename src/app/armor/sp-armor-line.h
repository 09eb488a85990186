/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/armor/sp-armor-survey.h"
#include "app/widgets/sp-text-cache.h"

#include <gtk/gtk.h>

/* One suit of the matrix: its name, its own figures and its cells. */
#define SP_TYPE_ARMOR_LINE (sp_armor_line_get_type())
G_DECLARE_FINAL_TYPE(SpArmorLine, sp_armor_line, SP, ARMOR_LINE, GtkListBoxRow)

/* @index is its row in every survey that it shows. */
GtkWidget *sp_armor_line_new(guint index);
guint sp_armor_line_get_index(SpArmorLine *self);

/* @texts is as for SpArmorCells. */
void sp_armor_line_show(SpArmorLine *self, SpArmorSurvey *survey, const SpArmorColumns *columns,
                        SpTextCache *texts);
