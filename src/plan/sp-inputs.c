/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-inputs.h"

#include "catalogue/sp-names.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIELD(member) offsetof(SpBuild, member), sizeof(((SpBuild *)NULL)->member)

/* Role, gender and alignment hold only as a whole. */
#define IDENTITY offsetof(SpBuild, character), offsetof(SpCharacter, level)

static const void *
find_field(const SpInput *self, const SpBuild *build)
{
  return (const char *)build + self->offset;
}

static int
measure_number(const SpInput *self, const SpBuild *build)
{
  return *(const int *)find_field(self, build);
}

static int
measure_skill(const SpInput *self, const SpBuild *build)
{
  return sp_build_trained_rank(build, self->index);
}

static char *
describe_number(const SpInput *self, const SpBuild *build)
{
  return g_strdup_printf("%d", measure_number(self, build));
}

static char *
describe_flag(const SpInput *self, const SpBuild *build)
{
  return g_strdup(*(const bool *)find_field(self, build) ? _("Yes") : _("No"));
}

static char *
describe_override(const SpInput *self, const SpBuild *build)
{
  const SpOverride *override = find_field(self, build);

  return override->is_set ? g_strdup_printf("%d", override->value) : g_strdup(_("Its own"));
}

static char *
describe_identity(G_GNUC_UNUSED const SpInput *self, const SpBuild *build)
{
  const SpCharacter *character = &build->character;
  const SpRole *role = character->role;
  bool has_own_name = character->gender == SP_GENDER_FEMALE && role->role_name_female;

  return g_strjoin(", ", has_own_name ? role->role_name_female : role->role_name, role->race_name,
                   sp_name(SP_TYPE_GENDER, character->gender),
                   sp_name(SP_TYPE_ALIGNMENT, character->alignment), NULL);
}

static char *
describe_speed(G_GNUC_UNUSED const SpInput *self, const SpBuild *build)
{
  return g_strdup(sp_name(SP_TYPE_SPEED, build->character.speed));
}

static char *
describe_attribute(const SpInput *self, const SpBuild *build)
{
  if (self->index == SP_ATTRIBUTE_STR)
    return sp_strength_to_string(build->character.attributes[SP_ATTRIBUTE_STR]);
  return describe_number(self, build);
}

static char *
describe_form(G_GNUC_UNUSED const SpInput *self, const SpBuild *build)
{
  return g_strdup(sp_form_name(build->form));
}

static char *
describe_skill(const SpInput *self, const SpBuild *build)
{
  return g_strdup(sp_rank_name(measure_skill(self, build)));
}

static char *
describe_item(const SpInput *self, const SpBuild *build)
{
  const SpItem *item = find_field(self, build);
  g_autofree char *name = NULL;

  if (!item->type)
    return g_strdup(_("None"));
  name = sp_item_describe(item);
  if (item->style == SP_TRAIT_NONE)
    return g_steal_pointer(&name);
  return g_strdup_printf("%s (%s)", name, sp_trait_name(item->style));
}

static char *
describe_monster(G_GNUC_UNUSED const SpInput *self, const SpBuild *build)
{
  return g_strdup(build->target.monster->name);
}

static char *
describe_target_state(G_GNUC_UNUSED const SpInput *self, const SpBuild *build)
{
  return g_strdup(sp_name(SP_TYPE_TARGET_STATE, build->situation.target_state));
}

static void
append_character(GArray *inputs)
{
  const SpComparisonSection section = SP_COMPARISON_SECTION_CHARACTER;
  const SpInput fields[] = {
      {section, _("Role and race"), describe_identity, IDENTITY},
      {section, _("Level"), describe_number, FIELD(character.level), .measure = measure_number},
      {section, _("Luck"), describe_number, FIELD(character.luck), .measure = measure_number},
      {section, _("Protection"), describe_number, FIELD(character.protection),
       .measure = measure_number},
      {section, _("Intrinsic speed"), describe_speed, FIELD(character.speed)},
      {section, _("Selected form"), describe_form, FIELD(form)},
  };

  g_array_append_vals(inputs, fields, G_N_ELEMENTS(fields));
}

/* One input for an element of the array that starts at @offset. */
static void
append_element(GArray *inputs, SpInput first, int index, const char *label)
{
  first.label = label;
  first.offset += first.size * (gsize)index;
  first.index = index;
  g_array_append_val(inputs, first);
}

static void
append_arrays(GArray *inputs)
{
  const SpInput attribute = {SP_COMPARISON_SECTION_CHARACTER, NULL, describe_attribute,
                             FIELD(character.attributes[0]), .measure = measure_number};
  const SpInput skill = {SP_COMPARISON_SECTION_SKILLS, NULL, describe_skill, FIELD(skills[0]),
                         .measure = measure_skill};
  const SpInput item = {SP_COMPARISON_SECTION_GEAR, NULL, describe_item, FIELD(gear[0])};

  for (int i = 0; i < SP_N_ATTRIBUTES; i++)
    append_element(inputs, attribute, i, sp_name(SP_TYPE_ATTRIBUTE, i));
  for (int i = 0; i < SP_N_SKILLS; i++)
    append_element(inputs, skill, i, sp_catalogue_skill(i)->name);
  for (int i = 0; i < SP_N_SLOTS; i++)
    append_element(inputs, item, i, sp_slot_name(i));
}

static void
append_fight(GArray *inputs)
{
  const SpComparisonSection section = SP_COMPARISON_SECTION_FIGHT;
  const SpInput fields[] = {
      {section, _("Target"), describe_monster, FIELD(target.monster)},
      {section, _("In its usual gear"), describe_flag, FIELD(target.geared)},
      {section, _("Target AC"), describe_override, FIELD(target.ac)},
      {section, _("Target DR"), describe_override, FIELD(target.dr)},
      {section, _("Target hit points"), describe_override, FIELD(target.hp)},
      {section, _("Target state"), describe_target_state, FIELD(situation.target_state)},
      {section, _("Adjacent monsters"), describe_number, FIELD(situation.adjacent)},
      {section, _("Spell recency"), describe_number, FIELD(situation.spell_recency)},
      {section, _("Study"), describe_number, FIELD(situation.study)},
      {section, _("You moved"), describe_flag, FIELD(situation.moved)},
      {section, _("Target attacked"), describe_flag, FIELD(situation.target_attacked)},
      {section, _("Target approached"), describe_flag, FIELD(situation.target_approached)},
      {section, _("Target has a saber"), describe_flag, FIELD(situation.target_saber)},
      {section, _("Flat-footed"), describe_flag, FIELD(situation.flat_footed)},
  };

  g_array_append_vals(inputs, fields, G_N_ELEMENTS(fields));
}

GArray *
sp_inputs_new(void)
{
  GArray *inputs = g_array_new(FALSE, FALSE, sizeof(SpInput));

  append_character(inputs);
  append_arrays(inputs);
  append_fight(inputs);
  return inputs;
}

void
sp_input_copy(const SpInput *self, const SpBuild *source, SpBuild *build)
{
  memcpy((char *)build + self->offset, find_field(self, source), self->size);
}
