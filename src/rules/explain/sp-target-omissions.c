/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-target-omissions.h"

#include "rules/monster/sp-monster-attacks.h"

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

static void
append_word(GPtrArray *words, const char *id)
{
  if (!g_ptr_array_find(words, id, NULL))
    g_ptr_array_add(words, (gpointer)id);
}

/* "brain eating, poison", or NULL for no words. */
static char *
join_words(GPtrArray *words)
{
  if (words->len == 0)
    return NULL;
  g_ptr_array_add(words, NULL);
  return g_strdelimit(g_strjoinv(", ", (GStrv)words->pdata), "-", ' ');
}

static void
add_attacks(SpOmissions *self, const SpMonster *monster)
{
  g_autoptr(GPtrArray) riders = g_ptr_array_new();
  g_autoptr(GPtrArray) elements = g_ptr_array_new();

  for (const SpAttack *attack = monster->attacks; attack < monster->attacks + monster->n_attacks;
       attack++) {
    if (attack->type == SP_ATTACK_TYPE_ENGULF)
      sp_omissions_add(self, SP_ASPECT_TARGET_SPECIALS, monster->name,
                       _("being engulfed by it is left out"));
    else if (attack->hidden)
      sp_omissions_add(self, SP_ASPECT_TARGET_DAMAGE, monster->name,
                       _("attacks that need insight or madness are left out"));
    if (!sp_attack_is_melee(monster, attack))
      continue;
    if (attack->damage != SP_ATTACK_DAMAGE_PHYSICAL)
      append_word(sp_attack_is_elemental(attack) ? elements : riders, attack->damage_id);
    if (sp_attack_uses_weapon(attack))
      sp_omissions_add(self, SP_ASPECT_TARGET_DAMAGE, monster->name,
                       _("the damage of any weapon that it wields is left out"));
    if (attack->type == SP_ATTACK_TYPE_MANY_ARMED_WEAPON ||
        attack->type == SP_ATTACK_TYPE_JUGGLED_WEAPON)
      sp_omissions_add(self, SP_ASPECT_TARGET_DAMAGE, monster->name,
                       _("an attack that repeats until it misses is counted once"));
  }

  g_autofree char *rider_list = join_words(riders);
  g_autofree char *element_list = join_words(elements);

  if (rider_list)
    sp_omissions_add(self, SP_ASPECT_TARGET_DAMAGE, monster->name,
                     _("what its attacks do beside their dice is left out (%s)"), rider_list);
  if (element_list)
    sp_omissions_add(self, SP_ASPECT_TARGET_DAMAGE, monster->name,
                     _("damage taken counts its %s dice as physical; in the game your "
                       "resistances meet them and your DR does not"),
                     element_list);
}

void
sp_omissions_add_target(SpOmissions *self, const SpHero *hero)
{
  const SpMonster *monster = hero->build->target.monster;

  for (const char *const *mark = monster->unmodelled; *mark; mark++)
    sp_omissions_add_text(self, monster->name, sp_monster_mark_text(*mark));
  add_attacks(self, monster);
  if (sp_defence_has_own_rules(monster))
    sp_omissions_add(self, SP_ASPECT_TARGET_ACCURACY | SP_ASPECT_TARGET_DAMAGE, monster->name,
                     _("it attacks by rules of its own, so its figures are rough"));
  if (hero->role->tags[SP_ROLE_TAG_DRAINS] && !sp_hero_wears(hero, SP_WORN_MASK) &&
      !SP_HAS(monster->resists, SP_DAMAGE_TYPE_DRAIN))
    sp_omissions_add(self, SP_ASPECT_LATER_BLOWS, hero->role->race_name,
                     _("in a fight, what your bite drains after the first turn is left out"));
}

const SpOmissionText *
sp_monster_mark_text(const char *mark)
{
  return sp_mark_text_find(MARKS, mark);
}
