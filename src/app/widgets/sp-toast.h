/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* A toast of plain text, which wraps where it must, and which a screen reader speaks. */
AdwToast *sp_toast_new(const char *text);
