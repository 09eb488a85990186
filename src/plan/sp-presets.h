/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

/* One of the builds in data/presets. It lives as long as the program. */
typedef struct {
  /* Its folder and its file's name: "midgame/makashi". */
  const char *id;
  /* A translated heading. The presets of one group are next to each other. */
  const char *group;
  const char *name;
} SpPreset;

/* How many presets there are, and one of them, in the order of their menu. */
guint sp_presets_count(void);
const SpPreset *sp_presets_get(guint index);

/* The one that has all eight forms trained, and meets the condition of each. */
const SpPreset *sp_presets_first_launch(void);

/* A copy for the caller to free. Never NULL. */
SpBuildFile *sp_preset_load(const SpPreset *self);

/* If @build has the target and situation of the first launch, which the player never chose, gives
 * it a plain fight against one monster of about its own level: of its quest, if it is ready for
 * that. */
void sp_presets_leave_example_fight(SpBuild *build);
