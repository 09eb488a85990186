/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-name-parts.h"

/* The words by which a name shows added properties, a coating, a gem or a look. Words are in lower
 * case, and @name has its type by now, or none. */

/* Reads @word as an added property or a coating, if the item can have one by that name. */
bool sp_name_read_addon(SpItemName *name, const char *word);

/* Reads the colour of a lit blade, and its gem, from the end of @words. */
bool sp_name_read_colour(SpItemName *name, const char *words);

/* Cuts one " of brilliance" or " and blasting" off the end of @text, and returns its word; or NULL.
 */
const char *sp_name_cut_suffix(char *text);

/* Sets the look that goes with @noun, the name that the game gave the item: "circlet". */
void sp_name_read_look(SpItemName *name, const char *noun);

/* Gives @item its look, if @text is the name of an unidentified item with a look that it can have.
 */
void sp_name_read_appearance(SpItem *item, const char *text);

/* Gives @item, which has @name, all that @known has and that the name could not show. */
void sp_name_keep_hidden_addons(const SpItemName *name, SpItem *item, const SpItem *known);
