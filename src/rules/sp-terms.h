/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

typedef struct {
  /* Translated plain text. */
  char *label;
  double value;
} SpTerm;

/* A GArray of SpTerm. */
typedef GArray SpTerms;

SpTerms *sp_terms_new(void);
void sp_terms_append(SpTerms *self, double value, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Records a term unless it is zero. A caller that passes no list pays nothing for the label. */
#define sp_terms_note(terms, value, ...)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY(terms))                                                                         \
      sp_terms_append((terms), (value), __VA_ARGS__);                                              \
  }                                                                                                \
  G_STMT_END
