/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-training.h"

#include "catalogue/sp-enum-types.h"
#include "import/seen/sp-name-index.h"

#include <glib/gi18n.h>

/* The rank that starts @text and ends at one of @ends. */
static bool
parse_rank(const char *text, const char *ends, int *rank)
{
  g_autofree char *id = g_strstrip(g_ascii_strdown(text, (gssize)strcspn(text, ends)));

  return sp_enum_parse(SP_TYPE_RANK, g_strdelimit(id, " ", '-'), rank) && *rank >= 0;
}

bool
sp_training_read_skill(SpTraining *self, const char *line, SpImportNotes *notes)
{
  const char *bracket = strrchr(line, '[');
  g_autofree char *name = NULL;
  int rank;

  if (!bracket || !parse_rank(bracket + 1, "]/", &rank))
    return false;

  /* A menu puts its letters and marks before the name. */
  name = g_strchomp(g_strndup(line, (gsize)(bracket - line)));
  for (const char *at = name; *at; at += strcspn(at, " "), at += strspn(at, " ")) {
    SpSkill skill = sp_name_index_find_skill(at);

    if (skill != SP_SKILL_NONE) {
      self->ranks[skill] = sp_shown(rank);
      return true;
    }
  }
  if (rank >= SP_RANK_BASIC)
    sp_import_notes_add_once(notes, SP_IMPORT_NOTE_UNRECOGNISED, line,
                             _("No skill has this name."));
  return true;
}

bool
sp_training_read_form(SpTraining *self, const char *line, bool is_picked)
{
  const char *bracket = strstr(line, " (");
  g_autofree char *name = bracket ? g_strndup(line, (gsize)(bracket - line)) : NULL;
  SpSkill skill = name ? sp_name_index_find_skill(name) : SP_SKILL_NONE;
  int rank;

  for (SpForm form = 0; name && form < SP_N_FORMS; form++) {
    if (SP_FORM_SKILL(form) != skill || !parse_rank(bracket + strlen(" ("), ",;)", &rank))
      continue;
    self->ranks[skill] = sp_shown(rank);
    if (is_picked || strstr(bracket, " active") || strstr(bracket, " selected"))
      self->form = sp_shown(form);
    return true;
  }
  return false;
}

bool
sp_training_read_spell(SpTraining *self, const char *line, SpImportNotes *notes)
{
  const char *level = line + strcspn(line, "0123456789");
  g_autofree char *name = NULL;
  int spell;

  if (level == line || !*level || level[-1] != ' ' || !strchr(level, '%'))
    return false;
  name = g_strndup(line, (gsize)(level - line - 1));
  spell = sp_name_index_find_spell(name);
  if (spell >= 0)
    sp_id_set_put(&self->spells, spell, true);
  else
    sp_import_notes_add_once(notes, SP_IMPORT_NOTE_UNRECOGNISED, name,
                             _("No spell has this name."));
  return true;
}
