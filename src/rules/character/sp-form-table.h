/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

/* The rows of data/forms.json. */
typedef enum {
  SP_FORM_ROW_TO_HIT,
  SP_FORM_ROW_COUNTER_TO_HIT,
  SP_FORM_ROW_AGAINST_SABER,
  SP_FORM_ROW_WRONG_SABER,
  SP_FORM_ROW_DUELING,
  SP_FORM_ROW_DUELING_DAMAGE,
  SP_FORM_ROW_CROWD_TO_HIT,
  SP_FORM_ROW_CROWD_AC,
  SP_FORM_ROW_CROWD_DAMAGE,
  SP_FORM_ROW_AC,
  SP_FORM_ROW_AC_DIVISOR,
  SP_FORM_ROW_STUDY_STEP,
  SP_FORM_ROW_STUDY_LIMIT,
  SP_FORM_ROW_COUNTER_CHANCE,
  SP_FORM_ROW_BURN_CHANCE,
  SP_FORM_ROW_SPEED,
  SP_FORM_ROW_DICE,
  SP_FORM_ROW_FLAT,
  SP_FORM_ROW_REFUND,
  SP_FORM_ROW_STAGGER_FACES,
  SP_FORM_ROW_STAGGER_CHANCE,
  SP_FORM_ROW_STAGGER_OTHERWISE,
} SpFormRow;
#define SP_N_FORM_ROWS (SP_FORM_ROW_STAGGER_OTHERWISE + 1)

/* A cell, as the game or the wiki has it. It is 0 where the form lacks the row or the column, and
 * for SP_FORM_NONE. */
double sp_form_table_get(SpForm form, SpFormRow row, SpRank rank, bool wiki);

/* Whether data/forms.json gives the form this row at all. */
bool sp_form_table_has_row(SpForm form, SpFormRow row);
