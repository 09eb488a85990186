/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "plan/sp-gear-list.h"

/* What a worker makes a table of armor or weapons from. It keeps its own copy of the document. */
typedef struct {
  SpBuildFile *file;
  SpReportOptions options;
  /* Its owner is @file. */
  SpGearChoice choice;
  /* For weapons: every skill is taken at the role's cap. */
  bool at_caps;
} SpGearRequest;

/* A request for the items of @choice, with @document as it is now. */
SpGearRequest *sp_gear_request_new(SpDocument *document, SpGearChoice choice, bool at_caps);

/* Safe on any thread. */
void sp_gear_request_free(gpointer self);
