/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-dist.h"

/* Crawl's ways of rolling. */

/* From 0 to @limit - 1; 0 if @limit is not positive. */
SpDist sp_crawl_roll_below(SpArena *arena, int limit);

/* The mean of two rolls, below @limit and below @limit + 1, rounded down. */
SpDist sp_crawl_roll_averaged(SpArena *arena, int limit);

/* A quotient rounded up or down at random, so that its mean is exact. */
SpDist sp_crawl_roll_rounded(SpArena *arena, int dividend, int divisor);

/* @count dice that share one size, itself drawn from @sides. */
SpDist sp_crawl_roll_dice(SpArena *arena, int count, SpDist sides);

/* Each value times @times over @per, rounded toward zero. */
SpDist sp_crawl_scale(SpArena *arena, SpDist self, int times, int per);

/* Diminishing returns: each further @step costs twice as much @value as the one before. */
int sp_crawl_step_down(int value, int step);
