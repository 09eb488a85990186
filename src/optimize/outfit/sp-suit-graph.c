/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-suit-graph.h"

/* A search takes the slots in the opposite order, and bounds best if it starts with those that
 * matter most. The left ring stands for both. */
static const SpSlot DRESSING_ORDER[] = {
    SP_SLOT_SHIELD, SP_SLOT_SHIRT,   SP_SLOT_HELM,      SP_SLOT_GLOVES, SP_SLOT_BOOTS, SP_SLOT_BELT,
    SP_SLOT_AMULET, SP_SLOT_EYEWEAR, SP_SLOT_LEFT_RING, SP_SLOT_CLOAK,  SP_SLOT_BODY,
};
#define N_STEPS G_N_ELEMENTS(DRESSING_ORDER)

/* The racks after one slot. */
typedef struct {
  SpInfluence mask;
  /* From an influence to its SpRack. */
  GHashTable *by_influence;
} Step;

struct SpSuitGraph {
  /* Cloak and body armor come last, yet some pieces depend on them. Then a suit starts with the
   * marks of the layers that it is to have, and takes only a cloak and armor that bring just those.
   */
  bool assumes_layers;
  Step steps[N_STEPS];
  GPtrArray *racks;
  /* GArrays of SpPiece. */
  GPtrArray *pieces;
  gsize bytes_of_pieces;
  SpArena arena;
  gssize *bytes_left;
  gssize bytes_taken;
};

/* One slot's work. */
typedef struct {
  SpSuitGraph *graph;
  Step *step;
  /* NULL if the graph refines none. */
  const Step *coarse;
  /* The properties that a suit must have by now. */
  SpPropertySet due;
  /* The assumed marks that this slot's piece must bring. */
  SpWornMarkSet promised;
  GPtrArray *racks;
} Dresser;

static SpRack *
add_rack(SpSuitGraph *self, GPtrArray *racks, const SpRack *rack)
{
  SpRack *added = sp_arena_new(&self->arena, SpRack, 1);

  *added = *rack;
  g_ptr_array_add(racks, added);
  return added;
}

static bool
find_coarse_rack(const Dresser *self, SpRack *rack)
{
  SpInfluence influence = rack->influence;

  if (!self->coarse)
    return true;
  sp_influence_narrow(&influence, &self->coarse->mask);
  rack->coarse = g_hash_table_lookup(self->coarse->by_influence, &influence);
  return rack->coarse && rack->coarse->is_wanted;
}

static void
link_piece(Dresser *self, SpRack *from, const SpPiece *piece)
{
  SpRack next = {piece->influence, sp_range_shift(&from->range, &piece->amounts)};

  if ((from->influence.marks ^ piece->influence.marks) & self->promised)
    return;
  sp_influence_merge(&next.influence, &from->influence);
  sp_influence_narrow(&next.influence, &self->step->mask);
  if (!sp_properties_has_all(next.influence.properties, self->due))
    return;

  SpRack *rack = g_hash_table_lookup(self->step->by_influence, &next.influence);

  if (rack) {
    sp_range_widen(&rack->range, &next.range);
  } else if (find_coarse_rack(self, &next)) {
    rack = add_rack(self->graph, self->racks, &next);
    g_hash_table_insert(self->step->by_influence, &rack->influence, rack);
  } else {
    return;
  }

  SpRackLink *link = sp_arena_new(&self->graph->arena, SpRackLink, 1);

  *link = (SpRackLink){from, piece, rack->links};
  rack->links = link;
}

/* Those that are asked for, and that nothing but the slots up to @step can give. */
static SpPropertySet
properties_due(const SpCandidates *candidates, const SpLens *lens, guint step)
{
  const SpOptimizerOptions *options = candidates->options;
  SpSlotSet to_come = SP_SLOTS_HANDS;
  SpPropertySet due = sp_properties_minus(options->essential, candidates->hero.innate_properties);
  SpHero naked = candidates->hero;

  sp_properties_remove(&due, SP_PROPERTY_FAST);
  due = sp_properties_common(sp_properties_union(due, options->required), lens->mask.properties);
  if (sp_properties_are_empty(due))
    return due;

  sp_hero_wear(&naked, &(SpWorn){0});
  while (++step < N_STEPS)
    to_come |=
        DRESSING_ORDER[step] == SP_SLOT_LEFT_RING ? SP_SLOTS_RINGS : SP_BIT(DRESSING_ORDER[step]);
  SP_FOR_SLOTS (slot, to_come)
    due = sp_properties_minus(due, sp_candidates_properties(candidates, slot));
  return sp_properties_minus(due, naked.gear_properties);
}

/* The marks of the layers that are put on after @step. */
static SpWornMarkSet
layers_to_come(guint step)
{
  SpWornMarkSet marks = 0;

  while (++step < N_STEPS)
    marks |= DRESSING_ORDER[step] == SP_SLOT_BODY
                 ? SP_MARKS_OF_BODY
                 : SP_BIT_IF(DRESSING_ORDER[step] == SP_SLOT_CLOAK, SP_WORN_CLOAK);
  return marks;
}

static int
find_layering(SpWornMarkSet marks)
{
  int layering = 0;

  while (sp_layering_marks(layering) != (marks & SP_MARKS_OF_LAYERS))
    layering++;
  return layering;
}

/* False if there is no more memory. */
static bool
take_memory(SpSuitGraph *self)
{
  /* The tables of racks take about a quarter as much again. */
  const gssize more =
      (gssize)(sp_arena_used(&self->arena) / 4 * 5 + self->bytes_of_pieces) - self->bytes_taken;

  self->bytes_taken += more;
  return g_atomic_pointer_add(self->bytes_left, -more) >= more;
}

static bool
dress_slot(Dresser *self, const SpShares *shares, const SpLens *lens, SpSlot slot,
           const SpBudget *budget)
{
  SpSuitGraph *graph = self->graph;
  const GArray *pieces_for[SP_N_LAYERINGS] = {NULL};
  const bool varies = graph->assumes_layers && (slot == SP_SLOT_LEFT_RING ||
                                                shares->shares[slot][1] != shares->shares[slot][0]);
  SpLens with_layers = *lens;

  with_layers.mask.marks |= self->promised;
  for (guint i = 0; i < graph->racks->len; i++) {
    SpRack *from = graph->racks->pdata[i];
    const int layering = varies ? find_layering(from->influence.marks) : 0;

    if (!pieces_for[layering]) {
      GArray *pieces = sp_pieces_new(shares, &with_layers, slot, layering);

      if (!pieces)
        return false;
      g_ptr_array_add(graph->pieces, pieces);
      graph->bytes_of_pieces += pieces->len * sizeof(SpPiece);
      pieces_for[layering] = pieces;
    }
    for (guint j = 0; j < pieces_for[layering]->len; j++)
      link_piece(self, from, &g_array_index(pieces_for[layering], SpPiece, j));
    if (!take_memory(graph) || sp_budget_is_spent(budget))
      return false;
  }
  return true;
}

SpSuitGraph *
sp_suit_graph_new(const SpShares *shares, const SpLens *lens, const SpSuitGraph *coarse,
                  const SpBudget *budget, gssize *bytes_left)
{
  SpSuitGraph *self = g_new0(SpSuitGraph, 1);

  self->assumes_layers = (coarse && coarse->assumes_layers) || sp_shares_vary(shares, lens);
  self->racks = g_ptr_array_new();
  self->pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  self->bytes_left = bytes_left;
  sp_arena_init(&self->arena);
  for (int layering = 0; layering < (self->assumes_layers ? SP_N_LAYERINGS : 1); layering++)
    add_rack(self, self->racks, &(SpRack){.influence.marks = sp_layering_marks(layering)});

  for (guint i = 0; i < N_STEPS; i++) {
    const SpWornMarkSet to_come = layers_to_come(i);
    g_autoptr(GPtrArray) racks = g_ptr_array_new();
    Step *step = &self->steps[i];
    Dresser dresser = {
        self, step, coarse ? &coarse->steps[i] : NULL, properties_due(shares->candidates, lens, i),
        0,    racks};

    *step = (Step){lens->mask, g_hash_table_new(sp_influence_hash, sp_influence_equal)};
    step->mask.marks &= ~to_come;
    if (self->assumes_layers) {
      step->mask.marks |= i + 1 < N_STEPS ? SP_MARKS_OF_LAYERS : 0;
      dresser.promised = i > 0 ? layers_to_come(i - 1) & ~to_come : 0;
    }
    if (!dress_slot(&dresser, shares, lens, DRESSING_ORDER[i], budget)) {
      sp_suit_graph_free(self);
      return NULL;
    }
    g_ptr_array_unref(self->racks);
    self->racks = g_steal_pointer(&racks);
  }
  return self;
}

void
sp_suit_graph_free(SpSuitGraph *self)
{
  for (guint i = 0; i < N_STEPS; i++)
    g_clear_pointer(&self->steps[i].by_influence, g_hash_table_unref);
  g_atomic_pointer_add(self->bytes_left, self->bytes_taken);
  g_ptr_array_unref(self->racks);
  g_ptr_array_unref(self->pieces);
  sp_arena_clear(&self->arena);
  g_free(self);
}

const GPtrArray *
sp_suit_graph_get_racks(const SpSuitGraph *self)
{
  return self->racks;
}

void
sp_rack_want(SpRack *self)
{
  if (self->is_wanted)
    return;
  self->is_wanted = true;
  for (const SpRackLink *link = self->links; link; link = link->next)
    sp_rack_want(link->from);
}
