/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <string.h>

/* Fails with both texts unless @text holds @part. */
#define sp_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr((text), (part)))                                                                   \
      g_error("%s: \"%s\" is not in \"%s\"", G_STRLOC, (part), (const char *)(text));              \
  }                                                                                                \
  G_STMT_END

/* Compares a new string, and frees it. */
#define sp_assert_take_string(actual, expected)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken = (actual);                                                             \
    g_assert_cmpstr(taken, ==, (expected));                                                        \
  }                                                                                                \
  G_STMT_END
