/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-body-figures.h"

#include "app/widgets/sp-widgets.h"
#include "plan/sp-review.h"

struct _SpBodyFigures {
  SpPanel parent_instance;

  GtkWidget *figures;
  GtkWidget *load;
};

G_DEFINE_FINAL_TYPE(SpBodyFigures, sp_body_figures, SP_TYPE_PANEL)

static void
add_line(GtkBox *box, const char *name, SpBodyFigure figure, double value, const char *css_class)
{
  g_autofree char *text = sp_body_figure_format(figure, value);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = sp_paragraph_new(name, css_class);
  GtkWidget *number = sp_label_new(NULL, css_class);

  sp_label_update(number, text);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(GTK_BOX(line), label);
  gtk_box_append(GTK_BOX(line), number);
  gtk_box_append(box, line);
}

static GtkWidget *
make_figure(const SpReport *report, SpBodyFigure figure)
{
  g_autoptr(GArray) terms = sp_review_body_terms(&report->build, report->options.rules, figure);
  g_auto(GStrv) omissions =
      sp_omissions_list_about(report->omissions, sp_body_figure_aspects(figure));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

  sp_widget_set_tooltip(GTK_WIDGET(box), sp_body_figure_description(figure));
  add_line(box, sp_body_figure_name(figure), figure, report->hero.values[figure], "heading");
  for (guint i = 0; i < terms->len; i++)
    add_line(box, g_array_index(terms, SpTerm, i).label, figure,
             g_array_index(terms, SpTerm, i).value, "note");
  for (GStrv sentence = omissions; *sentence; sentence++)
    gtk_box_append(box, sp_paragraph_new(*sentence, "hint"));
  return GTK_WIDGET(box);
}

static void
sp_body_figures_refresh(SpPanel *panel)
{
  SpBodyFigures *self = SP_BODY_FIGURES(panel);
  const SpReport *report = sp_panel_get_report(self);
  g_autofree char *load = sp_load_describe(&report->hero.load, &report->build.character);

  sp_widget_remove_children(self->figures);
  for (SpBodyFigure figure = 0; figure < SP_N_BODY_FIGURES; figure++)
    gtk_box_append(GTK_BOX(self->figures), make_figure(report, figure));
  sp_label_update(self->load, load);
}

static void
sp_body_figures_class_init(SpBodyFiguresClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_body_figures_refresh;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-body-figures.ui");
  gtk_widget_class_bind_template_child(widget_class, SpBodyFigures, figures);
  gtk_widget_class_bind_template_child(widget_class, SpBodyFigures, load);
}

static void
sp_body_figures_init(SpBodyFigures *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
