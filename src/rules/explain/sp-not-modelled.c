/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-not-modelled.h"

#include "rules/explain/sp-body-omissions.h"
#include "rules/explain/sp-duel-omissions.h"
#include "rules/explain/sp-gear-omissions.h"
#include "rules/explain/sp-shooting-omissions.h"
#include "rules/explain/sp-target-omissions.h"

SpOmissions *
sp_hero_omissions(const SpHero *hero)
{
  SpOmissions *self = sp_omissions_new();

  sp_omissions_add_gear(self, hero);
  sp_omissions_add_body(self, hero);
  sp_omissions_add_shooting(self, hero);
  sp_omissions_add_target(self, hero);
  sp_omissions_add_duel(self, hero);
  return self;
}

GStrv
sp_not_modelled(const SpHero *hero)
{
  g_autoptr(GArray) omissions = sp_hero_omissions(hero);

  return sp_omissions_list(omissions);
}

GStrv
sp_not_modelled_item(const SpBuild *build, const SpItem *item)
{
  g_autoptr(GArray) omissions = sp_omissions_new();

  sp_omissions_add_item(omissions, build, item);
  sp_omissions_add_properties(
      omissions, item->type->name,
      sp_properties_union(item->type->properties, item->type->carried_properties));
  return sp_omissions_list(omissions);
}
