/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-scene.h"

/* What gear does to the attributes. All zeroes changes nothing. */
typedef struct {
  gint16 add[SP_N_ATTRIBUTES];
  /* Added after a race's least charisma is applied. */
  gint16 late_add[SP_N_ATTRIBUTES];
  /* Of the plain values that items fix it at; 0 where none does. */
  guint8 lowest_set[SP_N_ATTRIBUTES];
  guint8 highest_set[SP_N_ATTRIBUTES];
} SpAttributeShifts;

/* Adds what @item does, in a slot other than the off hand or in that one. @item may be NULL. */
void sp_attribute_shifts_add(SpAttributeShifts *self, const SpEquipped *item, const SpScene *scene);
void sp_attribute_shifts_add_offhand(SpAttributeShifts *self, const SpEquipped *item);

/* Adds @other to @self. */
void sp_attribute_shifts_merge(SpAttributeShifts *self, const SpAttributeShifts *other);

/* The character's attribute with these shifts; strength as an index. */
int sp_attribute_shifts_apply(const SpAttributeShifts *self, const SpCharacter *character,
                              SpAttribute attribute);
