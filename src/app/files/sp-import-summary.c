/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-import-summary.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

enum {
  /* More than a full pack with its bags. Each row costs time to lay out. */
  MAX_ROWS = 150,
};

struct _SpImportSummary {
  AdwWindow parent_instance;

  SpDocument *undoable;

  AdwWindowTitle *window_title;
  GtkWidget *undo_button;
  GtkWidget *done_button;
  GtkBox *content;
  GtkWidget *checks;
  GtkGrid *check_grid;
  GtkWidget *check_note;
};

G_DEFINE_FINAL_TYPE(SpImportSummary, sp_import_summary, ADW_TYPE_WINDOW)

static void
attach_figure(GtkGrid *grid, int column, int row, int value)
{
  g_autofree char *text = g_strdup_printf("%d", value);
  GtkWidget *label = gtk_label_new(text);

  gtk_widget_add_css_class(label, "heading");
  gtk_grid_attach(grid, label, column, row, 1, 1);
}

/* Returns whether the two figures differ. */
static bool
add_check(SpImportSummary *self, int row, const char *name, SpImportCheck check)
{
  bool differs = check.shown != check.planned;

  if (!check.is_shown)
    return false;
  gtk_grid_attach(self->check_grid, sp_label_new(name, NULL), 0, row, 1, 1);
  attach_figure(self->check_grid, 1, row, check.shown);
  attach_figure(self->check_grid, 2, row, check.planned);
  gtk_grid_attach(
      self->check_grid,
      sp_label_new(differs ? _("Differs") : _("Agrees"), differs ? "warning" : "success"), 3, row,
      1, 1);
  return differs;
}

static void
show_checks(SpImportSummary *self, const SpImport *import)
{
  bool differs = add_check(self, 1, _("Armor class"), import->ac);

  differs |= add_check(self, 2, _("Damage reduction"), import->dr);
  gtk_widget_set_visible(self->checks, import->ac.is_shown || import->dr.is_shown);
  sp_label_update(self->check_note, differs ? sp_import_explain_difference(import) : NULL);
}

/* A doubt needs its whole line and a sentence; a plain fact fits beside its name. */
static GtkWidget *
make_doubt(const SpImportNote *note)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append(GTK_BOX(box), sp_paragraph_new(note->subject, NULL));
  if (*note->detail)
    gtk_box_append(GTK_BOX(box), sp_paragraph_new(note->detail, "note"));
  return box;
}

static void
attach_fact(GtkGrid *grid, int row, const SpImportNote *note, const SpImportNote *previous)
{
  if (!previous || !g_str_equal(previous->subject, note->subject)) {
    GtkWidget *subject = sp_label_new(note->subject, "dim-label");

    gtk_widget_set_valign(subject, GTK_ALIGN_START);
    gtk_grid_attach(grid, subject, 0, row, 1, 1);
  }
  gtk_grid_attach(grid, sp_paragraph_new(note->detail, NULL), 1, row, 1, 1);
}

static GtkWidget *
make_list(const SpImportNotes *notes, SpImportNoteKind kind)
{
  guint count = sp_import_notes_count(notes, kind);
  int n_rows = (int)MIN(count, MAX_ROWS);
  bool has_doubts = kind == SP_IMPORT_NOTE_UNRECOGNISED || kind == SP_IMPORT_NOTE_GUESSED;
  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "row-spacing", has_doubts ? 10 : 4, "column-spacing", 18, NULL);

  gtk_widget_add_css_class(GTK_WIDGET(grid), "card");
  for (int row = 0; row < n_rows; row++) {
    const SpImportNote *note = sp_import_notes_get(notes, kind, row);

    if (kind == SP_IMPORT_NOTE_READ)
      attach_fact(grid, row, note, row > 0 ? sp_import_notes_get(notes, kind, row - 1) : NULL);
    else
      gtk_grid_attach(grid, make_doubt(note), 0, row, 2, 1);
  }
  if (count > MAX_ROWS) {
    g_autofree char *more = g_strdup_printf(
        ngettext("And %u more. “saberplan-cli import --all” lists every one.",
                 "And %u more. “saberplan-cli import --all” lists every one.", count - MAX_ROWS),
        count - MAX_ROWS);

    gtk_grid_attach(grid, sp_paragraph_new(more, "note"), 0, n_rows, 2, 1);
  }
  return GTK_WIDGET(grid);
}

static void
add_notes(SpImportSummary *self, const SpImportNotes *notes, SpImportNoteKind kind)
{
  GtkWidget *group;

  if (sp_import_notes_count(notes, kind) == 0)
    return;
  group = adw_preferences_group_new();
  adw_preferences_group_set_title(ADW_PREFERENCES_GROUP(group), sp_import_note_kind_name(kind));
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), make_list(notes, kind));
  gtk_box_append(self->content, group);
}

static void
undo_clicked_cb(SpImportSummary *self)
{
  sp_document_undo(self->undoable);
  gtk_window_close(GTK_WINDOW(self));
}

static void
sp_import_summary_dispose(GObject *object)
{
  g_clear_object(&SP_IMPORT_SUMMARY(object)->undoable);

  G_OBJECT_CLASS(sp_import_summary_parent_class)->dispose(object);
}

static void
sp_import_summary_class_init(SpImportSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_import_summary_dispose;

  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-import-summary.ui");
  gtk_widget_class_bind_template_child(widget_class, SpImportSummary, window_title);
  gtk_widget_class_bind_template_child(widget_class, SpImportSummary, undo_button);
  gtk_widget_class_bind_template_child(widget_class, SpImportSummary, done_button);
  gtk_widget_class_bind_template_child(widget_class, SpImportSummary, content);
  gtk_widget_class_bind_template_child(widget_class, SpImportSummary, checks);
  gtk_widget_class_bind_template_child(widget_class, SpImportSummary, check_grid);
  gtk_widget_class_bind_template_child(widget_class, SpImportSummary, check_note);
  gtk_widget_class_bind_template_callback(widget_class, undo_clicked_cb);
}

static void
sp_import_summary_init(SpImportSummary *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
sp_import_summary_present(GtkWindow *parent, const char *title, const SpImport *import,
                          SpDocument *undoable)
{
  SpImportSummary *self =
      g_object_new(SP_TYPE_IMPORT_SUMMARY, "transient-for", parent, "title", title, NULL);

  g_set_object(&self->undoable, undoable);
  gtk_widget_set_visible(self->undo_button, undoable != NULL);
  adw_window_title_set_title(self->window_title, title);
  adw_window_title_set_subtitle(self->window_title, import->file->name);
  show_checks(self, import);
  for (int kind = 0; kind < SP_N_IMPORT_NOTE_KINDS; kind++)
    add_notes(self, import->notes, kind);

  gtk_window_set_focus(GTK_WINDOW(self), self->done_button);
  gtk_window_present(GTK_WINDOW(self));
}
