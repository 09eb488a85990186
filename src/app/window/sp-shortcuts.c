/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-shortcuts.h"

#include "app/widgets/sp-compat.h"

#include <glib/gi18n.h>

typedef struct {
  SpShortcut shown;
  /* NULL for a key of GTK's own. */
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
    {{N_("Pages"), N_("Forms"), "<Alt>1"}, "win.page::forms"},
    {{N_("Pages"), N_("Armor"), "<Alt>2"}, "win.page::armor"},
    {{N_("Pages"), N_("Charts"), "<Alt>3"}, "win.page::charts"},
    {{N_("Pages"), N_("Compare"), "<Alt>4"}, "win.page::compare"},
    {{N_("Pages"), N_("Plan"), "<Alt>5"}, "win.page::plan"},
    {{N_("General"), N_("Show or hide the character sheet"), "F9"}, "win.show-sheet"},
    {{N_("General"), N_("Main menu"), "F10"}},
    {{N_("General"), N_("Keyboard shortcuts"), "<Control>question"}, "app.shortcuts"},
    {{N_("General"), N_("Close the window"), "<Control>w"}, "window.close"},
    {{N_("General"), N_("Quit"), "<Control>q"}, "app.quit"},
};

void
sp_shortcuts_install(GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++) {
    g_auto(GStrv) keys = g_strsplit(bindings[i].shown.accelerator, " ", -1);

    if (bindings[i].action && !bindings[i].yields_to_text)
      gtk_application_set_accels_for_action(application, bindings[i].action, (const char **)keys);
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
  SpShortcut shown[G_N_ELEMENTS(bindings)];

  for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
    shown[i] = (SpShortcut){_(bindings[i].shown.group), _(bindings[i].shown.title),
                            bindings[i].shown.accelerator};
  sp_compat_show_shortcuts(parent, shown, G_N_ELEMENTS(shown));
}
