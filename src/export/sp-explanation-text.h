/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-table.h"
#include "rules/sp-report.h"

/* Where each of one form's figures comes from, term by term, with the form's other effects and how
 * it is trained. @format is text or Markdown. */
char *sp_explanation_to_text(const SpReport *report, SpForm form, SpTableFormat format);
