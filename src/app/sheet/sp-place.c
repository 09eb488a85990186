/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-place.h"

static void
copy_into(gpointer base, SpPlace field, gconstpointer value, gsize size)
{
  memcpy((char *)base + field.offset, value, size);
}

SpPlace
sp_place_of_slot(SpDocument *document, SpSlot slot)
{
  return (SpPlace){document, SP_PLACE_IN_BUILD, offsetof(SpBuild, gear) + slot * sizeof(SpItem)};
}

SpPlace
sp_place_of_key(SpPlace owner, const SpKey *key)
{
  return (SpPlace){owner.document, owner.stash_index, owner.offset + key->offset};
}

gconstpointer
sp_place_peek(SpPlace self)
{
  static const SpItem nothing;
  const SpBuildFile *file = sp_document_get_file(self.document);
  gconstpointer base = &nothing;

  if (self.stash_index == SP_PLACE_IN_BUILD)
    base = &file->build;
  else if ((guint)self.stash_index < file->stash->len)
    base = &g_array_index(file->stash, SpItem, self.stash_index);
  return (const char *)base + self.offset;
}

void
sp_place_write(SpPlace self, gconstpointer value, gsize size)
{
  g_autoptr(SpBuildFile) file = NULL;

  if (memcmp(sp_place_peek(self), value, size) == 0)
    return;
  file = sp_build_file_copy(sp_document_get_file(self.document));
  if (self.stash_index == SP_PLACE_IN_BUILD)
    copy_into(&file->build, self, value, size);
  else if ((guint)self.stash_index < file->stash->len)
    copy_into(&g_array_index(file->stash, SpItem, self.stash_index), self, value, size);
  sp_document_set_file(self.document, file);
}

void
sp_place_preview(SpPlace self, SpChoice *choice, gconstpointer value, gsize size)
{
  if (self.stash_index == SP_PLACE_IN_BUILD)
    copy_into(sp_choice_start_outcome(choice, sp_document_get_build(self.document)), self, value,
              size);
}
