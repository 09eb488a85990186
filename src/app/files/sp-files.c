/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-files-private.h"

#include "app/document/sp-work.h"
#include "app/files/sp-recent.h"
#include "plan/sp-presets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(SpFiles, sp_files, G_TYPE_OBJECT)

static void
start_new_build(SpFiles *self)
{
  g_autoptr(SpBuildFile) file = sp_build_file_new();

  sp_files_replace(self, file);
}

static const struct {
  const char *name;
  void (*run)(SpFiles *self);
} COMMANDS[] = {
    {"new", start_new_build},          {"open", sp_files_choose_and_open},
    {"restore", sp_files_offer_draft}, {"save", sp_files_save},
    {"save-as", sp_files_save_as},     {"import", sp_files_ask_for_text},
    {"paste", sp_files_paste},
};

static const char *const SHARE_ACTIONS[] = {
    [SP_SHARE_CODE] = "copy-share-code",   [SP_SHARE_TEXT] = "copy-text",
    [SP_SHARE_MARKDOWN] = "copy-markdown", [SP_SHARE_JSON] = "export-json",
    [SP_SHARE_CSV] = "export-csv",
};

static void
command_activated_cb(GAction *action, GVariant *parameter G_GNUC_UNUSED, SpFiles *self)
{
  const char *name = g_action_get_name(action);

  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    if (g_str_equal(name, COMMANDS[i].name))
      COMMANDS[i].run(self);
}

static void
share_activated_cb(GAction *action, GVariant *parameter G_GNUC_UNUSED, SpFiles *self)
{
  for (gsize format = 0; format < G_N_ELEMENTS(SHARE_ACTIONS); format++)
    if (g_str_equal(g_action_get_name(action), SHARE_ACTIONS[format]))
      sp_files_share(self, (SpShareFormat)format);
}

static void
open_recent_activated_cb(SpFiles *self, GVariant *uri)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

  sp_files_open(self, file);
}

static void
open_preset_activated_cb(SpFiles *self, GVariant *id)
{
  for (guint i = 0; i < sp_presets_count(); i++) {
    if (g_str_equal(sp_presets_get(i)->id, g_variant_get_string(id, NULL))) {
      g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));

      sp_files_replace(self, file);
    }
  }
}

static void
add_action(SpFiles *self, const char *name, const GVariantType *parameter, GCallback activated)
{
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, parameter);

  g_signal_connect_object(action, "activate", activated, self,
                          parameter ? G_CONNECT_SWAPPED : G_CONNECT_DEFAULT);
  g_action_map_add_action(G_ACTION_MAP(self->window), G_ACTION(action));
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
  g_menu_append_item(others, restore);

  self->recent_menu = g_menu_new();
  sp_recent_fill_menu(self->recent_menu);
  self->open_menu = g_menu_new();
  g_menu_append_section(self->open_menu, _("Recent Builds"), G_MENU_MODEL(self->recent_menu));
  g_menu_append_section(self->open_menu, _("Presets"), G_MENU_MODEL(presets));
  g_menu_append_section(self->open_menu, NULL, G_MENU_MODEL(others));
}

/* Another window may have added to the list. */
static void
window_activated_cb(SpFiles *self)
{
  if (self->recent_menu && gtk_window_is_active(GTK_WINDOW(self->window)))
    sp_recent_fill_menu(self->recent_menu);
}

static gboolean
close_due_cb(gpointer data)
{
  SpFiles *self = data;

  self->may_close = true;
  if (self->window)
    gtk_window_close(GTK_WINDOW(self->window));
  return G_SOURCE_REMOVE;
}

/* The dialog that has just answered must be gone before its parent is. */
static void
close_window(SpFiles *self, gpointer data G_GNUC_UNUSED)
{
  g_idle_add_full(G_PRIORITY_DEFAULT, close_due_cb, g_object_ref(self), g_object_unref);
}

static void
stop_asking_to_close(gpointer self)
{
  SP_FILES(self)->is_asking_to_close = false;
}

static gboolean
close_request_cb(SpFiles *self)
{
  if (self->may_close || !sp_document_get_modified(self->document))
    return GDK_EVENT_PROPAGATE;
  if (!self->is_asking_to_close) {
    self->is_asking_to_close = true;
    sp_files_guard_changes(self, (SpSequel){close_window, self, stop_asking_to_close});
  }
  return GDK_EVENT_STOP;
}

/* A dialog may keep this object alive after its window has closed. */
static void
leave_window(SpFiles *self)
{
  if (self->window)
    g_signal_handlers_disconnect_by_data(self->window, self);
  g_clear_weak_pointer(&self->window);
  sp_work_cancel(&self->reading);
  sp_files_stop_recovery(self);
}

static void
sp_files_finalize(GObject *object)
{
  SpFiles *self = SP_FILES(object);

  leave_window(self);
  g_clear_object(&self->document);
  g_clear_object(&self->open_menu);
  g_clear_object(&self->recent_menu);
  g_free(self->etag);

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

  g_set_weak_pointer(&self->window, GTK_WIDGET(window));
  self->document = g_object_ref(document);
  add_actions(self);
  sp_files_start_recovery(self);
  gtk_widget_add_controller(self->window, sp_files_make_drop_target(self));
  g_signal_connect_swapped(window, "close-request", G_CALLBACK(close_request_cb), self);
  g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(window_activated_cb), self);
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(leave_window), self);
  return self;
}

GMenuModel *
sp_files_get_open_menu(SpFiles *self)
{
  if (!self->open_menu)
    make_open_menu(self);
  return G_MENU_MODEL(self->open_menu);
}

void
sp_files_set_origin(SpFiles *self, GFile *location, const char *etag)
{
  g_free(self->etag);
  self->etag = g_strdup(etag);
  if (location)
    sp_recent_add(location);
  if (location && self->recent_menu)
    sp_recent_fill_menu(self->recent_menu);
}
