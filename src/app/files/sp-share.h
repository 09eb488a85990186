/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

typedef enum {
  SP_SHARE_CODE,
  SP_SHARE_LINE,
  SP_SHARE_TEXT,
  SP_SHARE_MARKDOWN,
  SP_SHARE_JSON,
  SP_SHARE_CSV,
} SpShareFormat;

/* Sends the build or its report to the clipboard, or to a file for JSON and CSV. */
void sp_share(SpFileHost *host, SpShareFormat format);
