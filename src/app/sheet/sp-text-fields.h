/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* Editors for the text of a build. */
GtkWidget *sp_name_entry_new(SpDocument *document);
GtkWidget *sp_notes_view_new(SpDocument *document);
