/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-table.h"

#include "base/sp-json-writer.h"
#include "base/sp-text.h"

#include <math.h>
#include <string.h>

enum {
  /* The shortest rule under a heading that every Markdown dialect takes. */
  MARKDOWN_WIDTH_MIN = 4,
};

typedef struct {
  /* Printable; NULL where a row ends short. */
  char *text;
  bool is_number;
  double value;
} Cell;

struct SpTable {
  /* Of SpAlign, one a column. */
  GArray *aligns;
  /* Of Cell, row after row, the headings first. */
  GArray *cells;
  guint next_cell;
};

static void
clear_cell(void *cell)
{
  g_free(((Cell *)cell)->text);
}

static void
add_cell(SpTable *self, const char *text, bool is_number, double value)
{
  g_return_if_fail(self->next_cell < self->cells->len);

  g_array_index(self->cells, Cell, self->next_cell++) =
      (Cell){sp_text_printable(text ? text : ""), is_number, value};
}

static void
append_csv_cell(GString *out, const Cell *cell)
{
  const char *text = cell->text ? cell->text : "";
  const char first = text[strspn(text, " ")];
  /* A spreadsheet would run these as formulas; an apostrophe makes it show them. */
  const bool is_formula = first && strchr("=+-@", first);
  const bool needs_quotes = is_formula || strpbrk(text, "\",;");

  if (cell->is_number) {
    if (isfinite(cell->value))
      sp_json_append_number(out, cell->value);
  } else if (needs_quotes) {
    g_autoptr(GString) doubled = g_string_new(text);

    g_string_replace(doubled, "\"", "\"\"", 0);
    g_string_append_printf(out, "\"%s%s\"", is_formula ? "'" : "", doubled->str);
  } else {
    g_string_append(out, text);
  }
}

static void
append_csv(const SpTable *self, GString *out)
{
  for (guint i = 0; i < self->cells->len; i++) {
    append_csv_cell(out, &g_array_index(self->cells, Cell, i));
    g_string_append(out, (i + 1) % self->aligns->len ? "," : "\r\n");
  }
}

static void
append_repeated(GString *out, char character, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append_c(out, character);
}

static void
append_row(const SpTable *self, GString *out, char *const *texts, const int *widths, bool markdown)
{
  const gsize start = out->len;

  for (guint column = 0; column < self->aligns->len; column++) {
    const bool right = g_array_index(self->aligns, SpAlign, column) == SP_ALIGN_RIGHT;
    const int padding = widths[column] - sp_text_width(texts[column]);

    g_string_append(out, markdown ? "| " : "");
    append_repeated(out, ' ', right ? padding : 0);
    g_string_append(out, texts[column]);
    append_repeated(out, ' ', right ? 0 : padding);
    g_string_append(out, markdown ? " " : "  ");
  }
  g_string_append(out, markdown ? "|" : "");
  while (out->len > start && out->str[out->len - 1] == ' ')
    g_string_truncate(out, out->len - 1);
  /* Only headings that are all empty leave nothing at all. */
  if (out->len > 0)
    g_string_append_c(out, '\n');
}

static void
append_markdown_rule(const SpTable *self, GString *out, const int *widths)
{
  for (guint column = 0; column < self->aligns->len; column++) {
    const bool right = g_array_index(self->aligns, SpAlign, column) == SP_ALIGN_RIGHT;

    g_string_append(out, "| ");
    append_repeated(out, '-', widths[column] - 1);
    g_string_append(out, right ? ": " : "- ");
  }
  g_string_append(out, "|\n");
}

static void
append_aligned(const SpTable *self, GString *out, bool markdown)
{
  const guint n_columns = self->aligns->len;
  g_autofree int *widths = g_new0(int, n_columns);
  g_autoptr(GPtrArray) texts = g_ptr_array_new_full(self->cells->len, g_free);

  for (guint i = 0; i < self->cells->len; i++) {
    const Cell *cell = &g_array_index(self->cells, Cell, i);
    const char *plain = cell->text ? cell->text : "";
    char *text = markdown && !cell->is_number ? sp_markdown_escape(plain) : g_strdup(plain);
    const int width = MAX(sp_text_width(text), markdown ? MARKDOWN_WIDTH_MIN : 0);

    widths[i % n_columns] = MAX(widths[i % n_columns], width);
    g_ptr_array_add(texts, text);
  }
  for (guint i = 0; i < texts->len; i += n_columns) {
    append_row(self, out, (char *const *)&texts->pdata[i], widths, markdown);
    if (markdown && i == 0)
      append_markdown_rule(self, out, widths);
  }
}

SpTable *
sp_table_new(void)
{
  SpTable *self = g_new0(SpTable, 1);

  self->aligns = g_array_new(FALSE, FALSE, sizeof(SpAlign));
  self->cells = g_array_new(FALSE, TRUE, sizeof(Cell));
  g_array_set_clear_func(self->cells, clear_cell);
  return self;
}

void
sp_table_free(SpTable *self)
{
  g_array_unref(self->aligns);
  g_array_unref(self->cells);
  g_free(self);
}

void
sp_table_add_column(SpTable *self, const char *heading, SpAlign align)
{
  g_return_if_fail(self->cells->len == self->aligns->len);

  g_array_append_val(self->aligns, align);
  g_array_set_size(self->cells, self->aligns->len);
  sp_table_add_text(self, heading);
}

void
sp_table_add_row(SpTable *self)
{
  self->next_cell = self->cells->len;
  g_array_set_size(self->cells, self->cells->len + self->aligns->len);
}

void
sp_table_add_text(SpTable *self, const char *text)
{
  add_cell(self, text, false, 0);
}

void
sp_table_add_printf(SpTable *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start(arguments, format);
  text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  sp_table_add_text(self, text);
}

void
sp_table_add_number(SpTable *self, double value, const char *shown)
{
  g_autoptr(GString) digits = g_string_new(shown);

  if (!shown && isfinite(value))
    sp_json_append_number(digits, value);
  add_cell(self, digits->str, true, value);
}

char *
sp_table_to_string(const SpTable *self, SpTableFormat format)
{
  GString *out = g_string_new(NULL);

  if (format == SP_TABLE_CSV)
    append_csv(self, out);
  else
    append_aligned(self, out, format == SP_TABLE_MARKDOWN);
  return g_string_free(out, FALSE);
}

char *
sp_markdown_escape(const char *text)
{
  g_autofree char *printable = sp_text_printable(text);
  GString *out = g_string_new(NULL);

  for (const char *p = printable; *p; p++) {
    /* The colon and the dot would make a link of a bare address. */
    if (strchr("\\`*_[]<>|~&#$@", *p) || g_str_has_prefix(p, "://") ||
        (*p == '.' && g_str_has_suffix(out->str + out->len - MIN(out->len, 3), "www")))
      g_string_append_c(out, '\\');
    g_string_append_c(out, *p);
  }
  return g_string_free(out, FALSE);
}
