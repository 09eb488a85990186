/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-incoming-terms.h"

#include "base/sp-text.h"
#include "rules/monster/sp-incoming.h"
#include "rules/monster/sp-specials.h"

#include <glib/gi18n.h>

static void
add_attacks(SpTerms *terms, const SpRound *round, const SpRoundMeans *means, double rounds)
{
  for (int i = 0; i < round->n_attacks; i++) {
    const SpAttackShare *share = &means->attacks[i];
    g_autofree char *name = sp_foe_attack_describe(&round->attacks[i]);

    if (share->hits > 0)
      /* Translators: an attack, how many times it hits, and the damage of each hit. */
      sp_terms_append(terms, rounds * share->damage, _("%s: %.2f hits × %.1f"), name,
                      rounds * share->hits, share->damage / share->hits);
  }
}

double
sp_explain_incoming(const SpHero *hero, const SpFormStatus *status, const SpProtection *protection,
                    const SpFigures *figures, SpTerms *terms[SP_N_FIGURES], SpTerms *accuracy)
{
  const SpMonster *monster = hero->build->target.monster;
  const SpCombatant you = sp_protection_combatant(&hero->build->character, protection);
  const SpShelter shelter = sp_shelter(hero, status, protection);
  const double rounds = sp_rounds_per_turn(hero->build);
  const double *values = figures->values;
  g_auto(SpArena) arena;

  sp_arena_init(&arena);

  SpRound *round = sp_incoming_round(&(SpIncoming){&arena, hero}, status, protection);
  const SpRoundMeans means = sp_round_means(round, &you);
  const double special = sp_specials_per_round(sp_monster_special_attacks(monster), &shelter, NULL,
                                               terms[SP_FIGURE_SPECIAL_DAMAGE_PER_ROUND]);

  if (sp_round_first(round))
    sp_foe_attack_explain_accuracy(sp_round_first(round), &you, accuracy);
  add_attacks(terms[SP_FIGURE_DAMAGE_TAKEN_PER_ROUND], round, &means, 1);
  add_attacks(terms[SP_FIGURE_DAMAGE_TAKEN_PER_TURN], round, &means, rounds);
  add_attacks(terms[SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN], round, &means, rounds);
  sp_terms_append(terms[SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN], rounds * special,
                  _("Special attacks: %.3g rounds × %.1f"), rounds, special);
  sp_terms_append(terms[SP_FIGURE_INT_LOSS_PER_ROUND], values[SP_FIGURE_INT_LOSS_PER_ROUND], "%s",
                  sp_hazard_info(SP_HAZARD_BRAIN_EATING)->name);
  if (monster->passive.damage)
    sp_terms_append(terms[SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK],
                    values[SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK], _("Its answer (%s)"),
                    monster->passive.damage->name);
  return rounds * sp_round_counter_rolls(&means, status->active);
}

char *
sp_foe_attack_describe(const SpFoeAttack *attack)
{
  const SpAttackDamage *damage = attack->record->damage;
  const SpAttackType type = attack->record->type;
  g_autofree char *name =
      g_strdup(attack->weapon                          ? attack->weapon->name
               : type == SP_ATTACK_TYPE_WEAPON         ? _("Punch")
               : type == SP_ATTACK_TYPE_OFFHAND_WEAPON ? _("Off-hand punch")
                                                       : sp_attack_type_name(type));

  sp_text_capitalize(name);
  if (damage->rule == SP_DAMAGE_RULE_PHYSICAL)
    return g_steal_pointer(&name);
  /* Translators: an attack and its kind of damage, as in "Sting (poison)". */
  return g_strdup_printf(_("%s (%s)"), name, damage->name);
}
