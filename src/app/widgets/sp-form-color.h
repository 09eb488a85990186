/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

#include <gtk/gtk.h>

/* A dot in the form's colour, which follows the light or dark style. */
GtkWidget *sp_form_swatch_new(SpForm form);

#define SP_TYPE_FORM_BAR (sp_form_bar_get_type())
G_DECLARE_FINAL_TYPE(SpFormBar, sp_form_bar, SP, FORM_BAR, GtkWidget)

/* A bar in the form's colour. It is decoration: its figure must stand beside it. */
GtkWidget *sp_form_bar_new(SpForm form);
void sp_form_bar_set_form(SpFormBar *self, SpForm form);
void sp_form_bar_set_fraction(SpFormBar *self, double fraction);
