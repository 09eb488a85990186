/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Does one piece of work. False stops the thread that it ran on from taking any more. */
typedef bool (*SpParallelFunc)(guint number, gpointer data);

/* Calls @func with each number below @count, on as many threads as there are cores but no more than
 * @max_threads, and returns when all have ended. The calling thread is one of them, so a system
 * that is short of threads only makes it slower. */
void sp_parallel_for(guint count, guint max_threads, SpParallelFunc func, gpointer data);
