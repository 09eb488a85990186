/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-recent.h"

#include "app/files/sp-state-folder.h"
#include "base/sp-file.h"

/* The list is a file of URIs. GtkRecentManager would read every program's list at each launch, and
 * mix in the dumplogs and exports that the file chooser adds. */

#define LIST_NAME "recent"

enum {
  MAX_LIST_BYTES = 256 * 1024,
  MAX_LABEL_CHARACTERS = 48,
};

static GPtrArray *
read_list(void)
{
  g_autofree char *path = sp_state_folder_dup_path(LIST_NAME);
  g_autoptr(GFile) list = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = sp_file_read(list, MAX_LIST_BYTES, NULL, NULL, NULL);
  g_autofree char *text =
      bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
  g_auto(GStrv) uris = g_strsplit(text ? text : "", "\n", -1);
  GPtrArray *locations = g_ptr_array_new_with_free_func(g_object_unref);

  for (GStrv uri = uris; *uri && locations->len < SP_RECENT_MAX; uri++) {
    g_autoptr(GFile) location = g_uri_peek_scheme(*uri) ? g_file_new_for_uri(*uri) : NULL;

    if (location && (!g_file_is_native(location) || g_file_query_exists(location, NULL)))
      g_ptr_array_add(locations, g_steal_pointer(&location));
  }
  return locations;
}

static void
append_uri(GString *text, GFile *location)
{
  g_autofree char *uri = g_file_get_uri(location);

  g_string_append_printf(text, "%s\n", uri);
}

void
sp_recent_add(GFile *location)
{
  g_autoptr(GPtrArray) earlier = read_list();
  g_autoptr(GString) text = g_string_new(NULL);

  append_uri(text, location);
  for (guint i = 0; i < earlier->len; i++)
    if (!g_file_equal(earlier->pdata[i], location))
      append_uri(text, earlier->pdata[i]);
  sp_state_folder_write(LIST_NAME, text->str);
}

char *
sp_menu_label_escape(const char *text)
{
  GString *label = g_string_new(text);

  if (g_utf8_strlen(text, -1) > MAX_LABEL_CHARACTERS) {
    g_string_truncate(label, (gsize)(g_utf8_offset_to_pointer(text, MAX_LABEL_CHARACTERS) - text));
    g_string_append(label, "…");
  }
  g_string_replace(label, "_", "__", 0);
  return g_string_free(label, FALSE);
}

/* Files of one name are told apart by their folders. */
static char *
dup_label(GPtrArray *locations, guint index)
{
  g_autofree char *name = sp_file_dup_name(locations->pdata[index]);
  g_autoptr(GFile) folder = g_file_get_parent(locations->pdata[index]);

  for (guint i = 0; folder && i < locations->len; i++) {
    g_autofree char *other = sp_file_dup_name(locations->pdata[i]);

    if (i != index && g_str_equal(name, other)) {
      g_autofree char *folder_name = sp_file_dup_name(folder);
      g_autofree char *path = g_strconcat(folder_name, "/", name, NULL);

      return sp_menu_label_escape(path);
    }
  }
  return sp_menu_label_escape(name);
}

void
sp_recent_fill_menu(GMenu *menu)
{
  g_autoptr(GPtrArray) locations = read_list();

  g_menu_remove_all(menu);
  for (guint i = 0; i < locations->len; i++) {
    g_autofree char *label = dup_label(locations, i);
    g_autofree char *uri = g_file_get_uri(locations->pdata[i]);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, "win.open-recent", "s", uri);
    g_menu_append_item(menu, item);
  }
}
