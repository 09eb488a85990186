/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-quest-panel.h"

#include "app/plan/sp-plan-input.h"
#include "app/sheet/sp-facts.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-quest-table.h"

#include <glib/gi18n.h>

/* In characters, so that the columns line up at any size of text. */
enum {
  FORM_WIDTH = 8,
  VALUE_WIDTH = 5,
};

typedef struct {
  SpFormBar *swatch;
  GtkWidget *form;
  GtkWidget *value;
} Cell;

typedef struct {
  const SpMonster *monster;
  Cell cells[SP_N_COMPANIES];
} Line;

struct _SpQuestPanel {
  SpPanel parent_instance;

  /* Of Line, made with the first table: the monsters never change. */
  GArray *lines;

  GtkLabel *note;
  GtkLabel *crowd_heading;
  GtkSizeGroup *cell_widths;
  GtkListBox *monsters;
};

G_DEFINE_FINAL_TYPE(SpQuestPanel, sp_quest_panel, SP_TYPE_PANEL)

static gpointer
tabulate(gconstpointer data, GCancellable *cancellable G_GNUC_UNUSED)
{
  const SpPlanInput *input = data;

  return sp_quest_table_new(&input->file->build, input->rules, input->goal);
}

static Cell
append_cell(SpQuestPanel *self, GtkWidget *line)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  Cell cell = {SP_FORM_BAR(sp_form_swatch_new(SP_FORM_NONE)), sp_label_new(NULL, NULL),
               sp_label_new(NULL, "numeric")};

  gtk_label_set_width_chars(GTK_LABEL(cell.form), FORM_WIDTH);
  gtk_label_set_width_chars(GTK_LABEL(cell.value), VALUE_WIDTH);
  gtk_label_set_xalign(GTK_LABEL(cell.value), 1);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(cell.swatch));
  gtk_box_append(GTK_BOX(box), cell.form);
  gtk_box_append(GTK_BOX(box), cell.value);
  gtk_widget_add_css_class(box, "cell");
  if (self->lines->len == 0)
    gtk_size_group_add_widget(self->cell_widths, box);
  gtk_box_append(GTK_BOX(line), box);
  return cell;
}

static void
add_line(SpQuestPanel *self, const SpQuestRow *row)
{
  const SpMonster *monster = row->monster;
  g_autofree char *caveats = g_strjoinv("\n", row->not_modelled);
  g_autofree char *markup = sp_monster_glyph(monster);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *glyph = sp_glyph_new();
  GtkWidget *list_row = gtk_list_box_row_new();
  Line line = {monster};
  g_autofree char *title = g_strconcat(monster->name, *caveats ? " *" : "", NULL);
  GtkWidget *name = sp_paragraph_new(title, NULL);

  gtk_label_set_markup(GTK_LABEL(glyph), markup);
  gtk_widget_set_hexpand(name, TRUE);
  gtk_box_append(GTK_BOX(box), glyph);
  gtk_box_append(GTK_BOX(box), name);
  for (SpCompany company = 0; company < SP_N_COMPANIES; company++)
    line.cells[company] = append_cell(self, box);

  gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(list_row), box);
  sp_widget_set_label(list_row, monster->name);
  gtk_widget_set_tooltip_text(list_row, *caveats ? caveats : NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(list_row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 caveats, -1);
  gtk_list_box_append(self->monsters, list_row);
  g_array_append_val(self->lines, line);
}

static void
update_line(const Line *line, const SpQuestRow *row, SpFigure figure)
{
  for (SpCompany company = 0; company < SP_N_COMPANIES; company++) {
    const SpFigures *figures = &row->best[company].figures;
    const Cell *cell = &line->cells[company];
    g_autofree char *value = sp_figure_format(figure, figures->values[figure]);

    sp_form_bar_set_form(cell->swatch, figures->active);
    sp_label_update(cell->form,
                    figures->active == SP_FORM_NONE ? _("No form") : sp_form_name(figures->active));
    sp_label_update(cell->value, value);
  }
}

static void
show_table(gpointer owner, gpointer result)
{
  SpQuestPanel *self = owner;
  g_autoptr(GArray) rows = result;
  SpFigure figure = sp_goal_figure(sp_document_get_goal(sp_panel_get_document(self)));
  g_autofree char *note =
      g_strdup_printf(_("%s with your best trained form, in your present situation, against each "
                        "monster in its usual gear. Choose one to make it the target. A * marks "
                        "effects that are left out: point at it to read them."),
                      sp_figure_name(figure));

  sp_label_update(self->note, note);
  for (guint i = 0; i < rows->len; i++) {
    const SpQuestRow *row = &g_array_index(rows, SpQuestRow, i);

    if (i == self->lines->len)
      add_line(self, row);
    update_line(&g_array_index(self->lines, Line, i), row, figure);
  }
}

static void
monster_activated_cb(SpQuestPanel *self, GtkListBoxRow *row)
{
  SpDocument *document = sp_panel_get_document(self);
  const SpMonster *monster =
      g_array_index(self->lines, Line, gtk_list_box_row_get_index(row)).monster;
  g_autofree char *message = g_strdup_printf(_("The target is now %s."), monster->name);
  SpBuild build = *sp_document_get_build(document);

  build.target = sp_quest_encounter(&build, monster, SP_COMPANY_ALONE).target;
  if (sp_build_equal(&build, sp_document_get_build(document)))
    return;
  sp_document_set_build(document, &build);
  sp_document_say(document, message, true);
}

static void
sp_quest_panel_refresh(SpPanel *self)
{
  static const SpWork work = {tabulate, show_table, sp_plan_input_free,
                              (GDestroyNotify)g_array_unref};

  sp_panel_start_work(self, &work, sp_plan_input_new(self));
}

static void
sp_quest_panel_finalize(GObject *object)
{
  g_array_unref(SP_QUEST_PANEL(object)->lines);

  G_OBJECT_CLASS(sp_quest_panel_parent_class)->finalize(object);
}

static void
sp_quest_panel_class_init(SpQuestPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_quest_panel_finalize;
  SP_PANEL_CLASS(klass)->refresh = sp_quest_panel_refresh;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-quest-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, SpQuestPanel, note);
  gtk_widget_class_bind_template_child(widget_class, SpQuestPanel, crowd_heading);
  gtk_widget_class_bind_template_child(widget_class, SpQuestPanel, cell_widths);
  gtk_widget_class_bind_template_child(widget_class, SpQuestPanel, monsters);
  gtk_widget_class_bind_template_callback(widget_class, monster_activated_cb);
}

static void
sp_quest_panel_init(SpQuestPanel *self)
{
  g_autofree char *crowd = g_strdup_printf(_("In a crowd of %d"), SP_QUEST_CROWD);

  self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_label_set_text(self->crowd_heading, crowd);
}
