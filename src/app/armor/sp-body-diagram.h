/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

#include <gtk/gtk.h>

/* A small figure with the damage reduction of each part of the body written on it. */
#define SP_TYPE_BODY_DIAGRAM (sp_body_diagram_get_type())
G_DECLARE_FINAL_TYPE(SpBodyDiagram, sp_body_diagram, SP, BODY_DIAGRAM, GtkWidget)

/* Writes each part's DR on it, and shades the part to match. */
void sp_body_diagram_show(SpBodyDiagram *self, const int dr[SP_N_BODY_PARTS]);
