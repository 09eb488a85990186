/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The path of @name in the folder where the program keeps its own state between launches. */
char *sp_state_folder_dup_path(const char *name);

/* Replaces the file @name there in one step. It is for what is not worth a complaint if it cannot
 * be kept, so it fails in silence. */
void sp_state_folder_write(const char *name, const char *text);
