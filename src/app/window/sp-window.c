/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-window.h"

#include "app/document/sp-panel.h"
#include "app/files/sp-files.h"
#include "app/files/sp-last-build.h"
#include "app/files/sp-open.h"
#include "app/follow/sp-follow-banner.h"
#include "app/sheet/sp-sheet.h"
#include "app/sheet/sp-target-bar.h"
#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-text-flow.h"
#include "app/widgets/sp-toast.h"
#include "app/widgets/sp-widgets.h"
#include "app/window/sp-pages.h"
#include "app/window/sp-shortcuts.h"
#include "app/window/sp-window-state.h"

#include <glib/gi18n.h>

struct _SpWindow {
  AdwApplicationWindow parent_instance;

  SpDocument *document;
  SpFiles *files;
  /* The one that shows, or NULL. */
  AdwToast *toast;
  guint layout_source;

  AdwHeaderBar *header_bar;
  GtkMenuButton *open_menu_button;
  GtkWidget *save_button;
  GtkWidget *switcher;
  GtkWidget *squeezer;
  GtkWidget *flap;
  AdwWindowTitle *window_title;
  AdwToastOverlay *toasts;
  AdwBin *sheet_bin;
  SpFollowBanner *follow_banner;
  GtkWidget *wiki_banner;
  GtkBox *content;
  AdwViewStack *pages;
  AdwBin *bottom_bar;
  GMenuModel *main_menu;
  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE(SpWindow, sp_window, ADW_TYPE_APPLICATION_WINDOW)

static void
build_visible_page(SpWindow *self)
{
  AdwBin *bin = ADW_BIN(adw_view_stack_get_visible_child(self->pages));

  if (!bin || adw_bin_get_child(bin))
    return;
  for (const SpPage *page = sp_pages; page->name; page++)
    if (g_str_equal(page->name, adw_view_stack_get_visible_child_name(self->pages)))
      adw_bin_set_child(bin, sp_panel_new(page->get_type(), self->document));
  sp_text_flow_adopt_tree(bin);
}

static gboolean
build_sheet(gpointer data)
{
  SpWindow *self = data;

  if (self->document)
    adw_bin_set_child(self->sheet_bin, sp_panel_new(SP_TYPE_SHEET, self->document));
  return G_SOURCE_REMOVE;
}

static void
update_title(SpWindow *self)
{
  const char *name = sp_document_get_title(self->document);
  bool modified = sp_document_get_modified(self->document);
  g_autofree char *title =
      g_strdup_printf("%s%s – %s", modified ? "• " : "", name, g_get_application_name());

  gtk_window_set_title(GTK_WINDOW(self), title);
  sp_widget_set_class(self->save_button, "unsaved", modified);
  sp_widget_set_tooltip(self->save_button, modified ? _("Save Changes") : _("Save"));
  adw_window_title_set_title(self->window_title, name);
  adw_window_title_set_subtitle(self->window_title, modified ? _("Unsaved changes") : "");
}

/* Style sheets cannot ask for it before GTK 4.20. */
static void
update_contrast(SpWindow *self)
{
  sp_widget_set_class(self, "high-contrast",
                      adw_style_manager_get_high_contrast(adw_style_manager_get_default()));
}

static GSimpleAction *
find_action(SpWindow *self, const char *name)
{
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void
document_changed_cb(SpWindow *self)
{
  const char *rules = sp_rule_set_id(sp_document_get_rules(self->document));

  g_simple_action_set_state(find_action(self, "rules"), g_variant_new_string(rules));
  gtk_widget_set_visible(self->wiki_banner, sp_document_get_rules(self->document).wiki != 0);
  /* Its Undo is no longer of the latest step. */
  if (self->toast && adw_toast_get_action_name(self->toast))
    adw_toast_dismiss(self->toast);
}

static void
toast_dismissed_cb(SpWindow *self)
{
  g_clear_weak_pointer(&self->toast);
}

static void
document_message_cb(SpWindow *self, const char *text, gboolean offer_undo)
{
  AdwToast *toast = sp_toast_new(text);

  /* It would come back after this one, when it is no longer news. */
  if (self->toast)
    adw_toast_dismiss(self->toast);
  if (offer_undo) {
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
  }
  g_set_weak_pointer(&self->toast, toast);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(toast_dismissed_cb), self,
                          G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

static gboolean
adapt_to_width(gpointer data)
{
  SpWindow *self = data;
  g_autoptr(GtkWidget) title = NULL;
  bool narrow;

  self->layout_source = 0;
  g_object_get(self->squeezer, "visible-child", &title, NULL);
  narrow = title != self->switcher;
  if (narrow && !adw_bin_get_child(self->bottom_bar))
    adw_bin_set_child(self->bottom_bar, g_object_new(ADW_TYPE_VIEW_SWITCHER_BAR, "stack",
                                                     self->pages, "reveal", TRUE, NULL));
  gtk_widget_set_visible(GTK_WIDGET(self->bottom_bar), narrow);
  return G_SOURCE_REMOVE;
}

/* This is called in the middle of a layout, which must not be changed. An ordinary idle would wait
 * for as long as frames keep coming. */
static void
queue_adapting(SpWindow *self)
{
  if (!self->layout_source)
    self->layout_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, adapt_to_width, self, NULL);
}

/* A spin button takes its text only on losing the focus, which saving or closing would not wait
 * for. */
static gboolean
commit_typed_number(GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus(window);

  if (focus && GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(focus)))
    gtk_spin_button_update(GTK_SPIN_BUTTON(gtk_widget_get_parent(focus)));
  return GDK_EVENT_PROPAGATE;
}

static gboolean
key_pressed_cb(GtkWindow *window, guint key G_GNUC_UNUSED, guint code G_GNUC_UNUSED,
               GdkModifierType state)
{
  return state & GDK_CONTROL_MASK ? commit_typed_number(window) : GDK_EVENT_PROPAGATE;
}

static void
undo_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                  gpointer self)
{
  sp_document_undo(SP_WINDOW(self)->document);
}

static void
redo_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                  gpointer self)
{
  sp_document_redo(SP_WINDOW(self)->document);
}

static void
go_to_page_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer data)
{
  SpWindow *self = data;
  gboolean is_folded;

  g_object_get(self->flap, "folded", &is_folded, NULL);
  if (is_folded)
    g_object_set(self->flap, "reveal-flap", FALSE, NULL);
  adw_view_stack_set_visible_child_name(self->pages, g_variant_get_string(name, NULL));
  sp_widget_focus_first(adw_view_stack_get_visible_child(self->pages));
}

static void
go_to_sheet_activated_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *tab, gpointer data)
{
  SpWindow *self = data;
  GtkWidget *sheet = adw_bin_get_child(self->sheet_bin);

  g_object_set(self->flap, "reveal-flap", TRUE, NULL);
  if (sheet)
    sp_sheet_focus_tab(SP_SHEET(sheet), g_variant_get_string(tab, NULL));
}

static void
rules_changed_cb(GSimpleAction *action G_GNUC_UNUSED, GVariant *state, gpointer self)
{
  bool wiki = g_str_equal(g_variant_get_string(state, NULL), sp_rule_set_id(SP_RULES_WIKI));

  sp_document_set_rules(SP_WINDOW(self)->document, wiki ? SP_RULES_WIKI : SP_RULES_GAME);
}

static void
add_property_action(SpWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);

  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void
add_actions(SpWindow *self)
{
  static const GActionEntry actions[] = {
      {"undo", undo_activated_cb},
      {"redo", redo_activated_cb},
      {"go-to-page", go_to_page_activated_cb, "s"},
      {"go-to-sheet", go_to_sheet_activated_cb, "s"},
      {"rules", NULL, "s", "'game'", rules_changed_cb},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_object_bind_property(self->document, "can-undo", find_action(self, "undo"), "enabled",
                         G_BINDING_SYNC_CREATE);
  g_object_bind_property(self->document, "can-redo", find_action(self, "redo"), "enabled",
                         G_BINDING_SYNC_CREATE);
  add_property_action(self, "page", self->pages, "visible-child-name");
  sp_shortcuts_attach(GTK_WIDGET(self));
}

static void
fill_open_menu(GtkMenuButton *button, gpointer self)
{
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, sp_files_get_open_menu(SP_WINDOW(self)->files));
}

/* The template leaves out the two containers that newer libadwaita deprecates. */
static void
assemble(SpWindow *self)
{
  self->flap = sp_compat_flap_new(GTK_WIDGET(self->sheet_bin), GTK_WIDGET(self->content));
  self->squeezer = sp_compat_squeezer_new(self->switcher, GTK_WIDGET(self->window_title));

  adw_toast_overlay_set_child(self->toasts, self->flap);
  add_property_action(self, "show-sheet", self->flap, "reveal-flap");
  adw_header_bar_set_title_widget(self->header_bar, self->squeezer);
  g_signal_connect_object(self->squeezer, "notify::visible-child", G_CALLBACK(queue_adapting), self,
                          G_CONNECT_SWAPPED);
  sp_menu_button_fill_later(self->menu_button, self->main_menu);
  gtk_menu_button_set_create_popup_func(self->open_menu_button, fill_open_menu, self, NULL);

  for (const SpPage *page = sp_pages; page->name; page++)
    adw_view_stack_add_titled_with_icon(self->pages, adw_bin_new(), page->name, _(page->title),
                                        page->icon_name);
}

static void
sp_window_dispose(GObject *object)
{
  SpWindow *self = SP_WINDOW(object);

  if (self->document) {
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->pages, self);
  }
  g_clear_weak_pointer(&self->toast);
  g_clear_handle_id(&self->layout_source, g_source_remove);
  g_clear_object(&self->files);
  g_clear_object(&self->document);

  G_OBJECT_CLASS(sp_window_parent_class)->dispose(object);
}

static void
sp_window_class_init(SpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_window_dispose;

  g_type_ensure(SP_TYPE_FOLLOW_BANNER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-window.ui");
  gtk_widget_class_bind_template_child(widget_class, SpWindow, header_bar);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, open_menu_button);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, save_button);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, switcher);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, window_title);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, sheet_bin);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, content);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, follow_banner);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, wiki_banner);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, bottom_bar);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, SpWindow, menu_button);
}

static void
sp_window_init(SpWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  self->document = sp_document_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  assemble(self);
  add_actions(self);

  g_signal_connect_swapped(self->document, "changed", G_CALLBACK(document_changed_cb), self);
  g_signal_connect_swapped(self->document, "message", G_CALLBACK(document_message_cb), self);
  g_signal_connect_swapped(self->document, "notify::title", G_CALLBACK(update_title), self);
  g_signal_connect_swapped(self->document, "notify::modified", G_CALLBACK(update_title), self);
  update_title(self);

  g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                          G_CALLBACK(update_contrast), self, G_CONNECT_SWAPPED);
  update_contrast(self);

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  g_signal_connect(self, "close-request", G_CALLBACK(commit_typed_number), NULL);
}

SpWindow *
sp_window_new(GtkApplication *application, const SpBuildFile *file)
{
  SpWindow *self = g_object_new(SP_TYPE_WINDOW, "application", application, NULL);

  sp_document_load(self->document, file, NULL, false);
  self->files = sp_files_new(GTK_APPLICATION_WINDOW(self), self->document);
  sp_follow_banner_attach(self->follow_banner, sp_files_get_host(self->files));
  sp_widget_after_first_frame(self, build_sheet);
  gtk_box_prepend(self->content, sp_panel_new(SP_TYPE_TARGET_BAR, self->document));
  sp_window_state_track(GTK_WINDOW(self), self->pages);
  build_visible_page(self);
  g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(build_visible_page),
                           self);
  return self;
}

SpDocument *
sp_window_get_document(SpWindow *self)
{
  return self->document;
}

void
sp_window_open(SpWindow *self, GFile *file)
{
  g_return_if_fail(SP_IS_WINDOW(self) && G_IS_FILE(file));

  sp_open_file(sp_files_get_host(self->files), file);
}

void
sp_window_reopen_last(SpWindow *self)
{
  g_return_if_fail(SP_IS_WINDOW(self));

  sp_last_build_reopen(sp_files_get_host(self->files));
}

void
sp_window_follow(SpWindow *self, GFile *log)
{
  g_return_if_fail(SP_IS_WINDOW(self));

  sp_follow_banner_follow(self->follow_banner, log);
}
