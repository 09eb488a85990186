/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

typedef enum {
  SP_IDENTITY_ROLE,
  SP_IDENTITY_RACE,
  SP_IDENTITY_GENDER,
  SP_IDENTITY_ALIGNMENT,
} SpIdentityPart;
#define SP_N_IDENTITY_PARTS (SP_IDENTITY_ALIGNMENT + 1)

/* Picks one part of who the character is. Where the game does not offer that with the other parts,
 * as little else changes as can, and a toast says what. */
GtkWidget *sp_identity_picker_new(SpDocument *document, SpIdentityPart part);
