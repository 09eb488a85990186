/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/upgrades/sp-upgrade-notes.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "optimize/outfit/sp-outfit.h"
#include "rules/explain/sp-body-notes.h"
#include "rules/sp-report.h"

#include <glib/gi18n.h>
#include <math.h>

/* A smaller change in a chance would be written as none. */
static const double HALF_A_POINT = 0.005;

static void add_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void
add_sentence(GString *text, const char *format, ...)
{
  gsize start;
  va_list values;

  if (text->len > 0)
    g_string_append_c(text, ' ');
  start = text->len;
  va_start(values, format);
  g_string_append_vprintf(text, format, values);
  va_end(values);
  sp_text_capitalize(text->str + start);
}

static char *
finish(GString *text)
{
  return g_string_free(text, text->len == 0);
}

static void
add_style(GString *text, SpSlot hand, const SpItem *weapon, const SpItem *present)
{
  SpTrait was = present->type == weapon->type ? present->style : SP_TRAIT_NONE;
  g_autofree char *style = weapon->style == SP_TRAIT_NONE
                               ? g_strdup(_("no style"))
                               : sp_name_in_sentence(SP_TYPE_TRAIT, weapon->style);

  if (weapon->type && weapon->style != was)
    add_sentence(text, hand == SP_SLOT_WEAPON ? _("Use %s.") : _("In the off hand, use %s."),
                 style);
}

static char *
describe_stance(const SpBuild *build, const SpBuild *present, SpRuleSet rules)
{
  GString *text = g_string_new(NULL);

  if (build->form != present->form) {
    SpFigures figures;

    sp_rules_means(build, rules, build->form, &figures);
    add_sentence(text,
                 figures.active == build->form ? _("Fight in %s.")
                                               : _("Select %s, though it will not be in effect."),
                 sp_form_name(build->form));
  }
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    add_style(text, hand, &build->gear[hand], &present->gear[hand]);
  return finish(text);
}

static char *
describe_duel_gain(SpScore before, SpScore after)
{
  double points = 100 * (after.win_chance.mean - before.win_chance.mean);

  if (points >= 100 * HALF_A_POINT)
    return g_strdup_printf(ngettext("%+.0f point", "%+.0f points", (gulong)lround(points)), points);
  if (after.win_chance.mean < 2 * HALF_A_POINT)
    return g_strdup_printf(_("you get %.0f%% of the way, not %.0f%%"), 100 * after.progress.mean,
                           100 * before.progress.mean);
  return g_strdup_printf(_("%.1f fewer HP lost"), before.hp_lost.mean - after.hp_lost.mean);
}

static char *
describe_gain(SpGoal goal, SpScore before, SpScore after)
{
  double was = sp_score_value(before, goal);
  double change = sp_score_value(after, goal) - was;
  g_autofree char *amount = sp_figure_format_change(sp_goal_figure(goal), change);

  if (goal == SP_GOAL_WIN)
    return describe_duel_gain(before, after);
  return was > 0 ? g_strdup_printf(_("%s (%+.0f%%)"), amount, 100 * change / was)
                 : g_steal_pointer(&amount);
}

static void
add_phrases(GString *text, GStrv phrases)
{
  for (GStrv phrase = phrases; *phrase; phrase++)
    add_sentence(text, _("%s."), *phrase);
  g_strfreev(phrases);
}

/* A change in damage of a smaller share than this is not worth a sentence. */
static const double NOTICEABLE = 0.005;

/* The figure that the goal does not look at. */
static void
add_other_side(GString *benefits, GString *costs, SpGoal goal, SpScore before, SpScore after)
{
  SpGoal other = goal == SP_GOAL_MOST_DAMAGE ? SP_GOAL_LEAST_TOTAL_TAKEN : SP_GOAL_MOST_DAMAGE;
  SpFigure figure = sp_goal_figure(other);
  g_autofree char *was = sp_figure_format(figure, sp_score_value(before, other));
  g_autofree char *is = sp_figure_format(figure, sp_score_value(after, other));

  if (!g_str_equal(was, is) &&
      fabs(sp_goal_gain(other, before, after)) > NOTICEABLE * sp_score_value(before, other))
    add_sentence(sp_goal_gain(other, before, after) > 0 ? benefits : costs,
                 other == SP_GOAL_MOST_DAMAGE ? _("You deal %s a turn, not %s.")
                                              : _("You take %s a turn, not %s."),
                 is, was);
}

static bool
takes_off_cursed(const SpChange *change, const SpBuild *present)
{
  const SpItem *item = &present->gear[change->slot];
  bool takes_off = change->kind == SP_CHANGE_USE || change->kind == SP_CHANGE_EMPTY ||
                   change->kind == SP_CHANGE_FIND;

  return takes_off && item->type && item->buc == SP_BUC_CURSED;
}

static char *
describe_omissions(const SpBuild *build, const SpBuild *present, SpRuleSet rules)
{
  g_auto(GStrv) known = sp_outfit_list_caveats(&(SpOutfit){*present}, rules);
  g_auto(GStrv) caveats = sp_outfit_list_caveats(&(SpOutfit){*build}, rules);
  GString *text = g_string_new(NULL);

  for (GStrv caveat = caveats; *caveat; caveat++)
    if (!g_strv_contains((const char *const *)known, *caveat))
      add_sentence(text, "%s", *caveat);
  return finish(text);
}

SpUpgradeNotes *
sp_upgrade_notes_new(const SpUpgrade *upgrade, const SpUpgrades *all, const SpBuild *present,
                     const SpObjective *objective)
{
  g_return_val_if_fail(upgrade && all && present && objective, NULL);

  const SpGoal goal = objective->goal;
  const SpChange *change = &upgrade->change;
  const SpScore before = change->kind == SP_CHANGE_NONE ? all->present : all->baseline.score;
  SpUpgradeNotes *self = g_new0(SpUpgradeNotes, 1);
  GString *benefits = g_string_new(NULL);
  GString *costs = g_string_new(NULL);
  const SpBodyChange body = sp_rules_body_change(present, &upgrade->build, objective->rules);

  add_phrases(benefits, sp_body_change_list_gains(&body));
  add_phrases(costs, sp_body_change_list_costs(&body));
  add_other_side(benefits, costs, goal, before, upgrade->score);
  if (goal == SP_GOAL_WIN)
    add_other_side(benefits, costs, SP_GOAL_MOST_DAMAGE, before, upgrade->score);
  if (takes_off_cursed(change, present)) {
    g_autofree char *own = sp_item_type_name_own(present->gear[change->slot].type);

    add_sentence(costs, _("%s is cursed, so lift that first."), own);
  }
  if (change->kind == SP_CHANGE_USE && change->item.buc == SP_BUC_CURSED)
    add_sentence(costs, "%s", _("It is cursed, and will not come off."));

  self->change = sp_change_describe(change, present);
  self->stance = describe_stance(&upgrade->build, present, objective->rules);
  self->value = sp_figure_format(sp_goal_figure(goal), sp_score_value(upgrade->score, goal));
  self->gain = describe_gain(goal, before, upgrade->score);
  self->benefits = finish(benefits);
  self->costs = finish(costs);
  self->omissions = describe_omissions(&upgrade->build, present, objective->rules);
  return self;
}

void
sp_upgrade_notes_free(SpUpgradeNotes *self)
{
  g_free(self->change);
  g_free(self->stance);
  g_free(self->value);
  g_free(self->gain);
  g_free(self->benefits);
  g_free(self->costs);
  g_free(self->omissions);
  g_free(self);
}

char *
sp_upgrades_describe_baseline(const SpUpgrades *all, const SpBuild *present,
                              const SpObjective *objective)
{
  const SpScore score = all->baseline.score;
  g_autofree char *value =
      sp_figure_format(sp_goal_figure(objective->goal), sp_score_value(score, objective->goal));
  const char *stance = sp_build_equal(present, &all->baseline.build)
                           ? _("As you are")
                           : _("In your best form and style");
  const int crowd = present->situation.adjacent;
  /* The crowd is set beside the target, where it does not look as if it counted for a set. */
  g_autofree char *who = objective->foes && crowd > 1
                             ? g_strdup_printf(_("%s, against %d at a time"), stance, crowd)
                             : g_strdup(stance);

  if (objective->goal == SP_GOAL_WIN)
    return g_strdup_printf(_("%s, you win %s of the time and lose %.0f hit points."), who, value,
                           score.hp_lost.mean);
  return g_strdup_printf(objective->goal == SP_GOAL_MOST_DAMAGE
                             ? _("%s, you deal %s damage a turn.")
                             : _("%s, you take %s damage a turn."),
                         who, value);
}
