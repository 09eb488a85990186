/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Warnings are a GPtrArray of translated sentences that it owns. NULL stands for not wanting any.
 */

enum {
  SP_WARNINGS_MAX = 50,
};

/* An empty list of warnings. */
GPtrArray *sp_warnings_new(void);

/* Whether one more would be kept, for callers to whom wording it costs something. */
bool sp_warnings_wanted(const GPtrArray *warnings);

/* Past SP_WARNINGS_MAX, one last sentence says that there are more. */
void sp_warnings_add(GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);
