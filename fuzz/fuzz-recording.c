/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-fuzz.h"

#include "import/sp-import.h"
#include "import/terminal/sp-replay.h"

enum {
  N_READINGS = 3,
};

/* Any bytes as a log that is being followed: in a few readings, each merged into the last. */
int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(SpReplay) replay = sp_replay_new();
  g_autoptr(SpImport) earlier = NULL;

  for (size_t i = 0; i < N_READINGS; i++) {
    size_t start = size * i / N_READINGS;
    size_t end = size * (i + 1) / N_READINGS;
    g_autoptr(GError) error = NULL;
    SpImport *import;

    if (!sp_replay_feed(replay, (const char *)data + start, end - start, 0, &error)) {
      sp_fuzz_check_message(error->message);
      sp_replay_start_over(replay);
    }
    sp_replay_flush(replay);
    import =
        sp_import_merge(sp_replay_get_seen(replay), earlier ? earlier->file : NULL, earlier, NULL);
    g_clear_pointer(&earlier, sp_import_free);
    earlier = import;
  }
  if (earlier)
    sp_fuzz_check_storage(earlier->file);
  return 0;
}
