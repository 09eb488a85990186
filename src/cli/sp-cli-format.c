/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "build/sp-share-code.h"

#include <glib/gi18n.h>

/* The two commands that only write a build again. */

/* It changes nothing, but scripts pass it to every command. */
#define IGNORED_JSON(json)                                                                         \
  {                                                                                                \
    "json", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, (json)                                     \
  }

int
sp_cli_format(int argc, char **argv)
{
  g_autoptr(SpBuildFile) file = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {IGNORED_JSON(&json), {NULL}};

  if (!sp_cli_parse_options(&argc, &argv, _("FILE"),
                            _("Prints a build in its standard form, as the window saves it."),
                            entries) ||
      !sp_cli_need_one_file(argc))
    return SP_EXIT_USAGE;
  file = sp_cli_load_build(argv[1]);
  return file && sp_cli_print_build(argv[1], file) ? SP_EXIT_DONE : SP_EXIT_REFUSED;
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
  g_autofree char *rules = NULL;
  g_autofree char *forms_at = NULL;
  SpReportOptions options = {0};
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      IGNORED_JSON(&json),
      SP_CLI_OPTION_RULES(&rules),
      SP_CLI_OPTION_FORMS_AT(&forms_at),
      {NULL},
  };

  if (!sp_cli_parse_options(
          &argc, &argv, _("FILE"),
          _("Prints a build as a share code. Any command takes a code in place of a build."),
          entries) ||
      !sp_cli_parse_rules(rules, &options.rules) ||
      !sp_cli_parse_forms_at(forms_at, &options.forms_at) || !sp_cli_need_one_file(argc))
    return SP_EXIT_USAGE;
  file = sp_cli_load_build(argv[1]);
  if (!file)
    return SP_EXIT_REFUSED;
  sp_cli_assume(file, rules, forms_at, &options);
  file->assumptions = (SpAssumptions){options.forms_at, options.rules.wiki != 0};
  print_share_code(file);
  return SP_EXIT_DONE;
}
