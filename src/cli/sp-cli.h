/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "base/sp-table.h"
#include "build/sp-build-file.h"
#include "rules/sp-report.h"

typedef enum {
  SP_EXIT_DONE,
  SP_EXIT_REFUSED,
  SP_EXIT_USAGE,
} SpExit;

/* The commands. argv[0] is the command's name, and the result is an SpExit. */
int sp_cli_report(int argc, char **argv);
int sp_cli_format(int argc, char **argv);
int sp_cli_share(int argc, char **argv);
int sp_cli_threats(int argc, char **argv);
int sp_cli_armor(int argc, char **argv);
int sp_cli_import(int argc, char **argv);
int sp_cli_optimize(int argc, char **argv);
int sp_cli_upgrades(int argc, char **argv);
int sp_cli_crawl(int argc, char **argv);

/* Usage. Each of these prints its own complaint; on false, return SP_EXIT_USAGE. */

/* Takes the options out of @argv and leaves the operands from argv[1] on. Answers --help and exits.
 * @operands ("FILE...") and @summary are translated; @entries, which may be NULL, use N_(). */
bool sp_cli_parse_options(int *argc, char ***argv, const char *operands, const char *summary,
                          const GOptionEntry *entries);

/* Whether exactly one operand is left. */
bool sp_cli_need_one_file(int argc);

/* @text is the value of --rules, or NULL for the game's. */
bool sp_cli_parse_rules(const char *text, SpRuleSet *rules);

/* As sp_spelling_parse_enum(). NULL @text leaves @value as it is. */
bool sp_cli_parse_enum(const char *option, GType type, guint32 allowed, const char *text,
                       int *value);

/* Adds the properties that a repeated @option names to @set. "none" adds nothing. */
bool sp_cli_parse_properties(const char *option, GStrv texts, SpPropertySet *set);

/* The values of --rules and --forms-at, NULL where not given, and the options that come of them. */
typedef struct {
  char *rules;
  char *forms_at;
  SpReportOptions options;
} SpCliAssumptions;

/* Reads the two values into the options. */
bool sp_cli_assumptions_parse(SpCliAssumptions *self);

/* Takes from @file what it assumes, where the command line does not say. */
void sp_cli_assumptions_take(SpCliAssumptions *self, const SpBuildFile *file);

void sp_cli_assumptions_clear(SpCliAssumptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpCliAssumptions, sp_cli_assumptions_clear)

/* Returns SP_EXIT_USAGE. */
int sp_cli_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For a gboolean, and for a char * that the caller frees. */
#define SP_CLI_OPTION_JSON(json)                                                                   \
  {                                                                                                \
    "json", 0, 0, G_OPTION_ARG_NONE, (json), N_("Print JSON instead of a table")                   \
  }
/* For a command that prints no table: scripts pass --json to every command. */
#define SP_CLI_OPTION_IGNORED_JSON(json)                                                           \
  {                                                                                                \
    "json", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, (json)                                     \
  }
#define SP_CLI_OPTION_RULES(text)                                                                  \
  {                                                                                                \
    "rules", 0, 0, G_OPTION_ARG_STRING, (text),                                                    \
        N_("Follow the game's rules (the default) or the wiki's"), "game|wiki"                     \
  }
#define SP_CLI_OPTION_FORMS_AT(text)                                                               \
  {                                                                                                \
    "forms-at", 0, 0, G_OPTION_ARG_STRING, (text),                                                 \
        N_("Take the forms and the saber's skill as trained to this"),                             \
        "trained|basic|skilled|expert"                                                             \
  }

/* Input. A @path of "-" is standard input. On NULL the reason has been printed: return
 * SP_EXIT_REFUSED. */

/* Reads a build file or a share code, and prints its warnings. @path may itself be a code. */
SpBuildFile *sp_cli_load_build(const char *path);

/* For a command with one build, once its options are parsed: checks the operands and @assumptions,
 * loads the build into @file, and takes what it assumes. Unless that is SP_EXIT_DONE, return it. */
SpExit sp_cli_open_one_build(int argc, char **argv, SpCliAssumptions *assumptions,
                             SpBuildFile **file);

/* Calls @func on each build of standard input as it arrives: one a line, or one indented build.
 * Returns whether none was refused. */
typedef void (*SpCliBuildFunc)(const SpBuildFile *file, void *data);
bool sp_cli_read_builds(SpCliBuildFunc func, void *data);

/* Output, as UTF-8 in any locale. The program ends at the first write that fails. */

/* Prints text that is already safe for a terminal. */
void sp_cli_print(const char *text);

/* Sends on what has been printed. */
void sp_cli_flush(void);

/* Prints one line, with any control characters in it made harmless. */
void sp_cli_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void sp_cli_print_table(const SpTable *table);

/* Prints whom the figures below are of, against what, and under which assumptions. */
void sp_cli_print_summary(const SpBuild *build, SpReportOptions options);

/* Prints and empties the writer. */
void sp_cli_print_json(SpJsonWriter *writer);

/* Prints "saberplan-cli: PATH: message" on standard error, made harmless too. @path may be NULL. */
void sp_cli_complain(const char *path, const char *format, ...) G_GNUC_PRINTF(2, 3);
