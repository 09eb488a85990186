/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-query.h"
#include "dice/sp-dist.h"

#include <math.h>

#define SP_CRAWL_MAX_ROLLS 2

typedef struct {
  const SpCrawlOutput *output;
  /* A flag is 0 or 1. NAN where there is no such figure, as for the spell level of a wand. */
  double number;
  /* For a word. */
  const char *word;
  /* Why the figure is unconfirmed, as a sentence; or NULL. */
  const char *doubt;
} SpCrawlFigure;

typedef struct {
  const char *name;
  SpDist dist;
} SpCrawlRoll;

/* What a calculator gives for one query. Its text is translated. */
struct SpCrawlAnswer {
  SpCrawlQuery query;
  /* Of the game, for these inputs. */
  char version[16];
  /* Of SpCrawlFigure: the outputs that apply to these inputs. */
  GArray *figures;
  /* Sentences on what the figures leave out. */
  GPtrArray *notes;
  /* The distributions behind the figures, if any, and what they are amounts of. */
  const char *rolls_title;
  const char *rolls_unit;
  SpCrawlRoll rolls[SP_CRAWL_MAX_ROLLS];
  int roll_count;
  /* The set of inputs that the calculator read. */
  unsigned inputs_read;
  SpArena arena;
};

/* Runs the calculator of @query on its inputs. Safe on any thread. */
SpCrawlAnswer *sp_crawl_answer_new(const SpCrawlQuery *query);

/* Frees the answer, with its figures and distributions. */
void sp_crawl_answer_free(SpCrawlAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpCrawlAnswer, sp_crawl_answer_free)

/* False for an input that the chosen spell, effect, species or item ignores. */
bool sp_crawl_answer_uses(const SpCrawlAnswer *self, const SpCrawlInput *input);

/* The figure of the output @key; NULL if it does not apply to these inputs. */
const SpCrawlFigure *sp_crawl_answer_find(const SpCrawlAnswer *self, const char *key);

/* As people read it: "28.5", "+1", "43.1%", "yes". */
char *sp_crawl_figure_to_text(const SpCrawlFigure *self);
