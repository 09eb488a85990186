/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-cells.h"

#include "app/widgets/sp-compat.h"

#include <math.h>

#define GAP 2.0F
#define FAINTEST 0.07
#define STRONGEST 0.62

struct _SpArmorCells {
  GtkWidget parent_instance;

  SpArmorSurvey *survey;
  guint index;
  SpArmorColumns columns;
  SpTextCache *texts;
};

G_DEFINE_FINAL_TYPE(SpArmorCells, sp_armor_cells, GTK_TYPE_WIDGET)

typedef enum {
  LOOK_PLAIN,
  LOOK_BEST,
  LOOK_BLOCKED,
} Look;

static PangoLayout *
lay_out(SpArmorCells *self, int column, Look look)
{
  static const SpTextStyle styles[] = {
      [LOOK_PLAIN] = SP_TEXT_PLAIN,
      [LOOK_BEST] = SP_TEXT_BOLD,
      [LOOK_BLOCKED] = SP_TEXT_SMALL,
  };
  g_autofree char *text = sp_armor_cells_dup_text(self, column);

  return sp_text_cache_shape(self->texts, text, styles[look], 0);
}

static void
append_shade(const SpArmorColumn *shading, GtkSnapshot *snapshot, const graphene_rect_t *cell,
             double value, GdkRGBA color)
{
  double range = shading->best - shading->worst;
  double share = fabs(range) < 1e-9 ? 0 : CLAMP((value - shading->worst) / range, 0, 1);

  color.alpha = (float)(FAINTEST + share * (STRONGEST - FAINTEST));
  gtk_snapshot_append_color(snapshot, &color, cell);
}

static void
append_text(GtkSnapshot *snapshot, const graphene_rect_t *cell, PangoLayout *layout,
            const GdkRGBA *color)
{
  int width;
  int height;

  pango_layout_get_pixel_size(layout, &width, &height);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(
      snapshot,
      &GRAPHENE_POINT_INIT(roundf(cell->origin.x + (cell->size.width - (float)width) / 2),
                           roundf(cell->origin.y + (cell->size.height - (float)height) / 2)));
  gtk_snapshot_append_layout(snapshot, layout, color);
  gtk_snapshot_restore(snapshot);
}

/* The cells run the same way as the headings above them. */
static int
column_at(SpArmorCells *self, int place)
{
  return gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL
             ? self->columns.count - 1 - place
             : place;
}

static Look
choose_look(const SpArmorColumns *columns, int column, const SpArmorRow *row)
{
  const SpForm form = columns->columns[column].form;
  const SpFigure figure = columns->columns[column].figure;

  if (sp_armor_columns_is_blocked(columns, column, row))
    return LOOK_BLOCKED;
  if (!columns->by_form || row->forms[form].active != form)
    return LOOK_PLAIN;
  return sp_figure_compare(figure, row->forms[form].values[figure],
                           row->forms[sp_armor_row_best_form(row, figure)].values[figure]) == 0
             ? LOOK_BEST
             : LOOK_PLAIN;
}

static void
sp_armor_cells_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpArmorCells *self = SP_ARMOR_CELLS(widget);
  const SpArmorRow *row = sp_armor_survey_row(self->survey, self->index);
  float width = (float)gtk_widget_get_width(widget) / (float)self->columns.count;
  GdkRGBA accent;
  GdkRGBA text;
  GdkRGBA dim;

  sp_compat_lookup_color(widget, "accent_bg_color", &accent);
  sp_compat_get_color(widget, &text);
  dim = text;
  if (!adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
    dim.alpha *= 0.8F;

  for (int place = 0; place < self->columns.count; place++) {
    int index = column_at(self, place);
    const SpArmorColumn *column = &self->columns.columns[index];
    Look look = choose_look(&self->columns, index, row);
    float left = roundf((float)place * width);
    graphene_rect_t cell =
        GRAPHENE_RECT_INIT(left + GAP / 2, GAP / 2, roundf((float)(place + 1) * width) - left - GAP,
                           (float)gtk_widget_get_height(widget) - GAP);

    if (look != LOOK_BLOCKED)
      append_shade(column, snapshot, &cell, row->forms[column->form].values[column->figure],
                   accent);
    append_text(snapshot, &cell, lay_out(self, index, look), look == LOOK_BLOCKED ? &dim : &text);
  }
}

static gboolean
sp_armor_cells_query_tooltip(GtkWidget *widget, int x, G_GNUC_UNUSED int y,
                             G_GNUC_UNUSED gboolean from_keyboard, GtkTooltip *tooltip)
{
  SpArmorCells *self = SP_ARMOR_CELLS(widget);
  int width = MAX(1, gtk_widget_get_width(widget));
  int count = self->columns.count;
  int place = CLAMP(x * count / width, 0, count - 1);
  g_autofree char *text =
      sp_armor_survey_describe_cell(self->survey, &self->columns, column_at(self, place),
                                    sp_armor_survey_row(self->survey, self->index));

  gtk_tooltip_set_text(tooltip, text);
  gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){place * width / count, 0, width / count,
                                                    gtk_widget_get_height(widget)});
  return TRUE;
}

static void
sp_armor_cells_finalize(GObject *object)
{
  SpArmorCells *self = SP_ARMOR_CELLS(object);

  g_clear_pointer(&self->survey, sp_armor_survey_unref);
  g_clear_pointer(&self->texts, sp_text_cache_unref);

  G_OBJECT_CLASS(sp_armor_cells_parent_class)->finalize(object);
}

static void
sp_armor_cells_class_init(SpArmorCellsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_armor_cells_finalize;
  widget_class->snapshot = sp_armor_cells_snapshot;
  widget_class->query_tooltip = sp_armor_cells_query_tooltip;
  /* The row that holds them speaks for them. */
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_armor_cells_init(SpArmorCells *self)
{
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

void
sp_armor_cells_show(SpArmorCells *self, SpArmorSurvey *survey, guint index,
                    const SpArmorColumns *columns, SpTextCache *texts)
{
  g_autoptr(SpArmorSurvey) old = self->survey;

  self->survey = sp_armor_survey_ref(survey);
  self->index = index;
  self->columns = *columns;
  if (!self->texts)
    self->texts = sp_text_cache_ref(texts);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

char *
sp_armor_cells_dup_text(SpArmorCells *self, int column)
{
  return sp_armor_columns_format_cell(&self->columns, column,
                                      sp_armor_survey_row(self->survey, self->index));
}
