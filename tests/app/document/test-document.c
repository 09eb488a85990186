/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-document.h"
#include "app/document/sp-history.h"
#include "sp-test-app.h"

static void
set_level(SpDocument *document, int level)
{
  SpBuild build = *sp_document_get_build(document);

  build.character.level = level;
  sp_document_set_build(document, &build);
}

static int
get_level(SpDocument *document)
{
  return sp_document_get_build(document)->character.level;
}

static bool
can(SpDocument *document, const char *property)
{
  gboolean value;

  g_object_get(document, property, &value, NULL);
  return value;
}

static void
count_cb(int *count)
{
  (*count)++;
}

static void
test_undo_and_redo(void)
{
  SpDocument *document = sp_document_new();

  set_level(document, 5);
  set_level(document, 9);
  sp_document_undo(document);
  g_assert_cmpint(get_level(document), ==, 5);
  sp_document_redo(document);
  g_assert_cmpint(get_level(document), ==, 9);

  sp_document_undo(document);
  set_level(document, 7);
  g_assert_false(can(document, "can-redo"));
  g_assert_finalize_object(document);
}

static void
test_unchanged_build_is_no_step(void)
{
  g_autoptr(SpDocument) document = sp_document_new();
  int changes = 0;

  g_signal_connect_swapped(document, "changed", G_CALLBACK(count_cb), &changes);
  set_level(document, get_level(document));
  sp_document_set_rules(document, SP_RULES_GAME);
  g_assert_cmpint(changes, ==, 0);
  g_assert_false(can(document, "can-undo"));
}

static void
test_history_is_bounded(void)
{
  g_autoptr(SpDocument) document = sp_document_new();
  int steps = 0;

  for (int i = 0; i < 2 * SP_HISTORY_MAX; i++)
    set_level(document, 2 + i % 2);
  for (; can(document, "can-undo"); steps++)
    sp_document_undo(document);
  g_assert_cmpint(steps, ==, SP_HISTORY_MAX);
}

static void
test_typing_is_one_step(void)
{
  g_autoptr(SpDocument) document = sp_document_new();

  sp_document_type_name(document, "A");
  sp_document_type_name(document, "Ahsoka");
  sp_document_type_notes(document, "two sabers");
  sp_document_undo(document);
  g_assert_cmpstr(sp_document_get_file(document)->notes, ==, "");
  g_assert_cmpstr(sp_document_get_title(document), ==, "Ahsoka");
  sp_document_undo(document);
  g_assert_cmpstr(sp_document_get_file(document)->name, ==, "");
  g_assert_false(can(document, "can-undo"));
}

static void
test_modified_follows_the_saved_build(void)
{
  g_autoptr(SpDocument) document = sp_document_new();
  g_autoptr(GFile) location = g_file_new_for_path("/builds/duelist.json");

  set_level(document, 5);
  g_assert_true(sp_document_get_modified(document));
  sp_document_mark_saved(document, location);
  g_assert_false(sp_document_get_modified(document));
  g_assert_cmpstr(sp_document_get_title(document), ==, "duelist.json");
  sp_document_undo(document);
  g_assert_true(sp_document_get_modified(document));
  sp_document_redo(document);
  g_assert_false(sp_document_get_modified(document));

  sp_document_set_rules(document, SP_RULES_WIKI);
  g_assert_false(sp_document_get_modified(document));
}

static void
test_fights_are_of_the_latest_build(void)
{
  g_autoptr(SpDocument) document = sp_document_new();
  int ready = 0;

  g_signal_connect_swapped(document, "report-refined", G_CALLBACK(count_cb), &ready);
  for (int level = 2; level <= SP_LEVEL_MAX; level++) {
    set_level(document, level);
    g_assert_null(sp_document_get_report(document)->duels);
    sp_document_refine_report(document);
  }
  sp_test_wait_until(ready > 0);

  g_assert_cmpint(sp_document_get_report(document)->duels->shown[0].fights, ==,
                  SP_DUEL_QUICK_FIGHTS);
  sp_document_refine_report(document);
  sp_test_wait_until(ready > 1);

  g_assert_cmpint(sp_document_get_report(document)->duels->shown[0].fights, ==, SP_DUEL_FIGHTS);
  g_assert_cmpint(sp_document_get_report(document)->build.character.level, ==, SP_LEVEL_MAX);
  g_assert_cmpfloat(sp_document_get_report(document)->forms[0].values[SP_FIGURE_ATTACKS_TO_KILL], >,
                    1);
}

static void
test_report_is_lent_until_the_next_change(void)
{
  g_autoptr(SpDocument) document = sp_document_new();
  const SpReport *lent = sp_document_get_report(document);
  g_autofree char *problems = g_strjoinv(" ", lent->problems);
  g_autofree char *problems_later = NULL;

  sp_document_refine_report(document);
  sp_test_wait_until(sp_document_get_report(document) != lent);
  problems_later = g_strjoinv(" ", lent->problems);
  g_assert_cmpstr(problems_later, ==, problems);
  g_assert_false(lent->options.fights);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/undo-and-redo", test_undo_and_redo);
  g_test_add_func("/document/unchanged-build-is-no-step", test_unchanged_build_is_no_step);
  g_test_add_func("/document/history-is-bounded", test_history_is_bounded);
  g_test_add_func("/document/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func("/document/modified-follows-the-saved-build",
                  test_modified_follows_the_saved_build);
  g_test_add_func("/document/fights-are-of-the-latest-build", test_fights_are_of_the_latest_build);
  g_test_add_func("/document/report-is-lent-until-the-next-change",
                  test_report_is_lent_until_the_next_change);
  return g_test_run();
}
