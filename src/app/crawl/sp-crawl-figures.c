/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/crawl/sp-crawl-figures.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

/* A card asks for about this many characters, so that several fit across. */
#define TEXT_CHARS 24

typedef struct {
  const SpCrawlOutput *output;
  GtkWidget *card;
  GtkWidget *line;
  GtkWidget *value;
  GtkWidget *doubt;
} Row;

struct _SpCrawlFigures {
  AdwBin parent_instance;

  GArray *rows;
};

G_DEFINE_FINAL_TYPE(SpCrawlFigures, sp_crawl_figures, ADW_TYPE_BIN)

static GtkWidget *
append_text(GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = sp_box_append_paragraph(box, text, css_class, TEXT_CHARS);

  gtk_widget_set_hexpand(label, TRUE);
  return label;
}

static void
add_card(SpCrawlFigures *self, const SpCrawlSection *section)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_widget_add_css_class(card, "card");
  sp_widget_set_label(card, _(section->title));
  append_text(box, _(section->title), "heading");
  for (const SpCrawlOutput *output = section->outputs; output->key; output++) {
    Row row = {output, card, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12),
               sp_label_new("", "numeric")};
    g_autofree char *name = g_strconcat("figure-", output->key, NULL);

    append_text(row.line, _(output->label), NULL);
    gtk_widget_set_name(row.value, name);
    gtk_box_append(GTK_BOX(row.line), row.value);
    gtk_box_append(GTK_BOX(box), row.line);
    row.doubt = append_text(box, "", "doubt");
    g_array_append_val(self->rows, row);
  }
  gtk_flow_box_append(GTK_FLOW_BOX(adw_bin_get_child(ADW_BIN(self))), card);
}

/* @figure is NULL for an output that does not apply. */
static void
show_figure(const Row *row, const SpCrawlFigure *figure)
{
  g_autofree char *value = figure ? sp_crawl_figure_to_text(figure) : NULL;
  g_autofree char *doubt =
      figure && figure->doubt ? g_strdup_printf(_("Unconfirmed. %s"), figure->doubt) : NULL;

  gtk_widget_set_visible(row->line, figure != NULL);
  sp_label_update(row->value, value);
  sp_label_update(row->doubt, doubt);
}

static void
sp_crawl_figures_finalize(GObject *object)
{
  g_array_unref(SP_CRAWL_FIGURES(object)->rows);
  G_OBJECT_CLASS(sp_crawl_figures_parent_class)->finalize(object);
}

static void
sp_crawl_figures_class_init(SpCrawlFiguresClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_crawl_figures_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "crawlfigures");
}

static void
sp_crawl_figures_init(SpCrawlFigures *self)
{
  GtkWidget *cards =
      g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "max-children-per-line",
                   2, "column-spacing", 12, "row-spacing", 12, NULL);

  sp_widget_set_label(cards, _("Figures"));
  adw_bin_set_child(ADW_BIN(self), cards);
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
}

void
sp_crawl_figures_show(SpCrawlFigures *self, const SpCrawlAnswer *answer)
{
  g_return_if_fail(SP_IS_CRAWL_FIGURES(self) && answer);

  GtkWidget *card = NULL;
  bool card_has_figures = false;

  if (self->rows->len == 0)
    for (const SpCrawlSection *section = answer->query.calculator->sections; section->title;
         section++)
      add_card(self, section);

  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = &g_array_index(self->rows, Row, i);
    const SpCrawlFigure *figure = sp_crawl_answer_find(answer, row->output->key);

    /* A card's rows stand together, and it shows if any of them does. */
    card_has_figures = figure || (row->card == card && card_has_figures);
    card = row->card;
    show_figure(row, figure);
    gtk_widget_set_visible(card, card_has_figures);
  }
}
