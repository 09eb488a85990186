/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-presets.h"

#include "build/sp-build-reader.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define PRESETS_PATH RESOURCE_PREFIX "/presets/"

enum {
  /* The first at which the quest lets you in. */
  QUEST_LEVEL = 14,
};

typedef struct {
  const char *folder;
  const char *title;
} Group;

static const Group groups[] = {
    {"example", N_("Example")},
    {"start", N_("Starting kits")},
    {"midgame", N_("Midgame")},
    {"endgame", N_("Endgame")},
};

typedef struct {
  SpPreset preset;
  const Group *group;
  SpBuildFile *file;
} Entry;

static Entry
load_entry(const Group *group, const char *file_name)
{
  g_autofree char *path = g_strconcat(PRESETS_PATH, group->folder, "/", file_name, NULL);
  SpBuildFile *file = sp_build_read_resource(path);
  const char *id = path + strlen(PRESETS_PATH);

  return (Entry){
      .preset = {g_strndup(id, strlen(id) - strlen(".json")), _(group->title), file->name},
      .group = group,
      .file = file,
  };
}

static int
compare_entries(gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  if (first->group != second->group)
    return first->group < second->group ? -1 : 1;
  if (first->file->build.form != second->file->build.form)
    return first->file->build.form - second->file->build.form;
  return strcmp(first->preset.id, second->preset.id);
}

static GArray *
load_groups(guint n_groups)
{
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));

  for (const Group *group = groups; group < groups + n_groups; group++) {
    g_autofree char *path = g_strconcat(PRESETS_PATH, group->folder, NULL);
    g_auto(GStrv) names = g_resources_enumerate_children(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    for (char **name = names; *name; name++) {
      Entry entry = load_entry(group, *name);

      g_array_append_val(entries, entry);
    }
  }
  g_array_sort(entries, compare_entries);
  return entries;
}

static const GArray *
get_entries(void)
{
  static GArray *entries;

  if (g_once_init_enter(&entries))
    g_once_init_leave(&entries, load_groups(G_N_ELEMENTS(groups)));
  return entries;
}

guint
sp_presets_count(void)
{
  return get_entries()->len;
}

const SpPreset *
sp_presets_get(guint index)
{
  g_return_val_if_fail(index < sp_presets_count(), NULL);

  return &g_array_index(get_entries(), Entry, index).preset;
}

const SpPreset *
sp_presets_first_launch(void)
{
  static GArray *examples;

  /* The first frame does not wait for the other groups to be read. */
  if (g_once_init_enter(&examples))
    g_once_init_leave(&examples, load_groups(1));
  return &g_array_index(examples, Entry, 0).preset;
}

SpBuildFile *
sp_preset_load(const SpPreset *self)
{
  return sp_build_file_copy(((const Entry *)self)->file);
}

/* One that opens with an ordinary blow makes a fairer first fight than a floating eye would. */
static void
keep_closest(const SpMonsterList *list, int level, const SpMonster **match)
{
  for (guint i = 0; i < list->n_monsters; i++) {
    const SpMonster *monster = list->monsters[i];

    if (monster->n_attacks > 0 && monster->attacks[0].damage->rule == SP_DAMAGE_RULE_PHYSICAL &&
        (!*match || ABS(monster->difficulty - level) < ABS((*match)->difficulty - level)))
      *match = monster;
  }
}

static const SpMonster *
find_match(const SpCharacter *character)
{
  const SpMonster *match = NULL;

  if (character->level >= QUEST_LEVEL)
    keep_closest(sp_catalogue_quest(character->role), character->level, &match);
  if (match)
    return match;
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MILESTONES); i++)
    keep_closest(sp_catalogue_record(SP_CATALOGUE_MILESTONES, (int)i), character->level, &match);
  return match;
}

void
sp_presets_leave_example_fight(SpBuild *build)
{
  g_autoptr(SpBuildFile) example = sp_preset_load(sp_presets_first_launch());
  g_autoptr(SpBuildFile) blank = sp_build_file_new();
  SpBuild same_fight = *build;

  same_fight.target = example->build.target;
  same_fight.situation = example->build.situation;
  if (!sp_build_equal(&same_fight, build))
    return;
  build->target = (SpTarget){find_match(&build->character), .geared = true};
  build->situation = blank->build.situation;
}
