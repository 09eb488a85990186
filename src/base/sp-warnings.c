/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-warnings.h"

#include <glib/gi18n.h>

GPtrArray *
sp_warnings_new(void)
{
  return g_ptr_array_new_with_free_func(g_free);
}

bool
sp_warnings_wanted(const GPtrArray *warnings)
{
  return warnings && warnings->len <= SP_WARNINGS_MAX;
}

void
sp_warnings_add(GPtrArray *warnings, const char *format, ...)
{
  va_list arguments;

  if (!sp_warnings_wanted(warnings))
    return;
  if (warnings->len == SP_WARNINGS_MAX) {
    g_ptr_array_add(warnings, g_strdup(_("there are more warnings than these")));
    return;
  }
  va_start(arguments, format);
  g_ptr_array_add(warnings, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}
