/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-optimizer.h"
#include "plan/sp-presets.h"
#include "rules/sp-report.h"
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
test_makashi_needs_no_saber_against_two_blades(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file("'skills': {'makashi': 'basic'}, 'weapon': {'item': 'axe'}, 'target': "
                   "{'monster': 'hill-orc', "
                   "'weapon': {'item': 'double-lightsaber', 'second_blade': true}}");
  const SpOptimizerOptions options = {SP_GOAL_LEAST_TAKEN};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpint(first(outfits)->build.form, ==, SP_FORM_MAKASHI);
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
test_essentials_are_kept_and_losses_named(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(DUELIST SABER "'armor': {'cloak': {'item': 'cloak-of-magic-resistance'}}, "
                                 "'stash': [{'item': 'cloak-of-protection', 'enchantment': 5}, "
                                 "{'item': 'plate-mail', 'enchantment': 7}]");
  SpOptimizerOptions options = {SP_GOAL_LEAST_TAKEN};
  g_autoptr(GArray) careless = sp_optimizer_run(file, &options, NULL, NULL);
  g_autofree char *losses = sp_outfit_describe_losses(first(careless), &file->build, options.rules);
  SpHero hero;

  g_assert_cmpstr(
      losses, ==,
      "Blocks Makashi, Soresu, Ataru, Shien, Djem So, Niman and Juyo; loses magic resistance");

  sp_hero_init(&hero, &file->build, options.rules);
  options.essential = sp_essential_properties(&hero);

  g_autoptr(GArray) careful = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpstr(worn(&first(careful)->build, SP_SLOT_CLOAK), ==, "cloak-of-magic-resistance");

  /* An intrinsic frees the slot. */
  file->build.character.intrinsics = options.essential;

  g_autoptr(GArray) freed = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpstr(worn(&first(freed)->build, SP_SLOT_CLOAK), ==, "cloak-of-protection");
}

static void
test_a_locked_off_hand_keeps_two_handers_out(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(
      "'character': {'role': 'barbarian', 'level': 14, 'attributes': {'str': 18, 'dex': 16}}, "
      "'offhand': {'item': 'dagger'}, "
      "'stash': [{'item': 'two-handed-sword', 'enchantment': 3}, {'item': 'long-sword'}]");
  SpOptimizerOptions options = {SP_GOAL_MOST_DAMAGE, .locked = SP_BIT(SP_SLOT_OFFHAND)};
  g_autoptr(GArray) locked = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpstr(worn(&first(locked)->build, SP_SLOT_WEAPON), ==, "long-sword");

  options.locked = 0;

  g_autoptr(GArray) unlocked = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpstr(worn(&first(unlocked)->build, SP_SLOT_WEAPON), ==, "two-handed-sword");
  g_assert_null(worn(&first(unlocked)->build, SP_SLOT_OFFHAND));
}

static void
test_chooses_the_style(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(
      "'character': {'role': 'barbarian', 'level': 14, 'attributes': {'str': 18}}, "
      "'skills': {'axe': 'expert'}, 'weapon': {'item': 'battle-axe'}, 'target': {'ac': 10}");
  SpOptimizerOptions options = {SP_GOAL_MOST_DAMAGE, .locked = SP_SLOTS_ALL};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpint(first(outfits)->build.gear[SP_SLOT_WEAPON].style, ==, SP_TRAIT_HEW);
  sp_outfit_apply(first(outfits), options.source, file);
  g_assert_cmpuint(file->stash->len, ==, 0);
}

static void
test_load_counts(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(DUELIST SABER "'stash': [{'item': 'helmet'}]");
  SpOptimizerOptions options = {SP_GOAL_MOST_DAMAGE};
  SpBody body;

  sp_rules_body(&file->build, options.rules, &body);
  file->build.character.pack = (SpOverride){true, body.load.capacity - body.load.gear_weight};

  g_autoptr(GArray) fierce = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_null(worn(&first(fierce)->build, SP_SLOT_HELM));

  options.goal = SP_GOAL_LEAST_TAKEN;

  g_autoptr(GArray) safe = sp_optimizer_run(file, &options, NULL, NULL);
  g_autofree char *losses = sp_outfit_describe_losses(first(safe), &file->build, options.rules);

  g_assert_cmpstr(losses, ==, "Leaves you burdened");
}

static void
test_a_curse_in_the_way_is_named(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(DUELIST SABER
                   "'rings': [{'item': 'ring-of-protection', 'enchantment': -3, 'buc': 'cursed'}]");
  const SpOptimizerOptions options = {SP_GOAL_LEAST_TAKEN};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);
  g_autofree char *losses = sp_outfit_describe_losses(first(outfits), &file->build, options.rules);

  g_assert_cmpstr(losses, ==, "Needs the curse on your ring of protection lifted");
}

/* No damage figure sees that a sealed helm saves your brain. */
static void
test_winning_finds_what_stops_a_hazard(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file("'character': {'level': 10, 'hp': 400, 'attributes': {'int': 6}}, 'skills': "
                   "{'long-sword': 'basic'}, "
                   "'weapon': {'item': 'long-sword'}, 'target': {'monster': 'mind-flayer'}, "
                   "'stash': [{'item': 'leather-helm', 'enchantment': 7}, {'item': "
                   "'plasteel-helm', 'enchantment': -2}]");
  SpOptimizerOptions options = {SP_GOAL_LEAST_TOTAL_TAKEN};
  g_autoptr(GArray) by_damage = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpstr(worn(&first(by_damage)->build, SP_SLOT_HELM), ==, "leather-helm");

  options.goal = SP_GOAL_WIN;

  g_autoptr(GArray) by_duels = sp_optimizer_run(file, &options, NULL, NULL);
  const SpOutfit *best = first(by_duels);
  g_autoptr(SpReport) report = sp_report_new(
      &best->build, (SpReportOptions){.forms_at = SP_RANK_UNSTATED, .duel_fights = SP_DUEL_FIGHTS},
      NULL);

  g_assert_cmpstr(worn(&best->build, SP_SLOT_HELM), ==, "plasteel-helm");
  g_assert_false(best->is_proven);
  g_assert_cmpfloat(best->score.win_chance.mean, ==,
                    report->forms[best->build.form].values[SP_FIGURE_WIN_CHANCE]);
}

static void
test_a_list_of_foes(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(DUELIST SABER "'stash': [{'item': 'leather-armor', 'enchantment': 5}]");
  const SpOptimizerOptions options = {SP_GOAL_LEAST_TOTAL_TAKEN,
                                      .foes = sp_catalogue_quest(file->build.character.role)};
  const SpObjective objective = {options.goal, .foes = options.foes};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_cmpstr(worn(&first(outfits)->build, SP_SLOT_BODY), ==, "leather-armor");
  g_assert_false(first(outfits)->is_proven);
  g_assert_cmpfloat(first(outfits)->score.total_taken, ==,
                    sp_objective_score(&objective, &first(outfits)->build, NULL).total_taken);
}

static void
test_out_of_time_gives_the_best_so_far(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());
  const SpOptimizerOptions options = {.source = SP_GEAR_SOURCE_BOTH, .seconds = 1e-6};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);
  SpFigures now;

  sp_rules_means(&file->build, options.rules, file->build.form, &now);
  g_assert_false(first(outfits)->is_proven);
  g_assert_cmpint(sp_score_compare(first(outfits)->score, sp_score_of(&now), options.goal), >=, 0);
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
  g_autoptr(SpCaveats) caveats = sp_caveats_new(outfits, &options);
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
  SpOptimizerOptions options = {SP_GOAL_LEAST_TAKEN, .source = SP_GEAR_SOURCE_CATALOGUE,
                                .locked = SP_SLOTS_HANDS | SP_SLOTS_RINGS};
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

  while (sp_optimizer_progress_get_fraction(&watch->progress) == 0)
    g_thread_yield();
  g_cancellable_cancel(watch->cancellable);
  return NULL;
}

static void
test_cancel(gconstpointer goal)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  SpOptimizerOptions options = {GPOINTER_TO_INT(goal), .source = SP_GEAR_SOURCE_BOTH,
                                .seconds = 600};
  Watch watch = {.cancellable = cancellable};
  GThread *watcher = g_thread_new("watcher", cancel_once_under_way, &watch);

  g_assert_null(sp_optimizer_run(file, &options, &watch.progress, cancellable));
  g_thread_join(watcher);
  g_assert_cmpfloat(sp_optimizer_progress_get_fraction(&watch.progress), <, 1);
}

static void
test_no_property_is_given_up_for_nothing(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(
      "'character': {'level': 20, 'speed': 'fast', 'attributes': {'str': 18, 'dex': 18, 'con': "
      "17}}, 'form': 'djem-so', "
      "'skills': {'saber': 'expert', 'shii-cho': 'skilled', 'shien': 'skilled', 'djem-so': "
      "'skilled'}, "
      "'weapon': {'item': 'lightsaber', 'enchantment': 5}, 'situation': {'adjacent': 3}, "
      "'armor': {'body': {'item': 'jumpsuit', 'enchantment': 4}, 'shirt': {'item': 'bodyglove'}, "
      "'cloak': {'item': 'cloak-of-protection'}, 'helm': {'item': 'plasteel-helm'}}, "
      "'rings': [{'item': 'ring-of-protection', 'enchantment': -3}]");
  const SpOptimizerOptions options = {SP_GOAL_WIN,
                                      .foes = sp_catalogue_quest(file->build.character.role),
                                      .locked = SP_SLOTS_HANDS};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);

  g_assert_null(worn(&first(outfits)->build, SP_SLOT_LEFT_RING));
  g_assert_cmpstr(worn(&first(outfits)->build, SP_SLOT_SHIRT), ==, "bodyglove");
}

static void
test_a_set_has_not_the_targets_caveats(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file("'target': {'monster': 'elder-brain'}");
  SpOptimizerOptions options = {SP_GOAL_MOST_DAMAGE};
  g_autoptr(GArray) outfits = sp_optimizer_run(file, &options, NULL, NULL);

  for (int is_set = 0; is_set <= 1; is_set++) {
    options.foes = is_set ? sp_catalogue_record(SP_CATALOGUE_MILESTONES, 0) : NULL;

    g_autoptr(SpCaveats) caveats = sp_caveats_new(outfits, &options);
    g_autofree char *text = g_strjoinv(" ", caveats->shared);

    g_assert_cmpint(strstr(text, "Elder brain") == NULL, ==, is_set);
    g_assert_cmpint(strstr(text, "Each monster") != NULL, ==, is_set);
  }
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
  g_test_add_func("/optimizer/essentials-are-kept-and-losses-named",
                  test_essentials_are_kept_and_losses_named);
  g_test_add_func("/optimizer/a-locked-off-hand-keeps-two-handers-out",
                  test_a_locked_off_hand_keeps_two_handers_out);
  g_test_add_func("/optimizer/chooses-the-style", test_chooses_the_style);
  g_test_add_func("/optimizer/a-curse-in-the-way-is-named", test_a_curse_in_the_way_is_named);
  g_test_add_func("/optimizer/load-counts", test_load_counts);
  g_test_add_func("/optimizer/winning-finds-what-stops-a-hazard",
                  test_winning_finds_what_stops_a_hazard);
  g_test_add_func("/optimizer/a-list-of-foes", test_a_list_of_foes);
  g_test_add_func("/optimizer/out-of-time-gives-the-best-so-far",
                  test_out_of_time_gives_the_best_so_far);
  g_test_add_data_func("/optimizer/cancel/damage", GINT_TO_POINTER(SP_GOAL_MOST_DAMAGE),
                       test_cancel);
  g_test_add_data_func("/optimizer/cancel/winning", GINT_TO_POINTER(SP_GOAL_WIN), test_cancel);
  g_test_add_func("/optimize/optimizer/no-property-is-given-up-for-nothing",
                  test_no_property_is_given_up_for_nothing);
  g_test_add_func("/optimize/optimizer/a-set-has-not-the-targets-caveats",
                  test_a_set_has_not_the_targets_caveats);
  g_test_add_func("/optimizer/makashi-needs-no-saber-against-two-blades",
                  test_makashi_needs_no_saber_against_two_blades);
  return g_test_run();
}
