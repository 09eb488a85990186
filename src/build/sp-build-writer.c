/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-writer.h"

#include "build/sp-build-reader.h"
#include "build/sp-layout.h"
#include "build/sp-lookup.h"
#include "build/sp-unknown-keys.h"
#include "catalogue/sp-enum-types.h"

typedef struct {
  const SpBuildFile *file;
  SpJsonWriter *json;
  SpUnknownKeys *unknown;
} Writer;

static void
write_strength(SpJsonWriter *json, const char *key, int index)
{
  g_autofree char *text = sp_strength_to_string(index);

  if (sp_strength_has_percentile(index))
    sp_json_write_string(json, key, text);
  else
    sp_json_write_int(json, key, sp_strength_to_plain(index));
}

static void
write_plain_key(SpJsonWriter *json, const SpKey *key, const void *owner)
{
  if (!(key->flags & SP_KEY_ALWAYS_WRITTEN) && sp_key_is_default(key, owner))
    return;
  if (key->kind == SP_KEY_RECORD) {
    sp_json_write_string(json, key->name, sp_lookup_id_of(sp_key_get_record(key, owner)));
    return;
  }
  if (key->kind == SP_KEY_SET) {
    sp_json_begin_array(json, key->name);
    SP_FOR_IDS (index, sp_key_get_set(key, owner))
      sp_json_write_string(json, NULL, sp_catalogue_id(key->table, index));
    sp_json_end_array(json);
    return;
  }

  const int value = sp_key_get_int(key, owner);

  if (key->kind == SP_KEY_BOOL)
    sp_json_write_bool(json, key->name, value);
  else if (key->kind == SP_KEY_ENUM)
    sp_json_write_string(json, key->name, sp_enum_id(key->get_type(), value));
  else if (key->kind == SP_KEY_STRENGTH)
    write_strength(json, key->name, value);
  else
    sp_json_write_int(json, key->name, value);
}

/* A player's own data may stand under the name of a key; see sp-later-keys.h. Where the build now
 * states that key, the data gives way by taking an underscore. @written is a set of the members of
 * @layout. */
static void
write_unknown(Writer *self, const char *place, const SpMember *layout, guint32 written)
{
  JsonObject *keys = sp_unknown_keys_fetch(self->unknown, place);
  g_autoptr(GList) names = keys ? json_object_get_members(keys) : NULL;

  for (const GList *name = names; name; name = name->next) {
    g_autoptr(GString) free_name = g_string_new(name->data);
    const int index = sp_member_find(layout, name->data);

    if (index >= 0 && SP_HAS(written, index)) {
      while (json_object_has_member(keys, free_name->str))
        g_string_prepend_c(free_name, '_');
    }
    sp_json_write_node(self->json, free_name->str, json_object_get_member(keys, name->data));
  }
}

static void
write_item(Writer *self, const char *name, const SpItem *item)
{
  const SpMember *layout = sp_layout_of_item();
  guint32 written = 0;

  if (!item->type)
    return;
  sp_json_begin_object(self->json, name);
  if (!item->type->base->is_artifact)
    sp_json_write_string(self->json, "item", item->type->base->id);
  if (item->type->is_artifact)
    sp_json_write_string(self->json, "artifact", item->type->id);
  for (guint i = 0; i < layout->n_members; i++) {
    const SpKey *key = layout->members[i]->key;

    if (sp_key_is_plain(key) && !sp_key_is_default(key, item)) {
      write_plain_key(self->json, key, item);
      written |= SP_BIT(i);
    }
  }
  write_unknown(self, item->type->id, layout, written);
  sp_json_end_object(self->json);
}

/* An empty slot before a full one is a null. */
static void
write_item_list(Writer *self, const char *name, const SpItem *items, guint count)
{
  while (count > 0 && !items[count - 1].type)
    count--;
  if (count == 0)
    return;
  sp_json_begin_array(self->json, name);
  for (guint i = 0; i < count; i++) {
    if (items[i].type)
      write_item(self, NULL, &items[i]);
    else
      sp_json_write_string(self->json, NULL, NULL);
  }
  sp_json_end_array(self->json);
}

static void
write_slots(Writer *self, const SpMember *member)
{
  SpItem items[SP_N_SLOTS];
  guint count = 0;

  SP_FOR_SLOTS (slot, member->slots)
    items[count++] = self->file->build.gear[slot];
  if (count == 1)
    write_item(self, member->name, &items[0]);
  else
    write_item_list(self, member->name, items, count);
}

static void
write_skills(SpJsonWriter *json, const SpRank *ranks)
{
  sp_json_begin_object(json, "skills");
  for (guint skill = 0; skill < SP_N_SKILLS; skill++) {
    if (ranks[skill] != SP_RANK_UNSTATED)
      sp_json_write_string(json, sp_catalogue_id(SP_CATALOGUE_SKILLS, skill),
                           sp_enum_id(SP_TYPE_RANK, ranks[skill]));
  }
  sp_json_end_object_or_omit(json);
}

static void
write_key(Writer *self, const SpKey *key)
{
  const SpBuild *build = &self->file->build;
  const GArray *stash = self->file->stash;

  if (sp_key_is_plain(key)) {
    write_plain_key(self->json, key, self->file);
  } else if (key->kind == SP_KEY_ROLE) {
    sp_json_write_string(self->json, "role", build->character.role->role);
    sp_json_write_string(self->json, "race", build->character.role->race);
  } else if (key->kind == SP_KEY_SKILLS) {
    write_skills(self->json, build->skills);
  } else if (key->kind == SP_KEY_WEAPON) {
    write_item(self, key->name, sp_key_peek(key, build));
  } else if (key->kind == SP_KEY_CARRIED) {
    write_item_list(self, key->name, build->carried.items, build->carried.length);
  } else if (key->kind == SP_KEY_STASH) {
    write_item_list(self, key->name, (const SpItem *)stash->data, stash->len);
  }
}

static void
write_members(Writer *self, const SpMember *object)
{
  guint32 written = 0;

  for (guint i = 0; i < object->n_members; i++) {
    const SpMember *member = object->members[i];
    const guint before = sp_json_count_members(self->json);

    if (member->n_members > 0) {
      sp_json_begin_object(self->json, member->name);
      write_members(self, member);
      if (member->key && sp_key_get_int(member->key, self->file))
        sp_json_end_object(self->json);
      else
        sp_json_end_object_or_omit(self->json);
    } else if (member->key) {
      write_key(self, member->key);
    } else {
      write_slots(self, member);
    }
    if (sp_json_count_members(self->json) > before)
      written |= SP_BIT(i);
  }
  write_unknown(self, object->path, object, written);
}

void
sp_build_write_json(const SpBuildFile *file, SpJsonWriter *writer, const char *key)
{
  g_return_if_fail(file != NULL && writer != NULL);

  g_autoptr(SpBuildFile) standard = sp_build_file_copy(file);
  g_auto(SpUnknownKeys) unknown = sp_unknown_keys_start(file->unknown);
  Writer self = {standard, writer, &unknown};

  sp_build_file_standardize(standard);
  sp_json_begin_object(writer, key);
  sp_json_write_string(writer, "format", SP_BUILD_FORMAT);
  sp_json_write_int(writer, "version", SP_BUILD_VERSION);
  if (*standard->name)
    sp_json_write_string(writer, "name", standard->name);
  if (*standard->notes)
    sp_json_write_string(writer, "notes", standard->notes);
  write_members(&self, sp_layout_of_file());
  sp_json_end_object(writer);
}

char *
sp_build_write(const SpBuildFile *file)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_INDENTED);

  sp_build_write_json(file, writer, NULL);
  return sp_json_writer_finish(writer);
}

char *
sp_build_write_checked(const SpBuildFile *file, GError **error)
{
  g_autofree char *text = sp_build_write(file);
  g_autoptr(SpBuildFile) read_back = sp_build_read(text, -1, NULL, error);

  return read_back ? g_steal_pointer(&text) : NULL;
}

void
sp_build_write_fight(const SpBuild *build, SpJsonWriter *writer)
{
  g_return_if_fail(build != NULL && writer != NULL);

  static const char *const sections[] = {"target", "situation"};
  SpUnknownKeys unknown = {0};
  Writer self = {.json = writer, .unknown = &unknown};

  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
    sp_json_begin_object(writer, sections[i]);
    SP_FOR_KEYS (key, sp_build_keys) {
      if (!g_str_equal(key->section, sections[i]))
        continue;
      if (key->fallback_id)
        sp_json_write_string(writer, key->name, sp_lookup_id_of(sp_key_get_record(key, build)));
      else if (sp_key_is_plain(key))
        write_plain_key(writer, key, build);
      else
        write_item(&self, key->name, sp_key_peek(key, build));
    }
    sp_json_end_object(writer);
  }
}
