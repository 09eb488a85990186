/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-enum-types.h"
#include "catalogue/sp-property-set.h"
#include "catalogue/sp-slots.h"

/* The translated name of a value of an enum in sp-vocabulary.h, capitalised as a label:
 * sp_name(SP_TYPE_FORM, SP_FORM_DJEM_SO) is "Djem So". Skills have theirs in the catalogue. */
const char *sp_name(GType type, int value);

/* The same in lower case. */
char *sp_name_in_sentence(GType type, int value);

#define sp_form_name(form) sp_name(SP_TYPE_FORM, (form))
#define sp_rank_name(rank) sp_name(SP_TYPE_RANK, (rank))
#define sp_trait_name(trait) sp_name(SP_TYPE_TRAIT, (trait))

/* "reflection, stealth", translated; empty for none. */
char *sp_properties_describe(SpPropertySet properties);

/* "Makashi, Soresu and Juyo", translated; empty for none. */
char *sp_form_set_describe(SpFormSet forms);
