/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-builds-view.h"

#include "app/compare/sp-lineup.h"
#include "app/compare/sp-text-grid.h"
#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "base/sp-file.h"
#include "base/sp-warnings.h"
#include "build/sp-build-storage.h"
#include "plan/sp-presets.h"

#include <glib/gi18n.h>

struct _SpBuildsView {
  SpPanel parent_instance;

  GtkBox *adders;
  GtkCheckButton *same_target;
  GtkCheckButton *only_differences;
  GtkStack *stack;
  GtkWidget *invitation;
  GtkWidget *table;
  SpLineup *lineup;
  SpTextGrid *rows;

  int n_pinned;
};

G_DEFINE_FINAL_TYPE(SpBuildsView, sp_builds_view, SP_TYPE_PANEL)

typedef struct {
  SpBuild builds[SP_COMPARISON_MAX];
  guint n_builds;
  SpReportOptions options;
} Request;

static void
add_row(SpBuildsView *self, const SpComparisonRow *row)
{
  SpTextCell cells[SP_COMPARISON_MAX + 1] = {{row->label}};
  guint n_builds = sp_lineup_count(self->lineup);

  for (guint i = 0; i < n_builds; i++)
    cells[i + 1] = (SpTextCell){row->cells[i].text, row->cells[i].change,
                                row->section > SP_COMPARISON_SECTION_FORMS, row->cells[i].verdict};
  sp_text_grid_add(self->rows,
                   row->section == SP_COMPARISON_SECTION_CAVEATS ? SP_TEXT_ROW_SENTENCES
                                                                 : SP_TEXT_ROW_VALUES,
                   cells, n_builds + 1);
}

/* A build's figures and its caveats always show. */
static bool
is_shown(SpBuildsView *self, const SpComparisonRow *row)
{
  return row->differs || !gtk_check_button_get_active(self->only_differences) ||
         row->section == SP_COMPARISON_SECTION_FIGURES ||
         row->section == SP_COMPARISON_SECTION_CAVEATS;
}

static void
compared_cb(gpointer owner, gpointer result)
{
  SpBuildsView *self = owner;
  g_autoptr(GArray) rows = result;
  const SpComparisonRow *last = NULL;

  sp_text_grid_start(self->rows);
  for (guint i = 0; i < rows->len; i++) {
    const SpComparisonRow *row = &g_array_index(rows, SpComparisonRow, i);

    if (!is_shown(self, row))
      continue;
    if (!last || last->section != row->section)
      sp_text_grid_add(self->rows, SP_TEXT_ROW_HEADING,
                       &(SpTextCell){sp_comparison_section_name(row->section)}, 1);
    add_row(self, row);
    last = row;
  }
  sp_text_grid_finish(self->rows);
  sp_widget_set_class(self->rows, "stale", false);
}

static gpointer
compare(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;

  return sp_comparison_new(request->builds, request->n_builds, request->options, cancellable);
}

static void
sp_builds_view_refresh(SpPanel *panel)
{
  static const SpWork work = {compare, compared_cb, g_free, (GDestroyNotify)g_array_unref};
  SpBuildsView *self = SP_BUILDS_VIEW(panel);
  Request request = {
      .n_builds = sp_lineup_count(self->lineup),
      .options = sp_document_get_options(sp_panel_get_document(self)),
  };

  request.options.fights = true;
  gtk_widget_set_sensitive(GTK_WIDGET(self->adders), request.n_builds < SP_COMPARISON_MAX);
  gtk_stack_set_visible_child(self->stack, request.n_builds > 1 ? self->table : self->invitation);
  if (request.n_builds == 1) {
    sp_panel_cancel_work(self);
    return;
  }
  sp_lineup_update(self->lineup, sp_panel_get_document(self), request.builds);
  for (guint i = 0; i < request.n_builds && gtk_check_button_get_active(self->same_target); i++)
    request.builds[i].target = sp_panel_get_build(self)->target;
  sp_widget_set_class(self->rows, "stale", true);
  sp_panel_start_work(self, &work, g_memdup2(&request, sizeof request));
}

/* The first copy becomes the baseline, so that it is the edits after it that are marked. */
static void
pin_clicked_cb(SpBuildsView *self)
{
  g_autofree char *source = g_strdup_printf(_("Pinned copy %d"), ++self->n_pinned);

  sp_lineup_add(self->lineup, sp_panel_get_build(self),
                sp_document_get_title(sp_panel_get_document(self)), source,
                sp_lineup_count(self->lineup) == 1);
}

static void
list_presets(GPtrArray *choices, G_GNUC_UNUSED gpointer data)
{
  for (guint i = 0; i < sp_presets_count(); i++) {
    const SpPreset *preset = sp_presets_get(i);
    SpChoice *choice = sp_choice_add(choices, preset->name, false);

    choice->facts = g_strdup(preset->group);
    choice->data = preset;
  }
}

static void
preset_picked_cb(SpBuildsView *self, SpChoice *choice)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(choice->data);

  sp_lineup_add(self->lineup, &file->build, choice->title, _("Preset"), false);
}

static void
file_chosen_cb(GFile *location, gpointer data)
{
  SpBuildsView *self = data;
  g_autoptr(GPtrArray) warnings = sp_warnings_new();
  g_autoptr(SpBuildFile) file = NULL;
  g_autoptr(GError) error = NULL;
  g_autofree char *file_name = NULL;

  if (!location || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  file = sp_build_load(location, NULL, warnings, &error);
  if (!file) {
    sp_compat_alert(GTK_WIDGET(self), _("Could Not Add the Build"), error->message);
    return;
  }
  file_name = sp_file_dup_name(location);
  sp_lineup_add(self->lineup, &file->build, *file->name ? file->name : file_name, file_name, false);
  if (warnings->len > 0) {
    g_autofree char *text = NULL;

    g_ptr_array_add(warnings, NULL);
    text = g_strjoinv("\n", (char **)warnings->pdata);
    sp_compat_alert(GTK_WIDGET(self), _("Parts of the File Were Not Used"), text);
  }
}

static void
file_clicked_cb(SpBuildsView *self)
{
  sp_compat_choose_file_to_open(GTK_WIDGET(self), _("Add a Build to Compare"), NULL, file_chosen_cb,
                                self);
}

static void
sp_builds_view_class_init(SpBuildsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_builds_view_refresh;

  g_type_ensure(SP_TYPE_LINEUP);
  g_type_ensure(SP_TYPE_TEXT_GRID);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-builds-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, adders);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, same_target);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, only_differences);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, stack);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, invitation);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, table);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, lineup);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, rows);
  gtk_widget_class_bind_template_callback(widget_class, sp_panel_refresh);
  gtk_widget_class_bind_template_callback(widget_class, pin_clicked_cb);
  gtk_widget_class_bind_template_callback(widget_class, file_clicked_cb);
}

static void
sp_builds_view_init(SpBuildsView *self)
{
  GtkWidget *presets = sp_picker_new(_("Add Preset"), list_presets, NULL);

  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_text(SP_PICKER(presets), _("Add Preset"));
  g_signal_connect_swapped(presets, "picked", G_CALLBACK(preset_picked_cb), self);
  gtk_box_append(self->adders, presets);
}
