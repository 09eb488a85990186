/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-last-build.h"

#include "app/files/sp-state-folder.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-storage.h"
#include "build/sp-build-writer.h"

/* Both are key files. Each group holds a build's JSON, and that of the last build may name its
 * file. */
#define BUILD_NAME "last-build"
#define PINS_NAME "pins"
#define BUILD_GROUP "Build"

/* The document as it last was with no unsaved changes. */
typedef struct {
  SpDocument *document;
  SpBuildFile *file;
  GFile *location;
} Baseline;

static GKeyFile *
read_state(const char *name)
{
  g_autofree char *path = sp_state_folder_dup_path(name);
  GKeyFile *state = g_key_file_new();

  g_key_file_load_from_file(state, path, G_KEY_FILE_NONE, NULL);
  return state;
}

static void
write_state(const char *name, GKeyFile *state)
{
  g_autofree char *text = g_key_file_to_data(state, NULL, NULL);

  sp_state_folder_write(name, text);
}

static SpBuildFile *
get_build(GKeyFile *state, const char *group)
{
  g_autofree char *json = g_key_file_get_string(state, group, "json", NULL);

  return json ? sp_build_read(json, -1, NULL, NULL) : NULL;
}

static void
set_build(GKeyFile *state, const char *group, const SpBuildFile *file)
{
  g_autofree char *json = sp_build_write(file);

  g_key_file_set_string(state, group, "json", json);
}

static void
pins_changed_cb(SpDocument *document)
{
  const GPtrArray *pins = sp_document_get_pins(document);
  g_autoptr(GKeyFile) state = g_key_file_new();

  for (guint i = 0; i < pins->len; i++) {
    g_autofree char *group = g_strdup_printf("Pin %u", i + 1);

    set_build(state, group, pins->pdata[i]);
  }
  write_state(PINS_NAME, state);
}

static void
restore_pins(SpDocument *document)
{
  g_autoptr(GKeyFile) state = read_state(PINS_NAME);
  g_auto(GStrv) groups = g_key_file_get_groups(state, NULL);

  for (GStrv group = groups; *group; group++) {
    g_autoptr(SpBuildFile) pin = get_build(state, *group);

    if (pin)
      sp_document_add_pin(document, pin);
  }
}

static void
note_baseline(Baseline *baseline)
{
  if (sp_document_get_modified(baseline->document))
    return;
  g_clear_pointer(&baseline->file, sp_build_file_free);
  baseline->file = sp_build_file_copy(sp_document_get_file(baseline->document));
  g_set_object(&baseline->location, sp_document_get_location(baseline->document));
}

static void
window_closed_cb(const Baseline *baseline)
{
  g_autoptr(GKeyFile) state = g_key_file_new();
  g_autofree char *uri = baseline->location ? g_file_get_uri(baseline->location) : NULL;

  if (!baseline->file)
    return;
  set_build(state, BUILD_GROUP, baseline->file);
  if (uri)
    g_key_file_set_string(state, BUILD_GROUP, "uri", uri);
  write_state(BUILD_NAME, state);
}

static void
free_baseline(gpointer data, GClosure *closure G_GNUC_UNUSED)
{
  Baseline *baseline = data;

  g_signal_handlers_disconnect_by_data(baseline->document, baseline);
  g_object_unref(baseline->document);
  g_clear_pointer(&baseline->file, sp_build_file_free);
  g_clear_object(&baseline->location);
  g_free(baseline);
}

void
sp_last_build_track(SpFileHost *host)
{
  Baseline *baseline = g_new0(Baseline, 1);

  restore_pins(host->document);
  g_signal_connect(host->document, "pins-changed", G_CALLBACK(pins_changed_cb), NULL);

  baseline->document = g_object_ref(host->document);
  g_signal_connect_swapped(host->document, "changed", G_CALLBACK(note_baseline), baseline);
  g_signal_connect_swapped(host->document, "notify::modified", G_CALLBACK(note_baseline), baseline);
  g_signal_connect_swapped(host->document, "notify::location", G_CALLBACK(note_baseline), baseline);
  g_signal_connect_data(host->window, "unmap", G_CALLBACK(window_closed_cb), baseline,
                        free_baseline, G_CONNECT_SWAPPED);
}

/* The file is read afresh, since something else may have changed it. Where it has gone, or is
 * remote and could hold up the launch, the kept copy stands in for it. */
void
sp_last_build_reopen(SpFileHost *host)
{
  g_autoptr(GKeyFile) state = read_state(BUILD_NAME);
  g_autofree char *uri = g_key_file_get_string(state, BUILD_GROUP, "uri", NULL);
  g_autoptr(GFile) location = uri ? g_file_new_for_uri(uri) : NULL;
  g_autoptr(SpBuildFile) file = NULL;
  g_autofree char *etag = NULL;

  if (location && g_file_is_native(location) &&
      g_file_test(g_file_peek_path(location), G_FILE_TEST_IS_REGULAR))
    file = sp_build_load(location, &etag, NULL, NULL);
  if (!file) {
    g_clear_object(&location);
    file = get_build(state, BUILD_GROUP);
  }
  if (file)
    sp_file_host_load(host, file, location, etag, false);
}
