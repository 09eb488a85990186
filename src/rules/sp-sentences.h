/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A list of sentences for people: a GPtrArray of strings. */
typedef GPtrArray SpSentences;

/* An empty list. */
SpSentences *sp_sentences_new(void);

/* Capitalises the sentence, and drops it if the list has it already. A NULL list takes nothing. */
void sp_sentences_add(SpSentences *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Frees the list and gives its strings. */
GStrv sp_sentences_end(SpSentences *self);
