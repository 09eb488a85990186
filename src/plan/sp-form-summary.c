/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-form-summary.h"

#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>

static char *
describe_condition(const SpHero *hero, SpForm form)
{
  SpBuild met;
  const char *condition = sp_form_unmet_condition(hero, form, &met);
  g_autofree char *per_hit = NULL;
  g_autofree char *per_turn = NULL;
  SpFigures figures;

  if (!condition)
    return NULL;
  sp_rules_means(&met, hero->rules, form, &figures);
  per_hit = sp_figure_format(SP_FIGURE_DAMAGE_PER_HIT, figures.values[SP_FIGURE_DAMAGE_PER_HIT]);
  per_turn = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, figures.values[SP_FIGURE_DAMAGE_PER_TURN]);
  return g_strdup_printf(_("Its bonus comes only %s: then %s damage a hit, %s a turn."), condition,
                         per_hit, per_turn);
}

SpFormSummary
sp_form_summary(const SpBuild *build, SpRuleSet rules, SpForm form)
{
  SpHero hero;

  g_return_val_if_fail(form >= 0 && form < SP_N_FORMS, (SpFormSummary){0});

  sp_hero_init(&hero, build, rules);
  return (SpFormSummary){
      .rank = sp_hero_rank(&hero, SP_FORM_SKILL(form)),
      .obstacle = sp_form_describe_obstacle(&hero, form),
      .remark = describe_condition(&hero, form),
  };
}

void
sp_form_summary_clear(SpFormSummary *self)
{
  g_clear_pointer(&self->obstacle, g_free);
  g_clear_pointer(&self->remark, g_free);
}

GStrv
sp_form_summary_list_effects(const SpBuild *build, SpRuleSet rules, SpForm form)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  return sp_form_describe_effects(&hero, form);
}

bool
sp_build_can_learn_forms(const SpBuild *build)
{
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (sp_hero_can_learn(&hero, form))
      return true;
  return false;
}

bool
sp_build_has_no_saber(const SpBuild *build)
{
  return !sp_item_has_tag(&build->gear[SP_SLOT_WEAPON], SP_TAG_LIGHTSABER) &&
         !sp_item_is_lit_saber(&build->gear[SP_SLOT_OFFHAND]);
}
