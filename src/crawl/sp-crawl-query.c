/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-query.h"

#include "base/sp-enum.h"
#include "base/sp-error.h"
#include "base/sp-spelling.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>

/* People write "Bolt of Fire" for bolt-of-fire, and max-mp for max_mp. */
static bool
is_spelling_of(const char *text, const char *id)
{
  g_autofree char *squeezed = sp_spelling_squeeze(id);

  return sp_spelling_matches(text, squeezed);
}

static const SpCrawlInput *
parse_key(const SpCrawlCalculator *calculator, const char *text, GError **error)
{
  g_autofree char *quoted = sp_text_quote(text);
  g_autoptr(GString) keys = g_string_new(NULL);

  for (const SpCrawlInput *input = calculator->inputs; input->key; input++) {
    if (is_spelling_of(text, input->key))
      return input;
    sp_text_append_entry(keys, "%s", input->key);
  }
  g_set_error(error, SP_ERROR, SP_ERROR_INVALID, _("%s has no key %s; its keys are %s"),
              calculator->id, quoted, keys->str);
  return NULL;
}

static bool
parse_number(const SpCrawlInput *input, const char *text, int *value)
{
  double number;

  if (!sp_spelling_parse_number(text, &number) || number < input->min || number > input->max)
    return false;
  *value = (int)number;
  return *value == number;
}

static bool
parse_word(const SpCrawlInput *input, const char *text, int *value)
{
  for (*value = 0; *value <= sp_crawl_input_get_max(input); (*value)++) {
    g_autofree char *spelling = sp_crawl_input_spell_value(input, *value);

    if (is_spelling_of(text, spelling))
      return true;
  }
  return false;
}

static bool
parse_value(const SpCrawlInput *input, const char *text, int *value, GError **error)
{
  const bool is_number = input->kind == SP_CRAWL_INPUT_NUMBER;

  if (is_number ? parse_number(input, text, value) : parse_word(input, text, value))
    return true;

  g_autofree char *quoted = sp_text_quote(text);
  g_autofree char *allowed = sp_crawl_input_spell_allowed(input);

  return sp_fail(error, SP_ERROR_INVALID,
                 is_number ? _("%s cannot be %s; give a whole number from %s")
                           : _("%s cannot be %s; choose from %s"),
                 input->key, quoted, allowed);
}

/* @given is the set of inputs that earlier settings named. */
static bool
parse_setting(SpCrawlQuery *self, const char *setting, unsigned *given, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid(setting, -1);
  g_auto(GStrv) parts = g_strsplit(valid, "=", 2);

  if (g_strv_length(parts) != 2) {
    g_autofree char *quoted = sp_text_quote(setting);

    return sp_fail(error, SP_ERROR_INVALID, _("%s is not of the form KEY=VALUE"), quoted);
  }

  const SpCrawlInput *input = parse_key(self->calculator, parts[0], error);

  if (!input)
    return false;

  const ptrdiff_t index = input - self->calculator->inputs;

  if (SP_HAS(*given, index))
    return sp_fail(error, SP_ERROR_INVALID, _("%s is given twice"), input->key);
  *given |= SP_BIT(index);
  return parse_value(input, parts[1], &self->values[index], error);
}

static bool
check_limits(const SpCrawlQuery *self, GError **error)
{
  for (const SpCrawlInput *input = self->calculator->inputs; input->key; input++) {
    const int value = sp_crawl_query_get(self, input);
    const int max = sp_crawl_query_get_max(self, input);

    if (value > max)
      return sp_fail(error, SP_ERROR_INVALID,
                     _("%s cannot be %d; give a whole number from %d to %s, which is %d"),
                     input->key, value, input->min, input->max_key, max);
  }
  return true;
}

void
sp_crawl_query_init(SpCrawlQuery *self, const SpCrawlCalculator *calculator)
{
  g_return_if_fail(self && calculator);

  const guint count = sp_crawl_calculator_count_inputs(calculator);

  g_assert(count <= SP_CRAWL_MAX_INPUTS);

  *self = (SpCrawlQuery){calculator};
  for (guint i = 0; i < count; i++)
    self->values[i] = sp_crawl_input_get_initial(&calculator->inputs[i]);
}

int
sp_crawl_query_get(const SpCrawlQuery *self, const SpCrawlInput *input)
{
  return self->values[input - self->calculator->inputs];
}

int
sp_crawl_query_get_max(const SpCrawlQuery *self, const SpCrawlInput *input)
{
  if (!input->max_key)
    return sp_crawl_input_get_max(input);
  return sp_crawl_query_get(self, sp_crawl_calculator_find_input(self->calculator, input->max_key));
}

void
sp_crawl_query_set(SpCrawlQuery *self, const SpCrawlInput *input, int value)
{
  const SpCrawlInput *inputs = self->calculator->inputs;

  g_return_if_fail(value >= input->min && value <= sp_crawl_query_get_max(self, input));

  self->values[input - inputs] = value;
  for (int i = 0; inputs[i].key; i++)
    if (g_strcmp0(inputs[i].max_key, input->key) == 0)
      self->values[i] = MIN(self->values[i], value);
}

bool
sp_crawl_query_parse(SpCrawlQuery *self, const char *const *settings, GError **error)
{
  g_return_val_if_fail(self && settings, false);

  SpCrawlQuery parsed = *self;
  unsigned given = 0;

  for (; *settings; settings++)
    if (!parse_setting(&parsed, *settings, &given, error))
      return false;
  if (!check_limits(&parsed, error))
    return false;
  *self = parsed;
  return true;
}
