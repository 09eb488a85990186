/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The monsters of your quest, or of each stage of the game, and how you fare against each. The rows
 * fill in as they are worked out.
 *
 * Signals:
 *   target-chosen      a row was made the target
 * Properties: milestones, which is set once. */
#define SP_TYPE_THREAT_LIST (sp_threat_list_get_type())
G_DECLARE_FINAL_TYPE(SpThreatList, sp_threat_list, SP, THREAT_LIST, SpPanel)
