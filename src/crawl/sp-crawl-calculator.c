/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-calculator.h"

#include "base/sp-text.h"
#include "crawl/sp-crawl-tables.h"

#include <glib/gi18n.h>

guint
sp_crawl_calculator_count_inputs(const SpCrawlCalculator *self)
{
  guint count = 0;

  while (self->inputs[count].key)
    count++;
  return count;
}

const SpCrawlInput *
sp_crawl_calculator_find_input(const SpCrawlCalculator *self, const char *key)
{
  g_return_val_if_fail(self && key, NULL);

  for (const SpCrawlInput *input = self->inputs; input->key; input++)
    if (g_str_equal(input->key, key))
      return input;
  return NULL;
}

const SpCrawlOutput *
sp_crawl_calculator_find_output(const SpCrawlCalculator *self, const char *key)
{
  g_return_val_if_fail(self && key, NULL);

  for (const SpCrawlSection *section = self->sections; section->title; section++)
    for (const SpCrawlOutput *output = section->outputs; output->key; output++)
      if (g_str_equal(output->key, key))
        return output;
  return NULL;
}

int
sp_crawl_input_get_max(const SpCrawlInput *self)
{
  if (self->kind == SP_CRAWL_INPUT_CHOICE)
    return sp_crawl_table_count(self->table) - 1;
  return self->kind == SP_CRAWL_INPUT_FLAG ? 1 : self->max;
}

int
sp_crawl_input_get_initial(const SpCrawlInput *self)
{
  return self->initial_id ? sp_crawl_table_index(self->table, self->initial_id) : self->initial;
}

const char *
sp_crawl_input_get_choice_name(const SpCrawlInput *self, int value)
{
  return sp_crawl_row_word(sp_crawl_table_get(self->table, value), "name");
}

char *
sp_crawl_input_spell_value(const SpCrawlInput *self, int value)
{
  if (self->kind == SP_CRAWL_INPUT_CHOICE)
    return g_strdup(sp_crawl_row_word(sp_crawl_table_get(self->table, value), "id"));
  if (self->kind == SP_CRAWL_INPUT_FLAG)
    return g_strdup(value ? "true" : "false");
  return g_strdup_printf("%d", value);
}

char *
sp_crawl_input_spell_allowed(const SpCrawlInput *self)
{
  if (self->max_key)
    return g_strdup_printf(_("%d to %s"), self->min, self->max_key);
  if (self->kind == SP_CRAWL_INPUT_NUMBER)
    return g_strdup_printf(_("%d to %d"), self->min, self->max);

  GString *allowed = g_string_new(NULL);

  for (int value = 0; value <= sp_crawl_input_get_max(self); value++) {
    g_autofree char *spelling = sp_crawl_input_spell_value(self, value);

    sp_text_append_entry(allowed, "%s", spelling);
  }
  return g_string_free(allowed, FALSE);
}
