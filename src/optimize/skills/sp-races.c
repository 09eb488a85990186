/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-races.h"

#include "base/sp-text.h"
#include "build/sp-build-reader.h"
#include "catalogue/sp-names.h"
#include "plan/sp-new-character.h"

#include <glib/gi18n.h>

#define STAGES_PATH RESOURCE_PREFIX "/stages/"

/* A stage has the foes of the milestone that its file is named after, or else of its quest. */
static SpStage
load_stage(const char *file_name)
{
  g_autofree char *path = g_strconcat(STAGES_PATH, file_name, NULL);
  g_autofree char *id = g_strndup(file_name, strlen(file_name) - strlen(".json"));
  SpStage stage = {
      sp_build_read_resource(path),
      sp_catalogue_record(SP_CATALOGUE_MILESTONES, sp_table_find(SP_CATALOGUE_MILESTONES, id)),
  };

  if (!stage.foes)
    stage.foes = sp_catalogue_quest(stage.file->build.character.role);
  return stage;
}

static int
compare_levels(const void *a, const void *b)
{
  return ((const SpStage *)a)->file->build.character.level -
         ((const SpStage *)b)->file->build.character.level;
}

static SpBuild
build_for(const SpRole *role, const SpStage *stage, SpRuleSet rules)
{
  const SpBuild *model = &stage->file->build;
  const SpCharacter who = sp_race_example(role);
  g_autoptr(SpBuildFile) fresh = sp_new_character(&who);
  SpBuild build = sp_build_at_level(&fresh->build, rules, model->character.level);
  SpCharacter *character = &build.character;

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    character->attributes[attribute] +=
        (role->attribute_max[attribute] - character->attributes[attribute]) *
        (character->level - 1) / (SP_LEVEL_MAX - 1);
  character->luck = model->character.luck;
  character->protection = model->character.protection;
  character->speed = MAX(character->speed, model->character.speed);
  build.situation = model->situation;
  build.target = model->target;
  /* A stage with no body armor leaves the kit on. */
  if (model->gear[SP_SLOT_BODY].type)
    SP_FOR_SLOTS (slot, SP_SLOTS_WORN)
      build.gear[slot] = model->gear[slot];
  return build;
}

const SpStage *
sp_stage_get(int index)
{
  static SpStage stages[SP_N_STAGES];
  static gsize is_loaded;

  g_return_val_if_fail(index >= 0 && index < SP_N_STAGES, NULL);

  if (g_once_init_enter(&is_loaded)) {
    g_auto(GStrv) names =
        g_resources_enumerate_children(STAGES_PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    g_assert(g_strv_length(names) == SP_N_STAGES);
    for (int i = 0; i < SP_N_STAGES; i++)
      stages[i] = load_stage(names[i]);
    qsort(stages, SP_N_STAGES, sizeof *stages, compare_levels);
    g_once_init_leave(&is_loaded, 1);
  }
  return &stages[index];
}

GPtrArray *
sp_races_list(void)
{
  const SpRole *model = sp_stage_get(0)->file->build.character.role;
  GPtrArray *races = g_ptr_array_new();

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++)
    if (g_str_equal(sp_catalogue_role(i)->role, model->role))
      g_ptr_array_add(races, (gpointer)sp_catalogue_role(i));
  return races;
}

SpCharacter
sp_race_example(const SpRole *role)
{
  return (SpCharacter){
      .role = role,
      .gender = SP_HAS(role->genders, SP_GENDER_FEMALE) ? SP_GENDER_FEMALE : SP_GENDER_MALE,
      .alignment = role->alignments[0],
  };
}

char *
sp_race_dup_label(const SpRole *role)
{
  g_return_val_if_fail(role != NULL, NULL);

  const bool male = SP_HAS(role->genders, SP_GENDER_MALE);
  const bool female = SP_HAS(role->genders, SP_GENDER_FEMALE);
  char *label = male && female ? g_strdup(role->race_name)
                : male         ? g_strdup_printf(_("%s, male"), role->race_name)
                               : g_strdup_printf(_("%s, female"), role->race_name);

  return sp_text_capitalize(label);
}

SpOutlook *
sp_race_outlook_new(const SpRole *role, const SpStage *stage, SpRuleSet rules,
                    GCancellable *cancellable)
{
  g_return_val_if_fail(role != NULL && stage != NULL, NULL);

  SpBuild build = build_for(role, stage, rules);
  const SpOutlookOptions options = {build.character.level, stage->foes, SP_RACE_FIGHTS};
  const SpItem given = stage->file->build.gear[SP_SLOT_WEAPON];
  SpItem *weapon = &build.gear[SP_SLOT_WEAPON];
  g_autoptr(SpOutlook) with_own = NULL;

  if (weapon->type) {
    weapon->enchantment = MAX(weapon->enchantment, given.enchantment);
    weapon->buc = given.buc;
    with_own = sp_outlook_new(&build, rules, options, cancellable);
    if (weapon->type == given.type)
      return g_steal_pointer(&with_own);
  }
  *weapon = given;

  g_autoptr(SpOutlook) with_given = sp_outlook_new(&build, rules, options, cancellable);

  if (with_own && with_given && sp_duel_compare(&with_own->planned, &with_given->planned) >= 0)
    return g_steal_pointer(&with_own);
  return g_steal_pointer(&with_given);
}
