/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "build/sp-build-writer.h"
#include "build/sp-share-code.h"

#include <glib/gi18n.h>

/* The two commands that only write a build again. */

/* Prints the standard form; or, if that would not open again, says why of @path and is false. */
static bool
print_build(const char *path, const SpBuildFile *file)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = sp_build_write_checked(file, &error);

  if (text)
    sp_cli_print(text);
  else
    sp_cli_complain(path, _("its standard form would not open again: %s"), error->message);
  return text != NULL;
}

int
sp_cli_format(int argc, char **argv)
{
  g_autoptr(SpBuildFile) file = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {SP_CLI_OPTION_IGNORED_JSON(&json), {NULL}};

  if (!sp_cli_parse_options(&argc, &argv, _("FILE"),
                            _("Prints a build in its standard form, as the window saves it."),
                            entries) ||
      !sp_cli_need_one_file(argc))
    return SP_EXIT_USAGE;
  file = sp_cli_load_build(argv[1]);
  return file && print_build(argv[1], file) ? SP_EXIT_DONE : SP_EXIT_REFUSED;
}

static void
print_share_code(const SpBuildFile *file)
{
  g_autofree char *code = sp_share_code_encode(file);
  g_auto(GStrv) caveats = sp_share_code_dup_caveats(file);

  sp_cli_print_line("%s", code);
  for (char **caveat = caveats; *caveat; caveat++)
    sp_cli_complain(NULL, "%s", *caveat);
}

int
sp_cli_share(int argc, char **argv)
{
  g_autoptr(SpBuildFile) file = NULL;
  g_auto(SpCliAssumptions) assumed = {0};
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      SP_CLI_OPTION_IGNORED_JSON(&json),
      SP_CLI_OPTION_RULES(&assumed.rules),
      SP_CLI_OPTION_FORMS_AT(&assumed.forms_at),
      {NULL},
  };

  if (!sp_cli_parse_options(
          &argc, &argv, _("FILE"),
          _("Prints a build as a share code. Any command takes a code in place of a build."),
          entries))
    return SP_EXIT_USAGE;

  const SpExit status = sp_cli_open_one_build(argc, argv, &assumed, &file);

  if (status != SP_EXIT_DONE)
    return status;
  file->assumptions = (SpAssumptions){assumed.options.forms_at, assumed.options.rules.wiki != 0};
  print_share_code(file);
  return SP_EXIT_DONE;
}
