/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-candidates.h"

#include "rules/character/sp-legality.h"
#include "rules/gear/sp-grants.h"

static bool
is_finger(SpSlot slot)
{
  return SP_HAS(SP_SLOTS_RINGS, slot);
}

static bool
shares_rings(const SpCandidates *self)
{
  return (self->options->locked & SP_SLOTS_RINGS) == 0;
}

static guint
count_copies(const GArray *items, const SpItem *item)
{
  guint copies = 0;

  for (guint i = 0; i < items->len; i++)
    copies += sp_item_equal(&g_array_index(items, SpItem, i), item);
  return copies;
}

static SpSlotSet
broken_slots(const SpBuild *build, SpRuleSet rules)
{
  SpSlotSet broken = 0;
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (!sp_legality_check_slot(&hero, slot, NULL))
      broken |= SP_BIT(slot);
  }
  return broken;
}

static void
add_to_slot(SpCandidates *self, SpSlot slot, const SpItem *item)
{
  SpBuild trial = self->bare;

  if (sp_optimizer_options_lock(self->options, slot) ||
      count_copies(self->items[slot], item) >= (is_finger(slot) ? 2 : 1))
    return;
  trial.gear[slot] = *item;
  if (!SP_HAS(broken_slots(&trial, self->options->rules), slot))
    g_array_append_val(self->items[slot], *item);
}

/* A switch costs nothing to flip, so a weapon is tried in each state that fights. */
static void
add_weapon(SpCandidates *self, SpItem weapon)
{
  weapon.lit = true;
  add_to_slot(self, SP_SLOT_WEAPON, &weapon);
  if (sp_item_has_tag(&weapon, SP_TAG_SECOND_BLADE)) {
    weapon.second_blade = !weapon.second_blade;
    add_to_slot(self, SP_SLOT_WEAPON, &weapon);
  }
}

static void
add_item(SpCandidates *self, const SpItem *item)
{
  if (!item->type)
    return;
  if (item->type->item_class == SP_ITEM_CLASS_WEAPON) {
    add_weapon(self, *item);
    return;
  }
  add_to_slot(self, item->type->slot, item);
  if (item->type->item_class == SP_ITEM_CLASS_RING)
    add_to_slot(self, SP_SLOT_RIGHT_RING, item);
}

static void
add_owned(SpCandidates *self, const SpBuildFile *file)
{
  const SpItem *gear = file->build.gear;

  if (gear[SP_SLOT_WEAPON].type)
    add_to_slot(self, SP_SLOT_WEAPON, &gear[SP_SLOT_WEAPON]);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (!sp_optimizer_options_lock(self->options, slot))
      add_item(self, &gear[slot]);
  }
  for (guint i = 0; i < file->stash->len; i++)
    add_item(self, &g_array_index(file->stash, SpItem, i));
}

static void
add_table(SpCandidates *self, SpCatalogueTable table)
{
  for (guint i = 0; i < sp_catalogue_count(table); i++) {
    SpItem item = sp_item_of(sp_catalogue_item(table, i));
    bool is_ring = item.type->item_class == SP_ITEM_CLASS_RING;

    if (item.type->unmodelled[0])
      continue;
    if (!is_ring || item.type->enchantable)
      item.enchantment = self->options->enchantment;
    add_item(self, &item);
    if (is_ring)
      add_item(self, &item);
  }
}

static void
collect_tags(SpCandidates *self, SpSlot slot)
{
  for (guint i = 0; i < self->items[slot]->len; i++) {
    for (SpTag tag = 0; tag < SP_N_TAGS; tag++)
      self->tags[tag] |= sp_item_has_tag(sp_candidates_item(self, slot, i), tag);
  }
}

SpCandidates *
sp_candidates_new(const SpBuildFile *file, const SpOptimizerOptions *options)
{
  SpCandidates *self = g_new0(SpCandidates, 1);

  self->options = options;
  self->bare = file->build;
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (!sp_optimizer_options_lock(options, slot))
      self->bare.gear[slot] = sp_item_of(NULL);
    self->items[slot] = g_array_new(FALSE, FALSE, sizeof(SpItem));
    g_array_append_val(self->items[slot], self->bare.gear[slot]);
  }
  sp_hero_init(&self->hero, &self->bare, options->rules);
  self->excused =
      broken_slots(&self->bare, options->rules) & broken_slots(&file->build, options->rules);

  if (options->source != SP_GEAR_SOURCE_CATALOGUE)
    add_owned(self, file);
  if (options->source != SP_GEAR_SOURCE_OWNED) {
    add_table(self, SP_CATALOGUE_WEAPONS);
    add_table(self, SP_CATALOGUE_ARMOR);
    add_table(self, SP_CATALOGUE_RINGS);
  }
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    collect_tags(self, slot);
  return self;
}

void
sp_candidates_free(SpCandidates *self)
{
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    g_array_unref(self->items[slot]);
  g_free(self);
}

bool
sp_candidates_has_pair(const SpCandidates *self, guint left, guint right)
{
  return !shares_rings(self) || left != right ||
         !sp_candidates_item(self, SP_SLOT_LEFT_RING, left)->type;
}

bool
sp_candidates_supplies(const SpCandidates *self, const SpBuild *build)
{
  const SpItem *left = &build->gear[SP_SLOT_LEFT_RING];

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (count_copies(self->items[slot], &build->gear[slot]) == 0)
      return false;
  }
  return !shares_rings(self) || !left->type ||
         !sp_item_equal(left, &build->gear[SP_SLOT_RIGHT_RING]) ||
         count_copies(self->items[SP_SLOT_LEFT_RING], left) > 1;
}

bool
sp_candidates_allows(const SpCandidates *self, const SpHero *hero)
{
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (!SP_HAS(self->excused, slot) && !sp_legality_check_slot(hero, slot, NULL))
      return false;
  }
  return true;
}

SpPropertySet
sp_candidates_properties(const SpCandidates *self, SpSlot slot)
{
  SpPropertySet properties = {0};

  for (guint i = 0; i < self->items[slot]->len; i++) {
    SpEquipped item;

    if (sp_equip(&item, sp_candidates_item(self, slot, i), self->hero.you.size))
      properties = sp_properties_union(properties, sp_grant_in_use(&item, &self->bare.character));
  }
  return properties;
}
