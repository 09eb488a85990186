/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-identity.h"

#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

typedef struct {
  SpDocument *document;
  SpIdentityPart part;
} Editor;

static const char editor_key[] = "sp-editor";

static const char *
part_id(const SpCharacter *character, SpIdentityPart part)
{
  switch (part) {
  case SP_IDENTITY_ROLE:
    return character->role->role;
  case SP_IDENTITY_RACE:
    return character->role->race;
  case SP_IDENTITY_GENDER:
    return sp_enum_id(SP_TYPE_GENDER, character->gender);
  case SP_IDENTITY_ALIGNMENT:
    return sp_enum_id(SP_TYPE_ALIGNMENT, character->alignment);
  }
  g_return_val_if_reached(NULL);
}

static char *
part_name(const SpCharacter *character, SpIdentityPart part)
{
  const SpRole *role = character->role;
  bool female_name = character->gender == SP_GENDER_FEMALE && role->role_name_female;
  const char *names[] = {
      [SP_IDENTITY_ROLE] = female_name ? role->role_name_female : role->role_name,
      [SP_IDENTITY_RACE] = role->race_name,
      [SP_IDENTITY_GENDER] = sp_name(SP_TYPE_GENDER, character->gender),
      [SP_IDENTITY_ALIGNMENT] = sp_name(SP_TYPE_ALIGNMENT, character->alignment),
  };
  char *name = g_strdup(names[part]);

  name[0] = g_ascii_toupper(name[0]);
  return name;
}

static bool
shares_part(const SpCharacter *character, const SpCharacter *other, SpIdentityPart part)
{
  return g_str_equal(part_id(character, part), part_id(other, part));
}

/* An earlier part counts for more than all the later ones. */
static int
likeness(const SpCharacter *character, const SpCharacter *other)
{
  int score = 0;

  for (SpIdentityPart part = 0; part < SP_N_IDENTITY_PARTS; part++)
    score = score * 2 + shares_part(character, other, part);
  return score;
}

/* "Dwarf, Lawful", or NULL if nothing but @chosen differs. */
static char *
describe_other_changes(const SpCharacter *from, const SpCharacter *to, SpIdentityPart chosen)
{
  GString *text = g_string_new(NULL);

  for (SpIdentityPart part = 0; part < SP_N_IDENTITY_PARTS; part++) {
    g_autofree char *name = part_name(to, part);

    if (part != chosen && !shares_part(from, to, part))
      g_string_append_printf(text, "%s%s", text->len ? ", " : "", name);
  }
  return g_string_free(text, text->len == 0);
}

/* @nearest holds, for each value of @part, the character most like @present. */
static void
consider(GArray *nearest, const SpCharacter *candidate, const SpCharacter *present,
         SpIdentityPart part)
{
  for (guint i = 0; i < nearest->len; i++) {
    SpCharacter *best = &g_array_index(nearest, SpCharacter, i);

    if (!shares_part(best, candidate, part))
      continue;
    if (likeness(candidate, present) > likeness(best, present))
      *best = *candidate;
    return;
  }
  g_array_append_val(nearest, *candidate);
}

static int
compare_by_part(gconstpointer first, gconstpointer second, gpointer data)
{
  const Editor *editor = data;

  if (editor->part == SP_IDENTITY_ALIGNMENT)
    return (int)((const SpCharacter *)first)->alignment -
           (int)((const SpCharacter *)second)->alignment;
  return strcmp(part_id(first, editor->part), part_id(second, editor->part));
}

static void
fill(GPtrArray *choices, gpointer data)
{
  const Editor *editor = data;
  const SpBuild *build = sp_document_get_build(editor->document);
  const SpCharacter *present = &build->character;
  g_autoptr(GArray) nearest = g_array_new(FALSE, FALSE, sizeof(SpCharacter));
  SpCharacter candidate = *present;

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    candidate.role = sp_catalogue_role(i);
    for (candidate.gender = 0; candidate.gender <= SP_GENDER_MALE; candidate.gender++) {
      for (int k = 0;
           SP_HAS(candidate.role->genders, candidate.gender) && k < candidate.role->n_alignments;
           k++) {
        candidate.alignment = candidate.role->alignments[k];
        consider(nearest, &candidate, present, editor->part);
      }
    }
  }
  g_array_sort_with_data(nearest, compare_by_part, data);

  for (guint i = 0; i < nearest->len; i++) {
    const SpCharacter *character = &g_array_index(nearest, SpCharacter, i);
    g_autofree char *name = part_name(character, editor->part);
    g_autofree char *others = describe_other_changes(present, character, editor->part);
    SpChoice *choice = sp_choice_add(choices, name, shares_part(character, present, editor->part));

    choice->facts = others ? g_strdup_printf(_("as %s"), others) : NULL;
    choice->keywords = g_strdup(part_id(character, editor->part));
    sp_choice_start_outcome(choice, build)->character = *character;
  }
}

static void
picked_cb(SpPicker *picker G_GNUC_UNUSED, SpChoice *choice, const Editor *editor)
{
  const SpCharacter *present = &sp_document_get_build(editor->document)->character;
  g_autofree char *others =
      describe_other_changes(present, &choice->outcome->character, editor->part);
  g_autofree char *message = NULL;

  sp_document_set_build(editor->document, choice->outcome);
  if (!others)
    return;
  message = g_strdup_printf(_("To allow %s, the character is now %s"), choice->title, others);
  sp_document_say(editor->document, message, true);
}

static void
refresh(SpPicker *picker)
{
  const Editor *editor = g_object_get_data(G_OBJECT(picker), editor_key);
  g_autofree char *name =
      part_name(&sp_document_get_build(editor->document)->character, editor->part);

  sp_picker_set_text(picker, name);
}

GtkWidget *
sp_identity_picker_new(SpDocument *document, SpIdentityPart part)
{
  const char *labels[] = {_("Role"), _("Race"), _("Gender"), _("Alignment")};
  Editor *editor = g_memdup2(&(Editor){document, part}, sizeof *editor);
  GtkWidget *picker = sp_picker_new(labels[part], fill, editor);

  g_object_set_data_full(G_OBJECT(picker), editor_key, editor, g_free);
  g_signal_connect(picker, "picked", G_CALLBACK(picked_cb), editor);
  sp_widget_follow_now(picker, document, G_CALLBACK(refresh));
  return picker;
}
