/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "app/widgets/sp-choice.h"

#include <gtk/gtk.h>

/* A button that opens a list of choices, searchable when it is long. Nothing is built until it
 * opens. It holds no value: its owner acts on "picked" and sets its text.
 *
 * Signals:
 *   picked(SpChoice *) */
#define SP_TYPE_PICKER (sp_picker_get_type())
G_DECLARE_FINAL_TYPE(SpPicker, sp_picker, SP, PICKER, GtkButton)

/* Adds the choices with sp_choice_add(), each time the picker opens. */
typedef void (*SpPickerFillFunc)(GPtrArray *choices, gpointer data);

/* @label is its accessible name. */
GtkWidget *sp_picker_new(const char *label, SpPickerFillFunc fill, gpointer data);

/* For a picker that a template made. */
void sp_picker_set_fill(SpPicker *self, SpPickerFillFunc fill, gpointer data);

/* Shows the present value, in plain text. */
void sp_picker_set_text(SpPicker *self, const char *text);

/* Markup shown before the text. */
void sp_picker_set_glyph(SpPicker *self, const char *glyph);

/* Shows beside each choice what its outcome would change in @document's figures, and offers to
 * sort by that. */
void sp_picker_show_changes(SpPicker *self, SpDocument *document);

/* Makes its list stay open after a choice, and be filled again, so that several can be ticked. The
 * choices must come in the same order each time. */
void sp_picker_allow_several(SpPicker *self);
