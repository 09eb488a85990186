/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-warnings.h"
#include "build/sp-build-reader.h"
#include "build/sp-share-code.h"
#include "support/sp-test-builds.h"

#include <string.h>

/* Players have files and codes like those in fixtures/v1, so no release may edit the fixtures. */

static char *
read_fixture(const char *name, const char *extension)
{
  g_autofree char *path = g_strconcat("fixtures/v1/", name, extension, NULL);

  return sp_test_read(path);
}

static void
test_fixture(const void *name)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) warnings = sp_warnings_new();
  g_autofree char *text = read_fixture(name, ".json");
  g_autofree char *code = read_fixture(name, ".code");
  g_autoptr(SpBuildFile) from_text = sp_build_read(text, -1, warnings, &error);
  g_autoptr(SpBuildFile) from_code = NULL;

  g_assert_no_error(error);
  from_code = sp_share_code_decode(code, warnings, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(warnings->len, ==, 0);
  g_assert_true(sp_build_equal(&from_code->build, &from_text->build));
  g_assert_cmpstr(from_code->name, ==, from_text->name);
}

/* Each line is a code and, after a space, its build. Together they use every word of the packing.
 */
static void
test_every_word(void)
{
  g_autofree char *text = read_fixture("every-word", ".txt");
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);

  g_assert_nonnull(lines[0]);
  for (char **line = lines; *line; line++) {
    g_autoptr(SpBuildFile) from_code = sp_share_code_decode(*line, NULL, NULL);
    g_autoptr(SpBuildFile) from_text = sp_build_read(strchr(*line, ' '), -1, NULL, NULL);

    g_assert_true(from_code && from_text && sp_build_file_equal(from_code, from_text));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/version-1/minimal", "minimal", test_fixture);
  g_test_add_data_func("/version-1/duelist", "duelist", test_fixture);
  g_test_add_data_func("/version-1/every-key", "every-key", test_fixture);
  g_test_add_data_func("/version-1/whole", "whole", test_fixture);
  g_test_add_func("/version-1/every-word", test_every_word);
  return g_test_run();
}
