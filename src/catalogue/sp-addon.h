/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-record.h"

/* The kinds of item that an added property is for. */
typedef enum {
  SP_ADDON_HOST_ANY,
  /* Gloves, boots and helms count too. */
  SP_ADDON_HOST_WEAPON,
  SP_ADDON_HOST_ARMOR,
} SpAddonHost;

/* Where an addon's word stands in an item's name. */
typedef enum {
  /* In place of "blessed" or "cursed". */
  SP_NAME_PLACE_BLESSING,
  SP_NAME_PLACE_PROPERTY,
  SP_NAME_PLACE_COATING,
  SP_NAME_PLACE_MATERIAL,
  SP_NAME_PLACE_SUFFIX,
} SpNamePlace;

/* What one item can have beyond its type: an added property, a coating, a gem, a hilt or a look.
 * The fields follow the keys in data/README.md. */
typedef struct {
  const char *id;
  const char *name;
  SpAddonHost on;
  /* The items that can have it, or NULL if its table alone says which. */
  const SpItemMatch *fits;
  SpPropertySet properties;
  const char *const *unmodelled;

  /* How the game prints it. */
  SpNamePlace place;
  const char *const *words;
  const char *const *unidentified_words;
  /* A gem's blade, and a look's name before it is identified; or NULL. */
  const char *color;
  const char *appearance;
} SpAddon;

/* Reads a record into an SpAddon that lives as long as the program. */
gpointer sp_addon_new(JsonObject *record);
