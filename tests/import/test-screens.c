/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-test-import.h"

typedef struct {
  const char *name;
  const char *before;
  const char *screen;
  const char *after;
} Case;

#define PLATE "'armor': {'body': {'item': 'plate-mail', 'enchantment': 1}}"
#define SPARE_PLATE "'stash': [{'item': 'plate-mail', 'enchantment': 1}]"
#define AXE "'weapon': {'item': 'axe'}"
#define NOTHING "'name': ''"

/* clang-format off */
static const Case CASES[] = {
  {"menu-covers-a-figure", "'character': {'level': 26, 'attributes': {'wis': 13}}",
   "  -----               Current skills:\n"
   "  |.[)|\n"
   "  St:9 Dx:8 In:7 Wi:1    axe  [Basic / Expert]\n"
   "  Dlvl:3 HP:5(9) Xp:2 (end)\n",
   "'skills': {'axe': 'basic'}, 'character': {'level': 26, 'hp': 9,"
   "  'attributes': {'str': 9, 'dex': 8, 'int': 7, 'wis': 13}}"},
  {"figure-that-cannot-go-on", "'character': {'attributes': {'str': '18/50'}}",
   "            ┌───────────────┐\n"
   "  Dx:7 St:18│Current Status:│\n"
   "  AC:1 Xp:26│               │\n"
   "            └───────────────┘\n",
   "'character': {'level': 26, 'attributes': {'str': '18/50', 'dex': 7}}"},
  {"shop-floor", PLATE,
   "              Things that are here:\n"
   "  |.@[|       a +3 ring mail (100 zorkmids)\n"
   "  -----       a katana\n"
   "              --More--\n"
   "Dlvl:3 Xp:4\n",
   PLATE ", 'character': {'level': 4}"},
  {"pick-up-menu", NOTHING,
   "              Pick up what?\n"
   "              Weapons\n"
   "              a - a katana\n"
   "              (end)\n"
   "Dlvl:3 Xp:4\n",
   "'character': {'level': 4}"},
  {"unpaid", NOTHING,
   " a - a +0 axe (weapon in hand)\n"
   " b - a katana (unpaid, 80 zorkmids)\n"
   " (end)\n",
   AXE},
  {"line-cut-before-its-use", PLATE,
   " Inventory: 1/2 weight (1/52 slots)\n"
   " Armor\n"
   " a - an uncursed rustproof +1 plate mail named the one that I found on level 12\n"
   " (end)\n",
   PLATE},
  {"line-cut-in-its-name", PLATE,
   "┌──────────────────────────────────┐\n"
   "│Inventory: 1/2 weight (2/52 slots)│\n"
   "│Armor                             │\n"
   "│a) an uncursed rustproof +1 plate │\n"
   "│b) a fixed +2 cloak of magic resis│\n"
   "└──────────────────────────────────┘\n",
   PLATE ", 'stash': [{'item': 'cloak-of-magic-resistance', 'enchantment': 2}]"},
  {"whole-inventory-empties-a-slot", PLATE,
   " Inventory: 1/2 weight (2/52 slots)\n"
   " a - a +0 axe (weapon in hand)\n"
   " Potions\n"
   " (1 of 2)\n"
   " b - a clear potion\n"
   " (2 of 2)\n",
   AXE ", " SPARE_PLATE},
  {"one-page-is-not-whole", PLATE,
   " Inventory: 1/2 weight (2/52 slots)\n"
   " a - a +0 axe (weapon in hand)\n"
   " (1 of 2)\n",
   AXE ", " PLATE},
  {"list-of-all-in-use", PLATE,
   " Weapons\n"
   " a - a +0 axe (weapon in hand)\n"
   " Armor\n"
   " c - a +0 robe (being worn)\n"
   " (end)\n",
   AXE ", 'armor': {'cloak': {'item': 'robe'}}, " SPARE_PLATE},
  {"first-page-of-all-in-use", PLATE,
   " Weapons\n"
   " a - a +0 axe (weapon in hand)\n"
   " Armor\n"
   " c - a +0 robe (being worn)\n"
   " (1 of 2)\n",
   AXE ", 'armor': {'cloak': {'item': 'robe'}, 'body': {'item': 'plate-mail', 'enchantment': 1}}"},
  {"unidentified-leaves-its-slot",
   "'weapon': {'item': 'elven-broadsword'}, 'armor': {'boots': {'item': 'speed-boots'},"
   "  'helm': {'item': 'helmet'}}",
   " Inventory: 1/2 weight (2/52 slots)\n"
   " Weapons\n"
   " a - a runed broadsword (weapon in hand)\n"
   " Armor\n"
   " b - a +0 pair of combat boots (being worn)\n"
   " (end)\n",
   "'weapon': {'item': 'elven-broadsword'}, 'stash': [{'item': 'helmet'}],"
   "'armor': {'boots': {'item': 'speed-boots', 'look': 'combat'}}"},
  {"wrapped-name", NOTHING,
   "     ┌───────────────────────┐\n"
   " ┌───│ a) [ an uncursed +1   │\n"
   " │···│    plate mail (being  │\n"
   " └───│    worn) {225}        │\n"
   "     │       (Page 1 of 2) =>│\n"
   "     └───────────────────────┘\n",
   PLATE},
  {"box-in-letters", NOTHING,
   "lqqqqqqqqqqqqqqqqqqqqqqk\n"
   "x x) a +0 axe (weapon  x\n"
   "x    in hand)          x\n"
   "mqqqqqqqqqqqqqqqqqqqqqqj\n",
   AXE},
  {"box-in-ascii", NOTHING,
   "+----------------------+\n"
   "| a) a +0 axe (weapon  |\n"
   "|    in hand)          |\n"
   "+----------------------+\n",
   AXE},
  {"box-over-a-box-in-ascii", NOTHING,
   "+------+-------------------+\n"
   "|You hi|Current Attributes:|\n"
   "+------|You are fast.      |\n"
   "       +-------------------+\n",
   "'character': {'speed': 'fast'}"},
  {"box-in-code-page-437", NOTHING,
   "\xda\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xbf\n"
   "\xb3 a) a +0 axe \xb3\n"
   "\xb3    (wielded)\xb3\n"
   "\xc0\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xc4\xd9\n",
   AXE},
  {"permanent-inventory-with-no-box", PLATE,
   "a - a +7 katana.  Inventory: 1/2 weight (1/52 slots)\n"
   "|.@..|            Weapons\n"
   "Dlvl:1 Exp:5 T:123a) a +0 axe (weapon in hand)\n",
   AXE ", " SPARE_PLATE ", 'character': {'level': 5}"},
  {"menu-hides-the-start-of-lines", "'armor': {'cloak': {'item': 'oilskin-cloak'}}",
   "┌─────────────┐────────────────────────────┐\n"
   "│Current skills:\n"
   "│ axe [Basic] │1 robe (being worn)         │\n"
   "└─────────────┘+0 katana                   │\n"
   "       │c) a +0 axe (weapon in hand)       │\n"
   "       └───────────────────────────────────┘\n",
   AXE ", 'armor': {'cloak': {'item': 'oilskin-cloak'}}, 'skills': {'axe': 'basic'}"},
  {"status-at-the-side", NOTHING,
   "┌──────────────────────┐┌─────────────────────────────────┐\n"
   "│Ann the Cadet         ││You are lucky!  Full moon tonight│\n"
   "│The Gnomish Mines     ││You are very fast.               │\n"
   "│                      │└─────────────────────────────────┘\n"
   "│Strength:      18/10  │\n"
   "│Wisdom:        9      │\n"
   "│Alignment:     Chaotic│\n"
   "│Dungeon Level: 7      │\n"
   "│Hit Points:    5/44   │\n"
   "│Level:         3      │\n"
   "└──────────────────────┘\n",
   "'name': 'Ann', 'character': {'alignment': 'chaotic', 'level': 3, 'hp': 44,"
   "  'attributes': {'str': '18/10', 'wis': 9}}"},
  {"status-in-three-rows", NOTHING,
   "[Ann the Chaotic Elf Cadet]        St:15 Dx:9 Co:8\n"
   "HP:  4 / 69   AC:-2 Xp:6(43)       In:7 Wi:6 Ch:5\n",
   "'name': 'Ann', 'character': {'race': 'elf', 'alignment': 'chaotic', 'level': 6, 'hp': 69,"
   "  'attributes': {'str': 15, 'dex': 9, 'con': 8, 'int': 7, 'wis': 6, 'cha': 5}}"},
  {"polymorphed", NOTHING,
   "St:12 Dx:11\nDlvl:1 HP:5(9) Xp:2/30\nSt:18/** Dx:3\nDlvl:1 HP:80(80) HD:12\n",
   "'character': {'level': 2, 'hp': 9, 'attributes': {'str': 12, 'dex': 11}}"},
  {"wrapped-welcome", NOTHING,
   "Salutations Ann, welcome to dNetHack!  You are a lawful male human\n"
   "descendant Knight.--More--\n",
   "'name': 'Ann', 'character': {'role': 'knight', 'gender': 'male', 'alignment': 'lawful'}"},
  {"restored-game", "'character': {'gender': 'male'}",
   "Hello Bo, the dwarven Anachrononaut, welcome back to dNetHack!\n",
   "'name': 'Bo', 'character': {'race': 'dwarf', 'gender': 'male'}"},
  {"attributes-menu", NOTHING,
   " Starting\n name    : Bo\n race    : human\n role    : Priest\n gender  : female\n"
   " Current\n gender  : male\n alignment : lawful\n experience : 14/34817\n"
   " Chaotic : Anhur\n a - Describe how you feel.\n (end)\n"
   "       Current Status:\n       You feel comfortable.\n       --More--\n",
   "'name': 'Bo', 'character': {'role': 'priest', 'gender': 'male', 'alignment': 'lawful',"
   "  'level': 14, 'intrinsics': ['fire-resistance', 'cold-resistance']}"},
  {"form-menu", NOTHING,
   "     a - Shii Cho (basic)\n"
   "     b - Juyo (expert, selected; blocked by armor)\n"
   "     (end)\n",
   "'form': 'juyo', 'skills': {'shii-cho': 'basic', 'juyo': 'expert'}"},
  {"spell-menu", "'spells': ['dig']",
   "        Name          Level  Category  Fail  Memory\n"
   "    a - force bolt      1    attack      0%    100%\n"
   "    ? - Describe a spell instead\n"
   "    (end)\n",
   "'spells': ['dig', 'force-bolt']"},
  {"whole-enlightenment-rules-out",
   "'character': {'luck': 4, 'speed': 'fast', 'protection': 2, 'intrinsics': ['stealth']}",
   "Current Attributes:\n\nYou have 7 insight points.\n --More--\n"
   "You are fire resistant.\nYou can safely pray.\n --More--\n",
   "'character': {'insight': 7, 'intrinsics': ['fire-resistance']}"},
};
/* clang-format on */

/* The weight of the pack has tests of its own. */
static void
check(const Case *test, const char *base)
{
  g_autoptr(SpImport) import = sp_test_import(test->screen, base);

  import->file->build.character.pack = (SpOverride){false};
  sp_test_assert_imported(import, test->after);
}

static void
test_screen(gconstpointer data)
{
  const Case *test = data;

  check(test, test->before);
  check(test, test->after);
}

static void
test_a_map_is_no_warning(void)
{
  g_autoptr(GString) screen = g_string_new("The jackal bites!  You see here a +1 plate mail.\n");
  g_autoptr(SpImport) import = NULL;

  for (int row = 0; row < 21; row++)
    g_string_append(screen, "   |..ddd.[)..bar.@..|####\n");
  g_string_append(screen, "Dlvl:1 Exp:5\n");
  import = sp_test_import(screen->str, NOTHING);

  sp_test_assert_imported(import, "'character': {'level': 5}");
  g_assert_cmpuint(sp_import_notes_count(import->notes, SP_IMPORT_NOTE_UNRECOGNISED), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *path = g_strconcat("/screens/", CASES[i].name, NULL);

    g_test_add_data_func(path, &CASES[i], test_screen);
  }
  g_test_add_func("/screens/a-map-is-no-warning", test_a_map_is_no_warning);
  return g_test_run();
}
