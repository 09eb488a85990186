/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-hero.h"
#include "sp-test-import.h"

#define OPENING(who) "Ann, " who "\nPlaying dNetHack v3.25.0\n"
#define HUMAN OPENING("neutral female human Anachrononaut")

static const char *
find_guess(const SpImport *import, const char *key)
{
  for (guint i = 0; i < sp_import_notes_count(import->notes, SP_IMPORT_NOTE_GUESSED); i++) {
    const SpImportNote *note = sp_import_notes_get(import->notes, SP_IMPORT_NOTE_GUESSED, i);

    if (g_strcmp0(note->key, key) == 0)
      return note->detail;
  }
  return NULL;
}

static void
test_intrinsics_are_what_nothing_explains(void)
{
  g_autoptr(SpImport) import = sp_test_import(
      HUMAN "Your inventory\na - a +0 cloak of magic resistance (being worn)\nFinal Attributes:\n"
            "You were magic-protected.\nYou were fire resistant.\nYou were visible.\n"
            "You had reflection.\nYou had 40 sanity points.\nYou had 12 insight points.\n",
      NULL);
  const SpCharacter *character = &import->file->build.character;
  SpPropertySet expected = {0};

  sp_properties_add(&expected, SP_PROPERTY_FIRE_RESISTANCE);
  sp_properties_add(&expected, SP_PROPERTY_INVISIBILITY);
  g_assert_cmpmem(&character->intrinsics, sizeof expected, &expected, sizeof expected);
  g_assert_nonnull(strstr(find_guess(import, "character.intrinsics"), "fire resistance"));
  g_assert_cmpint(character->sanity, ==, 40);
  g_assert_cmpint(character->insight, ==, 12);
}

static void
test_spells(void)
{
  g_autoptr(SpImport) import = sp_test_import(
      HUMAN "Spells known in the end\nName Level Category Fail\na - cone of cold 4 attack 90%\n"
            "b - juggling 1 escape 0%\n",
      NULL);

  sp_test_assert_imported(import, "'name': 'Ann', 'spells': ['cone-of-cold']");
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "juggling"));
}

static void
test_reflected_breath_shows_the_form(void)
{
  g_autoptr(SpImport) import = sp_test_import(
      HUMAN "Your inventory\na - a +0 red lightsaber (lit) (weapon in hand)\nFinal Attributes:\n"
            "You had dragon-breath reflection.\nYour skills at the end\nsaber [Expert]\n"
            "form I: Shii-Cho [Expert]\nform III: Soresu [Basic]\n",
      NULL);

  g_assert_cmpint(import->file->build.form, ==, SP_FORM_SORESU);
  g_assert_nonnull(find_guess(import, "form"));
}

static void
test_two_guns_and_a_small_quiver(void)
{
  g_autoptr(SpImport) import = sp_test_import(
      OPENING("neutral male gnomish Ranger") "Your inventory\n"
                                             "a - a +0 pistol (wielded in other hand)\nb - a +0 "
                                             "rifle (weapon in hand)\n"
                                             "c - 9 small +0 bullets (in quiver)\n",
      NULL);

  sp_test_assert_imported(
      import, "'name': 'Ann', 'character': {'role': 'ranger', 'race': 'gnome', 'gender': 'male'},"
              "'ranged': {'weapon': {'item': 'rifle', 'size': 'medium'},"
              "  'offhand': {'item': 'pistol', 'size': 'medium'}, 'ammo': {'item': 'bullet', "
              "'size': 'small'}}");
}

static void
test_pack_gives_the_load_that_was_shown(void)
{
  static const char suit[] = "a - a +0 plate mail (being worn)\n";
  g_autofree char *dumplog =
      g_strconcat(HUMAN "Your inventory\n", suit,
                  "Final Attributes:\nYou had a carrying capacity of -30 remaining.\n", NULL);
  g_autofree char *screen = g_strconcat("Inventory: 400/550 weight (1/52 slots)\n", suit, NULL);
  g_autoptr(SpImport) dead = sp_test_import(dumplog, NULL);
  g_autoptr(SpImport) living = sp_test_import(screen, NULL);
  SpHero hero;

  sp_hero_init(&hero, &dead->file->build, SP_RULES_GAME);
  g_assert_cmpint(hero.load.capacity - hero.load.weight, ==, -30);
  sp_hero_init(&hero, &living->file->build, SP_RULES_GAME);
  g_assert_cmpint(hero.load.weight, ==, 400);
}

static void
test_breath_fits_the_resistances(void)
{
  g_autoptr(SpImport) import =
      sp_test_import(OPENING("neutral female Half-dragon Anachrononaut") "Final Attributes:\nYou "
                                                                         "were shock resistant.\n",
                     NULL);
  const SpCharacter *character = &import->file->build.character;

  g_assert_cmpstr(character->breath->id, ==, "shock");
  g_assert_false(sp_properties_has(character->intrinsics, SP_PROPERTY_SHOCK_RESISTANCE));
  g_assert_nonnull(find_guess(import, "character.breath"));
}

static void
test_artifact_works_from_the_pack_alone(void)
{
  g_autoptr(SpImport) carried =
      sp_test_import(HUMAN "Your inventory\na - the +0 Annulus (lightsaber)\nFinal "
                           "Attributes:\nYou were magic-protected.\n",
                     NULL);
  g_autoptr(SpImport) bagged =
      sp_test_import(HUMAN "Contents of the sack:\nthe +0 Annulus (lightsaber)\n", NULL);

  sp_test_assert_imported(carried, "'name': 'Ann', 'carried': [{'artifact': 'annulus'}]");
  sp_test_assert_imported(bagged, "'name': 'Ann', 'stash': [{'artifact': 'annulus'}]");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/body/intrinsics-are-what-nothing-explains",
                  test_intrinsics_are_what_nothing_explains);
  g_test_add_func("/body/spells", test_spells);
  g_test_add_func("/body/reflected-breath-shows-the-form", test_reflected_breath_shows_the_form);
  g_test_add_func("/body/two-guns-and-a-small-quiver", test_two_guns_and_a_small_quiver);
  g_test_add_func("/body/pack-gives-the-load-that-was-shown",
                  test_pack_gives_the_load_that_was_shown);
  g_test_add_func("/body/breath-fits-the-resistances", test_breath_fits_the_resistances);
  g_test_add_func("/body/artifact-works-from-the-pack-alone",
                  test_artifact_works_from_the_pack_alone);
  return g_test_run();
}
