/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-import-gear.h"

#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

typedef struct {
  SpBuildFile *file;
  const SpScreen *screen;
  SpImportNotes *notes;
  /* The line that fills each slot, or NULL. */
  const SpScreenItem *claims[SP_N_SLOTS];
  /* For each item of the stash, whether a line has accounted for it: pasting the same inventory
   * twice adds nothing, while two like lines are two items. */
  bool is_matched[SP_STASH_MAX];
} Outfitter;

static const SpScreenItem *
get_line(const Outfitter *self, guint index)
{
  return &g_array_index(self->screen->items, SpScreenItem, index);
}

static bool
can_be_lit(const SpItemType *type)
{
  return (type->tags[SP_TAG_LIGHTSABER] && !type->tags[SP_TAG_ALWAYS_LIT]) || type->invoked;
}

/* A saber in the stash is one to be lit once it is drawn. */
static SpItem
as_stashed(SpItem item)
{
  item.lit = sp_item_of(item.type).lit;
  return item;
}

static SpItem
make_item(const Outfitter *self, const SpScreenItem *line)
{
  const SpItem *named = &line->name.item;
  const SpItemType *type = named->type;
  SpItem item = sp_item_of(type);
  SpSize usual_size = sp_item_size(&item, self->file->build.character.role->size);
  /* The game has no word for medium. An artifact has its own size unless a word says otherwise. */
  SpSize unstated_size = type->size == SP_SIZE_DEFAULT ? SP_SIZE_MEDIUM : type->size;
  SpSize size = named->size == SP_SIZE_DEFAULT ? unstated_size : named->size;

  item.buc = named->buc;
  item.enchantment = CLAMP(named->enchantment, SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX);
  item.erosion = named->erosion;
  if (type->item_class == SP_ITEM_CLASS_RING)
    return item;

  item.size = size == usual_size ? SP_SIZE_DEFAULT : size;
  item.material = named->material == type->material ? NULL : named->material;
  item.lit = can_be_lit(type) ? named->lit : item.lit;
  item.second_blade = named->second_blade && type->tags[SP_TAG_SECOND_BLADE];
  return item;
}

static bool
use_fits(const SpItemName *name)
{
  switch (name->item.type->item_class) {
  case SP_ITEM_CLASS_WEAPON:
    return name->use == SP_ITEM_USE_WIELDED || name->use == SP_ITEM_USE_OFFHAND;
  case SP_ITEM_CLASS_ARMOR:
    return name->use == SP_ITEM_USE_WORN;
  case SP_ITEM_CLASS_RING:
    return name->use == SP_ITEM_USE_WORN || name->use == SP_ITEM_USE_LEFT_RING ||
           name->use == SP_ITEM_USE_RIGHT_RING;
  case SP_ITEM_CLASS_RANGED:
  case SP_ITEM_CLASS_ACCESSORY:
  case SP_ITEM_CLASS_OTHER:
    break;
  }
  return false;
}

/* A build's rings have no hands, only an order. A pasted ring takes the place of its own kind, or
 * an empty one, before it displaces another. */
static SpSlot
choose_finger(const Outfitter *self, const SpItemName *name)
{
  const SpItem *left = &self->file->build.gear[SP_SLOT_LEFT_RING];
  const SpItem *right = &self->file->build.gear[SP_SLOT_RIGHT_RING];

  if (self->claims[SP_SLOT_LEFT_RING] || self->claims[SP_SLOT_RIGHT_RING])
    return self->claims[SP_SLOT_LEFT_RING] ? SP_SLOT_RIGHT_RING : SP_SLOT_LEFT_RING;
  if (left->type == name->item.type || right->type == name->item.type)
    return left->type == name->item.type ? SP_SLOT_LEFT_RING : SP_SLOT_RIGHT_RING;
  return !left->type ? SP_SLOT_LEFT_RING : SP_SLOT_RIGHT_RING;
}

static SpSlot
choose_slot(const Outfitter *self, const SpItemName *name)
{
  if (name->item.type->item_class == SP_ITEM_CLASS_RING)
    return choose_finger(self, name);
  return name->use == SP_ITEM_USE_OFFHAND ? SP_SLOT_OFFHAND : name->item.type->slot;
}

static void
claim_slots(Outfitter *self, bool with_given_names)
{
  for (guint i = 0; i < self->screen->items->len; i++) {
    const SpScreenItem *line = get_line(self, i);
    const SpItemName *name = &line->name;
    SpSlot slot = choose_slot(self, name);
    /* A ring's name does not put it behind another: the order of rings is the inventory's. */
    bool is_named = name->has_given_name && name->item.type->item_class != SP_ITEM_CLASS_RING;

    if (is_named == with_given_names && use_fits(name) && !self->claims[slot])
      self->claims[slot] = line;
  }
}

/* A name on its own, with no inventory letter and no use, is an item to try. */
static void
claim_slots_for_bare_names(Outfitter *self)
{
  for (guint i = 0; i < self->screen->items->len; i++) {
    const SpScreenItem *line = get_line(self, i);
    SpSlot slot = choose_slot(self, &line->name);

    if (!line->is_listed && line->name.use == SP_ITEM_USE_NONE && !self->claims[slot])
      self->claims[slot] = line;
  }
}

static bool
has_claim(const Outfitter *self, const SpScreenItem *line)
{
  for (int slot = 0; slot < SP_N_SLOTS; slot++)
    if (self->claims[slot] == line)
      return true;
  return false;
}

static int
find_in_stash(const Outfitter *self, const SpItem *item)
{
  GArray *stash = self->file->stash;

  for (guint i = 0; i < stash->len; i++)
    if (!self->is_matched[i] && sp_item_equal(&g_array_index(stash, SpItem, i), item))
      return (int)i;
  return -1;
}

static bool
add_to_stash(Outfitter *self, const SpItem *item, const char *subject)
{
  if (self->file->stash->len >= SP_STASH_MAX) {
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_UNRECOGNISED, subject,
                        _("Left out, because a stash holds %d items."), SP_STASH_MAX);
    return false;
  }
  g_array_append_vals(self->file->stash, item, 1);
  return true;
}

static void
take_off(Outfitter *self, SpSlot slot)
{
  SpItem *worn = &self->file->build.gear[slot];
  SpItem item = as_stashed(*worn);
  g_autofree char *name = sp_item_describe(worn);

  if (add_to_stash(self, &item, name))
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ, _("Moved to the stash"), "%s", name);
  *worn = sp_item_of(NULL);
}

static void
note_doubts(const Outfitter *self, const SpScreenItem *line, const SpItem *item)
{
  const SpItemName *name = &line->name;
  const SpItemType *type = item->type;

  if (name->unknown_words)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_UNRECOGNISED, line->text,
                        _("Read as “%s”. The figures leave out “%s”."), type->name,
                        name->unknown_words);
  if (name->item.enchantment != item->enchantment)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, line->text,
                        _("Taken as %+d, the limit of a build."), item->enchantment);
}

static void
note_doubts_in_use(const Outfitter *self, const SpScreenItem *line, const SpItem *item)
{
  const SpItemName *name = &line->name;
  const SpItemType *type = item->type;
  bool hides_material = type->material_varies ||
                        (type->tags[SP_TAG_LIGHTSABER] && name->item.lit && !type->is_artifact);

  if (!name->has_enchantment && (type->item_class != SP_ITEM_CLASS_RING || type->enchantable))
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, line->text,
                        _("No enchantment is shown. Taken as +0."));
  if (hides_material && !name->item.material)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, line->text,
                        _("No material is shown. Taken as %s."), type->material->name);
  if ((type->any_item || (type->is_artifact && *type->other_items)) && !name->has_base)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, line->text,
                        _("The name does not show what it is made from. Taken as: %s."),
                        type->base->name);
  if (type->is_artifact && name->has_given_name)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, line->text,
                        _("Taken as the artifact of that name."));
}

static void
equip(Outfitter *self, SpSlot slot)
{
  const SpScreenItem *line = self->claims[slot];
  SpItem *worn = &self->file->build.gear[slot];
  SpItem item = make_item(self, line);
  SpItem stashed = as_stashed(item);
  g_autofree char *name = sp_item_describe(&item);
  int spare = find_in_stash(self, &stashed);

  /* One of the same kind is the same item, seen later. */
  if (worn->type != item.type && spare >= 0)
    g_array_remove_index(self->file->stash, (guint)spare);
  sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ,
                      item.type->item_class == SP_ITEM_CLASS_RING ? _("Ring") : sp_slot_name(slot),
                      item.lit ? "%s" : _("%s, not lit"), name);
  if (worn->type == item.type)
    item.style = worn->style;
  else if (worn->type)
    take_off(self, slot);
  *worn = item;

  note_doubts(self, line, &item);
  note_doubts_in_use(self, line, &item);
}

/* The inventory shows as unused what the build still has on. */
static void
take_off_if_worn(Outfitter *self, const SpItem *stashed)
{
  for (int slot = 0; slot < SP_N_SLOTS; slot++) {
    SpItem worn = as_stashed(self->file->build.gear[slot]);

    worn.style = SP_TRAIT_NONE;
    worn.second_blade = stashed->second_blade;
    if (!self->claims[slot] && sp_item_equal(&worn, stashed)) {
      g_autofree char *name = sp_item_describe(&self->file->build.gear[slot]);

      self->file->build.gear[slot] = sp_item_of(NULL);
      sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ, _("No longer in use"), "%s", name);
      return;
    }
  }
}

static void
stash(Outfitter *self, const SpScreenItem *line)
{
  SpItem item = as_stashed(make_item(self, line));
  g_autofree char *name = sp_item_describe(&item);
  int index = find_in_stash(self, &item);

  if (index < 0) {
    if (line->is_listed)
      take_off_if_worn(self, &item);
    if (!add_to_stash(self, &item, line->text))
      return;
    index = (int)self->file->stash->len - 1;
  }
  self->is_matched[index] = true;

  sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ, _("Stash"), "%s", name);
  note_doubts(self, line, &item);
  if (sp_item_name_is_in_use(&line->name))
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, line->text,
                        use_fits(&line->name)
                            ? _("Another item has its place, so it went to the stash.")
                            : _("A build cannot use it that way, so it went to the stash."));
}

/* A main weapon shown beside an alternate one is fought with alone. */
static void
end_two_weapon_combat(Outfitter *self)
{
  if (self->claims[SP_SLOT_OFFHAND] || !self->file->build.gear[SP_SLOT_OFFHAND].type)
    return;
  for (guint i = 0; i < self->screen->items->len; i++) {
    if (get_line(self, i)->name.use == SP_ITEM_USE_ALTERNATE) {
      take_off(self, SP_SLOT_OFFHAND);
      return;
    }
  }
}

void
sp_import_gear(SpBuildFile *file, const SpScreen *screen, SpImportNotes *notes)
{
  Outfitter self = {.file = file, .screen = screen, .notes = notes};

  /* A given name can imitate "(weapon in hand)", so an item without one is believed first. */
  claim_slots(&self, false);
  claim_slots(&self, true);
  claim_slots_for_bare_names(&self);

  for (int slot = 0; slot < SP_N_SLOTS; slot++)
    if (self.claims[slot])
      equip(&self, slot);
  end_two_weapon_combat(&self);
  for (guint i = 0; i < screen->items->len; i++)
    if (!has_claim(&self, get_line(&self, i)))
      stash(&self, get_line(&self, i));
}
