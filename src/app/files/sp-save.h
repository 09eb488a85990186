/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

/* What to do once the open build is safe. */
typedef struct {
  /* Either may be NULL. @free_data runs whether or not @run does. */
  void (*run)(SpFileHost *host, gpointer data);
  gpointer data;
  GDestroyNotify free_data;
} SpSequel;

/* Writes the build to its file, and asks for one if it has none. */
void sp_save(SpFileHost *host);

/* Asks for a file, and writes the build to it. */
void sp_save_as(SpFileHost *host);

/* Runs @sequel at once, or after asking what to do with unsaved changes. */
void sp_save_guard_changes(SpFileHost *host, SpSequel sequel);
