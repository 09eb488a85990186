/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <string.h>

/* What the game's tty interface sends to a terminal of 80 by 24, written for these tests. */

#define GAME_CLEAR "\033[2J\033[H"
#define GAME_START "\033[?1049h" GAME_CLEAR "dNethack, Copyright 2012-2025" GAME_CLEAR
#define GAME_END GAME_CLEAR "\033[?1049lBe seeing you...\r\n"

#define GAME_MESSAGE(text) "\033[H" text "\033[K\033[12;40H"
#define GAME_WELCOME(name, who)                                                                    \
  GAME_MESSAGE("Hi " name ", welcome to dNetHack!  You are a " who ".")

#define GAME_STATUS(name, level)                                                                   \
  "\033[23;1H" name " the Cadet   St:16 Dx:15 Co:14 In:13 Wi:12 Ch:11  Neutral\033[K"              \
  "\033[24;1HDlvl:2  $:0  HP:20(31) Pw:5(5) AC:7  Xp:" level "/90 T:88\033[K\033[12;40H"

/* A menu that fills the screen. Each of its lines is a GAME_LINE(). */
#define GAME_LINE(text) " " text "\r\n"
#define GAME_MENU(lines, end) GAME_CLEAR lines " " end

#define GAME_INVENTORY(count, lines)                                                               \
  GAME_CLEAR " Inventory: 300/800 weight (" count "/52 slots)\r\n" lines " (end) "

/* Appends one frame of a ttyrec. */
static inline void
sp_test_add_frame(GString *ttyrec, guint32 seconds, const char *bytes, gsize length)
{
  guint32 header[] = {GUINT32_TO_LE(seconds), 0, GUINT32_TO_LE((guint32)length)};

  g_string_append_len(ttyrec, (const char *)header, sizeof header);
  g_string_append_len(ttyrec, bytes, (gssize)length);
}

/* @log as a ttyrec, in frames of @frame_size that end wherever they fall. */
static inline GString *
sp_test_make_ttyrec(const char *log, gsize frame_size)
{
  GString *ttyrec = g_string_new(NULL);
  gsize length = strlen(log);

  for (gsize done = 0; done < length; done += frame_size)
    sp_test_add_frame(ttyrec, 1700000000, log + done, MIN(length - done, frame_size));
  return ttyrec;
}
