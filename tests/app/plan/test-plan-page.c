/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-panel.h"
#include "app/plan/sp-plan-aim.h"
#include "catalogue/sp-names.h"
#include "optimize/outfit/sp-optimizer.h"
#include "plan/sp-presets.h"
#include "sp-test-app.h"
#include "support/sp-test-builds.h"

#define DUELIST                                                                                    \
  "'character': {'level': 14, 'attributes': {'str': 16, 'dex': 18}}, 'form': 'shii-cho', "         \
  "'skills': {'saber': 'expert', 'shii-cho': 'basic', 'makashi': 'skilled'}, "                     \
  "'weapon': {'item': 'lightsaber'}, 'armor': {'boots': {'item': 'low-boots'}}, "                  \
  "'target': {'monster': 'deeper-one'}, 'stash': [{'item': 'speed-boots'}, "                       \
  "{'item': 'shield-of-reflection'}, {'item': 'eilistran-armor'}]"
#define APPLY_MAKASHI "Apply the outfit for Makashi"

static void
show_panel(GtkWidget *page, const char *name)
{
  gtk_stack_set_visible_child_name(GTK_STACK(sp_test_find(page, "panels")), name);
}

/* Shows the outfits for the most damage. */
static GtkWidget *
show_plan(SpTestApp *app, const char *members)
{
  GtkWidget *page;

  sp_test_load(app, members);
  sp_plan_aim_set_goal(app->document, SP_GOAL_MOST_DAMAGE);
  page = sp_test_show_page(app, "plan");
  show_panel(page, "optimizer");
  return page;
}

static const char *
worn(SpTestApp *app, SpSlot slot)
{
  const SpItemType *type = sp_document_get_build(app->document)->gear[slot].type;

  return type ? type->id : NULL;
}

static void
test_apply_and_undo(SpTestApp *app)
{
  GtkWidget *page = show_plan(app, DUELIST);
  g_autoptr(SpBuildFile) before = sp_build_file_copy(sp_document_get_file(app->document));
  g_autofree char *figure = NULL;

  sp_test_wait_until(sp_test_has_text(page, "+0 speed boots"));
  sp_test_assert_controls_named(page);
  sp_test_click(page, APPLY_MAKASHI);
  sp_test_wait_until(sp_document_get_build(app->document)->form == SP_FORM_MAKASHI);
  g_assert_cmpstr(worn(app, SP_SLOT_BOOTS), ==, "speed-boots");
  g_assert_cmpstr(g_array_index(sp_document_get_file(app->document)->stash, SpItem, 2).type->id, ==,
                  "low-boots");

  /* The page now agrees with the report, and has nothing more to offer for this form. */
  sp_test_wait_until(sp_test_has_text(page, "In use"));
  figure = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, sp_document_get_report(app->document)
                                                           ->forms[SP_FORM_MAKASHI]
                                                           .values[SP_FIGURE_DAMAGE_PER_TURN]);
  g_assert_true(sp_test_has_text(page, figure));

  sp_test_press(app->window, "ctrl+z");
  sp_test_wait_until(sp_build_file_equal(sp_document_get_file(app->document), before));
}

static void
test_goal_locks_and_requirements(SpTestApp *app)
{
  GtkWidget *page = show_plan(app, DUELIST);

  sp_test_wait_until(sp_test_has_text(page, "+0 speed boots"));
  sp_test_tick(page, "Leave as it is", "Boots");
  sp_test_wait_until(sp_test_has_text(page, "The best outfit") &&
                     !sp_test_has_text(page, "+0 speed boots"));
  g_assert_false(sp_test_has_text(page, "In use"));

  sp_test_tick(page, "Properties to keep", "magic resistance");
  sp_test_wait_until(sp_test_has_text(page, "No legal outfit"));
  sp_test_pick(page, "Source of gear", "The whole catalogue");
  sp_test_type(page, "Catalogue enchantment", "+4");
  sp_test_wait_until(sp_test_has_text(page, "+4 "));

  sp_test_click(page, "AC at most");
  sp_test_type(page, "Required AC", "-120");
  sp_test_wait_until(sp_test_has_text(page, "No legal outfit"));
  sp_test_pick(page, "Goal", "least in melee");
  sp_test_click(page, "AC at most");
  sp_test_click(page, APPLY_MAKASHI);
  sp_test_wait_until(worn(app, SP_SLOT_SHIELD) != NULL);
  g_assert_cmpstr(worn(app, SP_SLOT_BOOTS), ==, "low-boots");
}

static void
test_caveats_are_shown(SpTestApp *app)
{
  GtkWidget *page = show_plan(app, DUELIST);
  SpOutfit outfit = {*sp_document_get_build(app->document)};
  g_auto(GStrv) caveats = NULL;

  outfit.build.gear[SP_SLOT_BODY] = sp_item_of(sp_catalogue_find_item("eilistran-armor"));
  caveats = sp_outfit_list_caveats(&outfit, SP_RULES_GAME);
  sp_test_wait_until(sp_test_has_text(page, "The best outfit"));
  g_assert_nonnull(caveats[0]);
  for (char **caveat = caveats; *caveat; caveat++)
    g_assert_true(sp_test_has_text(page, *caveat));
}

/* A search of a full stash of anything takes seconds. */
static SpBuildFile *
make_hoarder(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  SpBuildFile *file = sp_preset_load(sp_presets_first_launch());

  while (file->stash->len < SP_STASH_MAX) {
    SpItem item = sp_test_random_item(rand, (SpItemClass)(file->stash->len % 3));

    g_array_append_val(file->stash, item);
  }
  return file;
}

static void
test_cancel_upgrades(SpTestApp *app)
{
  g_autoptr(SpBuildFile) file = make_hoarder();
  GtkWidget *page = sp_test_show_page(app, "plan");
  GtkWidget *list = sp_test_find(page, "at_hand");

  sp_test_wait_until(sp_test_has_text(list, "you win"));
  sp_document_load(app->document, file, NULL, false);
  sp_test_pick(page, "Judged against", "quest");
  sp_test_wait_until(gtk_progress_bar_get_fraction(
                         GTK_PROGRESS_BAR(sp_test_find(list, "Progress of the search"))) > 0);
  g_assert_false(sp_test_has_text(list, "you win"));
  sp_test_find(sp_test_find(page, "to_find"), "Progress of the search");
  sp_test_resize(app->window, 600, 768);
  sp_test_screenshot(app->window, "plan-upgrades-searching");
  sp_test_click(list, "search_button");
  sp_test_wait_until(sp_test_has_text(list, "The search was cancelled."));
  g_assert_false(sp_panel_is_working(list));
  g_assert_false(sp_test_has_text(list, "Apply"));

  sp_test_click(list, "search_button");
  sp_test_wait_until(sp_panel_is_working(list));
}

static void
test_cancel(SpTestApp *app)
{
  g_autoptr(SpBuildFile) file = make_hoarder();
  GtkWidget *page = sp_test_show_page(app, "plan");
  GtkWidget *progress;

  show_panel(page, "optimizer");
  sp_test_tick(page, "Leave as it is", "Weapon");
  sp_test_tick(page, "Leave as it is", "Off hand");
  sp_document_load(app->document, file, NULL, false);

  progress = sp_test_find(page, "Progress of the search");
  sp_test_screenshot(app->window, "plan-searching");
  sp_test_click(page, "search_button");
  sp_test_wait_until(sp_test_has_text(page, "The search was cancelled."));
  g_assert_false(gtk_widget_get_mapped(progress));
  g_assert_null(sp_test_try_find(page, APPLY_MAKASHI));
  g_assert_true(sp_build_file_equal(sp_document_get_file(app->document), file));

  /* It starts again on request, and after the page has been away. */
  sp_test_click(page, "search_button");
  sp_test_find(page, "Progress of the search");
  sp_test_show_page(app, "forms");
  g_array_set_size(file->stash, 2);
  sp_document_load(app->document, file, NULL, false);
  sp_test_find(sp_test_show_page(app, "plan"), APPLY_MAKASHI);
}

static void
test_skill_plan(SpTestApp *app)
{
  GtkWidget *page = show_plan(app, DUELIST);

  show_panel(page, "skills");
  sp_test_wait_until(sp_test_has_text(page, "2 slots, now · 180 practice"));
  g_assert_true(sp_test_has_text(sp_test_find(page, "schedule"), "Makashi to Skilled"));
  sp_test_assert_controls_named(page);

  sp_test_click(page, "Advance Makashi to Expert");
  sp_test_wait_until(sp_test_has_text(sp_test_find(page, "schedule"), "Makashi to Expert"));
  g_assert_cmpint(sp_document_get_build(app->document)->skills[SP_SKILL_MAKASHI], ==,
                  SP_RANK_EXPERT);
}

static void
test_blocked_forms_say_so(SpTestApp *app)
{
  GtkWidget *page = show_plan(app, DUELIST);
  SpBuild build = *sp_document_get_build(app->document);

  build.gear[SP_SLOT_BODY] = sp_item_of(sp_catalogue_find_item("plasteel-armor"));
  sp_document_set_build(app->document, &build);
  sp_document_set_forms_at(app->document, SP_RANK_EXPERT);
  show_panel(page, "skills");
  for (SpForm form = SP_FORM_SORESU; form < SP_N_FORMS; form++) {
    g_autofree char *action = g_strdup_printf("Advance %s to Basic", sp_form_name(form));
    GtkWidget *row = gtk_widget_get_parent(sp_test_find(page, action));

    g_assert_cmpint(sp_test_has_text(row, "Blocked by your armor"), ==,
                    form == SP_FORM_SHIEN || form == SP_FORM_DJEM_SO || form == SP_FORM_JUYO);
  }
  g_assert_true(sp_test_has_text(page, "the skills that you have trained"));
}

static void
test_fits_wide_and_narrow(SpTestApp *app)
{
  static const char *const panels[][2] = {
      {"upgrades", "for each slot"},
      {"optimizer", "The best outfit"},
      {"skills", "By the damage"},
  };
  static const int widths[] = {1366, 600};
  GtkWidget *page = sp_test_show_page(app, "plan");

  for (gsize i = 0; i < G_N_ELEMENTS(widths); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(panels); j++) {
      g_autofree char *name = g_strdup_printf("plan-%s-%d", panels[j][0], widths[i]);

      show_panel(page, panels[j][0]);
      sp_test_wait_until(sp_test_has_text(page, panels[j][1]));
      sp_test_resize(app->window, widths[i], 768);
      sp_test_screenshot(app->window, name);
    }
  }
}

static bool
is_current(GtkWidget *list)
{
  return !sp_panel_is_working(list) && sp_test_try_find(list, "rows");
}

static void
test_upgrades_come_first(SpTestApp *app)
{
  GtkWidget *list;
  g_autofree char *damage = NULL;

  sp_test_load(app, DUELIST);
  list = sp_test_find(sp_test_show_page(app, "plan"), "at_hand");
  sp_test_wait_until(sp_test_has_text(list, "you win"));
  sp_test_assert_controls_named(app->window);

  sp_test_pick(app->window, "Goal", "most damage");
  sp_test_wait_until(is_current(list));
  g_assert_true(sp_test_has_text(list, "Change only how you fight\nFight in Makashi."));
  sp_test_click(list, "Apply: Wear the +0 speed boots");
  g_assert_cmpstr(worn(app, SP_SLOT_BOOTS), ==, "speed-boots");
  g_assert_cmpint(sp_document_get_build(app->document)->form, ==, SP_FORM_MAKASHI);

  damage = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, sp_document_get_report(app->document)
                                                           ->forms[SP_FORM_MAKASHI]
                                                           .values[SP_FIGURE_DAMAGE_PER_TURN]);
  g_assert_true(sp_test_has_text(list, damage));
  sp_test_wait_until(is_current(list));
  g_assert_false(sp_test_has_text(list, "Wear the +0 speed boots"));
}

static void
test_what_to_find_keeps_the_essentials(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "plan");
  GtkWidget *list = sp_test_find(page, "to_find");

  g_assert_true(sp_test_has_text(sp_test_find(page, "Properties to keep"), "MR"));
  sp_test_pick(page, "Goal", "least in melee");
  sp_test_pick(page, "Judged against", "castle");
  sp_test_wait_until(is_current(list));
  sp_test_click(list, "show_all");
  g_assert_false(sp_test_has_text(list, "Loses magic resistance"));

  sp_test_tick(page, "Properties to keep", "magic resistance");
  sp_test_wait_until(is_current(list));
  g_assert_true(sp_test_has_text(list, "Loses magic resistance"));

  sp_test_click(list, "Artifacts too");
  sp_test_wait_until(is_current(list));
  sp_test_click(list, "button");
  g_assert_true(sp_document_get_modified(app->document));
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED) {
    const SpItemType *type = sp_document_get_build(app->document)->gear[slot].type;

    g_assert_false(type && type->is_artifact);
  }
}

static void
test_outfits_for_winning(SpTestApp *app)
{
  GtkWidget *page = show_plan(app, DUELIST);

  sp_test_pick(page, "Goal", "win");
  sp_test_wait_until(sp_test_has_text(page, "The best outfit found"));
  g_assert_true(sp_test_has_text(page, sp_figure_short_name(SP_FIGURE_HP_LOST)));
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);

  sp_test_app_add("/plan/apply-and-undo", test_apply_and_undo);
  sp_test_app_add("/plan/goal-locks-and-requirements", test_goal_locks_and_requirements);
  sp_test_app_add("/plan/caveats-are-shown", test_caveats_are_shown);
  sp_test_app_add("/plan/cancel", test_cancel);
  sp_test_app_add("/plan/cancel-upgrades", test_cancel_upgrades);
  sp_test_app_add("/plan/skill-plan", test_skill_plan);
  sp_test_app_add("/plan/blocked-forms-say-so", test_blocked_forms_say_so);
  sp_test_app_add("/plan/fits-wide-and-narrow", test_fits_wide_and_narrow);
  sp_test_app_add("/plan/upgrades-come-first", test_upgrades_come_first);
  sp_test_app_add("/plan/what-to-find-keeps-the-essentials",
                  test_what_to_find_keeps_the_essentials);
  sp_test_app_add("/plan/outfits-for-winning", test_outfits_for_winning);
  return g_test_run();
}
