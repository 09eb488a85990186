/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* How your duel with the target goes, and the item that would help most, each a click from being
 * worn. */
#define SP_TYPE_REMEDY_CARD (sp_remedy_card_get_type())
G_DECLARE_FINAL_TYPE(SpRemedyCard, sp_remedy_card, SP, REMEDY_CARD, SpPanel)
