/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-builds-view.h"

#include "app/compare/sp-build-heading.h"
#include "app/compare/sp-text-grid.h"
#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "base/sp-file.h"
#include "base/sp-warnings.h"
#include "build/sp-build-storage.h"
#include "export/sp-comparison-text.h"
#include "plan/sp-presets.h"

#include <glib/gi18n.h>

typedef struct {
  SpBuild builds[SP_COMPARISON_MAX];
  guint n_builds;
  SpReportOptions options;
} Request;

struct _SpBuildsView {
  SpPanel parent_instance;

  GtkBox *adders;
  GtkCheckButton *same_target;
  GtkCheckButton *only_differences;
  GtkWidget *copy;
  GtkStack *stack;
  GtkWidget *invitation;
  GtkWidget *table;
  GtkBox *headings;
  SpTextGrid *rows;

  SpBuildHeading *columns[SP_COMPARISON_MAX];
  /* The pin that comes first, or -1 for the open build. */
  int baseline;
  /* What is being compared. */
  Request request;
  /* The rows in view, or NULL while they are out of date. */
  GArray *shown;
};

G_STATIC_ASSERT(SP_DOCUMENT_PINS_MAX + 1 == (int)SP_COMPARISON_MAX);

G_DEFINE_FINAL_TYPE(SpBuildsView, sp_builds_view, SP_TYPE_PANEL)

static const GPtrArray *
get_pins(SpBuildsView *self)
{
  return sp_document_get_pins(sp_panel_get_document(self));
}

static guint
count_builds(SpBuildsView *self)
{
  return get_pins(self)->len + 1;
}

/* The pin in @column, or -1 for the open build. The baseline comes first, and the rest keep their
 * order. */
static int
pin_in_column(SpBuildsView *self, guint column)
{
  if (column == 0)
    return self->baseline;
  return (int)column - 2 < self->baseline ? (int)column - 2 : (int)column - 1;
}

static const SpBuildFile *
file_in_column(SpBuildsView *self, guint column)
{
  int pin = pin_in_column(self, column);

  return pin < 0 ? sp_document_get_file(sp_panel_get_document(self)) : get_pins(self)->pdata[pin];
}

static void
show_headings(SpBuildsView *self)
{
  for (guint column = 0; column < SP_COMPARISON_MAX; column++) {
    const SpBuildFile *file;
    g_autofree char *note = NULL;

    gtk_widget_set_visible(GTK_WIDGET(self->columns[column]), column < count_builds(self));
    if (column >= count_builds(self))
      continue;
    if (pin_in_column(self, column) < 0) {
      sp_build_heading_show(self->columns[column],
                            sp_document_get_title(sp_panel_get_document(self)), _("The open build"),
                            false);
      continue;
    }
    file = file_in_column(self, column);
    note = sp_comparison_tell_apart(&file->build, sp_panel_get_build(self));
    sp_build_heading_show(self->columns[column], file->name,
                          note ? note : _("The same as the open build"), true);
  }
}

static void
add_row(SpBuildsView *self, const SpComparisonRow *row)
{
  SpTextCell cells[SP_COMPARISON_MAX + 1] = {{row->label}};
  guint n_builds = count_builds(self);

  for (guint i = 0; i < n_builds; i++)
    cells[i + 1] = (SpTextCell){row->cells[i].text, row->cells[i].change,
                                row->section > SP_COMPARISON_SECTION_FORMS, row->cells[i].verdict};
  sp_text_grid_add(self->rows,
                   row->section == SP_COMPARISON_SECTION_CAVEATS ? SP_TEXT_ROW_SENTENCES
                                                                 : SP_TEXT_ROW_VALUES,
                   cells, n_builds + 1);
}

/* How the fight goes, and what that leaves out, always show. */
static bool
is_shown(SpBuildsView *self, const SpComparisonRow *row)
{
  return row->differs || !gtk_check_button_get_active(self->only_differences) || row->is_headline ||
         row->section == SP_COMPARISON_SECTION_CAVEATS;
}

static void
set_shown(SpBuildsView *self, GArray *rows)
{
  g_clear_pointer(&self->shown, g_array_unref);
  self->shown = rows ? g_array_ref(rows) : NULL;
  sp_widget_set_class(self->rows, "stale", !rows);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "builds.copy", rows != NULL);
}

static void
show_rows(SpBuildsView *self, const GArray *rows)
{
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
}

static void
compared_cb(gpointer self, gpointer result)
{
  g_autoptr(GArray) rows = result;

  show_rows(self, rows);
  set_shown(self, rows);
}

static gpointer
compare(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;

  return sp_comparison_new(request->builds, request->n_builds, request->options, cancellable);
}

/* The estimate stands until the full duels have been played. */
static void
estimated_cb(gpointer owner, gpointer result)
{
  static const SpWork work = {compare, compared_cb, g_free, (GDestroyNotify)g_array_unref};
  SpBuildsView *self = owner;

  compared_cb(self, result);
  self->request.options.duel_fights = SP_DUEL_FIGHTS;
  sp_panel_start_work(self, &work, g_memdup2(&self->request, sizeof self->request));
}

static void
sp_builds_view_refresh(SpPanel *panel)
{
  static const SpWork work = {compare, estimated_cb, g_free, (GDestroyNotify)g_array_unref};
  SpBuildsView *self = SP_BUILDS_VIEW(panel);
  Request request = {
      .n_builds = count_builds(self),
      .options = sp_document_get_options(sp_panel_get_document(self)),
  };

  request.options.fights = true;
  request.options.duel_fights = SP_DUEL_QUICK_FIGHTS;
  gtk_widget_set_sensitive(GTK_WIDGET(self->adders), request.n_builds < SP_COMPARISON_MAX);
  gtk_stack_set_visible_child(self->stack, request.n_builds > 1 ? self->table : self->invitation);
  gtk_widget_set_sensitive(self->copy, request.n_builds > 1);
  set_shown(self, NULL);
  sp_panel_cancel_work(self);
  if (request.n_builds == 1)
    return;
  show_headings(self);
  for (guint i = 0; i < request.n_builds; i++)
    request.builds[i] = file_in_column(self, i)->build;
  for (guint i = 0; i < request.n_builds && gtk_check_button_get_active(self->same_target); i++)
    request.builds[i].target = sp_panel_get_build(self)->target;
  self->request = request;
  sp_panel_start_work(self, &work, g_memdup2(&request, sizeof request));
}

static void
pins_changed_cb(SpBuildsView *self)
{
  if (self->baseline >= (int)get_pins(self)->len)
    self->baseline = -1;
  sp_panel_refresh(self);
}

static void
sp_builds_view_setup(SpPanel *self)
{
  g_signal_connect_object(sp_panel_get_document(self), "pins-changed", G_CALLBACK(pins_changed_cb),
                          self, G_CONNECT_SWAPPED);
}

static void
baseline_activated_cb(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *column)
{
  SpBuildsView *self = SP_BUILDS_VIEW(widget);

  self->baseline = pin_in_column(self, g_variant_get_uint32(column));
  sp_panel_refresh(self);
}

static void
remove_activated_cb(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *column)
{
  SpBuildsView *self = SP_BUILDS_VIEW(widget);
  int pin = pin_in_column(self, g_variant_get_uint32(column));

  if (pin <= self->baseline)
    self->baseline = pin == self->baseline ? -1 : self->baseline - 1;
  sp_document_remove_pin(sp_panel_get_document(self), (guint)pin);
}

static void
copy_activated_cb(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *format)
{
  SpBuildsView *self = SP_BUILDS_VIEW(widget);
  SpDocument *document = sp_panel_get_document(self);
  const bool markdown = g_str_equal(g_variant_get_string(format, NULL), "markdown");
  const char *names[SP_COMPARISON_MAX + 1] = {NULL};
  g_autofree char *text = NULL;

  for (guint i = 0; i < count_builds(self); i++)
    names[i] = pin_in_column(self, i) < 0 ? sp_document_get_title(document)
                                          : file_in_column(self, i)->name;
  text = sp_comparison_to_text(self->shown, names, sp_document_get_options(document),
                               markdown ? SP_TABLE_MARKDOWN : SP_TABLE_TEXT);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  sp_document_say(document,
                  markdown ? _("Comparison copied as Markdown") : _("Comparison copied as text"),
                  false);
}

static void
add_pin(SpBuildsView *self, const SpBuild *build, const char *name)
{
  sp_document_add_pin(sp_panel_get_document(self),
                      &(SpBuildFile){.build = *build, .name = (char *)name});
}

/* The number comes first, since a long name is cut short. */
static char *
name_copy(SpBuildsView *self)
{
  const GPtrArray *pins = get_pins(self);

  for (int number = 1;; number++) {
    g_autofree char *start = g_strdup_printf(_("Pin %d: "), number);
    bool is_taken = false;

    for (guint i = 0; i < pins->len; i++)
      is_taken |= g_str_has_prefix(((const SpBuildFile *)pins->pdata[i])->name, start);
    if (!is_taken)
      return g_strconcat(start, sp_document_get_title(sp_panel_get_document(self)), NULL);
  }
}

/* The first copy becomes the baseline, so that it is the edits after it that are marked. */
static void
pin_clicked_cb(SpBuildsView *self)
{
  g_autofree char *name = name_copy(self);

  if (get_pins(self)->len == 0)
    self->baseline = 0;
  add_pin(self, sp_panel_get_build(self), name);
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

  add_pin(self, &file->build, choice->title);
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
  add_pin(self, &file->build, *file->name ? file->name : file_name);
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
sp_builds_view_finalize(GObject *object)
{
  g_clear_pointer(&SP_BUILDS_VIEW(object)->shown, g_array_unref);
  G_OBJECT_CLASS(sp_builds_view_parent_class)->finalize(object);
}

static void
sp_builds_view_class_init(SpBuildsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_builds_view_finalize;
  SP_PANEL_CLASS(klass)->setup = sp_builds_view_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_builds_view_refresh;

  g_type_ensure(SP_TYPE_TEXT_GRID);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-builds-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, adders);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, same_target);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, only_differences);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, copy);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, stack);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, invitation);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, table);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, headings);
  gtk_widget_class_bind_template_child(widget_class, SpBuildsView, rows);
  gtk_widget_class_bind_template_callback(widget_class, sp_panel_refresh);
  gtk_widget_class_bind_template_callback(widget_class, pin_clicked_cb);
  gtk_widget_class_bind_template_callback(widget_class, file_clicked_cb);
  gtk_widget_class_install_action(widget_class, "builds.use-as-baseline", "u",
                                  baseline_activated_cb);
  gtk_widget_class_install_action(widget_class, "builds.copy", "s", copy_activated_cb);
  gtk_widget_class_install_action(widget_class, "builds.remove", "u", remove_activated_cb);
}

static void
sp_builds_view_init(SpBuildsView *self)
{
  GtkWidget *presets = sp_picker_new(_("Add Preset"), list_presets, NULL);

  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_text(SP_PICKER(presets), _("Add Preset"));
  g_signal_connect_swapped(presets, "picked", G_CALLBACK(preset_picked_cb), self);
  gtk_box_append(self->adders, presets);
  self->baseline = -1;
  for (guint column = 0; column < SP_COMPARISON_MAX; column++) {
    self->columns[column] = SP_BUILD_HEADING(sp_build_heading_new(column));
    gtk_box_append(self->headings, GTK_WIDGET(self->columns[column]));
  }
}
