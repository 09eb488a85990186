/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-legality.h"

#include "build/sp-item-fit.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-skill-slots.h"
#include "rules/character/sp-spells.h"
#include "rules/sp-sentences.h"

#include <glib/gi18n.h>

/* The optimizer asks only whether there is a fault, and pays nothing for the words. */
typedef struct {
  const SpHero *hero;
  SpSentences *sentences;
  int faults;
} Check;

typedef void (*CheckFunc)(Check *check, int subject);

#define fault(check, ...)                                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    (check)->faults++;                                                                             \
    if ((check)->sentences)                                                                        \
      sp_sentences_add((check)->sentences, __VA_ARGS__);                                           \
  }                                                                                                \
  G_STMT_END

static void
check_attribute(Check *check, int attribute)
{
  const SpRole *role = check->hero->role;
  const int value = check->hero->build->character.attributes[attribute];
  const int allowed = CLAMP(value, role->attribute_min[attribute], role->attribute_max[attribute]);

  if (value == allowed)
    return;

  g_autofree char *stated = sp_attribute_to_string(attribute, value);
  g_autofree char *limit = sp_attribute_to_string(attribute, allowed);

  fault(check,
        value > allowed ? _("%s %s is above the %s maximum of %s.")
                        : _("%s %s is below the %s minimum of %s."),
        sp_name(SP_TYPE_ATTRIBUTE, attribute), stated, role->race_name, limit);
}

static void
check_skill(Check *check, int skill)
{
  const SpHero *hero = check->hero;
  const SpRank trained = sp_build_trained_rank(hero->build, skill);
  const SpRank cap = hero->role->skill_caps[skill];

  if (trained > cap && cap == SP_RANK_RESTRICTED)
    fault(check, _("%s is %s, but this role is restricted in it."), sp_catalogue_skill(skill)->name,
          sp_rank_name(trained));
  else if (trained > cap)
    fault(check, _("%s is %s, above this role’s maximum of %s."), sp_catalogue_skill(skill)->name,
          sp_rank_name(trained), sp_rank_name(cap));

  if (skill <= SP_SKILL_JUYO && trained >= SP_RANK_BASIC &&
      trained > sp_skill_best_saber_rank(hero->build))
    fault(check,
          _("%s is %s, but a form cannot pass your best lightsaber weapon skill, which is %s."),
          sp_form_name(skill), sp_rank_name(trained),
          sp_rank_name(sp_skill_best_saber_rank(hero->build)));
}

static void
check_skill_slots(Check *check)
{
  const SpHero *hero = check->hero;
  const int spent = sp_skill_slots_spent(hero->build);
  const int earned = sp_skill_slots_earned(hero->role, hero->level);

  if (spent > earned)
    fault(check,
          ngettext("These skills take %d slot, but level %d gives %d.",
                   "These skills take %d slots, but level %d gives %d.", spent),
          spent, hero->level, earned);
}

static void
check_offhand(Check *check, const SpItem *offhand)
{
  const SpHero *hero = check->hero;
  const SpItem *weapon = &hero->build->gear[SP_SLOT_WEAPON];
  const SpItemType *type = offhand->type;
  const SpEquipped *main = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpEquipped *second = sp_hero_held(hero, SP_SLOT_OFFHAND);
  const SpAddon *gem = second ? second->artifact_gem : NULL;
  const bool paired = sp_item_matches(weapon, type->offhand_with);

  if (!(paired && type->tags[SP_TAG_EFFORTLESS_OFFHAND])) {
    if (sp_hero_needs_both_hands(hero, weapon))
      fault(check, _("%s needs both hands, so it leaves none for a second weapon."),
            weapon->type->name);
    if (sp_hero_needs_both_hands(hero, offhand))
      fault(check, _("%s needs both hands, so it cannot be a second weapon."), type->name);
  }
  if (!weapon->type && !hero->role->martial_arts && !hero->role->tags[SP_ROLE_TAG_FRENZIED])
    fault(check, _("A second weapon needs a main weapon, unless you know martial arts."));
  if (offhand->buc == SP_BUC_CURSED && !hero->role->tags[SP_ROLE_TAG_CURSED_OFFHAND])
    fault(check, _("A cursed weapon slips from the off hand."));
  if (gem && !(gem->artifact.offhand_with_same && main && main->artifact_gem == gem))
    fault(check, _("%s makes this saber an artifact, which refuses to be held second."), gem->name);
  if (type->is_artifact && !type->tags[SP_TAG_OFFHAND_OK] && !paired &&
      !g_strv_contains(type->offhand_roles, hero->role->role))
    fault(check, _("%s refuses to be held second to this weapon in your hands."), type->name);
}

static void
check_weapon(Check *check, SpSlot hand, const SpItem *weapon)
{
  if (weapon->second_blade && !weapon->type->tags[SP_TAG_SECOND_BLADE])
    fault(check, _("%s has no second blade."), weapon->type->name);
  if (hand == SP_SLOT_OFFHAND)
    check_offhand(check, weapon);
}

static bool
fits(const SpItemType *type, int oversize)
{
  if (type->tags[SP_TAG_ANY_SIZE] || type->slot == SP_SLOT_SHIELD || type->slot == SP_SLOT_BELT)
    return true;
  if (type->tags[SP_TAG_HAT])
    return oversize <= 1;
  if (type->slot == SP_SLOT_CLOAK || (type->slot == SP_SLOT_BODY && type->tags[SP_TAG_ELVEN]))
    return ABS(oversize) <= 1;
  return oversize == 0;
}

static void
check_armor(Check *check, SpSlot slot, const SpItem *piece)
{
  const SpHero *hero = check->hero;
  const SpItem *weapon = &hero->build->gear[SP_SLOT_WEAPON];
  const int oversize = sp_item_size(piece, hero->role->size) - hero->role->size;

  if (piece->type->slot != slot)
    fault(check, _("%s belongs in the slot “%s”, not “%s”."), piece->type->name,
          sp_slot_name(piece->type->slot), sp_slot_name(slot));
  if (!fits(piece->type, oversize))
    fault(check, oversize > 0 ? _("%s is too big for you.") : _("%s is too small for you."),
          piece->type->name);
  if (slot == SP_SLOT_BOOTS && hero->role->tags[SP_ROLE_TAG_NO_BOOTS])
    fault(check, _("A %s cannot wear boots."), hero->role->race_name);
  if (slot == SP_SLOT_SHIELD && sp_hero_needs_both_hands(hero, weapon))
    fault(check, _("%s needs both hands, so it leaves none for a shield."), weapon->type->name);
  if (slot == SP_SLOT_SHIELD && hero->build->gear[SP_SLOT_OFFHAND].type)
    fault(check, _("A shield and a second weapon need the same hand."));
}

static void
check_slot(Check *check, int slot)
{
  const SpHero *hero = check->hero;
  const SpItem *item = &hero->build->gear[slot];

  if (!item->type)
    return;
  if (sp_slot_is(slot, SP_SLOT_CLASS_HAND)) {
    check_weapon(check, slot, item);
  } else if (sp_slot_is(slot, SP_SLOT_CLASS_ARMOR)) {
    check_armor(check, slot, item);
  } else if (slot == SP_SLOT_RIGHT_RING && sp_hero_wears(hero, SP_WORN_LEFT_RING) &&
             sp_hero_wears(hero, SP_WORN_ONE_RING)) {
    SP_FOR_SLOTS (worn, SP_SLOTS_ARMOR)
      if (sp_item_has_tag(&hero->build->gear[worn], SP_TAG_ONE_RING))
        fault(check, _("%s leave room for only one ring."), hero->build->gear[worn].type->name);
  }
}

/* The rules ignore what an item cannot have, so it does not stop the item from being used. */
static void
check_additions(Check *check, const SpItem *item)
{
  SpItem fitting = *item;

  if (!sp_item_drop_misfits(&fitting))
    return;
  SP_FOR_KEYS (key, sp_item_keys) {
    if (!sp_key_is_plain(key) || sp_key_equal(key, item, &fitting))
      continue;

    SpItem misfit = *item;

    if (key->kind == SP_KEY_SET) {
      SpIdSet set = sp_key_get_set(key, item);

      SP_FOR_IDS (index, sp_key_get_set(key, &fitting))
        sp_id_set_put(&set, index, false);
      sp_key_set_set(key, &misfit, set);
    }

    g_autoptr(GString) phrase = g_string_new(NULL);

    sp_key_append_phrase(key, &misfit, phrase);
    fault(check, _("%s cannot have this, so it is ignored (%s)."), item->type->name, phrase->str);
  }
}

static void
check_body(Check *check)
{
  const SpHero *hero = check->hero;
  const SpBreath *breath = hero->build->character.breath;

  if (breath && !hero->breath)
    fault(check, _("Only a half-dragon has a breath."));
  else if (breath && !g_strv_contains(hero->role->breaths, breath->id))
    fault(check, _("A half-dragon %s never has the %s breath."), hero->role->role_name,
          breath->name);
  if (hero->load.encumbrance >= SP_ENCUMBRANCE_OVERTAXED)
    fault(check,
          hero->load.encumbrance == SP_ENCUMBRANCE_OVERTAXED
              ? _("You are overtaxed, carrying %d with a capacity of %d, so you cannot attack, "
                  "fire or cast.")
              : _("You are overloaded, carrying %d with a capacity of %d, so you cannot move, "
                  "attack, fire or cast."),
          hero->load.weight, hero->load.capacity);
  if (!sp_id_set_is_empty(hero->build->spells) && !sp_can_try_spells(hero))
    fault(check, _("With a Strength of 3 you are too weak to cast spells."));
}

static bool
run_check(const SpHero *hero, CheckFunc func, int subject, char **reason)
{
  g_autoptr(GPtrArray) sentences = reason ? sp_sentences_new() : NULL;
  Check check = {hero, sentences};

  func(&check, subject);
  if (reason)
    *reason = check.faults == 0 ? NULL : g_ptr_array_steal_index(sentences, 0);
  return check.faults == 0;
}

GStrv
sp_legality_problems(const SpHero *hero)
{
  Check check = {hero, sp_sentences_new()};

  for (int attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    check_attribute(&check, attribute);
  for (int skill = 0; skill < SP_N_SKILLS; skill++)
    check_skill(&check, skill);
  check_skill_slots(&check);
  for (int slot = 0; slot < SP_N_SLOTS; slot++)
    check_slot(&check, slot);
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    check_additions(&check, &hero->build->gear[slot]);
  for (guint i = 0; i < hero->build->carried.length; i++)
    check_additions(&check, &hero->build->carried.items[i]);
  check_additions(&check, &hero->build->target.weapon);
  check_body(&check);
  return sp_sentences_end(check.sentences);
}

bool
sp_legality_check_slot(const SpHero *hero, SpSlot slot, char **reason)
{
  return run_check(hero, check_slot, slot, reason);
}

int
sp_legality_count_faults(const SpHero *hero, SpSlot slot)
{
  Check check = {hero};

  check_slot(&check, slot);
  return check.faults;
}

bool
sp_legality_check_skill(const SpHero *hero, SpSkill skill, char **reason)
{
  return run_check(hero, check_skill, skill, reason);
}

bool
sp_legality_check_attribute(const SpHero *hero, SpAttribute attribute, char **reason)
{
  return run_check(hero, check_attribute, attribute, reason);
}
