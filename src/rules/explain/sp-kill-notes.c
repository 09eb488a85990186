/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-kill-notes.h"

#include <glib/gi18n.h>
#include <math.h>

const char *
sp_describe_kill_without_damage(const SpFigures *figures)
{
  const double *values = figures->values;

  if (values[SP_FIGURE_DAMAGE_PER_ATTACK] > 0 || !isfinite(values[SP_FIGURE_ATTACKS_TO_KILL]))
    return NULL;
  if (values[SP_FIGURE_KILL_CHANCE] > 0)
    return _("Your blows deal no damage, but one of them can kill outright.");
  return _("Your blows deal no damage, but their wounds bleed, and that kills it in the end.");
}
