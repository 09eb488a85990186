/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-application.h"

#include "app/crawl/sp-crawl-window.h"
#include "app/files/sp-open.h"
#include "app/widgets/sp-compat.h"
#include "app/window/sp-shortcuts.h"
#include "app/window/sp-window.h"
#include "plan/sp-presets.h"

#include <glib/gi18n.h>

/* How a request to open a file says that it is a log to follow. */
#define FOLLOW_HINT "follow"

struct _SpApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(SpApplication, sp_application, ADW_TYPE_APPLICATION)

/* Each area of the program brings its own. */
static void
load_style_sheets(void)
{
  g_auto(GStrv) names = g_resources_enumerate_children(RESOURCE_PREFIX, 0, NULL);

  for (GStrv name = names; *name; name++) {
    g_autofree char *path = g_strconcat(RESOURCE_PREFIX "/", *name, NULL);

    if (g_str_has_suffix(path, ".css"))
      sp_compat_add_style_sheet(path);
  }
}

static SpWindow *
present_window(GApplication *application)
{
  g_autoptr(SpBuildFile) example = sp_preset_load(sp_presets_first_launch());
  SpWindow *window = sp_window_new(GTK_APPLICATION(application), example);

  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void
about_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                   gpointer self)
{
  GtkWindow *about = sp_compat_about_new(gtk_application_get_active_window(self));

  g_object_set(about, "application-name", g_get_application_name(), "application-icon", APP_ID,
               "version", PACKAGE_VERSION, "developer-name", _("A build planner for dNetHack"),
               "license-type", GTK_LICENSE_MIT_X11, "comments",
               _("The names, numbers and rules are those of dNetHack 3.25.0, the work of the "
                 "dNetHack authors, who build on the NetHack DevTeam’s. "
                 "The wiki rule set follows NetHackWiki’s article on lightsaber forms."),
               NULL);
  gtk_window_present(about);
}

static void
shortcuts_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                       gpointer self)
{
  sp_shortcuts_show(gtk_application_get_active_window(self));
}

static void
crawl_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                   gpointer self)
{
  GList *link = gtk_application_get_windows(self);

  while (link && !SP_IS_CRAWL_WINDOW(link->data))
    link = link->next;
  gtk_window_present(link ? link->data : sp_crawl_window_new(self));
}

/* Each window may first ask about unsaved work. */
static void
quit_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                  gpointer self)
{
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));

  for (GList *link = windows; link; link = link->next)
    gtk_window_close(link->data);
}

/* A running copy could not read this process's pipe, so this one keeps its own window. */
static gboolean
sp_application_local_command_line(GApplication *application, char ***arguments, int *status)
{
  for (char **argument = *arguments; *argument; argument++)
    if (sp_open_is_private_path(*argument))
      g_application_set_flags(application,
                              g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
  return G_APPLICATION_CLASS(sp_application_parent_class)
      ->local_command_line(application, arguments, status);
}

static int
ask_to_follow(GApplication *application, const char *path)
{
  g_autoptr(GFile) log = g_file_new_for_commandline_arg(path);
  g_autoptr(GError) error = NULL;

  if (!g_application_register(application, NULL, &error)) {
    g_printerr("saberplan: %s\n", error->message);
    return EXIT_FAILURE;
  }
  g_application_open(application, &log, 1, FOLLOW_HINT);
  return EXIT_SUCCESS;
}

static int
sp_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  const char *log;

  if (g_variant_dict_contains(options, "version")) {
    g_print("saberplan %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }
  return g_variant_dict_lookup(options, "follow", "^&ay", &log) ? ask_to_follow(application, log)
                                                                : -1;
}

static void
sp_application_startup(GApplication *application)
{
  static const GActionEntry actions[] = {
      {"about", about_activated_cb},
      {"shortcuts", shortcuts_activated_cb},
      {"crawl", crawl_activated_cb},
      {"quit", quit_activated_cb},
  };

  G_APPLICATION_CLASS(sp_application_parent_class)->startup(application);

  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  sp_shortcuts_install(GTK_APPLICATION(application));
  load_style_sheets();
  gtk_window_set_default_icon_name(APP_ID);
}

static void
sp_application_activate(GApplication *application)
{
  bool is_first = !gtk_application_get_windows(GTK_APPLICATION(application));
  SpWindow *window = present_window(application);

  if (is_first)
    sp_window_reopen_last(window);
}

static void
sp_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++) {
    bool is_first = !gtk_application_get_windows(GTK_APPLICATION(application));
    SpWindow *window = present_window(application);

    if (g_strcmp0(hint, FOLLOW_HINT) != 0) {
      sp_window_open(window, files[i]);
      continue;
    }
    /* It is most likely the same character, with what the player has settled about it. */
    if (is_first)
      sp_window_reopen_last(window);
    sp_window_follow(window, files[i]);
  }
}

static void
sp_application_class_init(SpApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  application_class->local_command_line = sp_application_local_command_line;
  application_class->handle_local_options = sp_application_handle_local_options;
  application_class->startup = sp_application_startup;
  application_class->activate = sp_application_activate;
  application_class->open = sp_application_open;
}

static void
sp_application_init(SpApplication *self)
{
  GApplication *application = G_APPLICATION(self);

  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_set_option_context_summary(
      application, _("Plan a dNetHack character. Each FILE is a build, a dumplog or a recording."));
  g_application_add_main_option(application, "follow", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME,
                                _("Follow the game that is writing this terminal log"), _("LOG"));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Print the version and exit"), NULL);
}

SpApplication *
sp_application_new(void)
{
  g_set_application_name(_("Saberplan"));
  return g_object_new(SP_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}
