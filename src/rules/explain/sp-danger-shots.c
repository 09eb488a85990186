/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-danger-shots.h"

#include "catalogue/sp-names.h"
#include "rules/character/sp-form-effects.h"
#include "rules/monster/sp-foe-shot.h"
#include "rules/sp-figures.h"

#include <glib/gi18n.h>

static char *
describe_defence(const SpFoeShot *shot, SpForm active)
{
  g_autofree char *burnt = sp_chance_format(shot->burn_chance);

  if (shot->turned_back)
    return g_strdup(sp_form_reflects(active) ? _("Your saber turns every bolt back.")
                                             : _("Your reflection turns every bolt back."));
  return shot->burn_chance > 0 ? g_strdup_printf(_("Your saber burns %s of its shots."), burnt)
                               : NULL;
}

static SpFoeShot
add_form(SpDangerTable *table, const SpHero *hero, const SpFormStatus *status, char *title)
{
  const SpProtection protection = sp_protection(hero, status, NULL);
  const SpCombatant you = sp_protection_combatant(&hero->build->character, &protection);
  g_autoptr(GArray) accuracy = sp_terms_new();
  g_autoptr(GArray) damage = sp_terms_new();
  SpDangerLine *line = sp_danger_table_add(table, title);
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  const SpFoeShot shot =
      sp_foe_shot(sp_foe_new(&arena, hero, status, &protection, (SpFoeState){0}), hero->build, &you,
                  sp_form_burn_chance(hero, status), (SpFoeShotTerms){accuracy, damage});

  line->cells[0] = sp_chance_format(shot.hit_chance);
  line->cells[1] = sp_figure_format(SP_FIGURE_DAMAGE_TAKEN_PER_ROUND, shot.damage);
  line->cells[2] = sp_figure_format(SP_FIGURE_DAMAGE_TAKEN_PER_ROUND, shot.volley_damage);
  line->note = describe_defence(&shot, status->active);
  sp_note_append_terms(&line->terms, _("Its to-hit"), accuracy);
  sp_note_append_terms(&line->terms, _("A volley"), damage);
  return shot;
}

/* A form that is not trained yet is shown at Basic. */
static void
add_deflecting_form(SpDangerTable *table, const SpHero *hero, SpForm form)
{
  const bool trained = sp_hero_rank(hero, SP_FORM_SKILL(form)) >= SP_RANK_BASIC;
  SpBuild build = *hero->build;
  SpHero student;

  if (!sp_hero_can_learn(hero, form))
    return;
  if (!trained)
    build.skills[form] = SP_RANK_BASIC;
  sp_hero_init(&student, &build, hero->rules);

  const SpFormStatus status = sp_form_status(&student, form);

  if (status.active == form)
    add_form(
        table, &student, &status,
        g_strdup_printf(trained ? _("In %s") : _("In %s, once you learn it"), sp_form_name(form)));
}

static char *
describe_shot(const SpFoeShot *shot, int distance)
{
  g_autofree char *launcher = shot->launcher ? sp_item_type_with_article(shot->launcher) : NULL;
  g_autofree char *missile = sp_item_type_with_article(shot->missile);
  g_autofree char *act = launcher ? g_strdup_printf(_("It fires %s"), launcher)
                                  : g_strdup_printf(_("It throws %s"), missile);

  if (distance > shot->range)
    return g_strdup_printf(_("%s, which reaches %d squares. At %d you are out of range."), act,
                           shot->range, distance);
  return g_strdup_printf(
      _("%s, %.3g to a volley, from up to %d squares. You stand %d away. No duel "
        "counts these shots."),
      act, shot->shots, shot->range, distance);
}

void
sp_danger_list_shots(SpDangerTable *table, const SpHero *hero)
{
  const SpFormStatus status = sp_form_status(hero, hero->build->form);

  if (!hero->build->target.geared || hero->build->target.monster->shot.shots <= 0)
    return;

  const SpFoeShot shot =
      add_form(table, hero, &status,
               status.active == SP_FORM_NONE
                   ? g_strdup(_("As you stand"))
                   : g_strdup_printf(_("In %s, as you stand"), sp_form_name(status.active)));

  table->note = describe_shot(&shot, hero->build->situation.distance);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (sp_form_reflects(form) && form != status.active)
      add_deflecting_form(table, hero, form);
}
