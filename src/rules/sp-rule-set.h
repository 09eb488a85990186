/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

/* Each point on which NetHackWiki's article on lightsaber forms departs from the game. */
typedef enum {
  SP_DIFFERENCE_BLOCKED_FORM,
  SP_DIFFERENCE_RESTRICTED_SHII_CHO,
  SP_DIFFERENCE_WHO_LEARNS,
  SP_DIFFERENCE_MIRRORED_ARC,
  SP_DIFFERENCE_NIMAN_ARMOR,
  SP_DIFFERENCE_NO_LIT_SABER,
  SP_DIFFERENCE_MAKASHI_SKILLED_TO_HIT,
  SP_DIFFERENCE_MAKASHI_EXPERT_TO_HIT,
  SP_DIFFERENCE_MAKASHI_SKILLED_DAMAGE,
  SP_DIFFERENCE_MAKASHI_EXPERT_DAMAGE,
  SP_DIFFERENCE_MAKASHI_CROWD,
  SP_DIFFERENCE_MAKASHI_ROD_OF_FORCE,
  SP_DIFFERENCE_MAKASHI_VAJRA,
  SP_DIFFERENCE_MAKASHI_TWO_WEAPON_STUDY,
  SP_DIFFERENCE_MAKASHI_STUDY_LIMIT,
  SP_DIFFERENCE_MAKASHI_SECOND_BLADE,
  SP_DIFFERENCE_MAKASHI_TRAITS,
  SP_DIFFERENCE_FLAT_FOOTED_AC,
  SP_DIFFERENCE_SORESU_COUNTER,
  SP_DIFFERENCE_SORESU_SPEED,
  SP_DIFFERENCE_BURN_ODDS,
  SP_DIFFERENCE_BURN_RANK,
  SP_DIFFERENCE_ATARU_SECOND_BLADE,
  SP_DIFFERENCE_ATARU_SOMERSAULT,
  SP_DIFFERENCE_ATARU_MOVED,
  SP_DIFFERENCE_ATARU_LEAP,
  SP_DIFFERENCE_SHIEN_CROWD,
  SP_DIFFERENCE_DJEM_SO_TO_HIT,
  SP_DIFFERENCE_DJEM_SO_STRENGTH,
  SP_DIFFERENCE_DJEM_SO_DICE,
  SP_DIFFERENCE_STAGGER_ODDS,
  SP_DIFFERENCE_NIMAN_PENALTY,
  SP_DIFFERENCE_NIMAN_RECENCY,
  SP_DIFFERENCE_TRAINING,
} SpDifference;
#define SP_N_DIFFERENCES (SP_DIFFERENCE_TRAINING + 1)

/* The differences on which the wiki is followed. Flipping one shows which rule moves a figure. */
typedef struct {
  guint64 wiki;
} SpRuleSet;

#define SP_RULES_GAME ((SpRuleSet){0})
#define SP_RULES_WIKI ((SpRuleSet){(G_GUINT64_CONSTANT(1) << SP_N_DIFFERENCES) - 1})

/* Whether it takes the wiki's side on @difference. */
static inline bool
sp_rule_set_follows_wiki(SpRuleSet self, SpDifference difference)
{
  return (self.wiki >> difference & 1) != 0;
}

/* The same rules, but on the other side of @difference. */
static inline SpRuleSet
sp_rule_set_flip(SpRuleSet self, SpDifference difference)
{
  return (SpRuleSet){self.wiki ^ G_GUINT64_CONSTANT(1) << difference};
}

/* "game" or "wiki". */
static inline const char *
sp_rule_set_id(SpRuleSet self)
{
  return self.wiki ? "wiki" : "game";
}
