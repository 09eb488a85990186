/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-save.h"

#include "app/widgets/sp-compat.h"
#include "base/sp-file.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *parent;
  GBytes *contents;
} Export;

/* "damage-per-turn-by-level.png". */
static char *
suggest_name(const char *title, SpChartFormat format)
{
  GString *name = g_string_new(NULL);
  bool between_words = false;

  for (const char *at = title; *at; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    bool is_kept = g_unichar_isalnum(letter);

    if (is_kept && between_words && name->len > 0)
      g_string_append_c(name, '-');
    if (is_kept)
      g_string_append_unichar(name, g_unichar_tolower(letter));
    between_words = !is_kept;
  }
  g_string_append_printf(name, ".%s", sp_chart_format_extension(format));
  return g_string_free(name, FALSE);
}

static void
file_chosen_cb(GFile *file, gpointer data)
{
  g_autofree Export *export = data;
  g_autoptr(GBytes) contents = export->contents;
  g_autoptr(GError) error = NULL;

  if (!file || sp_file_write(file, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                             NULL, NULL, &error))
    return;
  sp_file_prefix_error(&error, file);
  sp_compat_alert(export->parent, _("Could Not Export the Chart"), error->message);
}

void
sp_chart_save(GtkWidget *parent, const SpChartData *data, SpChartSeriesSet hidden,
              SpChartFormat format)
{
  g_autofree char *name = suggest_name(data->title, format);
  Export *export = g_new(Export, 1);

  /* Made now, so that the file holds what was on the screen when it was asked for. */
  *export = (Export){parent, sp_chart_export(data, hidden, format)};
  sp_compat_choose_file_to_save(parent, _("Export Chart"), NULL, name, file_chosen_cb, export);
}
