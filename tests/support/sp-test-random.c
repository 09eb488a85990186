/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "support/sp-test-builds.h"

#include "build/sp-item-fit.h"

enum {
  /* How far from its default a modest number lies. */
  MODEST_REACH = 30,
};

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
      [SP_ITEM_CLASS_RANGED] = SP_CATALOGUE_RANGED,
      [SP_ITEM_CLASS_ACCESSORY] = SP_CATALOGUE_ACCESSORIES,
      [SP_ITEM_CLASS_OTHER] = SP_CATALOGUE_ARTIFACTS,
  };
  const SpItemType *type;

  do {
    const SpCatalogueTable table = one_in(rand, 3) ? SP_CATALOGUE_ARTIFACTS : tables[item_class];

    type = sp_catalogue_item(table, pick_index(rand, table));
  } while (type->item_class != item_class);
  return type;
}

static int
pick_scalar(GRand *rand, const SpKey *key)
{
  int value;

  if (key->kind == SP_KEY_BOOL)
    return !key->fallback;
  if (key->kind == SP_KEY_STRENGTH)
    return between(rand, key->min, SP_STRENGTH_INDEX_MAX);
  if (key->kind == SP_KEY_ENUM) {
    do
      value = between(rand, MAX(key->min, 0), key->max);
    while (!sp_enum_id(key->get_type(), value));
    return value;
  }
  if (one_in(rand, 16))
    return between(rand, key->min, key->max);
  return between(rand, MAX(key->min, key->fallback - MODEST_REACH),
                 MIN(key->max, key->fallback + MODEST_REACH));
}

/* Sets each key that is always stated, and one in @rarity of the rest. */
static void
pick_keys(GRand *rand, const SpKey *keys, void *owner, int rarity)
{
  SP_FOR_KEYS (key, keys) {
    if (sp_key_is_plain(key) && !(key->flags & SP_KEY_PART_OF_ROLE) &&
        (key->flags & SP_KEY_ALWAYS_WRITTEN || key->fallback_id || one_in(rand, rarity)))
      sp_test_randomize_key(rand, key, owner);
  }
}

static SpSlot
pick_slot(GRand *rand, SpSlotSet slots)
{
  SpSlot slot;

  do
    slot = between(rand, 0, SP_N_SLOTS - 1);
  while (!SP_HAS(slots, slot));
  return slot;
}

static void
pick_role(GRand *rand, SpCharacter *character)
{
  const SpRole *role = sp_catalogue_role(pick_index(rand, SP_CATALOGUE_ROLES));

  character->role = role;
  do
    character->gender = between(rand, SP_GENDER_FEMALE, SP_GENDER_MALE);
  while (!SP_HAS(role->genders, character->gender));
  character->alignment = role->alignments[between(rand, 0, role->n_alignments - 1)];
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

    gear[one_in(rand, 50) ? pick_slot(rand, SP_SLOTS_ARMOR) : piece.type->slot] = piece;
  }
  SP_FOR_SLOTS (slot, SP_SLOTS_RINGS) {
    if (one_in(rand, 2))
      gear[slot] = sp_test_random_item(rand, SP_ITEM_CLASS_RING);
  }
}

static void
pick_other_gear(GRand *rand, SpBuild *build)
{
  for (int count = between(rand, 0, 2); count > 0; count--) {
    const SpItem accessory = sp_test_random_item(rand, SP_ITEM_CLASS_ACCESSORY);

    build->gear[accessory.type->slot] = accessory;
  }
  for (int count = one_in(rand, 3) ? 4 : 0; count > 0; count--) {
    const SpItem item = sp_test_random_item(rand, SP_ITEM_CLASS_RANGED);

    build->gear[one_in(rand, 6) ? pick_slot(rand, SP_SLOTS_HANDS | SP_SLOTS_RANGED_HANDS)
                                : item.type->slot] = item;
  }
  while (one_in(rand, 3) && build->carried.length < SP_CARRIED_MAX)
    build->carried.items[build->carried.length++] =
        sp_test_random_item(rand, between(rand, 0, SP_ITEM_CLASS_OTHER));
  if (one_in(rand, 8))
    build->target.weapon = sp_test_random_item(rand, SP_ITEM_CLASS_WEAPON);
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

void
sp_test_randomize_key(GRand *rand, const SpKey *key, void *owner)
{
  SpIdSet set = {0};

  if (key->kind == SP_KEY_RECORD) {
    sp_key_set_record(key, owner,
                      sp_catalogue_record(key->table, (int)pick_index(rand, key->table)));
  } else if (key->kind == SP_KEY_SET) {
    for (int count = between(rand, 1, 4); count > 0; count--) {
      const int index = (int)pick_index(rand, key->table);

      sp_id_set_put(&set, index,
                    !key->accepts || key->accepts(sp_catalogue_record(key->table, index)));
    }
    sp_key_set_set(key, owner, set);
  } else {
    sp_key_set_int(key, owner, pick_scalar(rand, key));
  }
}

SpItem
sp_test_random_item(GRand *rand, SpItemClass item_class)
{
  SpItem item = sp_item_of(pick_type(rand, item_class));

  pick_keys(rand, sp_item_keys, &item, 8);
  if (!one_in(rand, 50))
    sp_item_drop_misfits(&item);
  /* What players set most is set more often. */
  if (item.enchantment == 0)
    item.enchantment = between(rand, 0, 5);
  item.buc = between(rand, SP_BUC_UNCURSED, SP_BUC_CURSED);
  if (item_class == SP_ITEM_CLASS_WEAPON && one_in(rand, 2)) {
    item.style = between(rand, 0, SP_N_STYLES - 1);
    item.second_blade = sp_item_has_tag(&item, SP_TAG_SECOND_BLADE);
  }
  return item;
}

SpBuild
sp_test_random_build(GRand *rand)
{
  SpBuild build;

  sp_build_init(&build);
  pick_role(rand, &build.character);
  for (int skill = 0; skill < SP_N_SKILLS; skill++) {
    if (!one_in(rand, 3))
      build.skills[skill] = one_in(rand, 5)
                                ? between(rand, SP_RANK_RESTRICTED, SP_RANK_GRAND_MASTER)
                                : between(rand, SP_RANK_BASIC, SP_RANK_EXPERT);
  }
  pick_keys(rand, sp_build_keys, &build, 4);
  pick_gear(rand, build.gear);
  pick_other_gear(rand, &build);
  return build;
}

SpBuildFile *
sp_test_random_file(GRand *rand, guint stash_size)
{
  SpBuildFile *file = sp_build_file_new();

  file->build = sp_test_random_build(rand);
  pick_keys(rand, sp_file_keys, file, 4);
  g_free(file->name);
  file->name = pick_text(rand, 8);
  g_free(file->notes);
  file->notes = pick_text(rand, 40);
  for (guint i = 0; i < stash_size; i++) {
    const SpItem item =
        sp_test_random_item(rand, between(rand, SP_ITEM_CLASS_WEAPON, SP_ITEM_CLASS_OTHER));

    g_array_append_val(file->stash, item);
  }
  return file;
}
