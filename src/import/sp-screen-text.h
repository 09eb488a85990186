/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The words of a dumplog or a screen, however they were saved: no markup, terminal codes or control
 * characters, no blank lines, and single spaces between words. Every line ends with a newline.
 * @text is UTF-8. */
char *sp_screen_text_clean(const char *text);
