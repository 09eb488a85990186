/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-difference-text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static const char *
read_text(GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *text = g_key_file_get_string(file, group, key, NULL);

  g_assert(text);
  return g_intern_string(_(text));
}

static gpointer
load_texts(G_GNUC_UNUSED gpointer data)
{
  static SpDifferenceText texts[SP_N_DIFFERENCES];
  g_autoptr(GBytes) bytes =
      g_resources_lookup_data(RESOURCE_PREFIX "/data/differences.ini", 0, NULL);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_auto(GStrv) groups = NULL;
  gsize count = 0;

  g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, NULL);
  groups = g_key_file_get_groups(file, &count);
  g_assert(count == SP_N_DIFFERENCES);
  for (gsize i = 0; i < count; i++) {
    texts[i].subject = read_text(file, groups[i], "Subject");
    texts[i].game = read_text(file, groups[i], "Game");
    texts[i].wiki = read_text(file, groups[i], "Wiki");
  }
  return texts;
}

const SpDifferenceText *
sp_difference_text(SpDifference difference)
{
  static GOnce once = G_ONCE_INIT;
  const SpDifferenceText *texts = g_once(&once, load_texts, NULL);

  return &texts[difference];
}
