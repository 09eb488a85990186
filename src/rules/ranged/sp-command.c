/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/ranged/sp-command.h"

#include "rules/gear/sp-loadout.h"

static void
append_volley(SpFire *self, SpArena *arena, const SpShot *shot)
{
  if (shot)
    self->volleys[self->length++] = sp_volley_new(arena, shot);
}

static SpSequence
fire_sequence(SpArena *arena, const SpHero *hero, const SpOccasion *occasion)
{
  const SpFire fire = sp_fire(arena, hero, occasion);
  SpSequence self = {0};

  for (int i = 0; i < fire.length; i++)
    sp_sequence_append(&self, arena, sp_volley_as_blow(arena, fire.volleys[i]), 0);
  return self;
}

void
sp_shooter_init(SpShooter *self, const SpBuild *build, SpRuleSet rules)
{
  const SpSituation *situation = &build->situation;

  g_return_if_fail(self != NULL);

  self->build = *build;
  self->build.gear[SP_SLOT_AMMO] = sp_loadout_ammo(build);
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    self->build.gear[sp_loadout_slot(build, hand)] = build->gear[hand];
    self->build.gear[hand] = build->gear[sp_loadout_slot(build, hand)];
  }
  self->build.situation = (SpSituation){
      .adjacent = 1,
      .study = situation->study,
      .health = situation->health,
      .distance = situation->distance,
      .target_state = situation->target_state,
  };
  sp_hero_init_to_shoot(&self->hero, &self->build, rules);
}

SpFire
sp_fire(SpArena *arena, const SpHero *hero, const SpOccasion *occasion)
{
  SpFire self = {0};

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    append_volley(&self, arena, sp_shot_fired(arena, hero, occasion, hand));
  if (self.length == 0)
    append_volley(&self, arena, sp_shot_thrown(arena, hero, occasion));
  return self;
}

const SpVolley *
sp_offhand_volley(SpArena *arena, const SpHero *hero, const SpOccasion *occasion, int distance)
{
  if (!sp_equipped_has_tag(sp_hero_held(hero, SP_SLOT_OFFHAND), SP_TAG_GUN))
    return NULL;

  SpOccasion *close = sp_arena_new(arena, SpOccasion, 1);

  *close = *occasion;
  close->situation.distance = distance;
  close->situation.target_attacked = false;
  return sp_volley_new(arena, sp_shot_fired(arena, hero, close, SP_SLOT_OFFHAND));
}

SpSequence
sp_command_sequence(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                    const SpOccasion *occasion)
{
  if (hero->shoots)
    return fire_sequence(arena, hero, occasion);

  SpSequence self = sp_melee_sequence(arena, hero, status, occasion);
  const SpVolley *volley = occasion->counter ? NULL : sp_offhand_volley(arena, hero, occasion, 1);

  if (volley) {
    SpBlow *blow = sp_volley_as_blow(arena, volley);

    blow->if_pushed = sp_volley_as_blow(arena, sp_offhand_volley(arena, hero, occasion, 2));
    sp_sequence_append(&self, arena, blow, 0);
  }
  return self;
}

double
sp_command_shots(const SpSequence *sequence)
{
  double shots = 0;

  for (int i = 0; i < sequence->length; i++)
    if (sequence->blows[i]->resolve)
      shots += sp_dist_mean(((const SpVolley *)sequence->blows[i]->parts)->count);
  return shots;
}
