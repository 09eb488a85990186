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

/* An empty list. */
SpTerms *sp_terms_new(void);

/* Records a term with a formatted label, unless it is zero. */
void sp_terms_append(SpTerms *self, double value, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Records a term unless it is zero. A caller that passes no list pays nothing for the label. */
#define sp_terms_note(terms, value, ...)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY(terms))                                                                         \
      sp_terms_append((terms), (value), __VA_ARGS__);                                              \
  }                                                                                                \
  G_STMT_END

/* A whole number and, if wanted, the terms that it is the sum of. */
typedef struct {
  int total;
  SpTerms *terms;
} SpSum;

#define sp_sum_add(sum, value, ...)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const int sp_sum_term = (value);                                                               \
    (sum)->total += sp_sum_term;                                                                   \
    sp_terms_note((sum)->terms, sp_sum_term, __VA_ARGS__);                                         \
  }                                                                                                \
  G_STMT_END

/* The sum of the terms. */
double sp_terms_total(const SpTerms *self);
