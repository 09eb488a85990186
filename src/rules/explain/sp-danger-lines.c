/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-danger-lines.h"

#include "base/sp-text.h"

SpDangerLine *
sp_danger_table_add(SpDangerTable *self, char *title)
{
  const SpDangerLine line = {title};

  sp_text_capitalize(title);
  g_array_append_val(self->lines, line);
  return &g_array_index(self->lines, SpDangerLine, self->lines->len - 1);
}

void
sp_note_append(char **note, const char *sentences)
{
  g_autofree char *before = *note;

  *note = before && sentences ? g_strconcat(before, " ", sentences, NULL)
                              : g_strdup(before ? before : sentences);
}

void
sp_note_append_terms(char **list, const char *heading, const SpTerms *terms)
{
  if (terms->len == 0)
    return;

  g_autofree char *before = *list;
  GString *text = g_string_new(before);

  g_string_append_printf(text, "%s%s: %.3g", before ? "\n\n" : "", heading, sp_terms_total(terms));
  for (guint i = 0; i < terms->len; i++)
    g_string_append_printf(text, "\n%+.3g\t%s", g_array_index(terms, SpTerm, i).value,
                           g_array_index(terms, SpTerm, i).label);
  *list = g_string_free(text, FALSE);
}
