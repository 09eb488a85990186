/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-warnings.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-writer.h"
#include "build/sp-item-fit.h"
#include "build/sp-share-code.h"
#include "export/sp-report-json.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

enum {
  N_RANDOM_FILES = 1000,
  N_RANDOM_REPORTS = 300,
};

static void
assert_survives_text(const SpBuildFile *file)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) warnings = sp_warnings_new();
  g_autoptr(SpBuildFile) standard = sp_build_file_copy(file);
  g_autofree char *text = sp_build_write(file);
  g_autoptr(SpBuildFile) read = sp_build_read(text, -1, warnings, &error);
  g_autofree char *again = NULL;

  g_assert_no_error(error);
  g_assert_cmpuint(warnings->len, ==, 0);
  again = sp_build_write(read);
  g_assert_cmpstr(again, ==, text);
  sp_build_file_standardize(standard);
  g_assert_true(sp_build_file_equal(read, standard));
}

static void
assert_survives_code(const SpBuildFile *file)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SpBuildFile) standard = sp_build_file_copy(file);
  g_autofree char *code = sp_share_code_encode(file);
  g_autoptr(SpBuildFile) read = sp_share_code_decode(code, NULL, &error);

  g_assert_no_error(error);
  sp_build_file_standardize(standard);
  g_assert_true(sp_build_equal(&read->build, &standard->build));
  g_assert_cmpstr(read->name, ==, file->name);
}

static void
test_random_files(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint i = 0; i < N_RANDOM_FILES; i++) {
    g_autoptr(SpBuildFile) file = sp_test_random_file(rand, i == 0 ? SP_STASH_MAX : i % 4);

    assert_survives_text(file);
    assert_survives_code(file);
  }
}

static char *
report_on(const SpBuildFile *file)
{
  const SpReportOptions options = {file->assumptions.wiki ? SP_RULES_WIKI : SP_RULES_GAME,
                                   file->assumptions.forms_at};
  g_autoptr(SpReport) report = sp_report_new(&file->build, options, NULL);
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);

  sp_json_begin_object(writer, NULL);
  sp_report_write_forms(writer, report->forms, false, NULL);
  sp_json_end_object(writer);
  return sp_json_writer_finish(writer);
}

static void
assert_keeps_figures(const SpBuildFile *file)
{
  g_autofree char *text = sp_build_write(file);
  g_autofree char *code = sp_share_code_encode(file);
  g_autoptr(SpBuildFile) saved = sp_build_read(text, -1, NULL, NULL);
  g_autoptr(SpBuildFile) shared = sp_share_code_decode(code, NULL, NULL);
  g_autofree char *figures = report_on(file);

  sp_assert_take_string(report_on(saved), figures);
  sp_assert_take_string(report_on(shared), figures);
}

static void
test_every_figure_is_kept(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (guint i = 0; i < N_RANDOM_REPORTS; i++) {
    g_autoptr(SpBuildFile) file = sp_test_random_file(rand, 0);

    assert_keeps_figures(file);
  }
}

/* Behind a shield only the right hand punches, so only its ring sears. */
static void
test_a_right_ring_keeps_its_damage(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file("'armor': {'shield': {'item': 'buckler'}}, 'target': {'monster': 'vampire'},"
                   "'rings': [null, {'item': 'ring-of-protection', 'material': 'silver'}]");
  SpItem *gear = file->build.gear;
  g_autofree char *on_the_right = report_on(file);
  g_autofree char *on_the_left = NULL;

  assert_keeps_figures(file);
  gear[SP_SLOT_LEFT_RING] = gear[SP_SLOT_RIGHT_RING];
  gear[SP_SLOT_RIGHT_RING] = sp_item_of(NULL);
  on_the_left = report_on(file);
  g_assert_cmpstr(on_the_left, !=, on_the_right);
}

static void
test_cases(void)
{
  for (const char *const *name = sp_test_case_files; *name; name++) {
    g_autoptr(GArray) cases = sp_test_cases(*name);
    g_autoptr(SpBuildFile) file = sp_build_file_new();

    g_assert_cmpuint(cases->len, >, 0);
    for (guint i = 0; i < cases->len; i++) {
      file->build = g_array_index(cases, SpTestCase, i).build;
      assert_survives_text(file);
    }
  }
}

static void
test_every_item(void)
{
  for (SpCatalogueTable table = SP_CATALOGUE_WEAPONS; table <= SP_CATALOGUE_ARTIFACTS; table++) {
    for (guint i = 0; i < sp_catalogue_count(table); i++) {
      g_autoptr(SpBuildFile) file = sp_build_file_new();
      const SpItemType *type = sp_catalogue_item(table, i);

      if (sp_slot_takes(type->slot, type))
        file->build.gear[type->slot] = sp_item_of(type);
      file->build.carried = (SpCarried){1, {sp_item_of(type)}};
      assert_survives_text(file);
      assert_survives_code(file);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/round-trip/random-files", test_random_files);
  g_test_add_func("/round-trip/cases", test_cases);
  g_test_add_func("/round-trip/every-item", test_every_item);
  g_test_add_func("/round-trip/every-figure-is-kept", test_every_figure_is_kept);
  g_test_add_func("/round-trip/a-right-ring-keeps-its-damage", test_a_right_ring_keeps_its_damage);
  return g_test_run();
}
