/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* Gives @control a dashed outline for as long as the value at @path is an import's guess. A path is
 * as in the build file: "character.luck", "skills.shien", "armor.body". */
void sp_guess_mark_attach(GtkWidget *control, SpDocument *document, const char *path);

/* The paths of a key of the build, and of a skill. */
char *sp_guess_mark_dup_key_path(const SpKey *key);
char *sp_guess_mark_dup_skill_path(SpSkill skill);
