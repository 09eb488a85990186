/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-suit-graph.h"

/* The shirt comes after what covers it. The shield comes early because it offers the most
 * properties, so suits that cannot get the required ones are dropped sooner. */
static const SpSlot DRESSING_ORDER[] = {
    SP_SLOT_BODY, SP_SLOT_CLOAK,  SP_SLOT_SHIRT, SP_SLOT_SHIELD,
    SP_SLOT_HELM, SP_SLOT_GLOVES, SP_SLOT_BOOTS, SP_SLOT_BELT,
};

typedef struct {
  SpSlot slot;
  guint index;
  SpInfluence influence;
  bool varies;
  SpCover cover;
} Piece;

/* The suits of @from, each with @piece added. */
struct SpRackLink {
  SpRack *from;
  const Piece *piece;
  SpRackLink *next;
};

/* One slot's work. */
typedef struct {
  SpSuitGraph *graph;
  const SpCandidates *candidates;
  const SpInfluence *mask;
  /* The required properties that no later slot offers. */
  SpPropertySet due;
  GPtrArray *pieces;
  GHashTable *by_influence;
  GPtrArray *racks;
} Layer;

static bool
covers_as_well(const SpCover *cover, const SpCover *other, bool exact_ac)
{
  if (exact_ac ? cover->ac != other->ac : cover->ac < other->ac)
    return false;
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    if (cover->dr[part] < other->dr[part])
      return false;
  }
  return true;
}

static void
widen_range(SpCoverRange *self, const SpCoverRange *other)
{
  self->least_ac = MIN(self->least_ac, other->least_ac);
  self->most.ac = MAX(self->most.ac, other->most.ac);
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    self->most.dr[part] = MAX(self->most.dr[part], other->most.dr[part]);
}

static SpSuit
suit_with(SpSuit suit, const Piece *piece)
{
  suit.cover = sp_cover_add(suit.cover, piece->cover);
  suit.pieces[piece->slot] = piece->index;
  return suit;
}

static bool
piece_beats(const Piece *piece, const Piece *other, bool exact_ac)
{
  return !piece->varies && !other->varies &&
         covers_as_well(&piece->cover, &other->cover, exact_ac) &&
         sp_influence_equal(&piece->influence, &other->influence);
}

static void
offer_piece(GPtrArray *pieces, Piece *piece, bool exact_ac)
{
  for (guint i = 0; i < pieces->len; i++) {
    if (piece_beats(pieces->pdata[i], piece, exact_ac))
      return;
  }
  for (guint i = pieces->len; i-- > 0;) {
    if (piece_beats(piece, pieces->pdata[i], exact_ac))
      g_ptr_array_remove_index(pieces, i);
  }
  g_ptr_array_add(pieces, piece);
}

static void
offer_suit(GArray *suits, const SpSuit *suit, bool exact_ac)
{
  for (guint i = 0; i < suits->len; i++) {
    if (covers_as_well(&g_array_index(suits, SpSuit, i).cover, &suit->cover, exact_ac))
      return;
  }
  for (guint i = suits->len; i-- > 0;) {
    if (covers_as_well(&suit->cover, &g_array_index(suits, SpSuit, i).cover, exact_ac))
      g_array_remove_index_fast(suits, i);
  }
  g_array_append_val(suits, *suit);
}

static void
choose_pieces(Layer *layer, SpSlot slot)
{
  for (guint i = 0; i < layer->candidates->items[slot]->len; i++) {
    const SpItem *item = sp_candidates_item(layer->candidates, slot, i);
    const SpWorn share = sp_hero_try_on(&layer->candidates->hero, item, slot);
    Piece *piece = sp_arena_new(&layer->graph->arena, Piece, 1);

    *piece = (Piece){slot, i, share.influence, sp_influence_varies(item), share.cover};
    sp_influence_narrow(&piece->influence, layer->mask);
    offer_piece(layer->pieces, piece, layer->graph->lens.exact_ac);
  }
}

static SpRack *
add_rack(SpSuitGraph *self, GPtrArray *racks, SpRack rack)
{
  SpRack *added = sp_arena_new(&self->arena, SpRack, 1);

  *added = rack;
  g_ptr_array_add(self->all_racks, added);
  g_ptr_array_add(racks, added);
  return added;
}

static void
link_piece(Layer *layer, SpRack *from, const Piece *piece)
{
  SpRack next = {
      .influence = piece->influence,
      .range = {sp_cover_add(from->range.most, piece->cover),
                from->range.least_ac + piece->cover.ac},
      .sample = suit_with(from->sample, piece),
  };
  SpRackLink *link;
  SpRack *rack;

  if (piece->varies) {
    SpBuild build = layer->candidates->bare;
    SpHero hero;

    sp_suit_wear(&next.sample, layer->candidates, &build);
    sp_hero_init(&hero, &build, layer->candidates->options->rules);
    next.influence =
        sp_hero_try_on(&hero, sp_candidates_item(layer->candidates, piece->slot, piece->index),
                       piece->slot)
            .influence;
  }
  sp_influence_merge(&next.influence, &from->influence);
  sp_influence_narrow(&next.influence, layer->mask);
  if (!sp_properties_has_all(next.influence.properties, layer->due))
    return;

  rack = g_hash_table_lookup(layer->by_influence, &next.influence);
  if (rack) {
    widen_range(&rack->range, &next.range);
  } else {
    rack = add_rack(layer->graph, layer->racks, next);
    g_hash_table_insert(layer->by_influence, &rack->influence, rack);
  }
  link = sp_arena_new(&layer->graph->arena, SpRackLink, 1);
  *link = (SpRackLink){from, piece, rack->links};
  rack->links = link;
}

static SpPropertySet
properties_due(const SpCandidates *candidates, guint step)
{
  SpSlotSet to_come = SP_SLOTS_EQUIPPED;
  SpPropertySet due =
      sp_properties_minus(candidates->options->required, candidates->hero.gear_properties);

  for (guint done = 0; done <= step; done++)
    to_come &= ~SP_BIT(DRESSING_ORDER[done]);
  SP_FOR_SLOTS (slot, to_come)
    due = sp_properties_minus(due, sp_candidates_properties(candidates, slot));
  return due;
}

static bool
a_later_piece_varies(const SpCandidates *candidates, guint step)
{
  while (++step < G_N_ELEMENTS(DRESSING_ORDER)) {
    for (guint i = 0; i < candidates->items[DRESSING_ORDER[step]]->len; i++) {
      if (sp_influence_varies(sp_candidates_item(candidates, DRESSING_ORDER[step], i)))
        return true;
    }
  }
  return false;
}

static void
add_layer(SpSuitGraph *self, const SpCandidates *candidates, guint step, GCancellable *cancellable)
{
  SpSlot slot = DRESSING_ORDER[step];
  g_autoptr(GPtrArray) before = self->racks;
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();
  g_autoptr(GHashTable) by_influence = g_hash_table_new(sp_influence_hash, sp_influence_equal);
  Layer layer = {self,   candidates,   &self->lens.whole, properties_due(candidates, step),
                 pieces, by_influence, g_ptr_array_new()};

  if (a_later_piece_varies(candidates, step))
    layer.mask = &self->lens.before_inner_layers;
  choose_pieces(&layer, slot);
  for (guint i = 0; i < before->len && !g_cancellable_is_cancelled(cancellable); i++) {
    for (guint j = 0; j < pieces->len; j++)
      link_piece(&layer, before->pdata[i], pieces->pdata[j]);
  }
  self->racks = layer.racks;
}

static void
classify_racks(SpSuitGraph *self)
{
  g_autoptr(GHashTable) offence_classes = sp_influence_classes_new();
  g_autoptr(GHashTable) defence_classes = sp_influence_classes_new();

  self->defence_ranges = g_array_new(FALSE, FALSE, sizeof(SpCoverRange));
  for (guint i = 0; i < self->racks->len; i++) {
    SpRack *rack = self->racks->pdata[i];

    rack->offence_class =
        sp_influence_classify(rack->influence, &self->lens.offence, offence_classes);
    rack->defence_class =
        sp_influence_classify(rack->influence, &self->lens.defence, defence_classes);
    if (rack->defence_class == self->defence_ranges->len)
      g_array_append_val(self->defence_ranges, rack->range);
    widen_range(&g_array_index(self->defence_ranges, SpCoverRange, rack->defence_class),
                &rack->range);
  }
  self->n_offence_classes = g_hash_table_size(offence_classes);
}

static void
clear_rack(gpointer data)
{
  SpRack *rack = data;

  g_clear_pointer(&rack->best_suits, g_array_unref);
}

void
sp_suit_wear(const SpSuit *self, const SpCandidates *candidates, SpBuild *build)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR)
    build->gear[slot] = *sp_candidates_item(candidates, slot, self->pieces[slot]);
}

const GArray *
sp_rack_get_best_suits(SpRack *self, bool exact_ac)
{
  if (g_once_init_enter(&self->best_suits)) {
    GArray *suits = g_array_new(FALSE, FALSE, sizeof(SpSuit));

    if (!self->links)
      g_array_append_val(suits, self->sample);
    for (const SpRackLink *link = self->links; link; link = link->next) {
      const GArray *before = sp_rack_get_best_suits(link->from, exact_ac);

      for (guint i = 0; i < before->len; i++) {
        SpSuit suit = suit_with(g_array_index(before, SpSuit, i), link->piece);

        offer_suit(suits, &suit, exact_ac);
      }
    }
    g_once_init_leave(&self->best_suits, suits);
  }
  return self->best_suits;
}

SpSuitGraph *
sp_suit_graph_new(const SpCandidates *candidates, const SpLens *lens, GCancellable *cancellable)
{
  SpSuitGraph *self = g_new0(SpSuitGraph, 1);

  self->lens = *lens;
  self->racks = g_ptr_array_new();
  self->all_racks = g_ptr_array_new_with_free_func(clear_rack);
  sp_arena_init(&self->arena);

  add_rack(self, self->racks, (SpRack){0});
  for (guint step = 0; step < G_N_ELEMENTS(DRESSING_ORDER); step++)
    add_layer(self, candidates, step, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    g_ptr_array_set_size(self->racks, 0);
  classify_racks(self);
  return self;
}

void
sp_suit_graph_free(SpSuitGraph *self)
{
  g_ptr_array_unref(self->racks);
  g_ptr_array_unref(self->all_racks);
  g_array_unref(self->defence_ranges);
  sp_arena_clear(&self->arena);
  g_free(self);
}
