/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-writer.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

#define CHARACTER                                                                                  \
  "'character':{'role':'anachrononaut','race':'human','gender':'female','alignment':'neutral',"    \
  "'level':1,'luck':0,'protection':0,'speed':'normal',"                                            \
  "'attributes':{'str':10,'dex':10,'con':10,'int':10,'wis':10,'cha':10"
#define PLAIN "{'format':'saberplan-build','version':1," CHARACTER "}},'form':'shii-cho'"

/* On one line, with ' for ". */
static char *
write_short(const SpBuildFile *file)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);

  sp_build_write_json(file, writer, NULL);
  return g_strdelimit(g_strchomp(sp_json_writer_finish(writer)), "\"", '\'');
}

static void
assert_written(const char *members, const char *expected)
{
  g_autoptr(SpBuildFile) file = sp_test_file(members);

  sp_assert_take_string(write_short(file), expected);
}

static void
test_character_and_form_are_always_stated(void)
{
  assert_written("", PLAIN "}");
}

static void
test_defaults_are_left_out(void)
{
  assert_written("'name': '', 'notes': '', 'skills': {'saber': 'unskilled'},"
                 "'weapon': {'item': 'axe', 'enchantment': 0, 'buc': 'uncursed', 'erosion': 0,"
                 "  'material': 'iron', 'size': 'medium', 'lit': true, 'second_blade': false},"
                 "'armor': {}, 'rings': [], 'stash': [],"
                 "'target': {'monster': 'soldier-ant', 'geared': false, 'hp': 8},"
                 "'situation': {'adjacent': 1, 'moved': false, 'target_state': 'alert'}",
                 PLAIN ",'weapon':{'item':'axe'}}");
}

static void
test_a_stated_zero_is_kept(void)
{
  assert_written("'target': {'dr': 0, 'ac': 0}", PLAIN ",'target':{'ac':0,'dr':0}}");
}

static void
test_a_lone_ring_keeps_its_hand(void)
{
  g_autoptr(SpBuildFile) file = sp_build_file_new();

  file->build.gear[SP_SLOT_RIGHT_RING] = sp_item_of(sp_catalogue_find_item("ring-of-nothing"));
  sp_assert_take_string(write_short(file), PLAIN ",'rings':[null,{'item':'ring-of-nothing'}]}");
}

static void
test_unknown_keys_stay_where_they_were(void)
{
  assert_written(
      "'z': {'deep': [1.5, null, {'x': 'y'}]}, 'situation': {'f': 6}, 'target': {'e': 5},"
      "'stash': [{'item': 'axe'}, {'d': 4, 'item': 'axe'}], 'armor': {'c': 3},"
      "'character': {'b': 2, 'attributes': {'a': 1}}",
      "{'format':'saberplan-build','version':1," CHARACTER ",'a':1},'b':2},"
      "'form':'shii-cho','armor':{'c':3},'stash':[{'item':'axe'},{'item':'axe','d':4}],"
      "'target':{'e':5},'situation':{'f':6},'z':{'deep':[1.5,null,{'x':'y'}]}}");
}

static void
test_unknown_keys_follow_their_item(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file("'weapon': {'item': 'axe', 'named': 'Chop'},"
                                             "'stash': [{'item': 'club', 'named': 'Thud'}]");
  const SpItem axe = file->build.gear[SP_SLOT_WEAPON];

  file->build.gear[SP_SLOT_WEAPON] = g_array_index(file->stash, SpItem, 0);
  g_array_index(file->stash, SpItem, 0) = axe;
  sp_assert_take_string(write_short(file), PLAIN ",'weapon':{'item':'club','named':'Thud'},"
                                                 "'stash':[{'item':'axe','named':'Chop'}]}");
}

static void
test_own_data_gives_way_to_its_key(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file("'weapon': {'item': 'axe', 'coating': 1}, 'amulet': 'old', '_amulet': 'older'");

  sp_assert_take_string(write_short(file), PLAIN
                        ",'weapon':{'item':'axe','coating':1},'amulet':'old','_amulet':'older'}");
  file->build = sp_test_build("'weapon': {'item': 'axe', 'coating': 'poisoned'}, 'amulet': "
                              "{'item': 'amulet-of-reflection'}");
  sp_assert_take_string(
      write_short(file),
      PLAIN ",'weapon':{'item':'axe','coating':'poisoned','_coating':1},"
            "'amulet':{'item':'amulet-of-reflection'},'__amulet':'old','_amulet':'older'}");
}

static void
test_files_differ_in_any_part(void)
{
  static const char *const changes[] = {
      "'stash': [{'item': 'axe'}]",
      "'stash': [{'item': 'club'}]",
      "'name': 'a'",
      "'notes': 'a'",
      "'form': 'juyo'",
      "'x': 1",
      "'x': 2",
      "",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(SpBuildFile) file = sp_test_file(changes[i]);
    g_autoptr(SpBuildFile) copy = sp_build_file_copy(file);

    for (gsize j = 0; j < G_N_ELEMENTS(changes); j++) {
      g_autoptr(SpBuildFile) other = sp_test_file(changes[j]);

      g_assert_cmpint(sp_build_file_equal(copy, other), ==, i == j);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/writer/character-and-form-are-always-stated",
                  test_character_and_form_are_always_stated);
  g_test_add_func("/writer/defaults-are-left-out", test_defaults_are_left_out);
  g_test_add_func("/writer/a-stated-zero-is-kept", test_a_stated_zero_is_kept);
  g_test_add_func("/writer/a-lone-ring-keeps-its-hand", test_a_lone_ring_keeps_its_hand);
  g_test_add_func("/writer/unknown-keys-stay-where-they-were",
                  test_unknown_keys_stay_where_they_were);
  g_test_add_func("/writer/unknown-keys-follow-their-item", test_unknown_keys_follow_their_item);
  g_test_add_func("/writer/own-data-gives-way-to-its-key", test_own_data_gives_way_to_its_key);
  g_test_add_func("/writer/files-differ-in-any-part", test_files_differ_in_any_part);
  return g_test_run();
}
