/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-lookup-role.h"

#include "base/sp-error.h"
#include "base/sp-spelling.h"
#include "base/sp-text.h"
#include "catalogue/sp-enum-types.h"

#include <glib/gi18n.h>

/* A role or a race: where a record has its id, then its other names. */
typedef struct {
  const char *key;
  gsize offsets[3];
} Part;

static const Part role_part = {
    "role",
    {offsetof(SpRole, role), offsetof(SpRole, role_name), offsetof(SpRole, role_name_female)},
};
static const Part race_part = {
    "race",
    {offsetof(SpRole, race), offsetof(SpRole, race_name), offsetof(SpRole, race_adjective)},
};

static const char *
get_name(guint record, const Part *part, gsize which)
{
  return G_STRUCT_MEMBER(const char *, sp_catalogue_role(record), part->offsets[which]);
}

static const char *
resolve(const Part *part, const char *text, GError **error)
{
  g_autofree char *wanted = sp_spelling_squeeze(text);
  g_autofree char *quoted = sp_text_quote(text);
  g_auto(SpNearest) nearest = sp_nearest_start(text);
  const guint count = sp_catalogue_count(SP_CATALOGUE_ROLES);

  for (gsize which = 0; which < G_N_ELEMENTS(part->offsets); which++) {
    for (guint i = 0; i < count; i++) {
      if (sp_spelling_matches(get_name(i, part, which), wanted))
        return get_name(i, part, 0);
    }
  }
  for (guint i = 0; i < count; i++)
    sp_nearest_offer(&nearest, get_name(i, part, 0));
  g_set_error(error, SP_ERROR, SP_ERROR_INVALID, _("%s is unknown; the nearest is \"%s\""), quoted,
              nearest.best);
  g_prefix_error(error, "character.%s: ", part->key);
  return NULL;
}

static void
add_choice(GPtrArray *choices, const char *id)
{
  if (!g_ptr_array_find_with_equal_func(choices, id, g_str_equal, NULL))
    g_ptr_array_add(choices, (gpointer)id);
}

static bool
refuse_choice(const char *key, const char *who, const char *wanted, GPtrArray *choices,
              GError **error)
{
  g_autofree char *list = NULL;

  g_ptr_array_add(choices, NULL);
  list = g_strjoinv(", ", (char **)choices->pdata);
  /* Translators: "the game offers no human valkyrie who is male; it offers: female". */
  g_set_error(error, SP_ERROR, SP_ERROR_INVALID,
              _("the game offers no %s who is %s; it offers: %s"), who, wanted, list);
  g_prefix_error(error, "character.%s: ", key);
  return false;
}

/* Blames the first of race, gender and alignment that leaves no record. */
static bool
refuse_combination(const SpCharacter *character, const char *role, const char *race, GError **error)
{
  g_autoptr(GPtrArray) races = g_ptr_array_new();
  g_autoptr(GPtrArray) genders = g_ptr_array_new();
  g_autoptr(GPtrArray) alignments = g_ptr_array_new();
  const char *gender = sp_enum_id(SP_TYPE_GENDER, (int)character->gender);
  g_autofree char *kind = g_strjoin(" ", race, role, NULL);
  g_autofree char *person = g_strjoin(" ", gender, kind, NULL);

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    const SpRole *record = sp_catalogue_role(i);

    if (!g_str_equal(record->role, role))
      continue;
    add_choice(races, record->race);
    if (!g_str_equal(record->race, race))
      continue;
    for (int other = SP_GENDER_FEMALE; other <= SP_GENDER_MALE; other++) {
      if (SP_HAS(record->genders, other))
        add_choice(genders, sp_enum_id(SP_TYPE_GENDER, other));
    }
    for (int j = 0; j < record->n_alignments && SP_HAS(record->genders, character->gender); j++)
      add_choice(alignments, sp_enum_id(SP_TYPE_ALIGNMENT, (int)record->alignments[j]));
  }
  if (genders->len == 0)
    return refuse_choice("race", role, race, races, error);
  if (alignments->len == 0)
    return refuse_choice("gender", kind, gender, genders, error);
  return refuse_choice("alignment", person,
                       sp_enum_id(SP_TYPE_ALIGNMENT, (int)character->alignment), alignments, error);
}

bool
sp_lookup_role(SpCharacter *character, const char *role, const char *race, GError **error)
{
  const SpRole *record =
      sp_catalogue_find_role(role, race, character->gender, character->alignment);

  if (!record) {
    role = resolve(&role_part, role, error);
    race = role ? resolve(&race_part, race, error) : NULL;
    if (!race)
      return false;
    record = sp_catalogue_find_role(role, race, character->gender, character->alignment);
  }
  if (!record)
    return refuse_combination(character, role, race, error);
  character->role = record;
  if (character->alignment == SP_ALIGNMENT_NONE)
    character->alignment = record->alignments[0];
  return true;
}
