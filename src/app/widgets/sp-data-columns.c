/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-data-columns.h"

enum {
  /* In pixels, before the first column and after the last. */
  MARGIN = 7,
};

typedef struct {
  gpointer row;
  double figure;
  /* NULL in a column of figures. */
  char *text;
} SortKey;

/* The columns get their room in order of need, so a narrow one may fit where a wider did not.
 * Gives the room that is over, which is negative if those that always show are too wide. */
static int
choose_columns(const SpDataColumns *self, const int *least_widths, int room, int *widths)
{
  for (int spare = 0; spare < SP_DATA_COLUMNS_MAX; spare++) {
    for (guint i = 0; i < self->count; i++) {
      if (self->specs[i].spare != spare || self->left_out >> i & 1 ||
          (spare > 0 && least_widths[i] > room))
        continue;
      widths[i] = least_widths[i];
      room -= widths[i];
    }
  }
  return room;
}

/* If none of the columns that expand shows, the last one stands in for them. */
static guint32
find_expanding(const SpDataColumns *self, const int *widths)
{
  guint32 expanding = 0;
  guint32 last = 0;

  for (guint i = 0; i < self->count; i++) {
    if (widths[i] == 0)
      continue;
    last = 1U << i;
    expanding |= self->specs[i].expands ? last : 0;
  }
  return expanding ? expanding : last;
}

bool
sp_data_columns_fit(SpDataColumns *self, const int *least_widths, int width, bool mirrored)
{
  int widths[SP_DATA_COLUMNS_MAX] = {0};
  const int over = choose_columns(self, least_widths, width - 2 * MARGIN, widths);
  const guint32 expanding = find_expanding(self, widths);
  const int share = expanding ? over / __builtin_popcount(expanding) : 0;
  int start = MARGIN;
  bool has_moved = false;

  for (guint i = 0; i < self->count; i++) {
    int left;

    if (expanding >> i & 1)
      widths[i] = MAX(widths[i] + share, widths[i] / 2);
    left = mirrored ? width - start - widths[i] : start;
    has_moved |= left != self->lefts[i] || widths[i] != self->widths[i];
    self->lefts[i] = left;
    self->widths[i] = widths[i];
    start += widths[i];
  }
  return has_moved;
}

static SortKey
make_key(const SpDataColumn *column, gpointer row)
{
  g_autofree char *text = NULL;
  g_autofree char *folded = NULL;

  if (column->measure)
    return (SortKey){row, column->measure(row)};
  text = column->format(row);
  folded = g_utf8_casefold(text, -1);
  /* It puts 1d8 before 1d10. */
  return (SortKey){row, .text = g_utf8_collate_key_for_filename(folded, -1)};
}

static int
compare_keys(gconstpointer first, gconstpointer second, gpointer direction)
{
  const SortKey *key = first;
  const SortKey *other = second;
  const double lead = key->figure - other->figure;
  const int order = key->text ? g_strcmp0(key->text, other->text) : (lead > 1e-9) - (lead < -1e-9);

  return *(const GtkSortType *)direction == GTK_SORT_ASCENDING ? order : -order;
}

void
sp_data_column_sort(const SpDataColumn *column, GPtrArray *rows, GtkSortType direction)
{
  g_autoptr(GArray) keys = g_array_sized_new(FALSE, FALSE, sizeof(SortKey), rows->len);

  for (guint i = 0; i < rows->len; i++) {
    const SortKey key = make_key(column, rows->pdata[i]);

    g_array_append_val(keys, key);
  }
  g_array_sort_with_data(keys, compare_keys, &direction);
  for (guint i = 0; i < rows->len; i++) {
    rows->pdata[i] = g_array_index(keys, SortKey, i).row;
    g_free(g_array_index(keys, SortKey, i).text);
  }
}
