/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-optimizer.h"
#include "plan/sp-presets.h"
#include "support/sp-test-builds.h"

#define DUELIST                                                                                    \
  "'character': {'level': 14, 'attributes': {'str': 16, 'dex': 18}}, 'form': 'makashi', "          \
  "'skills': {'saber': 'expert', 'shii-cho': 'basic', 'makashi': 'expert'}, "                      \
  "'target': {'monster': 'deeper-one'}, "
#define SABER "'weapon': {'item': 'lightsaber'}, "

static const SpOutfit *
first(const GArray *outfits)
{
  g_assert_cmpuint(outfits->len, >, 0);
  return &g_array_index(outfits, SpOutfit, 0);
}

static const char *
worn(const SpBuild *build, SpSlot slot)
{
  return build->gear[slot].type ? build->gear[slot].type->id : NULL;
}

static void
test_goals_differ(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(DUELIST SABER "'stash': [{'item': 'tower-shield'}, {'item': 'helmet'}]");
  SpOptimizerOptions options = {SP_GOAL_MOST_DAMAGE};
  g_autoptr(GArray) fierce = sp_optimizer_run(file, &options, NULL, NULL);
  g_autoptr(GArray) safe = NULL;

  /* A shield costs Makashi its damage. The helmet is chosen by the tie alone. */
  g_assert_cmpstr(worn(&first(fierce)->build, SP_SLOT_SHIELD), ==, NULL);
  g_assert_cmpstr(worn(&first(fierce)->build, SP_SLOT_HELM), ==, "helmet");

  options.goal = SP_GOAL_LEAST_TAKEN;
  safe = sp_optimizer_run(file, &options, NULL, NULL);
  g_assert_cmpstr(worn(&first(safe)->build, SP_SLOT_SHIELD), ==, "tower-shield");
}

static void
test_requirements(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(DUELIST SABER "'stash': [{'item': 'shield-of-reflection'}]");
  SpOptimizerOptions options = {.required = {{SP_BIT(SP_PROPERTY_REFLECTION)}}};
  g_autoptr(GArray) met = sp_optimizer_run(file, &options, NULL, NULL);
  g_autoptr(GArray) unmet = NULL;

  g_assert_cmpstr(worn(&first(met)->build, SP_SLOT_SHIELD), ==, "shield-of-reflection");
  sp_properties_add(&options.required, SP_PROPERTY_MAGIC_RESISTANCE);
  unmet = sp_optimizer_run(file, &options, NULL, NULL);
  g_assert_cmpuint(unmet->len, ==, 0);
}

static void
test_locked_form_stays_in_effect(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(DUELIST SABER "'stash': [{'item': 'plate-mail', 'enchantment': 5}]");
  SpOptimizerOptions options = {SP_GOAL_LEAST_TAKEN, .form_locked = true};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpuint(outfits->len, ==, 1);
  g_assert_cmpint(first(outfits)->figures.active, ==, SP_FORM_MAKASHI);
  g_assert_cmpstr(worn(&first(outfits)->build, SP_SLOT_BODY), ==, NULL);
}

static void
test_apply_exchanges_with_the_stash(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(
      DUELIST "'weapon': {'item': 'knife'}, 'armor': {'boots': {'item': 'low-boots'}}, "
              "'stash': [{'item': 'lightsaber', 'lit': false}, {'item': 'speed-boots'}, "
              "{'item': 'fumble-boots'}]");
  g_autoptr(SpBuildFile) expected =
      sp_test_file(DUELIST SABER
                   "'armor': {'boots': {'item': 'speed-boots'}}, "
                   "'stash': [{'item': 'fumble-boots'}, {'item': 'knife'}, {'item': 'low-boots'}]");
  SpOptimizerOptions options = {SP_GOAL_MOST_DAMAGE};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpuint(sp_outfit_apply(first(outfits), options.source, file), ==, 0);
  g_assert_true(sp_build_file_equal(file, expected));
}

static void
test_apply_reports_a_full_stash(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(DUELIST "'armor': {'helm': {'item': 'fedora'}}");
  SpOutfit outfit = {file->build};
  SpItem knife = sp_item_of(sp_catalogue_find_item("knife"));

  while (file->stash->len < SP_STASH_MAX)
    g_array_append_val(file->stash, knife);
  outfit.build.gear[SP_SLOT_HELM] = sp_item_of(NULL);
  g_assert_cmpuint(sp_outfit_apply(&outfit, SP_GEAR_SOURCE_OWNED, file), ==, 1);
  g_assert_cmpuint(file->stash->len, ==, SP_STASH_MAX);
}

static void
test_caveats_go_with_their_outfit(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(DUELIST SABER "'stash': [{'item': 'eilistran-armor'}]");
  SpOptimizerOptions options = {SP_GOAL_MOST_DAMAGE};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);
  g_autoptr(SpCaveats) caveats = sp_caveats_new(outfits, options.rules);
  int n_wearing = 0;

  for (guint i = 0; i < outfits->len; i++) {
    bool wears_it = worn(&g_array_index(outfits, SpOutfit, i).build, SP_SLOT_BODY) != NULL;
    g_autofree char *own = g_strjoinv(" ", caveats->own->pdata[i]);
    g_autofree char *folded = g_utf8_strdown(own, -1);

    g_assert_cmpint(strstr(folded, "eilistran") != NULL, ==, wears_it);
    n_wearing += wears_it;
  }
  g_assert_cmpint(n_wearing, >, 0);
  g_assert_cmpint(n_wearing, <, outfits->len);
}

static void
test_is_repeatable_and_reports_progress(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());
  SpOptimizerOptions options = {SP_GOAL_LEAST_TAKEN, .source = SP_GEAR_SOURCE_CATALOGUE};
  SpOptimizerProgress progress = {0};
  g_autoptr(GArray) once = NULL;
  g_autoptr(GArray) again = NULL;

  g_assert_cmpfloat(sp_optimizer_progress_get_fraction(&progress), ==, 0);
  once = sp_optimizer_run(file, &options, &progress, NULL);
  g_assert_cmpfloat(sp_optimizer_progress_get_fraction(&progress), ==, 1);

  again = sp_optimizer_run(file, &options, NULL, NULL);
  g_assert_cmpuint(once->len, ==, 1 + SP_N_FORMS);
  g_assert_cmpuint(again->len, ==, once->len);
  for (guint i = 0; i < once->len; i++)
    g_assert_true(sp_build_equal(&g_array_index(once, SpOutfit, i).build,
                                 &g_array_index(again, SpOutfit, i).build));
}

typedef struct {
  SpOptimizerProgress progress;
  GCancellable *cancellable;
} Watch;

static gpointer
cancel_once_under_way(gpointer data)
{
  Watch *watch = data;

  while (g_atomic_int_get(&watch->progress.total) == 0)
    g_thread_yield();
  g_cancellable_cancel(watch->cancellable);
  return NULL;
}

static void
test_cancel(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(SpBuildFile) file = sp_test_random_file(rand, SP_STASH_MAX);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  SpOptimizerOptions options = {.source = SP_GEAR_SOURCE_BOTH};
  Watch watch = {.cancellable = cancellable};
  GThread *watcher = g_thread_new("watcher", cancel_once_under_way, &watch);

  g_assert_null(sp_optimizer_run(file, &options, &watch.progress, cancellable));
  g_thread_join(watcher);
  g_assert_cmpfloat(sp_optimizer_progress_get_fraction(&watch.progress), <, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_test_add_func("/optimizer/goals-differ", test_goals_differ);
  g_test_add_func("/optimizer/requirements", test_requirements);
  g_test_add_func("/optimizer/locked-form-stays-in-effect", test_locked_form_stays_in_effect);
  g_test_add_func("/optimizer/apply-exchanges-with-the-stash", test_apply_exchanges_with_the_stash);
  g_test_add_func("/optimizer/apply-reports-a-full-stash", test_apply_reports_a_full_stash);
  g_test_add_func("/optimizer/caveats-go-with-their-outfit", test_caveats_go_with_their_outfit);
  g_test_add_func("/optimizer/is-repeatable-and-reports-progress",
                  test_is_repeatable_and_reports_progress);
  g_test_add_func("/optimizer/cancel", test_cancel);
  return g_test_run();
}
