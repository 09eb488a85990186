/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* A few words, with the sentences behind them one click away. */
#define SP_TYPE_NOTES_BUTTON (sp_notes_button_get_type())
G_DECLARE_FINAL_TYPE(SpNotesButton, sp_notes_button, SP, NOTES_BUTTON, AdwBin)

/* All text is plain. With no @sentences the button is hidden, as it is at first. */
void sp_notes_button_show(SpNotesButton *self, const char *label, GStrv sentences);

/* Shows what some figures leave out, under the words that go with their mark. */
void sp_notes_button_show_omissions(SpNotesButton *self, GStrv sentences);

/* Stands after the name of a figure that leaves something out. */
#define SP_OMISSION_MARK "\u00a0*"
