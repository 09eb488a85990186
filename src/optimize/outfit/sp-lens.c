/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-lens.h"

#include "rules/melee/sp-swing.h"
#include "rules/monster/sp-round-reads.h"

#include <string.h>

#define MARK(name) SP_BIT(SP_WORN_##name)
#define LAYER_MARKS (MARK(BODY_ARMOR) | MARK(CHEST_ARMOR) | MARK(CLOAK))
#define BLOCKING_MARKS (MARK(MEDIUM_ARMOR) | MARK(HEAVY_ARMOR) | MARK(BLOCKS_NIMAN))
#define FINGER_MARKS (MARK(ONE_RING) | MARK(LEFT_RING) | MARK(RIGHT_RING))

#define BY_CHARISMA                                                                                \
  (SP_EFFECT_BIT(SP_EFFECT_BLAST) | SP_EFFECT_BIT(SP_EFFECT_MERCY) |                               \
   SP_EFFECT_BIT(SP_EFFECT_CANCEL))

#define mask_out(field) memset(&(field), 0, sizeof(field))

enum {
  N_WORDS = sizeof(SpInfluence) / sizeof(guint64),
};
G_STATIC_ASSERT(N_WORDS * sizeof(guint64) == sizeof(SpInfluence));

static SpInfluence
keep_all(void)
{
  SpInfluence mask;

  memset(&mask, 0xff, sizeof mask);
  return mask;
}

static SpInfluence
keep_either(const SpInfluence *mask, const SpInfluence *other)
{
  SpInfluence either;

  for (gsize i = 0; i < sizeof either; i++)
    ((guint8 *)&either)[i] = ((const guint8 *)mask)[i] | ((const guint8 *)other)[i];
  return either;
}

static void
mask_attributes(SpInfluence *mask, guint32 read)
{
  SpAttributeShifts *shifts = &mask->attributes;

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    if (!SP_HAS(read, attribute)) {
      shifts->add[attribute] = shifts->late_add[attribute] = 0;
      shifts->lowest_set[attribute] = shifts->highest_set[attribute] = 0;
    }
  }
}

static void
mask_load(SpInfluence *mask)
{
  mask->weight = mask->bonuses[SP_BONUS_CARRY_SHARE] = mask->bonuses[SP_BONUS_CARRY_FACTOR] = 0;
}

static void
keep_property_if(SpInfluence *mask, bool read, SpProperty property)
{
  if (read)
    sp_properties_add(&mask->properties, property);
}

static bool
powers_mention(const SpPowers *powers, SpFactSet facts)
{
  for (guint i = 0; i < powers->length; i++)
    if (sp_condition_mentions(&powers->items[i].when, facts))
      return true;
  return false;
}

static SpWornMarkSet
layers_unread(const SpHero *hero)
{
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    if (sp_hero_held(hero, hand) &&
        powers_mention(&sp_hero_held(hero, hand)->powers, SP_FACTS_OF_LAYERS))
      return 0;
  return LAYER_MARKS;
}

/* Locked armor may have taken the stance already. */
static SpWornMarkSet
stance_marks(const SpHero *hero, SpForm stance)
{
  return sp_form_blocking_marks(stance) | (hero->worn.influence.marks & BLOCKING_MARKS);
}

static bool
has_hobbling_boots(const SpCandidates *candidates)
{
  for (guint i = 0; i < candidates->items[SP_SLOT_BOOTS]->len; i++) {
    const SpItemType *type = sp_candidates_item(candidates, SP_SLOT_BOOTS, i)->type;

    if (type && type->hobble.per)
      return true;
  }
  return false;
}

static void
keep_properties_named(SpInfluence *mask, const SpCondition *when)
{
  const SpWords lists[] = {when->needs, when->any, when->unless};

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    for (guint j = 0; j < lists[i].length; j++)
      keep_property_if(mask, lists[i].items[j].kind == SP_WORD_KIND_HAVE, lists[i].items[j].value);
}

/* Keeps the properties that a weapon's blows read, and returns the attributes. */
static guint32
keep_for_weapon(SpInfluence *mask, const SpSwing *swing)
{
  const SpRole *role = swing->hero->role;
  const SpEquipped *weapon = swing->context.weapon;
  const SpDiceChanges *changes = &weapon->record->dice_rule;
  const bool dances =
      role->tags[SP_ROLE_TAG_ELVEN_GRACE] && SP_HAS(swing->context.traits, SP_TRAIT_BLADEDANCE);
  const bool frenzies =
      role->tags[SP_ROLE_TAG_FRENZIED] && swing->skill == SP_SKILL_BARE_HANDED_COMBAT;
  guint32 attributes = SP_BIT_IF(dances || frenzies || weapon->tags[SP_TAG_GUN] ||
                                     (weapon->powers.effects & BY_CHARISMA),
                                 SP_ATTRIBUTE_CHA);

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    attributes |= SP_BIT_IF(weapon->scaling[attribute] != 0, attribute);
  keep_property_if(mask, weapon->tags[SP_TAG_LIGHTSABER] && role->lightsaber_attack_bonus != 1,
                   SP_PROPERTY_TELEPATHY);
  keep_property_if(mask, weapon->tags[SP_TAG_GUN], SP_PROPERTY_QUICK_DRAW);
  for (guint i = 0; i < changes->length; i++)
    keep_properties_named(mask, &changes->changes[i].when);
  for (guint i = 0; i < weapon->powers.length; i++)
    keep_properties_named(mask, &weapon->powers.items[i].when);
  return attributes;
}

static bool
holds_mercurial(const SpHero *hero)
{
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    if (sp_hero_held(hero, hand) && sp_hero_held(hero, hand)->material->mercurial)
      return true;
  return false;
}

static SpInfluence
offence_mask(const SpCandidates *candidates, const SpHero *hero, const SpFormStatus *status)
{
  const SpBuild *build = hero->build;
  const SpRole *role = hero->role;
  const SpOccasion occasion = {build->situation};
  const bool punches = !sp_hero_held(hero, SP_SLOT_WEAPON);
  const bool bites = role->tags[SP_ROLE_TAG_BITES];
  const bool awes = hero->target.tags[SP_MONSTER_TAG_AWES];
  const bool hobbles = has_hobbling_boots(candidates);
  const SpWornMarkSet hampering =
      MARK(HAMPERING) | (role->tags[SP_ROLE_TAG_MONK] ? MARK(HAMPERS_MONK) : MARK(HEAVY_ARMOR));
  guint32 attributes =
      SP_BIT(SP_ATTRIBUTE_STR) | SP_BIT(SP_ATTRIBUTE_DEX) |
      SP_BIT_IF(role->tags[SP_ROLE_TAG_FRENZIED] && (punches || bites), SP_ATTRIBUTE_CHA);
  SpInfluence mask = keep_all();

  mask_out(mask.properties);
  keep_property_if(&mask, build->character.speed == SP_SPEED_NORMAL, SP_PROPERTY_FAST);
  keep_property_if(&mask, build->character.speed != SP_SPEED_VERY_FAST, SP_PROPERTY_VERY_FAST);
  keep_property_if(&mask, build->situation.target_state == SP_TARGET_STATE_SLEEPING,
                   SP_PROPERTY_STEALTH);
  keep_property_if(&mask, awes, SP_PROPERTY_CLEAR_THOUGHTS);
  keep_property_if(&mask, awes, SP_PROPERTY_EXTRAMISSION);
  keep_property_if(&mask, awes, SP_PROPERTY_TELEPATHY);
  keep_property_if(&mask, hobbles, SP_PROPERTY_FLYING);
  keep_property_if(&mask, hobbles, SP_PROPERTY_LEVITATION);
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    if (sp_hero_held(hero, hand)) {
      const SpSwing swing = sp_swing(NULL, hero, status, &occasion, SP_BLOW_WEAPON, hand);

      attributes |= keep_for_weapon(&mask, &swing);
    }
  }
  if (build->character.pack.is_set) {
    attributes |= SP_BIT(SP_ATTRIBUTE_CON);
    sp_properties_add(&mask.properties, SP_PROPERTY_LEVITATION);
  } else {
    mask_load(&mask);
  }
  mask.blocked = mask.properties;
  sp_properties_add(&mask.blocked, SP_PROPERTY_FAST);
  sp_properties_add(&mask.blocked, SP_PROPERTY_VERY_FAST);
  /* Searing by chaos goes by the mind. */
  if (SP_HAS(hero->target.hates, SP_HATE_CHAOS) &&
      (punches || holds_mercurial(hero) ||
       sp_equipped_has_tag(sp_hero_held(hero, SP_SLOT_OFFHAND), SP_TAG_GUN)))
    attributes |= SP_BIT(SP_ATTRIBUTE_INT) | SP_BIT(SP_ATTRIBUTE_WIS) | SP_BIT(SP_ATTRIBUTE_CHA);
  mask_attributes(&mask, attributes);

  mask.bonuses[SP_BONUS_DODGE] = mask.bonuses[SP_BONUS_AGILITY] =
      mask.bonuses[SP_BONUS_LATE_AGILITY] = 0;
  mask.guards = 0;
  mask.cancellation = mask.bonuses[SP_BONUS_SHIELD_CANCELLATION] = 0;
  mask.marks &= ~(layers_unread(hero) | BLOCKING_MARKS | FINGER_MARKS | MARK(NO_DODGE) |
                  MARK(CHARISMA_AGILITY) | MARK(HAMPERING) | MARK(HAMPERS_MONK) |
                  SP_BIT_IF(!bites, SP_WORN_MASK) | SP_BIT_IF(!punches, SP_WORN_EXPLODING_PUNCH));
  mask.marks |= stance_marks(hero, status->stance) | (role->discipline_levels > 0 ? hampering : 0);
  if (!punches) {
    mask_out(mask.gloves);
    mask_out(mask.rings);
  }
  return mask;
}

static SpInfluence
defence_mask(const SpCandidates *candidates, const SpHero *hero, SpForm stance)
{
  const bool disciplined = hero->role->discipline_levels > 0;
  const SpRoundReads reads = sp_round_reads(hero->build->target.monster);
  SpInfluence mask = keep_all();

  mask_out(mask.gloves);
  mask_out(mask.rings);
  mask_out(mask.helpers);
  mask_out(mask.hobble);
  mask.properties = reads.guards.properties;
  mask.guards = reads.guards.words;
  mask.blocked = mask.properties;
  mask_load(&mask);
  mask_attributes(&mask,
                  SP_BIT(SP_ATTRIBUTE_DEX) | SP_BIT_IF(stance == SP_FORM_SORESU, SP_ATTRIBUTE_INT) |
                      SP_BIT_IF(disciplined, SP_ATTRIBUTE_WIS) |
                      SP_BIT_IF(candidates->tags[SP_TAG_CHARISMA_AGILITY], SP_ATTRIBUTE_CHA));
  mask.bonuses[SP_BONUS_ACCURACY] = mask.bonuses[SP_BONUS_DAMAGE] = 0;
  if (!reads.cancellation)
    mask.cancellation = mask.bonuses[SP_BONUS_SHIELD_CANCELLATION] = 0;
  mask.marks &= ~(layers_unread(hero) | MARK(BLOCKS_NIMAN) | MARK(HAMPERING) | MARK(HAMPERS_MONK) |
                  MARK(MASK) | MARK(EXPLODING_PUNCH) |
                  (candidates->tags[SP_TAG_ONE_RING] ? 0 : FINGER_MARKS));
  mask.marks |= stance_marks(hero, stance) | SP_BIT_IF(disciplined, SP_WORN_CHEST_ARMOR);
  return mask;
}

/* Rolls fall as AC improves, so they are constant if they are the same at both extremes. A slippery
 * cloak only takes rolls away, so the hero is taken without one. */
static bool
ac_can_cost_counters(const SpHero *hero, const SpFormStatus *status)
{
  SpProtection protection = {.you = hero->you};
  g_auto(SpArena) arena;
  double rolls[2];

  sp_arena_init(&arena);

  SpFoe *foe = sp_foe_new(&arena, hero, status, &protection, (SpFoeState){0});

  foe->guards.words &= ~SP_BIT(SP_GUARD_SLIPPERY);

  SpRound *round = sp_round_new(&arena, foe);

  for (int best = 0; best <= 1; best++) {
    protection.dodge_ac = best ? G_MININT8 : G_MAXINT8;

    const SpCombatant you = sp_protection_combatant(&hero->build->character, &protection);
    const SpRoundMeans means = sp_round_means(round, &you);

    rolls[best] = sp_round_counter_rolls(&means, status->active);
  }
  return !G_APPROX_VALUE(rolls[0], rolls[1], 1e-12);
}

static bool
reads_varying_piece(const SpCandidates *candidates, const SpInfluence *mask)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN) {
    for (guint i = 0; i < candidates->items[slot]->len; i++) {
      const SpItemType *type = sp_candidates_item(candidates, slot, i)->type;

      for (guint p = 0; type && p < type->powers.length; p++) {
        const SpPower *power = &type->powers.items[p];

        if (sp_condition_mentions(&power->when, SP_FACTS_OF_LAYERS) &&
            (power->effect != SP_EFFECT_ATTRIBUTE || mask->attributes.add[power->attribute]))
          return true;
      }
    }
  }
  return false;
}

SpLens
sp_lens_new(const SpCandidates *candidates, const SpHero *hero, SpForm form)
{
  const SpFormStatus status = sp_form_status(hero, form);
  SpLens self = {
      .offence = offence_mask(candidates, hero, &status),
      .defence = defence_mask(candidates, hero, status.stance),
      .stance = status.stance,
      .exact_ac = ac_can_cost_counters(hero, &status) ||
                  sp_round_reads(hero->build->target.monster).hits_can_help,
  };

  self.whole = keep_either(&self.offence, &self.defence);
  self.whole.properties = sp_properties_union(self.whole.properties, candidates->options->required);
  self.whole.blocked = sp_properties_union(self.whole.blocked, candidates->options->required);
  self.before_inner_layers = self.whole;
  if (reads_varying_piece(candidates, &self.whole))
    self.before_inner_layers.marks |= LAYER_MARKS;
  return self;
}

bool
sp_influence_varies(const SpItem *item)
{
  return item->type && powers_mention(&item->type->powers, SP_FACTS_OF_LAYERS);
}

void
sp_influence_narrow(SpInfluence *restrict self, const SpInfluence *restrict mask)
{
  SpAttributeShifts *shifts = &self->attributes;

  for (gsize i = 0; i < sizeof *self; i++)
    ((guint8 *)self)[i] &= ((const guint8 *)mask)[i];
  /* An attribute that is fixed takes no notice of what is added to it. */
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    if (shifts->highest_set[attribute])
      shifts->add[attribute] = shifts->late_add[attribute] = 0;
}

guint
sp_influence_hash(gconstpointer self)
{
  guint64 words[N_WORDS];
  guint64 hash = 0;

  memcpy(words, self, sizeof words);
  for (guint i = 0; i < G_N_ELEMENTS(words); i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return (guint)(hash >> 32);
}

gboolean
sp_influence_equal(gconstpointer self, gconstpointer other)
{
  return memcmp(self, other, sizeof(SpInfluence)) == 0;
}

GHashTable *
sp_influence_classes_new(void)
{
  return g_hash_table_new_full(sp_influence_hash, sp_influence_equal, g_free, NULL);
}

guint
sp_influence_classify(SpInfluence self, const SpInfluence *mask, GHashTable *classes)
{
  gpointer class;

  sp_influence_narrow(&self, mask);
  if (!g_hash_table_lookup_extended(classes, &self, NULL, &class)) {
    class = GUINT_TO_POINTER(g_hash_table_size(classes));
    g_hash_table_insert(classes, g_memdup2(&self, sizeof self), class);
  }
  return GPOINTER_TO_UINT(class);
}
