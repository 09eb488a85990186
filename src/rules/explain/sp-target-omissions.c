/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-target-omissions.h"

#include "rules/explain/sp-attack-omissions.h"
#include "rules/melee/sp-melee.h"

#include <glib/gi18n.h>

static const SpMarkText MARKS[] = {
    {"ac", {N_("its AC changes in play; the figures are for its usual one"), SP_ASPECT_ACCURACY}},
    {"changes-shape",
     {N_("it changes shape; the figures are for its own"),
      SP_ASPECTS_OF_ATTACK | SP_ASPECT_TARGET_ACCURACY | SP_ASPECT_TARGET_DAMAGE}},
    {"damage-taken",
     {N_("it takes damage by rules of its own that are left out"), SP_ASPECT_DAMAGE}},
    {"dr", {N_("its DR changes in play; the figures are for its usual one"), SP_ASPECT_DAMAGE}},
    {"to-hit", {N_("it has accuracy rules of its own that are left out"), SP_ASPECT_ACCURACY}},
    {0},
};

void
sp_omissions_add_target(SpOmissions *self, const SpHero *hero)
{
  const SpMonster *monster = hero->build->target.monster;

  for (const char *const *mark = monster->unmodelled; *mark; mark++)
    sp_omissions_add_text(self, monster->name, sp_monster_mark_text(*mark));
  sp_omissions_add_attacks(self, hero);
  if (sp_melee_drains(hero))
    sp_omissions_add(self, SP_ASPECT_LATER_BLOWS, hero->role->race_name,
                     _("in a fight, what your bite drains after the first turn is left out"));
}

const SpOmissionText *
sp_monster_mark_text(const char *mark)
{
  return sp_mark_text_find(MARKS, mark);
}
