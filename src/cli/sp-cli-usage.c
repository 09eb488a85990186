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
sp_cli_parse_properties(const char *option, GStrv texts, SpPropertySet *set)
{
  for (; texts && *texts; texts++) {
    int value = 0;

    if (g_str_equal(*texts, "none"))
      continue;
    if (!sp_cli_parse_enum(option, SP_TYPE_PROPERTY, SP_ANY_VALUE, *texts, &value))
      return false;
    sp_properties_add(set, value);
  }
  return true;
}

bool
sp_cli_assumptions_parse(SpCliAssumptions *self)
{
  const guint32 allowed = SP_BIT(SP_RANK_BASIC) | SP_BIT(SP_RANK_SKILLED) | SP_BIT(SP_RANK_EXPERT);
  const bool as_trained = !self->forms_at || g_ascii_strcasecmp(self->forms_at, "trained") == 0;

  self->options.forms_at = SP_RANK_UNSTATED;
  return sp_cli_parse_rules(self->rules, &self->options.rules) &&
         (as_trained || sp_cli_parse_enum("--forms-at", SP_TYPE_RANK, allowed, self->forms_at,
                                          (int *)&self->options.forms_at));
}

void
sp_cli_assumptions_take(SpCliAssumptions *self, const SpBuildFile *file)
{
  if (!self->rules)
    self->options.rules = file->assumptions.wiki ? SP_RULES_WIKI : SP_RULES_GAME;
  if (!self->forms_at)
    self->options.forms_at = file->assumptions.forms_at;
}

void
sp_cli_assumptions_clear(SpCliAssumptions *self)
{
  g_clear_pointer(&self->rules, g_free);
  g_clear_pointer(&self->forms_at, g_free);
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
