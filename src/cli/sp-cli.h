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

/* @text is the value of --forms-at, or NULL for the skills as they are. */
bool sp_cli_parse_forms_at(const char *text, SpRank *rank);

/* Gives @options what @file assumes, unless --rules or --forms-at, whose values are @rules and
 * @forms_at, were given. */
void sp_cli_assume(const SpBuildFile *file, const char *rules, const char *forms_at,
                   SpReportOptions *options);

/* Returns SP_EXIT_USAGE. */
int sp_cli_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For a gboolean, and for a char * that the caller frees. */
#define SP_CLI_OPTION_JSON(json)                                                                   \
  {                                                                                                \
    "json", 0, 0, G_OPTION_ARG_NONE, (json), N_("Print JSON instead of a table")                   \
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

/* The bytes of a file of at most @limit of them. */
GBytes *sp_cli_read(const char *path, gsize limit);

/* Reads a build file or a share code, and prints its warnings. @path may itself be a code. */
SpBuildFile *sp_cli_load_build(const char *path);

/* Calls @func on each build of standard input as it arrives: one a line, or one indented build.
 * Returns whether none was refused. */
typedef void (*SpCliBuildFunc)(const SpBuildFile *file, void *data);
bool sp_cli_read_builds(SpCliBuildFunc func, void *data);

/* Output, as UTF-8 in any locale. The program ends at the first write that fails. */

/* Prints text that is already safe for a terminal. */
void sp_cli_print(const char *text);

/* Sends on what has been printed. */
void sp_cli_flush(void);

/* Prints the standard form; or, if that would not open again, says why of @path and is false. */
bool sp_cli_print_build(const char *path, const SpBuildFile *file);

/* Prints one line, with any control characters in it made harmless. */
void sp_cli_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void sp_cli_print_table(const SpTable *table);

/* Prints whom the figures below are of, against what, and under which assumptions. */
void sp_cli_print_summary(const SpBuild *build, SpReportOptions options);

/* Prints and empties the writer. */
void sp_cli_print_json(SpJsonWriter *writer);

/* Prints "saberplan-cli: PATH: message" on standard error, made harmless too. @path may be NULL. */
void sp_cli_complain(const char *path, const char *format, ...) G_GNUC_PRINTF(2, 3);
