/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-key-choices.h"

#include "build/sp-item-fit.h"
#include "build/sp-lookup.h"
#include "catalogue/sp-names.h"
#include "plan/sp-record-facts.h"

#include <glib/gi18n.h>

/* The item that has the key; or NULL for a key of the build. */
static const SpItem *
peek_item(const SpKey *key, SpPlace owner)
{
  return g_str_equal(key->section, "item") ? sp_place_peek(owner) : NULL;
}

static bool
is_mode(const SpKey *key)
{
  return key->get_type == sp_fire_mode_get_type;
}

/* A gun with no mode stated is in its first. */
static int
get_enum(const SpKey *key, SpPlace owner)
{
  const SpItem *item = peek_item(key, owner);
  int value = sp_key_get_int(key, sp_place_peek(owner));

  return is_mode(key) && value == key->fallback && item->type && item->type->ranged.n_modes > 0
             ? (int)item->type->ranged.modes[0]
             : value;
}

static const char *
name_enum(const SpKey *key, int value)
{
  return value < key->min ? _("Usual") : sp_name(key->get_type(), value);
}

static const char *
name_record(const SpKey *key, gconstpointer record)
{
  if (record)
    return sp_lookup_name_of(record);
  if (key->table == SP_CATALOGUE_BREATHS)
    return _("not stated");
  return key->table == SP_CATALOGUE_COATINGS ? _("none") : _("usual");
}

static SpIdSet
toggle(SpIdSet set, int index)
{
  sp_id_set_put(&set, index, !sp_id_set_has(set, index));
  return set;
}

static void
add_enum_value(GPtrArray *choices, const SpKey *key, SpPlace owner, int value)
{
  SpChoice *choice = sp_choice_add(choices, name_enum(key, value), value == get_enum(key, owner));

  choice->value = value;
  sp_place_preview(sp_place_of_key(owner, key), choice, &value, sizeof value);
}

/* An enum may skip numbers, as the sizes do. */
static void
add_enum(GPtrArray *choices, const SpKey *key, SpPlace owner)
{
  g_autoptr(GEnumClass) values = g_type_class_ref(key->get_type());

  if (key->fallback < key->min &&
      (!is_mode(key) || peek_item(key, owner)->type->ranged.n_modes == 0))
    add_enum_value(choices, key, owner, key->fallback);
  for (int value = key->min; value <= key->max; value++)
    if (is_mode(key) ? sp_ranged_record_has_mode(&peek_item(key, owner)->type->ranged, value)
                     : g_enum_get_value(values, value) != NULL)
      add_enum_value(choices, key, owner, value);
}

static bool
can_have(const SpKey *key, SpPlace owner, gconstpointer record)
{
  const SpItem *item = peek_item(key, owner);

  if (key->table == SP_CATALOGUE_BREATHS)
    return g_strv_contains(sp_document_get_build(owner.document)->character.role->breaths,
                           sp_lookup_id_of(record));
  return (!key->accepts || key->accepts(record)) &&
         (!item || sp_item_can_have(item->type, key, record));
}

static SpChoice *
add_record(GPtrArray *choices, const SpKey *key, SpPlace owner, int index, bool current)
{
  gconstpointer record = sp_catalogue_record(key->table, index);
  SpChoice *choice = sp_choice_add(choices, name_record(key, record), current);

  choice->value = index;
  choice->data = record;
  if (record)
    choice->facts = sp_record_facts(key->table, index, sp_document_get_build(owner.document),
                                    sp_document_get_rules(owner.document));
  return choice;
}

/* What the owner has is listed even if it does not fit, so that it can be taken off. */
static void
add_records(GPtrArray *choices, const SpKey *key, SpPlace owner)
{
  gconstpointer present = sp_key_get_record(key, sp_place_peek(owner));

  for (int i = key->fallback_id ? 0 : -1; i < (int)sp_catalogue_count(key->table); i++) {
    gconstpointer record = sp_catalogue_record(key->table, i);

    if (!record || record == present || can_have(key, owner, record))
      sp_place_preview(sp_place_of_key(owner, key),
                       add_record(choices, key, owner, i, record == present), &record,
                       sizeof record);
  }
}

static void
add_members(GPtrArray *choices, const SpKey *key, SpPlace owner)
{
  SpIdSet set = sp_key_get_set(key, sp_place_peek(owner));

  for (int i = 0; i < (int)sp_catalogue_count(key->table); i++) {
    SpIdSet changed = toggle(set, i);

    if (sp_id_set_has(set, i) || can_have(key, owner, sp_catalogue_record(key->table, i)))
      sp_place_preview(sp_place_of_key(owner, key),
                       add_record(choices, key, owner, i, sp_id_set_has(set, i)), &changed,
                       sizeof changed);
  }
}

char *
sp_key_choices_describe(const SpKey *key, SpPlace owner)
{
  if (key->kind == SP_KEY_ENUM)
    return g_strdup(name_enum(key, get_enum(key, owner)));
  if (key->kind == SP_KEY_RECORD)
    return g_strdup(name_record(key, sp_key_get_record(key, sp_place_peek(owner))));
  return sp_key_describe(key, sp_place_peek(owner));
}

void
sp_key_choices_add(GPtrArray *choices, const SpKey *key, SpPlace owner)
{
  if (key->kind == SP_KEY_ENUM)
    add_enum(choices, key, owner);
  else if (key->kind == SP_KEY_RECORD)
    add_records(choices, key, owner);
  else
    add_members(choices, key, owner);
}

void
sp_key_choices_take(const SpChoice *choice, const SpKey *key, SpPlace owner)
{
  SpPlace place = sp_place_of_key(owner, key);

  if (key->kind == SP_KEY_ENUM) {
    sp_place_write(place, &choice->value, sizeof choice->value);
  } else if (key->kind == SP_KEY_RECORD) {
    sp_place_write(place, &choice->data, sizeof choice->data);
  } else {
    SpIdSet set = toggle(sp_key_get_set(key, sp_place_peek(owner)), choice->value);

    sp_place_write(place, &set, sizeof set);
  }
}
