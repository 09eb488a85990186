/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "app/widgets/sp-choice.h"

#include <gtk/gtk.h>

enum {
  SP_FIELD_IN_BUILD = -1,
};

/* Where a value lives in a document: so far into its build, or into an item of its stash. */
typedef struct {
  SpDocument *document;
  int stash_index;
  gsize offset;
} SpField;

#define SP_BUILD_FIELD(document, member)                                                           \
  ((SpField){(document), SP_FIELD_IN_BUILD, offsetof(SpBuild, member)})
#define SP_ITEM_FIELD(item, member)                                                                \
  ((SpField){(item).document, (item).stash_index, (item).offset + offsetof(SpItem, member)})

SpField sp_field_of_slot(SpDocument *document, SpSlot slot);

/* Lends the value until the next change. An item that has left the stash reads as no item. */
gconstpointer sp_field_peek(SpField self);

/* One undo step, unless nothing differs. */
void sp_field_write(SpField self, gconstpointer value, gsize size);

/* Gives @choice the build with @value here as its outcome. The stash changes no figure. */
void sp_field_preview(SpField self, SpChoice *choice, gconstpointer value, gsize size);

/* Controls that show a field and write to it. @label is their accessible name. */
GtkWidget *sp_field_number_new(SpField self, const char *label, int min, int max);
GtkWidget *sp_field_check_new(SpField self, const char *label);
/* @unset names the value -1, or is NULL if the field always has one of @type's. */
GtkWidget *sp_field_enum_new(SpField self, const char *label, GType type, const char *unset);

/* @control after a visible caption. */
GtkWidget *sp_captioned_new(const char *caption, GtkWidget *control);

/* Marks @control as holding what the game would not allow, or clears that if @reason is NULL. */
void sp_mark_illegal(GtkWidget *control, const char *reason);

/* A hidden label for such reasons. */
GtkWidget *sp_reasons_new(void);
