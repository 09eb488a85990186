/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The calculators for Dungeon Crawl Stone Soup. Each declares its inputs and outputs here, and the
 * window and the command line show whatever is declared. Labels, titles and summaries are marked
 * for translation: pass them through _(). */

#define SP_CRAWL_MAX_INPUTS 16

typedef struct SpCrawlAnswer SpCrawlAnswer;

typedef enum {
  SP_CRAWL_INPUT_NUMBER,
  /* 0 or 1. */
  SP_CRAWL_INPUT_FLAG,
  /* The index of a row of a table. */
  SP_CRAWL_INPUT_CHOICE,
} SpCrawlInputKind;

typedef struct {
  const char *key;
  const char *label;
  /* For a number. */
  int min;
  int max;
  int initial;
  /* Another input that this one may not exceed, or NULL. */
  const char *max_key;
  SpCrawlInputKind kind;
  /* For a choice: its table in data/crawl.json, and its first value if not the first row. */
  const char *table;
  const char *initial_id;
  /* A line of help, or NULL. */
  const char *hint;
} SpCrawlInput;

typedef enum {
  SP_CRAWL_OUTPUT_NUMBER,
  /* Shown with its sign. */
  SP_CRAWL_OUTPUT_BONUS,
  /* From 0 to 1. */
  SP_CRAWL_OUTPUT_CHANCE,
  SP_CRAWL_OUTPUT_FLAG,
  SP_CRAWL_OUTPUT_WORD,
} SpCrawlOutputKind;

typedef struct {
  const char *key;
  const char *label;
  SpCrawlOutputKind kind;
} SpCrawlOutput;

typedef struct {
  const char *title;
  /* Ends with a NULL key. */
  const SpCrawlOutput *outputs;
} SpCrawlSection;

/* One output against a number input, with a line for each value of a choice. All three are keys. */
typedef struct {
  const char *title;
  const char *output;
  const char *across;
  const char *among;
} SpCrawlComparison;

typedef struct {
  const char *id;
  const char *name;
  const char *summary;
  /* Of the game. An answer may narrow it. */
  const char *version;
  /* Ends with a NULL key. */
  const SpCrawlInput *inputs;
  /* Ends with a NULL title. */
  const SpCrawlSection *sections;
  /* Or NULL. */
  const SpCrawlComparison *comparison;
  void (*calculate)(SpCrawlAnswer *answer);
} SpCrawlCalculator;

/* How many inputs it declares. */
guint sp_crawl_calculator_count_inputs(const SpCrawlCalculator *self);

/* The input with this key; NULL if none is declared. */
const SpCrawlInput *sp_crawl_calculator_find_input(const SpCrawlCalculator *self, const char *key);

/* The output with this key, in any section; NULL if none is declared. */
const SpCrawlOutput *sp_crawl_calculator_find_output(const SpCrawlCalculator *self,
                                                     const char *key);

/* The highest value of an input of any kind. Flags and choices start at 0. */
int sp_crawl_input_get_max(const SpCrawlInput *self);

/* The value that an input of any kind has until it is set. */
int sp_crawl_input_get_initial(const SpCrawlInput *self);

/* A choice as the game names it. */
const char *sp_crawl_input_get_choice_name(const SpCrawlInput *self, int value);

/* @value as the command line spells it: "12", "true", "bolt-of-fire". The caller frees it. */
char *sp_crawl_input_spell_value(const SpCrawlInput *self, int value);

/* The range or the list of values that it allows, for a message. The caller frees it. */
char *sp_crawl_input_spell_allowed(const SpCrawlInput *self);
