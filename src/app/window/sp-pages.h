/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

/* The window's pages, in the order of their tabs and of the keys Alt+1, Alt+2 and so on. */
typedef struct {
  /* As the settings and the action "win.page" have it. */
  const char *name;
  /* Untranslated. */
  const char *title;
  const char *icon_name;
  /* Of the SpPanel that is made when the page is first shown. */
  GType (*get_type)(void);
} SpPage;

/* It ends with a row that has no name. */
extern const SpPage sp_pages[];
