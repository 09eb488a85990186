/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/merge/sp-owned-items.h"

#include "build/sp-item-fit.h"
#include "import/seen/sp-name-addons.h"

#include <glib/gi18n.h>

/* Words by which armor that is not yet identified gives away its slot. */
static const struct {
  const char *word;
  SpSlot slot;
} SLOT_WORDS[] = {
    {"boots", SP_SLOT_BOOTS},      {"shoes", SP_SLOT_BOOTS},    {"gloves", SP_SLOT_GLOVES},
    {"gauntlets", SP_SLOT_GLOVES}, {" helm", SP_SLOT_HELM},     {" hat", SP_SLOT_HELM},
    {" band", SP_SLOT_HELM},       {"cloak", SP_SLOT_CLOAK},    {" cape", SP_SLOT_CLOAK},
    {" cope", SP_SLOT_CLOAK},      {"of cloth", SP_SLOT_CLOAK}, {"mantle", SP_SLOT_CLOAK},
    {"shield", SP_SLOT_SHIELD},    {" belt", SP_SLOT_BELT},     {" mail", SP_SLOT_BODY},
};

static bool
can_be_lit(const SpItemType *type)
{
  return (type->tags[SP_TAG_LIGHTSABER] && !type->tags[SP_TAG_ALWAYS_LIT]) || type->invoked;
}

static bool
hides_material(const SpItemName *name)
{
  const SpItemType *type = name->item.type;

  return !name->item.material && (type->material_varies || (type->tags[SP_TAG_LIGHTSABER] &&
                                                            name->item.lit && !type->is_artifact));
}

static SpItem
make_item(const SpItem *named, const SpRole *role)
{
  const SpItemType *type = named->type;
  SpItem item = *named;
  /* The game has no word for medium. An artifact has its own size unless a word says otherwise. */
  SpSize unstated_size = type->size == SP_SIZE_DEFAULT ? SP_SIZE_MEDIUM : type->size;

  item.enchantment = CLAMP(item.enchantment, SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX);
  item.lit = can_be_lit(type) ? named->lit : sp_item_of(type).lit;
  item.second_blade = named->second_blade && type->tags[SP_TAG_SECOND_BLADE];
  if (!type->material)
    item.material = NULL;
  if (!type->material || type->item_class == SP_ITEM_CLASS_ACCESSORY)
    item.size = SP_SIZE_DEFAULT;
  else if (item.size == SP_SIZE_DEFAULT)
    item.size = unstated_size;
  sp_item_drop_misfits(&item);
  sp_item_standardize(&item, role->size);
  return item;
}

/* A fruit may have any name, and a tool's may happen to end in "bar" or "hook". A pasted heading
 * may be left over from the piece before. */
static bool
is_mistaken(const SpOwnedItem *self)
{
  bool has_marks = sp_item_name_has_marks(&self->name);

  if (self->name.has_appearance && !self->is_identified && self->line->place != SP_LINE_TYPED &&
      !self->name.item.type->is_artifact)
    return true;
  /* A luckstone or a rock is ammunition only in the quiver. */
  if (self->name.item.type->ranged.ammo_class == SP_AMMO_CLASS_STONE &&
      self->name.use == SP_ITEM_USE_NONE)
    return self->line->place != SP_LINE_TYPED;
  if (self->line->heading == SP_HEADING_OTHER)
    return self->is_identified || !has_marks;
  return !has_marks && self->name.unknown_words && self->line->heading == SP_HEADING_TOOLS;
}

static bool
could_be_gear(const SpOwnedItem *self)
{
  static const char *const classes[] = {"potion", "scroll", "spellbook", "wand", "gold piece"};

  if (self->line->heading != SP_HEADING_NONE)
    return self->line->heading <= SP_HEADING_AMULETS;
  if (self->name.item.type)
    return self->name.has_appearance;
  for (gsize i = 0; i < G_N_ELEMENTS(classes); i++)
    if (strstr(self->line->text, classes[i]))
      return false;
  /* A dumplog identifies everything, so gear there shows its enchantment. */
  return self->name.has_enchantment || !self->is_identified;
}

static void
note_unknown(const SpOwnedItem *self, SpImportNotes *notes)
{
  const char *text = self->line->text;

  if (sp_item_name_is_in_use(&self->name))
    sp_import_notes_add(notes, SP_IMPORT_NOTE_UNRECOGNISED, text,
                        self->is_identified
                            ? _("In use, but unknown to the planner. The figures leave it out.")
                            : _("In use, but not identified, or unknown to the planner. Its place "
                                "was left as it is."));
  else if (!could_be_gear(self))
    sp_import_notes_add(notes, SP_IMPORT_NOTE_LEFT_OUT, text, "%s", "");
  else
    sp_import_notes_add(notes, SP_IMPORT_NOTE_UNRECOGNISED, text,
                        self->name.is_use_hidden
                            ? _("The line is cut too short to tell what it is.")
                        : self->is_identified ? _("The planner has no such item.")
                                              : _("Not identified, or unknown to the planner."));
}

static void
clear_owned_item(gpointer data)
{
  sp_item_name_clear(&((SpOwnedItem *)data)->name);
}

GArray *
sp_owned_items_new(const SpInventory *inventory, const SpRole *role, bool is_identified,
                   SpImportNotes *notes)
{
  GArray *items = g_array_new(FALSE, FALSE, sizeof(SpOwnedItem));

  g_array_set_clear_func(items, clear_owned_item);
  for (guint i = 0; i < inventory->lines->len; i++) {
    const SpInventoryLine *line = &g_array_index(inventory->lines, SpInventoryLine, i);
    SpOwnedItem owned = {line, is_identified, .item = sp_item_of(NULL)};

    sp_item_name_parse(&owned.name, line->text,
                       (is_identified ? SP_NAME_IDENTIFIED : 0) |
                           (line->may_be_cut ? SP_NAME_MAY_BE_CUT : 0));
    if (line->place == SP_LINE_IN_CONTAINER || line->is_put_away) {
      owned.name.use = SP_ITEM_USE_NONE;
      owned.name.is_use_hidden = false;
    }
    if (owned.name.is_unpaid && !sp_item_name_is_in_use(&owned.name)) {
      sp_import_notes_add(notes, SP_IMPORT_NOTE_LEFT_OUT, line->text, _("It is not paid for."));
      clear_owned_item(&owned);
      continue;
    }
    if (owned.name.item.type && !is_mistaken(&owned))
      owned.item = make_item(&owned.name.item, role);
    else
      note_unknown(&owned, notes);
    g_array_append_val(items, owned);
  }
  return items;
}

SpItem
sp_owned_item_complete(const SpOwnedItem *self, const SpItem *known)
{
  const SpItemName *name = &self->name;
  SpItem item = self->item;

  item.style = known->style;
  if (!name->has_enchantment)
    item.enchantment = known->enchantment;
  /* The game leaves "uncursed" out only where it shows a weapon's enchantment. */
  if (!name->has_buc && (!name->has_enchantment || !sp_slot_takes(SP_SLOT_WEAPON, item.type)) &&
      self->line->place != SP_LINE_TYPED)
    item.buc = known->buc;
  if (hides_material(name))
    item.material = known->material;
  if (name->is_use_hidden) {
    item.lit = known->lit;
    item.second_blade = known->second_blade;
    item.mode = known->mode;
  }
  sp_name_keep_hidden_addons(name, &item, known);
  return item;
}

static bool
may_be_armor_for(const SpOwnedItem *self, SpSlot slot)
{
  for (gsize i = 0; i < G_N_ELEMENTS(SLOT_WORDS); i++)
    if (strstr(self->line->text, SLOT_WORDS[i].word))
      return SLOT_WORDS[i].slot == slot;
  return true;
}

bool
sp_owned_item_may_fill(const SpOwnedItem *self, SpSlot slot)
{
  SpHeading heading = self->line->heading;
  SpItemUse use = self->name.use;
  bool is_hidden = self->name.is_use_hidden;
  bool may_be_worn = use == SP_ITEM_USE_WORN || is_hidden;

  if (sp_slot_is(slot, SP_SLOT_CLASS_HAND))
    return use == (slot == SP_SLOT_WEAPON ? SP_ITEM_USE_WIELDED : SP_ITEM_USE_OFFHAND) ||
           (is_hidden && (heading == SP_HEADING_WEAPONS || heading == SP_HEADING_TOOLS));
  if (sp_slot_is(slot, SP_SLOT_CLASS_RING))
    return use == SP_ITEM_USE_LEFT_RING || use == SP_ITEM_USE_RIGHT_RING ||
           (may_be_worn && heading == SP_HEADING_RINGS);
  if (slot == SP_SLOT_AMMO)
    return use == SP_ITEM_USE_QUIVERED;
  if (slot == SP_SLOT_AMULET)
    return may_be_worn && (heading == SP_HEADING_AMULETS || strstr(self->line->text, "amulet"));
  if (slot == SP_SLOT_EYEWEAR)
    return use == SP_ITEM_USE_WORN && heading == SP_HEADING_TOOLS;
  return may_be_worn && sp_slot_is(slot, SP_SLOT_CLASS_ARMOR) &&
         (heading == SP_HEADING_ARMOR || heading == SP_HEADING_NONE) &&
         may_be_armor_for(self, slot);
}

void
sp_owned_item_note_doubts(const SpOwnedItem *self, const SpItem *item, const char *key,
                          SpImportNotes *notes)
{
  const SpItemName *name = &self->name;
  const SpItemType *type = item->type;
  const char *text = self->line->text;

  if (name->unknown_words)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_UNRECOGNISED, text,
                        _("Read as “%s”. The figures leave out “%s”."), type->name,
                        name->unknown_words);
  if (name->has_enchantment && name->item.enchantment != item->enchantment)
    sp_import_notes_guess(notes, key, text, _("Taken as %+d, the limit of a build."),
                          item->enchantment);
  if (name->is_use_hidden)
    sp_import_notes_guess(notes, key, text,
                          key ? _("The line is cut before its use. It was left in use.")
                              : _("The line is cut before its use. It went to the stash."));
  if (!key)
    return;

  if (!name->has_enchantment && sp_item_type_is_enchantable(type))
    sp_import_notes_guess(notes, key, text, _("No enchantment is shown. Taken as %+d."),
                          item->enchantment);
  if (name->is_chiming)
    sp_import_notes_guess(notes, key, text, _("Bladesong hides any added properties."));
  if (name->has_doubtful_property)
    sp_import_notes_guess(
        notes, key, text,
        _("Its added property could be a weapon's or an armor's. Taken as an armor's."));
  /* A hilt's material seldom counts, and in a living game it shows once the blade is off. */
  if (hides_material(name) && (self->is_identified || !name->item.lit))
    sp_import_notes_guess(notes, key, text, _("No material is shown. Taken as %s."),
                          sp_item_material(item)->name);
  if ((type->any_item || (type->is_artifact && *type->other_items)) && !name->has_base)
    sp_import_notes_guess(notes, key, text,
                          _("The name does not show what it is made from. Taken as: %s."),
                          type->base->name);
  if (type->is_artifact && name->has_given_name)
    sp_import_notes_guess(notes, key, text, _("Taken as the artifact of that name."));
}
