/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-ring-pairs.h"

static SpInfluence *
measure_rings(const SpCandidates *candidates, SpSlot finger)
{
  SpInfluence *influences = g_new(SpInfluence, candidates->items[finger]->len);

  for (guint i = 0; i < candidates->items[finger]->len; i++)
    influences[i] =
        sp_hero_try_on(&candidates->hero, sp_candidates_item(candidates, finger, i), finger)
            .influence;
  return influences;
}

/* More damage and more protection never harm. More accuracy can: a blow that lands may push the
 * target away from a harder one, and a cursed weapon may graze for more than it hits. */
static bool
adds_as_much(const SpInfluence *pair, const SpInfluence *other)
{
  return pair->bonuses[SP_BONUS_DAMAGE] >= other->bonuses[SP_BONUS_DAMAGE] &&
         pair->bonuses[SP_BONUS_DODGE] >= other->bonuses[SP_BONUS_DODGE];
}

/* @rivals are alike in all but what adds_as_much() compares. */
static void
offer_pair(GArray *rivals, const SpRingPair *pair)
{
  for (guint i = 0; i < rivals->len; i++) {
    if (adds_as_much(&g_array_index(rivals, SpRingPair, i).influence, &pair->influence))
      return;
  }
  for (guint i = rivals->len; i-- > 0;) {
    if (adds_as_much(&pair->influence, &g_array_index(rivals, SpRingPair, i).influence))
      g_array_remove_index(rivals, i);
  }
  g_array_append_val(rivals, *pair);
}

/* Lists of rivals. */
static GPtrArray *
group_pairs(const SpCandidates *candidates, const SpLens *lens)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) classes = sp_influence_classes_new();
  g_autofree SpInfluence *lefts = measure_rings(candidates, SP_SLOT_LEFT_RING);
  g_autofree SpInfluence *rights = measure_rings(candidates, SP_SLOT_RIGHT_RING);

  for (guint right = 0; right < candidates->items[SP_SLOT_RIGHT_RING]->len; right++) {
    for (guint left = 0; left < candidates->items[SP_SLOT_LEFT_RING]->len; left++) {
      SpRingPair pair = {lefts[left], left, right};
      SpInfluence rest;
      guint group;

      if (!sp_candidates_has_pair(candidates, left, right))
        continue;
      sp_influence_merge(&pair.influence, &rights[right]);
      rest = pair.influence;
      rest.bonuses[SP_BONUS_DAMAGE] = 0;
      if (!lens->exact_ac)
        rest.bonuses[SP_BONUS_DODGE] = 0;
      group = sp_influence_classify(rest, &lens->whole, classes);
      if (group == groups->len)
        g_ptr_array_add(groups, g_array_new(FALSE, FALSE, sizeof(SpRingPair)));
      offer_pair(groups->pdata[group], &pair);
    }
  }
  return groups;
}

static int
compare_pairs(gconstpointer a, gconstpointer b)
{
  const SpRingPair *first = a;
  const SpRingPair *second = b;

  if (first->influence.bonuses[SP_BONUS_DODGE] != second->influence.bonuses[SP_BONUS_DODGE])
    return second->influence.bonuses[SP_BONUS_DODGE] - first->influence.bonuses[SP_BONUS_DODGE];
  return (int)first->defence_class - (int)second->defence_class;
}

GArray *
sp_ring_pairs_new(const SpCandidates *candidates, const SpLens *lens)
{
  GArray *pairs = g_array_new(FALSE, FALSE, sizeof(SpRingPair));
  g_autoptr(GPtrArray) groups = group_pairs(candidates, lens);
  g_autoptr(GHashTable) classes = sp_influence_classes_new();

  for (guint i = 0; i < groups->len; i++) {
    const GArray *rivals = groups->pdata[i];

    g_array_append_vals(pairs, rivals->data, rivals->len);
  }
  for (guint i = 0; i < pairs->len; i++) {
    SpRingPair *pair = &g_array_index(pairs, SpRingPair, i);

    pair->defence_class = sp_influence_classify(pair->influence, &lens->defence, classes);
  }
  g_array_sort(pairs, compare_pairs);
  return pairs;
}

void
sp_ring_pair_wear(const SpRingPair *self, const SpCandidates *candidates, SpBuild *build)
{
  build->gear[SP_SLOT_LEFT_RING] = *sp_candidates_item(candidates, SP_SLOT_LEFT_RING, self->left);
  build->gear[SP_SLOT_RIGHT_RING] =
      *sp_candidates_item(candidates, SP_SLOT_RIGHT_RING, self->right);
}
