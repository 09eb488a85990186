/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-plan-aim.h"

typedef struct {
  SpGoal goal;
  const SpMonsterList *foes;
  bool foes_are_quest;
  SpPropertySet essential;
  bool essential_is_set;
} Aim;

static void
document_loaded_cb(Aim *aim)
{
  aim->essential_is_set = false;
}

static Aim *
get_aim(SpDocument *document)
{
  static const char key[] = "sp-plan-aim";
  Aim *aim = g_object_get_data(G_OBJECT(document), key);

  if (!aim) {
    aim = g_memdup2(&(Aim){.goal = SP_GOAL_WIN}, sizeof(Aim));
    g_object_set_data_full(G_OBJECT(document), key, aim, g_free);
    g_signal_connect_swapped(document, "loaded", G_CALLBACK(document_loaded_cb), aim);
  }
  return aim;
}

static const SpMonsterList *
get_quest(SpDocument *document)
{
  return sp_catalogue_quest(sp_document_get_build(document)->character.role);
}

SpObjective
sp_plan_aim_get_objective(SpDocument *document)
{
  const Aim *aim = get_aim(document);
  const SpMonsterList *foes = aim->foes_are_quest ? get_quest(document) : aim->foes;

  return (SpObjective){aim->goal, sp_document_get_rules(document), foes,
                       sp_objective_full_fights(foes)};
}

void
sp_plan_aim_set_goal(SpDocument *document, SpGoal goal)
{
  g_return_if_fail(SP_IS_DOCUMENT(document));

  if (goal == get_aim(document)->goal)
    return;
  get_aim(document)->goal = goal;
  sp_document_emit_changed(document);
}

void
sp_plan_aim_set_foes(SpDocument *document, const SpMonsterList *foes)
{
  g_return_if_fail(SP_IS_DOCUMENT(document));

  get_aim(document)->foes = foes;
  get_aim(document)->foes_are_quest = foes && foes == get_quest(document);
  sp_document_emit_changed(document);
}

SpPropertySet
sp_plan_aim_get_essential(SpDocument *document)
{
  if (get_aim(document)->essential_is_set)
    return get_aim(document)->essential;
  return sp_build_essential_properties(sp_document_get_build(document),
                                       sp_document_get_rules(document));
}

void
sp_plan_aim_set_essential(SpDocument *document, SpPropertySet essential)
{
  g_return_if_fail(SP_IS_DOCUMENT(document));

  get_aim(document)->essential = essential;
  get_aim(document)->essential_is_set = true;
  sp_document_emit_changed(document);
}
