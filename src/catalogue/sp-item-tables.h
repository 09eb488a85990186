/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-item-type.h"

/* The tables that hold items. They stand apart from the rest, whose records name items. */

/* What reads a record of @table; NULL if it holds no items. */
SpRecordFunc sp_item_maker(SpCatalogueTable table);

/* Any item that is no artifact. */
const SpItemType *sp_catalogue_find_item(const char *id);
const SpItemType *sp_catalogue_find_artifact(const char *id);

/* @artifact made of @base, or NULL if the game never makes it of that. */
const SpItemType *sp_catalogue_rebase_artifact(const SpItemType *artifact, const SpItemType *base);
