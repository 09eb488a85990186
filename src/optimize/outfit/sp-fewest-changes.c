/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-fewest-changes.h"

#include "optimize/outfit/sp-outfit.h"
#include "rules/sp-report.h"

/* Makes @trial the outfit, if it is as good in every way that was asked for. */
static bool
adopt_if_equal(SpOutfit *outfit, const SpBuild *trial, const SpCandidates *candidates)
{
  const SpOptimizerOptions *options = candidates->options;
  SpFigures figures;
  SpHero hero;

  sp_hero_init(&hero, trial, options->rules);
  if (sp_build_equal(trial, &outfit->build) ||
      !sp_properties_has_all(hero.gear_properties, options->required) ||
      !sp_candidates_supplies(candidates, trial) || !sp_candidates_allows(candidates, &hero))
    return false;

  sp_rules_means(trial, options->rules, trial->form, &figures);
  if (figures.active != outfit->figures.active ||
      (options->required_ac.is_set && figures.values[SP_FIGURE_AC] > options->required_ac.value) ||
      sp_score_compare(sp_score_of(&figures), sp_score_of(&outfit->figures), options->goal) < 0)
    return false;
  *outfit = (SpOutfit){*trial, figures};
  return true;
}

static guint
count_changes(const SpBuild *build, const SpBuild *present)
{
  guint changes = build->form != present->form;

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    changes += !sp_item_equal(&build->gear[slot], &present->gear[slot]);
  return changes;
}

static bool
undo_a_needless_change(SpOutfit *outfit, const SpBuild *present, const SpCandidates *candidates)
{
  SpBuild trial = *present;

  trial.form = outfit->build.form;
  if (adopt_if_equal(outfit, &trial, candidates))
    return true;

  trial = outfit->build;
  trial.gear[SP_SLOT_LEFT_RING] = outfit->build.gear[SP_SLOT_RIGHT_RING];
  trial.gear[SP_SLOT_RIGHT_RING] = outfit->build.gear[SP_SLOT_LEFT_RING];
  if (count_changes(&trial, present) < count_changes(&outfit->build, present) &&
      adopt_if_equal(outfit, &trial, candidates))
    return true;

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    trial = outfit->build;
    trial.gear[slot] = present->gear[slot];
    if (adopt_if_equal(outfit, &trial, candidates))
      return true;
  }
  return false;
}

/* The one in effect, or with none in effect the one that is selected now. */
static bool
select_plainest_form(SpOutfit *outfit, const SpBuild *present, const SpCandidates *candidates)
{
  SpBuild trial = outfit->build;
  SpHero hero;

  trial.form = outfit->figures.active != SP_FORM_NONE ? outfit->figures.active : present->form;
  sp_hero_init(&hero, &trial, candidates->options->rules);
  return !candidates->options->form_locked && sp_form_is_trained(&hero, trial.form) &&
         adopt_if_equal(outfit, &trial, candidates);
}

static SpOutfit
finish_outfit(const SpLeader *leader, const SpBuild *present, const SpCandidates *candidates)
{
  SpOutfit outfit = {leader->build};

  sp_rules_means(&outfit.build, candidates->options->rules, outfit.build.form, &outfit.figures);
  while (select_plainest_form(&outfit, present, candidates) ||
         undo_a_needless_change(&outfit, present, candidates))
    ;

  return outfit;
}

typedef struct {
  SpGoal goal;
  const SpBuild *present;
} Ranking;

/* Among equals, a form is better than none, and fewer changes better than more. */
static int
compare_outfits(gconstpointer a, gconstpointer b, gpointer data)
{
  const SpOutfit *first = a;
  const SpOutfit *second = b;
  const Ranking *ranking = data;
  int order =
      sp_score_compare(sp_score_of(&second->figures), sp_score_of(&first->figures), ranking->goal);

  if (order == 0)
    order = (first->figures.active == SP_FORM_NONE) - (second->figures.active == SP_FORM_NONE);
  if (order == 0)
    order = (int)count_changes(&first->build, ranking->present) -
            (int)count_changes(&second->build, ranking->present);
  return order;
}

GArray *
sp_outfits_with_fewest_changes(const SpLeaderboard *board, const SpCandidates *candidates,
                               const SpBuild *present)
{
  GArray *outfits = g_array_new(FALSE, FALSE, sizeof(SpOutfit));
  Ranking ranking = {candidates->options->goal, present};

  for (guint i = 0; i < G_N_ELEMENTS(board->leaders); i++) {
    if (board->leaders[i].is_found) {
      SpOutfit outfit = finish_outfit(&board->leaders[i], present, candidates);

      g_array_append_val(outfits, outfit);
    }
  }
  g_array_sort_with_data(outfits, compare_outfits, &ranking);
  return outfits;
}
