/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-pieces.h"

#include <string.h>

enum {
  MAX_RING_PAIRS = 1 << 15,
};

/* Pieces in groups of one influence, in the order met. */
typedef struct {
  const SpLens *lens;
  /* From an influence to its group, a GArray of SpPiece. */
  GHashTable *by_influence;
  GPtrArray *groups;
} Sieve;

static GArray *
measure_slot(const SpHero *hero, const SpCandidates *candidates, SpSlot slot)
{
  const guint count = candidates->slots[slot]->len;
  GArray *shares = g_array_sized_new(FALSE, TRUE, sizeof(SpWorn), count);

  for (guint i = 0; i < count; i++) {
    const SpWorn share = sp_hero_try_on(hero, sp_candidates_item(candidates, slot, i), slot);

    g_array_append_val(shares, share);
  }
  return shares;
}

static bool
may_vary(const SpCandidates *candidates, SpSlot slot)
{
  for (guint i = 0;
       slot != SP_SLOT_BODY && slot != SP_SLOT_CLOAK && i < candidates->slots[slot]->len; i++) {
    SpEquipped piece;

    if (!sp_equip(&piece, sp_candidates_item(candidates, slot, i), candidates->hero.you.size))
      continue;
    for (guint p = 0; p < piece.powers.length; p++)
      if (sp_condition_mentions(&piece.powers.items[p].when, SP_FACTS_OF_LAYERS))
        return true;
  }
  return false;
}

static SpPiece
make_piece(const GArray *shares, const SpLens *lens, SpSlot slot, guint place)
{
  SpPiece piece = {.slot = slot, .place = place};

  sp_lens_split(lens, &g_array_index(shares, SpWorn, place), &piece.influence, &piece.amounts);
  return piece;
}

static void
sift(Sieve *self, const SpPiece *piece)
{
  GArray *rivals = g_hash_table_lookup(self->by_influence, &piece->influence);

  if (!rivals) {
    rivals = g_array_new(FALSE, FALSE, sizeof(SpPiece));
    g_ptr_array_add(self->groups, rivals);
    g_hash_table_insert(self->by_influence, g_memdup2(&piece->influence, sizeof piece->influence),
                        rivals);
  }
  for (guint i = 0; i < rivals->len; i++)
    if (sp_lens_prefers(self->lens, &g_array_index(rivals, SpPiece, i).amounts, &piece->amounts))
      return;
  for (guint i = rivals->len; i-- > 0;)
    if (sp_lens_prefers(self->lens, &piece->amounts, &g_array_index(rivals, SpPiece, i).amounts))
      g_array_remove_index(rivals, i);
  g_array_append_val(rivals, *piece);
}

/* A ring is of no use if two others are as good, since one of those is always free to take its
 * place. */
static GArray *
list_useful_rings(const SpShares *shares, const SpLens *lens, SpSlot finger, int layering)
{
  const GArray *all = shares->shares[finger][layering];
  GArray *rings = g_array_new(FALSE, FALSE, sizeof(SpPiece));

  for (guint place = 0; place < all->len; place++) {
    const SpPiece ring = make_piece(all, lens, finger, place);
    int n_better = 0;

    for (guint i = 0; i < rings->len && n_better < 2; i++) {
      const SpPiece *other = &g_array_index(rings, SpPiece, i);

      n_better += sp_lens_prefers(lens, &other->amounts, &ring.amounts) &&
                  sp_influence_equal(&other->influence, &ring.influence);
    }
    if (n_better < 2)
      g_array_append_val(rings, ring);
  }
  return rings;
}

/* False if there are too many. */
static bool
sift_ring_pairs(Sieve *self, const SpShares *shares, int layering)
{
  g_autoptr(GArray) lefts = list_useful_rings(shares, self->lens, SP_SLOT_LEFT_RING, layering);
  g_autoptr(GArray) rights = list_useful_rings(shares, self->lens, SP_SLOT_RIGHT_RING, layering);

  for (guint right = 0; right < rights->len; right++) {
    if (self->groups->len > MAX_RING_PAIRS)
      return false;
    for (guint left = 0; left < lefts->len; left++) {
      const SpPiece *other = &g_array_index(rights, SpPiece, right);
      SpPiece pair = g_array_index(lefts, SpPiece, left);
      SpChoice choice = {0};

      pair.right_place = other->place;
      sp_piece_choose(&pair, &choice);
      if (!sp_candidates_supply(shares->candidates, &choice))
        continue;
      sp_influence_merge(&pair.influence, &other->influence);
      sp_influence_narrow(&pair.influence, &self->lens->mask);
      pair.amounts = sp_amounts_add(pair.amounts, &other->amounts);
      sift(self, &pair);
    }
  }
  return true;
}

SpWornMarkSet
sp_layering_marks(int layering)
{
  const int body = layering / 2;

  return SP_BIT_IF(layering % 2, SP_WORN_CLOAK) | SP_BIT_IF(body > 0, SP_WORN_BODY_ARMOR) |
         SP_BIT_IF(body > 1, SP_WORN_CHEST_ARMOR);
}

SpShares *
sp_shares_new(const SpCandidates *candidates)
{
  SpShares *self = g_new0(SpShares, 1);
  SpHero hero = candidates->hero;

  self->candidates = candidates;
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN) {
    GArray **shares = self->shares[slot];
    const bool varies = may_vary(candidates, slot);

    for (int layering = 0; layering < SP_N_LAYERINGS; layering++) {
      sp_hero_wear(&hero, &(SpWorn){.influence.marks = sp_layering_marks(layering)});
      shares[layering] =
          layering == 0 || varies ? measure_slot(&hero, candidates, slot) : g_array_ref(shares[0]);
    }
    for (guint i = 0; i < shares[0]->len; i++) {
      const SpInfluence *influence = &g_array_index(shares[0], SpWorn, i).influence;
      SpEquipped piece;

      self->marks |= influence->marks;
      self->hobbles |= influence->hobble != NULL;
      if ((slot == SP_SLOT_GLOVES || sp_slot_is(slot, SP_SLOT_CLASS_RING)) &&
          sp_equip(&piece, sp_candidates_item(candidates, slot, i), hero.you.size)) {
        self->fists.effects |= piece.powers.effects;
        self->fists.mercurial |= piece.material && piece.material->mercurial;
      }
    }
  }
  return self;
}

void
sp_shares_free(SpShares *self)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN)
    for (int layering = 0; layering < SP_N_LAYERINGS; layering++)
      g_array_unref(self->shares[slot][layering]);
  g_free(self);
}

bool
sp_shares_vary(const SpShares *self, const SpLens *lens)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN) {
    GArray *const *shares = self->shares[slot];

    for (int layering = 1; layering < SP_N_LAYERINGS && shares[layering] != shares[0]; layering++) {
      for (guint i = 0; i < shares[0]->len; i++) {
        const SpPiece bare = make_piece(shares[0], lens, slot, i);
        const SpPiece covered = make_piece(shares[layering], lens, slot, i);

        if (!sp_influence_equal(&bare.influence, &covered.influence) ||
            memcmp(&bare.amounts, &covered.amounts, sizeof bare.amounts) != 0)
          return true;
      }
    }
  }
  return false;
}

GArray *
sp_pieces_new(const SpShares *shares, const SpLens *lens, SpSlot slot, int layering)
{
  g_autoptr(GHashTable) by_influence =
      g_hash_table_new_full(sp_influence_hash, sp_influence_equal, g_free, NULL);
  g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  const GArray *all = shares->shares[slot][layering];
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(SpPiece));
  Sieve sieve = {lens, by_influence, groups};

  if (slot == SP_SLOT_LEFT_RING) {
    if (!sift_ring_pairs(&sieve, shares, layering))
      return NULL;
  } else {
    for (guint place = 0; place < all->len; place++) {
      const SpPiece piece = make_piece(all, lens, slot, place);

      sift(&sieve, &piece);
    }
  }
  for (guint i = 0; i < groups->len; i++) {
    const GArray *rivals = groups->pdata[i];

    g_array_append_vals(pieces, rivals->data, rivals->len);
  }
  return g_steal_pointer(&pieces);
}

void
sp_piece_choose(const SpPiece *self, SpChoice *choice)
{
  choice->places[self->slot] = self->place;
  if (self->slot == SP_SLOT_LEFT_RING)
    choice->places[SP_SLOT_RIGHT_RING] = self->right_place;
}
