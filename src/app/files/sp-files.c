/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-files.h"

#include "app/files/sp-last-build.h"
#include "app/files/sp-open.h"
#include "app/files/sp-recent.h"
#include "app/files/sp-recovery.h"
#include "app/files/sp-save.h"
#include "app/files/sp-share.h"
#include "app/files/sp-sources.h"
#include "plan/sp-new-character.h"
#include "plan/sp-presets.h"

#include <glib/gi18n.h>

struct _SpFiles {
  GObject parent_instance;

  SpFileHost *host;
  SpRecovery *recovery;
  /* Both NULL until the menu is first opened. */
  GMenu *open_menu;
  GMenu *recent_menu;
  bool is_asking_to_close;
  bool may_close;
};

G_DEFINE_FINAL_TYPE(SpFiles, sp_files, G_TYPE_OBJECT)

static void
start_new_build(SpFileHost *host)
{
  g_autoptr(SpBuildFile) blank = sp_build_file_new();
  g_autoptr(SpBuildFile) file = sp_new_character(&blank->build.character);

  sp_open_build(host, file);
}

static const struct {
  const char *name;
  void (*run)(SpFileHost *host);
} COMMANDS[] = {
    {"new", start_new_build}, {"open", sp_sources_choose_file},    {"save", sp_save},
    {"save-as", sp_save_as},  {"import", sp_sources_ask_for_text}, {"paste", sp_sources_paste},
};

static const char *const SHARE_ACTIONS[] = {
    [SP_SHARE_CODE] = "copy-share-code",   [SP_SHARE_TEXT] = "copy-text",
    [SP_SHARE_MARKDOWN] = "copy-markdown", [SP_SHARE_JSON] = "export-json",
    [SP_SHARE_LINE] = "copy-line",         [SP_SHARE_CSV] = "export-csv",
};

static void
command_activated_cb(GAction *action, GVariant *parameter G_GNUC_UNUSED, SpFiles *self)
{
  const char *name = g_action_get_name(action);

  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    if (g_str_equal(name, COMMANDS[i].name))
      COMMANDS[i].run(self->host);
}

static void
share_activated_cb(GAction *action, GVariant *parameter G_GNUC_UNUSED, SpFiles *self)
{
  for (gsize format = 0; format < G_N_ELEMENTS(SHARE_ACTIONS); format++)
    if (g_str_equal(g_action_get_name(action), SHARE_ACTIONS[format]))
      sp_share(self->host, (SpShareFormat)format);
}

static void
open_recent_activated_cb(SpFiles *self, GVariant *uri)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

  sp_open_file(self->host, file);
}

static void
open_preset_activated_cb(SpFiles *self, GVariant *id)
{
  for (guint i = 0; i < sp_presets_count(); i++) {
    if (g_str_equal(sp_presets_get(i)->id, g_variant_get_string(id, NULL))) {
      g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));

      sp_open_build(self->host, file);
    }
  }
}

static void
add_action(SpFiles *self, const char *name, const GVariantType *parameter, GCallback activated)
{
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, parameter);

  g_signal_connect_object(action, "activate", activated, self,
                          parameter ? G_CONNECT_SWAPPED : G_CONNECT_DEFAULT);
  g_action_map_add_action(G_ACTION_MAP(self->host->window), G_ACTION(action));
}

static void
add_actions(SpFiles *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    add_action(self, COMMANDS[i].name, NULL, G_CALLBACK(command_activated_cb));
  for (gsize i = 0; i < G_N_ELEMENTS(SHARE_ACTIONS); i++)
    add_action(self, SHARE_ACTIONS[i], NULL, G_CALLBACK(share_activated_cb));
  add_action(self, "open-recent", G_VARIANT_TYPE_STRING, G_CALLBACK(open_recent_activated_cb));
  add_action(self, "open-preset", G_VARIANT_TYPE_STRING, G_CALLBACK(open_preset_activated_cb));
}

static GMenu *
make_presets_menu(void)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) group = NULL;

  for (guint i = 0; i < sp_presets_count(); i++) {
    const SpPreset *preset = sp_presets_get(i);
    g_autofree char *label = sp_menu_label_escape(preset->name);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    if (i == 0 || !g_str_equal(preset->group, sp_presets_get(i - 1)->group)) {
      g_clear_object(&group);
      group = g_menu_new();
      g_menu_append_submenu(menu, preset->group, G_MENU_MODEL(group));
    }
    g_menu_item_set_action_and_target(item, "win.open-preset", "s", preset->id);
    g_menu_append_item(group, item);
  }
  return menu;
}

static void
make_open_menu(SpFiles *self)
{
  g_autoptr(GMenu) presets = make_presets_menu();
  g_autoptr(GMenu) others = g_menu_new();
  g_autoptr(GMenuItem) restore = g_menu_item_new(_("_Restore Unsaved Work…"), "win.restore");

  g_menu_item_set_attribute(restore, "hidden-when", "s", "action-disabled");
  g_menu_append(others, _("_Import a Character…"), "win.import");
  g_menu_append(others, _("_Follow a Game…"), "win.follow");
  g_menu_append_item(others, restore);

  self->recent_menu = g_menu_new();
  sp_recent_fill_menu(self->recent_menu);
  self->open_menu = g_menu_new();
  g_menu_append_section(self->open_menu, _("Recent Builds"), G_MENU_MODEL(self->recent_menu));
  g_menu_append_section(self->open_menu, _("Presets"), G_MENU_MODEL(presets));
  g_menu_append_section(self->open_menu, NULL, G_MENU_MODEL(others));
}

static void
refill_recent_menu(SpFiles *self)
{
  if (self->recent_menu)
    sp_recent_fill_menu(self->recent_menu);
}

/* Another window may have added to the list. */
static void
window_activated_cb(SpFiles *self)
{
  if (gtk_window_is_active(GTK_WINDOW(self->host->window)))
    refill_recent_menu(self);
}

static gboolean
close_due_cb(gpointer data)
{
  SpFiles *self = data;

  self->may_close = true;
  if (self->host->window)
    gtk_window_close(GTK_WINDOW(self->host->window));
  return G_SOURCE_REMOVE;
}

/* The dialog that has just answered must be gone before its parent is. */
static void
close_window(SpFileHost *host G_GNUC_UNUSED, gpointer self)
{
  g_idle_add_full(G_PRIORITY_DEFAULT, close_due_cb, g_object_ref(self), g_object_unref);
}

static void
stop_asking_to_close(gpointer self)
{
  SP_FILES(self)->is_asking_to_close = false;
  g_object_unref(self);
}

static gboolean
close_request_cb(SpFiles *self)
{
  if (self->may_close || !sp_document_get_modified(self->host->document))
    return GDK_EVENT_PROPAGATE;
  if (!self->is_asking_to_close) {
    self->is_asking_to_close = true;
    sp_save_guard_changes(self->host,
                          (SpSequel){close_window, g_object_ref(self), stop_asking_to_close});
  }
  return GDK_EVENT_STOP;
}

/* A dialog may keep this object alive after its window has closed. */
static void
leave_window(SpFiles *self)
{
  if (self->host->window)
    g_signal_handlers_disconnect_by_data(self->host->window, self);
  sp_file_host_leave_window(self->host);
  sp_recovery_stop(self->recovery);
}

static void
sp_files_finalize(GObject *object)
{
  SpFiles *self = SP_FILES(object);

  leave_window(self);
  g_clear_object(&self->recovery);
  g_clear_object(&self->host);
  g_clear_object(&self->open_menu);
  g_clear_object(&self->recent_menu);

  G_OBJECT_CLASS(sp_files_parent_class)->finalize(object);
}

static void
sp_files_class_init(SpFilesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_files_finalize;
}

static void
sp_files_init(SpFiles *self G_GNUC_UNUSED)
{
}

SpFiles *
sp_files_new(GtkApplicationWindow *window, SpDocument *document)
{
  SpFiles *self = g_object_new(SP_TYPE_FILES, NULL);

  self->host = sp_file_host_new(GTK_WIDGET(window), document);
  add_actions(self);
  self->recovery = sp_recovery_new(self->host);
  sp_sources_attach(self->host);
  sp_last_build_track(self->host);
  g_signal_connect_object(self->host, "recent-changed", G_CALLBACK(refill_recent_menu), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(window, "close-request", G_CALLBACK(close_request_cb), self);
  g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(window_activated_cb), self);
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(leave_window), self);
  return self;
}

SpFileHost *
sp_files_get_host(SpFiles *self)
{
  return self->host;
}

GMenuModel *
sp_files_get_open_menu(SpFiles *self)
{
  if (!self->open_menu)
    make_open_menu(self);
  return G_MENU_MODEL(self->open_menu);
}
