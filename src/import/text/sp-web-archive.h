/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* A page that a browser has saved as a single file: MHTML. */

/* Whether @text begins with the headers of one. */
bool sp_web_archive_detect(const char *text);

/* Its first page or text, as UTF-8. NULL, with the cause, if it has none that can be unpacked. */
char *sp_web_archive_unpack(const char *text, GError **error);
