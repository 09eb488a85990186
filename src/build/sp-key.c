/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-key.h"

#include "base/sp-text.h"
#include "build/sp-lookup.h"
#include "catalogue/sp-names.h"
#include "catalogue/sp-strength.h"

#include <glib/gi18n.h>
#include <string.h>

G_STATIC_ASSERT(sizeof(SpIdSet) == sizeof(SpPropertySet));

static bool
is_unset(const SpKey *self, const void *owner)
{
  return self->kind == SP_KEY_OPTIONAL_INT &&
         !((const SpOverride *)sp_key_peek(self, owner))->is_set;
}

static gconstpointer
get_default_record(const SpKey *self)
{
  return self->fallback_id ? sp_lookup_record(self->table, self->fallback_id, NULL) : NULL;
}

static char *
describe_set(const SpKey *self, SpIdSet set)
{
  GString *names = g_string_new(NULL);

  SP_FOR_IDS (index, set)
    sp_text_append_entry(names, "%s", sp_lookup_name_of(sp_catalogue_record(self->table, index)));
  if (names->len == 0)
    g_string_assign(names, _("None"));
  return g_string_free(names, FALSE);
}

const char *
sp_key_label(const SpKey *self)
{
  g_return_val_if_fail(self->label != NULL, "");

  return _(self->label);
}

void *
sp_key_place(const SpKey *self, void *owner)
{
  return (char *)owner + self->offset;
}

const void *
sp_key_peek(const SpKey *self, const void *owner)
{
  return (const char *)owner + self->offset;
}

int
sp_key_get_int(const SpKey *self, const void *owner)
{
  const void *place = sp_key_peek(self, owner);

  g_return_val_if_fail(self->kind <= SP_KEY_ENUM, 0);

  if (self->kind == SP_KEY_BOOL)
    return *(const bool *)place;
  if (self->kind == SP_KEY_OPTIONAL_INT)
    return ((const SpOverride *)place)->value;
  return *(const int *)place;
}

void
sp_key_set_int(const SpKey *self, void *owner, int value)
{
  void *place = sp_key_place(self, owner);

  g_return_if_fail(self->kind <= SP_KEY_ENUM);

  if (self->kind == SP_KEY_BOOL)
    *(bool *)place = value != 0;
  else if (self->kind == SP_KEY_OPTIONAL_INT)
    *(SpOverride *)place = (SpOverride){true, value};
  else
    *(int *)place = value;
}

/* The member has a pointer type of its own, so it is copied and not cast. */
gconstpointer
sp_key_get_record(const SpKey *self, const void *owner)
{
  gconstpointer record;

  g_return_val_if_fail(self->kind == SP_KEY_RECORD, NULL);

  memcpy(&record, sp_key_peek(self, owner), sizeof record);
  return record;
}

void
sp_key_set_record(const SpKey *self, void *owner, gconstpointer record)
{
  g_return_if_fail(self->kind == SP_KEY_RECORD);

  memcpy(sp_key_place(self, owner), &record, sizeof record);
}

SpIdSet
sp_key_get_set(const SpKey *self, const void *owner)
{
  SpIdSet set = {0};

  g_return_val_if_fail(self->kind == SP_KEY_SET, set);

  memcpy(&set, sp_key_peek(self, owner), sizeof set);
  return set;
}

void
sp_key_set_set(const SpKey *self, void *owner, SpIdSet set)
{
  g_return_if_fail(self->kind == SP_KEY_SET);

  memcpy(sp_key_place(self, owner), &set, sizeof set);
}

void
sp_key_reset(const SpKey *self, void *owner)
{
  g_return_if_fail(sp_key_is_plain(self));

  if (self->kind == SP_KEY_RECORD)
    sp_key_set_record(self, owner, get_default_record(self));
  else if (self->kind == SP_KEY_OPTIONAL_INT || self->kind == SP_KEY_SET)
    memset(sp_key_place(self, owner), 0, self->size);
  else
    sp_key_set_int(self, owner, self->fallback);
}

bool
sp_key_is_default(const SpKey *self, const void *owner)
{
  if (self->kind == SP_KEY_RECORD)
    return sp_key_get_record(self, owner) == get_default_record(self);
  if (self->kind == SP_KEY_SET)
    return sp_id_set_next(sp_key_get_set(self, owner), 0) < 0;
  if (self->kind == SP_KEY_OPTIONAL_INT)
    return is_unset(self, owner);
  return sp_key_get_int(self, owner) == self->fallback;
}

bool
sp_key_equal(const SpKey *self, const void *owner, const void *other)
{
  g_return_val_if_fail(sp_key_is_plain(self), false);

  if (self->kind != SP_KEY_OPTIONAL_INT)
    return memcmp(sp_key_peek(self, owner), sp_key_peek(self, other), self->size) == 0;
  if (is_unset(self, owner) || is_unset(self, other))
    return is_unset(self, owner) == is_unset(self, other);
  return sp_key_get_int(self, owner) == sp_key_get_int(self, other);
}

char *
sp_key_describe(const SpKey *self, const void *owner)
{
  if (self->kind == SP_KEY_RECORD) {
    gconstpointer record = sp_key_get_record(self, owner);

    return g_strdup(record ? sp_lookup_name_of(record) : _("None"));
  }
  if (self->kind == SP_KEY_SET)
    return describe_set(self, sp_key_get_set(self, owner));
  if (is_unset(self, owner))
    return g_strdup(_("Not stated"));

  const int value = sp_key_get_int(self, owner);

  if (self->kind == SP_KEY_STRENGTH)
    return sp_strength_to_string(value);
  if (self->kind == SP_KEY_BOOL)
    return g_strdup(value ? _("Yes") : _("No"));
  if (self->kind == SP_KEY_ENUM)
    return g_strdup(sp_name(self->get_type(), value));
  return g_strdup_printf("%d", value);
}

void
sp_key_append_phrase(const SpKey *self, const void *owner, GString *list)
{
  if (sp_key_is_default(self, owner))
    return;

  const char *label = sp_key_label(self);
  g_autofree char *value = sp_key_describe(self, owner);

  g_string_append(list, list->len > 0 ? ", " : "");
  g_string_append_unichar(list, g_unichar_tolower(g_utf8_get_char(label)));
  g_string_append(list, g_utf8_next_char(label));
  if (self->kind != SP_KEY_BOOL || self->fallback)
    g_string_append_printf(list, ": %s", value);
}

bool
sp_key_is_of_fight(const SpKey *self)
{
  return g_str_equal(self->section, "target") || g_str_equal(self->section, "situation");
}
