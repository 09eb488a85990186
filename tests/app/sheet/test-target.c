/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-test-app.h"

static void
test_situation(SpTestApp *app)
{
  static const char *const checks[] = {"You just moved", "It attacked you", "It stepped toward you",
                                       "It has a lightsaber", "Stuck together"};
  SpBuild expected = *sp_document_get_build(app->document);

  expected.situation = (SpSituation){
      .adjacent = 7,
      .spell_recency = 9,
      .study = 12,
      .health = 100,
      .distance = 3,
      .target_state = SP_TARGET_STATE_SLEEPING,
      .target_approached = true,
      .target_saber = true,
      .flat_footed = true,
  };
  sp_test_type(app->window, "Adjacent monsters", "7");
  sp_test_click(app->window, "situation");
  for (gsize i = 0; i < G_N_ELEMENTS(checks); i++)
    sp_test_click(app->window, checks[i]);
  sp_test_type(app->window, "Turns left on your last spell", "9");
  sp_test_type(app->window, "Study", "12");
  sp_test_pick(app->window, "Target state", "sleep");

  g_assert_true(sp_build_equal(sp_document_get_build(app->document), &expected));
  g_assert_true(sp_test_has_text(app->window, "It is sleeping · It stepped toward you"));
  sp_test_assert_controls_named(app->window);
  sp_test_screenshot(app->window, "situation");
}

static void
test_replaced_figures(SpTestApp *app)
{
  const SpTarget *target;

  sp_test_pick(app->window, "Target", "soldier ant");
  sp_test_click(app->window, "In its usual gear");
  sp_test_click(app->window, "situation");
  sp_test_type(app->window, "Target AC", "-40");
  sp_test_type(app->window, "Target DR", "6");
  sp_test_type(app->window, "Target hit points", "900");
  g_assert_true(sp_test_has_text(app->window, "AC -40 · DR 6 · 900 HP"));

  sp_test_click(app->window, "Reset Target AC");
  target = &sp_document_get_build(app->document)->target;
  g_assert_cmpstr(target->monster->id, ==, "soldier-ant");
  g_assert_false(target->geared);
  g_assert_false(target->ac.is_set);
  g_assert_cmpint(
      gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(sp_test_find(app->window, "Target AC"))), ==,
      target->monster->ac);
}

static void
test_forms_at(SpTestApp *app)
{
  sp_test_pick(app->window, "Forms at", "expert");
  g_assert_cmpint(sp_document_get_forms_at(app->document), ==, SP_RANK_EXPERT);
  sp_test_show_page(app, "armor");
  g_assert_true(sp_test_has_text(sp_test_find(app->window, "Forms at"), "Expert"));
  g_assert_false(sp_document_get_modified(app->document));
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/sheet/situation", test_situation);
  sp_test_app_add("/sheet/replaced-figures", test_replaced_figures);
  sp_test_app_add("/sheet/forms-at", test_forms_at);
  return g_test_run();
}
