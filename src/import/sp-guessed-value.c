/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-guessed-value.h"

#include <string.h>

/* Shien and Djem So are guessed as a pair. */
#define PAIRED_FORMS_KEY "skills.shien"

char *
sp_guessed_slot_key(SpSlot slot)
{
  const SpSlotInfo *info = &sp_slot_table[slot];

  if (sp_slot_is(slot, SP_SLOT_CLASS_RING))
    return g_strdup_printf("%s.%d", info->key, slot == SP_SLOT_RIGHT_RING);
  return g_strconcat(info->section, *info->section ? "." : "", info->key, NULL);
}

bool
sp_guessed_value_equal(const char *key, const SpBuild *build, const SpBuild *other)
{
  const SpKey *row;

  g_return_val_if_fail(key && build && other, false);

  if (g_str_equal(key, PAIRED_FORMS_KEY))
    return build->skills[SP_SKILL_SHIEN] == other->skills[SP_SKILL_SHIEN] &&
           build->skills[SP_SKILL_DJEM_SO] == other->skills[SP_SKILL_DJEM_SO];
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL) {
    g_autofree char *slot_key = sp_guessed_slot_key(slot);

    if (g_str_equal(key, slot_key))
      return sp_item_equal(&build->gear[slot], &other->gear[slot]);
  }
  row = sp_key_find(key);
  if (row && sp_key_is_plain(row))
    return sp_key_equal(row, build, other);
  return build->character.role == other->character.role;
}

void
sp_guessed_value_copy(const char *key, SpBuild *build, const SpBuild *from)
{
  g_return_if_fail(key && build && from);

  if (g_str_equal(key, PAIRED_FORMS_KEY)) {
    build->skills[SP_SKILL_SHIEN] = from->skills[SP_SKILL_SHIEN];
    build->skills[SP_SKILL_DJEM_SO] = from->skills[SP_SKILL_DJEM_SO];
  } else if (g_str_has_prefix(key, "character.") || g_str_equal(key, "form")) {
    const SpKey *row = sp_key_find(key);

    if (row && sp_key_is_plain(row) && !(row->flags & SP_KEY_PART_OF_ROLE))
      memcpy(sp_key_place(row, build), sp_key_peek(row, from), row->size);
  }
}
