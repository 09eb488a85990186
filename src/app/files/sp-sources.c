/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-sources.h"

#include "app/files/sp-open.h"
#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

enum {
  ANSWER_CANCEL,
  ANSWER_CHOOSE_FILE,
  ANSWER_IMPORT,
};

typedef struct {
  SpFileHost *host;
  GtkTextBuffer *buffer;
} TextRequest;

static void
add_filter(GListStore *filters, const char *name, const char *const *patterns)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, name);
  for (; *patterns; patterns++)
    gtk_file_filter_add_pattern(filter, *patterns);
  g_list_store_append(filters, filter);
}

static void
file_chosen_cb(GFile *file, gpointer data)
{
  g_autoptr(SpFileHost) host = data;

  if (file && host->window)
    sp_open_file(host, file);
}

void
sp_sources_choose_file(SpFileHost *host)
{
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);

  /* Dumplogs are named as each server likes, so nothing is hidden at first. */
  add_filter(filters, _("All files"), (const char *const[]){"*", NULL});
  add_filter(filters, _("Builds"), (const char *const[]){"*.json", NULL});
  add_filter(filters, _("Dumplogs"),
             (const char *const[]){"*.txt", "*.log", "*.htm", "*.html", "*.mhtml", NULL});
  add_filter(filters, _("Recordings"),
             (const char *const[]){"*.ttyrec", "*.ttyrec.gz", "*.log", NULL});
  sp_compat_choose_file_to_open(host->window, _("Open a Build, a Dumplog or a Recording"),
                                G_LIST_MODEL(filters), file_chosen_cb, g_object_ref(host));
}

static void ask_for_text(SpFileHost *host, GtkTextBuffer *buffer, const char *refusal);

static void
text_answered_cb(guint answer, gpointer data)
{
  g_autofree TextRequest *request = data;
  g_autoptr(SpFileHost) host = request->host;
  g_autoptr(GtkTextBuffer) buffer = request->buffer;
  g_autofree char *text = NULL;
  g_autofree char *refusal = NULL;

  if (!host->window)
    return;
  g_object_get(buffer, "text", &text, NULL);
  if (answer == ANSWER_CHOOSE_FILE)
    sp_sources_choose_file(host);
  else if (answer == ANSWER_IMPORT && (refusal = sp_open_text(host, text)))
    ask_for_text(host, buffer, refusal);
}

static void
ask_for_text(SpFileHost *host, GtkTextBuffer *buffer, const char *refusal)
{
  const SpAnswer answers[] = {
      [ANSWER_CANCEL] = {_("_Cancel"), SP_ANSWER_PLAIN},
      [ANSWER_CHOOSE_FILE] = {_("Choose _File…"), SP_ANSWER_PLAIN},
      [ANSWER_IMPORT] = {_("_Import"), SP_ANSWER_SUGGESTED},
  };
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RESOURCE_PREFIX "/ui/sp-import-text.ui");
  GtkWidget *view = GTK_WIDGET(gtk_builder_get_object(builder, "game_text"));

  gtk_text_view_set_buffer(GTK_TEXT_VIEW(view), buffer);
  sp_label_update(gtk_builder_get_object(builder, "refusal"), refusal);
  sp_compat_ask(
      host->window, _("Import a Character"),
      _("Choose a dumplog, or paste one here. For a living character, paste the status "
        "lines, the inventory and the skill list, in any order."),
      GTK_WIDGET(gtk_builder_get_object(builder, "content")), answers, G_N_ELEMENTS(answers),
      text_answered_cb,
      g_memdup2(&(TextRequest){g_object_ref(host), g_object_ref(buffer)}, sizeof(TextRequest)));
  gtk_widget_grab_focus(view);
}

void
sp_sources_ask_for_text(SpFileHost *host)
{
  g_autoptr(GtkTextBuffer) buffer = gtk_text_buffer_new(NULL);

  ask_for_text(host, buffer, NULL);
}

/* The first opens here, and each of the others in a window of its own. */
static void
open_files(SpFileHost *host, const GSList *files)
{
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(host->window));

  sp_open_file(host, files->data);
  for (const GSList *link = files->next; link; link = link->next)
    g_application_open(G_APPLICATION(application), (GFile *[]){link->data}, 1, "");
}

static bool
open_value(SpFileHost *host, const GValue *value, const char *heading)
{
  g_autofree char *refusal = NULL;

  if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST) && g_value_get_boxed(value)) {
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));

    open_files(host, files);
    return true;
  }
  if (!G_VALUE_HOLDS_STRING(value) || !g_value_get_string(value))
    return false;
  refusal = sp_open_text(host, g_value_get_string(value));
  if (refusal)
    sp_compat_alert(host->window, heading, refusal);
  return true;
}

static void
clipboard_read_cb(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(SpFileHost) host = data;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (host->window && (!value || !open_value(host, value, _("Could Not Paste"))))
    sp_document_say(host->document, _("The clipboard holds no text"), false);
}

static void
paste_from(SpFileHost *host, GdkClipboard *clipboard)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
  bool has_files = gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                 G_PRIORITY_DEFAULT, NULL, clipboard_read_cb, g_object_ref(host));
}

void
sp_sources_paste(SpFileHost *host)
{
  paste_from(host, gtk_widget_get_clipboard(host->window));
}

/* Text fields, scroll bars and title bars have a use of their own for the middle button. */
static bool
uses_middle_click(GtkWidget *widget)
{
  for (; widget; widget = gtk_widget_get_parent(widget))
    if (GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_RANGE(widget) ||
        GTK_IS_WINDOW_HANDLE(widget))
      return true;
  return false;
}

static void
middle_clicked_cb(SpFileHost *host, int n_presses, double x, double y)
{
  gboolean is_enabled = FALSE;

  if (!host->window || n_presses > 1)
    return;
  g_object_get(gtk_widget_get_settings(host->window), "gtk-enable-primary-paste", &is_enabled,
               NULL);
  if (is_enabled && !uses_middle_click(gtk_widget_pick(host->window, x, y, GTK_PICK_DEFAULT)))
    paste_from(host, gtk_widget_get_primary_clipboard(host->window));
}

static gboolean
drop_cb(SpFileHost *host, const GValue *value)
{
  return host->window && open_value(host, value, _("Could Not Import"));
}

void
sp_sources_attach(SpFileHost *host)
{
  GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
  GtkGesture *click = gtk_gesture_click_new();
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_object(target, "drop", G_CALLBACK(drop_cb), host, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(host->window, GTK_EVENT_CONTROLLER(target));

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_MIDDLE);
  g_signal_connect_object(click, "pressed", G_CALLBACK(middle_clicked_cb), host, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(host->window, GTK_EVENT_CONTROLLER(click));
}
