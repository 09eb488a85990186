/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "base/sp-spelling.h"
#include "support/sp-test-assert.h"

#include <gio/gio.h>

static void
test_names_become_ids(void)
{
  sp_assert_take_string(sp_spelling_to_id("  Djem   So! "), "djem-so");
  sp_assert_take_string(sp_spelling_to_id("Infinity\u2019s Mirrored_Arc"),
                        "infinitys-mirrored-arc");
  sp_assert_take_string(sp_spelling_to_id("Nazg\u00DBl, Nazgu\u0302l"), "nazgul-nazgul");
  sp_assert_take_string(sp_spelling_to_id("axe \u5263"), "axe-\u5263");
  sp_assert_take_string(sp_spelling_squeeze("Broad Sword"), "broadsword");
}

static void
assert_nearest(const char *typed, const char *expected, bool is_close)
{
  static const char *const candidates[] = {"player", "mind-flayer", "level",
                                           "luck",   "str",         "slayer"};
  g_auto(SpNearest) nearest = sp_nearest_start(typed);

  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++)
    sp_nearest_offer(&nearest, candidates[i]);
  if (expected)
    g_assert_cmpstr(nearest.best, ==, expected);
  g_assert_cmpint(sp_nearest_is_close(&nearest), ==, is_close);
}

static void
test_the_nearest_is_found(void)
{
  g_autofree char *flood = g_strnfill(10000, 'z');

  assert_nearest("lveel", "level", true);
  assert_nearest("Mind Flyer", "mind-flayer", true);
  assert_nearest("strength", "str", true);
  assert_nearest("mind", "mind-flayer", false);
  assert_nearest("colour", NULL, false);
  assert_nearest(flood, NULL, false);
}

static void
test_enums_take_any_spelling_of_an_allowed_value(void)
{
  g_autoptr(GError) error = NULL;
  int value = -1;

  g_assert_true(
      sp_spelling_parse_enum(G_TYPE_FILE_TYPE, SP_ANY_VALUE, "Symbolic Link", &value, NULL));
  g_assert_cmpint(value, ==, G_FILE_TYPE_SYMBOLIC_LINK);
  g_assert_false(sp_spelling_parse_enum(G_TYPE_FILE_TYPE,
                                        1 << G_FILE_TYPE_REGULAR | 1 << G_FILE_TYPE_SHORTCUT,
                                        "special", &value, &error));
  g_assert_error(error, SP_ERROR, SP_ERROR_INVALID);
  sp_assert_contains(error->message, "\"special\" is not one of regular, shortcut;");
}

static void
test_numbers_are_read_as_typed(void)
{
  static const char *const threes[] = {"3", "+3", " 3.0\u00A0", "03", "0.3e1"};
  static const char *const others[] = {"", "+", "0x3", "inf", "nan", "3 3", "3,0", "1e999", "3rd"};
  double value;

  for (gsize i = 0; i < G_N_ELEMENTS(threes); i++) {
    g_assert_true(sp_spelling_parse_number(threes[i], &value));
    g_assert_cmpfloat(value, ==, 3);
  }
  g_assert_true(sp_spelling_parse_number("\u22122", &value));
  g_assert_cmpfloat(value, ==, -2);
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
    g_assert_false(sp_spelling_parse_number(others[i], &value));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/spelling/names-become-ids", test_names_become_ids);
  g_test_add_func("/spelling/the-nearest-is-found", test_the_nearest_is_found);
  g_test_add_func("/spelling/enums-take-any-spelling-of-an-allowed-value",
                  test_enums_take_any_spelling_of_an_allowed_value);
  g_test_add_func("/spelling/numbers-are-read-as-typed", test_numbers_are_read_as_typed);
  return g_test_run();
}
