/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(sp_error, sp_error)

void
sp_error_set_too_large(GError **error, gsize limit)
{
  g_autofree char *size = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error(error, SP_ERROR, SP_ERROR_TOO_LARGE, _("it is larger than the limit of %s"), size);
}
