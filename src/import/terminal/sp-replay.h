/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

enum {
  SP_TTYREC_HEADER_SIZE = 12,
  SP_TTYREC_MAX_FRAME = 1024 * 1024,
};

/* Plays a ttyrec or a terminal's raw log, a few bytes at a time, and keeps the latest sight of
 * each fact. Of the log itself it holds only the screen as it stands. One thread at a time. */
typedef struct SpReplay SpReplay;

/* Its first bytes will tell which of the two it is. */
SpReplay *sp_replay_new(void);

/* Frees it, with what it has seen. */
void sp_replay_free(SpReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpReplay, sp_replay_free)

/* Plays the next bytes, which may end anywhere. @time is when they were written, as in SpSighting;
 * a ttyrec knows better. Fails on a damaged frame, and must then start over. */
bool sp_replay_feed(SpReplay *self, const char *bytes, gsize length, gint64 time, GError **error);

/* Reads the screen as it stands. */
void sp_replay_flush(SpReplay *self);

/* Lends all that has been seen. */
const SpSeen *sp_replay_get_seen(const SpReplay *self);

/* Makes ready for the start of another log, but keeps what has been seen. */
void sp_replay_start_over(SpReplay *self);

/* Whether the bytes so far end inside a ttyrec's frame. */
bool sp_replay_is_inside_frame(const SpReplay *self);

/* Whether @bytes begin as a ttyrec does. */
bool sp_ttyrec_detect(const char *bytes, gsize length);
