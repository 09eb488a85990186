/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-outlook-notes.h"
#include "sp-test-app.h"
#include "support/sp-test-builds.h"

static GtkWidget *
show_panel(SpTestApp *app, const char *name)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file("'character': {'level': 5, 'attributes': {'str': 18, 'dex': 18, 'con': 16}}, "
                   "'weapon': {'item': 'lightsaber'}, 'target': {'monster': 'troll'}");

  sp_document_load(app->document, file, NULL, false);

  GtkWidget *page = sp_test_show_page(app, "plan");

  gtk_stack_set_visible_child_name(GTK_STACK(sp_test_find(page, "panels")), name);
  return page;
}

static void
test_skill_advice(SpTestApp *app)
{
  GtkWidget *page = show_panel(app, "skills");
  SpDuel duel;

  sp_test_wait_until(sp_test_has_text(page, "With this plan you win"));
  g_assert_true(sp_test_has_text(sp_test_find(page, "order"), "Shii-Cho to Basic"));
  sp_test_assert_controls_named(page);
  sp_test_try_widths(app->window, "looking-ahead");

  sp_test_click(page, "Apply Plan");
  sp_test_wait_until(sp_document_get_build(app->document)->character.level == 14);
  sp_test_wait_until(sp_test_has_text(page, "stays your best form"));

  const SpBuild *build = sp_document_get_build(app->document);

  sp_duel_play(build, SP_RULES_GAME, build->form, SP_DUEL_FIGHTS, NULL, &duel);

  g_autofree char *result = sp_outlook_describe_result(&duel);

  g_assert_true(sp_test_has_text(sp_test_find(page, "goals"), result));
  sp_document_undo(app->document);
  g_assert_cmpint(sp_document_get_build(app->document)->character.level, ==, 5);
}

static void
test_races(SpTestApp *app)
{
  static const char *const races[] = {"Human", "Dwarf", "Elf", "Incantifier", "Vampire"};
  GtkWidget *page = show_panel(app, "races");

  for (gsize i = 0; i < G_N_ELEMENTS(races); i++) {
    g_autofree char *action = g_strdup_printf("Open %s at level 30", races[i]);

    sp_test_wait_until(sp_test_has_text(sp_test_find(page, action), "Wins"));
  }
  g_assert_true(sp_test_has_text(page, " HP (best)"));
  sp_test_assert_controls_named(page);
  sp_test_try_widths(app->window, "races");

  sp_test_click(page, "Open Dwarf at level 14");
  sp_test_wait_until(sp_document_get_build(app->document)->character.level == 14);
  g_assert_cmpstr(sp_document_get_build(app->document)->character.role->race, ==, "dwarf");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);

  sp_test_app_add("/plan/skill-advice", test_skill_advice);
  sp_test_app_add("/plan/races", test_races);
  return g_test_run();
}
