/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-sentences.h"

#include "base/sp-text.h"

SpSentences *
sp_sentences_new(void)
{
  return g_ptr_array_new_with_free_func(g_free);
}

void
sp_sentences_add(SpSentences *self, const char *format, ...)
{
  va_list arguments;

  if (!self)
    return;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  sp_text_capitalize(text);
  if (!g_ptr_array_find_with_equal_func(self, text, g_str_equal, NULL))
    g_ptr_array_add(self, g_steal_pointer(&text));
}

GStrv
sp_sentences_end(SpSentences *self)
{
  g_ptr_array_add(self, NULL);
  return (GStrv)g_ptr_array_free(self, FALSE);
}
