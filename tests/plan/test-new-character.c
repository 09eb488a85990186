/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-new-character.h"
#include "rules/character/sp-legality.h"
#include "support/sp-test-builds.h"

#include <string.h>

static void
test_every_new_character_is_legal(void)
{
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    const SpRole *role = sp_catalogue_role(i);

    for (SpGender gender = 0; gender <= SP_GENDER_MALE; gender++) {
      if (!SP_HAS(role->genders, gender))
        continue;

      g_autoptr(SpBuildFile) file =
          sp_new_character(&(SpCharacter){role, gender, role->alignments[0]});
      SpHero hero;

      sp_hero_init(&hero, &file->build, SP_RULES_GAME);

      g_auto(GStrv) problems = sp_legality_problems(&hero);

      g_assert_true(file->build.character.role == role);
      g_assert_true(sp_is_new_character(file));
      if (problems[0])
        g_test_fail_printf("%s: %s", role->id, problems[0]);
    }
  }
}

static void
test_a_valkyrie_has_her_kit(void)
{
  const SpBuild who = sp_test_build("'character': {'role': 'valkyrie', 'level': 20}");
  g_autoptr(SpBuildFile) file = sp_new_character(&who.character);
  SpBuild *build = &file->build;

  g_assert_cmpint(build->character.level, ==, 1);
  g_assert_cmpint(build->character.attributes[SP_ATTRIBUTE_STR], >, 14);
  g_assert_nonnull(build->gear[SP_SLOT_SHIELD].type);
  g_assert_cmpint(sp_build_trained_rank(build, build->gear[SP_SLOT_WEAPON].type->skill), ==,
                  SP_RANK_BASIC);

  build->target.geared = true;
  g_assert_true(sp_is_new_character(file));
  build->gear[SP_SLOT_WEAPON].enchantment++;
  g_assert_false(sp_is_new_character(file));
}

static void
test_race_facts(void)
{
  const SpBuild elf = sp_test_build("'character': {'race': 'elf'}");
  const SpBuild android = sp_test_build("'character': {'race': 'android'}");
  g_autoptr(SpRaceFacts) of_elf = sp_race_facts_new(&elf.character);
  g_autoptr(SpRaceFacts) of_android = sp_race_facts_new(&android.character);

  g_assert_nonnull(strstr(of_elf->caps, "Dx\u00a020"));
  g_assert_nonnull(strstr(of_elf->properties, "sleep resistance"));
  g_assert_nonnull(strstr(of_elf->properties, "speed from level 7"));
  g_assert_cmpstr(of_elf->kit, ==, "Starts with raygun, jumpsuit, bodyglove and jumping boots.");
  g_assert_cmpstr(of_elf->forms, ==, "Can learn all eight forms.");
  g_assert_cmpstr(of_android->forms, ==, "Cannot learn lightsaber forms.");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/new-character/every-one-is-legal", test_every_new_character_is_legal);
  g_test_add_func("/new-character/a-valkyrie-has-her-kit", test_a_valkyrie_has_her_kit);
  g_test_add_func("/new-character/race-facts", test_race_facts);
  return g_test_run();
}
