/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-gear.h"

#include "plan/sp-item-facts.h"

#include <glib/gi18n.h>

enum {
  NOT_IN_STASH = -1,
};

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

  choice->value = NOT_IN_STASH;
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
    g_autofree char *name = sp_item_describe(item);
    g_autofree char *title = g_strdup_printf(_("%s (in the stash)"), name);

    if (suits(item->type, slot))
      add_for_slot(choices, document, slot, title, item)->value = (int)i;
  }
}

static int
compare_names(gconstpointer first, gconstpointer second)
{
  return strcmp((*(const SpItemType *const *)first)->id, (*(const SpItemType *const *)second)->id);
}

static GPtrArray *
sorted_table(SpCatalogueTable table)
{
  GPtrArray *types = g_ptr_array_new();

  for (guint i = 0; i < sp_catalogue_count(table); i++)
    g_ptr_array_add(types, (gpointer)sp_catalogue_item(table, i));
  g_ptr_array_sort(types, compare_names);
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

    if (!is_present && (!suits(type, slot) || (is_ring && !type->combat)))
      continue;
    if (present->type) {
      item.enchantment = !is_ring || type->enchantable ? present->enchantment : 0;
      item.buc = present->buc;
    }
    add_for_slot(choices, document, slot, type->name, is_present ? present : &item)->current =
        is_present;
  }
}

void
sp_gear_add_slot_choices(GPtrArray *choices, SpDocument *document, SpSlot slot)
{
  SpItem nothing = sp_item_of(NULL);

  add_for_slot(choices, document, slot, slot == SP_SLOT_WEAPON ? _("bare hands") : _("nothing"),
               &nothing)
      ->current = !sp_document_get_build(document)->gear[slot].type;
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

static void
swap_with_stash(SpDocument *document, SpSlot slot, guint index)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));
  SpItem *stashed = &g_array_index(file->stash, SpItem, index);
  SpItem worn = file->build.gear[slot];

  file->build.gear[slot] = *stashed;
  *stashed = worn;
  if (!worn.type)
    g_array_remove_index(file->stash, index);
  sp_document_set_file(document, file);
}

void
sp_gear_take_choice(SpDocument *document, SpSlot slot, const SpChoice *choice)
{
  SpBuild build = *sp_document_get_build(document);

  if (choice->value != NOT_IN_STASH &&
      (guint)choice->value < sp_document_get_file(document)->stash->len) {
    swap_with_stash(document, slot, (guint)choice->value);
    return;
  }
  build.gear[slot] = choice->outcome->gear[slot];
  sp_document_set_build(document, &build);
}

/* @file is the document's own, but for what goes with the new item. */
static void
stash_item(SpDocument *document, SpBuildFile *file, SpItem item)
{
  g_autofree char *full = g_strdup_printf(_("The stash is full: it holds %d items"), SP_STASH_MAX);

  if (file->stash->len >= SP_STASH_MAX) {
    sp_document_say(document, full, false);
    return;
  }
  g_array_append_val(file->stash, item);
  sp_document_set_file(document, file);
}

void
sp_gear_add_to_stash(SpDocument *document, const SpItemType *type)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));

  stash_item(document, file, sp_item_of(type));
}

void
sp_gear_move_to_stash(SpDocument *document, SpSlot slot)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));
  SpItem item = file->build.gear[slot];

  file->build.gear[slot] = sp_item_of(NULL);
  stash_item(document, file, item);
}

void
sp_gear_use_from_stash(SpDocument *document, guint index)
{
  const SpBuildFile *file = sp_document_get_file(document);
  SpSlot slot = g_array_index(file->stash, SpItem, index).type->slot;

  if (slot == SP_SLOT_LEFT_RING && file->build.gear[slot].type &&
      !file->build.gear[SP_SLOT_RIGHT_RING].type)
    slot = SP_SLOT_RIGHT_RING;
  swap_with_stash(document, slot, index);
}

void
sp_gear_remove_from_stash(SpDocument *document, guint index)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(document));

  g_array_remove_index(file->stash, index);
  sp_document_set_file(document, file);
}
