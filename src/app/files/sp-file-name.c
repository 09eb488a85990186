/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-file-name.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* Disks allow 255 bytes, and an atomic save needs some for its temporary name. */
  MAX_STEM_BYTES = 120,
};

static gboolean
is_safe(gunichar character)
{
  return g_unichar_isgraph(character) &&
         (character > G_MAXINT8 || !strchr("/\\:*?\"<>|", (int)character));
}

static void
cut_ending(GString *name, const char *ending)
{
  if (g_str_has_suffix(name->str, ending))
    g_string_truncate(name, name->len - strlen(ending));
}

char *
sp_file_name_suggest(const char *title, const char *ending)
{
  g_autoptr(GString) stem = g_string_new(NULL);

  for (const char *at = title; *at && stem->len < MAX_STEM_BYTES; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);

    if (stem->len == 0 && (character == '.' || character == '-'))
      continue;
    if (is_safe(character))
      g_string_append_unichar(stem, character);
    else if (stem->len > 0 && stem->str[stem->len - 1] != ' ')
      g_string_append_c(stem, ' ');
  }

  /* A build with no name goes by its file's. */
  cut_ending(stem, SP_BUILD_FILE_ENDING);
  cut_ending(stem, ".json");
  while (stem->len > 0 && strchr(" .", stem->str[stem->len - 1]))
    g_string_truncate(stem, stem->len - 1);
  return g_strconcat(stem->len > 0 ? stem->str : _("Build"), ending, NULL);
}
