/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-comparison-text.h"

#include "export/sp-prose.h"
#include "export/sp-summary.h"

#include <glib/gi18n.h>

static void
add_row(SpTable *table, const SpComparisonRow *row, guint n_builds)
{
  sp_table_add_row(table);
  sp_table_add_text(table, row->label);
  for (guint i = 0; i < n_builds; i++) {
    const SpComparisonCell *cell = &row->cells[i];

    if (cell->change)
      sp_table_add_printf(table, "%s (%s)", cell->text, cell->change);
    else
      sp_table_add_text(table, cell->text);
  }
}

static void
add_section(SpProse *prose, const GArray *rows, SpComparisonSection section,
            const char *const *names)
{
  const guint n_builds = g_strv_length((GStrv)names);
  g_autoptr(SpTable) table = sp_table_new();
  bool has_rows = false;

  sp_table_add_column(table, sp_comparison_section_name(section), SP_ALIGN_LEFT);
  for (guint i = 0; i < n_builds; i++)
    sp_table_add_column(table, names[i], SP_ALIGN_LEFT);
  for (guint i = 0; i < rows->len; i++) {
    const SpComparisonRow *row = &g_array_index(rows, SpComparisonRow, i);

    if (row->section == section && (row->differs || section == SP_COMPARISON_SECTION_FIGURES)) {
      add_row(table, row, n_builds);
      has_rows = true;
    }
  }
  if (has_rows)
    sp_prose_add_table(prose, table);
}

/* A cell holds a sentence a line, which no table could. */
static void
add_caveats(SpProse *prose, const SpComparisonRow *row, const char *const *names)
{
  for (guint i = 0; names[i] && (i == 0 || row->differs); i++) {
    g_auto(GStrv) sentences = g_strsplit(row->cells[i].text, "\n", -1);
    g_autofree char *heading =
        g_strdup_printf("%s (%s):", row->label, row->differs ? names[i] : _("every build"));

    if (!g_str_equal(row->cells[i].text, _("None")))
      sp_prose_add_list(prose, heading, (const char *const *)sentences);
  }
}

char *
sp_comparison_to_text(const GArray *rows, const char *const *names, SpReportOptions options,
                      SpTableFormat format)
{
  g_return_val_if_fail(rows != NULL && names != NULL && format != SP_TABLE_CSV, NULL);
  g_return_val_if_fail(g_strv_length((GStrv)names) <= SP_COMPARISON_MAX, NULL);

  g_autofree char *assumed = sp_summary_of_assumptions(options);
  g_autoptr(GString) key = g_string_new(NULL);
  SpProse prose = sp_prose_start(format);

  g_string_printf(key, _("Each build is in its own selected form. Changes are from %s."), names[0]);
  if (assumed)
    g_string_append_printf(key, _(" With %s."), assumed);
  sp_prose_add_paragraph(&prose, key->str);
  for (SpComparisonSection section = 0; section < SP_COMPARISON_SECTION_CAVEATS; section++)
    add_section(&prose, rows, section, names);
  for (guint i = 0; i < rows->len; i++) {
    const SpComparisonRow *row = &g_array_index(rows, SpComparisonRow, i);

    if (row->section == SP_COMPARISON_SECTION_CAVEATS)
      add_caveats(&prose, row, names);
  }
  return sp_prose_finish(&prose);
}
