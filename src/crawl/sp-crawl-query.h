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

/* Starts a query of @calculator, with every input at its initial value. */
void sp_crawl_query_init(SpCrawlQuery *self, const SpCrawlCalculator *calculator);

/* The value of @input, which is one of the calculator's own. */
int sp_crawl_query_get(const SpCrawlQuery *self, const SpCrawlInput *input);

/* The highest value that the other inputs leave to @input. */
int sp_crawl_query_get_max(const SpCrawlQuery *self, const SpCrawlInput *input);

/* Sets @input to a value in its range. Inputs that may not exceed it are lowered with it. */
void sp_crawl_query_set(SpCrawlQuery *self, const SpCrawlInput *input, int value);

/* Applies "KEY=VALUE" texts, up to a NULL. An error names the key and what it
 * allows, and leaves @self as it was. */
bool sp_crawl_query_parse(SpCrawlQuery *self, const char *const *settings, GError **error);
