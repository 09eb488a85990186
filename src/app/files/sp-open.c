/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-open.h"

#include "app/document/sp-guesses.h"
#include "app/document/sp-work.h"
#include "app/files/sp-arrival.h"
#include "app/files/sp-import-summary.h"
#include "app/files/sp-recording.h"
#include "app/files/sp-save.h"
#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-widgets.h"
#include "base/sp-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  WARNINGS_IN_VIEW = 4,
  WARNINGS_WIDTH = 380,
  WARNINGS_HEIGHT = 220,
};

typedef struct {
  GFile *location;
  GBytes *bytes;
  char *etag;
  GError *error;
} Reading;

static void
show_warnings(SpFileHost *host, GPtrArray *warnings)
{
  const SpAnswer close = {_("_Close"), SP_ANSWER_PLAIN};
  GtkWidget *list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 9, "width-request", WARNINGS_WIDTH, NULL);

  for (guint i = 0; i < warnings->len; i++) {
    g_autofree char *text = g_strconcat("• ", warnings->pdata[i], NULL);

    gtk_box_append(GTK_BOX(list), sp_paragraph_new(text, NULL));
  }
  if (warnings->len > WARNINGS_IN_VIEW)
    list = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "min-content-height", WARNINGS_HEIGHT, NULL);
  sp_compat_ask(host->window, _("Opened With Warnings"), NULL, list, &close, 1, NULL, NULL);
}

static void
load_arrival(SpFileHost *host, gpointer data)
{
  const SpArrival *arrival = data;
  const SpBuildFile *file = arrival->import ? arrival->import->file : arrival->file;

  sp_file_host_load(host, file, arrival->location, arrival->etag, !arrival->location);
  /* A code gives the figures that its sender saw, even if that was with no assumption. */
  if (arrival->file && !arrival->location)
    sp_file_host_assume(host, file->assumptions);
  if (arrival->import) {
    sp_guesses_add(sp_document_get_guesses(host->document), arrival->import->notes);
    sp_import_summary_present(GTK_WINDOW(host->window), _("Character Imported"), arrival->import,
                              NULL);
  } else if (arrival->warnings->len > 0) {
    show_warnings(host, arrival->warnings);
  }
}

/* For the open file, opened again. If the player chose to save it first, what was read is out of
 * date and the open build is already the right one. */
static void
reopen(SpFileHost *host, gpointer data)
{
  if (sp_document_get_modified(host->document))
    load_arrival(host, data);
}

/* One fact, and perhaps the item that it displaced. */
static bool
fits_a_toast(const SpImport *import)
{
  guint n_notes = 0;

  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++)
    n_notes += sp_import_notes_count(import->notes, kind);
  return n_notes > 0 && n_notes <= 2 &&
         sp_import_notes_count(import->notes, SP_IMPORT_NOTE_READ) == n_notes &&
         !import->ac.is_shown;
}

static void
merge(SpFileHost *host, const SpImport *import)
{
  bool changes = !sp_build_file_equal(import->file, sp_document_get_file(host->document));

  sp_document_set_file(host->document, import->file);
  sp_guesses_add(sp_document_get_guesses(host->document), import->notes);
  if (fits_a_toast(import)) {
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < sp_import_notes_count(import->notes, SP_IMPORT_NOTE_READ); i++) {
      const SpImportNote *note = sp_import_notes_get(import->notes, SP_IMPORT_NOTE_READ, i);

      g_string_append_printf(text, "%s%s: %s", i > 0 ? ". " : "", note->subject, note->detail);
    }
    sp_document_say(host->document, text->str, changes);
  } else {
    sp_import_summary_present(GTK_WINDOW(host->window),
                              changes ? _("Merged Into the Build") : _("Nothing Changed"), import,
                              changes ? host->document : NULL);
  }
}

/* A pipe can be read only once, and cannot be saved to. */
static bool
is_stream(GFile *location)
{
  const char *path = g_file_is_native(location) ? g_file_peek_path(location) : NULL;

  return path && (sp_open_is_private_path(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

/* Takes @arrival. It is merged at once, or else loaded by @load once the open build is safe. */
static void
admit(SpFileHost *host, SpArrival *arrival, void (*load)(SpFileHost *host, gpointer data))
{
  if (arrival->is_merged && arrival->import) {
    merge(host, arrival->import);
    sp_arrival_free(arrival);
  } else {
    sp_save_guard_changes(host, (SpSequel){load, arrival, (GDestroyNotify)sp_arrival_free});
  }
}

static bool
receive(SpFileHost *host, GBytes *bytes, GFile *location, const char *etag, GError **error)
{
  GFile *open_location = sp_document_get_location(host->document);
  const bool reverts = location && open_location && g_file_equal(location, open_location) &&
                       sp_document_get_modified(host->document);
  SpArrival *arrival =
      sp_arrival_new(bytes, location, etag, sp_document_get_file(host->document), error);

  if (!arrival)
    return false;
  if (arrival->location && is_stream(arrival->location))
    g_clear_object(&arrival->location);
  admit(host, arrival, reverts ? reopen : load_arrival);
  return true;
}

char *
sp_open_text(SpFileHost *host, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GError) error = NULL;
  g_autofree char *initial = NULL;

  if (receive(host, bytes, NULL, NULL, &error))
    return NULL;
  /* Messages are worded to follow a file's name. */
  initial = g_utf8_strup(error->message, g_utf8_next_char(error->message) - error->message);
  return g_strconcat(initial, g_utf8_next_char(error->message), ".", NULL);
}

static gpointer
read_file(gconstpointer location, GCancellable *cancellable)
{
  Reading *reading = g_new0(Reading, 1);

  reading->location = g_object_ref(G_FILE(location));
  reading->bytes = sp_file_read(reading->location, SP_IMPORT_MAX_BYTES, &reading->etag, cancellable,
                                &reading->error);
  if (!reading->bytes)
    sp_file_prefix_error(&reading->error, reading->location);
  return reading;
}

static void
free_reading(gpointer data)
{
  Reading *reading = data;

  g_object_unref(reading->location);
  g_clear_pointer(&reading->bytes, g_bytes_unref);
  g_clear_error(&reading->error);
  g_free(reading->etag);
  g_free(reading);
}

static void
take_reading(gpointer host, gpointer result)
{
  Reading *reading = result;

  if (!reading->bytes ||
      !receive(host, reading->bytes, reading->location, reading->etag, &reading->error))
    sp_compat_alert(SP_FILE_HOST(host)->window, _("Could Not Open"), reading->error->message);
  free_reading(reading);
}

static void
take_recording(SpFileHost *host, GFile *file, const SpSeen *seen)
{
  g_autoptr(GError) error = NULL;
  SpArrival *arrival =
      sp_arrival_new_from_seen(seen, file, sp_document_get_file(host->document), &error);

  if (!arrival)
    sp_compat_alert(host->window, _("Could Not Open"), error->message);
  else
    admit(host, arrival, load_arrival);
}

void
sp_open_file(SpFileHost *host, GFile *file)
{
  static const SpWork work = {read_file, take_reading, g_object_unref, free_reading};
  const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;

  /* An ordinary file is read at once, so that a window's first frame shows it. A pipe or a remote
   * file may take any time. */
  sp_work_cancel(&host->reading);
  if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    sp_work_start(&host->reading, &work, host, g_object_ref(file));
  else if (sp_recording_detect(path))
    sp_recording_read(host, file, take_recording);
  else
    take_reading(host, read_file(file, NULL));
}

static void
load_unmodified(SpFileHost *host, gpointer file)
{
  sp_file_host_load(host, file, NULL, NULL, false);
}

void
sp_open_build(SpFileHost *host, const SpBuildFile *file)
{
  sp_save_guard_changes(host, (SpSequel){load_unmodified, sp_build_file_copy(file),
                                         (GDestroyNotify)sp_build_file_free});
}

bool
sp_open_is_private_path(const char *path)
{
  return g_str_has_prefix(path, "/dev/fd/") || g_str_has_prefix(path, "/proc/self/") ||
         g_str_equal(path, "/dev/stdin");
}
