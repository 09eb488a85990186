/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/sp-import.h"

/* Watches a log that a game is writing, and reads what is added off the main thread. While the file
 * does not change it does nothing at all.
 *
 * Signals:
 *   read       a reading has ended, and what it lends is new
 *   progress   a long reading has come further */
#define SP_TYPE_LOG_WATCH (sp_log_watch_get_type())
G_DECLARE_FINAL_TYPE(SpLogWatch, sp_log_watch, SP, LOG_WATCH, GObject)

/* Starts at once. @path need not be there yet. Dropping the last reference stops it. */
SpLogWatch *sp_log_watch_new(const char *path);

/* Lends all that has been seen; NULL until the first reading ends. */
const SpSeen *sp_log_watch_get_seen(SpLogWatch *self);

/* Lends the build that the log alone gives, with its guesses; NULL while it shows no character. */
const SpImport *sp_log_watch_get_evidence(SpLogWatch *self);

/* Why the last reading failed; or NULL. */
const GError *sp_log_watch_get_error(SpLogWatch *self);

/* How far a long reading has come, from 0 to 1; negative when there is none. */
double sp_log_watch_get_progress(SpLogWatch *self);
