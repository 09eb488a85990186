/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The head of the sheet, always in view: the build's name and notes, who the character is, and
 * what protects it. */
#define SP_TYPE_SUMMARY (sp_summary_get_type())
G_DECLARE_FINAL_TYPE(SpSummary, sp_summary, SP, SUMMARY, SpPanel)
