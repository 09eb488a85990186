/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/merge/sp-import-gear.h"

#include "import/merge/sp-owned-items.h"
#include "import/merge/sp-slot-claims.h"
#include "import/seen/sp-name-addons.h"
#include "import/sp-guessed-value.h"
#include "rules/gear/sp-grants.h"

#include <glib/gi18n.h>

/* Each line is first matched with an item that the build has already, so that a second sight of it
 * adds nothing and what the player has said of it stays. Then all are dealt out again. */

/* An item that the build had before. */
typedef struct {
  SpItem item;
  /* SP_NO_SLOT for the stash and the pack. */
  SpSlot slot;
  bool is_carried;
  /* The line that shows it; or NULL. */
  struct Line *line;
} Known;

typedef struct Line {
  const SpOwnedItem *owned;
  /* The same item in the build; or NULL. */
  const Known *known;
} Line;

typedef struct {
  SpBuildFile *file;
  const SpInventory *inventory;
  SpImportNotes *notes;
  Line *lines;
  guint n_lines;
  /* Of Known: the stash, the pack, then the slots. */
  GArray *known;
  SpSlotClaims claims;
  /* Of SpItem: what the last import found that is not yet accounted for, and what this one has. */
  GArray *earlier;
  GArray *found;
} Outfitter;

/* A saber in the stash is one to be lit once it is drawn. */
static SpItem
as_stashed(SpItem item)
{
  item.lit = sp_item_of(item.type).lit;
  return item;
}

static bool
is_same_item(SpItem item, const SpItem *other)
{
  item.lit = other->lit;
  item.second_blade = other->second_blade;
  item.style = other->style;
  item.mode = other->mode;
  return item.type == other->type && sp_item_equal(&item, other);
}

typedef enum {
  /* Alike in all that is shown, and in the place that the line has. */
  MATCH_IN_PLACE,
  MATCH_ANYWHERE,
  /* One of the same kind in the same use is the same item, seen later. */
  MATCH_CHANGED,
  N_MATCHES,
} Match;

static bool
matches(const Outfitter *self, const SpOwnedItem *owned, const Known *known, Match match)
{
  if (known->line || known->item.type != owned->item.type)
    return false;

  const bool is_in_place = owned->name.is_use_hidden
                               ? known->slot != SP_NO_SLOT
                               : known->slot == sp_slot_claims_find(&self->claims, owned);

  if (match == MATCH_CHANGED)
    return is_in_place && known->slot != SP_NO_SLOT;
  return (is_in_place || match == MATCH_ANYWHERE) &&
         is_same_item(sp_owned_item_complete(owned, &known->item), &known->item);
}

static void
match_lines(Outfitter *self)
{
  for (Match match = 0; match < N_MATCHES; match++) {
    for (Line *line = self->lines; line < self->lines + self->n_lines; line++) {
      for (guint i = 0; !line->known && i < self->known->len; i++) {
        Known *known = &g_array_index(self->known, Known, i);

        if (!matches(self, line->owned, known, match))
          continue;
        known->line = line;
        line->known = known;
        /* A cut line does not say that the item is unused, and a gun in the pack can still be the
         * one that the player plans to shoot with. */
        if (line->owned->name.is_use_hidden || SP_HAS(SP_SLOTS_RANGED, known->slot))
          sp_slot_claims_offer(&self->claims, line->owned, known->slot);
      }
    }
  }
}

/* Whether the inventory proves that the item in @slot, which no line shows, is out of use. */
static bool
is_given_up(const Outfitter *self, SpSlot slot)
{
  bool has_alternate = false;

  if (self->claims.holders[slot])
    return true;
  for (const Line *line = self->lines; line < self->lines + self->n_lines; line++) {
    if (!line->owned->item.type && sp_owned_item_may_fill(line->owned, slot))
      return false;
    has_alternate |= line->owned->name.use == SP_ITEM_USE_ALTERNATE;
  }
  if (SP_HAS(SP_SLOTS_RANGED, slot))
    return self->inventory->is_whole;
  /* A main weapon shown beside an alternate one is fought with alone. */
  return self->inventory->has_every_use || (has_alternate && slot == SP_SLOT_OFFHAND);
}

/* Crosses @item off the list of those that the last import found, if it is there. */
static bool
cross_off(Outfitter *self, const SpItem *item)
{
  for (guint i = 0; i < self->earlier->len; i++) {
    if (is_same_item(g_array_index(self->earlier, SpItem, i), item)) {
      g_array_remove_index_fast(self->earlier, i);
      return true;
    }
  }
  return false;
}

static bool
add_to_stash(Outfitter *self, const SpItem *item, const char *subject)
{
  SpItem stashed = as_stashed(*item);

  if (self->file->stash->len >= SP_STASH_MAX) {
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_UNRECOGNISED, subject,
                        _("Left out, because a stash holds %d items."), SP_STASH_MAX);
    return false;
  }
  g_array_append_val(self->file->stash, stashed);
  return true;
}

static bool
add_to_pack(Outfitter *self, const SpItem *item)
{
  SpCarried *carried = &self->file->build.carried;

  if (carried->length == SP_CARRIED_MAX)
    return false;
  carried->items[carried->length++] = as_stashed(*item);
  return true;
}

/* Whether carrying it can change a fight. Any other spare is of more use in the stash, where the
 * planner looks for something better to wear. */
static bool
works_when_carried(const SpItemType *type)
{
  for (int property = 0; type->is_artifact && property < SP_N_PROPERTIES; property++)
    if (sp_properties_has(sp_grant_when_idle(type), property) && sp_property_info(property)->combat)
      return true;
  return type->item_class == SP_ITEM_CLASS_OTHER;
}

static bool
belongs_in_pack(const Line *line)
{
  const SpItemType *type = line->owned->item.type;

  return line->owned->line->place != SP_LINE_IN_CONTAINER &&
         (works_when_carried(type) || (line->known && line->known->is_carried));
}

static void
place_line(Outfitter *self, const Line *line)
{
  const SpOwnedItem *owned = line->owned;
  const SpSlot slot = sp_slot_claims_find(&self->claims, owned);
  SpItem item = line->known ? sp_owned_item_complete(owned, &line->known->item) : owned->item;
  g_autofree char *name = sp_item_describe(&item);
  g_autofree char *key = slot == SP_NO_SLOT ? NULL : sp_guessed_slot_key(slot);

  if (slot != SP_NO_SLOT) {
    self->file->build.gear[slot] = item;
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ, sp_slot_name(slot),
                        item.lit ? "%s" : _("%s, not lit"), name);
  } else if (belongs_in_pack(line) && add_to_pack(self, &item)) {
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ, _("Carried"), "%s", name);
  } else if (add_to_stash(self, &item, owned->line->text)) {
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ,
                        line->known && line->known->slot != SP_NO_SLOT ? _("No longer in use")
                                                                       : _("Stash"),
                        "%s", name);
  } else {
    return;
  }
  g_array_append_val(self->found, item);

  sp_owned_item_note_doubts(owned, &item, key, self->notes);
  if (slot == SP_NO_SLOT && sp_item_name_is_in_use(&owned->name))
    sp_import_notes_guess(self->notes, NULL, owned->line->text,
                          sp_slot_claims_choose(&self->claims, item.type, owned->name.use) !=
                                  SP_NO_SLOT
                              ? _("Another item has its place, so it went to the stash.")
                              : _("A build cannot use it that way, so it went to the stash."));
}

/* An item of the build that no line shows. */
static void
place_unlisted(Outfitter *self, const Known *known)
{
  g_autofree char *name = NULL;

  if (known->slot != SP_NO_SLOT && !is_given_up(self, known->slot)) {
    self->file->build.gear[known->slot] = known->item;
    for (const Line *line = self->lines; line < self->lines + self->n_lines; line++)
      if (!line->owned->item.type && line->owned->name.use == SP_ITEM_USE_WORN)
        sp_name_read_appearance(&self->file->build.gear[known->slot], line->owned->line->text);
    return;
  }
  if ((known->is_carried && !self->inventory->is_whole && add_to_pack(self, &known->item)) ||
      cross_off(self, &known->item))
    return;

  name = sp_item_describe(&known->item);
  if (known->slot == SP_NO_SLOT && !known->is_carried)
    g_array_append_vals(self->file->stash, &known->item, 1);
  else if (add_to_stash(self, &known->item, name))
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_READ, _("Moved to the stash"), "%s", name);
}

/* Ammunition in the quiver has another default size than it has anywhere else. */
static void
restate_size(SpItem *item, SpSize old_default, SpSize new_default)
{
  if (item->type) {
    item->size = sp_item_size(item, old_default);
    sp_item_standardize(item, new_default);
  }
}

/* The stash comes first, so that it keeps its order and never loses an item for want of room. */
static void
gather_known(Outfitter *self)
{
  GArray *stash = self->file->stash;
  SpBuild *build = &self->file->build;
  SpItem *gear = build->gear;

  restate_size(&gear[SP_SLOT_AMMO], sp_build_default_size(build, SP_SLOT_AMMO),
               build->character.role->size);
  for (guint i = 0; i < stash->len; i++)
    g_array_append_vals(self->known, &(Known){g_array_index(stash, SpItem, i), SP_NO_SLOT}, 1);
  g_array_set_size(stash, 0);
  for (guint i = 0; i < build->carried.length; i++)
    g_array_append_vals(self->known, &(Known){build->carried.items[i], SP_NO_SLOT, true}, 1);
  build->carried.length = 0;
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL) {
    if (gear[slot].type)
      g_array_append_vals(self->known, &(Known){gear[slot], slot}, 1);
    gear[slot] = sp_item_of(NULL);
  }
}

static void
deal_out(Outfitter *self)
{
  const Known *all = (const Known *)self->known->data;

  for (guint i = 0; i < self->known->len; i++)
    if (all[i].line)
      cross_off(self, &all[i].item);
  for (guint i = 0; i < self->known->len; i++) {
    if (all[i].line)
      place_line(self, all[i].line);
    else
      place_unlisted(self, &all[i]);
  }
  for (const Line *line = self->lines; line < self->lines + self->n_lines; line++)
    if (line->owned->item.type && !line->known)
      place_line(self, line);
}

static void
finish_ranged_set_up(SpBuild *build)
{
  SpItem *gear = build->gear;

  if (!gear[SP_SLOT_RANGED_WEAPON].type) {
    gear[SP_SLOT_RANGED_WEAPON] = gear[SP_SLOT_RANGED_OFFHAND];
    gear[SP_SLOT_RANGED_OFFHAND] = sp_item_of(NULL);
  }
  restate_size(&gear[SP_SLOT_AMMO], build->character.role->size,
               sp_build_default_size(build, SP_SLOT_AMMO));
}

GArray *
sp_import_gear(SpBuildFile *file, const SpInventory *inventory, bool is_identified,
               const GArray *earlier, SpImportNotes *notes)
{
  g_autoptr(GArray) owned =
      sp_owned_items_new(inventory, file->build.character.role, is_identified, notes);
  g_autoptr(GArray) known = g_array_new(FALSE, FALSE, sizeof(Known));
  g_autoptr(GArray) unaccounted = g_array_new(FALSE, FALSE, sizeof(SpItem));
  g_autofree Line *lines = g_new(Line, owned->len + 1);
  Outfitter self = {file,
                    inventory,
                    notes,
                    lines,
                    owned->len,
                    known,
                    sp_slot_claims_settle(owned, file->build.gear, inventory->is_whole),
                    unaccounted,
                    g_array_new(FALSE, FALSE, sizeof(SpItem))};

  if (earlier)
    g_array_append_vals(unaccounted, earlier->data, earlier->len);
  for (guint i = 0; i < owned->len; i++)
    lines[i] = (Line){&g_array_index(owned, SpOwnedItem, i)};

  gather_known(&self);
  match_lines(&self);
  deal_out(&self);
  finish_ranged_set_up(&file->build);
  return self.found;
}
