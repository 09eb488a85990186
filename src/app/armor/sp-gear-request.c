/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-gear-request.h"

SpGearRequest *
sp_gear_request_new(SpDocument *document, SpGearChoice choice, bool at_caps)
{
  SpGearRequest request = {sp_build_file_copy(sp_document_get_file(document)),
                           sp_document_get_options(document), choice, at_caps};

  request.choice.owner = request.file;
  return g_memdup2(&request, sizeof request);
}

void
sp_gear_request_free(gpointer self)
{
  sp_build_file_free(((SpGearRequest *)self)->file);
  g_free(self);
}
