/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-body-omissions.h"

#include <glib/gi18n.h>

static const SpMarkText ROLE_MARKS[] = {
    {"breath",
     {N_("your breath weapon is left out, and so is the strength that breathing fire gives"),
      SP_ASPECT_DAMAGE}},
    {"shadow-blades", {N_("the shadow blades of your bound spirit are left out"), SP_ASPECT_BLOWS}},
    {"techniques", {N_("movement techniques are left out"), SP_ASPECT_DUEL}},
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
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED) {
    const SpItemType *type = hero->build->gear[slot].type;

    if (type)
      sp_omissions_add_properties(self, type->name, type->properties);
  }
  for (const char *const *mark = hero->role->unmodelled; *mark; mark++)
    sp_omissions_add_text(self, _("Your character"), sp_role_mark_text(*mark));
}

const SpOmissionText *
sp_role_mark_text(const char *mark)
{
  return sp_mark_text_find(ROLE_MARKS, mark);
}
