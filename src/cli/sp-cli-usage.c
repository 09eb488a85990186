/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-spelling.h"
#include "base/sp-text.h"
#include "catalogue/sp-enum-types.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

/* GLib leaves "--" in place when an operand after it starts with a hyphen. */
static void
drop_separator(int *argc, char **argv)
{
  for (int i = 1; i < *argc; i++) {
    if (g_str_equal(argv[i], "--")) {
      memmove(&argv[i], &argv[i + 1], (*argc - i) * sizeof *argv);
      (*argc)--;
      return;
    }
  }
}

bool
sp_cli_parse_options(int *argc, char ***argv, const char *operands, const char *summary,
                     const GOptionEntry *entries)
{
  g_autoptr(GOptionContext) context = g_option_context_new(operands);
  g_autoptr(GError) error = NULL;

  g_option_context_set_summary(context, summary);
  if (entries)
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse(context, argc, argv, &error)) {
    sp_cli_usage_error("%s", error->message);
    return false;
  }
  drop_separator(argc, *argv);
  return true;
}

bool
sp_cli_need_one_file(int argc)
{
  if (argc != 2)
    sp_cli_usage_error("%s", _("name exactly one file, or - for standard input"));
  return argc == 2;
}

bool
sp_cli_parse_rules(const char *text, SpRuleSet *rules)
{
  *rules = SP_RULES_GAME;
  if (!text || g_ascii_strcasecmp(text, sp_rule_set_id(*rules)) == 0)
    return true;
  *rules = SP_RULES_WIKI;
  if (g_ascii_strcasecmp(text, sp_rule_set_id(*rules)) == 0)
    return true;
  sp_cli_usage_error(_("--rules: \"%s\" is not one of game, wiki"), text);
  return false;
}

bool
sp_cli_parse_enum(const char *option, GType type, guint32 allowed, const char *text, int *value)
{
  g_autoptr(GError) error = NULL;

  if (!text || sp_spelling_parse_enum(type, allowed, text, value, &error))
    return true;
  sp_cli_usage_error("%s: %s", option, error->message);
  return false;
}

bool
sp_cli_parse_forms_at(const char *text, SpRank *rank)
{
  const guint32 allowed = SP_BIT(SP_RANK_BASIC) | SP_BIT(SP_RANK_SKILLED) | SP_BIT(SP_RANK_EXPERT);

  *rank = SP_RANK_UNSTATED;
  if (text && g_ascii_strcasecmp(text, "trained") == 0)
    return true;
  return sp_cli_parse_enum("--forms-at", SP_TYPE_RANK, allowed, text, (int *)rank);
}

void
sp_cli_assume(const SpBuildFile *file, const char *rules, const char *forms_at,
              SpReportOptions *options)
{
  if (!rules)
    options->rules = file->assumptions.wiki ? SP_RULES_WIKI : SP_RULES_GAME;
  if (!forms_at)
    options->forms_at = file->assumptions.forms_at;
}

int
sp_cli_usage_error(const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start(arguments, format);
  message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  sp_cli_complain(NULL, "%s", message);
  fprintf(stderr, _("Try \"%s --help\".\n"), g_get_prgname());
  return SP_EXIT_USAGE;
}
