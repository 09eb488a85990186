/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-duel-json.h"

#include "catalogue/sp-enum-types.h"
#include "export/sp-keyed-figures.h"
#include "rules/explain/sp-duel-notes.h"

static void
write_causes(SpJsonWriter *writer, const char *key, const SpDuelCauses *causes)
{
  sp_json_begin_object(writer, key);
  for (int i = 0; i < causes->length; i++)
    sp_json_write_number(writer, causes->items[i].name, causes->items[i].value);
  sp_json_end_object(writer);
}

static void
write_duel(SpJsonWriter *writer, const char *key, const SpDuel *duel)
{
  sp_json_begin_object(writer, key);
  sp_json_write_number(writer, "win_chance", duel->win_chance.mean);
  sp_json_write_number(writer, "turns", duel->turns.mean);
  sp_json_write_number(writer, "hp_lost", duel->hp_lost.mean);
  sp_json_write_int(writer, "fights", duel->fights);
  sp_json_begin_object(writer, "standard_errors");
  sp_json_write_number(writer, "win_chance", duel->win_chance.error);
  sp_json_write_number(writer, "turns", duel->turns.error);
  sp_json_write_number(writer, "hp_lost", duel->hp_lost.error);
  sp_json_end_object(writer);
  sp_json_write_number(writer, "undecided", duel->undecided);
  write_causes(writer, "hurt_by", &duel->harms);
  write_causes(writer, "killed_by", &duel->deaths);
  sp_json_end_object(writer);
}

void
sp_report_write_duels(SpJsonWriter *writer, const SpDuels *duels, SpForm form)
{
  g_return_if_fail(writer != NULL && duels != NULL);

  for (int i = 0; i < SP_N_KEYED_DUELS; i++) {
    const SpKeyedDuel keyed = sp_keyed_duel(duels, form, i);

    if (keyed.duel)
      write_duel(writer, keyed.key, keyed.duel);
    else
      sp_json_write_string(writer, keyed.key, NULL);
  }
}

void
sp_report_write_verdict(SpJsonWriter *writer, const SpDuels *duels, const SpBuild *build)
{
  g_return_if_fail(writer != NULL && duels != NULL && build != NULL);

  const SpDuelRanking ranking = sp_duels_rank(duels);
  g_autofree char *text = sp_duels_verdict(duels);
  g_auto(GStrv) trust = sp_duel_trust_notes(build);

  sp_json_begin_object(writer, "verdict");
  sp_json_write_string(writer, "text", text);
  sp_json_begin_array(writer, "best_forms");
  for (int i = 0; i < ranking.length; i++)
    if (ranking.place[ranking.forms[i]] == 1 && SP_HAS(duels->usable, ranking.forms[i]))
      sp_json_write_string(writer, NULL, sp_enum_id(SP_TYPE_FORM, ranking.forms[i]));
  sp_json_end_array(writer);
  sp_json_write_strings(writer, "trust", (const char *const *)trust);
  sp_json_end_object(writer);
}
