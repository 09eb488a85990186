/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-influence.h"

#include "rules/attack/sp-skill-bonus.h"
#include "rules/monster/sp-monster-attacks.h"

typedef enum {
  MARK_BODY_ARMOR,
  MARK_COVERED_TORSO,
  MARK_MEDIUM_ARMOR,
  MARK_HEAVY_ARMOR,
  MARK_HAMPERS_MONK,
  MARK_BLOCKS_STANCE,
  MARK_CLOAK,
  MARK_SHIELD,
  MARK_MASK,
  MARK_RESTRICTIVE,
  MARK_NO_DODGE,
  MARK_BINDING,
  MARK_BOUND,
  MARK_CHARISMA_AGILITY,
  MARK_EXPLODING_PUNCH,
  MARK_ONE_RING,
  MARK_LEFT_RING,
  MARK_RIGHT_RING,
  /* No gear has these. In a relevance, they keep the other fields of an influence. */
  MARK_KEEP_OFFENCE,
  MARK_KEEP_DEFENCE,
  MARK_KEEP_GLOVES,
  MARK_KEEP_FINGERS,
} Mark;

static const struct {
  SpTag tag;
  Mark mark;
} TAG_MARKS[] = {
    {SP_TAG_MASK, MARK_MASK},
    {SP_TAG_RESTRICTIVE, MARK_RESTRICTIVE},
    {SP_TAG_NO_DODGE, MARK_NO_DODGE},
    {SP_TAG_BINDS_WHEN_CURSED, MARK_BINDING},
    {SP_TAG_CHARISMA_AGILITY, MARK_CHARISMA_AGILITY},
    {SP_TAG_EXPLODING_PUNCH, MARK_EXPLODING_PUNCH},
    {SP_TAG_ONE_RING, MARK_ONE_RING},
};

/* Hashing and comparing go by the bytes. */
G_STATIC_ASSERT(sizeof(SpInfluence) == sizeof(guint32) * (2 * SP_N_ATTRIBUTES + 6));

static guint32
bit_if(bool condition, int bit)
{
  return condition ? SP_BIT(bit) : 0;
}

static void
add_to(gint16 *sum, gint16 value)
{
  *sum = (gint16)(*sum + value);
}

static guint32
body_marks(const SpItem *body, SpForm stance, SpRuleSet rules)
{
  const SpItemType *type = body->type;
  bool blocks = stance != SP_FORM_NONE &&
                sp_form_armor_obstacle(stance, body, rules) != SP_FORM_OBSTACLE_NONE;

  return SP_BIT(MARK_BODY_ARMOR) | bit_if(blocks, MARK_BLOCKS_STANCE) |
         bit_if(SP_HAS(type->covers, SP_BODY_PART_UPPER_TORSO), MARK_COVERED_TORSO) |
         bit_if(type->weight_class == SP_WEIGHT_CLASS_MEDIUM, MARK_MEDIUM_ARMOR) |
         bit_if(type->weight_class == SP_WEIGHT_CLASS_HEAVY, MARK_HEAVY_ARMOR) |
         bit_if(!type->tags[SP_TAG_UNHAMPERING], MARK_HAMPERS_MONK) |
         bit_if(type->tags[SP_TAG_BINDS_WHEN_CURSED] && body->buc == SP_BUC_CURSED, MARK_BOUND);
}

/* The first place in the list of a ring that sears as this one does. */
static gint16
searing_kind(const SpCandidates *candidates, SpSlot slot, const SpItem *ring)
{
  for (guint index = 0;; index++) {
    const SpItem *other = sp_candidates_item(candidates, slot, index);

    if (other->type && other->buc == ring->buc && sp_item_material(other) == sp_item_material(ring))
      return (gint16)(index + 1);
  }
}

static void
note_ring(SpInfluence *self, const SpCandidates *candidates, SpSlot slot, const SpItem *ring)
{
  gint16 enchantment = (gint16)ring->enchantment;

  self->marks |= SP_BIT(slot == SP_SLOT_LEFT_RING ? MARK_LEFT_RING : MARK_RIGHT_RING);
  self->fingers[slot - SP_SLOT_LEFT_RING] = searing_kind(candidates, slot, ring);
  if (ring->type->adds == SP_RING_BONUS_TO_HIT)
    self->ring_to_hit = enchantment;
  else if (ring->type->adds == SP_RING_BONUS_DAMAGE)
    self->ring_damage = enchantment;
  else if (ring->type->adds == SP_RING_BONUS_AC)
    self->ring_ac = enchantment;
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
add_weapon_needs(SpRelevance *self, const SpHero *hero, const SpItem *weapon)
{
  const SpItemType *type = sp_item_current_type(weapon);
  const SpRole *role = hero->role;

  if (!type)
    return;
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    self->attributes |= bit_if(type->scaling[attribute] != 0, attribute);
  self->attributes |=
      bit_if(role->tags[SP_ROLE_TAG_ELVEN_GRACE] && SP_HAS(type->traits, SP_TRAIT_BLADEDANCE),
             SP_ATTRIBUTE_CHA);
  if (type->tags[SP_TAG_LIGHTSABER]) {
    self->properties |= bit_if(role->lightsaber_attack_bonus != 1, SP_PROPERTY_TELEPATHY);
    for (guint i = 0; i < type->dice_rule.length; i++) {
      self->properties |=
          bit_if(SP_HAS(type->dice_rule.changes[i].when, SP_DICE_CONDITION_LIFE_FED),
                 SP_PROPERTY_DRAIN_RESISTANCE);
    }
  }
}

static bool
has_unarmed_blow(const SpHero *hero, const SpFormStatus *status)
{
  const SpOccasion occasion = {hero->build->situation};

  for (SpSlot hand = SP_SLOT_WEAPON; hand <= SP_SLOT_OFFHAND; hand++) {
    if (sp_hero_gear(hero, hand)) {
      SpBlowContext wield = sp_blow_context(hero, status, &occasion, SP_BLOW_WEAPON, hand);

      if (sp_blow_skill(&wield) == SP_SKILL_BARE_HANDED_COMBAT)
        return true;
    }
  }
  return !sp_hero_gear(hero, SP_SLOT_WEAPON) || hero->role->tags[SP_ROLE_TAG_BITES];
}

static SpRelevance
relevance_to_offence(const SpCandidates *candidates, const SpHero *hero, const SpFormStatus *status)
{
  const SpBuild *build = hero->build;
  const SpRole *role = hero->role;
  SpRelevance self = {
      .attributes = SP_BIT(SP_ATTRIBUTE_STR) | SP_BIT(SP_ATTRIBUTE_DEX),
      .properties =
          bit_if(build->character.speed != SP_SPEED_VERY_FAST, SP_PROPERTY_VERY_FAST) |
          bit_if(build->situation.target_state == SP_TARGET_STATE_SLEEPING, SP_PROPERTY_STEALTH),
      .marks = SP_BIT(MARK_KEEP_OFFENCE) | SP_BIT(MARK_SHIELD) | SP_BIT(MARK_BLOCKS_STANCE) |
               bit_if(role->tags[SP_ROLE_TAG_BITES], MARK_MASK),
  };

  add_weapon_needs(&self, hero, &build->gear[SP_SLOT_WEAPON]);
  add_weapon_needs(&self, hero, &build->gear[SP_SLOT_OFFHAND]);
  if (role->tags[SP_ROLE_TAG_FRENZIED] && has_unarmed_blow(hero, status))
    self.attributes |= SP_BIT(SP_ATTRIBUTE_CHA);
  if (has_hobbling_boots(candidates))
    self.properties |= SP_BIT(SP_PROPERTY_FLYING) | SP_BIT(SP_PROPERTY_LEVITATION);
  if (role->discipline_levels > 0) {
    self.marks |= SP_BIT(MARK_RESTRICTIVE) |
                  SP_BIT(role->tags[SP_ROLE_TAG_MONK] ? MARK_HAMPERS_MONK : MARK_HEAVY_ARMOR);
  }
  if (!build->gear[SP_SLOT_WEAPON].type) {
    self.marks |= SP_BIT(MARK_KEEP_GLOVES) | SP_BIT(MARK_EXPLODING_PUNCH) |
                  bit_if(build->target.monster->hates != 0, MARK_KEEP_FINGERS);
  }
  return self;
}

static SpRelevance
relevance_to_defence(const SpCandidates *candidates, const SpHero *hero, SpForm stance)
{
  SpRelevance self = {
      .attributes = SP_BIT(SP_ATTRIBUTE_DEX) | bit_if(stance == SP_FORM_SORESU, SP_ATTRIBUTE_INT) |
                    bit_if(candidates->tags[SP_TAG_CHARISMA_AGILITY], SP_ATTRIBUTE_CHA),
      .properties = SP_BIT(SP_PROPERTY_DEFENSIVE_LUCK) | SP_BIT(SP_PROPERTY_HALF_PHYSICAL_DAMAGE),
      .marks = SP_BIT(MARK_KEEP_DEFENCE) | SP_BIT(MARK_SHIELD) | SP_BIT(MARK_BLOCKS_STANCE) |
               SP_BIT(MARK_MEDIUM_ARMOR) | SP_BIT(MARK_HEAVY_ARMOR) | SP_BIT(MARK_RESTRICTIVE) |
               SP_BIT(MARK_NO_DODGE) | SP_BIT(MARK_BINDING) | SP_BIT(MARK_BOUND) |
               SP_BIT(MARK_CHARISMA_AGILITY),
  };

  if (hero->role->discipline_levels > 0) {
    self.attributes |= SP_BIT(SP_ATTRIBUTE_WIS);
    self.marks |= SP_BIT(MARK_COVERED_TORSO);
  }
  if (sp_item_has_tag(&hero->build->gear[SP_SLOT_WEAPON], SP_TAG_SPIRIT_COAT))
    self.marks |= SP_BIT(MARK_BODY_ARMOR) | SP_BIT(MARK_CLOAK);
  if (candidates->tags[SP_TAG_ONE_RING])
    self.marks |= SP_BIT(MARK_ONE_RING) | SP_BIT(MARK_LEFT_RING) | SP_BIT(MARK_RIGHT_RING);
  return self;
}

static double
counter_rolls_at(const SpBuild *build, SpForm active, int ac)
{
  SpDefence defence = sp_defence(build, &(SpProtection){.dodge_ac = ac}, &(SpThreat){0}, NULL);

  return sp_defence_counter_rolls(&defence, active);
}

SpLens
sp_lens_new(const SpCandidates *candidates, const SpHero *hero)
{
  SpFormStatus status = sp_form_status(hero, hero->build->form);
  SpLens self = {
      .offence = relevance_to_offence(candidates, hero, &status),
      .defence = relevance_to_defence(candidates, hero, status.stance),
      .stance = status.stance,
      /* Rolls fall as AC improves, so they are constant if they are the same at both extremes. */
      .exact_ac = counter_rolls_at(hero->build, status.active, G_MAXINT8) !=
                  counter_rolls_at(hero->build, status.active, G_MININT8),
  };

  self.whole = (SpRelevance){
      .attributes = self.offence.attributes | self.defence.attributes,
      .properties =
          self.offence.properties | self.defence.properties | candidates->options->required,
      .marks = self.offence.marks | self.defence.marks,
  };
  self.before_shirt = self.whole;
  if (self.whole.attributes & (SP_BIT(SP_ATTRIBUTE_WIS) | SP_BIT(SP_ATTRIBUTE_CHA)))
    self.before_shirt.marks |= SP_BIT(MARK_COVERED_TORSO) | SP_BIT(MARK_CLOAK);
  return self;
}

bool
sp_influence_varies(const SpItem *item)
{
  return sp_item_has_tag(item, SP_TAG_COVERED_GIVES_WISDOM) ||
         sp_item_has_tag(item, SP_TAG_COVERED_LOSES_ENCHANTMENT);
}

SpInfluence
sp_influence_of(const SpCandidates *candidates, const SpBuild *build, SpSlot slot, guint index,
                SpForm stance)
{
  const SpItem *item = &build->gear[slot];
  SpInfluence self = {0};

  if (!item->type)
    return self;

  self.properties = item->type->properties;
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    SpAttributeShare share = sp_attribute_share(build, slot, attribute);

    self.add[attribute] = (gint16)share.add;
    self.late_add[attribute] = (gint16)share.late_add;
    self.set[attribute] = bit_if(share.set != 0, share.set);
  }
  for (guint i = 0; i < G_N_ELEMENTS(TAG_MARKS); i++)
    self.marks |= bit_if(item->type->tags[TAG_MARKS[i].tag], TAG_MARKS[i].mark);
  self.marks |=
      bit_if(slot == SP_SLOT_CLOAK, MARK_CLOAK) | bit_if(slot == SP_SLOT_SHIELD, MARK_SHIELD);

  if (slot == SP_SLOT_BODY)
    self.marks |= body_marks(item, stance, candidates->options->rules);
  else if (slot == SP_SLOT_GLOVES)
    self.gloves = (gint32)index + 1;
  else if (slot == SP_SLOT_BOOTS && item->type->hobble.per)
    self.boots = (gint16)(index + 1);
  else if (item->type->item_class == SP_ITEM_CLASS_RING)
    note_ring(&self, candidates, slot, item);
  return self;
}

void
sp_influence_merge(SpInfluence *self, const SpInfluence *other)
{
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    self->set[attribute] |= other->set[attribute];
    add_to(&self->add[attribute], other->add[attribute]);
    add_to(&self->late_add[attribute], other->late_add[attribute]);
  }
  self->properties |= other->properties;
  self->marks |= other->marks;
  add_to(&self->ring_to_hit, other->ring_to_hit);
  add_to(&self->ring_damage, other->ring_damage);
  add_to(&self->ring_ac, other->ring_ac);
  add_to(&self->boots, other->boots);
  self->gloves += other->gloves;
  add_to(&self->fingers[0], other->fingers[0]);
  add_to(&self->fingers[1], other->fingers[1]);
}

void
sp_influence_narrow(SpInfluence *self, SpRelevance relevance)
{
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    bool is_relevant = SP_HAS(relevance.attributes, attribute);

    if (!is_relevant || self->set[attribute])
      self->add[attribute] = self->late_add[attribute] = 0;
    if (!is_relevant)
      self->set[attribute] = 0;
  }
  self->properties &= relevance.properties;
  self->marks &= relevance.marks;
  if (!SP_HAS(relevance.marks, MARK_KEEP_OFFENCE))
    self->ring_to_hit = self->ring_damage = self->boots = 0;
  if (!SP_HAS(relevance.marks, MARK_KEEP_DEFENCE))
    self->ring_ac = 0;
  if (!SP_HAS(relevance.marks, MARK_KEEP_GLOVES))
    self->gloves = 0;
  if (!SP_HAS(relevance.marks, MARK_KEEP_FINGERS))
    self->fingers[0] = self->fingers[1] = 0;
}

guint
sp_influence_hash(gconstpointer self)
{
  guint64 words[sizeof(SpInfluence) / sizeof(guint64)];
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
sp_influence_classify(SpInfluence self, SpRelevance relevance, GHashTable *classes)
{
  gpointer class;

  sp_influence_narrow(&self, relevance);
  if (!g_hash_table_lookup_extended(classes, &self, NULL, &class)) {
    class = GUINT_TO_POINTER(g_hash_table_size(classes));
    g_hash_table_insert(classes, g_memdup2(&self, sizeof self), class);
  }
  return GPOINTER_TO_UINT(class);
}
