/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-incoming.h"

#include "rules/character/sp-form-effects.h"
#include "rules/monster/sp-foe-shot.h"
#include "rules/monster/sp-passive.h"
#include "rules/monster/sp-specials.h"

#define FIGURE(name) SP_BIT(SP_FIGURE_##name)

static SpFigureSet
approximate_figures(const SpMonster *monster, const SpSpecialAttacks *specials)
{
  const SpFigureSet of_round = FIGURE(DAMAGE_TAKEN_PER_ROUND) | FIGURE(DAMAGE_TAKEN_SD) |
                               FIGURE(DAMAGE_TAKEN_PER_TURN) | FIGURE(TOTAL_DAMAGE_TAKEN_PER_TURN);

  return (sp_round_is_rough(monster) ? of_round : 0) |
         (monster->tags[SP_MONSTER_TAG_OWN_ATTACK_RULES] ? FIGURE(ENEMY_HIT_CHANCE) : 0) |
         (monster->tags[SP_MONSTER_TAG_OWN_PASSIVE] ? FIGURE(PASSIVE_DAMAGE_PER_ATTACK) : 0) |
         (specials ? FIGURE(SPECIAL_DAMAGE_PER_ROUND) | FIGURE(TOTAL_DAMAGE_TAKEN_PER_TURN) : 0);
}

static void
add_passive(const SpPassive *passive, double connect_chance, SpFigures *figures)
{
  const double answers = passive->always ? 1 : connect_chance;

  figures->values[SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK] = answers * sp_dist_mean(passive->loss);
  sp_risks_list(&passive->risks, answers, &figures->passive_hazards);
}

static void
add_passive_and_shot(const SpIncoming *self, SpFoe foe, const SpFormStatus *status,
                     const SpCombatant *you, double connect_chance, SpFigures *figures)
{
  /* The form's reflection counts for these two. */
  foe.guards = sp_hero_guards(self->hero, status);

  const SpPassive passive = sp_passive(self->arena, &foe, you, false);
  const SpFoeShot shot = sp_foe_shot(&foe, self->hero->build, you,
                                     sp_form_burn_chance(self->hero, status), (SpFoeShotTerms){0});

  add_passive(&passive, connect_chance, figures);
  figures->is_shot_at = shot.shoots;
  figures->shot_hit_chance = shot.hit_chance;
  figures->shot_damage = shot.damage;
  figures->volley_damage = shot.volley_damage;
}

SpRound *
sp_incoming_round(SpIncoming *self, const SpFormStatus *status, const SpProtection *protection)
{
  const SpRound *known = self->rounds[0] ? self->rounds[0] : self->rounds[1];
  SpRound *round =
      known ? self->rounds[sp_form_allows_both_blades(self->hero, status, known->foe->weapon)]
            : NULL;

  if (!round) {
    round = sp_round_new(self->arena,
                         sp_foe_new(self->arena, self->hero, status, protection, (SpFoeState){0}));
    self->rounds[round->foe->both_blades] = round;
  }
  return round;
}

SpRoundMeans
sp_incoming_figures(SpIncoming *self, const SpFormStatus *status, const SpProtection *protection,
                    double connect_chance, SpFigures *figures)
{
  const SpBuild *build = self->hero->build;
  const SpMonster *monster = build->target.monster;
  const SpSpecialAttacks *specials = sp_monster_special_attacks(monster);
  const SpCombatant you = sp_protection_combatant(&build->character, protection);
  SpRound *round = sp_incoming_round(self, status, protection);
  double *values = figures->values;
  const SpRoundMeans means =
      sp_round_resolve(round, &you, &values[SP_FIGURE_DAMAGE_TAKEN_SD], &figures->hazards);

  if (monster->passive.damage || monster->shot.shots > 0)
    add_passive_and_shot(self, *round->foe, status, &you, connect_chance, figures);
  if (specials) {
    const SpShelter shelter = sp_shelter(self->hero, status, protection);

    values[SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND] =
        sp_specials_per_round(specials, &shelter, &figures->special_hazards, NULL);
  }
  values[SP_FIGURE_ENEMY_HIT_CHANCE] = means.hit_chance;
  values[SP_FIGURE_INT_LOSS_PER_ROUND] = means.int_loss;
  values[SP_FIGURE_DAMAGE_TAKEN_PER_ROUND] = means.damage;
  values[SP_FIGURE_DAMAGE_TAKEN_PER_TURN] = sp_rounds_per_turn(build) * means.damage;
  values[SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN] =
      sp_rounds_per_turn(build) * (means.damage + values[SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND]);
  figures->approximate |= approximate_figures(monster, specials);
  return means;
}

bool
sp_round_is_rough(const SpMonster *monster)
{
  for (int i = 0; i < monster->n_attacks; i++)
    if (SP_HAS(monster->attacks[i].damage->marks, SP_DAMAGE_MARK_UNMODELLED))
      return true;
  return monster->tags[SP_MONSTER_TAG_OWN_ROUND] || monster->tags[SP_MONSTER_TAG_OWN_ATTACK_RULES];
}
