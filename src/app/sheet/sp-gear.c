/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-gear.h"

#include "build/sp-item-fit.h"

#include <glib/gi18n.h>

/* For each slot, the item that is only being tried there; or no item. */
typedef struct {
  SpItem items[SP_N_SLOTS];
} Trials;

/* All that a loaded build holds is the player's own. */
static void
document_loaded_cb(Trials *trials)
{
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
    g_signal_connect_swapped(document, "loaded", G_CALLBACK(document_loaded_cb), trials);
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
  adjusted.mode = other->mode;
  return item->type && other->type && sp_item_equal(&adjusted, other);
}

static const SpItem *
get_spare(const SpBuildFile *file, guint index)
{
  const SpCarried *pack = &file->build.carried;

  return index < pack->length ? &pack->items[index]
                              : &g_array_index(file->stash, SpItem, index - pack->length);
}

static void
remove_spare(SpBuildFile *file, guint index)
{
  SpCarried *pack = &file->build.carried;

  if (index >= pack->length) {
    g_array_remove_index(file->stash, index - pack->length);
    return;
  }
  pack->length--;
  memmove(&pack->items[index], &pack->items[index + 1], (pack->length - index) * sizeof(SpItem));
}

/* Gives whether there was such a spare. */
static bool
take_spare(SpBuildFile *file, const SpItem *item)
{
  for (guint i = file->build.carried.length + file->stash->len; i-- > 0;) {
    if (is_same_object(get_spare(file, i), item)) {
      remove_spare(file, i);
      return true;
    }
  }
  return false;
}

/* Gives whether there was room. */
static bool
commit(SpDocument *document, SpBuildFile *file)
{
  SpItem *gear = file->build.gear;
  g_autofree char *full = g_strdup_printf(_("The stash is full: it holds %d items"), SP_STASH_MAX);

  /* A ranged off hand cannot stand alone. */
  if (!gear[SP_SLOT_RANGED_WEAPON].type) {
    gear[SP_SLOT_RANGED_WEAPON] = gear[SP_SLOT_RANGED_OFFHAND];
    gear[SP_SLOT_RANGED_OFFHAND] = sp_item_of(NULL);
  }
  if (file->stash->len > SP_STASH_MAX)
    sp_document_say(document, full, false);
  else
    sp_document_set_file(document, file);
  return file->stash->len <= SP_STASH_MAX;
}

bool
sp_gear_equip_build(SpDocument *document, const SpBuild *build)
{
  g_return_val_if_fail(SP_IS_DOCUMENT(document) && build, false);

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
  file->build = *build;
  SP_FOR_SLOTS (slot, changed)
    trials.items[slot] =
        take_spare(file, &build->gear[slot]) ? sp_item_of(NULL) : build->gear[slot];
  if (!commit(document, file))
    return false;
  *get_trials(document) = trials;
  return true;
}

bool
sp_gear_equip(SpDocument *document, SpSlot slot, const SpItem *item)
{
  SpBuild build = *sp_document_get_build(document);

  build.gear[slot] = *item;
  return sp_gear_equip_build(document, &build);
}

void
sp_gear_wear(SpDocument *document, SpSlot slot, const SpItem *item)
{
  g_autofree char *name = sp_item_describe(item);
  g_autofree char *message = g_strdup_printf(_("Now wearing %s"), name);

  if (!sp_item_equal(item, &sp_document_get_build(document)->gear[slot]) &&
      sp_gear_equip(document, slot, item))
    sp_document_say(document, message, true);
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

guint
sp_gear_count_spares(SpDocument *document)
{
  return sp_document_get_build(document)->carried.length +
         sp_document_get_file(document)->stash->len;
}

bool
sp_gear_is_carried(SpDocument *document, guint index)
{
  return index < sp_document_get_build(document)->carried.length;
}

SpPlace
sp_gear_place_of_spare(SpDocument *document, guint index)
{
  SpPlace place = SP_BUILD_PLACE(document, carried.items);

  if (!sp_gear_is_carried(document, index))
    return (SpPlace){document, (int)(index - sp_document_get_build(document)->carried.length)};
  place.offset += index * sizeof(SpItem);
  return place;
}

void
sp_gear_use_spare(SpDocument *document, guint index)
{
  g_return_if_fail(index < sp_gear_count_spares(document));

  const SpBuildFile *file = sp_document_get_file(document);
  const SpItem *item = get_spare(file, index);
  SpSlot slot = item->type->slot;

  if (slot == SP_SLOT_LEFT_RING && file->build.gear[slot].type &&
      !file->build.gear[SP_SLOT_RIGHT_RING].type)
    slot = SP_SLOT_RIGHT_RING;
  if (sp_slot_takes(slot, item->type))
    sp_gear_equip(document, slot, item);
}

void
sp_gear_remove_spare(SpDocument *document, guint index)
{
  g_return_if_fail(index < sp_gear_count_spares(document));

  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));

  remove_spare(file, index);
  commit(document, file);
}

guint
sp_gear_toggle_carried(SpDocument *document, guint index)
{
  g_return_val_if_fail(index < sp_gear_count_spares(document), index);

  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));
  g_autofree char *full =
      g_strdup_printf(_("Your pack is full: it holds %d items"), SP_CARRIED_MAX);
  SpCarried *pack = &file->build.carried;
  SpItem item = *get_spare(file, index);

  remove_spare(file, index);
  if (sp_gear_is_carried(document, index)) {
    g_array_prepend_val(file->stash, item);
    return commit(document, file) ? pack->length : index;
  }
  if (pack->length == SP_CARRIED_MAX) {
    sp_document_say(document, full, false);
    return index;
  }
  pack->items[pack->length++] = item;
  commit(document, file);
  return pack->length - 1;
}
