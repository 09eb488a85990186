/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-choice-list.h"
#include "app/widgets/sp-choice-view.h"
#include "sp-test-app.h"

static GtkWidget *
open_picker(SpTestApp *app, const char *name)
{
  GtkWidget *picker = sp_test_find(app->window, name);

  gtk_widget_grab_focus(picker);
  sp_test_press(app->window, "Return");
  return sp_test_find_type(picker, SP_TYPE_CHOICE_LIST);
}

static SpChoice *
choice_at(GtkWidget *list, guint position)
{
  return sp_choice_view_get_choice(SP_CHOICE_VIEW(sp_test_find(list, "list")), (int)position);
}

static void
test_matching(void)
{
  g_assert_cmpint(sp_title_match("mind flayer", "Mind Flayer "), ==, SP_MATCH_TITLE);
  g_assert_cmpint(sp_title_match("mind flayer", "min"), ==, SP_MATCH_TITLE_START);
  g_assert_cmpint(sp_title_match("master mind flayer", "flayer mast"), ==, SP_MATCH_IN_TITLE);
  g_assert_cmpint(sp_title_match("Infinity's Mirrored Arc", "infinitys-mirrored-arc"), ==,
                  SP_MATCH_TITLE);
  g_assert_cmpint(sp_title_match("Mjollnir", "mjöllnir"), ==, SP_MATCH_TITLE);
  g_assert_cmpint(sp_title_match("mind flayer", "slayer"), ==, SP_MATCH_NONE);
}

static void
test_search_from_the_keyboard(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Target");
  const SpMonster *second;

  sp_test_press(app->window, "f l a y e r");
  sp_test_wait_until(strstr(choice_at(list, 0)->title, "flayer"));
  g_assert_true(sp_test_has_text(list, "master mind flayer\nLevel 13"));
  second = choice_at(list, 1)->data;

  sp_test_press(app->window, "Down Return");
  sp_test_wait_until(sp_document_get_build(app->document)->target.monster == second);
  g_assert_true(gtk_root_get_focus(GTK_ROOT(app->window)) == sp_test_find(app->window, "Target"));
}

static void
test_opens_on_the_present_value(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Target");
  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(sp_test_find(list, "list")));

  sp_test_wait_until(gtk_adjustment_get_value(scroll) > 0);
  sp_test_wait_until(
      sp_test_has_text(list, sp_document_get_build(app->document)->target.monster->name));
}

static void
test_every_match_is_listed(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Target");
  guint last = sp_catalogue_count(SP_CATALOGUE_MONSTERS) - 1;

  sp_test_type(list, "Search", "level");
  sp_test_wait_until(choice_at(list, last));
}

static void
test_short_list_from_the_keyboard(SpTestApp *app)
{
  SpRank rank = sp_document_get_build(app->document)->skills[SP_SKILL_MAKASHI];

  open_picker(app, "Makashi skill");
  sp_test_press(app->window, "Up Return");
  sp_test_wait_until(sp_document_get_build(app->document)->skills[SP_SKILL_MAKASHI] == rank - 1);
}

static void
test_no_match_changes_nothing(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Target");

  sp_test_press(app->window, "q q q Return");
  sp_test_wait_until(sp_test_has_text(list, "Nothing matches"));
  sp_test_press(app->window, "Escape");
  sp_test_wait_until(!sp_test_try_find(app->window, "Search"));
  g_assert_false(sp_document_get_modified(app->document));
}

static void
test_changes_are_shown_and_sorted(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Body armor");
  double before =
      sp_document_get_report(app->document)->forms[SP_FORM_MAKASHI].values[SP_FIGURE_AC];
  double promised;

  sp_test_wait_until(sp_test_has_text(list, "loses 7 forms"));
  sp_test_assert_controls_named(list);
  sp_test_click(list, "by_ac");
  for (guint i = 1; choice_at(list, i); i++)
    g_assert_cmpfloat(choice_at(list, i - 1)->delta.ac, <=, choice_at(list, i)->delta.ac);
  promised = choice_at(list, 0)->delta.ac;
  g_assert_cmpfloat(promised, <, 0);

  sp_test_press(app->window, "Return");
  sp_test_wait_until(sp_document_get_modified(app->document));
  g_assert_cmpfloat(
      sp_document_get_report(app->document)->forms[SP_FORM_MAKASHI].values[SP_FIGURE_AC], ==,
      before + promised);
}

static void
test_skill_is_judged_in_its_own_form(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Ataru skill");
  const SpChoice *basic = choice_at(list, SP_RANK_BASIC);

  sp_test_wait_until(basic->is_weighed);
  g_assert_cmpfloat(basic->delta.damage_per_turn, <, 0);
  g_assert_true(sp_test_has_text(list, "loses Ataru"));
  g_assert_true(sp_test_has_text(list, "the role’s cap"));
}

static void
test_typing_goes_on_after_the_arrows(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Target");

  sp_test_press(app->window, "m i n d Down space f l");
  sp_test_wait_until(
      g_str_equal(gtk_editable_get_text(GTK_EDITABLE(sp_test_find(list, "Search"))), "mind fl"));
  sp_test_press(app->window, "Return");
  sp_test_wait_until(
      g_str_equal(sp_document_get_build(app->document)->target.monster->id, "mind-flayer"));
}

static void
test_end_of_a_long_list(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Target");
  const SpMonster *last = choice_at(list, sp_catalogue_count(SP_CATALOGUE_MONSTERS) - 1)->data;

  sp_test_press(app->window, "Down End");
  sp_test_wait_until(sp_test_has_text(list, last->name));
  sp_test_press(app->window, "Return");
  sp_test_wait_until(sp_document_get_build(app->document)->target.monster == last);
}

static void
test_what_you_own_is_in_view(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Body armor");

  sp_test_wait_for_frame(app->window);
  g_assert_true(sp_test_has_text(list, "studded leather armor"));
  g_assert_true(sp_test_has_text(list, "(in the stash)"));
}

static void
test_every_ring_is_offered(SpTestApp *app)
{
  GtkWidget *list = open_picker(app, "Right ring");
  g_autoptr(GHashTable) offered = g_hash_table_new(NULL, NULL);

  for (guint i = 0; choice_at(list, i); i++)
    g_hash_table_add(offered, (gpointer)choice_at(list, i)->data);
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_RINGS); i++)
    g_assert_true(g_hash_table_contains(offered, sp_catalogue_item(SP_CATALOGUE_RINGS, i)));
}

static void
test_short_list_has_no_sorting(SpTestApp *app)
{
  g_assert_null(sp_test_try_find(open_picker(app, "Makashi skill"), "by_ac"));
}

/* GDK's complaint about a popover on no monitor is fatal here. */
static void
test_opens_from_far_out_of_view(SpTestApp *app)
{
  GtkWidget *picker = sp_test_find(app->window, "Role");

  gtk_widget_set_margin_top(picker, 5000);
  sp_test_wait_for_frame(app->window);
  sp_test_pick(app->window, "Role", "valkyrie");
  g_assert_cmpstr(sp_document_get_build(app->document)->character.role->role, ==, "valkyrie");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  g_test_add_func("/picker/matching", test_matching);
  sp_test_app_add("/picker/search-from-the-keyboard", test_search_from_the_keyboard);
  sp_test_app_add("/picker/opens-on-the-present-value", test_opens_on_the_present_value);
  sp_test_app_add("/picker/every-match-is-listed", test_every_match_is_listed);
  sp_test_app_add("/picker/short-list-from-the-keyboard", test_short_list_from_the_keyboard);
  sp_test_app_add("/picker/no-match-changes-nothing", test_no_match_changes_nothing);
  sp_test_app_add("/picker/changes-are-shown-and-sorted", test_changes_are_shown_and_sorted);
  sp_test_app_add("/picker/skill-is-judged-in-its-own-form", test_skill_is_judged_in_its_own_form);
  sp_test_app_add("/picker/typing-goes-on-after-the-arrows", test_typing_goes_on_after_the_arrows);
  sp_test_app_add("/picker/end-of-a-long-list", test_end_of_a_long_list);
  sp_test_app_add("/picker/what-you-own-is-in-view", test_what_you_own_is_in_view);
  sp_test_app_add("/picker/every-ring-is-offered", test_every_ring_is_offered);
  sp_test_app_add("/picker/short-list-has-no-sorting", test_short_list_has_no_sorting);
  sp_test_app_add("/picker/opens-from-far-out-of-view", test_opens_from_far_out_of_view);
  return g_test_run();
}
