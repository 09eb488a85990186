/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-comparison-row.h"

#include <math.h>

static void
clear_row(gpointer data)
{
  SpComparisonRow *row = data;

  g_free(row->label);
  for (int i = 0; i < SP_COMPARISON_MAX; i++) {
    g_free(row->cells[i].text);
    g_free(row->cells[i].change);
  }
}

GArray *
sp_comparison_rows_new(void)
{
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(SpComparisonRow));

  g_array_set_clear_func(rows, clear_row);
  return rows;
}

void
sp_comparison_rows_add(GArray *rows, SpComparisonRow row, bool is_wanted)
{
  for (int i = 1; i < SP_COMPARISON_MAX; i++)
    row.differs |= row.cells[i].verdict != SP_VERDICT_SAME;
  if (is_wanted)
    g_array_append_val(rows, row);
  else
    clear_row(&row);
}

SpVerdict
sp_verdict_of_gain(double gain)
{
  if (gain == 0)
    return SP_VERDICT_SAME;
  return gain > 0 ? SP_VERDICT_BETTER : SP_VERDICT_WORSE;
}

SpComparisonCell
sp_comparison_cell_of(SpFigure figure, double value, double first, bool is_approximate)
{
  g_autofree char *text = sp_figure_format(figure, value);
  SpComparisonCell cell = {
      .text = g_strconcat(is_approximate ? "≈" : "", text, NULL),
      .verdict = sp_verdict_of_gain(sp_figure_compare(figure, value, first)),
  };

  if (cell.verdict != SP_VERDICT_SAME && isfinite(value - first))
    cell.change = sp_figure_format_change(figure, value - first);
  return cell;
}
