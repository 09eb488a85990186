/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-addon.h"
#include "catalogue/sp-body-records.h"
#include "catalogue/sp-id-set.h"
#include "catalogue/sp-item-type.h"
#include "catalogue/sp-monster-list.h"
#include "catalogue/sp-role.h"

/* The read-only tables of data/. A record is parsed when it is first asked for, on any thread, and
 * lives as long as the program, so records compare by address. Lookups take an exact id and give
 * NULL where there is none. */

typedef struct {
  const char *id;
  const char *name;
  const char *const *aliases;
  SpSkillGroup group;
} SpSkillInfo;

/* The record of any table, whose first two fields are its id and, but for a role, its name. NULL
 * for an index of -1. */
gconstpointer sp_catalogue_record(SpCatalogueTable table, int index);

/* The record of @table that @record names under @key, or NULL if the key is missing. */
gconstpointer sp_record_reference(JsonObject *record, const char *key, SpCatalogueTable table);

/* @table is one of those that hold items. An artifact comes on its usual base item. */
const SpItemType *sp_catalogue_item(SpCatalogueTable table, guint index);
const SpMaterial *sp_catalogue_material(guint index);
const SpSkillInfo *sp_catalogue_skill(SpSkill skill);
const SpRole *sp_catalogue_role(guint index);
const SpMonster *sp_catalogue_monster(guint index);

/* The monsters of the role's own quest. */
const SpMonsterList *sp_catalogue_quest(const SpRole *role);

/* Any item that is no artifact. */
const SpItemType *sp_catalogue_find_item(const char *id);
const SpItemType *sp_catalogue_find_artifact(const char *id);
const SpMaterial *sp_catalogue_find_material(const char *id);
const SpMonster *sp_catalogue_find_monster(const char *id);

/* SP_SKILL_NONE where there is none. */
SpSkill sp_catalogue_find_skill(const char *id);

/* @artifact made of @base, or NULL if the game never makes it of that. */
const SpItemType *sp_catalogue_rebase_artifact(const SpItemType *artifact, const SpItemType *base);

/* The record for a character. SP_ALIGNMENT_NONE takes the first that allows any alignment. */
const SpRole *sp_catalogue_find_role(const char *role, const char *race, SpGender gender,
                                     SpAlignment alignment);
