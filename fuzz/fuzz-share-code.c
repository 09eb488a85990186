/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-fuzz.h"

#include "build/sp-share-code.h"
#include "build/sp-share-envelope.h"

static void
check_code(const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SpBuildFile) file = sp_share_code_decode(text, NULL, &error);

  if (file)
    sp_fuzz_check_file(file);
  else
    sp_fuzz_check_message(error->message);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autofree char *pasted = g_strndup((const char *)data, size);
  /* No mutation of a whole code would pass its checksum, so the input is also sealed as a body. */
  g_autofree char *base64 = sp_share_envelope_seal(data, MIN(size, SP_SHARE_CODE_LENGTH_MAX / 2));
  g_autofree char *sealed = g_strconcat("saberplan1:", base64, NULL);

  check_code(pasted);
  check_code(sealed);
  return 0;
}
