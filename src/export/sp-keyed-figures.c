/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-keyed-figures.h"

#include <math.h>

SpKeyedFigures
sp_keyed_figures(const SpFigures *figures)
{
  const bool is_shot_at = figures->is_shot_at;
  const SpCharge charge = figures->charge;

  return (SpKeyedFigures){
      .hazards = {{"hazards", &figures->hazards},
                  {"passive_hazards", &figures->passive_hazards},
                  {"special_hazards", &figures->special_hazards}},
      .shot = {{"shot_hit_chance", is_shot_at ? figures->shot_hit_chance : NAN},
               {"shot_damage", is_shot_at ? figures->shot_damage : NAN},
               {"volley_damage", is_shot_at ? figures->volley_damage : NAN}},
      .charge = {{"charge_per_turn", charge.is_lit ? (double)charge.per_turn : NAN},
                 {"charge_per_hit", charge.is_lit ? (double)charge.per_hit : NAN},
                 {"saber_turns", charge.is_lit ? charge.turns : NAN}},
  };
}

SpKeyedDuel
sp_keyed_duel(const SpDuels *duels, SpForm form, int index)
{
  const bool with_specials = index > 0;
  const SpDuel *duel = with_specials ? &duels->shown[form] : &duels->plain[form];

  return (SpKeyedDuel){with_specials ? "duel_with_specials" : "duel",
                       duel->fights > 0 && duel->with_specials == with_specials ? duel : NULL};
}
