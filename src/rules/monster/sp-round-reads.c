/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-round-reads.h"

#define GUARD(name) SP_BIT(SP_GUARD_##name)

static void
add_trigger(SpRoundReads *self, const SpTrigger *trigger)
{
  sp_guards_add(&self->guards, &trigger->needs);
  sp_guards_add(&self->guards, &trigger->stopped_by);
  self->cancellation |= trigger->cancellable;
}

static void
add_extra(SpRoundReads *self, const SpHarmExtra *extra)
{
  add_trigger(self, &extra->trigger);
  sp_guards_add(&self->guards, &extra->resisted_by);
  sp_guards_add(&self->guards, &extra->immune);
  sp_guards_add(&self->guards, &extra->doubled_for);
  sp_guards_add(&self->guards, &extra->halved_by);
  if (extra->resistance == SP_RESISTANCE_EACH_SOURCE)
    sp_guards_add(&self->guards, &(SpGuards){.of_gear = extra->resisted_by.properties});
}

static void
add_type(SpRoundReads *self, const SpAttack *attack, const SpAttackDamage *damage)
{
  const SpHarms *harms = &damage->harms;

  for (int i = 0; i < harms->n_extras; i++)
    add_extra(self, &harms->extras[i]);
  for (int i = 0; i < harms->n_riders; i++) {
    if (harms->riders[i].ends_round) {
      add_trigger(self, &harms->riders[i].trigger);
      self->hits_can_help = true;
    }
  }
  sp_guards_add(&self->guards, &damage->empty_for);
  if (attack->type == SP_ATTACK_TYPE_HUG || damage->rule == SP_DAMAGE_RULE_WRAP)
    self->guards.words |= GUARD(SLIPPERY) | GUARD(CURSED_SLIPPERY);
  if (damage->rule == SP_DAMAGE_RULE_BRAIN)
    self->guards.words |= GUARD(HARD_HELM) | GUARD(SEALED);
  if (damage->rule == SP_DAMAGE_RULE_VORPAL)
    self->guards.words |= GUARD(HELM);
}

static void
add_harms(SpRoundReads *self, const SpHarms *harms)
{
  for (int i = 0; i < harms->n_extras; i++)
    add_extra(self, &harms->extras[i]);
  for (int i = 0; i < harms->n_riders; i++)
    add_trigger(self, &harms->riders[i].trigger);
}

static void
add_factors(SpGuards *self, SpFactors factors)
{
  for (const SpFactor *factor = factors.items; factor && factor < factors.items + factors.length;
       factor++) {
    if (factor->kind == SP_FACTOR_KIND_PROPERTY)
      sp_properties_add(&self->properties, factor->word);
    else if (factor->kind == SP_FACTOR_KIND_GUARD)
      self->words |= SP_BIT(factor->word);
  }
  if (sp_guards_has(self, SP_GUARD_ACTIVE_TELEPATHY)) {
    sp_properties_add(&self->properties, SP_PROPERTY_TELEPATHY);
    sp_properties_add(&self->of_gear, SP_PROPERTY_TELEPATHY);
    self->words |= GUARD(BLINDFOLD);
  }
}

static void
add_specials(SpGuards *self, const SpMonster *monster)
{
  const SpSpecialAttacks *attacks = sp_monster_special_attacks(monster);

  for (guint i = 0; attacks && i < attacks->n_components; i++) {
    const SpSpecialComponent *component = &attacks->components[i];

    add_factors(self, component->factors);
    if (component->effect->kind == SP_SPECIAL_KIND_SPELL)
      add_factors(self, attacks->spell_factors);
  }
}

SpRoundReads
sp_round_reads(const SpMonster *monster)
{
  SpRoundReads self = {0};

  sp_properties_add(&self.guards.properties, SP_PROPERTY_HALF_PHYSICAL_DAMAGE);
  for (const SpAttack *attack = monster->attacks;
       attack && attack < monster->attacks + monster->n_attacks; attack++) {
    add_type(&self, attack, attack->damage);
    add_type(&self, attack, attack->after_hit);
    for (int i = 0; i < attack->damage->n_shares; i++)
      add_type(&self, attack, attack->damage->shares[i].damage);
    self.hits_can_help |= attack->after_hit != attack->damage;
  }
  sp_properties_add(&self.guards.properties, SP_PROPERTY_DEFENSIVE_LUCK);
  return self;
}

SpGuards
sp_monster_reads(const SpMonster *monster)
{
  SpRoundReads reads = sp_round_reads(monster);

  for (const SpAttack *attack = monster->attacks;
       attack && attack < monster->attacks + monster->n_attacks; attack++) {
    add_harms(&reads, &attack->damage->harms);
    add_harms(&reads, &attack->after_hit->harms);
    for (int i = 0; i < attack->damage->n_shares; i++)
      add_harms(&reads, &attack->damage->shares[i].damage->harms);
  }
  if (monster->passive.damage)
    add_harms(&reads, &monster->passive.damage->passive);
  add_specials(&reads.guards, monster);
  return reads.guards;
}
