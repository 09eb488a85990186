/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-test-import.h"

typedef struct {
  const char *name;
  const char *before;
  const char *pasted;
  const char *after;
} Merge;

#define PLATE "{'item': 'plate-mail', 'enchantment': 1}"
#define RINGS "{'item': 'ring-of-free-action'}, {'item': 'ring-of-protection'}"

static const Merge MERGES[] = {
    {"one-item", "'name': 'Mine'", "+3 silver lightsaber (lit)",
     "'name': 'Mine', 'weapon': {'item': 'lightsaber', 'enchantment': 3}"},
    {"typed-name", "'name': ''", "Leather Armor", "'armor': {'body': {'item': 'leather-armor'}}"},
    {"displaced-item-is-stashed", "'armor': {'body': " PLATE "}", "+0 jumpsuit",
     "'armor': {'body': {'item': 'jumpsuit'}}, 'stash': [" PLATE "]"},
    {"same-item-is-updated", "'weapon': {'item': 'katana', 'style': 'hew'}",
     "a - a +5 katana (weapon in hand).",
     "'weapon': {'item': 'katana', 'enchantment': 5, 'style': 'hew'}"},
    {"unworn-line-is-stashed", "'name': ''", "c - a +1 plate mail", "'stash': [" PLATE "]"},
    {"like-lines-are-two-items", "'stash': [" PLATE "]", "c - a +1 plate mail\nd - a +1 plate mail",
     "'stash': [" PLATE ", " PLATE "]"},
    {"worn-from-the-stash", "'stash': [" PLATE "]", "c - a +1 plate mail (being worn)",
     "'armor': {'body': " PLATE "}"},
    {"taken-off", "'armor': {'body': " PLATE "}", "c - a +1 plate mail", "'stash': [" PLATE "]"},
    {"swapped", "'armor': {'body': " PLATE "}",
     "b - a +0 jumpsuit (being worn)\nc - a +1 plate mail",
     "'armor': {'body': {'item': 'jumpsuit'}}, 'stash': [" PLATE "]"},
    {"alternate-is-no-off-hand", "'weapon': {'item': 'axe'}, 'offhand': {'item': 'dagger'}",
     "b - a +0 dagger (alternate weapon; not wielded)",
     "'weapon': {'item': 'axe'}, 'stash': [{'item': 'dagger'}]"},
    {"ring-keeps-its-finger", "'rings': [" RINGS "]", "+4 ring of protection",
     "'rings': [{'item': 'ring-of-free-action'}, {'item': 'ring-of-protection', 'enchantment': "
     "4}]"},
    {"ring-goes-on-its-hand", "'name': ''", "r - a ring of free action (on right hand)",
     "'rings': [null, {'item': 'ring-of-free-action'}]"},
    {"ring-changes-hands", "'rings': [{'item': 'ring-of-free-action'}]",
     "r - a ring of free action (on right hand)",
     "'rings': [null, {'item': 'ring-of-free-action'}]"},
    {"inventory-twice", "'name': ''",
     "a - a +1 plate mail (being worn)\nb - a +0 axe\na - a +1 plate mail (being worn)\nb - a +0 "
     "axe",
     "'armor': {'body': " PLATE "}, 'stash': [{'item': 'axe'}]"},
    {"two-of-a-kind-change-places",
     "'weapon': {'item': 'axe'}, 'stash': [{'item': 'axe', 'enchantment': 5}]",
     "a - a +0 axe\nb - a +5 axe (weapon in hand)",
     "'weapon': {'item': 'axe', 'enchantment': 5}, 'stash': [{'item': 'axe'}]"},
    {"what-a-name-hides-is-kept",
     "'weapon': {'item': 'lightsaber', 'material': 'gold', 'hilt': 'curved', 'gem': "
     "'flaming-crystal'}",
     "a - a +1 flaming ruby lightsaber (lit) (weapon in hand)",
     "'weapon': {'item': 'lightsaber', 'enchantment': 1, 'material': 'gold', 'hilt': 'curved', "
     "'gem': 'flaming-crystal'}"},
    {"unidentified-artifact", "'name': ''", "n - a +2 long sword named Excalibur (weapon in hand)",
     "'weapon': {'artifact': 'excalibur', 'enchantment': 2}"},
    {"floor", "'name': ''", "You see here a +1 plate mail.--More--",
     "'armor': {'body': " PLATE "}"},
    {"status-lines", "'armor': {'gloves': {'item': 'gauntlets-of-dexterity', 'enchantment': 2}}",
     "St:3 the Cadet  St:18/** Dx:17 Co:9 In:8 Wi:7 Ch:6  Chaotic\nDlvl:3 AC:5 Xp:7/900 T:88",
     "'name': 'St:3', 'armor': {'gloves': {'item': 'gauntlets-of-dexterity', 'enchantment': 2}},"
     "'character': {'level': 7, 'alignment': 'chaotic', 'attributes':"
     "  {'str': '18/**', 'dex': 15, 'con': 9, 'int': 8, 'wis': 7, 'cha': 6}}"},
    {"hidden-attribute-is-kept",
     "'character': {'attributes': {'str': 12}}, 'armor': {'gloves': {'item': "
     "'gauntlets-of-power'}}",
     "St:25",
     "'character': {'attributes': {'str': 12}}, 'armor': {'gloves': {'item': "
     "'gauntlets-of-power'}}"},
    {"skill-menu", "'skills': {'axe': 'basic', 'dagger': 'basic'}",
     "Pick a skill to advance:\n Weapon Skills\n a - saber   [Skilled]\n  *  dagger [Unskilled]\n"
     "  #  martial arts [Grand Master]\n (end)",
     "'skills': {'axe': 'basic', 'saber': 'skilled', 'bare-handed-combat': 'grand-master'}"},
    {"lent-ranks", "'name': ''", "form V: Shien [Skilled]\nform V: Djem So [Expert]",
     "'skills': {'djem-so': 'expert'}"},
    {"training-that-fits-is-kept", "'skills': {'shien': 'expert', 'djem-so': 'basic'}",
     "form V: Shien [Expert]\nform V: Djem So [Expert]",
     "'skills': {'shien': 'expert', 'djem-so': 'basic'}"},
    {"enlightenment", "'character': {'luck': 7}", "You are fast.\nYou are very lucky.",
     "'character': {'luck': 7, 'speed': 'fast'}"},
    {"welcome", "'character': {'level': 9}",
     "Hello Ann, welcome to dNetHack!  You are a neutral human Priestess.",
     "'name': 'Ann', 'character': {'level': 9, 'role': 'priest', 'alignment': 'neutral'}"},
    {"menu-over-the-map", "'name': ''",
     "  -----       Weapons\n  |.d.|       a - a +0 axe (weapon in hand)\n"
     "Dlvl:1 Exp:5  c - a +1 plate mail\n              (1 of 2)",
     "'character': {'level': 5}, 'weapon': {'item': 'axe'}, 'stash': [" PLATE "]"},
    {"curses-window", "'name': ''", "┌────────┐\n│Armor   │\n│c) a +1 plate mail (being worn) │",
     "'armor': {'body': " PLATE "}"},
    {"line-cut-by-the-screen", "'name': ''", "c - a +1 plate mail (being wo",
     "'armor': {'body': " PLATE "}"},
};

static void
test_merge(gconstpointer data)
{
  const Merge *merge = data;
  g_autoptr(SpImport) import = sp_test_import(merge->pasted, merge->before);
  g_autoptr(SpImport) again = sp_test_import(merge->pasted, merge->after);

  g_assert_cmpint(import->source, ==, SP_SOURCE_SCREENS);
  sp_test_assert_imported(import, merge->after);
  sp_test_assert_imported(again, merge->after);
}

static void
test_nothing_is_dropped_in_silence(void)
{
  g_autoptr(SpImport) import = sp_test_import("a - a +0 axe\nb - a crested gizmo\n+2 slingshot\n"
                                              "knitting [Expert]\nDx:99\nwhat a day\n",
                                              "'name': ''");

  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "a crested gizmo"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "+2 slingshot"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "knitting"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "Dx:99"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "what a day"));
}

static void
test_full_stash(void)
{
  g_autoptr(GString) text = g_string_new("Contents of the sack:\n");
  g_autoptr(SpImport) import = NULL;

  for (int i = 0; i < SP_STASH_MAX; i++)
    g_string_append(text, "a +0 axe\n");
  g_string_append(text, "a +0 katana\n");
  import = sp_test_import(text->str, "'name': ''");

  g_assert_cmpuint(import->file->stash->len, ==, SP_STASH_MAX);
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "a +0 katana: Left out"));
}

static void
test_without_a_build(void)
{
  g_autoptr(SpImport) import = sp_test_import("+0 axe", NULL);

  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "says who this is"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(MERGES); i++) {
    g_autofree char *path = g_strconcat("/pieces/", MERGES[i].name, NULL);

    g_test_add_data_func(path, &MERGES[i], test_merge);
  }
  g_test_add_func("/pieces/nothing-is-dropped-in-silence", test_nothing_is_dropped_in_silence);
  g_test_add_func("/pieces/full-stash", test_full_stash);
  g_test_add_func("/pieces/without-a-build", test_without_a_build);
  return g_test_run();
}
