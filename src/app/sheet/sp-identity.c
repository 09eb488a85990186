/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-identity.h"

#include "app/sheet/sp-guess-mark.h"
#include "app/widgets/sp-picker.h"
#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "plan/sp-new-character.h"

#include <glib/gi18n.h>

enum {
  FACTS_COLUMNS = 105,
};

typedef enum {
  PART_ROLE,
  PART_RACE,
  PART_GENDER,
  PART_ALIGNMENT,
} Part;
#define N_PARTS (PART_ALIGNMENT + 1)

typedef struct {
  SpIdentity *panel;
  Part part;
  SpPicker *picker;
} Editor;

struct _SpIdentity {
  SpPanel parent_instance;

  Editor editors[N_PARTS];
};

G_DEFINE_FINAL_TYPE(SpIdentity, sp_identity, SP_TYPE_PANEL)

static const char *
part_id(const SpCharacter *character, Part part)
{
  switch (part) {
  case PART_ROLE:
    return character->role->role;
  case PART_RACE:
    return character->role->race;
  case PART_GENDER:
    return sp_enum_id(SP_TYPE_GENDER, character->gender);
  case PART_ALIGNMENT:
    return sp_enum_id(SP_TYPE_ALIGNMENT, character->alignment);
  }
  g_return_val_if_reached(NULL);
}

static char *
part_name(const SpCharacter *character, Part part)
{
  const char *names[] = {
      [PART_ROLE] = sp_character_role_name(character),
      [PART_RACE] = character->role->race_name,
      [PART_GENDER] = sp_name(SP_TYPE_GENDER, character->gender),
      [PART_ALIGNMENT] = sp_name(SP_TYPE_ALIGNMENT, character->alignment),
  };

  return sp_text_capitalize(g_strdup(names[part]));
}

static bool
shares_part(const SpCharacter *character, const SpCharacter *other, Part part)
{
  return g_str_equal(part_id(character, part), part_id(other, part));
}

/* Higher for characters that share more. Keeping the role counts for more than all the rest, then
 * the race, and so on. */
static int
likeness(const SpCharacter *character, const SpCharacter *other)
{
  int score = 0;

  for (Part part = 0; part < N_PARTS; part++)
    score = score * 2 + shares_part(character, other, part);
  return score;
}

/* "Dwarf, Lawful", or NULL if nothing but @chosen differs. */
static char *
describe_other_changes(const SpCharacter *from, const SpCharacter *to, Part chosen)
{
  GString *text = g_string_new(NULL);

  for (Part part = 0; part < N_PARTS; part++) {
    g_autofree char *name = part_name(to, part);

    if (part != chosen && !shares_part(from, to, part))
      sp_text_append_entry(text, "%s", name);
  }
  return g_string_free(text, text->len == 0);
}

/* @nearest holds, for each value of @part, the character most like @present. */
static void
consider(GArray *nearest, const SpCharacter *candidate, const SpCharacter *present, Part part)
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
  const SpCharacter *present = &sp_panel_get_build(editor->panel)->character;
  int keeps_role = shares_part(second, present, PART_ROLE) - shares_part(first, present, PART_ROLE);

  /* The races that the role can be come first. */
  if (editor->part == PART_RACE && keeps_role != 0)
    return keeps_role;
  if (editor->part == PART_ALIGNMENT)
    return (int)((const SpCharacter *)first)->alignment -
           (int)((const SpCharacter *)second)->alignment;
  return strcmp(part_id(first, editor->part), part_id(second, editor->part));
}

/* @forced, which may be NULL, says what else would change. */
static char *
describe_race(const SpCharacter *character, const char *forced)
{
  g_autoptr(SpRaceFacts) facts = sp_race_facts_new(character);
  g_autofree char *first =
      g_strjoin(" ", facts->forms ? facts->forms : "", facts->caps, forced, NULL);
  const char *lines[] = {g_strchug(first), facts->properties, facts->kit};
  GString *text = g_string_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
    if (lines[i] && *lines[i])
      sp_text_append_wrapped(text, "", lines[i], FACTS_COLUMNS);
  return g_strchomp(g_string_free(text, FALSE));
}

static void
fill(GPtrArray *choices, gpointer data)
{
  const Editor *editor = data;
  const SpBuild *build = sp_panel_get_build(editor->panel);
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
    g_autofree char *forced = others ? g_strdup_printf(_("You become %s."), others) : NULL;

    choice->facts = editor->part == PART_RACE ? describe_race(character, forced) : g_strdup(forced);
    choice->keywords = g_strdup(part_id(character, editor->part));
    sp_choice_start_outcome(choice, build)->character = *character;
  }
}

/* A character that has not been touched is dealt anew, with the kit of whoever it now is. */
static void
become(SpDocument *document, const SpBuild *build)
{
  const SpBuildFile *present = sp_document_get_file(document);
  g_autoptr(SpBuildFile) dealt =
      sp_is_new_character(present) ? sp_new_character(&build->character) : NULL;
  SpBuildFile file = *present;

  file.build = dealt ? dealt->build : *build;
  file.build.target = build->target;
  file.build.situation = build->situation;
  if (dealt)
    file.stash = dealt->stash;
  sp_document_set_file(document, &file);
}

static void
picked_cb(SpPicker *picker G_GNUC_UNUSED, SpChoice *choice, const Editor *editor)
{
  const SpCharacter *present = &sp_panel_get_build(editor->panel)->character;
  g_autofree char *others =
      describe_other_changes(present, &choice->outcome->character, editor->part);
  g_autofree char *message = NULL;

  become(sp_panel_get_document(editor->panel), choice->outcome);
  if (!others)
    return;
  message = g_strdup_printf(_("To allow %s, the character is now %s"), choice->title, others);
  sp_document_say(sp_panel_get_document(editor->panel), message, true);
}

static void
sp_identity_refresh(SpPanel *panel)
{
  for (Part part = 0; part < N_PARTS; part++) {
    g_autofree char *name = part_name(&sp_panel_get_build(panel)->character, part);

    sp_picker_set_text(SP_IDENTITY(panel)->editors[part].picker, name);
  }
}

static void
sp_identity_setup(SpPanel *panel)
{
  static const char *const paths[N_PARTS] = {"character.role", "character.race", "character.gender",
                                             "character.alignment"};

  for (Part part = 0; part < N_PARTS; part++)
    sp_guess_mark_attach(GTK_WIDGET(SP_IDENTITY(panel)->editors[part].picker),
                         sp_panel_get_document(panel), paths[part]);
}

static void
sp_identity_class_init(SpIdentityClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->setup = sp_identity_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_identity_refresh;

  g_type_ensure(SP_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-identity.ui");
  gtk_widget_class_bind_template_child_full(widget_class, "role", FALSE,
                                            offsetof(SpIdentity, editors[PART_ROLE].picker));
  gtk_widget_class_bind_template_child_full(widget_class, "race", FALSE,
                                            offsetof(SpIdentity, editors[PART_RACE].picker));
  gtk_widget_class_bind_template_child_full(widget_class, "gender", FALSE,
                                            offsetof(SpIdentity, editors[PART_GENDER].picker));
  gtk_widget_class_bind_template_child_full(widget_class, "alignment", FALSE,
                                            offsetof(SpIdentity, editors[PART_ALIGNMENT].picker));
}

static void
sp_identity_init(SpIdentity *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (Part part = 0; part < N_PARTS; part++) {
    Editor *editor = &self->editors[part];

    editor->panel = self;
    editor->part = part;
    sp_picker_set_fill(editor->picker, fill, editor);
    g_signal_connect(editor->picker, "picked", G_CALLBACK(picked_cb), editor);
  }
}
