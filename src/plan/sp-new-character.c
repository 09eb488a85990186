/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-new-character.h"

#include "base/sp-text.h"
#include "build/sp-build-reader.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>
#include <string.h>

/* The kit is read as a file of its own role, so that its sizes mean what they do in a build. */
static SpBuildFile *
read_kit(const SpCharacter *who)
{
  const char *kit = who->role->kits[who->gender];
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_strdup_printf(
      "{\"format\":\"%s\",\"version\":%d,\"character\":{\"role\":\"%s\",\"race\":\"%s\","
      "\"gender\":\"%s\",\"alignment\":\"%s\"}%s%s",
      SP_BUILD_FORMAT, SP_BUILD_VERSION, who->role->role, who->role->race,
      sp_enum_id(SP_TYPE_GENDER, who->gender), sp_enum_id(SP_TYPE_ALIGNMENT, who->alignment),
      kit ? "," : "", kit ? kit + 1 : "}");
  SpBuildFile *file = sp_build_read(text, -1, NULL, &error);

  g_assert_no_error(error);
  return file;
}

SpBuildFile *
sp_new_character(const SpCharacter *who)
{
  g_return_val_if_fail(who != NULL && SP_HAS(who->role->genders, who->gender) &&
                           sp_role_allows_alignment(who->role, who->alignment),
                       sp_build_file_new());

  const SpRole *role = who->role;
  SpBuildFile *file = read_kit(who);
  SpCharacter *character = &file->build.character;

  memcpy(character->attributes, role->start_attributes, sizeof character->attributes);
  if (role->fast_at == 1)
    character->speed = SP_SPEED_FAST;
  if (role->breaths[0] && !g_strv_contains(role->breaths, sp_character_breath(character)->id))
    character->breath = sp_catalogue_record(SP_CATALOGUE_BREATHS,
                                            sp_table_find(SP_CATALOGUE_BREATHS, role->breaths[0]));
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    if (role->starting_skills[skill] >= SP_RANK_BASIC)
      sp_build_set_rank(&file->build, skill, role->starting_skills[skill]);
  return file;
}

bool
sp_is_new_character(const SpBuildFile *file)
{
  g_return_val_if_fail(file != NULL, false);

  g_autoptr(SpBuildFile) fresh = sp_new_character(&file->build.character);

  fresh->build.form = file->build.form;
  fresh->build.target = file->build.target;
  fresh->build.situation = file->build.situation;
  return sp_build_equal(&fresh->build, &file->build) && sp_build_file_stash_equal(fresh, file);
}

static GPtrArray *
words_new(void)
{
  return g_ptr_array_new_null_terminated(0, g_free, TRUE);
}

static char *
make_sentence(const char *start, GPtrArray *words, const char *if_none)
{
  if (words->len == 0)
    return g_strdup(if_none);

  g_autofree char *list = sp_text_join((const char *const *)words->pdata);

  /* Translators: a start such as "Starts with", then a list. */
  return g_strdup_printf(C_("race", "%s %s."), start, list);
}

static char *
describe_caps(const SpRole *role)
{
  static const char *const names[SP_N_ATTRIBUTES] = {N_("St"), N_("Dx"), N_("Co"),
                                                     N_("In"), N_("Wi"), N_("Ch")};
  g_autoptr(GPtrArray) words = words_new();

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    g_autofree char *cap = sp_attribute_to_string(attribute, role->attribute_max[attribute]);

    g_ptr_array_add(words, g_strdup_printf("%s\u00a0%s", _(names[attribute]), cap));
  }
  return make_sentence(_("Up to"), words, NULL);
}

static char *
describe_properties(const SpRole *role)
{
  g_autoptr(GPtrArray) words = words_new();

  for (int level = 1; level <= SP_LEVEL_MAX; level++) {
    SpPropertySet gained =
        sp_properties_minus(role->properties[level], role->properties[level - 1]);

    if (level == role->fast_at)
      sp_properties_add(&gained, SP_PROPERTY_FAST);
    SP_FOR_PROPERTIES (property, gained) {
      g_autofree char *name = property == SP_PROPERTY_FAST
                                  ? g_strdup(_("speed"))
                                  : sp_name_in_sentence(SP_TYPE_PROPERTY, property);

      g_ptr_array_add(words, level == 1 ? g_steal_pointer(&name)
                                        : g_strdup_printf(_("%s from level %d"), name, level));
    }
  }
  if (role->breaths[0])
    g_ptr_array_add(words, g_strdup(_("what its breath gives")));
  return make_sentence(_("Has"), words, _("Has no resistances of its own."));
}

static char *
describe_kit(const SpCharacter *who)
{
  g_autoptr(SpBuildFile) file = read_kit(who);
  g_autoptr(GPtrArray) words = words_new();

  SP_FOR_SLOTS (slot, SP_SLOTS_HANDS | SP_SLOTS_RANGED_HANDS)
    if (file->build.gear[slot].type)
      g_ptr_array_add(words, g_strdup(file->build.gear[slot].type->name));
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN)
    if (file->build.gear[slot].type)
      g_ptr_array_add(words, g_strdup(file->build.gear[slot].type->name));
  return make_sentence(_("Starts with"), words, _("Starts with no weapon or armor."));
}

static char *
describe_forms(const SpRole *role)
{
  g_autoptr(GPtrArray) words = words_new();

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (role->skill_caps[form] >= SP_RANK_BASIC)
      g_ptr_array_add(words, g_strdup(sp_form_name(form)));
  if (words->len == SP_N_FORMS)
    return g_strdup(_("Can learn all eight forms."));
  return make_sentence(_("Can learn"), words, _("Cannot learn lightsaber forms."));
}

SpRaceFacts *
sp_race_facts_new(const SpCharacter *who)
{
  g_return_val_if_fail(who != NULL, NULL);

  SpRaceFacts *self = g_new(SpRaceFacts, 1);

  *self = (SpRaceFacts){describe_caps(who->role), describe_properties(who->role), describe_kit(who),
                        describe_forms(who->role)};
  return self;
}

void
sp_race_facts_free(SpRaceFacts *self)
{
  g_free(self->caps);
  g_free(self->properties);
  g_free(self->kit);
  g_free(self->forms);
  g_free(self);
}
