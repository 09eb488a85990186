/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-files-private.h"

#include "app/document/sp-work.h"
#include "app/files/sp-arrival.h"
#include "app/files/sp-import-summary.h"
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
show_warnings(SpFiles *self, GPtrArray *warnings)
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
  sp_compat_ask(self->window, _("Opened With Warnings"), NULL, list, &close, 1, NULL, NULL);
}

static void
load_arrival(SpFiles *self, gpointer data)
{
  const SpArrival *arrival = data;
  const SpBuildFile *file = arrival->import ? arrival->import->file : arrival->file;

  sp_document_load(self->document, file, arrival->location, !arrival->location);
  sp_files_set_origin(self, arrival->location, arrival->etag);
  if (arrival->import)
    sp_import_summary_present(GTK_WINDOW(self->window), arrival->import, NULL);
  else if (arrival->warnings->len > 0)
    show_warnings(self, arrival->warnings);
}

/* The question may have saved the very file that was read before it. */
static void
reopen(SpFiles *self, gpointer data)
{
  if (sp_document_get_modified(self->document))
    load_arrival(self, data);
}

static bool
is_one_plain_fact(const SpImport *import)
{
  guint n_notes = 0;

  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++)
    n_notes += sp_import_notes_count(import->notes, kind);
  return n_notes == 1 && sp_import_notes_count(import->notes, SP_IMPORT_NOTE_READ) == 1 &&
         !import->ac.is_shown;
}

static void
merge(SpFiles *self, const SpImport *import)
{
  bool changes = !sp_build_file_equal(import->file, sp_document_get_file(self->document));

  sp_document_set_file(self->document, import->file);
  if (is_one_plain_fact(import)) {
    const SpImportNote *note = sp_import_notes_get(import->notes, SP_IMPORT_NOTE_READ, 0);
    g_autofree char *text = g_strdup_printf("%s: %s", note->subject, note->detail);

    sp_document_say(self->document, text, changes);
  } else {
    sp_import_summary_present(GTK_WINDOW(self->window), import, changes ? self->document : NULL);
  }
}

static bool
receive(SpFiles *self, GBytes *bytes, GFile *location, const char *etag, GError **error)
{
  GFile *open_location = sp_document_get_location(self->document);
  g_autoptr(SpArrival) arrival =
      sp_arrival_new(bytes, location, etag, sp_document_get_file(self->document), error);
  bool reverts;

  if (!arrival)
    return false;
  if (arrival->import && !arrival->import->is_dumplog) {
    merge(self, arrival->import);
    return true;
  }

  reverts = location && open_location && g_file_equal(location, open_location) &&
            sp_document_get_modified(self->document);
  sp_files_guard_changes(self,
                         (SpSequel){reverts ? reopen : load_arrival, g_steal_pointer(&arrival),
                                    (GDestroyNotify)sp_arrival_free});
  return true;
}

char *
sp_files_open_text(SpFiles *self, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GError) error = NULL;
  g_autofree char *initial = NULL;

  if (receive(self, bytes, NULL, NULL, &error))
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
take_reading(gpointer self, gpointer result)
{
  Reading *reading = result;

  if (!reading->bytes ||
      !receive(self, reading->bytes, reading->location, reading->etag, &reading->error))
    sp_compat_alert(SP_FILES(self)->window, _("Could Not Open"), reading->error->message);
  free_reading(reading);
}

void
sp_files_open(SpFiles *self, GFile *file)
{
  static const SpWork work = {read_file, take_reading, g_object_unref, free_reading};
  const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;

  /* An ordinary file is read at once, so that a window's first frame shows it. A pipe or a remote
   * file may take any time. */
  sp_work_cancel(&self->reading);
  if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
    take_reading(self, read_file(file, NULL));
  else
    sp_work_start(&self->reading, &work, self, g_object_ref(file));
}

static void
load_unmodified(SpFiles *self, gpointer file)
{
  sp_document_load(self->document, file, NULL, false);
  sp_files_set_origin(self, NULL, NULL);
}

void
sp_files_replace(SpFiles *self, const SpBuildFile *file)
{
  sp_files_guard_changes(self, (SpSequel){load_unmodified, sp_build_file_copy(file),
                                          (GDestroyNotify)sp_build_file_free});
}
