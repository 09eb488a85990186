/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-spelling.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>
#include <locale.h>

typedef struct {
  const char *name;
  int (*run)(int argc, char **argv);
  const char *summary;
} Command;

static const Command commands[] = {
    {"report", sp_cli_report, N_("Compare the eight forms for a build")},
    {"threats", sp_cli_threats, N_("Fight the monsters of your quest, or of the whole game")},
    {"armor", sp_cli_armor, N_("Show every body armor in each form")},
    {"upgrades", sp_cli_upgrades, N_("Rank the single changes that help")},
    {"optimize", sp_cli_optimize, N_("Find the best form and armor")},
    {"import", sp_cli_import, N_("Make a build from a dumplog")},
    {"format", sp_cli_format, N_("Print a build in its standard form")},
    {"share", sp_cli_share, N_("Print a build as a share code")},
    {"crawl", sp_cli_crawl, N_("Run a calculator for Dungeon Crawl Stone Soup")},
};

/* GLib exits as soon as it has printed a command's help. */
static void
print_at_once(const char *text)
{
  sp_cli_print(text);
  sp_cli_flush();
}

static void
print_help(void)
{
  sp_cli_print(_("Usage:\n"
                 "  saberplan-cli COMMAND [OPTION...] [FILE...]\n"
                 "  saberplan-cli --help | --version\n"
                 "\n"
                 "Works out the combat figures of dNetHack builds.\n"
                 "\n"
                 "Commands:\n"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    sp_cli_print_line("  %-10s%s", commands[i].name, _(commands[i].summary));
  sp_cli_print(_("\n"
                 "\"saberplan-cli COMMAND --help\" lists a command's options.\n"
                 "Exit status: 0 done, 1 a file was refused, 2 wrong usage.\n"));
}

static int
refuse_command(const char *name)
{
  g_autofree char *printable = sp_text_printable(name);
  g_auto(SpNearest) nearest = sp_nearest_start(printable);

  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    sp_nearest_offer(&nearest, commands[i].name);
  if (sp_nearest_is_close(&nearest))
    return sp_cli_usage_error(_("\"%s\" is not a command; did you mean \"%s\"?"), name,
                              nearest.best);
  return sp_cli_usage_error(_("\"%s\" is not a command"), name);
}

/* argv[0] is the command. */
static int
run(int argc, char **argv)
{
  for (gsize i = 0; argc > 0 && i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(argv[0], commands[i].name)) {
      g_autofree char *name = g_strconcat("saberplan-cli ", argv[0], NULL);

      g_set_prgname(name);
      return commands[i].run(argc, argv);
    }
  }
  g_set_prgname("saberplan-cli");
  if (argc <= 0)
    return sp_cli_usage_error("%s", _("name a command, such as \"report\""));
  if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, argv[0]))
    print_help();
  else if (g_str_equal(argv[0], "--version"))
    sp_cli_print("saberplan-cli " PACKAGE_VERSION "\n");
  else
    return refuse_command(argv[0]);
  return SP_EXIT_DONE;
}

int
main(int argc, char **argv)
{
  int status;

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  /* GLib would turn its help into question marks under the C locale. */
  g_set_print_handler(print_at_once);

  status = run(argc - 1, argv + 1);
  sp_cli_flush();
  return status;
}
