/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-writer.h"

#include "build/sp-build-fields.h"
#include "build/sp-unknown-keys.h"
#include "catalogue/sp-enum-types.h"

typedef struct {
  SpJsonWriter *json;
  SpUnknownKeys *unknown;
} Writer;

static bool
is_default(const SpField *field, const void *record, const void *defaults)
{
  if (field->kind == SP_FIELD_OVERRIDE)
    return !G_STRUCT_MEMBER(SpOverride, record, field->offset).is_set;
  if (field->kind == SP_FIELD_BOOL)
    return G_STRUCT_MEMBER(bool, record, field->offset) ==
           G_STRUCT_MEMBER(bool, defaults, field->offset);
  return G_STRUCT_MEMBER(int, record, field->offset) ==
         G_STRUCT_MEMBER(int, defaults, field->offset);
}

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
write_field(SpJsonWriter *json, const SpField *field, const void *place)
{
  switch (field->kind) {
  case SP_FIELD_INT:
    sp_json_write_int(json, field->key, *(const int *)place);
    break;
  case SP_FIELD_BOOL:
    sp_json_write_bool(json, field->key, *(const bool *)place);
    break;
  case SP_FIELD_ENUM:
    sp_json_write_string(json, field->key, sp_enum_id(field->get_type(), *(const int *)place));
    break;
  case SP_FIELD_OVERRIDE:
    sp_json_write_int(json, field->key, ((const SpOverride *)place)->value);
    break;
  case SP_FIELD_STRENGTH:
    write_strength(json, field->key, *(const int *)place);
    break;
  case SP_FIELD_SPECIAL:
    g_return_if_reached();
  }
}

/* Writes the plain fields that differ from @defaults, or all of them if that is NULL. */
static void
write_fields(Writer *self, const SpField *fields, const void *record, const void *defaults)
{
  for (const SpField *field = fields; field->key; field++) {
    if (field->kind != SP_FIELD_SPECIAL && !(defaults && is_default(field, record, defaults)))
      write_field(self->json, field, G_STRUCT_MEMBER_P(record, field->offset));
  }
}

static void
write_unknown(Writer *self, const char *place)
{
  JsonObject *keys = sp_unknown_keys_fetch(self->unknown, place);

  if (keys)
    sp_json_write_members(self->json, keys);
}

static void
end_section(Writer *self, const char *place)
{
  write_unknown(self, place);
  sp_json_end_object_or_omit(self->json);
}

static void
write_item(Writer *self, const char *key, const SpItem *item)
{
  const SpItem plain = sp_item_of(item->type);

  if (!item->type)
    return;
  sp_json_begin_object(self->json, key);
  sp_json_write_string(self->json, "item", item->type->base->id);
  if (item->type->is_artifact)
    sp_json_write_string(self->json, "artifact", item->type->id);
  if (item->material)
    sp_json_write_string(self->json, "material", item->material->id);
  write_fields(self, sp_item_fields, item, &plain);
  end_section(self, item->type->id);
}

static void
write_slots(Writer *self, const SpItem *gear, SpSlot first, SpSlot last)
{
  for (SpSlot slot = first; slot <= last; slot++)
    write_item(self, sp_enum_id(SP_TYPE_SLOT, (int)slot), &gear[slot]);
}

static void
write_list(Writer *self, const char *key, const SpItem *items, guint count)
{
  if (count == 0 || !items[0].type)
    return;
  sp_json_begin_array(self->json, key);
  for (guint i = 0; i < count; i++)
    write_item(self, NULL, &items[i]);
  sp_json_end_array(self->json);
}

static void
write_items(Writer *self, const SpBuildFile *file)
{
  const SpItem *gear = file->build.gear;

  write_slots(self, gear, SP_SLOT_WEAPON, SP_SLOT_OFFHAND);
  sp_json_begin_object(self->json, "armor");
  write_slots(self, gear, SP_FIRST_ARMOR_SLOT, SP_LAST_ARMOR_SLOT);
  end_section(self, "armor");
  write_list(self, "rings", &gear[SP_SLOT_LEFT_RING], SP_N_SLOTS - SP_SLOT_LEFT_RING);
  write_list(self, "stash", (const SpItem *)file->stash->data, file->stash->len);
}

static void
write_character(Writer *self, const SpCharacter *character)
{
  sp_json_begin_object(self->json, "character");
  sp_json_write_string(self->json, "role", character->role->role);
  sp_json_write_string(self->json, "race", character->role->race);
  write_fields(self, sp_character_fields, character, NULL);
  sp_json_begin_object(self->json, "attributes");
  write_fields(self, sp_attribute_fields, character, NULL);
  end_section(self, "character.attributes");
  end_section(self, "character");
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
write_encounter(Writer *self, const SpBuild *build)
{
  SpBuild defaults;

  sp_build_init(&defaults);
  sp_json_begin_object(self->json, "target");
  if (build->target.monster != defaults.target.monster)
    sp_json_write_string(self->json, "monster", build->target.monster->id);
  write_fields(self, sp_target_fields, &build->target, &defaults.target);
  end_section(self, "target");

  sp_json_begin_object(self->json, "situation");
  write_fields(self, sp_situation_fields, &build->situation, &defaults.situation);
  end_section(self, "situation");
}

void
sp_build_write_json(const SpBuildFile *file, SpJsonWriter *writer, const char *key)
{
  g_autoptr(SpBuildFile) standard = sp_build_file_copy(file);
  g_auto(SpUnknownKeys) unknown = sp_unknown_keys_start(file->unknown);
  Writer self = {writer, &unknown};

  sp_build_file_standardize(standard);
  sp_json_begin_object(writer, key);
  sp_json_write_string(writer, "format", SP_BUILD_FORMAT);
  sp_json_write_int(writer, "version", SP_BUILD_VERSION);
  if (*standard->name)
    sp_json_write_string(writer, "name", standard->name);
  if (*standard->notes)
    sp_json_write_string(writer, "notes", standard->notes);
  write_character(&self, &standard->build.character);
  write_skills(writer, standard->build.skills);
  sp_json_write_string(writer, "form", sp_enum_id(SP_TYPE_FORM, standard->build.form));
  write_items(&self, standard);
  write_encounter(&self, &standard->build);
  write_unknown(&self, "");
  sp_json_end_object(writer);
}

char *
sp_build_write(const SpBuildFile *file)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_INDENTED);

  sp_build_write_json(file, writer, NULL);
  return sp_json_writer_finish(writer);
}
