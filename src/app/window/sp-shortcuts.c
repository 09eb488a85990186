/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-shortcuts.h"

#include "app/widgets/sp-compat.h"
#include "app/window/sp-pages.h"

#include <glib/gi18n.h>

typedef struct {
  SpShortcut shown;
  /* NULL for a key of GTK's own, or of one widget's. */
  const char *action;
  bool yields_to_text;
} Binding;

static const Binding bindings[] = {
    {{N_("Files"), N_("New build"), "<Control>n"}, "win.new"},
    {{N_("Files"), N_("Open"), "<Control>o"}, "win.open"},
    {{N_("Files"), N_("Save"), "<Control>s"}, "win.save"},
    {{N_("Files"), N_("Save as"), "<Control><Shift>s"}, "win.save-as"},
    {{N_("Files"), N_("Import a character"), "<Control>i"}, "win.import"},
    {{N_("Editing"), N_("Undo"), "<Control>z"}, "win.undo"},
    {{N_("Editing"), N_("Redo"), "<Control><Shift>z <Control>y"}, "win.redo"},
    {{N_("Editing"), N_("Paste game text or a share code"), "<Control>v"}, "win.paste", true},
    {{N_("Editing"), N_("Copy the share code"), "<Control><Shift>c"}, "win.copy-share-code"},
    {{N_("General"), N_("Show or hide the character sheet"), "F9"}, "win.show-sheet"},
    {{N_("General"), N_("Main menu"), "F10"}},
    {{N_("General"), N_("Keyboard shortcuts"), "<Control>question"}, "app.shortcuts"},
    {{N_("General"), N_("Close the window"), "<Control>w"}, "window.close"},
    {{N_("General"), N_("Quit"), "<Control>q"}, "app.quit"},
    {{N_("Going to"), N_("The target"), "<Control>t"}},
    {{N_("Going to"), N_("The search of armor or weapons"), "<Control>f"}},
    {{N_("Going to"), N_("Character"), "<Alt>c"}, "win.go-to-sheet::character"},
    {{N_("Going to"), N_("Gear"), "<Alt>g"}, "win.go-to-sheet::gear"},
    {{N_("Going to"), N_("Stash"), "<Alt>s"}, "win.go-to-sheet::stash"},
};

static char *
name_page_key(const SpPage *page)
{
  return g_strdup_printf("<Alt>%d", (int)(page - sp_pages) + 1);
}

void
sp_shortcuts_install(GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++) {
    g_auto(GStrv) keys = g_strsplit(bindings[i].shown.accelerator, " ", -1);

    if (bindings[i].action && !bindings[i].yields_to_text)
      gtk_application_set_accels_for_action(application, bindings[i].action, (const char **)keys);
  }
  for (const SpPage *page = sp_pages; page->name; page++) {
    g_autofree char *action = g_strconcat("win.go-to-page::", page->name, NULL);
    g_autofree char *key = name_page_key(page);

    gtk_application_set_accels_for_action(application, action, (const char *[]){key, NULL});
  }
}

void
sp_shortcuts_attach(GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
    if (bindings[i].yields_to_text)
      gtk_shortcut_controller_add_shortcut(
          GTK_SHORTCUT_CONTROLLER(controller),
          gtk_shortcut_new(gtk_shortcut_trigger_parse_string(bindings[i].shown.accelerator),
                           gtk_named_action_new(bindings[i].action)));
  gtk_widget_add_controller(window, controller);
}

void
sp_shortcuts_show(GtkWindow *parent)
{
  g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(SpShortcut));
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);

  for (const Binding *row = bindings; row < bindings + G_N_ELEMENTS(bindings); row++)
    g_array_append_vals(
        shown, &(SpShortcut){_(row->shown.group), _(row->shown.title), row->shown.accelerator}, 1);
  for (const SpPage *page = sp_pages; page->name; page++) {
    char *key = name_page_key(page);

    g_ptr_array_add(keys, key);
    g_array_append_vals(shown, &(SpShortcut){_("Going to"), _(page->title), key}, 1);
  }
  sp_compat_show_shortcuts(parent, &g_array_index(shown, SpShortcut, 0), shown->len);
}
