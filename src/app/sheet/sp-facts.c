/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-facts.h"

#include "base/sp-text.h"
#include "build/sp-build.h"
#include "catalogue/sp-names.h"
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

void
sp_situation_describe(const SpBuild *build, GPtrArray *clauses)
{
  const SpSituation *situation = &build->situation;
  const struct {
    bool holds;
    const char *phrase;
  } flags[] = {
      {situation->moved, _("You just moved")},
      {situation->target_attacked, _("It attacked you")},
      {situation->target_approached, _("It stepped toward you")},
      {situation->target_saber, _("It has a lightsaber")},
      {situation->flat_footed, _("Stuck together")},
  };
  g_autofree char *state = sp_name_in_sentence(SP_TYPE_TARGET_STATE, situation->target_state);

  if (situation->target_state != SP_TARGET_STATE_ALERT)
    g_ptr_array_add(clauses, g_strdup_printf(_("It is %s"), state));
  for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
    if (flags[i].holds)
      g_ptr_array_add(clauses, g_strdup(flags[i].phrase));
  if (situation->spell_recency)
    g_ptr_array_add(clauses, g_strdup_printf(ngettext("Your last spell counts for %d turn",
                                                      "Your last spell counts for %d turns",
                                                      situation->spell_recency),
                                             situation->spell_recency));
  if (!sp_key_is_default(sp_key_find("situation.health"), build))
    g_ptr_array_add(clauses,
                    g_strdup_printf(_("You have %d%% of your hit points"), situation->health));
  if (build->target.weapon.type)
    g_ptr_array_add(clauses, g_strdup_printf(_("Its weapon: %s"), build->target.weapon.type->name));
  if (situation->study)
    g_ptr_array_add(clauses, g_strdup_printf(_("Your study of it is %d"), situation->study));
}

char *
sp_skill_dup_label(SpSkill skill)
{
  return sp_text_capitalize(
      g_strdup(skill < SP_N_FORMS ? sp_form_name((SpForm)skill) : sp_catalogue_skill(skill)->name));
}
