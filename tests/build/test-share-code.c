/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "build/sp-share-code.h"
#include "build/sp-share-envelope.h"
#include "build/sp-share-tokens.h"
#include "plan/sp-presets.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

static char *
make_code(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());

  return sp_share_code_encode(file);
}

static void
assert_opens_as(const char *text, const char *code)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SpBuildFile) file = sp_share_code_decode(text, NULL, &error);

  g_assert_no_error(error);
  g_assert_true(sp_share_code_detect(text));
  sp_assert_take_string(sp_share_code_encode(file), code);
}

static void
assert_refused(const char *text, SpError code)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_share_code_decode(text, NULL, &error));
  g_assert_error(error, SP_ERROR, (int)code);
}

static void
assert_body_refused(const char *body, gsize length, SpError code)
{
  g_autofree char *sealed = sp_share_envelope_seal((const guint8 *)body, length);
  g_autofree char *text = g_strconcat("saberplan1:", sealed, NULL);

  assert_refused(text, code);
}

static void
test_every_preset_fits_in_a_line(void)
{
  g_assert_cmpuint(sp_presets_count(), >, 0);
  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));
    g_autofree char *code = sp_share_code_encode(file);
    g_autoptr(SpBuildFile) read = sp_share_code_decode(code, NULL, NULL);

    g_assert_cmpuint(strlen(code), <=, SP_IRC_LINE_MAX);
    g_assert_true(sp_build_equal(&read->build, &file->build));
    g_assert_cmpstr(read->name, ==, file->name);
  }
}

static void
test_a_long_name_stays_whole_with_a_warning(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(SpBuildFile) file = sp_test_random_file(rand, SP_STASH_MAX);
  GString *name = g_string_new(NULL);
  g_auto(GStrv) caveats = NULL;
  g_autofree char *code = NULL;

  for (int i = 0; i < 2 * SP_NAME_LENGTH_MAX; i++)
    g_string_append(name, "\U0001F5E1");
  g_free(file->name);
  file->name = g_string_free(name, FALSE);
  code = sp_share_code_encode(file);
  assert_opens_as(code, code);
  caveats = sp_share_code_dup_caveats(file);
  sp_assert_contains(caveats[0], "too many for one line of IRC");
}

static void
test_the_largest_build_has_a_code(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(SpBuildFile) file = sp_test_random_file(rand, 0);
  SpItem item = sp_item_of(sp_catalogue_find_artifact("excalibur"));
  g_autofree char *code = NULL;

  SP_FOR_KEYS (key, sp_item_keys) {
    if (sp_key_is_plain(key))
      sp_test_randomize_key(rand, key, &item);
  }
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ITEM_PROPERTIES); i++)
    sp_id_set_put(&item.properties, (int)i, true);
  while (file->build.carried.length < SP_CARRIED_MAX)
    file->build.carried.items[file->build.carried.length++] = item;
  code = sp_share_code_encode(file);
  assert_opens_as(code, code);
  /* That leaves as much again for the slots, which are fewer. */
  g_assert_cmpuint(strlen(code), <, SP_SHARE_CODE_LENGTH_MAX / 2);
}

static void
test_a_code_survives_chat_and_mail(void)
{
  g_autofree char *code = make_code();
  g_autofree char *chat = g_strdup_printf("<zoe> saberplan 1: try `S%s` and tell me", code + 1);
  g_autofree char *mail =
      g_strdup_printf("> %.12s\r\n> %.60s \u200B\n\t%s\nthanks", code, code + 12, code + 72);

  assert_opens_as(chat, code);
  assert_opens_as(mail, code);
}

static void
test_a_code_survives_any_chat_window(void)
{
  static const char *const joints[] = {
      "\n               | ",
      "\n<zoe> ",
      "\n[21:40] <@somebody_with_a_long_nick> ",
      "   \u2502 anna\n21:41      zoe \u2502 ",
      "\n<anna> what is that\n<zoe> ",
      "\nzoe: ",
  };
  g_autofree char *code = make_code();

  for (gsize i = 0; i < G_N_ELEMENTS(joints); i++) {
    for (gsize width = 24; width < strlen(code); width += 7) {
      g_autoptr(GString) text = g_string_new("21:40 <zoe> ");

      for (gsize at = 0; at < strlen(code); at += width)
        g_string_append_printf(text, "%.*s%s", (int)width, code + at, joints[i]);
      g_string_append(text, "any good?");
      assert_opens_as(text->str, code);
    }
  }
}

static void
test_a_code_survives_a_web_address(void)
{
  g_autofree char *code = make_code();
  g_autofree char *escaped = g_uri_escape_string(code, NULL, FALSE);
  g_autofree char *address = g_strconcat("https://example.org/?b=", escaped, "&x=100%", NULL);

  assert_opens_as(address, code);
}

static void
test_other_text_is_no_code(void)
{
  g_assert_false(sp_share_code_detect("saberplan: +3 lightsaber"));
  g_assert_false(sp_share_code_detect(" {\"notes\": \"saberplan1:AAAA\"}"));
  assert_refused("", SP_ERROR_SYNTAX);
}

static void
test_any_damage_is_refused(void)
{
  g_autofree char *code = make_code();

  for (gsize i = 0; code[i]; i++) {
    g_autoptr(GString) changed = g_string_new(code);
    g_autoptr(GString) shorter = g_string_erase(g_string_new(code), (gssize)i, 1);
    g_autoptr(GString) longer = g_string_insert_c(g_string_new(code), (gssize)i + 1, 'Q');
    g_autofree char *cut = g_strndup(code, i);

    changed->str[i] = code[i] == '7' ? '8' : '7';
    g_assert_null(sp_share_code_decode(changed->str, NULL, NULL));
    g_assert_null(sp_share_code_decode(shorter->str, NULL, NULL));
    g_assert_null(sp_share_code_decode(longer->str, NULL, NULL));
    assert_refused(cut, SP_ERROR_SYNTAX);
  }
}

static void
test_an_oversized_code_is_refused(void)
{
  g_autofree char *flood = g_strnfill(10000000, 'A');
  g_autofree char *text = g_strconcat("saberplan1:", flood, NULL);

  assert_refused(text, SP_ERROR_SYNTAX);
}

static void
test_a_newer_code_is_refused_as_such(void)
{
  assert_refused("saberplan2:whatever", SP_ERROR_TOO_NEW);
  /* The key "name" with a word, then a hash, that this release does not have. */
  assert_body_refused("\x01\x28\xBF\x00", 4, SP_ERROR_TOO_NEW);
  assert_body_refused("\x01\x28\xC0\x00\x00\x01\x00", 7, SP_ERROR_TOO_NEW);
}

static void
test_a_sealed_body_is_still_checked(void)
{
  g_autofree char *nested = g_strnfill(2000, '\x02');

  assert_body_refused(nested, strlen(nested), SP_ERROR_SYNTAX);
  assert_body_refused("\x01\x28\x06\xFF\x00\x00", 6, SP_ERROR_SYNTAX);
  assert_body_refused("\x01\x00\x04", 3, SP_ERROR_SYNTAX);
  /* A character of level 31. */
  assert_body_refused("\x01\x29\x01\x36\x27\x00\x00", 7, SP_ERROR_INVALID);
}

static void
test_no_two_ids_share_a_hash(void)
{
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);

  for (SpCatalogueTable table = 0; table < SP_N_CATALOGUE_TABLES; table++) {
    for (guint i = 0; i < sp_catalogue_count(table); i++) {
      const char *id = sp_catalogue_id(table, i);
      const guint32 hash = sp_share_tokens_hash(id);
      const char *earlier = g_hash_table_lookup(ids, &hash);

      g_assert_cmpstr(earlier ? earlier : id, ==, id);
      g_hash_table_insert(ids, g_memdup2(&hash, sizeof hash), (gpointer)id);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/share-code/every-preset-fits-in-a-line", test_every_preset_fits_in_a_line);
  g_test_add_func("/share-code/a-long-name-stays-whole-with-a-warning",
                  test_a_long_name_stays_whole_with_a_warning);
  g_test_add_func("/share-code/a-code-survives-chat-and-mail", test_a_code_survives_chat_and_mail);
  g_test_add_func("/share-code/other-text-is-no-code", test_other_text_is_no_code);
  g_test_add_func("/share-code/any-damage-is-refused", test_any_damage_is_refused);
  g_test_add_func("/share-code/an-oversized-code-is-refused", test_an_oversized_code_is_refused);
  g_test_add_func("/share-code/a-newer-code-is-refused-as-such",
                  test_a_newer_code_is_refused_as_such);
  g_test_add_func("/share-code/a-sealed-body-is-still-checked",
                  test_a_sealed_body_is_still_checked);
  g_test_add_func("/share-code/no-two-ids-share-a-hash", test_no_two_ids_share_a_hash);
  g_test_add_func("/share-code/a-code-survives-any-chat-window",
                  test_a_code_survives_any_chat_window);
  g_test_add_func("/share-code/a-code-survives-a-web-address", test_a_code_survives_a_web_address);
  g_test_add_func("/share-code/the-largest-build-has-a-code", test_the_largest_build_has_a_code);
  return g_test_run();
}
