/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-text.h"
#include "cli/sp-cli.h"
#include "crawl/sp-crawl-answer.h"
#include "crawl/sp-crawl-list.h"

#include <glib/gi18n.h>

#define TEXT_WIDTH 79
#define KEY_WIDTH 14

static void
append_paragraph(GString *out, const char *prefix, char *owned_text)
{
  g_autofree char *text = owned_text;

  sp_text_append_wrapped(out, prefix, text, TEXT_WIDTH);
}

static char *
list_calculators(void)
{
  g_autoptr(SpTable) table = sp_table_new();

  sp_table_add_column(table, _("Calculator"), SP_ALIGN_LEFT);
  sp_table_add_column(table, _("Crawl"), SP_ALIGN_LEFT);
  sp_table_add_column(table, _("What it gives"), SP_ALIGN_LEFT);
  for (guint i = 0; i < sp_crawl_count_calculators(); i++) {
    const SpCrawlCalculator *calculator = sp_crawl_get_calculator(i);

    sp_table_add_row(table);
    sp_table_add_text(table, calculator->id);
    sp_table_add_text(table, calculator->version);
    sp_table_add_text(table, _(calculator->summary));
  }

  g_autofree char *text = sp_table_to_string(table, SP_TABLE_TEXT);

  return g_strconcat(text, "\n", _("See the keys of one with: saberplan-cli crawl NAME --help"),
                     NULL);
}

static void
write_calculators(SpJsonWriter *writer)
{
  sp_json_begin_array(writer, NULL);
  for (guint i = 0; i < sp_crawl_count_calculators(); i++)
    sp_json_write_string(writer, NULL, sp_crawl_get_calculator(i)->id);
  sp_json_end_array(writer);
}

static char *
describe_keys(const SpCrawlCalculator *calculator)
{
  GString *help = g_string_new(NULL);

  g_string_append_printf(help, _("%s (Crawl %s).\n\nKeys:\n"), _(calculator->summary),
                         calculator->version);
  for (const SpCrawlInput *input = calculator->inputs; input->key; input++) {
    g_autofree char *prefix = g_strdup_printf("  %-*s", KEY_WIDTH, input->key);
    g_autofree char *allowed = sp_crawl_input_spell_allowed(input);
    g_autofree char *initial = sp_crawl_input_spell_value(input, sp_crawl_input_get_initial(input));

    append_paragraph(help, prefix,
                     g_strdup_printf(_("%s: %s (default %s)"), _(input->label), allowed, initial));
    if (input->hint)
      g_string_append_printf(help, "  %*s%s\n", KEY_WIDTH, "", _(input->hint));
  }
  return g_strchomp(g_string_free(help, FALSE));
}

static void
write_answer(SpJsonWriter *writer, const SpCrawlAnswer *answer)
{
  sp_json_begin_object(writer, NULL);
  for (guint i = 0; i < answer->figures->len; i++) {
    const SpCrawlFigure *figure = &g_array_index(answer->figures, SpCrawlFigure, i);

    if (figure->output->kind == SP_CRAWL_OUTPUT_WORD)
      sp_json_write_string(writer, figure->output->key, figure->word);
    else if (figure->output->kind == SP_CRAWL_OUTPUT_FLAG)
      sp_json_write_bool(writer, figure->output->key, figure->number != 0);
    else
      sp_json_write_number(writer, figure->output->key, figure->number);
  }
  sp_json_end_object(writer);
}

static void
append_settings(GString *out, const SpCrawlAnswer *answer)
{
  GString *settings = g_string_new(NULL);

  for (const SpCrawlInput *input = answer->query.calculator->inputs; input->key; input++) {
    g_autofree char *value =
        sp_crawl_input_spell_value(input, sp_crawl_query_get(&answer->query, input));

    if (sp_crawl_answer_uses(answer, input))
      g_string_append_printf(settings, "%s%s=%s", settings->len > 0 ? " " : "", input->key, value);
  }
  append_paragraph(out, "", g_string_free(settings, FALSE));
}

static void
add_section(SpTable *table, GString *doubts, const SpCrawlAnswer *answer,
            const SpCrawlSection *section)
{
  bool has_title = false;

  for (const SpCrawlOutput *output = section->outputs; output->key; output++) {
    const SpCrawlFigure *figure = sp_crawl_answer_find(answer, output->key);

    if (!figure)
      continue;
    if (!has_title) {
      sp_table_add_row(table);
      sp_table_add_row(table);
      sp_table_add_text(table, _(section->title));
      has_title = true;
    }

    g_autofree char *value = sp_crawl_figure_to_text(figure);

    sp_table_add_row(table);
    sp_table_add_printf(table, "  %s%s", _(output->label), figure->doubt ? " (?)" : "");
    sp_table_add_text(table, value);
    if (figure->doubt)
      append_paragraph(
          doubts, "? ",
          g_strdup_printf(_("%s is unconfirmed. %s"), _(output->label), figure->doubt));
  }
}

static char *
describe_answer(const SpCrawlAnswer *answer)
{
  const SpCrawlCalculator *calculator = answer->query.calculator;
  g_autoptr(SpTable) table = sp_table_new();
  g_autoptr(GString) notes = g_string_new(NULL);
  GString *out = g_string_new(NULL);

  sp_table_add_column(table, "", SP_ALIGN_LEFT);
  sp_table_add_column(table, "", SP_ALIGN_RIGHT);
  for (const SpCrawlSection *section = calculator->sections; section->title; section++)
    add_section(table, notes, answer, section);
  for (guint i = 0; i < answer->notes->len; i++)
    sp_text_append_wrapped(notes, "- ", answer->notes->pdata[i], TEXT_WIDTH);

  g_autofree char *figures = sp_table_to_string(table, SP_TABLE_TEXT);

  g_string_append_printf(out, _("%s, Crawl %s\n"), _(calculator->name), answer->version);
  append_settings(out, answer);
  g_string_append_printf(out, "\n%s\n%s", figures, notes->str);
  return g_strchomp(g_string_free(out, FALSE));
}

/* --help is answered while the options are parsed, so the calculator must be known before. */
static char *
make_help(char **argv)
{
  for (char **argument = argv + 1; *argument; argument++) {
    const SpCrawlCalculator *calculator = sp_crawl_find_calculator(*argument, NULL);

    if (calculator)
      return describe_keys(calculator);
  }
  return list_calculators();
}

static SpCrawlAnswer *
answer_operands(const char *const *operands, GError **error)
{
  const SpCrawlCalculator *calculator = sp_crawl_find_calculator(operands[0], error);
  SpCrawlQuery query;

  if (!calculator)
    return NULL;
  sp_crawl_query_init(&query, calculator);
  return sp_crawl_query_parse(&query, operands + 1, error) ? sp_crawl_answer_new(&query) : NULL;
}

int
sp_cli_crawl(int argc, char **argv)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {SP_CLI_OPTION_JSON(&json), G_OPTION_ENTRY_NULL};
  g_autofree char *help = make_help(argv);
  g_autoptr(GError) error = NULL;

  if (!sp_cli_parse_options(&argc, &argv, _("[CALCULATOR [KEY=VALUE...]]"), help, entries))
    return SP_EXIT_USAGE;

  g_autoptr(SpCrawlAnswer) answer =
      argc > 1 ? answer_operands((const char *const *)argv + 1, &error) : NULL;

  if (error)
    return sp_cli_usage_error("%s", error->message);

  if (json) {
    g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);

    if (answer)
      write_answer(writer, answer);
    else
      write_calculators(writer);
    sp_cli_print_json(writer);
  } else {
    g_autofree char *text = answer ? describe_answer(answer) : list_calculators();

    sp_cli_print(text);
    sp_cli_print("\n");
  }
  return SP_EXIT_DONE;
}
