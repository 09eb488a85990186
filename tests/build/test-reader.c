/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "base/sp-warnings.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-writer.h"
#include "build/sp-item-fit.h"
#include "build/sp-lookup.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

static void
assert_text_refused(const char *text, SpError code, const char *message)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_build_read(text, -1, NULL, &error));
  g_assert_error(error, SP_ERROR, (int)code);
  sp_assert_contains(error->message, message);
}

static void
assert_refused(const char *members, SpError code, const char *message)
{
  g_autofree char *text = sp_test_json(members);

  assert_text_refused(text, code, message);
}

static void
assert_same(const char *typed, const char *clean)
{
  g_autoptr(SpBuildFile) from_typed = sp_test_file(typed);
  g_autoptr(SpBuildFile) from_clean = sp_test_file(clean);
  g_autofree char *expected = sp_build_write(from_clean);

  sp_assert_take_string(sp_build_write(from_typed), expected);
}

static GPtrArray *
read_warnings(const char *members)
{
  GPtrArray *warnings = sp_warnings_new();
  g_autofree char *text = sp_test_json(members);
  g_autoptr(SpBuildFile) file = sp_build_read(text, -1, warnings, NULL);

  g_assert_nonnull(file);
  return warnings;
}

static void
test_every_key_reaches_its_place(void)
{
  g_autofree char *text = sp_test_read("fixtures/v1/every-key.json");
  g_autoptr(SpBuildFile) file = sp_build_read(text, -1, NULL, NULL);
  const SpCharacter *character = &file->build.character;
  const SpItem *gear = file->build.gear;
  const SpTarget *target = &file->build.target;
  const SpSituation *situation = &file->build.situation;
  const int attributes[] = {28, 17, 16, 15, 14, 13};

  g_assert_cmpstr(file->name, ==, "Zo\u00EB's \"every key\"");
  g_assert_cmpstr(file->notes, ==, "Two\nlines.");
  g_assert_cmpstr(character->role->race, ==, "myrkalfr");
  g_assert_true(character->gender == SP_GENDER_MALE && character->speed == SP_SPEED_VERY_FAST &&
                character->alignment == SP_ALIGNMENT_CHAOTIC);
  g_assert_true(character->level == 24 && character->luck == -3 && character->protection == 5);
  g_assert_cmpmem(character->attributes, sizeof attributes, attributes, sizeof attributes);
  g_assert_cmpint(file->build.skills[SP_SKILL_DJEM_SO], ==, SP_RANK_SKILLED);
  g_assert_cmpint(file->build.form, ==, SP_FORM_DJEM_SO);
  g_assert_cmpstr(gear[SP_SLOT_WEAPON].type->id, ==, "annulus");
  g_assert_true(gear[SP_SLOT_WEAPON].second_blade && gear[SP_SLOT_WEAPON].enchantment == 4 &&
                gear[SP_SLOT_WEAPON].buc == SP_BUC_BLESSED);
  g_assert_cmpstr(gear[SP_SLOT_OFFHAND].material->id, ==, "silver");
  g_assert_true(!gear[SP_SLOT_OFFHAND].lit && gear[SP_SLOT_OFFHAND].size == SP_SIZE_SMALL &&
                gear[SP_SLOT_OFFHAND].erosion == 2 && gear[SP_SLOT_OFFHAND].style == SP_TRAIT_HEW);
  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR)
    g_assert_cmpint(gear[slot].type->slot, ==, slot);
  g_assert_cmpstr(gear[SP_SLOT_RIGHT_RING].type->id, ==, "ring-of-protection");
  g_assert_cmpuint(file->stash->len, ==, 2);
  g_assert_cmpstr(target->monster->id, ==, "master-mind-flayer");
  g_assert_true(target->geared && target->ac.value == -40 && target->dr.value == 6 &&
                sp_target_hp(target) == 1500);
  g_assert_true(situation->adjacent == 3 && situation->spell_recency == 7 &&
                situation->study == 40 && situation->target_state == SP_TARGET_STATE_FLEEING);
  g_assert_true(situation->moved && situation->target_attacked && situation->target_approached &&
                situation->target_saber && situation->flat_footed);
}

static void
test_the_whole_character_reaches_its_place(void)
{
  g_autofree char *text = sp_test_read("fixtures/v1/whole.json");
  g_autoptr(SpBuildFile) file = sp_build_read(text, -1, NULL, NULL);
  const SpBuild *build = &file->build;
  const SpCharacter *character = &build->character;
  const SpItem *gear = build->gear;

  g_assert_true(sp_properties_has(character->intrinsics, SP_PROPERTY_TELEPORT_CONTROL));
  g_assert_cmpstr(sp_character_breath(character)->id, ==, "fire");
  g_assert_true(character->hp.value == 178 && character->pack.value == 120 &&
                character->insight == 20 && character->sanity == 80);
  sp_assert_take_string(sp_item_describe_fully(&gear[SP_SLOT_WEAPON]),
                        "+3 flaming lightsaber (gem: ruby, hilt: curved)");
  g_assert_cmpstr(gear[SP_SLOT_HELM].look->id, ==, "visored");
  g_assert_cmpstr(gear[SP_SLOT_RIGHT_RING].type->id, ==, "annulus");
  g_assert_cmpstr(gear[SP_SLOT_AMULET].type->id, ==, "amulet-of-reflection");
  g_assert_cmpstr(gear[SP_SLOT_EYEWEAR].type->id, ==, "sunglasses");
  g_assert_cmpint(gear[SP_SLOT_RANGED_WEAPON].mode, ==, SP_FIRE_MODE_BURST);
  g_assert_cmpstr(gear[SP_SLOT_RANGED_OFFHAND].load->id, ==, "silver-bullet");
  g_assert_cmpstr(gear[SP_SLOT_AMMO].type->id, ==, "bullet");
  g_assert_cmpuint(build->carried.length, ==, 2);
  g_assert_cmpstr(build->carried.items[1].coating->id, ==, "poisoned");
  g_assert_true(sp_id_set_has(build->spells, sp_table_find(SP_CATALOGUE_SPELLS, "magic-missile")));
  g_assert_cmpstr(build->target.weapon.type->id, ==, "long-sword");
  g_assert_true(build->situation.health == 60 && build->situation.distance == 5);
  g_assert_cmpint(file->assumptions.forms_at, ==, SP_RANK_EXPERT);
  sp_assert_take_string(sp_build_write(file), text);
}

static void
test_an_empty_ranged_object_counts(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file("'ranged': {}");
  g_autofree char *text = sp_build_write(file);
  const SpBuild without = sp_test_build("");

  g_assert_true(sp_build_has_ranged(&file->build));
  g_assert_false(sp_build_has_ranged(&without));
  sp_assert_contains(text, "\"ranged\": {}");
}

/* Your own size is not the default of a missile, nor of the target's weapon. */
static void
test_a_size_stays_where_it_is_not_the_default(void)
{
  const SpBuild build =
      sp_test_build("'ranged': {'weapon': {'item': 'bow', 'size': 'large'},"
                    "           'ammo': {'item': 'arrow', 'size': 'medium'}},"
                    "'target': {'monster': 'troll', 'weapon': {'item': 'axe', 'size': 'medium'}}");

  g_assert_cmpint(sp_build_default_size(&build, SP_SLOT_AMMO), ==, SP_SIZE_LARGE);
  g_assert_cmpint(build.gear[SP_SLOT_AMMO].size, ==, SP_SIZE_MEDIUM);
  g_assert_cmpint(build.target.weapon.size, ==, SP_SIZE_MEDIUM);
}

static void
test_what_an_item_can_have(void)
{
  static const struct {
    const char *item;
    bool fits;
  } cases[] = {
      {"'item': 'katana', 'coating': 'poisoned', 'properties': ['flaming']", true},
      {"'item': 'arrow', 'coating': 'poisoned'", true},
      {"'item': 'gloves', 'properties': ['flaming', 'flameproof'], 'look': 'padded'", true},
      {"'item': 'beamsword', 'gem': 'ruby'", true},
      {"'item': 'mass-shadow-pistol', 'load': 'bullet'", true},
      {"'item': 'mace', 'coating': 'poisoned'", false},
      {"'item': 'bullet', 'coating': 'poisoned'", false},
      {"'item': 'lightsaber', 'coating': 'poisoned'", false},
      {"'item': 'robe', 'properties': ['flaming']", false},
      {"'item': 'beamsword', 'hilt': 'curved'", false},
      {"'artifact': 'annulus', 'gem': 'ruby'", false},
      {"'item': 'robe', 'look': 'opera'", false},
      {"'item': 'raygun', 'mode': 'auto'", false},
      {"'item': 'mass-shadow-pistol', 'load': 'arrow'", false},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *members = g_strdup_printf("'carried': [{%s}]", cases[i].item);
    SpBuild build = sp_test_build(members);

    if (sp_item_drop_misfits(&build.carried.items[0]) == cases[i].fits)
      g_test_fail_printf("%s", cases[i].item);
    g_assert_false(sp_item_drop_misfits(&build.carried.items[0]));
  }
}

static void
test_defaults(void)
{
  assert_same("", "'character': {'role': 'anachrononaut', 'race': 'human', 'gender': 'female'},"
                  "'form': 'shii-cho', 'target': {'monster': 'soldier-ant'}");
  assert_same("'weapon': null, 'rings': [null], 'name': null, 'skills': {'saber': null}", "");
  g_assert_cmpint(sp_test_build("'character': {'role': 'binder'}").character.alignment, ==,
                  SP_ALIGNMENT_VOID);
}

static void
test_ids_as_people_spell_them(void)
{
  static const char *const pairs[][2] = {
      {"'form': 'Djem So', 'skills': {'Shii Cho': 'Grand Master', 'Long_Sword': 'EXPERT'}",
       "'form': 'djem-so', 'skills': {'shii-cho': 'grand-master', 'long-sword': 'expert'}"},
      {"'spells': 'Magic Missile', 'weapon': {'item': 'lightsaber', 'hilt': 'Plain'}",
       "'spells': ['magic-missile', 'magic-missile'], 'weapon': {'item': 'lightsaber'}"},
      {"'ranged': {'weapon': {'item': 'raygun', 'mode': 'stun', 'properties': ['loyal']}}",
       "'ranged': {'weapon': {'item': 'raygun', 'properties': ['returning']}}"},
      {"'form': 'form V: Djem So'", "'form': 'djem-so'"},
      {"'skills': {'Martial Arts': 'basic'}", "'skills': {'bare-handed-combat': 'basic'}"},
      {"'armor': {'Body': {'Item': ' Leather Armor ', 'material': 'Wooden'}}",
       "'armor': {'body': {'item': 'leather-armor', 'material': 'wood'}}"},
      {"'armor': {'boots': {'item': 'a pair of speed boots'}, 'helm': {'item': 'sugegasa'}}",
       "'armor': {'boots': {'item': 'speed-boots'}, 'helm': {'item': 'sedge-hat'}}"},
      {"'weapon': {'artifact': 'The Annulus', 'Second Blade': true, 'style': 'None'}",
       "'weapon': {'artifact': 'annulus', 'second_blade': true}"},
      {"'weapon': {'item': 'Excalibur'}, 'offhand': {'item': 'light saber'}",
       "'weapon': {'artifact': 'excalibur'}, 'offhand': {'item': 'lightsaber'}"},
      {"'character': {'role': 'Priestess', 'race': 'Elven', 'speed': 'Very Fast'}",
       "'character': {'role': 'priest', 'race': 'elf', 'speed': 'very-fast'}"},
      {"'target': {'monster': 'the Nazg\u00FBl'}", "'target': {'monster': 'nazgul'}"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
    assert_same(pairs[i][0], pairs[i][1]);
}

static void
test_every_name_finds_its_record(void)
{
  for (SpCatalogueTable table = SP_CATALOGUE_WEAPONS; table <= SP_CATALOGUE_ARTIFACTS; table++) {
    for (guint i = 0; i < sp_catalogue_count(table); i++) {
      const SpItemType *type = sp_catalogue_item(table, i);
      const SpItemType *found = type->is_artifact ? sp_lookup_record(table, type->name, NULL)
                                                  : sp_lookup_item(type->name, NULL);

      g_assert_cmpstr(found->id, ==, type->id);
    }
  }
  /* The two shapes of a were-creature share a name. */
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++) {
    const char *name = sp_catalogue_monster(i)->name;

    g_assert_cmpstr(sp_lookup_name_of(sp_lookup_record(SP_CATALOGUE_MONSTERS, name, NULL)), ==,
                    name);
  }
}

static void
test_numbers_as_people_type_them(void)
{
  assert_same("'character': {'level': 14.0, 'luck': '\u22122', 'attributes': {'str': '19'}},"
              "'weapon': {'item': 'katana', 'enchantment': '+3', 'lit': 'No'},"
              "'situation': {'moved': 1, 'study': 1e1, 'flat_footed': 'TRUE'}",
              "'character': {'level': 14, 'luck': -2, 'attributes': {'str': 19}},"
              "'weapon': {'item': 'katana', 'enchantment': 3, 'lit': false},"
              "'situation': {'moved': true, 'study': 10, 'flat_footed': true}");
  assert_same("'character': {'attributes': {'str': ' 18 / 54'}}",
              "'character': {'attributes': {'str': '18/50'}}");
  assert_same("'character': {'attributes': {'str': '18/04'}}",
              "'character': {'attributes': {'str': 18}}");
}

static void
test_each_range_holds_at_both_ends(void)
{
  static const struct {
    const char *before;
    const char *key;
    int min;
    int max;
    const char *after;
  } ranges[] = {
      {"'character': {", "level", 1, 30, "}"},
      {"'character': {", "luck", -13, 13, "}"},
      {"'character': {", "protection", 0, 30, "}"},
      {"'character': {'attributes': {", "str", 3, 25, "}}"},
      {"'character': {'attributes': {", "cha", 3, 25, "}}"},
      {"'weapon': {'item': 'axe',", "enchantment", -10, 20, "}"},
      {"'stash': [{'item': 'axe',", "erosion", 0, 3, "}]"},
      {"'target': {", "ac", -128, 20, "}"},
      {"'target': {", "dr", 0, 100, "}"},
      {"'target': {", "hp", 1, 20000, "}"},
      {"'situation': {", "adjacent", 1, 8, "}"},
      {"'situation': {", "spell_recency", 0, 30, "}"},
      {"'character': {", "hp", 1, 20000, "}"},
      {"'character': {", "pack", 0, 20000, "}"},
      {"'character': {", "insight", 0, 100, "}"},
      {"'character': {", "sanity", 0, 100, "}"},
      {"'situation': {", "health", 1, 100, "}"},
      {"'situation': {", "distance", 1, 25, "}"},
      {"'situation': {", "study", 0, 100, "}"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++) {
    const int values[] = {ranges[i].min, ranges[i].max, ranges[i].min - 1, ranges[i].max + 1};

    for (gsize j = 0; j < G_N_ELEMENTS(values); j++) {
      g_autofree char *members = g_strdup_printf("%s'%s': %d%s", ranges[i].before, ranges[i].key,
                                                 values[j], ranges[i].after);
      g_autofree char *message =
          g_strdup_printf(".%s: expected a whole number from %d to %d, not %d", ranges[i].key,
                          ranges[i].min, ranges[i].max, values[j]);

      if (j < 2)
        sp_test_build(members);
      else
        assert_refused(members, SP_ERROR_INVALID, message);
    }
  }
}

static void
test_errors_name_the_key_and_the_cause(void)
{
  static const char *const cases[][2] = {
      {"'character': {'level': 14.5}", "character.level: expected a whole number"},
      {"'character': {'level': true}", "not true"},
      {"'character': {'attributes': {'str': '17/50'}}", "character.attributes.str: expected"},
      {"'character': []", "character: expected an object in { }, not a list"},
      {"'character': {'alignment': 'none'}", "is not one of lawful, neutral, chaotic, void;"},
      {"'character': {'role': 'wizzard'}",
       "role: \"wizzard\" is unknown; the nearest is \"wizard\""},
      {"'character': {'role': 'archeologist'}", "character.race: the game offers no archeologist"},
      {"'character': {'role': 'valkyrie', 'gender': 'male'}",
       "character.gender: the game offers no human valkyrie who is male; it offers: female"},
      {"'character': {'role': 'binder', 'alignment': 'lawful'}", "is lawful; it offers: void"},
      {"'name': 7", "name: expected text in double quotes, not 7"},
      {"'form': 'makashy'", "the nearest is \"makashi\""},
      {"'skills': {'sabre': 'basic'}", "skills: unknown skill \"sabre\"; the nearest is \"saber\""},
      {"'skills': {'saber': 'expret'}", "skills.saber: \"expret\" is not one of"},
      {"'skills': ['saber']", "skills: expected an object"},
      {"'weapon': 'katana'", "weapon: expected an object"},
      {"'weapon': {'enchantment': 1}", "weapon.item: missing"},
      {"'weapon': {'item': 'Light Sabre'}", "the nearest is \"lightsaber\""},
      {"'weapon': {'item': ''}", "weapon.item: unknown item"},
      {"'weapon': {'artifact': 'excaliber'}", "weapon.artifact: unknown artifact"},
      {"'weapon': {'artifact': 'excalibur', 'item': 'axe'}", "weapon.item: Excalibur is never"},
      {"'weapon': {'item': 'axe', 'material': 'sliver'}", "the nearest is \"silver\""},
      {"'weapon': {'item': 'axe', 'style': 'bleed'}", "weapon.style: \"bleed\" is not one of fell"},
      {"'weapon': {'item': 'axe', 'lit': 2}", "weapon.lit: expected true or false"},
      {"'offhand': {'item': 'robe'}", "offhand: \"robe\" is armor, not a weapon"},
      {"'armor': {'helm': {'item': 'axe'}}", "armor.helm: \"axe\" is a weapon, not armor"},
      {"'rings': [{'item': 'robe'}]", "rings[0]: \"robe\" is armor, not a ring"},
      {"'rings': {}", "rings: expected a list"},
      {"'stash': [{'item': 'axe'}, {'item': '\\u001b[2J'}]",
       "stash[1].item: unknown item \"\uFFFD["},
      {"'character': {'intrinsics': ['reflection']}",
       "character.intrinsics: \"reflection\" cannot be one of the intrinsics"},
      {"'character': {'intrinsics': ['steath']}", "unknown property \"steath\"; the nearest is"},
      {"'character': {'hp': '1O0'}", "character.hp: expected a whole number"},
      {"'target': {'hp': [100]}", "target.hp: expected a whole number"},
      {"'character': {'breath': 'ice'}", "character.breath: unknown breath"},
      {"'amulet': {'item': 'towel'}", "amulet: \"towel\" is eyewear, not an amulet"},
      {"'weapon': {'artifact': 'orb-of-fate'}", "is something to carry, not a weapon"},
      {"'ranged': {'ammo': {'item': 'robe'}}", "ranged.ammo: \"robe\" is armor, not something to"},
      {"'ranged': {'weapon': {'item': 'bfg', 'mode': 'fast'}}",
       "ranged.weapon.mode: \"fast\" is not"},
      {"'carried': [{'item': 'axe', 'properties': ['flamin']}]",
       "carried[0].properties: unknown item property"},
      {"'weapon': {'item': 'axe', 'coating': 'flaming'}", "weapon.coating: unknown coating"},
      {"'target': {'weapon': {'item': 'bow'}}",
       "target.weapon: \"bow\" is a launcher, not a melee"},
      {"'target': {'monster': 'mind-flyer'}", "target.monster: unknown monster"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i][0], SP_ERROR_INVALID, cases[i][1]);
}

static void
test_format_and_version_come_first(void)
{
  assert_text_refused("[]", SP_ERROR_INVALID, "expected an object");
  assert_text_refused("null", SP_ERROR_INVALID, "expected an object");
  assert_text_refused("{\"version\": 1}", SP_ERROR_INVALID, "format: missing");
  assert_text_refused("{\"format\": \"saberplan-report\", \"version\": 1}", SP_ERROR_INVALID,
                      "format: expected \"saberplan-build\", not \"saberplan-report\"");
  assert_text_refused("{\"format\": \"saberplan-build\"}", SP_ERROR_INVALID, "version: missing");
  assert_refused("'version': 0", SP_ERROR_INVALID, "version: expected 1, not 0");
  assert_refused("'form': 'vaapad', 'version': 2", SP_ERROR_TOO_NEW, "needs a newer Saberplan");
}

static void
test_counts_are_limited(void)
{
  g_autoptr(GString) stash = g_string_new("'stash': [");
  g_autofree char *name = g_strdup_printf("'name': '%*s'", SP_NAME_LENGTH_MAX + 1, "");
  g_autofree char *notes = g_strdup_printf("'notes': '%*s'", SP_NOTES_LENGTH_MAX + 1, "");

  for (int i = 0; i < SP_STASH_MAX; i++)
    g_string_append(stash, "{'item': 'axe'},");
  g_string_append(stash, "{'item': 'axe'}]");
  assert_refused(stash->str, SP_ERROR_TOO_LARGE, "stash: it has 501 items; the limit is 500");
  assert_refused("'rings': [{}, {}, {}]", SP_ERROR_TOO_LARGE, "rings: it has 3 items");
  assert_refused(name, SP_ERROR_TOO_LARGE, "name: it is longer");
  assert_refused(notes, SP_ERROR_TOO_LARGE, "notes: it is longer");
}

static void
test_what_the_game_forbids_still_loads(void)
{
  const SpBuild build = sp_test_build("'armor': {'helm': {'item': 'plate-mail'}},"
                                      "'weapon': {'item': 'axe', 'second_blade': true}");

  g_assert_cmpstr(build.gear[SP_SLOT_HELM].type->id, ==, "plate-mail");
  g_assert_true(build.gear[SP_SLOT_WEAPON].second_blade);
}

static void
test_an_artifact_takes_another_base(void)
{
  guint n_tried = 0;

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ARTIFACTS); i++) {
    const SpItemType *artifact = sp_catalogue_item(SP_CATALOGUE_ARTIFACTS, i);

    for (const char *const *base = artifact->other_items; *base; base++, n_tried++) {
      g_autofree char *members =
          g_strdup_printf("'stash': [{'artifact': '%s', 'item': '%s'}]", artifact->id, *base);
      g_autoptr(SpBuildFile) file = sp_test_file(members);
      const SpItemType *type = g_array_index(file->stash, SpItem, 0).type;

      g_assert_cmpstr(type->id, ==, artifact->id);
      g_assert_cmpstr(type->base->id, ==, *base);
    }
  }
  g_assert_cmpuint(n_tried, >, 0);
}

static void
test_misspelt_and_repeated_keys_warn(void)
{
  static const char *const cases[][2] = {
      {"'character': {'levle': 9}",
       "\"character.levle\" is unknown and has no effect; did you mean "
       "\"level\"?"},
      {"'character': {'_level': 9}", "\"character._level\" is unknown"},
      {"'character': {'attributes': {'dexterity': 9}}", "did you mean \"dex\"?"},
      {"'character': {'level': null}, 'weapon': null", "\"character.level\" is null"},
      {"'armour': {}", "did you mean \"armor\"?"},
      {"'armor': {'helmet': {}}", "did you mean \"helm\"?"},
      {"'stash': [{'item': 'axe', 'enchant': 1}]", "did you mean \"enchantment\"?"},
      {"'form': 'juyo', 'form': 'niman'", "\"form\" is repeated"},
      {"'situation': {'moved': true, 'Moved': false}", "\"situation.moved\" is repeated"},
      {"'skills': {'djem-so': 'basic', 'Djem So': 'expert'}", "\"skills.djem-so\" is repeated"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GPtrArray) warnings = read_warnings(cases[i][0]);

    g_assert_cmpuint(warnings->len, ==, 1);
    sp_assert_contains(warnings->pdata[0], cases[i][1]);
  }
}

/* The first release kept these as unknown keys. */
static void
test_own_data_under_a_later_key_warns(void)
{
  static const char *const cases[][2] = {
      {"'spells': {'haste': 3}", "\"spells\" has no effect: expected a list in [ ], not an object"},
      {"'spells': [3]", "\"spells\" has no effect: expected text"},
      {"'Amulet': 'reflection'", "\"amulet\" has no effect: expected an object"},
      {"'ranged': true", "\"ranged\" has no effect: expected an object"},
      {"'carried': ['a towel']", "\"carried\" has no effect: expected an object"},
      {"'character': {'intrinsics': {}}",
       "\"character.intrinsics\" has no effect: expected a list"},
      {"'character': {'hp': [90, 120]}", "\"character.hp\" has no effect: expected a number"},
      {"'character': {'pack': true}", "\"character.pack\" has no effect: expected a number"},
      {"'target': {'weapon': 'axe'}", "\"target.weapon\" has no effect: expected an object"},
      {"'stash': [{'item': 'axe', 'gem': 2}]", "\"stash[0].gem\" has no effect: expected text"},
  };
  const SpBuild plain = sp_test_build("");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GPtrArray) warnings = read_warnings(cases[i][0]);
    g_autofree char *text = sp_test_json(cases[i][0]);
    g_autoptr(SpBuildFile) file = sp_build_read(text, -1, NULL, NULL);

    g_assert_cmpuint(warnings->len, ==, 1);
    sp_assert_contains(warnings->pdata[0], cases[i][1]);
    g_assert_true(sp_build_equal(&file->build, &plain));
  }
}

static void
test_warnings_are_limited(void)
{
  g_autoptr(GString) members = g_string_new("'$schema': ''");
  g_autoptr(GPtrArray) warnings = NULL;

  for (int i = 0; i < 500; i++)
    g_string_append_printf(members, ", 'key%d': 0", i);
  warnings = read_warnings(members->str);
  g_assert_cmpuint(warnings->len, ==, SP_WARNINGS_MAX + 1);
  sp_assert_contains(warnings->pdata[0], "key0");
  sp_assert_contains(warnings->pdata[SP_WARNINGS_MAX], "more warnings");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reader/every-key-reaches-its-place", test_every_key_reaches_its_place);
  g_test_add_func("/reader/own-data-under-a-later-key-warns",
                  test_own_data_under_a_later_key_warns);
  g_test_add_func("/reader/defaults", test_defaults);
  g_test_add_func("/reader/ids-as-people-spell-them", test_ids_as_people_spell_them);
  g_test_add_func("/reader/every-name-finds-its-record", test_every_name_finds_its_record);
  g_test_add_func("/reader/numbers-as-people-type-them", test_numbers_as_people_type_them);
  g_test_add_func("/reader/each-range-holds-at-both-ends", test_each_range_holds_at_both_ends);
  g_test_add_func("/reader/errors-name-the-key-and-the-cause",
                  test_errors_name_the_key_and_the_cause);
  g_test_add_func("/reader/format-and-version-come-first", test_format_and_version_come_first);
  g_test_add_func("/reader/counts-are-limited", test_counts_are_limited);
  g_test_add_func("/reader/what-the-game-forbids-still-loads",
                  test_what_the_game_forbids_still_loads);
  g_test_add_func("/reader/an-artifact-takes-another-base", test_an_artifact_takes_another_base);
  g_test_add_func("/reader/misspelt-and-repeated-keys-warn", test_misspelt_and_repeated_keys_warn);
  g_test_add_func("/reader/warnings-are-limited", test_warnings_are_limited);
  g_test_add_func("/reader/the-whole-character-reaches-its-place",
                  test_the_whole_character_reaches_its_place);
  g_test_add_func("/reader/an-empty-ranged-object-counts", test_an_empty_ranged_object_counts);
  g_test_add_func("/reader/a-size-stays-where-it-is-not-the-default",
                  test_a_size_stays_where_it_is_not_the_default);
  g_test_add_func("/reader/what-an-item-can-have", test_what_an_item_can_have);
  return g_test_run();
}
