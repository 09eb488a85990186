/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

#include <json-glib/json-glib.h>

/* When a power acts. data/README.md explains each word; rules/gear/sp-scene.h tests them. */

/* The words that stand alone and are no monster tag. */
typedef enum {
  SP_FACT_BLESSED,      /*< nick=item:blessed >*/
  SP_FACT_UNCURSED,     /*< nick=item:uncursed >*/
  SP_FACT_CURSED,       /*< nick=item:cursed >*/
  SP_FACT_LIT,          /*< nick=item:lit >*/
  SP_FACT_SECOND_BLADE, /*< nick=item:second-blade >*/
  SP_FACT_FULL_SIZE,    /*< nick=item:full-size >*/
  SP_FACT_BODY_ARMOR,   /*< nick=wearing:body >*/
  SP_FACT_CHEST_ARMOR,  /*< nick=wearing:chest >*/
  SP_FACT_CLOAK,        /*< nick=wearing:cloak >*/
  SP_FACT_SHIELD,       /*< nick=wearing:shield >*/
  SP_FACT_TWO_WEAPONS,
  SP_FACT_MAIN_HAND,
  SP_FACT_ALONE,
  SP_FACT_BOTH_BLADES,
  SP_FACT_FOCUSING,
  SP_FACT_MARTIAL_ARTS,
  SP_FACT_MARTIAL_EXPERT,
  SP_FACT_FLAT_FOOTED,
  SP_FACT_TARGET_SABER,
  SP_FACT_BACK_TURNED,
  SP_FACT_LIVING,
  SP_FACT_CROSS_ALIGNED,
  SP_FACT_APPLIES,
} SpFact;

typedef guint32 SpFactSet;
G_STATIC_ASSERT(SP_FACT_APPLIES < 32);

/* What comes before the colon. The first two have none. */
typedef enum {
  SP_WORD_KIND_FACT, /*< skip >*/
  SP_WORD_KIND_TAG,  /*< skip >*/
  SP_WORD_KIND_RESISTS,
  SP_WORD_KIND_VULNERABLE,
  SP_WORD_KIND_HATES,
  SP_WORD_KIND_IS,
  SP_WORD_KIND_YOU,
  SP_WORD_KIND_HAVE,
  SP_WORD_KIND_FAITH,
  SP_WORD_KIND_OFFHAND,
  SP_WORD_KIND_MATERIAL,
} SpWordKind;

typedef struct {
  SpWordKind kind;
  /* In the enum that goes with the kind. An off hand and a material have an id instead. */
  int value;
  const char *id;
} SpWord;

typedef struct {
  const SpWord *items;
  guint length;
} SpWords;

/* The numbers that a condition can hold within a range. */
typedef enum {
  SP_GAUGE_ROLL, /*< nick=d >*/
  SP_GAUGE_ENCHANTMENT,
  SP_GAUGE_INSIGHT,
  SP_GAUGE_SANITY,
  SP_GAUGE_HEALTH,
  SP_GAUGE_LEVEL,
} SpGauge;
#define SP_N_GAUGES (SP_GAUGE_LEVEL + 1)

/* All zeroes always holds. */
typedef struct {
  SpWords needs;
  SpWords any;
  SpWords unless;
  /* The lowest and highest value of each gauge that is in the set. */
  guint32 gauges;
  int ranges[SP_N_GAUGES][2];
} SpCondition;

/* Reads a list of words. */
void sp_record_words(JsonObject *record, const char *key, SpWords *words);

/* Reads the keys of a condition, which stand among those of what it governs. */
SpCondition sp_record_condition(JsonObject *record);

/* Whether any of its words is one of @facts. */
bool sp_condition_mentions(const SpCondition *self, SpFactSet facts);
