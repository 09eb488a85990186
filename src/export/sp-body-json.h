/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "rules/sp-report.h"

/* Writes a report's "hero" into the open object. */
void sp_report_write_hero(SpJsonWriter *writer, const SpBody *body);
