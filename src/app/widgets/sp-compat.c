/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-compat.h"

#include <glib/gi18n.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* The id of an answer is its index, and a question that is dismissed gets the first. */
#define DISMISSED "0"

typedef struct {
  GtkWidget *parent;
  SpFileChosenFunc chosen;
  SpAnsweredFunc answered;
  gpointer data;
} Request;

static Request *
start_request(Request request)
{
  g_object_ref(request.parent);
  return g_memdup2(&request, sizeof request);
}

static void
end_request(Request *request, gpointer dialog)
{
  g_signal_handlers_disconnect_by_data(dialog, request);
  g_object_unref(request->parent);
  g_free(request);
}

static GtkWindow *
window_of(GtkWidget *widget)
{
  return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void
chooser_response_cb(GtkNativeDialog *dialog, int response, Request *request)
{
  g_autoptr(GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
  request->chosen(file, request->data);
  end_request(request, dialog);
  gtk_native_dialog_destroy(dialog);
  g_object_unref(dialog);
}

static GtkFileChooser *
make_chooser(const char *title, GtkFileChooserAction action, Request request)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new(title, window_of(request.parent), action, NULL, NULL);

  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  g_signal_connect(chooser, "response", G_CALLBACK(chooser_response_cb), start_request(request));
  return GTK_FILE_CHOOSER(chooser);
}

void
sp_compat_choose_file_to_open(GtkWidget *parent, const char *title, GListModel *filters,
                              SpFileChosenFunc chosen, gpointer data)
{
  GtkFileChooser *chooser = make_chooser(title, GTK_FILE_CHOOSER_ACTION_OPEN,
                                         (Request){parent, .chosen = chosen, .data = data});

  for (guint i = 0; filters && i < g_list_model_get_n_items(filters); i++) {
    g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);

    gtk_file_chooser_add_filter(chooser, filter);
  }
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void
sp_compat_choose_file_to_save(GtkWidget *parent, const char *title, GFile *folder, const char *name,
                              SpFileChosenFunc chosen, gpointer data)
{
  GtkFileChooser *chooser = make_chooser(title, GTK_FILE_CHOOSER_ACTION_SAVE,
                                         (Request){parent, .chosen = chosen, .data = data});

  if (folder)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  gtk_file_chooser_set_current_name(chooser, name);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void
message_response_cb(AdwMessageDialog *dialog, const char *response, Request *request)
{
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(dialog));

  /* The answer may close the parent, which GTK 4.8 would still reach for afterwards. */
  if (parent)
    g_signal_handlers_disconnect_by_func(parent, gtk_window_destroy, dialog);
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  if (request->answered)
    request->answered((guint)g_ascii_strtoull(response, NULL, 10), request->data);
  end_request(request, dialog);
}

static void
message_destroy_cb(AdwMessageDialog *dialog, Request *request)
{
  message_response_cb(dialog, DISMISSED, request);
}

void
sp_compat_ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
              const SpAnswer *answers, guint n_answers, SpAnsweredFunc answered, gpointer data)
{
  static const AdwResponseAppearance appearances[] = {
      [SP_ANSWER_PLAIN] = ADW_RESPONSE_DEFAULT,
      [SP_ANSWER_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
      [SP_ANSWER_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(parent), heading, body));
  Request *request = start_request((Request){parent, .answered = answered, .data = data});

  for (guint i = 0; i < n_answers; i++) {
    g_autofree char *id = g_strdup_printf("%u", i);

    adw_message_dialog_add_response(dialog, id, answers[i].label);
    adw_message_dialog_set_response_appearance(dialog, id, appearances[answers[i].style]);
    if (i == 0 || answers[i].style == SP_ANSWER_SUGGESTED)
      adw_message_dialog_set_default_response(dialog, id);
  }
  adw_message_dialog_set_close_response(dialog, DISMISSED);
  adw_message_dialog_set_extra_child(dialog, extra);
  g_signal_connect(dialog, "response", G_CALLBACK(message_response_cb), request);
  g_signal_connect(dialog, "destroy", G_CALLBACK(message_destroy_cb), request);
  /* The request keeps the window from being disposed, so "destroy-with-parent" would never act. */
  g_signal_connect_object(window_of(parent), "unrealize", G_CALLBACK(gtk_window_destroy), dialog,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

void
sp_compat_alert(GtkWidget *parent, const char *heading, const char *body)
{
  const SpAnswer answer = {_("_Close"), SP_ANSWER_PLAIN};

  sp_compat_ask(parent, heading, body, NULL, &answer, 1, NULL, NULL);
}

GtkWindow *
sp_compat_about_new(GtkWindow *parent)
{
  return g_object_new(ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, NULL);
}

/* Before GTK 4.14 only a builder can fill a shortcuts window. */
void
sp_compat_show_shortcuts(GtkWindow *parent, const SpShortcut *shortcuts, guint n_shortcuts)
{
  g_autoptr(GString) ui =
      g_string_new("<interface><object class='GtkShortcutsWindow' id='window'><child>"
                   "<object class='GtkShortcutsSection'><property name='max-height'>17</property>");
  g_autoptr(GtkBuilder) builder = NULL;
  GtkWindow *window;

  for (guint i = 0; i < n_shortcuts; i++) {
    const SpShortcut *shortcut = &shortcuts[i];
    g_autofree char *group = g_markup_printf_escaped(
        "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
        shortcut->group);
    g_autofree char *row = g_markup_printf_escaped(
        "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
        "<property name='accelerator'>%s</property></object></child>",
        shortcut->title, shortcut->accelerator);

    if (i == 0 || !g_str_equal(shortcut->group, shortcuts[i - 1].group))
      g_string_append(ui, group);
    g_string_append(ui, row);
    if (i + 1 == n_shortcuts || !g_str_equal(shortcut->group, shortcuts[i + 1].group))
      g_string_append(ui, "</object></child>");
  }
  g_string_append(ui, "</object></child></object></interface>");

  builder = gtk_builder_new_from_string(ui->str, -1);
  window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  gtk_window_set_transient_for(window, parent);
  gtk_window_set_modal(window, TRUE);
  gtk_window_present(window);
}

GtkWidget *
sp_compat_flap_new(GtkWidget *sidebar, GtkWidget *content)
{
  return g_object_new(ADW_TYPE_FLAP, "flap", sidebar, "separator",
                      gtk_separator_new(GTK_ORIENTATION_VERTICAL), "content", content, "vexpand",
                      TRUE, NULL);
}

GtkWidget *
sp_compat_squeezer_new(GtkWidget *wide, GtkWidget *narrow)
{
  AdwSqueezer *squeezer = ADW_SQUEEZER(adw_squeezer_new());

  adw_squeezer_set_switch_threshold_policy(squeezer, ADW_FOLD_THRESHOLD_POLICY_NATURAL);
  adw_squeezer_add(squeezer, wide);
  adw_squeezer_add(squeezer, narrow);
  return GTK_WIDGET(squeezer);
}

void
sp_compat_get_color(GtkWidget *widget, GdkRGBA *color)
{
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), color);
}

void
sp_compat_lookup_color(GtkWidget *widget, const char *name, GdkRGBA *color)
{
  if (!gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, color))
    sp_compat_get_color(widget, color);
}

void
sp_compat_add_style_sheet(const char *resource_path)
{
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

  gtk_css_provider_load_from_resource(provider, resource_path);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
sp_compat_announce(GtkWidget *widget G_GNUC_UNUSED, const char *text G_GNUC_UNUSED)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  /* A widget that has only just appeared is not on the accessibility bus yet, but its window is. */
  GtkAccessible *window = GTK_ACCESSIBLE(window_of(widget));
  g_autoptr(GtkATContext) context = gtk_accessible_get_at_context(window);

  /* GTK's stand-in for that bus cannot announce, and in 4.22 crashes if it is asked to. */
  if (context && !g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext"))
    gtk_accessible_announce(window, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

G_GNUC_END_IGNORE_DEPRECATIONS
