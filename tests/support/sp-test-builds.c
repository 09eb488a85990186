/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "support/sp-test-builds.h"

#include "base/sp-json-reader.h"
#include "build/sp-build-reader.h"

#include <string.h>

const char *const sp_test_case_files[] = {
    "armor",  "artifacts", "fights",  "forms",   "items", "ranged", "sweep",
    "traits", "turns",     "typical", "weapons", "wiki",  NULL,
};

static void
clear_case(void *test_case)
{
  json_node_unref(((SpTestCase *)test_case)->node);
}

static SpTestCase
read_case(const char *line)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SpBuildFile) file = NULL;
  JsonNode *node = sp_json_read(line, strlen(line), NULL, &error);
  JsonObject *object;

  g_assert_no_error(error);
  object = json_node_get_object(node);
  file = sp_build_read_node(json_object_get_member(object, "build"), NULL, &error);
  if (!file)
    g_error("%s: %s", json_object_get_string_member(object, "id"), error->message);
  return (SpTestCase){
      .id = json_object_get_string_member(object, "id"),
      .build = file->build,
      .wiki = g_str_equal(json_object_get_string_member_with_default(object, "rules", ""), "wiki"),
      .expect = json_object_get_object_member(object, "expect"),
      .node = node,
  };
}

char *
sp_test_json(const char *members)
{
  char *text = g_strconcat("{'format': 'saberplan-build', 'version': 1", *members ? ", " : "",
                           members, "}", NULL);

  return g_strdelimit(text, "'", '"');
}

SpBuildFile *
sp_test_file(const char *members)
{
  g_autofree char *text = sp_test_json(members);
  g_autoptr(GError) error = NULL;
  SpBuildFile *file = sp_build_read(text, -1, NULL, &error);

  if (!file)
    g_error("%s: %s", members, error->message);
  return file;
}

SpBuild
sp_test_build(const char *members)
{
  g_autoptr(SpBuildFile) file = sp_test_file(members);

  /* A misspelt key would leave a test checking the default. */
  if (file->unknown)
    g_error("%s: it has an unknown key", members);
  return file->build;
}

char *
sp_test_read(const char *path)
{
  g_autofree char *full_path = g_build_filename(TESTS_DIR, path, NULL);
  g_autoptr(GError) error = NULL;
  char *text;

  if (!g_file_get_contents(full_path, &text, NULL, &error))
    g_error("%s", error->message);
  return text;
}

GArray *
sp_test_cases(const char *name)
{
  g_autofree char *path = g_strdup_printf("cases/%s.jsonl", name);
  g_autofree char *text = sp_test_read(path);
  g_auto(GStrv) lines = g_strsplit_set(g_strchomp(text), "\n", -1);
  GArray *cases = g_array_new(FALSE, FALSE, sizeof(SpTestCase));

  g_array_set_clear_func(cases, clear_case);
  for (char **line = lines; *line; line++) {
    SpTestCase test_case = read_case(*line);

    g_array_append_val(cases, test_case);
  }
  return cases;
}

const SpMaterial *
sp_test_material(const char *id)
{
  return sp_catalogue_material(sp_table_require(SP_CATALOGUE_MATERIALS, id));
}

const SpMonster *
sp_test_monster(const char *id)
{
  return sp_catalogue_monster(sp_table_require(SP_CATALOGUE_MONSTERS, id));
}

SpSkill
sp_test_skill(const char *id)
{
  return sp_table_require(SP_CATALOGUE_SKILLS, id);
}
