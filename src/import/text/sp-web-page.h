/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether @text begins as HTML does. */
bool sp_web_page_detect(const char *text);

/* The text that a browser would show for @html. NULL, with the cause, if that cannot be told. */
char *sp_web_page_to_text(const char *html, GError **error);
