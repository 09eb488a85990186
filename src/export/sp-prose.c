/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-prose.h"

#include "base/sp-text.h"

enum {
  TEXT_WIDTH = 100,
};

static void
begin_block(SpProse *self)
{
  if (self->out->len > 0)
    g_string_append_c(self->out, '\n');
}

static void
add_line(SpProse *self, const char *prefix, const char *text)
{
  const bool markdown = self->format == SP_TABLE_MARKDOWN;
  g_autofree char *safe = markdown ? sp_markdown_escape(text) : sp_text_printable(text);

  sp_text_append_wrapped(self->out, prefix, safe, markdown ? G_MAXINT : TEXT_WIDTH);
}

SpProse
sp_prose_start(SpTableFormat format)
{
  return (SpProse){g_string_new(NULL), format};
}

char *
sp_prose_finish(SpProse *self)
{
  return g_string_free(g_steal_pointer(&self->out), FALSE);
}

void
sp_prose_add_heading(SpProse *self, const char *text)
{
  begin_block(self);
  add_line(self, self->format == SP_TABLE_MARKDOWN ? "### " : "", text);
}

void
sp_prose_add_paragraph(SpProse *self, const char *text)
{
  begin_block(self);
  add_line(self, "", text);
}

void
sp_prose_add_table(SpProse *self, const SpTable *table)
{
  g_autofree char *text = sp_table_to_string(table, self->format);

  begin_block(self);
  g_string_append(self->out, text);
}

void
sp_prose_add_list(SpProse *self, const char *heading, const char *const *items)
{
  if (!*items)
    return;
  if (heading)
    sp_prose_add_paragraph(self, heading);
  if (!heading || self->format == SP_TABLE_MARKDOWN)
    begin_block(self);
  for (; *items; items++)
    add_line(self, "- ", *items);
}
