/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-enum-types.h"
#include "sp-test-import.h"

enum {
  NAMES_FOR_EACH_ITEM = 12,
};

#define OPENING "Ann, neutral female human Anachrononaut\nYour inventory\n"

static SpImport *
import_line(const char *name)
{
  g_autofree char *text = g_strconcat(OPENING, "a - ", name, "\n", NULL);

  return sp_test_import(text, NULL);
}

/* The one item, wherever it went; or NULL. */
static const SpItem *
find_item(const SpImport *import, int *slot)
{
  for (*slot = 0; *slot < SP_N_SLOTS; (*slot)++)
    if (import->file->build.gear[*slot].type)
      return &import->file->build.gear[*slot];
  if (import->file->build.carried.length > 0)
    return import->file->build.carried.items;
  return import->file->stash->len > 0 ? &g_array_index(import->file->stash, SpItem, 0) : NULL;
}

static void
test_grammar(void)
{
  static const char *const cases[][2] = {
      {"a +0 katana (wielded)", "'weapon': {'item': 'katana'}"},
      {"a holy -2 katana (weapon in claw)",
       "'weapon': {'item': 'katana', 'buc': 'blessed', 'enchantment': -2, 'properties': ['holy']}"},
      {"a desecrated huge +0 golden mace (weapon in hands) {90}",
       "'weapon': {'item': 'mace', 'buc': 'cursed', 'size': 'huge', 'material': 'gold', "
       "'properties': ['desecrated']}"},
      {"a +0 kunai (wielded in other tentacle)", "'offhand': {'item': 'dagger'}"},
      {"a +0 dagger (alternate weapon; not wielded)", "'stash': [{'item': 'dagger'}]"},
      {"a rusty thoroughly corroded +0 axe", "'stash': [{'item': 'axe', 'erosion': 3}]"},
      {"a very rusty burnt +0 axe", "'stash': [{'item': 'axe', 'erosion': 2}]"},
      {"a chipped +0 crystal sword", "'stash': [{'item': 'crystal-sword', 'erosion': 2}]"},
      {"a +0 green steel axe", "'stash': [{'item': 'axe', 'material': 'green-steel'}]"},
      {"3 +0 knives (in quiver)", "'ranged': {'ammo': {'item': 'knife'}}"},
      {"2 +0 worm teeth", "'stash': [{'item': 'worm-tooth'}]"},
      {"2 +0 stilettos", "'stash': [{'item': 'stiletto'}]"},
      {"a +0 pair of stilettos", "'stash': [{'item': 'stilettos'}]"},
      {"a +0 set of crow talons", "'stash': [{'item': 'set-of-crow-talons'}]"},
      {"a +0 silver dragon scale mail", "'stash': [{'item': 'silver-dragon-scale-mail'}]"},
      {"a +0 pair of crystal gauntlets", "'stash': [{'item': 'crystal-gauntlets'}]"},
      {"a +0 crystal pair of gauntlets", "'stash': [{'item': 'gauntlets', 'material': 'glass'}]"},
      {"a +0 white vibrosword (0:40)", "'stash': [{'item': 'white-vibrosword'}]"},
      {"a +0 lightsaber (weapon in hand)", "'weapon': {'item': 'lightsaber', 'lit': false}"},
      {"a +0 blue lightsaber (flickering) (weapon in hand)", "'weapon': {'item': 'lightsaber'}"},
      {"a +0 red double lightsaber (two blades lit) (weapon in hands)",
       "'weapon': {'item': 'double-lightsaber', 'second_blade': true}"},
      {"the +0 Holy Moonlight Sword (weapon in hand)",
       "'weapon': {'artifact': 'holy-moonlight-sword', 'lit': false}"},
      {"the +0 Fire Brand (katana)", "'stash': [{'item': 'katana', 'artifact': 'fire-brand'}]"},
      {"the +0 Three-Headed Flail", "'stash': [{'artifact': 'three-headed-flail'}]"},
      {"a three-headed +0 flail", "'stash': [{'item': 'flail'}]"},
      {"a three-headed flail", "'stash': [{'item': 'flail'}]"},
      {"a +99 axe", "'stash': [{'item': 'axe', 'enchantment': 20}]"},
      /* Added properties, coatings, gems and looks. */
      {"a +0 flaming poisoned silver axe", "'stash': [{'item': 'axe', 'material': 'silver', "
                                           "'properties': ['flaming'], 'coating': 'poisoned'}]"},
      {"a +0 acid-secreting shining silver axe",
       "'stash': [{'item': 'axe', 'material': 'silver', 'properties': ['self-acidifying', "
       "'silver-flame']}]"},
      {"a holy +0 anarchic plate mail of blasting",
       "'stash': [{'item': 'plate-mail', 'buc': 'blessed', 'properties': ['holy-armor', "
       "'anarchic-armor', 'blasting']}]"},
      {"a +0 helm of brilliance and blasting",
       "'stash': [{'item': 'helm-of-brilliance', 'properties': ['blasting']}]"},
      {"a +0 high-elven helm of brilliance",
       "'stash': [{'item': 'high-elven-helm', 'properties': ['brilliance']}]"},
      {"a +0 caster's plate mail", "'stash': [{'item': 'plate-mail', 'properties': ['casters']}]"},
      {"a +0 woolen robe", "'stash': [{'item': 'robe', 'properties': ['woolen']}]"},
      {"a +0 flaming ruby lightsaber (lit)",
       "'stash': [{'item': 'lightsaber', 'properties': ['flaming']}]"},
      {"a +0 glittering gold lightsaber (lit)",
       "'stash': [{'item': 'lightsaber', 'gem': 'glitterstone'}]"},
      {"a +0 coruscating black lightsaber (lit)",
       "'stash': [{'item': 'lightsaber', 'gem': 'antimagic-rift'}]"},
      {"a +0 glittering gold lightsaber",
       "'stash': [{'item': 'lightsaber', 'material': 'gold', 'properties': ['glittering']}]"},
      {"a +0 crown of cognizance", "'stash': [{'item': 'helm-of-brilliance', 'look': 'circlet'}]"},
      {"the +0 Holy Avenger", "'carried': [{'artifact': 'avenger', 'buc': 'blessed'}]"},
      {"a +0 kabuto", "'stash': [{'item': 'helmet'}]"},
      {"the +0 Annulus (on right hand)",
       "'rings': [null, {'item': 'ring-of-nothing', 'artifact': 'annulus'}]"},
      /* Guns, accessories and the pack. */
      {"a +0 raygun (0:86) (kill) (weapon in hand)",
       "'ranged': {'weapon': {'item': 'raygun', 'mode': 'kill'}}"},
      {"a +0 hand blaster (0:86) (wielded in other hand)", "'offhand': {'item': 'hand-blaster'}"},
      {"the +0 Annulus (BFG) (weapon in hands)",
       "'ranged': {'weapon': {'item': 'bfg', 'artifact': 'annulus'}}"},
      {"9 +3 shotgun shells (in quiver)\nb - a +0 bow\nc - a +0 shotgun",
       "'ranged': {'weapon': {'item': 'shotgun'}, 'ammo': {'item': 'shotgun-shell', 'enchantment': "
       "3}}, 'stash': [{'item': 'bow'}]"},
      {"9 +0 arrows (in quiver)", "'stash': [{'item': 'arrow'}]"},
      {"9 +0 silver bullets", "'stash': [{'item': 'silver-bullet'}]"},
      {"an amulet of ESP (being worn)", "'amulet': {'item': 'amulet-of-esp'}"},
      {"a jackal mask (being worn)", "'eyewear': {'item': 'mask'}"},
      {"the uncursed Silver Key", "'carried': [{'artifact': 'silver-key'}]"},
      /* Given names that imitate the other parts. */
      {"a +0 long sword named Excalibur", "'stash': [{'item': 'long-sword'}]"},
      {"a +0 axe named cursed +7 silver katana", "'stash': [{'item': 'axe'}]"},
      {"a +0 axe named (weapon in hand) {60}", "'stash': [{'item': 'axe'}]"},
      {"a +0 axe named x (being worn)", "'stash': [{'item': 'axe'}]"},
      {"a +0 axe named x named y (a) (weapon in hand)", "'weapon': {'item': 'axe'}"},
      {"a +0 axe named x (weapon in hand) (wielded in other hand)", "'offhand': {'item': 'axe'}"},
      {"a +0 axe named x (weapon in hand) (alternate weapon; not wielded)",
       "'stash': [{'item': 'axe'}]"},
      {"a +0 silver lightsaber named x (lit) (weapon in hand)",
       "'weapon': {'item': 'lightsaber', 'lit': false}"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SpImport) import = import_line(cases[i][0]);
    g_autofree char *members =
        g_strconcat("'name': 'Ann', 'character': {'alignment': 'neutral'}, ", cases[i][1], NULL);

    g_test_message("%s", cases[i][0]);
    sp_test_assert_imported(import, members);
  }
}

static void
test_other_things(void)
{
  static const char *const names[] = {
      "an uncursed figurine of a tooth",
      "a scroll of enchant armor",
      "a +0 jester's saber",
      "a blessed luckstone",
      "a spellbook of drain life",
      "a +0 meat cleaver",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(SpImport) import = import_line(names[i]);
    int slot;

    g_assert_null(find_item(import, &slot));
    g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, names[i]) ||
                  sp_test_has_note(import, SP_IMPORT_NOTE_LEFT_OUT, names[i]));
  }
}

static void
test_unknown_words_are_named(void)
{
  g_autoptr(SpImport) sword = import_line("a +1 glum flaming dull katana (weapon in hand)");
  g_autoptr(SpImport) annulus = import_line("the +0 Annulus (khakkhara) (weapon in hands)");

  g_assert_cmpstr(sword->file->build.gear[SP_SLOT_WEAPON].type->id, ==, "katana");
  g_assert_true(sp_test_has_note(sword, SP_IMPORT_NOTE_UNRECOGNISED, "“glum dull”"));
  g_assert_cmpstr(annulus->file->build.gear[SP_SLOT_WEAPON].type->base->id, ==, "khakkhara");
}

static void
test_plain_colours(void)
{
  static const char *const colours[] = {
      "twisting rainbow", "flat white", "deep red", "jade", "ruby", "smoke"};

  for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
    g_autofree char *line =
        g_strdup_printf("a - a +2 %s lightsaber (lit) (weapon in hand)", colours[i]);
    g_autoptr(SpImport) import = sp_test_import(line, "'name': ''");

    sp_test_assert_imported(import, "'weapon': {'item': 'lightsaber', 'enchantment': 2}");
    g_assert_cmpuint(sp_import_notes_count(import->notes, SP_IMPORT_NOTE_UNRECOGNISED), ==, 0);
    g_assert_cmpuint(sp_import_notes_count(import->notes, SP_IMPORT_NOTE_GUESSED), ==, 0);
  }
}

static void
test_every_name_finds_its_item(void)
{
  for (int table = SP_CATALOGUE_RANGED; table <= SP_CATALOGUE_ARTIFACTS; table++) {
    for (guint i = 0; i < sp_catalogue_count(table); i++) {
      const SpItemType *type = sp_catalogue_item(table, i);
      g_autofree char *name =
          g_strdup_printf("a blessed +0 %s (in quiver)",
                          type->name + (g_str_has_prefix(type->name, "The ") ? strlen("The ") : 0));
      g_autoptr(SpImport) import = import_line(name);
      int slot;
      const SpItem *item = find_item(import, &slot);

      if (!item || item->type != type)
        g_test_fail_printf("misread: %s", name);
    }
  }
}

static const char *
pick(const char *const *words)
{
  return words[g_random_int_range(0, (int)g_strv_length((GStrv)words))];
}

static const char *
pick_name(const char *name, const char *const *aliases)
{
  return *aliases && g_random_boolean() ? pick(aliases) : name;
}

static void
append_condition(GString *name, SpItem *item)
{
  static const char *const blessings[][3] = {
      [SP_BUC_UNCURSED] = {"uncursed ", ""},
      [SP_BUC_BLESSED] = {"blessed "},
      [SP_BUC_CURSED] = {"cursed "},
  };
  static const char *const erosions[][5] = {
      {"", "rustproof ", "fixed ", "greased fireproof "},
      {"rusty ", "cracked ", "burnt rotted ", "tattered "},
      {"very corroded ", "chipped ", "very burnt rotted "},
      {"thoroughly eroded ", "fragmentary ", "rusty thoroughly tenuous "},
  };
  static const SpSize sizes[] = {SP_SIZE_TINY, SP_SIZE_SMALL, SP_SIZE_LARGE, SP_SIZE_HUGE,
                                 SP_SIZE_GIGANTIC};

  item->buc = g_random_int_range(0, G_N_ELEMENTS(blessings));
  g_string_append(name, pick(blessings[item->buc]));
  if (item->type->item_class != SP_ITEM_CLASS_RING && g_random_boolean()) {
    item->size = sizes[g_random_int_range(0, G_N_ELEMENTS(sizes))];
    g_string_append_printf(name, "%s ", sp_enum_id(SP_TYPE_SIZE, item->size));
  }
  item->erosion = g_random_int_range(0, SP_EROSION_MAX + 1);
  g_string_append(name, pick(erosions[item->erosion]));
  item->enchantment = g_random_int_range(SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX + 1);
  g_string_append_printf(name, "%+d ", item->enchantment);
}

static void
append_noun(GString *name, SpItem *item)
{
  const SpItemType *type = item->type;
  bool is_pair =
      !type->is_artifact && (type->slot == SP_SLOT_GLOVES || type->slot == SP_SLOT_BOOTS);
  const char *noun = type->is_artifact ? type->name : pick_name(type->name, type->aliases);

  if (type->item_class != SP_ITEM_CLASS_RING && g_random_boolean()) {
    const SpMaterial *material = sp_catalogue_material(
        g_random_int_range(0, (int)sp_catalogue_count(SP_CATALOGUE_MATERIALS)));
    const char *word = pick_name(material->name, material->aliases);

    item->material = material;
    /* A plate mail of crystal would be spelt like a crystal plate mail. */
    g_string_append_printf(
        name, "%s ",
        g_str_equal(word, "crystal") || g_str_equal(word, "woolen") ? material->name : word);
  }
  g_string_append(name, is_pair ? "pair of " : "");
  g_string_append(name, noun + (g_str_has_prefix(noun, "The ") ? strlen("The ") : 0));
}

/* Names @item at random in the game's grammar, fills it in to match, and says where it belongs. */
static char *
make_name(SpItem *item, int *slot)
{
  static const char *const given_names[] = {"", " named Sting", " named cursed +9 bone axe",
                                            " named a - b {3} c", NULL};
  static const char *const uses[] = {[SP_ITEM_CLASS_WEAPON] = " (weapon in hand)",
                                     [SP_ITEM_CLASS_ARMOR] = " (being worn)",
                                     [SP_ITEM_CLASS_RING] = " (on left hand)"};
  const SpItemType *type = item->type;
  GString *name = g_string_new(type->is_artifact ? "the " : "a ");
  bool lights = type->tags[SP_TAG_LIGHTSABER] || type->invoked;

  append_condition(name, item);
  g_string_append(name, type->tags[SP_TAG_LIGHTSABER] ? "blue " : "");
  append_noun(name, item);
  g_string_append(name, type->is_artifact ? "" : pick(given_names));
  item->second_blade = type->tags[SP_TAG_SECOND_BLADE] && g_random_boolean();
  if (lights)
    g_string_append(name, item->second_blade ? " (two blades lit)" : " (lit)");
  *slot = g_random_boolean() ? (int)type->slot : SP_N_SLOTS;
  g_string_append(name, *slot < SP_N_SLOTS ? uses[type->item_class] : "");
  g_string_append(name, g_random_boolean() ? " {25}" : "");
  return g_string_free(name, FALSE);
}

static void
check_random_name(const SpItemType *type)
{
  SpItem expected = sp_item_of(type);
  int expected_slot;
  g_autofree char *name = make_name(&expected, &expected_slot);
  g_autoptr(SpImport) import = import_line(name);
  int slot;
  const SpItem *item = find_item(import, &slot);

  /* Some aliases of helms mean a look, which the grammar's test covers. */
  if (item && !type->is_artifact && type->slot == SP_SLOT_HELM)
    expected.look = item->look;
  if (!item || !sp_item_equal(item, &expected) || slot != expected_slot ||
      sp_import_notes_count(import->notes, SP_IMPORT_NOTE_UNRECOGNISED) > 0)
    g_test_fail_printf("misread: %s", name);
}

static void
test_every_item_reads_back(void)
{
  g_random_set_seed(1);
  for (int table = SP_CATALOGUE_WEAPONS; table <= SP_CATALOGUE_ARTIFACTS; table++)
    for (guint i = 0; i < sp_catalogue_count(table); i++)
      for (int n = 0;
           n < NAMES_FOR_EACH_ITEM && sp_catalogue_item(table, i)->item_class <= SP_ITEM_CLASS_RING;
           n++)
        check_random_name(sp_catalogue_item(table, i));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/item-name/grammar", test_grammar);
  g_test_add_func("/item-name/other-things", test_other_things);
  g_test_add_func("/item-name/unknown-words-are-named", test_unknown_words_are_named);
  g_test_add_func("/item-name/every-item-reads-back", test_every_item_reads_back);
  g_test_add_func("/item-name/plain-colours", test_plain_colours);
  g_test_add_func("/item-name/every-name-finds-its-item", test_every_name_finds_its_item);
  return g_test_run();
}
