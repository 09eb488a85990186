/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-terms.h"

#include "base/sp-text.h"

#include <math.h>

/* What rounding leaves of a step that changes nothing. */
#define NEGLIGIBLE 1e-10

static void
clear_term(gpointer term)
{
  g_free(((SpTerm *)term)->label);
}

SpTerms *
sp_terms_new(void)
{
  SpTerms *self = g_array_new(FALSE, FALSE, sizeof(SpTerm));

  g_array_set_clear_func(self, clear_term);
  return self;
}

void
sp_terms_append(SpTerms *self, double value, const char *format, ...)
{
  va_list arguments;

  if (fabs(value) < NEGLIGIBLE)
    return;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  /* Many labels start with an item's name, which the game writes in lower case. */
  sp_text_capitalize(text);

  const SpTerm term = {g_steal_pointer(&text), value};

  g_array_append_val(self, term);
}

double
sp_terms_total(const SpTerms *self)
{
  double total = 0;

  for (guint i = 0; i < self->len; i++)
    total += g_array_index(self, SpTerm, i).value;
  return total;
}
