/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-gear.h"

#include "plan/sp-item-facts.h"

#include <glib/gi18n.h>

static const SpCatalogueTable item_tables[] = {SP_CATALOGUE_WEAPONS, SP_CATALOGUE_ARMOR,
                                               SP_CATALOGUE_RINGS, SP_CATALOGUE_ARTIFACTS};

static bool
suits(const SpItemType *type, SpSlot slot)
{
  return sp_slot_is(slot, SP_SLOT_CLASS_ARMOR)
             ? type->slot == slot
             : sp_slot_is(type->slot, sp_slot_table[slot].slot_class);
}

static SpCatalogueTable
table_for(SpSlot slot)
{
  if (sp_slot_is(slot, SP_SLOT_CLASS_HAND))
    return SP_CATALOGUE_WEAPONS;
  return sp_slot_is(slot, SP_SLOT_CLASS_ARMOR) ? SP_CATALOGUE_ARMOR : SP_CATALOGUE_RINGS;
}

static SpChoice *
add_item(GPtrArray *choices, SpDocument *document, const char *title, const SpItem *item)
{
  SpChoice *choice = sp_choice_add(choices, title, false);

  choice->data = item->type;
  if (item->type) {
    choice->facts =
        sp_item_facts(item, sp_document_get_build(document), sp_document_get_rules(document));
    choice->keywords = g_strjoinv(" ", (GStrv)item->type->aliases);
  }
  return choice;
}

static SpChoice *
add_for_slot(GPtrArray *choices, SpDocument *document, SpSlot slot, const char *title,
             const SpItem *item)
{
  SpChoice *choice = add_item(choices, document, title, item);

  sp_choice_start_outcome(choice, sp_document_get_build(document))->gear[slot] = *item;
  return choice;
}

static void
add_stash(GPtrArray *choices, SpDocument *document, SpSlot slot)
{
  const GArray *stash = sp_document_get_file(document)->stash;

  for (guint i = 0; i < stash->len; i++) {
    const SpItem *item = &g_array_index(stash, SpItem, i);

    if (suits(item->type, slot)) {
      g_autofree char *name = sp_item_describe(item);
      g_autofree char *title = g_strdup_printf(_("%s (in the stash)"), name);

      add_for_slot(choices, document, slot, title, item);
    }
  }
}

/* Rings that change no figure come after those that can. */
static int
compare_types(gconstpointer first, gconstpointer second)
{
  const SpItemType *one = *(const SpItemType *const *)first;
  const SpItemType *other = *(const SpItemType *const *)second;

  return one->combat != other->combat ? other->combat - one->combat : strcmp(one->id, other->id);
}

static GPtrArray *
sorted_table(SpCatalogueTable table)
{
  GPtrArray *types = g_ptr_array_new();

  for (guint i = 0; i < sp_catalogue_count(table); i++)
    g_ptr_array_add(types, (gpointer)sp_catalogue_item(table, i));
  g_ptr_array_sort(types, compare_types);
  return types;
}

static void
add_table(GPtrArray *choices, SpDocument *document, SpSlot slot, SpCatalogueTable table)
{
  const SpItem *present = &sp_document_get_build(document)->gear[slot];
  g_autoptr(GPtrArray) types = sorted_table(table);

  for (guint i = 0; i < types->len; i++) {
    const SpItemType *type = types->pdata[i];
    bool is_present = present->type && g_str_equal(present->type->id, type->id);
    bool is_ring = type->item_class == SP_ITEM_CLASS_RING;
    SpItem item = sp_item_of(type);

    if (is_present || !suits(type, slot))
      continue;
    if (present->type) {
      item.enchantment = !is_ring || type->enchantable ? present->enchantment : 0;
      item.buc = present->buc;
    }
    add_for_slot(choices, document, slot, type->name, &item);
  }
}

void
sp_gear_add_slot_choices(GPtrArray *choices, SpDocument *document, SpSlot slot)
{
  const SpItem *present = &sp_document_get_build(document)->gear[slot];
  SpItem nothing = sp_item_of(NULL);

  add_for_slot(choices, document, slot, slot == SP_SLOT_WEAPON ? _("bare hands") : _("nothing"),
               &nothing)
      ->current = !present->type;
  if (present->type) {
    SpChoice *choice = add_for_slot(choices, document, slot, present->type->name, present);

    choice->current = true;
  }
  add_stash(choices, document, slot);
  add_table(choices, document, slot, table_for(slot));
  if (table_for(slot) != SP_CATALOGUE_RINGS)
    add_table(choices, document, slot, SP_CATALOGUE_ARTIFACTS);
}

void
sp_gear_add_all_choices(GPtrArray *choices, SpDocument *document)
{
  for (gsize table = 0; table < G_N_ELEMENTS(item_tables); table++) {
    g_autoptr(GPtrArray) types = sorted_table(item_tables[table]);

    for (guint i = 0; i < types->len; i++) {
      SpItem item = sp_item_of(types->pdata[i]);

      add_item(choices, document, item.type->name, &item);
    }
  }
}

/* For each slot, the item that is only being tried there; or no item. */
typedef struct {
  SpItem items[SP_N_SLOTS];
} Trials;

/* A document with no history has just been loaded, and all that it holds is the player's own. */
static void
document_changed_cb(SpDocument *document, Trials *trials)
{
  gboolean can_undo = FALSE;

  g_object_get(document, "can-undo", &can_undo, NULL);
  if (!can_undo)
    *trials = (Trials){0};
}

static Trials *
get_trials(SpDocument *document)
{
  static const char key[] = "sp-gear-trials";
  Trials *trials = g_object_get_data(G_OBJECT(document), key);

  if (!trials) {
    trials = g_new0(Trials, 1);
    g_object_set_data_full(G_OBJECT(document), key, trials, g_free);
    g_signal_connect(document, "changed", G_CALLBACK(document_changed_cb), trials);
  }
  return trials;
}

/* Lighting a saber or changing a style does not make another item of it. */
static bool
is_same_object(const SpItem *item, const SpItem *other)
{
  SpItem adjusted = *item;

  adjusted.lit = other->lit;
  adjusted.second_blade = other->second_blade;
  adjusted.style = other->style;
  return item->type && other->type && sp_item_equal(&adjusted, other);
}

static bool
take_from(GArray *items, const SpItem *item)
{
  for (guint i = 0; i < items->len; i++) {
    if (is_same_object(&g_array_index(items, SpItem, i), item)) {
      g_array_remove_index(items, i);
      return true;
    }
  }
  return false;
}

/* Gives whether there was room. */
static bool
commit(SpDocument *document, const SpBuildFile *file)
{
  g_autofree char *full = g_strdup_printf(_("The stash is full: it holds %d items"), SP_STASH_MAX);

  if (file->stash->len > SP_STASH_MAX)
    sp_document_say(document, full, false);
  else
    sp_document_set_file(document, file);
  return file->stash->len <= SP_STASH_MAX;
}

void
sp_gear_equip_build(SpDocument *document, const SpBuild *build)
{
  g_return_if_fail(SP_IS_DOCUMENT(document) && build);

  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));
  Trials trials = *get_trials(document);
  SpSlotSet changed = 0;

  /* All comes off first, since an item may be moving to another slot. */
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL) {
    const SpItem *old = &file->build.gear[slot];

    if (is_same_object(old, &build->gear[slot]))
      continue;
    changed |= SP_BIT(slot);
    if (old->type && !is_same_object(old, &trials.items[slot]))
      g_array_append_vals(file->stash, old, 1);
  }
  SP_FOR_SLOTS (slot, changed)
    trials.items[slot] =
        take_from(file->stash, &build->gear[slot]) ? sp_item_of(NULL) : build->gear[slot];
  file->build = *build;
  if (commit(document, file))
    *get_trials(document) = trials;
}

void
sp_gear_equip(SpDocument *document, SpSlot slot, const SpItem *item)
{
  SpBuild build = *sp_document_get_build(document);

  build.gear[slot] = *item;
  sp_gear_equip_build(document, &build);
}

void
sp_gear_add_to_stash(SpDocument *document, const SpItemType *type)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));
  SpItem item = sp_item_of(type);

  g_array_append_val(file->stash, item);
  commit(document, file);
}

void
sp_gear_move_to_stash(SpDocument *document, SpSlot slot)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));

  g_array_append_val(file->stash, file->build.gear[slot]);
  file->build.gear[slot] = sp_item_of(NULL);
  commit(document, file);
}

void
sp_gear_use_from_stash(SpDocument *document, guint index)
{
  const SpBuildFile *file = sp_document_get_file(document);

  g_return_if_fail(index < file->stash->len);

  const SpItem *item = &g_array_index(file->stash, SpItem, index);
  SpSlot slot = item->type->slot;

  if (slot == SP_SLOT_LEFT_RING && file->build.gear[slot].type &&
      !file->build.gear[SP_SLOT_RIGHT_RING].type)
    slot = SP_SLOT_RIGHT_RING;
  sp_gear_equip(document, slot, item);
}

void
sp_gear_remove_from_stash(SpDocument *document, guint index)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));

  g_array_remove_index(file->stash, index);
  sp_document_set_file(document, file);
}
