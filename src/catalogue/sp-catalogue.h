/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-addon.h"
#include "catalogue/sp-body-records.h"
#include "catalogue/sp-id-set.h"
#include "catalogue/sp-item-tables.h"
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

/* @table is one of those that hold items. An artifact comes on its usual base item. */
const SpItemType *sp_catalogue_item(SpCatalogueTable table, guint index);
const SpMaterial *sp_catalogue_material(guint index);
const SpSkillInfo *sp_catalogue_skill(SpSkill skill);
const SpRole *sp_catalogue_role(guint index);
const SpMonster *sp_catalogue_monster(guint index);

/* The monsters of the role's own quest. */
const SpMonsterList *sp_catalogue_quest(const SpRole *role);

/* The record for a character. SP_ALIGNMENT_NONE takes the first that allows any alignment. */
const SpRole *sp_catalogue_find_role(const char *role, const char *race, SpGender gender,
                                     SpAlignment alignment);
