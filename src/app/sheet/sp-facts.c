/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-facts.h"

#include "plan/sp-review.h"

#include <glib/gi18n.h>

char *
sp_facts_of_target(const SpTarget *target)
{
  return g_strdup_printf(_("Level %d · AC %d · DR %d · %d HP"), target->monster->level,
                         target->ac.is_set ? target->ac.value : sp_target_own_ac(target),
                         target->dr.is_set ? target->dr.value : sp_target_own_dr(target),
                         sp_target_hp(target));
}

char *
sp_monster_glyph(const SpMonster *monster)
{
  /* A terminal's colours, with the darkest lightened to show on black. */
  static const char *const colors[][2] = {
      {"black", "#85859c"},          {"red", "#f0484f"},         {"green", "#2eb850"},
      {"brown", "#c98a3c"},          {"blue", "#5f7dff"},        {"magenta", "#cf5bd6"},
      {"cyan", "#22b8c2"},           {"gray", "#bdbdbd"},        {"orange", "#ff9147"},
      {"bright-green", "#6dff7d"},   {"yellow", "#ffee55"},      {"bright-blue", "#8cb4ff"},
      {"bright-magenta", "#ff8cff"}, {"bright-cyan", "#73ffff"},
  };
  const char *color = "#ffffff";

  for (gsize i = 0; i < G_N_ELEMENTS(colors); i++)
    if (g_str_equal(colors[i][0], monster->color))
      color = colors[i][1];
  return g_markup_printf_escaped("<span foreground='%s'>%s</span>", color, monster->symbol);
}
