/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "support/sp-test-builds.h"

/* What multiplies the work: many states, long tails, many strikes, and base damage used twice. */
static bool
is_costly(const SpItemType *type)
{
  return SP_HAS(type->traits, SP_TRAIT_PUNCTURE) || SP_HAS(type->traits, SP_TRAIT_BLEED) ||
         type->dice.small.exploding || type->extra_strikes > 0 || type->damage.multiple > 0 ||
         type->tags[SP_TAG_LIGHTSABER] || sp_powers_have(&type->powers, SP_EFFECT_VORPAL);
}

static SpItem
costly_weapon(GRand *rand)
{
  SpItem item;

  do
    item = sp_test_random_item(rand, SP_ITEM_CLASS_WEAPON);
  while (!is_costly(item.type));
  item.lit = true;
  if (g_rand_boolean(rand))
    item.size = SP_SIZE_GIGANTIC;
  if (g_rand_boolean(rand))
    item.enchantment = g_rand_boolean(rand) ? SP_ENCHANTMENT_MAX : SP_ENCHANTMENT_MIN;
  if (g_rand_int_range(rand, 0, 4) == 0)
    for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ITEM_PROPERTIES); i++)
      sp_id_set_put(&item.properties, (int)i, true);
  return item;
}

SpBuild
sp_test_extreme_build(GRand *rand)
{
  SpBuild build = sp_test_random_build(rand);

  if (g_rand_boolean(rand)) {
    build.character.role =
        sp_catalogue_find_role("barbarian", "human", build.character.gender, SP_ALIGNMENT_NONE);
    build.character.alignment = build.character.role->alignments[0];
  }
  build.character.level = SP_LEVEL_MAX;
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    build.skills[skill] = g_rand_int_range(rand, 0, 4) ? SP_RANK_EXPERT : SP_RANK_SKILLED;
  build.gear[SP_SLOT_WEAPON] = costly_weapon(rand);
  build.gear[SP_SLOT_OFFHAND] = costly_weapon(rand);
  build.gear[SP_SLOT_BODY] = build.gear[SP_SLOT_SHIELD] = sp_item_of(NULL);
  build.target.hp = (SpOverride){true, g_rand_boolean(rand) ? SP_TARGET_HP_MAX : 500};
  build.situation.spell_recency = SP_SPELL_RECENCY_MAX;
  return build;
}
