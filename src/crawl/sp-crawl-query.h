/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-calculator.h"

#include <stdbool.h>

/* A calculator with a value for each input: a plain value, copied by assignment. */
typedef struct {
  const SpCrawlCalculator *calculator;
  /* In the order of the calculator's inputs. */
  int values[SP_CRAWL_MAX_INPUTS];
} SpCrawlQuery;

/* Every input starts at its initial value. */
void sp_crawl_query_init(SpCrawlQuery *self, const SpCrawlCalculator *calculator);

int sp_crawl_query_get(const SpCrawlQuery *self, const SpCrawlInput *input);

/* The highest value that the other inputs leave to @input. */
int sp_crawl_query_get_max(const SpCrawlQuery *self, const SpCrawlInput *input);

/* Inputs that may not exceed this one are lowered with it. */
void sp_crawl_query_set(SpCrawlQuery *self, const SpCrawlInput *input, int value);

/* Applies "KEY=VALUE" texts, up to a NULL. An error names the key and what it
 * allows, and leaves @self as it was. */
bool sp_crawl_query_parse(SpCrawlQuery *self, const char *const *settings, GError **error);
