/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Picks who the character is. Where the game does not offer a choice together with the other three,
 * as little else changes as can, and a toast says what. */
#define SP_TYPE_IDENTITY (sp_identity_get_type())
G_DECLARE_FINAL_TYPE(SpIdentity, sp_identity, SP, IDENTITY, SpPanel)
