/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* The tables of data/crawl.json, read on first use and shared by all threads. A table or a field
 * that is missing is a programmer's mistake. */
typedef JsonObject SpCrawlRow;

/* How many rows @table has. */
int sp_crawl_table_count(const char *table);

/* The row at @index. Rows live as long as the program. */
SpCrawlRow *sp_crawl_table_get(const char *table, int index);

/* Where the row with this "id" stands. */
int sp_crawl_table_index(const char *table, const char *id);

/* The row with this "id". */
SpCrawlRow *sp_crawl_table_find(const char *table, const char *id);

/* In a table of steps, the last row whose "from" is at most @value. */
SpCrawlRow *sp_crawl_table_step(const char *table, int value);

/* Whether the row has @field. */
bool sp_crawl_row_has(SpCrawlRow *self, const char *field);

/* A field that is a whole number. */
int sp_crawl_row_number(SpCrawlRow *self, const char *field);

/* A field that is true or false; false where it is left out. */
bool sp_crawl_row_flag(SpCrawlRow *self, const char *field);

/* A field that is text; NULL where it is left out. */
const char *sp_crawl_row_word(SpCrawlRow *self, const char *field);

/* A field that is a formula, worked out for @x: base + (times * @x + plus) / per. */
double sp_crawl_row_apply_exact(SpCrawlRow *self, const char *field, int x);

/* The same, rounded down. */
int sp_crawl_row_apply(SpCrawlRow *self, const char *field, int x);
