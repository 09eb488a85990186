/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "build/sp-build-writer.h"
#include "build/sp-share-code.h"

#include <glib/gi18n.h>

/* The two commands that only write a build again. */

static int
rewrite(int argc, char **argv, const char *summary, void (*print)(const SpBuildFile *file))
{
  g_autoptr(SpBuildFile) file = NULL;
  /* It changes nothing, but scripts pass it to every command. */
  gboolean json = FALSE;
  const GOptionEntry entries[] = {{"json", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &json},
                                  {NULL}};

  if (!sp_cli_parse_options(&argc, &argv, _("FILE"), summary, entries) ||
      !sp_cli_need_one_file(argc))
    return SP_EXIT_USAGE;
  file = sp_cli_load_build(argv[1]);
  if (!file)
    return SP_EXIT_REFUSED;
  print(file);
  return SP_EXIT_DONE;
}

static void
print_standard_form(const SpBuildFile *file)
{
  g_autofree char *text = sp_build_write(file);

  sp_cli_print(text);
}

static void
print_share_code(const SpBuildFile *file)
{
  g_autofree char *code = sp_share_code_encode(file);

  sp_cli_print_line("%s", code);
  if (*file->notes || file->stash->len > 0 || file->unknown)
    sp_cli_complain(NULL, "%s", _("a share code leaves out notes, the stash and unknown keys"));
}

int
sp_cli_format(int argc, char **argv)
{
  return rewrite(argc, argv, _("Prints a build in its standard form, as the window saves it."),
                 print_standard_form);
}

int
sp_cli_share(int argc, char **argv)
{
  return rewrite(argc, argv,
                 _("Prints a build as a share code. Any command takes a code in place of a build."),
                 print_share_code);
}
