/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-body.h"

#include "rules/character/sp-armor.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-maxima.h"
#include "rules/character/sp-regeneration.h"
#include "rules/gear/sp-grants.h"
#include "rules/gear/sp-weight.h"

#include <math.h>

static void
explain_gear_weight(const SpHero *hero, SpTerms *terms)
{
  const SpBuild *build = hero->build;
  const SpItem *item = &build->gear[SP_SLOT_WEAPON];

  if (item->type)
    sp_terms_append(terms, sp_weight_carried(item, &build->character), "%s", item->type->name);
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN) {
    item = &build->gear[slot];
    if (item->type)
      sp_terms_append(terms, sp_weight_worn(item, &build->character), "%s", item->type->name);
  }
  for (guint place = 0; (item = sp_build_next_idle(build, &place));)
    sp_terms_append(terms, sp_weight_carried(item, &build->character), "%s", item->type->name);
}

double
sp_body_figure(const SpHero *hero, SpBodyFigure figure, SpTerms *terms)
{
  const SpCharacter *character = &hero->build->character;

  switch (figure) {
  case SP_BODY_FIGURE_MAGIC_CANCELLATION:
    if (terms)
      sp_armor_explain_magic_cancellation(hero, terms);
    return sp_armor_magic_cancellation(hero);
  case SP_BODY_FIGURE_MAX_HP:
    return sp_max_hp(character, hero->attributes[SP_ATTRIBUTE_CON], terms);
  case SP_BODY_FIGURE_MAX_ENERGY:
    return sp_max_energy(character, hero->attributes[SP_ATTRIBUTE_INT], terms);
  case SP_BODY_FIGURE_HP_REGENERATION:
    return sp_hp_regeneration(hero, terms);
  case SP_BODY_FIGURE_ENERGY_REGENERATION:
    return sp_energy_regeneration(hero, terms);
  case SP_BODY_FIGURE_GEAR_WEIGHT:
    if (terms)
      explain_gear_weight(hero, terms);
    return hero->load.gear_weight;
  case SP_BODY_FIGURE_CAPACITY:
    return sp_capacity(character, hero->attributes, sp_hero_has(hero, SP_PROPERTY_LEVITATION),
                       &hero->worn.influence, terms);
  }
  g_return_val_if_reached(0);
}

void
sp_body_init(SpBody *self, const SpHero *hero)
{
  g_return_if_fail(self != NULL && hero != NULL);

  self->properties = hero->you.properties;
  self->load = hero->load;
  self->spells = hero->build->spells;
  self->blocked_forms = 0;
  for (SpBodyFigure figure = 0; figure < SP_N_BODY_FIGURES; figure++)
    self->values[figure] = sp_body_figure(hero, figure, NULL);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if ((sp_form_blocking_marks(form) & hero->worn.influence.marks) &&
        sp_hero_can_learn(hero, form))
      self->blocked_forms |= SP_BIT(form);
  SP_FOR_IDS (spell, self->spells)
    self->casts[spell] = sp_cast(hero, sp_catalogue_record(SP_CATALOGUE_SPELLS, spell), NULL);
}

SpBodyChange
sp_body_change(const SpBody *before, const SpBody *after)
{
  SpBodyChange self = {
      .gained =
          sp_properties_for_combat(sp_properties_lacking(before->properties, after->properties)),
      .lost =
          sp_properties_for_combat(sp_properties_lacking(after->properties, before->properties)),
      .forms_blocked = after->blocked_forms & ~before->blocked_forms,
      .forms_freed = before->blocked_forms & ~after->blocked_forms,
      .weight = after->load.weight - before->load.weight,
      .encumbrance_before = before->load.encumbrance,
      .encumbrance = after->load.encumbrance,
  };

  SP_FOR_IDS (spell, after->spells) {
    if (sp_id_set_has(before->spells, spell) &&
        fabs(after->casts[spell].failure - before->casts[spell].failure) >
            fabs(self.failure - self.failure_before)) {
      self.spell = sp_catalogue_record(SP_CATALOGUE_SPELLS, spell);
      self.failure_before = before->casts[spell].failure;
      self.failure = after->casts[spell].failure;
    }
  }
  return self;
}

SpPropertySet
sp_properties_for_combat(SpPropertySet properties)
{
  SpPropertySet kept = {0};

  SP_FOR_PROPERTIES (property, properties)
    if (sp_property_info(property)->combat)
      sp_properties_add(&kept, property);
  return kept;
}
