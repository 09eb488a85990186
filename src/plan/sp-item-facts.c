/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-item-facts.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-armor.h"
#include "rules/explain/sp-trait-notes.h"

#include <glib/gi18n.h>

static void add_fact(GString *facts, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void
add_fact(GString *facts, const char *format, ...)
{
  g_autofree char *fact = NULL;
  va_list values;

  va_start(values, format);
  fact = g_strdup_vprintf(format, values);
  va_end(values);
  if (*fact)
    g_string_append_printf(facts, "%s%s", facts->len ? " · " : "", fact);
}

static char *
list_set(GType type, guint32 set)
{
  GString *text = g_string_new(NULL);

  for (int value = g_bit_nth_lsf(set, -1); value >= 0; value = g_bit_nth_lsf(set, value)) {
    g_autofree char *name = sp_name_in_sentence(type, value);

    sp_text_append_entry(text, "%s", name);
  }
  return g_string_free(text, FALSE);
}

char *
sp_item_facts_list_traits(SpTraitSet traits)
{
  return list_set(SP_TYPE_TRAIT, traits);
}

static void
add_weapon_facts(GString *facts, const SpItem *item, const SpBuild *build, SpRuleSet rules)
{
  g_autofree char *dice = sp_rules_describe_dice(build, rules, item);
  g_autofree char *traits = sp_item_facts_list_traits(sp_rules_weapon_traits(build, rules, item));
  SpHero hero;
  SpSkill skill;

  sp_hero_init(&hero, build, rules);
  skill = sp_hero_weapon_skill(&hero, item);
  add_fact(facts, "%s", dice);
  if (skill != SP_SKILL_NONE)
    add_fact(facts, "%s", sp_catalogue_skill(skill)->name);
  if (sp_hero_needs_both_hands(&hero, item))
    add_fact(facts, "%s", _("two-handed"));
  add_fact(facts, "%s", traits);
}

static void
add_armor_facts(GString *facts, const SpItem *item)
{
  g_autofree char *weight = sp_name_in_sentence(SP_TYPE_WEIGHT_CLASS, item->type->weight_class);

  if (item->type->slot == SP_SLOT_BODY)
    add_fact(facts, "%s", weight);
  add_fact(facts, _("AC %d"), sp_armor_piece_ac(item));
  add_fact(facts, _("DR %d"), sp_armor_piece_dr(item));
  add_fact(facts, "%s", sp_item_material(item)->name);
}

static void
add_ranged_facts(GString *facts, const SpItemType *type)
{
  if (type->skill != SP_SKILL_NONE)
    add_fact(facts, "%s", sp_catalogue_skill(type->skill)->name);
  if (type->ranged.range > 0)
    add_fact(facts, _("range %d"), type->ranged.range);
  if (type->ranged.blast.dice.count > 0)
    add_fact(facts, "%s", _("explodes"));
  if (type->ranged.makes || type->ranged.ray)
    add_fact(facts, "%s", _("needs no ammunition"));
}

static void
add_ring_facts(GString *facts, const SpItemType *type)
{
  if (sp_powers_have(&type->powers, SP_EFFECT_ACCURACY))
    add_fact(facts, "%s", _("adds to accuracy"));
  if (sp_powers_have(&type->powers, SP_EFFECT_DAMAGE))
    add_fact(facts, "%s", _("adds to damage"));
  if (sp_powers_have(&type->powers, SP_EFFECT_DODGE))
    add_fact(facts, "%s", _("improves AC"));
}

static bool
changes_attribute(const SpItemType *type, SpAttribute attribute)
{
  const SpAttributeChange *change = &type->attributes[attribute];

  for (guint i = 0; i < type->powers.length; i++)
    if (type->powers.items[i].effect == SP_EFFECT_ATTRIBUTE &&
        type->powers.items[i].attribute == attribute)
      return true;
  return change->set || change->add || change->per_enchantment;
}

char *
sp_item_facts(const SpItem *item, const SpBuild *build, SpRuleSet rules)
{
  const SpItemType *type = item->type;
  g_autofree char *properties =
      sp_properties_describe(sp_properties_union(type->properties, type->carried_properties));
  GString *facts = g_string_new(NULL);

  if (type->is_artifact && type->base != type)
    add_fact(facts, _("artifact %s"), type->base->name);
  if (type->item_class == SP_ITEM_CLASS_WEAPON)
    add_weapon_facts(facts, item, build, rules);
  else if (type->item_class == SP_ITEM_CLASS_ARMOR)
    add_armor_facts(facts, item);
  else if (type->item_class == SP_ITEM_CLASS_RANGED)
    add_ranged_facts(facts, type);
  else
    add_ring_facts(facts, type);

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    g_autofree char *name = NULL;

    if (!changes_attribute(type, attribute))
      continue;
    name = sp_name_in_sentence(SP_TYPE_ATTRIBUTE, attribute);
    add_fact(facts, "%s", name);
  }
  add_fact(facts, "%s", properties);
  return g_string_free(facts, facts->len == 0);
}
