/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "dice/sp-draw.h"

/* Rarer than this, a value would not be drawn in a billion tries. */
#define NEGLIGIBLE 1e-11

/* Gives each value a cell of its own, and returns how many there are. */
static guint32
list_values(const SpDist *parts, int n_parts, SpDrawCell *cells, double *chances)
{
  guint32 length = 0;

  for (int part = 0; part < n_parts; part++) {
    for (int i = 0; i < parts[part].length; i++) {
      if (parts[part].p[i] < NEGLIGIBLE)
        continue;
      if (cells) {
        const SpDraw draw = {(guint16)part, (guint16)CLAMP(parts[part].min + i, 0, SP_DRAW_MAX)};

        cells[length] = (SpDrawCell){G_MAXUINT32, {draw, draw}};
        chances[length] = parts[part].p[i];
      }
      length++;
    }
  }
  return length;
}

/* Tops up each cell that is under the mean from one that is over it. @order holds the former from
 * its start and the latter from its end. */
static void
level_cells(SpDrawCell *cells, double *chances, guint32 length)
{
  g_autofree guint32 *order = g_new(guint32, length);
  guint32 n_under = 0;
  guint32 first_over = length;
  double mean = 0;

  for (guint32 i = 0; i < length; i++)
    mean += chances[i] / length;
  for (guint32 i = 0; i < length; i++)
    order[chances[i] < mean ? n_under++ : --first_over] = i;

  while (n_under > 0 && first_over < length) {
    const guint32 under = order[--n_under];
    const guint32 over = order[first_over];

    cells[under].first_below = (guint32)(MAX(0, chances[under]) / mean * G_MAXUINT32);
    cells[under].draws[1] = cells[over].draws[0];
    chances[over] -= mean - chances[under];
    if (chances[over] < mean)
      order[n_under++] = order[first_over++];
  }
}

SpDrawTable
sp_draw_table(SpArena *arena, const SpDist *parts, int n_parts)
{
  static const SpDrawCell nothing = {0};
  const SpDrawTable empty = {&nothing, 1};

  g_return_val_if_fail(arena != NULL && n_parts <= G_MAXUINT16, empty);

  const guint32 length = list_values(parts, n_parts, NULL, NULL);

  g_return_val_if_fail(length > 0, empty);

  SpDrawCell *cells = sp_arena_new(arena, SpDrawCell, length);
  g_autofree double *chances = g_new0(double, length);

  list_values(parts, n_parts, cells, chances);
  level_cells(cells, chances, length);
  return (SpDrawTable){cells, length};
}
