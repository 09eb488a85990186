/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

#include <string.h>

/* What blows have left on the target, carried to the next blow and the next turn. It is small and
 * has no padding, so that it compares and hashes as bytes. */
typedef struct {
  gint16 study;
  gint16 general_study;
  gint16 bleeding;
  guint8 punctures;
  guint8 opening;
  /* Which of a fight's distinct turns comes next. */
  guint8 phase;
  bool asleep;
  bool unaware;
  bool stunned;
  bool confused;
  bool blinded;
  bool leg_wounded;
  bool cancelled;
  /* Levels. */
  guint8 drained;
  guint8 unused[7];
} SpTargetCondition;

G_STATIC_ASSERT(sizeof(SpTargetCondition) == 3 * sizeof(guint64));

/* The target as the situation has it, before any blow. */
static inline SpTargetCondition
sp_target_condition_at_start(const SpSituation *situation)
{
  return (SpTargetCondition){
      .study = (gint16)situation->study,
      .asleep = situation->target_state == SP_TARGET_STATE_SLEEPING,
      .unaware = situation->target_state == SP_TARGET_STATE_UNAWARE,
      .stunned = situation->target_state == SP_TARGET_STATE_STUNNED,
  };
}

/* Each of these wears off on one of the target's moves in this many. */
enum {
  SP_MOVES_PUNCTURED = 2,
  SP_MOVES_STUNNED = 10,
  SP_MOVES_CONFUSED = 50,
  SP_MOVES_LAME = 60,
};

enum {
  /* One felling blow in this many wounds a leg. */
  SP_FELLS_PER_WOUND = 20,
};

/* What every move of the target takes off, without a roll. */
static inline void
sp_target_condition_fade(SpTargetCondition *self)
{
  self->general_study =
      (gint16)(self->general_study - (self->general_study > 0) + (self->general_study < 0));
  self->opening -= self->opening > 0;
}

/* These two suit a GHashTable. */
static inline gboolean
sp_target_condition_equal(gconstpointer condition, gconstpointer other)
{
  return memcmp(condition, other, sizeof(SpTargetCondition)) == 0;
}

static inline guint
sp_target_condition_hash(gconstpointer condition)
{
  const guint64 mixer = G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  guint64 words[3];

  memcpy(words, condition, sizeof words);
  return (guint)((((words[0] * mixer) >> 7) ^ (words[1] + words[2] * mixer)) * mixer >> 32);
}
