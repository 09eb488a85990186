/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "import/seen/sp-shown.h"
#include "import/sp-import-notes.h"

/* What the menus of skills, forms and spells say. A plain value. */
typedef struct {
  /* With what Shien, Djem So and gear lend. */
  SpShown ranks[SP_N_SKILLS];
  SpShown form;
  /* Of SP_CATALOGUE_SPELLS. */
  SpIdSet spells;
} SpTraining;

/* Each reader takes one line with single spaces, and says whether it was of that kind. */

/* "form II: Makashi [Expert]", or "a - saber [Basic / Expert]". */
bool sp_training_read_skill(SpTraining *self, const char *line, SpImportNotes *notes);

/* "Makashi (skilled, active)", after the menu's letter. @is_picked if the player has marked it. */
bool sp_training_read_form(SpTraining *self, const char *line, bool is_picked);

/* "force bolt 1 attack 0%", after the menu's letter. */
bool sp_training_read_spell(SpTraining *self, const char *line, SpImportNotes *notes);
