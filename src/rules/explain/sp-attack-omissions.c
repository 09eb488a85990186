/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-attack-omissions.h"

#include "build/sp-target-arms.h"
#include "rules/melee/sp-melee.h"
#include "rules/monster/sp-incoming.h"

#include <glib/gi18n.h>

#define HAZARD(name) SP_HAZARD_BIT(SP_HAZARD_##name)
#define OF_ITS_BLOWS (SP_ASPECT_TARGET_ACCURACY | SP_ASPECT_TARGET_DAMAGE)

/* Those that cost hit points afterwards, or make the next blows land more often. */
static const SpHazardSet COSTLY_HAZARDS = HAZARD(LEVEL_DRAIN) | HAZARD(BLEEDING) |
                                          HAZARD(PARALYSIS) | HAZARD(SLEEP) | HAZARD(STUN) |
                                          HAZARD(HELD);

typedef struct {
  SpOmissions *list;
  const SpHero *hero;
  const SpMonster *monster;
} Lister;

static void
add_if(const Lister *self, bool holds, SpAspects aspects, const char *text)
{
  if (holds)
    sp_omissions_add(self->list, aspects, self->monster->name, "%s", text);
}

static void
add_attack(const Lister *self, const SpFoeAttack *attack)
{
  const SpAttack *record = attack->record;
  const bool grabs =
      record->type == SP_ATTACK_TYPE_HUG || record->damage->rule == SP_DAMAGE_RULE_WRAP;

  add_if(self,
         SP_HAS(record->damage->marks, SP_DAMAGE_MARK_SPARES_YUKI_ONNA) &&
             self->hero->role->defences->chill,
         SP_ASPECT_TARGET_DAMAGE, _("it may make peace with a yuki-onna, which is left out"));
  add_if(self, record->type == SP_ATTACK_TYPE_EXTRA_WEAPON && self->hero->build->target.geared,
         OF_ITS_BLOWS, _("the weapons in its extra arms are left out"));
  add_if(self, record->damage->rule == SP_DAMAGE_RULE_BRAIN, SP_ASPECT_NONE,
         _("grease on a helm keeps it from your brain, which is left out"));
  add_if(self, grabs, SP_ASPECT_NONE,
         _("grease on your outer layer keeps it from grabbing you, which is left out"));
}

static bool
can_stagger(SpArena *arena, const SpHero *hero, const SpFormStatus *status)
{
  const SpOccasion occasion = {hero->build->situation};
  const SpSequence blows = sp_melee_sequence(arena, hero, status, &occasion);

  return blows.length > 0 && blows.blows[0]->n_staggers > 0;
}

static void
add_round(const Lister *self, const SpFigures *figures, bool staggers)
{
  const SpHero *hero = self->hero;
  const SpCharacter *character = &hero->build->character;
  const bool *tags = self->monster->tags;
  const bool strikes = self->monster->n_attacks > 0;
  const bool stunned = hero->build->situation.target_state == SP_TARGET_STATE_STUNNED;
  bool costly = false;

  SP_FOR_HAZARDS (hazard, figures->hazards.listed & COSTLY_HAZARDS)
    costly |= figures->hazards.chances[hazard] > 0;
  add_if(self, sp_round_is_rough(self->monster),
         tags[SP_MONSTER_TAG_OWN_ATTACK_RULES] ? OF_ITS_BLOWS : SP_ASPECT_TARGET_DAMAGE,
         _("it attacks by rules of its own, so its figures are rough"));
  add_if(self, figures->hazards.listed != 0, costly ? SP_ASPECT_TARGET_DAMAGE : SP_ASPECT_NONE,
         _("what a hazard costs you afterwards is left out, such as a lost level’s hit points, "
           "bleeding, or blows while you are helpless"));
  add_if(self,
         tags[SP_MONSTER_TAG_HIDDEN_ATTACKS] && (character->insight > 0 || character->sanity < 100),
         SP_ASPECT_TARGET_DAMAGE, _("its attacks that need insight or madness are left out"));
  add_if(self, tags[SP_MONSTER_TAG_BACKSTABBER], SP_ASPECT_TARGET_DAMAGE,
         _("its sneak attacks when you cannot see it are left out"));
  add_if(self, strikes && tags[SP_MONSTER_TAG_UNDEAD], SP_ASPECT_NONE,
         _("its doubled dice at midnight are left out"));
  add_if(self, strikes && (stunned || staggers),
         stunned ? SP_ASPECT_TARGET_DAMAGE | SP_ASPECT_TARGET_PASSIVES : SP_ASPECT_NONE,
         _("while stunned it skips one attack in six, which only the duel counts"));
}

static bool
has_powers(const SpItem *item)
{
  const SpItemType *type = item->type;

  return type &&
         (type->is_artifact || *type->unmodelled || *sp_item_material(item)->unmodelled ||
          type->extra_strikes + type->extra_ends > 0 ||
          (sp_powers_have(&type->powers, SP_EFFECT_EXTRA) && !type->tags[SP_TAG_FORCE]) ||
          sp_powers_have(&type->powers, SP_EFFECT_POISON) ||
          !sp_id_set_is_empty(item->properties) || item->coating || item->gem || item->hilt);
}

static void
add_arms(const Lister *self)
{
  const SpTargetArms arms = sp_build_target_arms(self->hero->build);
  const bool armed = arms.weapon.type != NULL;

  add_if(self,
         (arms.is_kit && self->monster->kit.enhanced) || has_powers(&arms.weapon) ||
             has_powers(&arms.offhand),
         OF_ITS_BLOWS,
         _("its weapon’s powers are left out: an artifact’s, added properties, poison and further "
           "strikes"));
  add_if(self, armed && !sp_item_is_lit_saber(&arms.weapon), SP_ASPECT_NONE,
         _("what its weapon adds to its own AC is left out, and only the duel counts your blow "
           "breaking that weapon"));
  add_if(self, armed && self->monster->martial_skill >= SP_RANK_SKILLED, SP_ASPECT_TARGET_DAMAGE,
         _("its fighting styles and openings, and its braced, stop-thrust and bladesong blows, are "
           "left out"));
}

static void
add_shots(const Lister *self)
{
  const SpShotKit *shot = &self->monster->shot;
  const SpItemType *launcher = shot->launcher.type;

  if (!self->hero->build->target.geared)
    return;
  add_if(self, shot->enhanced, SP_ASPECT_TARGET_SHOTS,
         _("the powers of what it shoots are left out"));
  add_if(self, shot->shots > 0 && sp_hero_has(self->hero, SP_PROPERTY_OFFENSIVE_LUCK),
         SP_ASPECT_TARGET_SHOTS, _("the shots that your luck spoils are left out"));
  add_if(self, launcher && launcher->ranged.makes, SP_ASPECT_NONE,
         _("where a bolt ends that you turn back is left out"));
}

static void
add_passive(const Lister *self)
{
  const guint32 marks = self->monster->passive.damage ? self->monster->passive.damage->marks : 0;

  add_if(self, self->monster->tags[SP_MONSTER_TAG_OWN_PASSIVE], SP_ASPECT_TARGET_PASSIVES,
         _("it answers your blows by rules of its own that are left out"));
  add_if(self, SP_HAS(marks, SP_DAMAGE_MARK_HARMS_WEAPON), SP_ASPECT_LATER_BLOWS,
         _("the harm that it does to your weapon is left out"));
  add_if(self,
         SP_HAS(marks, SP_DAMAGE_MARK_PETRIFIES_BITERS) &&
             self->hero->role->tags[SP_ROLE_TAG_BITES],
         SP_ASPECT_TARGET_PASSIVES, _("biting it would petrify you, which is left out"));
  add_if(self, SP_HAS(marks, SP_DAMAGE_MARK_NEEDS_SIGHT), SP_ASPECT_TARGET_PASSIVES,
         _("its gaze does nothing while you cannot see it, which is left out"));
}

static void
add_unmeasured(const Lister *self, bool has_record)
{
  for (int i = 0; i < self->monster->n_specials; i++) {
    const SpSpecial *special = &self->monster->specials[i];

    if (!sp_special_is_measured(special, has_record))
      sp_omissions_add(self->list, SP_ASPECT_TARGET_SPECIALS, self->monster->name,
                       _("no figure counts its %s"), sp_power_kind_name(special->kind));
  }
}

static void
add_specials(const Lister *self, const SpFigures *figures)
{
  const SpSpecialAttacks *record = sp_monster_special_attacks(self->monster);
  const SpHazardSet hazards = figures->special_hazards.listed;
  const bool lit = sp_hero_holds_lit_saber(self->hero);

  add_unmeasured(self, record != NULL);
  add_if(self, lit && self->monster->tags[SP_MONSTER_TAG_DARKENS], SP_ASPECT_PACE,
         _("its darkness switches off your saber, which only the duel counts"));
  if (!record)
    return;
  add_if(self, record->rough_damage || record->rough_hazards, SP_ASPECT_TARGET_SPECIALS,
         _("its special attacks are only roughly known"));
  add_if(self, hazards & HAZARD(SUMMONING), SP_ASPECT_DUEL, _("what it summons is left out"));
  add_if(self, hazards & (HAZARD(DIGESTION) | HAZARD(HALVING)), SP_ASPECT_TARGET_SPECIALS,
         _("damage that is a share of your hit points is left out"));
  for (guint i = 0; i < record->n_components; i++) {
    const SpSpecialKind kind = record->components[i].effect->kind;

    add_if(self, kind == SP_SPECIAL_KIND_ENGULF, SP_ASPECT_TARGET_DAMAGE,
           _("its melee figures hold only until it engulfs you"));
    add_if(self, kind == SP_SPECIAL_KIND_SPELL, SP_ASPECT_NONE,
           _("its spells are those of its base level, without wands, and harm to your pack is left "
             "out"));
  }
}

void
sp_omissions_add_attacks(SpOmissions *self, const SpHero *hero)
{
  const Lister lister = {self, hero, hero->build->target.monster};
  const SpFormStatus status = sp_form_status(hero, hero->build->form);
  const SpProtection protection = sp_protection(hero, &status, NULL);
  g_auto(SpArena) arena;
  SpIncoming incoming = {&arena, hero};
  SpFigures figures = {0};

  sp_arena_init(&arena);
  sp_incoming_figures(&incoming, &status, &protection, 1, &figures);

  const SpRound *round = sp_incoming_round(&incoming, &status, &protection);

  add_round(&lister, &figures, can_stagger(&arena, hero, &status));
  for (int i = 0; i < round->n_attacks; i++)
    add_attack(&lister, &round->attacks[i]);
  add_arms(&lister);
  add_shots(&lister);
  add_passive(&lister);
  add_specials(&lister, &figures);
}
