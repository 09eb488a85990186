/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-fuzz.h"

#include "import/sp-import.h"
#include "plan/sp-presets.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  /* Half of the inputs are pasted into an open build. */
  g_autoptr(SpBuildFile) base = size % 2 ? sp_preset_load(sp_presets_first_launch()) : NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(data, (gssize)size, NULL);
  g_autoptr(SpSeen) seen = sp_import_read_stream(stream, NULL, NULL, NULL, &error);
  g_autoptr(SpImport) import = seen ? sp_import_merge(seen, base, NULL, &error) : NULL;

  if (import)
    sp_fuzz_check_file(import->file);
  else
    sp_fuzz_check_message(error->message);
  return 0;
}
