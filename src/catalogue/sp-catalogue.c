/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-catalogue.h"

static gpointer
skill_new(JsonObject *record)
{
  SpSkillInfo *self = g_new0(SpSkillInfo, 1);

  self->aliases = SP_NO_STRINGS;
  self->group = sp_record_enum(record, "group", SP_TYPE_SKILL_GROUP, SP_SKILL_GROUP_OTHER);
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_strings(record, "aliases", &self->aliases);
  return self;
}

gconstpointer
sp_catalogue_record(SpCatalogueTable table, int index)
{
  static const SpRecordFunc makers[] = {
      [SP_CATALOGUE_MATERIALS] = sp_material_new,
      [SP_CATALOGUE_SKILLS] = skill_new,
      [SP_CATALOGUE_ROLES] = sp_role_new,
      [SP_CATALOGUE_MONSTERS] = sp_monster_new,
      [SP_CATALOGUE_DAMAGE_TYPES] = sp_attack_damage_new,
      [SP_CATALOGUE_HAZARDS] = sp_hazard_info_new,
      [SP_CATALOGUE_RACE_DEFENCES] = sp_race_defences_new,
      [SP_CATALOGUE_SPECIAL_ATTACKS] = sp_special_attacks_new,
      [SP_CATALOGUE_SPECIAL_EFFECTS] = sp_special_effect_new,
      [SP_CATALOGUE_QUESTS] = sp_monster_list_new,
      [SP_CATALOGUE_MILESTONES] = sp_monster_list_new,
      [SP_CATALOGUE_BREATHS] = sp_breath_new,
      [SP_CATALOGUE_COATINGS] = sp_addon_new,
      [SP_CATALOGUE_GEMS] = sp_addon_new,
      [SP_CATALOGUE_HILTS] = sp_addon_new,
      [SP_CATALOGUE_ITEM_PROPERTIES] = sp_addon_new,
      [SP_CATALOGUE_LOOKS] = sp_addon_new,
      [SP_CATALOGUE_PERKS] = sp_perk_new,
      [SP_CATALOGUE_PROPERTIES] = sp_property_info_new,
      [SP_CATALOGUE_SPELLS] = sp_spell_new,
  };
  G_STATIC_ASSERT(G_N_ELEMENTS(makers) == SP_N_CATALOGUE_TABLES);

  return sp_table_get(table, index, makers[table] ? makers[table] : sp_item_maker(table));
}

const SpItemType *
sp_catalogue_item(SpCatalogueTable table, guint index)
{
  g_return_val_if_fail(table <= SP_CATALOGUE_ARTIFACTS, NULL);

  return sp_catalogue_record(table, (int)index);
}

const SpMaterial *
sp_catalogue_material(guint index)
{
  return sp_catalogue_record(SP_CATALOGUE_MATERIALS, (int)index);
}

const SpMonsterList *
sp_catalogue_quest(const SpRole *role)
{
  return sp_catalogue_record(SP_CATALOGUE_QUESTS, role->quest);
}

const SpSkillInfo *
sp_catalogue_skill(SpSkill skill)
{
  return sp_catalogue_record(SP_CATALOGUE_SKILLS, skill);
}

const SpRole *
sp_catalogue_role(guint index)
{
  return sp_catalogue_record(SP_CATALOGUE_ROLES, (int)index);
}

const SpMonster *
sp_catalogue_monster(guint index)
{
  return sp_catalogue_record(SP_CATALOGUE_MONSTERS, (int)index);
}

const SpRole *
sp_catalogue_find_role(const char *role, const char *race, SpGender gender, SpAlignment alignment)
{
  g_autofree char *prefix = g_strconcat(role, "-", race, NULL);

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    if (!g_str_has_prefix(sp_catalogue_id(SP_CATALOGUE_ROLES, i), prefix))
      continue;

    const SpRole *record = sp_catalogue_role(i);

    if (g_str_equal(record->role, role) && g_str_equal(record->race, race) &&
        SP_HAS(record->genders, gender) &&
        (alignment == SP_ALIGNMENT_NONE || sp_role_allows_alignment(record, alignment)))
      return record;
  }
  return NULL;
}
