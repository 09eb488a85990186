/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "build/sp-build-writer.h"
#include "import/sp-import.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  PROGRESS_STEP = 4 * 1000 * 1000,
};

static void
print_notes(const char *path, const SpImportNotes *notes, SpImportNoteKind kind)
{
  const char *heading = sp_import_note_kind_name(kind);

  for (guint i = 0; i < sp_import_notes_count(notes, kind); i++) {
    const SpImportNote *note = sp_import_notes_get(notes, kind, i);

    sp_cli_complain(path, "%s: %s%s%s", heading, note->subject, *note->detail ? ": " : "",
                    note->detail);
  }
}

/* Returns whether the two figures differ. */
static bool
print_check(const char *path, const char *name, SpImportCheck check)
{
  if (check.is_shown)
    sp_cli_complain(path, _("%s: %d on the status line, %d in the planner"), name, check.shown,
                    check.planned);
  return check.is_shown && check.shown != check.planned;
}

static void
print_summary(const char *path, const SpImport *import, bool all)
{
  bool differs;

  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++)
    if (all || kind != SP_IMPORT_NOTE_READ)
      print_notes(path, import->notes, kind);

  differs = print_check(path, _("AC"), import->ac);
  differs |= print_check(path, _("DR"), import->dr);
  if (differs)
    sp_cli_complain(path, "%s", sp_import_explain_difference(import));
}

/* A descriptor of the caller's own; or -1, with errno set. */
static int
open_path(const char *path)
{
  int descriptor =
      g_str_equal(path, "-") ? dup(STDIN_FILENO) : g_open(path, O_RDONLY | O_CLOEXEC, 0);
  struct stat status;

  if (descriptor < 0 || fstat(descriptor, &status) != 0 || !S_ISDIR(status.st_mode))
    return descriptor;
  close(descriptor);
  errno = EISDIR;
  return -1;
}

/* Only a long recording takes long enough to speak of. */
static void
show_progress(guint64 n_read, gpointer data)
{
  guint64 *n_shown = data;
  g_autofree char *size = NULL;

  if (n_read < *n_shown + PROGRESS_STEP)
    return;
  *n_shown = n_read;
  size = g_format_size(n_read);
  g_printerr("\r");
  g_printerr(_("%s read "), size);
}

static SpSeen *
read_file(int descriptor, GError **error)
{
  g_autoptr(GInputStream) stream = g_unix_input_stream_new(descriptor, TRUE);
  SpImportProgressFunc progress = isatty(STDERR_FILENO) ? show_progress : NULL;
  guint64 n_shown = 0;
  SpSeen *seen = sp_import_read_stream(stream, progress, &n_shown, NULL, error);

  if (n_shown > 0)
    g_printerr("\n");
  return seen;
}

static int
import_file(const char *path, const SpBuildFile *base, bool all)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SpSeen) seen = NULL;
  g_autoptr(SpImport) import = NULL;
  g_autofree char *json = NULL;
  int descriptor = open_path(path);

  if (descriptor < 0) {
    sp_cli_complain(path, "%s", g_strerror(errno));
    return SP_EXIT_REFUSED;
  }
  seen = read_file(descriptor, &error);
  import = seen ? sp_import_merge(seen, base, NULL, &error) : NULL;
  if (!import) {
    sp_cli_complain(path, "%s", error->message);
    return SP_EXIT_REFUSED;
  }

  print_summary(path, import, all);
  json = sp_build_write(import->file);
  sp_cli_print(json);
  return SP_EXIT_DONE;
}

int
sp_cli_import(int argc, char **argv)
{
  g_autoptr(SpBuildFile) base = NULL;
  g_autofree char *base_path = NULL;
  gboolean all = FALSE;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      {"into", 0, 0, G_OPTION_ARG_FILENAME, &base_path,
       N_("Merge screens or a recording into this build, which is not changed on disk"),
       N_("BUILD")},
      {"all", 0, 0, G_OPTION_ARG_NONE, &all, N_("Also list what was read")},
      SP_CLI_OPTION_IGNORED_JSON(&json),
      {NULL},
  };

  if (!sp_cli_parse_options(
          &argc, &argv, _("FILE"),
          _("Print the character in a dumplog, the game's screens, a ttyrec or a "
            "terminal's log, as a build.\nWhat was guessed or not read goes to standard error."),
          entries) ||
      !sp_cli_need_one_file(argc))
    return SP_EXIT_USAGE;

  base = base_path ? sp_cli_load_build(base_path) : NULL;
  if (base_path && !base)
    return SP_EXIT_REFUSED;
  return import_file(argv[1], base, all);
}
