/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/upgrades/sp-change.h"

#include "base/sp-text.h"
#include "build/sp-item-fit.h"
#include "catalogue/sp-names.h"
#include "optimize/skills/sp-advances.h"
#include "rules/gear/sp-grants.h"

#include <glib/gi18n.h>

enum {
  /* A ring is worth nothing at +0, so one that is still to be found is taken at this. */
  FOUND_RING_ENCHANTMENT = 3,
};

static bool
is_for(const SpItemType *type, SpSlot slot)
{
  if (slot == SP_SLOT_OFFHAND && type->tags[SP_TAG_GUN])
    return true;
  if (sp_slot_is(slot, SP_SLOT_CLASS_HAND))
    return type->item_class == SP_ITEM_CLASS_WEAPON;
  return sp_slot_takes(slot, type) && (type->slot == slot || sp_slot_is(slot, SP_SLOT_CLASS_RING));
}

/* Nobody wields a saber with its blade off, and a second blade is tried both ways. */
static void
add_item(GArray *changes, SpChange change)
{
  if (sp_item_has_tag(&change.item, SP_TAG_LIGHTSABER))
    change.item.lit = true;
  g_array_append_val(changes, change);
  if (sp_item_has_tag(&change.item, SP_TAG_SECOND_BLADE)) {
    change.item.second_blade = !change.item.second_blade;
    g_array_append_val(changes, change);
  }
}

static void
add_spares(GArray *changes, const SpItem *items, guint count, bool is_from_pack)
{
  for (guint i = 0; i < count; i++)
    SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
      if (is_for(items[i].type, slot))
        add_item(changes, (SpChange){SP_CHANGE_USE, slot, items[i], is_from_pack, i});
}

static void
add_slot(GArray *changes, SpSlot slot, SpItem item)
{
  SpChange empty = {SP_CHANGE_EMPTY, slot, sp_item_of(NULL)};

  g_array_append_val(changes, empty);
  if (sp_item_type_is_enchantable(item.type) && item.enchantment++ < SP_ENCHANTMENT_MAX)
    g_array_append_vals(changes, &(SpChange){SP_CHANGE_ENCHANT, slot, item}, 1);
}

GArray *
sp_changes_at_hand(const SpBuildFile *file, SpRuleSet rules)
{
  const SpBuild *build = &file->build;
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(SpChange));
  SpAdvance advance;
  SpHero hero;

  add_spares(changes, build->carried.items, build->carried.length, true);
  add_spares(changes, (const SpItem *)(void *)file->stash->data, file->stash->len, false);
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (build->gear[slot].type)
      add_slot(changes, slot, build->gear[slot]);

  sp_hero_init(&hero, build, rules);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    if (sp_advance_next(&hero, skill, &advance)) {
      SpChange change = {SP_CHANGE_ADVANCE, .skill = skill, .rank = advance.rank};

      g_array_append_val(changes, change);
    }
  }
  return changes;
}

static bool
has_type(const SpItem *items, guint count, const SpItemType *type)
{
  for (guint i = 0; i < count; i++)
    if (items[i].type && g_str_equal(items[i].type->id, type->id))
      return true;
  return false;
}

static bool
owns(const SpBuildFile *file, const SpItemType *type)
{
  return has_type(file->build.gear, SP_N_SLOTS, type) ||
         has_type(file->build.carried.items, file->build.carried.length, type) ||
         has_type((const SpItem *)(void *)file->stash->data, file->stash->len, type);
}

static void
add_found(GArray *changes, const SpBuild *build, const SpItemType *type)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED & ~SP_BIT(SP_SLOT_OFFHAND)) {
    SpChange change = {SP_CHANGE_FIND, slot, sp_item_of(type)};

    if (!is_for(type, slot))
      continue;
    if (sp_item_type_is_enchantable(type))
      change.item.enchantment = sp_slot_is(slot, SP_SLOT_CLASS_RING)
                                    ? FOUND_RING_ENCHANTMENT
                                    : MAX(0, build->gear[slot].enchantment);
    add_item(changes, change);
  }
}

GArray *
sp_changes_to_find(const SpBuildFile *file)
{
  static const SpCatalogueTable tables[] = {SP_CATALOGUE_WEAPONS, SP_CATALOGUE_ARMOR,
                                            SP_CATALOGUE_RINGS, SP_CATALOGUE_ACCESSORIES,
                                            SP_CATALOGUE_ARTIFACTS};
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(SpChange));

  for (gsize table = 0; table < G_N_ELEMENTS(tables); table++) {
    for (guint i = 0; i < sp_catalogue_count(tables[table]); i++) {
      const SpItemType *type = sp_catalogue_item(tables[table], i);

      if (!type->unmodelled[0] && (type->is_artifact || !type->unique) && !owns(file, type))
        add_found(changes, &file->build, type);
    }
  }
  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++) {
    const SpPropertyInfo *info = sp_property_info(property);
    SpChange change = {SP_CHANGE_GAIN, .intrinsic = property};

    if (info->combat && info->intrinsic && info->eaten != SP_EATEN_NEVER &&
        !sp_properties_has(file->build.character.intrinsics, property))
      g_array_append_val(changes, change);
  }
  return changes;
}

void
sp_change_apply(const SpChange *self, SpBuild *build)
{
  SpCarried *pack = &build->carried;

  if (self->kind == SP_CHANGE_ADVANCE)
    sp_build_set_rank(build, self->skill, self->rank);
  else if (self->kind == SP_CHANGE_GAIN)
    sp_properties_add(&build->character.intrinsics, self->intrinsic);
  else if (self->kind != SP_CHANGE_NONE)
    build->gear[self->slot] = self->item;
  if (self->is_from_pack) {
    pack->length--;
    memmove(&pack->items[self->index], &pack->items[self->index + 1],
            (pack->length - self->index) * sizeof(SpItem));
  }
}

bool
sp_change_restock(const SpChange *self, SpBuildFile *file)
{
  const SpItem *replaced = &file->build.gear[self->slot];

  if (self->kind != SP_CHANGE_USE && self->kind != SP_CHANGE_EMPTY && self->kind != SP_CHANGE_FIND)
    return true;
  if (self->kind == SP_CHANGE_USE && !self->is_from_pack)
    g_array_remove_index(file->stash, self->index);
  if (replaced->type && file->stash->len >= SP_STASH_MAX)
    return false;
  if (replaced->type)
    g_array_append_vals(file->stash, replaced, 1);
  return true;
}

static char *
name_item(const SpItem *item)
{
  g_autofree char *name = sp_item_describe(item);

  return item->second_blade ? g_strdup_printf(_("%s, with both blades"), name)
                            : g_steal_pointer(&name);
}

static char *
describe_use(const SpChange *self, const SpItem *replaced, const char *own)
{
  g_autofree char *name = name_item(&self->item);
  g_autofree char *twin =
      replaced->type == self->item.type ? sp_item_describe_fully(replaced) : NULL;

  if (twin)
    return g_strdup_printf(_("Use your other %s, not the %s"), name, twin);
  if (self->slot == SP_SLOT_OFFHAND)
    return g_strdup_printf(_("Hold the %s in your off hand"), name);
  if (self->slot == SP_SLOT_WEAPON)
    return g_strdup_printf(_("Wield the %s"), name);
  if (sp_slot_is(self->slot, SP_SLOT_CLASS_RING) && own)
    return g_strdup_printf(_("Wear the %s in place of %s"), name, own);
  return g_strdup_printf(_("Wear the %s"), name);
}

static char *
describe_find(const SpChange *self, const char *own)
{
  g_autofree char *name = name_item(&self->item);

  sp_text_capitalize(name);
  return own ? g_strdup_printf(_("%s, in place of %s"), name, own) : g_steal_pointer(&name);
}

static char *
describe_gain(SpProperty intrinsic)
{
  const SpPropertyInfo *info = sp_property_info(intrinsic);

  return g_strdup_printf(info->eaten == SP_EATEN_TEMPORARY
                             ? _("Intrinsic %s, for a while, from a corpse")
                             : _("Intrinsic %s, from a corpse"),
                         info->name);
}

char *
sp_change_describe(const SpChange *self, const SpBuild *build)
{
  const SpItem *present = &build->gear[self->slot];
  g_autofree char *own = present->type ? sp_item_type_name_own(present->type) : NULL;

  switch (self->kind) {
  case SP_CHANGE_NONE:
    return g_strdup(_("Change only how you fight"));
  case SP_CHANGE_USE:
    return describe_use(self, present, own);
  case SP_CHANGE_EMPTY:
    return g_strdup_printf(
        sp_slot_is(self->slot, SP_SLOT_CLASS_HAND) ? _("Put away %s") : _("Take off %s"), own);
  case SP_CHANGE_ENCHANT:
    return g_strdup_printf(sp_slot_is(self->slot, SP_SLOT_CLASS_RING) ? _("Charge %s to %+d")
                                                                      : _("Enchant %s to %+d"),
                           own, self->item.enchantment);
  case SP_CHANGE_ADVANCE:
    return g_strdup_printf(_("Advance %s to %s"),
                           self->skill < SP_N_FORMS ? sp_form_name((SpForm)self->skill)
                                                    : sp_catalogue_skill(self->skill)->name,
                           sp_rank_name(self->rank));
  case SP_CHANGE_FIND:
    return describe_find(self, own);
  case SP_CHANGE_GAIN:
    return describe_gain(self->intrinsic);
  }
  g_return_val_if_reached(NULL);
}
