/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-delta.h"

#include <gio/gio.h>

/* One entry of a picker. Its strings are its own, and but for the glyph they are plain text. */
#define SP_TYPE_CHOICE (sp_choice_get_type())
G_DECLARE_FINAL_TYPE(SpChoice, sp_choice, SP, CHOICE, GObject)

struct _SpChoice {
  GObject parent_instance;

  char *title;
  /* Key facts, shown under the title and searched with it, on one line or a few; or NULL. */
  char *facts;
  /* If set, it makes the facts when they are first needed, since most of a long list is never seen.
   */
  char *(*make_facts)(const SpChoice *self, gpointer data);
  gpointer make_facts_data;
  /* Further words that find it; or NULL. */
  char *keywords;
  /* Markup shown before the title; or NULL. */
  char *glyph;
  /* Whether it is the present value. */
  bool current;

  /* What it stands for: whichever of these its maker finds useful. */
  int value;
  gconstpointer data;
  /* The build that choosing it would give, with the form to judge it by; or NULL. */
  SpBuild *outcome;
  /* What that would change, once the picker has weighed it. */
  bool is_weighed;
  SpDelta delta;
};

/* Adds a choice to @choices, and lends it for the rest to be filled in. */
SpChoice *sp_choice_add(GPtrArray *choices, const char *title, bool current);

/* Lends its facts, which may be NULL. */
const char *sp_choice_get_facts(SpChoice *self);

/* Gives it a copy of @build as its outcome, and lends that to be changed. */
SpBuild *sp_choice_start_outcome(SpChoice *self, const SpBuild *build);

typedef enum {
  SP_MATCH_TITLE,
  SP_MATCH_TITLE_START,
  SP_MATCH_IN_TITLE,
  SP_MATCH_ELSEWHERE,
  SP_MATCH_NONE,
} SpMatch;

/* How well every word of @query occurs, best first. Case and punctuation do not count. */
SpMatch sp_title_match(const char *title, const char *query);
SpMatch sp_choice_match(SpChoice *self, const char *query);
