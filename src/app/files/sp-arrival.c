/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-arrival.h"

#include "base/sp-error.h"
#include "base/sp-file.h"
#include "base/sp-text.h"
#include "base/sp-warnings.h"
#include "build/sp-build-reader.h"
#include "build/sp-share-code.h"
#include "plan/sp-presets.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t\n"

/* A brace alone is not enough: it is also a fountain on the game's map. */
static bool
looks_like_json(const char *text)
{
  text += strspn(text, SPACES);
  return (text[0] == '{' && strchr("\"}", text[1 + strspn(text + 1, SPACES)])) ||
         strstr(text, "\"saberplan-build\"");
}

static bool
is_named_json(GFile *location)
{
  g_autofree char *name = location ? sp_file_dup_name(location) : NULL;

  return name && g_str_has_suffix(name, ".json");
}

static bool
merge_seen(SpArrival *self, const SpSeen *seen, const SpBuildFile *open, GError **error)
{
  g_autoptr(SpBuildFile) blank = sp_import_new_base(open);

  self->is_merged = !sp_import_is_new_character(seen, open);
  self->import = sp_import_merge(seen, self->is_merged ? open : blank, NULL, error);
  if (self->import && !self->is_merged)
    sp_presets_leave_example_fight(&self->import->file->build);
  return self->import != NULL;
}

static bool
read_game_text(SpArrival *self, GBytes *bytes, const SpBuildFile *open, GError **error)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
  g_autoptr(SpSeen) seen = sp_import_read_stream(stream, NULL, NULL, NULL, error);

  return seen && merge_seen(self, seen, open, error);
}

static bool
read_content(SpArrival *self, GBytes *bytes, GFile *location, const SpBuildFile *open,
             GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data(bytes, &length);
  g_autofree char *text = sp_text_decode(data, length, SP_TEXT_LENIENT, error);

  if (!text)
    return false;
  if (!looks_like_json(text)) {
    if (sp_share_code_detect(text)) {
      self->file = sp_share_code_decode(text, self->warnings, error);
      return self->file != NULL;
    }
    /* What is wrong with a damaged build file is for its own reader to say. */
    read_game_text(self, bytes, open, is_named_json(location) ? NULL : error);
    if (self->import || !is_named_json(location))
      return self->import != NULL;
  }

  self->file = sp_build_read(data, (gssize)length, self->warnings, error);
  g_set_object(&self->location, location);
  /* Both end in ".json", and this is the one that people are sent. */
  if (!self->file && strstr(text, "\"saberplan-report\"")) {
    g_clear_error(error);
    return sp_fail(error, SP_ERROR_INVALID, "%s",
                   _("this is an exported report, which has a build’s figures but not the build. "
                     "Open the saved build, or paste its share code"));
  }
  return self->file != NULL;
}

SpArrival *
sp_arrival_new(GBytes *bytes, GFile *location, const char *etag, const SpBuildFile *open,
               GError **error)
{
  g_autoptr(SpArrival) self = g_new0(SpArrival, 1);

  self->warnings = sp_warnings_new();
  if (!read_content(self, bytes, location, open, error)) {
    if (location)
      sp_file_prefix_error(error, location);
    return NULL;
  }
  self->etag = self->location ? g_strdup(etag) : NULL;
  return g_steal_pointer(&self);
}

void
sp_arrival_free(SpArrival *self)
{
  g_clear_pointer(&self->file, sp_build_file_free);
  g_clear_pointer(&self->import, sp_import_free);
  g_clear_pointer(&self->warnings, g_ptr_array_unref);
  g_clear_object(&self->location);
  g_free(self->etag);
  g_free(self);
}

SpArrival *
sp_arrival_new_from_seen(const SpSeen *seen, GFile *location, const SpBuildFile *open,
                         GError **error)
{
  g_autoptr(SpArrival) self = g_new0(SpArrival, 1);

  self->warnings = sp_warnings_new();
  if (merge_seen(self, seen, open, error))
    return g_steal_pointer(&self);
  sp_file_prefix_error(error, location);
  return NULL;
}
