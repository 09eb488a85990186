/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-share.h"

#include "app/files/sp-file-name.h"
#include "app/widgets/sp-compat.h"
#include "base/sp-file.h"
#include "build/sp-share-code.h"
#include "export/sp-report-json.h"
#include "export/sp-report-line.h"
#include "export/sp-report-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* A report on its way out. Its whole fights can be slow, so it is written on another thread, from
 * the build as it was when the player asked. */
typedef struct {
  SpShareFormat format;
  SpBuild build;
  SpReportOptions options;
  char *name;
  /* NULL for the clipboard. */
  GFile *destination;
} Export;

static void
free_export(gpointer data)
{
  Export *export = data;

  g_free(export->name);
  g_clear_object(&export->destination);
  g_free(export);
}

static char *
write_report(const Export *export)
{
  g_autoptr(SpReport) report = sp_report_new(&export->build, export->options, NULL);

  if (export->format == SP_SHARE_LINE)
    return sp_report_to_line(report, export->name);
  if (export->format == SP_SHARE_JSON)
    return sp_report_to_json(report, export->name, SP_JSON_INDENTED);
  if (export->format == SP_SHARE_CSV)
    return sp_report_to_text(report, export->name, SP_TABLE_CSV);
  return sp_report_to_text(report, export->name,
                           export->format == SP_SHARE_MARKDOWN ? SP_TABLE_MARKDOWN : SP_TABLE_TEXT);
}

static void
run_export(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
           GCancellable *cancellable G_GNUC_UNUSED)
{
  const Export *export = data;
  g_autofree char *text = write_report(export);
  GError *error = NULL;

  if (export->destination &&
      !sp_file_write(export->destination, text, strlen(text), NULL, NULL, &error)) {
    sp_file_prefix_error(&error, export->destination);
    g_task_return_error(task, error);
  } else {
    g_task_return_pointer(task, g_steal_pointer(&text), g_free);
  }
}

static void
copy(SpFileHost *host, const char *text, const char *message)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(host->window), text);
  sp_document_say(host->document, message, false);
}

static void
say_exported(SpFileHost *host, GFile *destination)
{
  g_autofree char *name = sp_file_dup_name(destination);
  g_autofree char *message = g_strdup_printf(_("Report exported to “%s”"), name);

  sp_document_say(host->document, message, false);
}

static void
export_done_cb(GObject *source, GAsyncResult *result, gpointer application)
{
  SpFileHost *host = SP_FILE_HOST(source);
  const Export *export = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_task_propagate_pointer(G_TASK(result), &error);

  g_application_release(application);
  if (!host->window)
    return;
  if (error)
    sp_compat_alert(host->window, _("Could Not Export"), error->message);
  else if (export->destination)
    say_exported(host, export->destination);
  else if (export->format == SP_SHARE_LINE)
    copy(host, text, _("Build copied as one line"));
  else
    copy(host, text,
         export->format == SP_SHARE_MARKDOWN ? _("Report copied as Markdown")
                                             : _("Report copied as text"));
}

static void
start_export(SpFileHost *host, SpShareFormat format, GFile *destination)
{
  const SpBuildFile *file = sp_document_get_file(host->document);
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(host->window));
  g_autoptr(GTask) task = g_task_new(host, NULL, export_done_cb, application);
  Export export = {
      .format = format,
      .build = file->build,
      .options = {.rules = sp_document_get_rules(host->document),
                  .forms_at = sp_document_get_forms_at(host->document),
                  .fights = true,
                  .duel_fights = SP_DUEL_FIGHTS,
                  .both_duels = format == SP_SHARE_JSON || format == SP_SHARE_CSV},
      .name = g_strdup(file->name),
      .destination = destination ? g_object_ref(destination) : NULL,
  };

  /* Closing the last window must not cut a file short. */
  g_application_hold(G_APPLICATION(application));
  g_task_set_task_data(task, g_memdup2(&export, sizeof export), free_export);
  g_task_run_in_thread(task, run_export);
}

static void
export_to(SpFileHost *host, SpShareFormat format, GFile *destination)
{
  GFile *location = sp_document_get_location(host->document);

  if (!destination || !host->window)
    return;
  /* Builds and reports both end in ".json", and the chooser only asks whether to replace. */
  if (location && g_file_equal(location, destination))
    sp_compat_alert(host->window, _("Could Not Export"),
                    _("That file is the open build. Choose another name for its report."));
  else
    start_export(host, format, destination);
}

static void
json_destination_chosen_cb(GFile *destination, gpointer host)
{
  export_to(host, SP_SHARE_JSON, destination);
  g_object_unref(host);
}

static void
csv_destination_chosen_cb(GFile *destination, gpointer host)
{
  export_to(host, SP_SHARE_CSV, destination);
  g_object_unref(host);
}

static void
choose_destination(SpFileHost *host, const char *ending, SpFileChosenFunc chosen)
{
  GFile *location = sp_document_get_location(host->document);
  g_autoptr(GFile) folder = location ? g_file_get_parent(location) : NULL;
  g_autofree char *name = sp_file_name_suggest(sp_document_get_title(host->document), ending);

  sp_compat_choose_file_to_save(host->window, _("Export Report"), folder, name, chosen,
                                g_object_ref(host));
}

static void
copy_share_code(SpFileHost *host)
{
  SpBuildFile file = *sp_document_get_file(host->document);
  SpReportOptions options = sp_document_get_options(host->document);

  file.assumptions = (SpAssumptions){options.forms_at, options.rules.wiki != SP_RULES_GAME.wiki};

  g_autofree char *code = sp_share_code_encode(&file);
  g_auto(GStrv) caveats = sp_share_code_dup_caveats(&file);
  g_autofree char *details = g_strjoinv(" ", caveats);
  g_autofree char *message = *details ? g_strdup_printf(_("Share code copied. %s"), details) : NULL;

  copy(host, code, message ? message : _("Share code copied"));
}

void
sp_share(SpFileHost *host, SpShareFormat format)
{
  switch (format) {
  case SP_SHARE_CODE:
    copy_share_code(host);
    break;
  case SP_SHARE_LINE:
  case SP_SHARE_TEXT:
  case SP_SHARE_MARKDOWN:
    start_export(host, format, NULL);
    break;
  case SP_SHARE_JSON:
    choose_destination(host, " report.json", json_destination_chosen_cb);
    break;
  case SP_SHARE_CSV:
    choose_destination(host, " report.csv", csv_destination_chosen_cb);
    break;
  }
}
