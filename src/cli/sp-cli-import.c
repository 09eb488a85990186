/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "build/sp-build-writer.h"
#include "import/sp-import.h"

#include <glib/gi18n.h>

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

static int
import_file(const char *path, const SpBuildFile *base, bool all)
{
  g_autoptr(GBytes) bytes = sp_cli_read(path, SP_IMPORT_MAX_BYTES);
  g_autoptr(SpImport) import = NULL;
  g_autoptr(GError) error = NULL;
  g_autofree char *json = NULL;

  if (!bytes)
    return SP_EXIT_REFUSED;
  import = sp_import_new(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), base, &error);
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
       N_("Merge pieces of the screen into this build, which is not changed on disk"), N_("BUILD")},
      {"all", 0, 0, G_OPTION_ARG_NONE, &all, N_("Also list what was read")},
      /* The output is JSON anyway, but scripts pass this to every command. */
      {"json", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &json},
      {NULL},
  };

  if (!sp_cli_parse_options(
          &argc, &argv, _("DUMPLOG"),
          _("Print the character in a dumplog, or in pieces of the game's screen, "
            "as a build.\nWhat was guessed or not read goes to standard error."),
          entries) ||
      !sp_cli_need_one_file(argc))
    return SP_EXIT_USAGE;

  base = base_path ? sp_cli_load_build(base_path) : NULL;
  if (base_path && !base)
    return SP_EXIT_REFUSED;
  return import_file(argv[1], base, all);
}
