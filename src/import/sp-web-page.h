/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The text that a browser would show for @text, or NULL if that is no web page. Takes HTML and the
 * single-file kind, MHTML. */
char *sp_web_page_to_text(const char *text);
