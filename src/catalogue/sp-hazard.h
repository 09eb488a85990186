/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-record.h"

/* What an attack does to you besides taking hit points. A hazard is its place in data/hazards.json,
 * which starts with the ones that the rules name. */
typedef enum {
  SP_HAZARD_NONE = -1, /*< skip >*/
  SP_HAZARD_BEHEADING,
  SP_HAZARD_DEATH_TOUCH,
  SP_HAZARD_BRAIN_EATING,
  SP_HAZARD_DIGESTION,
  SP_HAZARD_HALVING,
  SP_HAZARD_HELD,
  SP_HAZARD_HIJACK,
  SP_HAZARD_PARALYSIS,
  SP_HAZARD_SLEEP,
  SP_HAZARD_BLEEDING,
  SP_HAZARD_ARMOR_DAMAGE,
  SP_HAZARD_DARKNESS,
  SP_HAZARD_SUMMONING,
  SP_HAZARD_LEVEL_DRAIN,
  SP_HAZARD_STUN,
} SpHazard;
#define SP_N_HAZARDS 63

typedef guint64 SpHazardSet;
G_STATIC_ASSERT(SP_N_HAZARDS <= 64);
#define SP_HAZARD_BIT(hazard) (G_GUINT64_CONSTANT(1) << (hazard))

/* Declares @hazard and loops over a set. */
#define SP_FOR_HAZARDS(hazard, set)                                                                \
  for (SpHazard(hazard) = sp_hazards_next((set), SP_HAZARD_NONE); (hazard) != SP_HAZARD_NONE;      \
       (hazard) = sp_hazards_next((set), (hazard)))

/* How a hazard kills, the worst last. */
typedef enum {
  SP_KILLS_NEVER,
  SP_KILLS_IN_TIME,
  SP_KILLS_UNLESS_CURED,
  SP_KILLS_AT_ONCE,
} SpKills;

typedef struct {
  const char *id;
  const char *name;
  /* Whole sentences. */
  const char *effect;
  /* Whether they hold only where a blow inflicts it, and not a spell or a gaze. */
  bool effect_is_of_blows;
  SpKills kills;
} SpHazardInfo;

/* A chance for each of some hazards. One that is listed at 0 is there, but you are safe from it. */
typedef struct {
  SpHazardSet listed;
  double chances[SP_N_HAZARDS];
} SpHazardChances;

/* The record of a hazard. */
const SpHazardInfo *sp_hazard_info(SpHazard hazard);

/* Reads a record. The result lives as long as the program. */
gpointer sp_hazard_info_new(JsonObject *record);

/* The hazard that a record names under @key, or SP_HAZARD_NONE. */
SpHazard sp_record_hazard(JsonObject *record, const char *key);

/* The first of @set after @hazard, or SP_HAZARD_NONE. */
static inline SpHazard
sp_hazards_next(SpHazardSet set, SpHazard hazard)
{
  set &= ~(SP_HAZARD_BIT(hazard + 1) - 1);
  return set ? __builtin_ctzll(set) : SP_HAZARD_NONE;
}
