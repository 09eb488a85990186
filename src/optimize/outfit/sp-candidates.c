/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-candidates.h"

#include "rules/character/sp-legality.h"
#include "rules/character/sp-protection.h"
#include "rules/character/sp-traits.h"
#include "rules/gear/sp-grants.h"

static bool
is_locked(const SpCandidates *self, SpSlot slot)
{
  return sp_optimizer_options_lock(self->options, slot);
}

/* @objects is of SpCandidate, each of them another object. */
static void
add_object(GArray *objects, const SpItem *item, bool has_twin)
{
  if (!item->type)
    return;
  for (guint i = 0; i < objects->len; i++) {
    SpCandidate *known = &g_array_index(objects, SpCandidate, i);

    if (sp_item_equal(&known->item, item)) {
      known->has_twin = true;
      return;
    }
  }

  const SpCandidate object = {*item, objects->len + 1, has_twin};

  g_array_append_val(objects, object);
}

static void
add_table(const SpCandidates *self, GArray *objects, SpCatalogueTable table)
{
  for (guint i = 0; i < sp_catalogue_count(table); i++) {
    SpItem item = sp_item_of(sp_catalogue_item(table, i));

    if (sp_item_type_is_enchantable(item.type))
      item.enchantment = self->options->enchantment;
    if (!item.type->unmodelled[0])
      add_object(objects, &item, true);
  }
}

static GArray *
list_objects(const SpCandidates *self, const SpBuildFile *file)
{
  GArray *objects = g_array_new(FALSE, FALSE, sizeof(SpCandidate));

  if (self->options->source != SP_GEAR_SOURCE_CATALOGUE) {
    SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
      if (!is_locked(self, slot))
        add_object(objects, &file->build.gear[slot], false);
    for (guint i = 0; i < file->stash->len; i++)
      add_object(objects, &g_array_index(file->stash, SpItem, i), false);
  }
  if (self->options->source != SP_GEAR_SOURCE_OWNED) {
    if (!is_locked(self, SP_SLOT_WEAPON) || !is_locked(self, SP_SLOT_OFFHAND))
      add_table(self, objects, SP_CATALOGUE_WEAPONS);
    add_table(self, objects, SP_CATALOGUE_ARMOR);
    add_table(self, objects, SP_CATALOGUE_RINGS);
    add_table(self, objects, SP_CATALOGUE_ACCESSORIES);
  }
  return objects;
}

static void
add_candidate(SpCandidates *self, SpSlot slot, const SpCandidate *candidate)
{
  GArray *list = self->slots[slot];

  for (guint i = list->len;
       i-- > 0 && g_array_index(list, SpCandidate, i).object == candidate->object;)
    if (sp_item_equal(sp_candidates_item(self, slot, i), &candidate->item))
      return;
  g_array_append_val(list, *candidate);
}

static void
add_in_each_style(SpCandidates *self, SpSlot hand, SpCandidate candidate)
{
  SpEquipped weapon;

  add_candidate(self, hand, &candidate);
  if (self->options->style_locked || !sp_equip(&weapon, &candidate.item, self->hero.you.size))
    return;

  /* An empty off hand lets a weapon use the best of its skills. */
  SpHero alone = self->hero;

  alone.facts &= ~(SP_BIT(SP_FACT_TWO_WEAPONS) | SP_BIT(SP_FACT_SHIELD));

  const bool skilled = sp_traits_rank(&alone, &weapon) >= SP_RANK_SKILLED;
  const SpTraitSet traits = sp_traits_of_weapon(&alone, SP_FORM_NONE, &weapon);

  for (int style = SP_TRAIT_NONE; skilled && style < SP_N_STYLES; style++) {
    candidate.item.style = style;
    if (style == SP_TRAIT_NONE || SP_HAS(traits, style))
      add_candidate(self, hand, &candidate);
  }
}

/* A switch costs nothing to flip, so a weapon is tried in each state that fights. A gun is only of
 * use beside another weapon. */
static void
add_to_hand(SpCandidates *self, SpSlot hand, SpCandidate candidate)
{
  const SpItemType *type = candidate.item.type;

  if (sp_item_equal(&candidate.item, &self->present->gear[hand]))
    add_in_each_style(self, hand, candidate);
  if (type->item_class != SP_ITEM_CLASS_WEAPON &&
      !(hand == SP_SLOT_OFFHAND && type->tags[SP_TAG_GUN]))
    return;
  if (type->tags[SP_TAG_LIGHTSABER] || type->invoked)
    candidate.item.lit = true;
  add_in_each_style(self, hand, candidate);
  if (type->tags[SP_TAG_SECOND_BLADE]) {
    candidate.item.second_blade = !candidate.item.second_blade;
    add_in_each_style(self, hand, candidate);
  }
}

/* @trial is the bare build, or that without its hands, and is left as it was found. */
static int
count_faults_with(const SpCandidates *self, SpBuild *trial, SpSlot slot, const SpItem *item,
                  SpSlot judged)
{
  const SpItem before = trial->gear[slot];
  SpHero hero;

  trial->gear[slot] = *item;
  sp_hero_init(&hero, trial, self->options->rules);

  const int faults = sp_legality_count_faults(&hero, judged);

  trial->gear[slot] = before;
  return faults;
}

/* A worn item is a candidate only if it is legal by itself. Weapons are checked later, a pair at a
 * time. */
static void
fill_slots(SpCandidates *self, const GArray *objects)
{
  SpBuild trial = self->bare;

  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    trial.gear[slot] = sp_item_of(NULL);
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL) {
    const SpCandidate first = {self->bare.gear[slot]};
    const bool is_hand = sp_slot_is(slot, SP_SLOT_CLASS_HAND);

    if (is_hand)
      add_in_each_style(self, slot, first);
    else
      add_candidate(self, slot, &first);

    for (guint i = 0; i < objects->len && !is_locked(self, slot); i++) {
      const SpCandidate *object = &g_array_index(objects, SpCandidate, i);

      if (is_hand)
        add_to_hand(self, slot, *object);
      else if (sp_slot_table[object->item.type->slot].slot_class ==
                   sp_slot_table[slot].slot_class &&
               (object->item.type->slot == slot || sp_slot_is(slot, SP_SLOT_CLASS_RING)) &&
               count_faults_with(self, &trial, slot, &object->item, slot) == 0)
        add_candidate(self, slot, object);
    }
  }
}

/* An empty slot breaks no rule, but a locked off hand can need a main weapon. */
static void
excuse_faults(SpCandidates *self)
{
  const guint n_weapons = self->slots[SP_SLOT_WEAPON]->len;
  SpBuild trial = self->bare;

  SP_FOR_SLOTS (slot, SP_SLOTS_ALL) {
    self->faults[slot] = sp_legality_count_faults(&self->hero, slot);
    for (guint i = 1; i < n_weapons && self->faults[slot] > 0; i++)
      self->faults[slot] = MIN(
          self->faults[slot], count_faults_with(self, &trial, SP_SLOT_WEAPON,
                                                sp_candidates_item(self, SP_SLOT_WEAPON, i), slot));
  }
  self->most_encumbrance = MAX(SP_ENCUMBRANCE_STRAINED, self->hero.load.encumbrance);
}

/* A locked form must stay in effect, if training and a weapon let it be in effect at all. */
static SpForm
find_required_form(const SpCandidates *self)
{
  SpBuild trial = self->bare;
  SpHero hero;

  trial.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  for (guint i = 0; self->options->form_locked && i < self->slots[SP_SLOT_WEAPON]->len; i++) {
    trial.gear[SP_SLOT_WEAPON] = *sp_candidates_item(self, SP_SLOT_WEAPON, i);
    sp_hero_init(&hero, &trial, self->options->rules);
    if (sp_form_status(&hero, trial.form).active == trial.form && sp_candidates_allow(self, &hero))
      return trial.form;
  }
  return SP_FORM_NONE;
}

static bool
supplies_pair(const SpCandidates *self, const SpChoice *choice, SpSlot slot, SpSlot other)
{
  const SpCandidate *first = &g_array_index(self->slots[slot], SpCandidate, choice->places[slot]);
  const SpCandidate *second =
      &g_array_index(self->slots[other], SpCandidate, choice->places[other]);

  return first->object == 0 || first->object != second->object || first->has_twin;
}

SpCandidates *
sp_candidates_new(const SpBuildFile *file, const SpOptimizerOptions *options)
{
  SpCandidates *self = g_new0(SpCandidates, 1);

  self->options = options;
  self->present = &file->build;
  self->bare = file->build;
  for (int slot = 0; slot < SP_N_SLOTS; slot++)
    self->slots[slot] = g_array_new(FALSE, FALSE, sizeof(SpCandidate));
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    if (!is_locked(self, slot))
      self->bare.gear[slot] = sp_item_of(NULL);
  sp_hero_init(&self->hero, &self->bare, options->rules);

  g_autoptr(GArray) objects = list_objects(self, file);

  fill_slots(self, objects);
  excuse_faults(self);
  self->required_form = find_required_form(self);
  return self;
}

void
sp_candidates_free(SpCandidates *self)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    g_array_unref(self->slots[slot]);
  g_free(self);
}

bool
sp_candidates_supply(const SpCandidates *self, const SpChoice *choice)
{
  return supplies_pair(self, choice, SP_SLOT_WEAPON, SP_SLOT_OFFHAND) &&
         supplies_pair(self, choice, SP_SLOT_LEFT_RING, SP_SLOT_RIGHT_RING);
}

void
sp_candidates_dress(const SpCandidates *self, const SpChoice *choice, SpBuild *build)
{
  *build = self->bare;
  build->form = choice->form;
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    build->gear[slot] = *sp_candidates_item(self, slot, choice->places[slot]);
}

int
sp_candidates_find(const SpCandidates *self, SpSlot slot, const SpItem *item)
{
  for (guint i = 0; i < self->slots[slot]->len; i++)
    if (sp_item_equal(sp_candidates_item(self, slot, i), item))
      return (int)i;
  return -1;
}

SpChoice
sp_candidates_present(const SpCandidates *self)
{
  SpChoice choice = {.form = self->present->form};

  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    choice.places[slot] = MAX(0, sp_candidates_find(self, slot, &self->present->gear[slot]));
  return choice;
}

bool
sp_candidates_allow(const SpCandidates *self, const SpHero *hero)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (sp_legality_count_faults(hero, slot) > self->faults[slot])
      return false;
  return true;
}

int
sp_candidates_count_lacking(const SpCandidates *self, const SpHero *hero)
{
  const SpPropertySet lacking =
      sp_properties_union(sp_properties_lacking(hero->you.properties, self->options->essential),
                          sp_properties_minus(self->options->required, hero->gear_properties));
  int count = 0;

  SP_FOR_PROPERTIES (property, lacking)
    count++;
  return count;
}

int
sp_candidates_shortfall(const SpCandidates *self, const SpHero *hero, SpForm form)
{
  const SpFormStatus status = sp_form_status(hero, form);
  const SpOverride required_ac = self->options->required_ac;
  int shortfall = sp_candidates_count_lacking(self, hero) +
                  MAX(0, (int)hero->load.encumbrance - (int)self->most_encumbrance) +
                  (self->required_form != SP_FORM_NONE && status.active != self->required_form);

  if (required_ac.is_set) {
    const SpProtection protection = sp_protection(hero, &status, NULL);

    shortfall += MAX(0, sp_protection_ac(&protection) - required_ac.value);
  }
  return shortfall;
}

SpFormSet
sp_candidates_forms(const SpCandidates *self, const SpHero *hero)
{
  return self->options->form_locked ? SP_BIT(self->bare.form) : sp_forms_worth_selecting(hero);
}

SpPropertySet
sp_candidates_properties(const SpCandidates *self, SpSlot slot)
{
  SpPropertySet properties = {0};

  for (guint i = 0; i < self->slots[slot]->len; i++) {
    SpEquipped item;

    if (sp_equip(&item, sp_candidates_item(self, slot, i), self->hero.you.size))
      properties = sp_properties_union(properties, sp_grant_in_use(&item, &self->bare.character));
  }
  return properties;
}
