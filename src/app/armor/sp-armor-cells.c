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
  SpArmorShading shading;
  GHashTable *cache;
};

G_DEFINE_FINAL_TYPE(SpArmorCells, sp_armor_cells, GTK_TYPE_WIDGET)

typedef enum {
  LOOK_PLAIN,
  LOOK_BEST,
  LOOK_BLOCKED,
} Look;

static PangoLayout *
lay_out(SpArmorCells *self, SpForm form, Look look)
{
  PangoContext *context = gtk_widget_get_pango_context(GTK_WIDGET(self));
  int size = pango_font_description_get_size(pango_context_get_font_description(context));
  g_autofree char *text = sp_armor_cells_dup_text(self, form);
  g_autofree char *key = g_strdup_printf("%d %d %s", size, look, text);
  PangoLayout *layout = g_hash_table_lookup(self->cache, key);
  g_autoptr(PangoAttrList) attributes = NULL;

  if (layout)
    return layout;
  attributes = pango_attr_list_new();
  if (look == LOOK_BEST)
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (look == LOOK_BLOCKED)
    pango_attr_list_insert(attributes, pango_attr_scale_new(0.8));
  layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  pango_layout_set_attributes(layout, attributes);
  g_hash_table_insert(self->cache, g_steal_pointer(&key), layout);
  return layout;
}

static void
append_shade(SpArmorCells *self, GtkSnapshot *snapshot, const graphene_rect_t *cell, double value,
             GdkRGBA color)
{
  const SpArmorShading *shading = &self->shading;
  double range = shading->best - shading->worst;
  double share = range == 0 ? 0.3 : CLAMP((value - shading->worst) / range, 0, 1);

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
static SpForm
form_in_column(GtkWidget *widget, int column)
{
  return gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? SP_N_FORMS - 1 - column : column;
}

static Look
choose_look(const SpArmorRow *row, SpForm form, SpFigure figure)
{
  SpForm best = sp_armor_row_best_form(row, figure);

  if (row->obstacles[form] != SP_FORM_OBSTACLE_NONE)
    return LOOK_BLOCKED;
  if (row->forms[form].active == form && sp_figure_compare(figure, row->forms[form].values[figure],
                                                           row->forms[best].values[figure]) == 0)
    return LOOK_BEST;
  return LOOK_PLAIN;
}

static void
sp_armor_cells_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpArmorCells *self = SP_ARMOR_CELLS(widget);
  const SpArmorRow *row = sp_armor_survey_row(self->survey, self->index);
  float width = (float)gtk_widget_get_width(widget) / SP_N_FORMS;
  GdkRGBA accent;
  GdkRGBA text;
  GdkRGBA dim;

  sp_compat_lookup_color(widget, "accent_bg_color", &accent);
  sp_compat_get_color(widget, &text);
  dim = text;
  if (!adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
    dim.alpha *= 0.8F;

  for (int column = 0; column < SP_N_FORMS; column++) {
    SpForm form = form_in_column(widget, column);
    Look look = choose_look(row, form, self->shading.figure);
    float left = roundf((float)column * width);
    graphene_rect_t cell = GRAPHENE_RECT_INIT(left + GAP / 2, GAP / 2,
                                              roundf((float)(column + 1) * width) - left - GAP,
                                              (float)gtk_widget_get_height(widget) - GAP);

    if (look != LOOK_BLOCKED)
      append_shade(self, snapshot, &cell, row->forms[form].values[self->shading.figure], accent);
    append_text(snapshot, &cell, lay_out(self, form, look), look == LOOK_BLOCKED ? &dim : &text);
  }
}

static gboolean
sp_armor_cells_query_tooltip(GtkWidget *widget, int x, G_GNUC_UNUSED int y,
                             G_GNUC_UNUSED gboolean from_keyboard, GtkTooltip *tooltip)
{
  SpArmorCells *self = SP_ARMOR_CELLS(widget);
  int width = MAX(1, gtk_widget_get_width(widget));
  int column = CLAMP(x * SP_N_FORMS / width, 0, SP_N_FORMS - 1);
  g_autofree char *text = sp_armor_survey_describe_cell(
      self->survey, self->index, form_in_column(widget, column), self->shading.figure);

  gtk_tooltip_set_text(tooltip, text);
  gtk_tooltip_set_tip_area(tooltip,
                           &(GdkRectangle){column * width / SP_N_FORMS, 0, width / SP_N_FORMS,
                                           gtk_widget_get_height(widget)});
  return TRUE;
}

static void
sp_armor_cells_finalize(GObject *object)
{
  SpArmorCells *self = SP_ARMOR_CELLS(object);

  g_clear_pointer(&self->survey, sp_armor_survey_unref);
  g_clear_pointer(&self->cache, g_hash_table_unref);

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

GHashTable *
sp_armor_cells_new_cache(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
}

void
sp_armor_cells_show(SpArmorCells *self, SpArmorSurvey *survey, guint index, SpArmorShading shading,
                    GHashTable *cache)
{
  g_autoptr(SpArmorSurvey) old = self->survey;

  self->survey = sp_armor_survey_ref(survey);
  self->index = index;
  self->shading = shading;
  if (!self->cache)
    self->cache = g_hash_table_ref(cache);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

char *
sp_armor_cells_dup_text(SpArmorCells *self, SpForm form)
{
  return sp_armor_row_format_cell(sp_armor_survey_row(self->survey, self->index), form,
                                  self->shading.figure);
}
