/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-body-omissions.h"

#include "rules/explain/sp-gear-omissions.h"
#include "rules/gear/sp-grants.h"

#include <glib/gi18n.h>

static const SpMarkText ROLE_MARKS[] = {
    {"breath", {N_("your breath weapon is left out"), SP_ASPECT_NONE}},
    {"shadow-blades", {N_("the shadow blades of your bound spirit are left out"), SP_ASPECT_BLOWS}},
    {"techniques", {N_("movement techniques are left out"), SP_ASPECT_NONE}},
    {0},
};

static const SpOmissionText PROPERTIES[SP_N_PROPERTIES] = {
    [SP_PROPERTY_DISPLACEMENT] = {N_("attacks that go astray at your displaced image are left out"),
                                  SP_ASPECT_TARGET_ACCURACY},
    [SP_PROPERTY_INVISIBILITY] = {N_("attacks that go astray because you are unseen are left out"),
                                  SP_ASPECT_TARGET_ACCURACY},
    [SP_PROPERTY_OFFENSIVE_LUCK] = {N_("the luck that it lends your attacks is left out"),
                                    SP_ASPECT_ACCURACY | SP_ASPECT_TARGET_SHOTS},
    [SP_PROPERTY_FUMBLING] = {N_("the turns that you lose to fumbling are left out"),
                              SP_ASPECT_PACE},
};

static bool
knows_spells(const SpHero *hero)
{
  return !sp_id_set_is_empty(hero->build->spells);
}

/* Of what is only carried, the marks about fighting with it do not apply. */
static void
add_idle(SpOmissions *self, const SpHero *hero, const SpItem *item)
{
  sp_omissions_add_properties(
      self, item->type->name,
      sp_properties_common(item->type->carried_properties, hero->you.properties));
  if (item->type->item_class == SP_ITEM_CLASS_OTHER)
    sp_omissions_add_item(self, hero->build, item);
}

static void
add_used(SpOmissions *self, const SpHero *hero, const SpItem *item)
{
  SpEquipped used;

  if (!sp_equip(&used, item, hero->you.size))
    return;
  sp_omissions_add_properties(
      self, used.name,
      sp_properties_common(sp_grant_in_use(&used, &hero->build->character), hero->you.properties));
  if (used.record->casting.unmodelled && knows_spells(hero))
    sp_omissions_add(self, SP_ASPECT_CASTING, used.name,
                     _("what it does to your casting is left out"));
}

static void
add_weight(SpOmissions *self, const SpItem *item)
{
  if (item->type && item->type->vitals.weight_varies)
    sp_omissions_add(self, SP_ASPECT_LOAD, item->type->name,
                     _("its weight varies; the figures are for its usual one"));
}

void
sp_omissions_add_properties(SpOmissions *self, const char *subject, SpPropertySet properties)
{
  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++)
    if (sp_properties_has(properties, property))
      sp_omissions_add_text(self, subject, &PROPERTIES[property]);
}

void
sp_omissions_add_body(SpOmissions *self, const SpHero *hero)
{
  const SpBuild *build = hero->build;
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpItem *idle;

  SP_FOR_SLOTS (slot, SP_SLOTS_WORN | SP_BIT(SP_SLOT_WEAPON)) {
    add_used(self, hero, &build->gear[slot]);
    add_weight(self, &build->gear[slot]);
  }
  for (guint place = 0; (idle = sp_build_next_idle(build, &place));) {
    add_idle(self, hero, idle);
    add_weight(self, idle);
  }
  if (weapon && weapon->lit_saber && weapon->buc == SP_BUC_CURSED &&
      weapon->record->vitals.charge > 0)
    sp_omissions_add(self, SP_ASPECT_DUEL | SP_ASPECT_CHARGE, weapon->name,
                     weapon->record->vitals.feeds_on_life
                         ? _("the levels that it drains from you while cursed are left out")
                         : _("a cursed saber sometimes goes out, which is left out"));
  if (weapon && weapon->material->mercurial && hero->load.encumbrance > SP_ENCUMBRANCE_UNENCUMBERED)
    sp_omissions_add(self, SP_ASPECT_DAMAGE, weapon->name,
                     _("the damage that it gains from your heavy load is left out"));
  sp_omissions_add_properties(self, _("Your character"),
                              sp_properties_common(hero->innate_properties, hero->you.properties));
  for (const char *const *mark = hero->role->unmodelled; *mark; mark++)
    sp_omissions_add_text(self, _("Your character"), sp_role_mark_text(*mark));
}

const SpOmissionText *
sp_role_mark_text(const char *mark)
{
  return sp_mark_text_find(ROLE_MARKS, mark);
}
