/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-storage.h"

#include "base/sp-file.h"
#include "base/sp-json-reader.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-writer.h"

#include <string.h>

SpBuildFile *
sp_build_load(GFile *location, char **etag, GPtrArray *warnings, GError **error)
{
  g_return_val_if_fail(G_IS_FILE(location), NULL);

  g_autofree char *tag = NULL;
  g_autoptr(GBytes) bytes = sp_file_read(location, SP_JSON_BYTES_MAX, &tag, NULL, error);
  SpBuildFile *file = NULL;

  if (bytes)
    file = sp_build_read(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), warnings,
                         error);
  if (!file)
    sp_file_prefix_error(error, location);
  else if (etag)
    *etag = g_steal_pointer(&tag);
  return file;
}

bool
sp_build_save(const SpBuildFile *file, GFile *location, const char *etag, char **new_etag,
              GError **error)
{
  g_return_val_if_fail(file != NULL && G_IS_FILE(location), false);

  g_autofree char *text = sp_build_write_checked(file, error);

  if (text && sp_file_write(location, text, strlen(text), etag, new_etag, error))
    return true;
  sp_file_prefix_error(error, location);
  return false;
}
