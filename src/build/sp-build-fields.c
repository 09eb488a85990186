/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-fields.h"

#include "catalogue/sp-enum-types.h"

#define FIELD(key, kind, type, member, ...)                                                        \
  {                                                                                                \
    key, SP_FIELD_##kind, offsetof(type, member), __VA_ARGS__                                      \
  }
#define ATTRIBUTE(key, kind, attribute)                                                            \
  FIELD(key, kind, SpCharacter, attributes[attribute], SP_ATTRIBUTE_MIN, SP_ATTRIBUTE_MAX)

const SpField sp_file_fields[] = {
    {"format"}, {"version"}, {"name"},   {"notes"},     {"character"},
    {"skills"}, {"form"},    {"weapon"}, {"offhand"},   {"armor"},
    {"rings"},  {"stash"},   {"target"}, {"situation"}, {NULL},
};

const SpField sp_armor_fields[] = {
    {"body"}, {"cloak"}, {"shirt"}, {"helm"}, {"gloves"}, {"boots"}, {"shield"}, {"belt"}, {NULL},
};

const SpField sp_character_fields[] = {
    {"role"},
    {"race"},
    FIELD("gender", ENUM, SpCharacter, gender, 0, SP_GENDER_MALE, sp_gender_get_type),
    FIELD("alignment", ENUM, SpCharacter, alignment, 0, SP_ALIGNMENT_VOID, sp_alignment_get_type),
    FIELD("level", INT, SpCharacter, level, 1, SP_LEVEL_MAX),
    FIELD("luck", INT, SpCharacter, luck, -SP_LUCK_MAX, SP_LUCK_MAX),
    FIELD("protection", INT, SpCharacter, protection, 0, SP_PROTECTION_MAX),
    FIELD("speed", ENUM, SpCharacter, speed, 0, SP_SPEED_VERY_FAST, sp_speed_get_type),
    {"attributes"},
    {NULL},
};

const SpField sp_attribute_fields[] = {
    ATTRIBUTE("str", STRENGTH, SP_ATTRIBUTE_STR),
    ATTRIBUTE("dex", INT, SP_ATTRIBUTE_DEX),
    ATTRIBUTE("con", INT, SP_ATTRIBUTE_CON),
    ATTRIBUTE("int", INT, SP_ATTRIBUTE_INT),
    ATTRIBUTE("wis", INT, SP_ATTRIBUTE_WIS),
    ATTRIBUTE("cha", INT, SP_ATTRIBUTE_CHA),
    {NULL},
};

const SpField sp_item_fields[] = {
    {"item"},
    {"artifact"},
    {"material"},
    FIELD("size", ENUM, SpItem, size, 0, SP_SIZE_GIGANTIC, sp_size_get_type),
    FIELD("enchantment", INT, SpItem, enchantment, SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX),
    FIELD("buc", ENUM, SpItem, buc, 0, SP_BUC_CURSED, sp_buc_get_type),
    FIELD("erosion", INT, SpItem, erosion, 0, SP_EROSION_MAX),
    FIELD("lit", BOOL, SpItem, lit, false, true),
    FIELD("second_blade", BOOL, SpItem, second_blade, false, true),
    FIELD("style", ENUM, SpItem, style, SP_TRAIT_NONE, SP_N_STYLES - 1, sp_trait_get_type),
    {NULL},
};

const SpField sp_target_fields[] = {
    {"monster"},
    FIELD("geared", BOOL, SpTarget, geared, false, true),
    FIELD("ac", OVERRIDE, SpTarget, ac, SP_TARGET_AC_MIN, SP_TARGET_AC_MAX),
    FIELD("dr", OVERRIDE, SpTarget, dr, 0, SP_TARGET_DR_MAX),
    FIELD("hp", OVERRIDE, SpTarget, hp, 1, SP_TARGET_HP_MAX),
    {NULL},
};

const SpField sp_situation_fields[] = {
    FIELD("adjacent", INT, SpSituation, adjacent, 1, SP_ADJACENT_MAX),
    FIELD("moved", BOOL, SpSituation, moved, false, true),
    FIELD("target_attacked", BOOL, SpSituation, target_attacked, false, true),
    FIELD("target_approached", BOOL, SpSituation, target_approached, false, true),
    FIELD("spell_recency", INT, SpSituation, spell_recency, 0, SP_SPELL_RECENCY_MAX),
    FIELD("target_state", ENUM, SpSituation, target_state, 0, SP_TARGET_STATE_STUNNED,
          sp_target_state_get_type),
    FIELD("target_saber", BOOL, SpSituation, target_saber, false, true),
    FIELD("study", INT, SpSituation, study, 0, SP_STUDY_MAX),
    FIELD("flat_footed", BOOL, SpSituation, flat_footed, false, true),
    {NULL},
};
