/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-draw.h"
#include "rules/monster/sp-foe-attack.h"
#include "rules/monster/sp-harms.h"

/* What can befall you in a duel beside a blow's loss, and the names that hit points and deaths are
 * put down to. */

enum {
  SP_MAX_CAUSES = 128,
};

/* A place among the names. */
typedef int SpCause;

typedef struct {
  const char *names[SP_MAX_CAUSES];
  int length;
} SpCauseNames;

typedef enum {
  /* The fight goes on as if it had not happened. */
  SP_MISHAP_NONE,
  SP_MISHAP_DAMAGE,
  SP_MISHAP_DEATH,
  SP_MISHAP_DEATH_TOUCH,
  SP_MISHAP_BRAIN_EATEN,
  SP_MISHAP_PARALYSIS,
  SP_MISHAP_DARKNESS,
  SP_MISHAP_FOE_HEALS,
} SpMishapKind;

typedef struct {
  SpMishapKind kind;
  SpCause cause;
  SpOdds odds;
  /* Each serves some kinds: hit points, Intelligence, and paralysis. */
  SpFraction amount;
  SpDrawTable roll;
  SpDice turns;
} SpMishap;

typedef struct {
  const SpMishap *items;
  int length;
} SpMishaps;

/* The cause that has this name, whatever the case of its first letter. It is added if need be. */
SpCause sp_cause_named(SpCauseNames *self, const char *name);

/* What a hazard does in a duel. */
SpMishapKind sp_mishap_kind(SpHazard hazard, SpHazardSource source);
