/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-fuzz.h"

#include "base/sp-error.h"
#include "base/sp-warnings.h"
#include "build/sp-build-reader.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) warnings = sp_warnings_new();
  g_autoptr(SpBuildFile) file = sp_build_read(data, (gssize)size, warnings, &error);

  for (guint i = 0; i < warnings->len; i++)
    sp_fuzz_check_message(warnings->pdata[i]);
  if (!error) {
    sp_fuzz_check_file(file);
  } else {
    /* An error of json-glib's own means that the scan let something by. */
    g_assert_error(error, SP_ERROR, error->code);
    sp_fuzz_check_message(error->message);
  }
  return 0;
}
