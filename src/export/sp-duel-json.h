/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "rules/duel/sp-duel.h"

/* A form's two duels as JSON and CSV have them. */
typedef struct {
  const char *key;
  /* NULL if it was not played, as the one with special attacks is not against a target with none.
   */
  const SpDuel *duel;
} SpKeyedDuel;

enum {
  SP_N_KEYED_DUELS = 2,
};

/* The duel without special attacks at @index 0, and the one with them at 1. */
SpKeyedDuel sp_keyed_duel(const SpDuels *duels, SpForm form, int index);

/* The members "duel" and "duel_with_specials" of a form. */
void sp_report_write_duels(SpJsonWriter *writer, const SpDuels *duels, SpForm form);

/* The member "verdict" of a report: the best forms, and how far to trust that. */
void sp_report_write_verdict(SpJsonWriter *writer, const SpDuels *duels, const SpBuild *build);
