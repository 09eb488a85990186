/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "app/widgets/sp-choice.h"

#include <gtk/gtk.h>

enum {
  SP_PLACE_IN_BUILD = -1,
};

/* Where a value lives in a document: so far into its build, or into an item of its stash. */
typedef struct {
  SpDocument *document;
  int stash_index;
  gsize offset;
} SpPlace;

#define SP_BUILD_PLACE(document, member)                                                           \
  ((SpPlace){(document), SP_PLACE_IN_BUILD, offsetof(SpBuild, member)})
#define SP_ITEM_PLACE(item, member)                                                                \
  ((SpPlace){(item).document, (item).stash_index, (item).offset + offsetof(SpItem, member)})

SpPlace sp_place_of_slot(SpDocument *document, SpSlot slot);

/* Lends the value until the next change. An item that has left the stash reads as no item. */
gconstpointer sp_place_peek(SpPlace self);

/* One undo step, unless nothing differs. */
void sp_place_write(SpPlace self, gconstpointer value, gsize size);

/* Gives @choice the build with @value here as its outcome. The stash changes no figure. */
void sp_place_preview(SpPlace self, SpChoice *choice, gconstpointer value, gsize size);

/* Controls that show a field and write to it. @label is their accessible name. */
GtkWidget *sp_place_number_new(SpPlace self, const char *label, int min, int max);
GtkWidget *sp_place_check_new(SpPlace self, const char *label);
/* @unset names the value -1, or is NULL if the field always has one of @type's. */
GtkWidget *sp_place_enum_new(SpPlace self, const char *label, GType type, const char *unset);

/* @control after a visible caption. */
GtkWidget *sp_captioned_new(const char *caption, GtkWidget *control);

/* Marks @control as holding what the game would not allow, or clears that if @reason is NULL. */
void sp_mark_illegal(GtkWidget *control, const char *reason);

/* A hidden label for such reasons. */
GtkWidget *sp_reasons_new(void);
