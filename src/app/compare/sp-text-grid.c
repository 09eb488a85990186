/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-text-grid.h"

#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

enum {
  HIDDEN_ROWS_MAX = 100,
};

struct _SpTextGrid {
  GtkWidget parent_instance;

  /* The row to fill next, or NULL if there is none left to reuse. */
  GtkWidget *next_row;
};

G_DEFINE_FINAL_TYPE(SpTextGrid, sp_text_grid, GTK_TYPE_WIDGET)

/* No-break spaces keep a sign with its text. */
static const struct {
  const char *sign;
  const char *word;
} verdicts[] = {
    [SP_VERDICT_SAME] = {""},
    [SP_VERDICT_BETTER] = {"▲\u00a0", N_("better")},
    [SP_VERDICT_WORSE] = {"▼\u00a0", N_("worse")},
    [SP_VERDICT_MIXED] = {"◆\u00a0", N_("a trade-off")},
    [SP_VERDICT_DIFFERENT] = {""},
};

static void
speak_cell(GtkWidget *label, const SpTextCell *cell)
{
  g_autoptr(GString) text = g_string_new(cell->text);

  if (verdicts[cell->verdict].word)
    g_string_append_printf(text, ", %s", _(verdicts[cell->verdict].word));
  if (cell->detail)
    g_string_append_printf(text, ", %s", cell->detail);
  sp_widget_set_label(label, text->str);
}

static void
fill_cell(GtkWidget *label, const SpTextCell *cell)
{
  const bool is_mirrored = gtk_widget_get_direction(label) == GTK_TEXT_DIR_RTL;
  const char *gap = cell->detail_below ? "\n" : "  ";
  g_autofree char *markup = g_markup_printf_escaped(
      "%s<span size='88%%'>%s</span>%s%s<span size='88%%' weight='normal'>%s</span>",
      is_mirrored && !g_unichar_isalpha(g_utf8_get_char(cell->text)) ? SP_LEFT_TO_RIGHT_MARK : "",
      verdicts[cell->verdict].sign, cell->text, cell->detail && *cell->text ? gap : "",
      cell->detail ? cell->detail : "");

  if (g_str_equal(markup, gtk_label_get_label(GTK_LABEL(label))))
    return;
  gtk_label_set_markup(GTK_LABEL(label), markup);
  sp_widget_set_class(label, "better", cell->verdict == SP_VERDICT_BETTER);
  sp_widget_set_class(label, "worse", cell->verdict == SP_VERDICT_WORSE);
  sp_widget_set_class(label, "warning", cell->verdict == SP_VERDICT_MIXED);
  sp_widget_set_tooltip(label, cell->tooltip);
  speak_cell(label, cell);
}

static void
remove_from(GtkWidget *child)
{
  while (child) {
    GtkWidget *next = gtk_widget_get_next_sibling(child);

    gtk_widget_unparent(child);
    child = next;
  }
}

/* Up to but not including @end, which may be NULL. They are kept, since the next edit often brings
 * them back. */
static void
hide_range(GtkWidget *row, const GtkWidget *end)
{
  for (; row != end; row = gtk_widget_get_next_sibling(row))
    gtk_widget_set_visible(row, FALSE);
}

static void
limit_hidden_rows(SpTextGrid *self)
{
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self));
  int n_hidden = 0;

  while (row) {
    GtkWidget *next = gtk_widget_get_next_sibling(row);

    if (!gtk_widget_get_visible(row) && ++n_hidden > HIDDEN_ROWS_MAX)
      gtk_widget_unparent(row);
    row = next;
  }
}

/* Reuses the row that starts with @text, so that one row more or less does not rewrite all those
 * below it. Only a heading is looked for beyond the present section. */
static GtkWidget *
take_row(SpTextGrid *self, SpTextRowKind kind, const char *text)
{
  GtkWidget *row;

  for (row = self->next_row; row; row = gtk_widget_get_next_sibling(row)) {
    bool is_heading = gtk_widget_has_css_class(row, "section");

    if (is_heading == (kind == SP_TEXT_ROW_HEADING) &&
        g_str_equal(gtk_label_get_text(GTK_LABEL(gtk_widget_get_first_child(row))), text)) {
      hide_range(self->next_row, row);
      gtk_widget_set_visible(row, TRUE);
      self->next_row = gtk_widget_get_next_sibling(row);
      return row;
    }
    if (is_heading && kind != SP_TEXT_ROW_HEADING)
      break;
  }
  row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_insert_before(row, GTK_WIDGET(self), self->next_row);
  return row;
}

static void
sp_text_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (GtkWidget *row = gtk_widget_get_first_child(widget); row;
       row = gtk_widget_get_next_sibling(row))
    if (gtk_widget_get_visible(row) && !sp_scroller_skips(row))
      gtk_widget_snapshot_child(widget, row, snapshot);
}

static void
sp_text_grid_dispose(GObject *object)
{
  sp_widget_remove_children(GTK_WIDGET(object));

  G_OBJECT_CLASS(sp_text_grid_parent_class)->dispose(object);
}

static void
sp_text_grid_class_init(SpTextGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_text_grid_dispose;
  widget_class->snapshot = sp_text_grid_snapshot;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "textgrid");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_text_grid_init(SpTextGrid *self)
{
  gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                 GTK_ORIENTATION_VERTICAL);
}

void
sp_text_grid_start(SpTextGrid *self)
{
  self->next_row = gtk_widget_get_first_child(GTK_WIDGET(self));
}

void
sp_text_grid_add(SpTextGrid *self, SpTextRowKind kind, const SpTextCell *cells, guint n_cells)
{
  GtkWidget *row = take_row(self, kind, cells[0].text);
  GtkWidget *label;

  sp_widget_set_class(row, "section", kind == SP_TEXT_ROW_HEADING);
  sp_widget_set_class(row, "sentences", kind == SP_TEXT_ROW_SENTENCES);

  label = gtk_widget_get_first_child(row);
  for (guint i = 0; i < n_cells; i++) {
    if (!label) {
      label = sp_paragraph_new(NULL, NULL);
      gtk_label_set_yalign(GTK_LABEL(label), 0);
      gtk_box_append(GTK_BOX(row), label);
    }
    fill_cell(label, &cells[i]);
    label = gtk_widget_get_next_sibling(label);
  }
  remove_from(label);
}

void
sp_text_grid_finish(SpTextGrid *self)
{
  hide_range(g_steal_pointer(&self->next_row), NULL);
  limit_hidden_rows(self);
}
