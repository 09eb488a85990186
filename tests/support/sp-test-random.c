/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "support/sp-test-builds.h"

static int
between(GRand *rand, int min, int max)
{
  return g_rand_int_range(rand, min, max + 1);
}

static bool
one_in(GRand *rand, int count)
{
  return g_rand_int_range(rand, 0, count) == 0;
}

static guint
pick_index(GRand *rand, SpCatalogueTable table)
{
  return g_rand_int_range(rand, 0, (int)sp_catalogue_count(table));
}

static const SpItemType *
pick_type(GRand *rand, SpItemClass item_class)
{
  static const SpCatalogueTable tables[] = {
      [SP_ITEM_CLASS_WEAPON] = SP_CATALOGUE_WEAPONS,
      [SP_ITEM_CLASS_ARMOR] = SP_CATALOGUE_ARMOR,
      [SP_ITEM_CLASS_RING] = SP_CATALOGUE_RINGS,
  };
  const SpItemType *type;

  do {
    const SpCatalogueTable table = one_in(rand, 3) ? SP_CATALOGUE_ARTIFACTS : tables[item_class];

    type = sp_catalogue_item(table, pick_index(rand, table));
  } while (type->item_class != item_class);
  return type;
}

static SpOverride
pick_override(GRand *rand, int min, int max)
{
  return one_in(rand, 6) ? (SpOverride){true, between(rand, min, max)} : (SpOverride){0};
}

static void
pick_character(GRand *rand, SpCharacter *character)
{
  const SpRole *role = sp_catalogue_role(pick_index(rand, SP_CATALOGUE_ROLES));

  character->role = role;
  do
    character->gender = between(rand, SP_GENDER_FEMALE, SP_GENDER_MALE);
  while (!SP_HAS(role->genders, character->gender));
  character->alignment = role->alignments[between(rand, 0, role->n_alignments - 1)];
  character->level = between(rand, 1, SP_LEVEL_MAX);
  character->luck = between(rand, -SP_LUCK_MAX, SP_LUCK_MAX);
  character->protection = one_in(rand, 3) ? between(rand, 0, SP_PROTECTION_MAX) : 0;
  character->speed = between(rand, SP_SPEED_NORMAL, SP_SPEED_VERY_FAST);
  for (int i = 0; i < SP_N_ATTRIBUTES; i++)
    character->attributes[i] = between(
        rand, SP_ATTRIBUTE_MIN, i == SP_ATTRIBUTE_STR ? SP_STRENGTH_INDEX_MAX : SP_ATTRIBUTE_MAX);
}

static void
pick_gear(GRand *rand, SpItem *gear)
{
  const bool wields_saber = one_in(rand, 2);

  if (wields_saber || !one_in(rand, 8)) {
    do
      gear[SP_SLOT_WEAPON] = sp_test_random_item(rand, SP_ITEM_CLASS_WEAPON);
    while (wields_saber && !sp_item_has_tag(&gear[SP_SLOT_WEAPON], SP_TAG_LIGHTSABER));
  }
  if (one_in(rand, 4))
    gear[SP_SLOT_OFFHAND] = sp_test_random_item(rand, SP_ITEM_CLASS_WEAPON);
  for (int count = between(rand, 0, 10); count > 0; count--) {
    const SpItem piece = sp_test_random_item(rand, SP_ITEM_CLASS_ARMOR);

    gear[one_in(rand, 50) ? between(rand, SP_FIRST_ARMOR_SLOT, SP_LAST_ARMOR_SLOT)
                          : (int)piece.type->slot] = piece;
  }
  for (int slot = SP_SLOT_LEFT_RING; slot < SP_N_SLOTS && one_in(rand, 2); slot++)
    gear[slot] = sp_test_random_item(rand, SP_ITEM_CLASS_RING);
}

static void
pick_encounter(GRand *rand, SpTarget *target, SpSituation *situation)
{
  target->monster = sp_catalogue_monster(pick_index(rand, SP_CATALOGUE_MONSTERS));
  target->geared = one_in(rand, 2);
  target->ac = pick_override(rand, one_in(rand, 4) ? SP_TARGET_AC_MIN : -20, SP_TARGET_AC_MAX);
  target->dr = pick_override(rand, 0, one_in(rand, 4) ? SP_TARGET_DR_MAX : 10);
  target->hp = pick_override(rand, 1, one_in(rand, 20) ? SP_TARGET_HP_MAX : 300);

  situation->adjacent = one_in(rand, 2) ? between(rand, 1, SP_ADJACENT_MAX) : 1;
  situation->spell_recency = one_in(rand, 3) ? between(rand, 0, SP_SPELL_RECENCY_MAX) : 0;
  situation->study = one_in(rand, 4) ? between(rand, 0, SP_STUDY_MAX) : 0;
  situation->target_state = one_in(rand, 3) ? between(rand, 0, SP_TARGET_STATE_STUNNED) : 0;
  situation->moved = one_in(rand, 3);
  situation->target_attacked = one_in(rand, 3);
  situation->target_approached = one_in(rand, 3);
  situation->target_saber = one_in(rand, 8);
  situation->flat_footed = one_in(rand, 8);
}

static char *
pick_text(GRand *rand, int max_pieces)
{
  static const char *const pieces[] = {
      "a",    "Zo\u00EB", " ", "\"", "\\",     "\n",         "\r",     "\t", "\x1B[2J",
      "<b>&", "=1+1",     "|", ",",  "\u5263", "\U0001F5E1", "\u202E", "%s", "dagger",
  };
  GString *text = g_string_new(NULL);

  for (int count = between(rand, 0, max_pieces); count > 0; count--)
    g_string_append(text, pieces[between(rand, 0, G_N_ELEMENTS(pieces) - 1)]);
  return g_string_free(text, FALSE);
}

SpItem
sp_test_random_item(GRand *rand, SpItemClass item_class)
{
  SpItem item = sp_item_of(pick_type(rand, item_class));

  item.enchantment =
      one_in(rand, 8) ? between(rand, SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX) : between(rand, 0, 5);
  item.buc = between(rand, SP_BUC_UNCURSED, SP_BUC_CURSED);
  if (one_in(rand, 5))
    item.material = sp_catalogue_material(pick_index(rand, SP_CATALOGUE_MATERIALS));
  if (one_in(rand, 8))
    item.size = one_in(rand, 6) ? SP_SIZE_GIGANTIC : between(rand, SP_SIZE_TINY, SP_SIZE_HUGE);
  if (one_in(rand, 8))
    item.erosion = between(rand, 0, SP_EROSION_MAX);
  if (item_class == SP_ITEM_CLASS_WEAPON) {
    item.style = one_in(rand, 2) ? between(rand, 0, SP_N_STYLES - 1) : SP_TRAIT_NONE;
    item.lit = !one_in(rand, 8);
    item.second_blade = one_in(rand, sp_item_has_tag(&item, SP_TAG_SECOND_BLADE) ? 2 : 50);
  }
  return item;
}

SpBuild
sp_test_random_build(GRand *rand)
{
  SpBuild build;

  sp_build_init(&build);
  pick_character(rand, &build.character);
  for (int skill = 0; skill < SP_N_SKILLS; skill++) {
    if (!one_in(rand, 3))
      build.skills[skill] = one_in(rand, 5)
                                ? between(rand, SP_RANK_RESTRICTED, SP_RANK_GRAND_MASTER)
                                : between(rand, SP_RANK_BASIC, SP_RANK_EXPERT);
  }
  build.form = between(rand, 0, SP_N_FORMS - 1);
  pick_gear(rand, build.gear);
  pick_encounter(rand, &build.target, &build.situation);
  return build;
}

SpBuildFile *
sp_test_random_file(GRand *rand, guint stash_size)
{
  SpBuildFile *file = sp_build_file_new();

  file->build = sp_test_random_build(rand);
  g_free(file->name);
  file->name = pick_text(rand, 8);
  g_free(file->notes);
  file->notes = pick_text(rand, 40);
  for (guint i = 0; i < stash_size; i++) {
    const SpItem item =
        sp_test_random_item(rand, between(rand, SP_ITEM_CLASS_WEAPON, SP_ITEM_CLASS_RING));

    g_array_append_val(file->stash, item);
  }
  return file;
}
