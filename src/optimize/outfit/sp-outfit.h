/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "optimize/outfit/sp-optimizer-options.h"

/* A build with other gear and perhaps another form. Its text is translated and plain. */
typedef struct {
  SpBuild build;
  /* Against the build's own target, without duels. */
  SpFigures figures;
  /* As the goal judges it. */
  SpScore score;
  /* No outfit for its form does better. Otherwise it is only the best that was found. */
  bool is_proven;
} SpOutfit;

/* The slots in which it differs from @present. */
SpSlotSet sp_outfit_changed_slots(const SpOutfit *self, const SpBuild *present);

/* The form in effect, or "No form" with the one to select if that is not @present's. */
char *sp_outfit_describe_form(const SpOutfit *self, const SpBuild *present);

/* As sp_item_describe(), with the states that tell two candidates apart; "none" for no item. */
char *sp_outfit_describe_item(const SpItem *item);

/* Phrases for what it costs beside @present: forms blocked, properties lost, burden, spell
 * failure, and curses to lift first. */
GStrv sp_outfit_list_costs(const SpOutfit *self, const SpBuild *present, SpRuleSet rules);

/* The same as one line, "Blocks Niman; loses reflection"; or NULL if it costs nothing. */
char *sp_outfit_describe_losses(const SpOutfit *self, const SpBuild *present, SpRuleSet rules);

/* Sentences on what its figures leave out, and on any rule that a locked choice breaks. */
GStrv sp_outfit_list_caveats(const SpOutfit *self, SpRuleSet rules);

/* Gives @file its gear and form. Unless the gear is from the catalogue alone, what is put on leaves
 * the stash and what is taken off joins it. Returns how many items a full stash had no room for. */
guint sp_outfit_apply(const SpOutfit *self, SpGearSource source, SpBuildFile *file);

/* The caveats of several outfits, with those that they all have said once. */
typedef struct {
  GStrv shared;
  /* A GStrv for each outfit. */
  GPtrArray *own;
} SpCaveats;

/* @outfits is of SpOutfit, found with @options. Against a set of foes, it leaves out those of
 * single monsters. */
SpCaveats *sp_caveats_new(const GArray *outfits, const SpOptimizerOptions *options);
void sp_caveats_free(SpCaveats *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpCaveats, sp_caveats_free)
