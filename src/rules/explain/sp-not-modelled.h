/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* Translated sentences on each effect of the build or its target that the figures leave out. */
GStrv sp_not_modelled(const SpHero *hero);

/* The same for one item, whoever holds it. */
GStrv sp_not_modelled_item(const SpItem *item);

/* The translated words for one of the catalogue's "unmodelled" marks, or NULL if it has none. */
const char *sp_not_modelled_mark(const char *mark, bool of_monster);
