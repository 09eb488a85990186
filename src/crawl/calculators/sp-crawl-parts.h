/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/calculators/sp-crawl-calculators.h"
#include "crawl/sp-crawl-answer.h"
#include "crawl/sp-crawl-dice.h"
#include "crawl/sp-crawl-tables.h"

#include <glib/gi18n.h>

/* What a calculator is written with. Every key must be one that it declares. */

#define SP_CRAWL_MAX_SKILL 27
#define SP_CRAWL_MAX_LEVEL 27
#define SP_CRAWL_MAX_POWER 200
#define SP_CRAWL_MAX_PIETY 200

/* One of several unrelated things that a calculator covers, by its id in their table. */
typedef struct {
  const char *id;
  void (*calculate)(SpCrawlAnswer *answer);
} SpCrawlPage;

/* The value of an input. Reading is what marks it as used, so read only those that apply. */
int sp_crawl_read(SpCrawlAnswer *answer, const char *key);

/* The same for a choice: the row of its table that is chosen. */
SpCrawlRow *sp_crawl_read_row(SpCrawlAnswer *answer, const char *key);

/* Reads an input that holds the N of version 0.N, and makes that the answer's version. */
int sp_crawl_read_version(SpCrawlAnswer *answer, const char *key);

/* Runs the page that the choice @key names, with its row's version and outputs. @pages ends with a
 * NULL id. */
void sp_crawl_run_page(SpCrawlAnswer *answer, const char *key, const SpCrawlPage *pages);

/* Gives the output @key its number. */
void sp_crawl_put(SpCrawlAnswer *answer, const char *key, double number);

/* Gives the output @key its word, which must outlive the answer. */
void sp_crawl_put_word(SpCrawlAnswer *answer, const char *key, const char *word);

/* Puts every member of the row's "outputs", if it has any. */
void sp_crawl_put_row(SpCrawlAnswer *answer, SpCrawlRow *row);

/* Puts the outputs PREFIXmin, PREFIXmax and PREFIXmean, those that are declared. */
void sp_crawl_put_summary(SpCrawlAnswer *answer, const char *prefix, SpDist dist);

/* Marks a figure that has been put as unconfirmed. */
void sp_crawl_doubt(SpCrawlAnswer *answer, const char *key, const char *reason);

/* Adds a translated sentence on what the figures leave out. */
void sp_crawl_note(SpCrawlAnswer *answer, const char *sentence);

/* Says what the answer's distributions are of, and in what unit. */
void sp_crawl_title_rolls(SpCrawlAnswer *answer, const char *title, const char *unit);

/* Adds a distribution, made in the answer's arena, for the window to chart. */
void sp_crawl_add_roll(SpCrawlAnswer *answer, const char *name, SpDist dist);

/* What a species starts with and gains by @level. */
extern const SpCrawlOutput sp_crawl_species_outputs[];

/* Puts those outputs for @species at @level. */
void sp_crawl_put_species(SpCrawlAnswer *answer, SpCrawlRow *species, int level);
