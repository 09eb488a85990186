/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-inputs.h"

#include "catalogue/sp-names.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
describe_role(const SpCharacter *character)
{
  return g_strjoin(", ", sp_character_role_name(character), character->role->race_name,
                   sp_name(SP_TYPE_GENDER, character->gender),
                   sp_name(SP_TYPE_ALIGNMENT, character->alignment), NULL);
}

static char *
describe_item(const SpItem *item)
{
  return item->type ? sp_item_describe_fully(item) : g_strdup(_("None"));
}

/* The role's input also stands for the keys that hold only with it. */
static bool
covers(const SpInput *self, const SpKey *key)
{
  return key == self->key || (self->key->kind == SP_KEY_ROLE && key->flags & SP_KEY_PART_OF_ROLE);
}

static SpComparisonSection
find_section(const SpKey *key)
{
  if (sp_key_is_of_fight(key))
    return SP_COMPARISON_SECTION_FIGHT;
  return key->kind == SP_KEY_CARRIED ? SP_COMPARISON_SECTION_GEAR : SP_COMPARISON_SECTION_CHARACTER;
}

static void
append(GArray *inputs, SpInput input)
{
  g_array_append_val(inputs, input);
}

static int
compare_sections(gconstpointer a, gconstpointer b)
{
  return (int)((const SpInput *)a)->section - (int)((const SpInput *)b)->section;
}

GArray *
sp_inputs_new(void)
{
  GArray *inputs = g_array_new(FALSE, FALSE, sizeof(SpInput));

  SP_FOR_KEYS (key, sp_build_keys) {
    if (key->kind == SP_KEY_SKILLS) {
      for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
        append(inputs, (SpInput){SP_COMPARISON_SECTION_SKILLS, sp_catalogue_skill(skill)->name, key,
                                 skill});
    } else if (key->kind == SP_KEY_GEAR) {
      SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
        append(inputs, (SpInput){SP_COMPARISON_SECTION_GEAR, sp_slot_name(slot), key, (int)slot});
    } else if (key->label && !(key->flags & SP_KEY_PART_OF_ROLE)) {
      append(inputs, (SpInput){find_section(key), sp_key_label(key), key});
    }
  }
  /* The sort is stable. */
  g_array_sort(inputs, compare_sections);
  return inputs;
}

char *
sp_input_describe(const SpInput *self, const SpBuild *build)
{
  if (self->key->kind == SP_KEY_ROLE)
    return describe_role(&build->character);
  if (self->key->kind == SP_KEY_SKILLS)
    return g_strdup(sp_rank_name(sp_build_trained_rank(build, self->index)));
  if (self->key->kind == SP_KEY_GEAR)
    return describe_item(&build->gear[self->index]);
  return sp_build_key_describe(build, self->key);
}

bool
sp_input_equal(const SpInput *self, const SpBuild *build, const SpBuild *other)
{
  if (self->key->kind == SP_KEY_SKILLS)
    return sp_input_measure(self, build) == sp_input_measure(self, other);
  if (self->key->kind == SP_KEY_GEAR)
    return sp_item_equal(&build->gear[self->index], &other->gear[self->index]);
  SP_FOR_KEYS (key, sp_build_keys) {
    if (covers(self, key) && !sp_build_key_equal(build, other, key))
      return false;
  }
  return true;
}

int
sp_input_measure(const SpInput *self, const SpBuild *build)
{
  if (self->key->kind == SP_KEY_SKILLS)
    return sp_build_trained_rank(build, self->index);
  return self->key->flags & SP_KEY_MORE_IS_BETTER ? sp_key_get_int(self->key, build) : 0;
}

void
sp_input_copy(const SpInput *self, const SpBuild *source, SpBuild *build)
{
  if (self->key->kind == SP_KEY_SKILLS) {
    build->skills[self->index] = source->skills[self->index];
  } else if (self->key->kind == SP_KEY_GEAR) {
    build->gear[self->index] = source->gear[self->index];
  } else {
    SP_FOR_KEYS (key, sp_build_keys) {
      if (covers(self, key))
        memcpy(sp_key_place(key, build), sp_key_peek(key, source), key->size);
    }
  }
}
