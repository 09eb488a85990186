/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-condition.h"
#include "dice/sp-dist.h"

/* What launchers, ammunition and missiles add to an item's record. The fields follow the keys in
 * data/README.md. */

typedef enum {
  SP_RANGED_KIND_NONE,
  SP_RANGED_KIND_LAUNCHER,
  SP_RANGED_KIND_AMMO,
  SP_RANGED_KIND_MISSILE,
} SpRangedKind;

/* What a launcher must take to fire something. */
typedef enum {
  SP_AMMO_CLASS_NONE,
  SP_AMMO_CLASS_ARROW,
  SP_AMMO_CLASS_BOLT,
  SP_AMMO_CLASS_STONE,
  SP_AMMO_CLASS_SPEAR,
  SP_AMMO_CLASS_BULLET,
  SP_AMMO_CLASS_SHELL,
  SP_AMMO_CLASS_GRENADE,
  SP_AMMO_CLASS_ROCKET,
  SP_AMMO_CLASS_ENERGY,
} SpAmmoClass;
#define SP_N_AMMO_CLASSES (SP_AMMO_CLASS_ENERGY + 1)

typedef guint32 SpAmmoClassSet;

/* The classes that only guns fire. */
#define SP_AMMO_OF_GUNS                                                                            \
  (SP_BIT(SP_AMMO_CLASS_BULLET) | SP_BIT(SP_AMMO_CLASS_SHELL) | SP_BIT(SP_AMMO_CLASS_GRENADE) |    \
   SP_BIT(SP_AMMO_CLASS_ROCKET) | SP_BIT(SP_AMMO_CLASS_ENERGY))

/* An explosion. It has no dice where there is none. */
typedef struct {
  SpDice dice;
  SpDamageType type;
  /* What the target saves against, or 0 for the power of your spells. */
  int power;
} SpBlastRecord;

/* What a role or race gains with a kind of shot. A condition that is NULL or 0 always fits. */
typedef struct {
  /* These three are interned ids. */
  const char *role;
  const char *race;
  const char *ammo;
  SpSkill skill;
  /* About you and the target; its item is the missile. */
  SpCondition when;
  bool launched;
  bool thrown;

  int to_hit;
  /* Added to the volley's die and to its least size. */
  int die;
  int floor;
  int precision;
  /* Added to the movement points that the command costs. */
  int cost;
  /* The whole level counts for accuracy. */
  bool full_level;
  /* A die as large as your level is added to the damage. */
  bool level_die;
  /* A cursed missile does not stray. */
  bool steady;
  /* The missile flies half as far, and comes back. */
  bool returns;
} SpPerk;

typedef struct {
  const SpPerk *items;
  guint length;
} SpPerks;

typedef struct {
  SpRangedKind kind;
  SpAmmoClass ammo_class;
  SpAmmoClassSet fires;
  SpAmmoClassSet loads;
  /* The id of the missile that it makes for itself, or NULL. */
  const char *makes;
  /* The first is the default. */
  SpFireMode modes[SP_N_FIRE_MODES];
  int n_modes;
  SpPerks perks;
  SpBlastRecord blast;

  /* 0 where the range goes by strength. */
  int range;
  /* Added to a volley, for each class of missile. */
  int extra_shots[SP_N_AMMO_CLASSES];
  int die_multiplier;
  /* 0 for a launcher that uses ammunition. */
  int full_charge;
  int mode_charge[SP_N_FIRE_MODES];
  int precise_from_dex;
  /* How many times the strength bonus counts for damage. */
  int strength;
  int breakage;
  /* The chance that a shot goes astray. */
  double misfire;
  /* It fires rays in place of missiles. */
  bool ray;
  /* Distance helps its aim. */
  bool sniper;
  /* It is strapped to the arm, where metal gloves are in the way. */
  bool bracer;
  bool confuses;
  /* Skill does not add to its volley. */
  bool flat_volley;
  bool strength_aims;

  /* The ammunition that a launcher of its class is shown with. */
  bool is_usual;

  /* Other gear. */
  int bow_to_hit;
  /* It adds shots or blasts, which the figures leave out. */
  bool adds_shots;
} SpRangedRecord;

/* Reads the keys that @record has over those already in @self. */
void sp_ranged_record_read(SpRangedRecord *self, JsonObject *record);

/* Whether @mode is one of its modes. */
bool sp_ranged_record_has_mode(const SpRangedRecord *self, SpFireMode mode);

/* An SpRecordFunc that makes an SpPerk, for the perks that go with no one item. */
gpointer sp_perk_new(JsonObject *record);
