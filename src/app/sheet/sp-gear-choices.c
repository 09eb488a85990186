/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-gear-choices.h"

#include "app/sheet/sp-gear.h"
#include "build/sp-item-fit.h"
#include "plan/sp-item-facts.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

static const SpCatalogueTable item_tables[] = {SP_CATALOGUE_WEAPONS,     SP_CATALOGUE_ARMOR,
                                               SP_CATALOGUE_RINGS,       SP_CATALOGUE_RANGED,
                                               SP_CATALOGUE_ACCESSORIES, SP_CATALOGUE_ARTIFACTS};

static bool
suits(const SpItemType *type, const SpBuild *build, SpSlot slot)
{
  if (!sp_slot_takes(slot, type))
    return false;
  if (sp_slot_is(slot, SP_SLOT_CLASS_HAND))
    return type->item_class == SP_ITEM_CLASS_WEAPON || sp_item_type_is_launcher(type);
  if (sp_slot_is(slot, SP_SLOT_CLASS_RANGED_HAND))
    return sp_item_type_is_launcher(type);
  if (sp_slot_is(slot, SP_SLOT_CLASS_QUIVER))
    return sp_review_suits_quiver(build, type);
  return !sp_slot_is(slot, SP_SLOT_CLASS_ARMOR) || type->slot == slot;
}

static char *
make_facts(const SpChoice *choice, gpointer document)
{
  SpItem item = choice->outcome ? choice->outcome->gear[choice->value] : sp_item_of(choice->data);

  return sp_item_facts(&item, sp_document_get_build(document), sp_document_get_rules(document));
}

static SpChoice *
add_item(GPtrArray *choices, SpDocument *document, const char *title, const SpItem *item)
{
  SpChoice *choice = sp_choice_add(choices, title, false);

  choice->data = item->type;
  if (item->type) {
    choice->make_facts = make_facts;
    choice->make_facts_data = document;
    choice->keywords = g_strjoinv(" ", (GStrv)item->type->aliases);
  }
  return choice;
}

/* What the player owns that @build would fire, or else the catalogue's first. */
static SpItem
find_ammo(SpDocument *document, const SpBuild *build)
{
  for (guint i = 0; i < sp_gear_count_spares(document); i++) {
    const SpItem *spare = sp_place_peek(sp_gear_place_of_spare(document, i));

    if (sp_review_suits_quiver(build, spare->type))
      return *spare;
  }
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_RANGED); i++)
    if (sp_review_suits_quiver(build, sp_catalogue_item(SP_CATALOGUE_RANGED, i)))
      return sp_item_of(sp_catalogue_item(SP_CATALOGUE_RANGED, i));
  return sp_item_of(NULL);
}

/* A launcher with nothing to fire could not be judged, so it is offered with ammunition. */
static void
load_quiver(SpChoice *choice, SpDocument *document)
{
  SpItem *quiver = &choice->outcome->gear[SP_SLOT_AMMO];
  g_autofree char *title = NULL;

  if (quiver->type && sp_review_suits_quiver(choice->outcome, quiver->type))
    return;
  *quiver = find_ammo(document, choice->outcome);
  if (!quiver->type)
    return;
  title = choice->title;
  choice->title = g_strdup_printf(_("%s, with %s"), title, quiver->type->name);
}

static SpChoice *
add_for_slot(GPtrArray *choices, SpDocument *document, SpSlot slot, const char *title,
             const SpItem *item)
{
  const SpBuild *build = sp_document_get_build(document);
  SpChoice *choice = add_item(choices, document, title, item);

  choice->value = slot;
  sp_choice_start_outcome(choice, build)->gear[slot] = *item;
  if (slot == SP_SLOT_RANGED_WEAPON && item != &build->gear[slot] && item->type &&
      item->type->ranged.fires)
    load_quiver(choice, document);
  return choice;
}

static void
add_spares(GPtrArray *choices, SpDocument *document, SpSlot slot)
{
  for (guint i = 0; i < sp_gear_count_spares(document); i++) {
    const SpItem *item = sp_place_peek(sp_gear_place_of_spare(document, i));

    if (suits(item->type, sp_document_get_build(document), slot)) {
      g_autofree char *name = sp_item_describe(item);
      g_autofree char *title = g_strdup_printf(
          sp_gear_is_carried(document, i) ? _("%s (in your pack)") : _("%s (in the stash)"), name);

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

/* Table by table. A blaster's bolts are not items that anyone holds. */
static GPtrArray *
list_types(void)
{
  GPtrArray *all = g_ptr_array_new();

  for (gsize table = 0; table < G_N_ELEMENTS(item_tables); table++) {
    GPtrArray *types = g_ptr_array_new();

    for (guint i = 0; i < sp_catalogue_count(item_tables[table]); i++) {
      const SpItemType *type = sp_catalogue_item(item_tables[table], i);

      if (type->ranged.ammo_class != SP_AMMO_CLASS_ENERGY)
        g_ptr_array_add(types, (gpointer)type);
    }
    g_ptr_array_sort(types, compare_types);
    g_ptr_array_extend_and_steal(all, types);
  }
  return all;
}

static SpItem
make_successor(const SpItemType *type, const SpItem *present)
{
  SpItem item = sp_item_of(type);

  if (present->type) {
    item.enchantment = sp_item_type_is_enchantable(type) ? present->enchantment : 0;
    item.buc = present->buc;
  }
  return item;
}

void
sp_gear_choices_add_for_slot(GPtrArray *choices, SpDocument *document, SpSlot slot)
{
  const SpBuild *build = sp_document_get_build(document);
  const SpItem *present = &build->gear[slot];
  g_autoptr(GPtrArray) types = list_types();
  SpItem item = sp_item_of(NULL);

  add_for_slot(choices, document, slot, sp_gear_choices_name_empty(slot), &item)->current =
      !present->type;
  if (present->type)
    add_for_slot(choices, document, slot, present->type->name, present)->current = true;
  add_spares(choices, document, slot);
  for (guint i = 0; i < types->len; i++) {
    const SpItemType *type = types->pdata[i];

    if (!suits(type, build, slot) || (present->type && g_str_equal(present->type->id, type->id)))
      continue;
    item = make_successor(type, present);
    add_for_slot(choices, document, slot, type->name, &item);
  }
}

void
sp_gear_choices_add_for_target(GPtrArray *choices, SpDocument *document)
{
  const SpBuild *build = sp_document_get_build(document);
  const SpItem *present = &build->target.weapon;
  g_autoptr(GPtrArray) types = list_types();

  g_ptr_array_insert(types, 0, NULL);
  for (guint i = 0; i < types->len; i++) {
    const SpItemType *type = types->pdata[i];
    SpChoice *choice;

    if (type && type->item_class != SP_ITEM_CLASS_WEAPON)
      continue;
    choice =
        sp_choice_add(choices, type ? type->name : _("its usual weapon"), type == present->type);
    sp_choice_start_outcome(choice, build)->target.weapon = !type ? sp_item_of(NULL)
                                                            : choice->current
                                                                ? *present
                                                                : make_successor(type, present);
  }
}

void
sp_gear_choices_add_all(GPtrArray *choices, SpDocument *document)
{
  g_autoptr(GPtrArray) types = list_types();

  for (guint i = 0; i < types->len; i++) {
    SpItem item = sp_item_of(types->pdata[i]);

    add_item(choices, document, item.type->name, &item);
  }
}

const char *
sp_gear_choices_name_empty(SpSlot slot)
{
  return slot == SP_SLOT_WEAPON ? _("bare hands") : _("nothing");
}

static gpointer
read_tables(gconstpointer input G_GNUC_UNUSED, GCancellable *cancellable)
{
  g_ptr_array_unref(list_types());
  for (guint i = 0;
       i < sp_catalogue_count(SP_CATALOGUE_MONSTERS) && !g_cancellable_is_cancelled(cancellable);
       i++)
    sp_catalogue_monster(i);
  return NULL;
}

static void
take_nothing(gpointer owner G_GNUC_UNUSED, gpointer result G_GNUC_UNUSED)
{
}

void
sp_gear_choices_prepare(SpPanel *owner)
{
  static const SpWork work = {read_tables, take_nothing, g_free, g_free};

  sp_panel_start_work(owner, &work, NULL);
}
