/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* The tables of data/crawl.json, read on first use and shared by all threads. A table or a field
 * that is missing is a programmer's mistake. */
typedef JsonObject SpCrawlRow;

int sp_crawl_table_count(const char *table);
SpCrawlRow *sp_crawl_table_get(const char *table, int index);

int sp_crawl_table_index(const char *table, const char *id);
SpCrawlRow *sp_crawl_table_find(const char *table, const char *id);

/* In a table of steps, the last row whose "from" is at most @value. */
SpCrawlRow *sp_crawl_table_step(const char *table, int value);

bool sp_crawl_row_has(SpCrawlRow *self, const char *field);
int sp_crawl_row_number(SpCrawlRow *self, const char *field);

/* False and NULL where the field is left out. */
bool sp_crawl_row_flag(SpCrawlRow *self, const char *field);
const char *sp_crawl_row_word(SpCrawlRow *self, const char *field);

/* A field that is a formula: base + (times * @x + plus) / per. Exact, then rounded down. */
double sp_crawl_row_apply_exact(SpCrawlRow *self, const char *field, int x);
int sp_crawl_row_apply(SpCrawlRow *self, const char *field, int x);
