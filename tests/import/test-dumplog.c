/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-enum-types.h"
#include "rules/character/sp-hero.h"
#include "sp-test-import.h"

#define VERSION "\nPlaying dNetHack v3.25.0\n"
#define ANACHRONONAUT "Ann, neutral female human Anachrononaut" VERSION

static SpImport *
import_sample(const char *base_members)
{
  g_autofree char *text = sp_test_read("import/samples/dumplog.txt");

  return sp_test_import(text, base_members);
}

static void
test_gives_the_character(void)
{
  g_autoptr(SpImport) import = import_sample(NULL);

  g_assert_cmpint(import->source, ==, SP_SOURCE_DUMPLOG);
  sp_test_assert_imported(
      import, "'name': 'Tamsin', 'form': 'djem-so',"
              "'character': {'alignment': 'neutral', 'level': 16, 'luck': 5, 'protection': 3,"
              "  'speed': 'fast', 'hp': 118, 'attributes':"
              "  {'str': '18/05', 'dex': 16, 'con': 15, 'int': 15, 'wis': 13, 'cha': 11}},"
              "'skills': {'bare-handed-combat': 'basic', 'shii-cho': 'basic', 'saber': 'expert',"
              "  'shien': 'skilled', 'djem-so': 'skilled'},"
              "'weapon': {'item': 'lightsaber', 'enchantment': 4, 'buc': 'blessed'},"
              "'armor': {'body': {'item': 'jumpsuit', 'enchantment': 2, 'buc': 'blessed'},"
              "  'gloves': {'item': 'gauntlets-of-dexterity', 'enchantment': 2, 'erosion': 2},"
              "  'boots': {'item': 'speed-boots'}, 'helm': {'item': 'helm-of-brilliance', "
              "'enchantment': 1}},"
              "'rings': [{'item': 'ring-of-gain-strength', 'enchantment': 1},"
              "  {'item': 'ring-of-protection', 'enchantment': 2, 'buc': 'blessed'}],"
              "'amulet': {'item': 'amulet-of-life-saving'},"
              "'ranged': {'weapon': {'item': 'hand-blaster', 'enchantment': 1}},"
              "'stash': [{'item': 'elven-dagger', 'enchantment': 2, 'buc': 'blessed'},"
              "  {'item': 'ring-mail', 'enchantment': -1, 'buc': 'cursed', 'size': 'small',"
              "   'material': 'bone'},"
              "  {'item': 'long-sword', 'enchantment': 3, 'material': 'silver'}]");
}

static void
test_accounts_for_every_item(void)
{
  g_autoptr(SpImport) import = import_sample(NULL);

  g_assert_cmpuint(sp_import_notes_count(import->notes, SP_IMPORT_NOTE_UNRECOGNISED), ==, 0);
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_LEFT_OUT, "210 gold pieces"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_LEFT_OUT, "2 uncursed food rations"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_LEFT_OUT, "an uncursed sack"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_LEFT_OUT, "potion of healing"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_LEFT_OUT, "Latest messages: 1 line"));
}

static void
test_names_its_guesses(void)
{
  static const char *const guesses[] = {
      "Luck: ", "Speed: ", "Protection: ", "Form: ", "Shien and Djem So: ", "No material is shown"};
  g_autoptr(SpImport) import = import_sample(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(guesses); i++)
    g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, guesses[i]));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_READ, "Dexterity: 16, which is 18"));
}

static void
test_compares_armor_class(void)
{
  g_autoptr(SpImport) import = import_sample("'situation': {'flat_footed': true}");
  g_autoptr(SpImport) naked = sp_test_import(ANACHRONONAUT "Dx:15\nAC:3 Exp:1\n", NULL);

  g_assert_true(import->ac.is_shown && import->dr.is_shown);
  g_assert_cmpint(import->ac.planned, ==, import->ac.shown);
  g_assert_cmpint(import->dr.planned, ==, import->dr.shown);
  g_assert_cmpint(naked->ac.shown, ==, 3);
  g_assert_cmpint(naked->ac.planned, ==, 8);
  g_assert_false(naked->dr.is_shown);
}

static void
test_keeps_only_the_target(void)
{
  g_autoptr(SpImport) import =
      import_sample("'notes': 'old', 'armor': {'cloak': {'item': 'robe'}},"
                    "'target': {'monster': 'newt'}, 'situation': {'adjacent': 3}");

  g_assert_cmpstr(import->file->notes, ==, "");
  g_assert_null(import->file->build.gear[SP_SLOT_CLOAK].type);
  g_assert_cmpstr(import->file->build.target.monster->id, ==, "newt");
  g_assert_cmpint(import->file->build.situation.adjacent, ==, 3);
}

static void
check_identity(const SpRole *role, SpGender gender, SpAlignment alignment)
{
  bool has_female_name = gender == SP_GENDER_FEMALE && role->role_name_female;
  g_autofree char *text = g_strdup_printf(
      "A, b, %s %s %s %s" VERSION,
      alignment == SP_ALIGNMENT_VOID ? "non-aligned" : sp_enum_id(SP_TYPE_ALIGNMENT, alignment),
      sp_enum_id(SP_TYPE_GENDER, gender), role->race_adjective,
      has_female_name ? role->role_name_female : role->role_name);
  g_autoptr(SpImport) import = sp_test_import(text, NULL);
  const SpCharacter *character = &import->file->build.character;

  g_assert_cmpstr(character->role->id, ==, role->id);
  g_assert_cmpint(character->gender, ==, gender);
  g_assert_cmpint(character->alignment, ==, alignment);
  g_assert_cmpstr(import->file->name, ==, "A, b");
}

static void
test_every_identity(void)
{
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    const SpRole *role = sp_catalogue_role(i);

    for (int gender = SP_GENDER_FEMALE; gender <= SP_GENDER_MALE; gender++)
      for (int j = 0; SP_HAS(role->genders, gender) && j < role->n_alignments; j++)
        check_identity(role, gender, role->alignments[j]);
  }
}

static void
test_converted_alignment(void)
{
  g_autoptr(SpImport) import = sp_test_import("Ann, chaotic female human Samurai" VERSION, NULL);

  g_assert_cmpint(import->file->build.character.alignment, ==, SP_ALIGNMENT_LAWFUL);
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "Alignment: Chaotic is shown"));
}

static void
test_no_size_word_means_medium(void)
{
  g_autoptr(SpImport) import = sp_test_import("Nib, neutral male gnomish Ranger" VERSION
                                              "Your inventory\na - a +0 dagger (weapon in hand)\n"
                                              "b - a small +0 leather armor (being worn)\n",
                                              NULL);

  g_assert_cmpint(import->file->build.gear[SP_SLOT_WEAPON].size, ==, SP_SIZE_MEDIUM);
  g_assert_cmpint(import->file->build.gear[SP_SLOT_BODY].size, ==, SP_SIZE_DEFAULT);
}

static void
test_hidden_strength(void)
{
  g_autoptr(SpImport) import =
      sp_test_import(ANACHRONONAUT "St:25\nYour inventory\n"
                                   "a - a +0 pair of gauntlets of power (being worn)\n",
                     NULL);

  g_assert_cmpint(import->file->build.character.attributes[SP_ATTRIBUTE_STR], ==, 18);
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "Strength: The 25 shown hides"));
}

static void
test_given_name_cannot_take_the_hand(void)
{
  g_autoptr(SpImport) import =
      sp_test_import(ANACHRONONAUT "Your inventory\na - a +0 axe named x (weapon in hand)\n"
                                   "b - a +0 katana (weapon in hand)\n",
                     NULL);

  g_assert_cmpstr(import->file->build.gear[SP_SLOT_WEAPON].type->id, ==, "katana");
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "Another item has its place"));
}

static void
test_form_follows_armor_class(void)
{
  static const char format[] = ANACHRONONAUT
      "Dx:18 In:18\nAC:%d Exp:20\nYour inventory\na - a +0 lightsaber (lit) (weapon in hand)\n"
      "Your skills at the end\nsaber [Expert]\nform I: Shii-Cho [Expert]\n"
      "form III: Soresu [Basic]\n";
  g_autofree char *bare = g_strdup_printf(format, 7);
  g_autofree char *guarded = g_strdup_printf(format, 4);
  g_autoptr(SpImport) shii_cho = sp_test_import(bare, NULL);
  g_autoptr(SpImport) soresu = sp_test_import(guarded, NULL);

  g_assert_cmpint(shii_cho->file->build.form, ==, SP_FORM_SHII_CHO);
  g_assert_cmpint(soresu->file->build.form, ==, SP_FORM_SORESU);
}

static void
append_status(GString *text, const SpHero *hero)
{
  const int *shown = hero->attributes;
  g_autofree char *strength = sp_strength_to_string(shown[SP_ATTRIBUTE_STR]);

  g_string_append_printf(text, "St:%s Dx:%d Co:%d In:%d Wi:%d Ch:%d\nExp:%d\n", strength, shown[1],
                         shown[2], shown[3], shown[4], shown[5], hero->level);
}

/* Whatever the gear and training, what is worked back shows as the screen did. */
static void
test_works_back_to_the_same_figures(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int n = 0; n < 1000; n++) {
    SpBuild build = sp_test_random_build(rand);
    g_autoptr(SpBuildFile) base = sp_build_file_new();
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(SpImport) import = NULL;
    SpHero hero;
    SpHero imported;

    sp_hero_init(&hero, &build, SP_RULES_GAME);
    append_status(text, &hero);
    for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
      g_string_append_printf(text, "%s [%s]\n", sp_catalogue_skill(skill)->name,
                             sp_enum_id(SP_TYPE_RANK, sp_hero_rank(&hero, skill)));
    base->build.character.role = build.character.role;
    memcpy(base->build.gear, build.gear, sizeof build.gear);

    import = sp_test_import_bytes(text->str, text->len, base, NULL);
    sp_hero_init(&imported, &import->file->build, SP_RULES_GAME);
    g_assert_cmpmem(imported.attributes, sizeof imported.attributes, hero.attributes,
                    sizeof hero.attributes);
    for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
      g_assert_cmpint(sp_hero_rank(&imported, skill), ==, sp_hero_rank(&hero, skill));
  }
}

static void
test_fruit_is_no_weapon(void)
{
  g_autoptr(SpImport) import = sp_test_import(
      ANACHRONONAUT "Your inventory\nComestibles\nf - an uncursed +7 katana\n", NULL);

  g_assert_cmpuint(import->file->stash->len, ==, 0);
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_LEFT_OUT, "+7 katana"));
}

static void
test_messages_before_the_inventory(void)
{
  g_autoptr(SpImport) import = sp_test_import(
      ANACHRONONAUT "Latest messages\nContents of the sack:\nb - a +0 axe (weapon in hand).\n"
                    "Your inventory\na - a +0 katana (weapon in hand)\n",
      NULL);

  g_assert_cmpstr(import->file->build.gear[SP_SLOT_WEAPON].type->id, ==, "katana");
  g_assert_cmpuint(import->file->stash->len, ==, 0);
}

static void
test_cut_short(void)
{
  g_autoptr(SpImport) import = sp_test_import(ANACHRONONAUT, NULL);

  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "Level: Not shown"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "Wisdom: Not shown"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "Skills: None is listed"));
}

static void
test_other_version_and_second_dumplog(void)
{
  g_autoptr(SpImport) import =
      sp_test_import("Ann, lawful female human Knight\nPlaying dNetHack v3.19.1\nExp:4\n"
                     "Latest messages\n" ANACHRONONAUT "Exp:9\n",
                     NULL);

  g_assert_cmpint(import->file->build.character.level, ==, 4);
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_GUESSED, "v3.19.1"));
  g_assert_true(sp_test_has_note(import, SP_IMPORT_NOTE_UNRECOGNISED, "A second dumplog"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dumplog/gives-the-character", test_gives_the_character);
  g_test_add_func("/dumplog/accounts-for-every-item", test_accounts_for_every_item);
  g_test_add_func("/dumplog/names-its-guesses", test_names_its_guesses);
  g_test_add_func("/dumplog/compares-armor-class", test_compares_armor_class);
  g_test_add_func("/dumplog/keeps-only-the-target", test_keeps_only_the_target);
  g_test_add_func("/dumplog/every-identity", test_every_identity);
  g_test_add_func("/dumplog/converted-alignment", test_converted_alignment);
  g_test_add_func("/dumplog/no-size-word-means-medium", test_no_size_word_means_medium);
  g_test_add_func("/dumplog/hidden-strength", test_hidden_strength);
  g_test_add_func("/dumplog/given-name-cannot-take-the-hand", test_given_name_cannot_take_the_hand);
  g_test_add_func("/dumplog/form-follows-armor-class", test_form_follows_armor_class);
  g_test_add_func("/dumplog/works-back-to-the-same-figures", test_works_back_to_the_same_figures);
  g_test_add_func("/dumplog/fruit-is-no-weapon", test_fruit_is_no_weapon);
  g_test_add_func("/dumplog/messages-before-the-inventory", test_messages_before_the_inventory);
  g_test_add_func("/dumplog/cut-short", test_cut_short);
  g_test_add_func("/dumplog/other-version-and-second", test_other_version_and_second_dumplog);
  return g_test_run();
}
