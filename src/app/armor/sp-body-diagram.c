/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-body-diagram.h"

#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The size of the grid that the figure is drawn on. */
#define GRID_WIDTH 84.0F
#define GRID_HEIGHT 116.0F
/* The least DR that gets the full shade, so that a thin suit looks thin. */
#define FULL_SHADE 10

struct _SpBodyDiagram {
  GtkWidget parent_instance;

  int dr[SP_N_BODY_PARTS];
};

G_DEFINE_FINAL_TYPE(SpBodyDiagram, sp_body_diagram, GTK_TYPE_WIDGET)

typedef struct {
  SpBodyPart part;
  graphene_rect_t bounds;
  /* Clockwise from the top left. */
  float corners[4];
} Shape;

static const Shape shapes[] = {
    {SP_BODY_PART_HEAD, {{30, 0}, {24, 24}}, {12, 12, 12, 12}},
    {SP_BODY_PART_UPPER_TORSO, {{22, 26}, {40, 25}}, {4, 4, 2, 2}},
    {SP_BODY_PART_LOWER_TORSO, {{22, 53}, {40, 20}}, {2, 2, 2, 2}},
    {SP_BODY_PART_ARMS, {{1, 26}, {19, 46}}, {14, 3, 9, 9}},
    {SP_BODY_PART_ARMS, {{64, 26}, {19, 46}}, {3, 14, 9, 9}},
    {SP_BODY_PART_LEGS, {{22, 75}, {19, 41}}, {2, 2, 8, 8}},
    {SP_BODY_PART_LEGS, {{43, 75}, {19, 41}}, {2, 2, 8, 8}},
};

static GskRoundedRect
scale_shape(const Shape *shape, float scale)
{
  GskRoundedRect outline;

  graphene_rect_scale(&shape->bounds, scale, scale, &outline.bounds);
  for (int i = 0; i < 4; i++)
    outline.corner[i] = GRAPHENE_SIZE_INIT(shape->corners[i] * scale, shape->corners[i] * scale);
  return outline;
}

static void
append_number(GtkWidget *widget, GtkSnapshot *snapshot, const graphene_rect_t *bounds, int number)
{
  g_autofree char *text = g_strdup_printf("%d", number);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
  graphene_point_t centre;
  GdkRGBA color;
  int width;
  int height;

  sp_compat_get_color(widget, &color);
  graphene_rect_get_center(bounds, &centre);
  pango_layout_get_pixel_size(layout, &width, &height);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(roundf(centre.x - (float)width / 2),
                                                        roundf(centre.y - (float)height / 2)));
  gtk_snapshot_append_layout(snapshot, layout, &color);
  gtk_snapshot_restore(snapshot);
}

static void
sp_body_diagram_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpBodyDiagram *self = SP_BODY_DIAGRAM(widget);
  float scale = MIN((float)gtk_widget_get_width(widget) / GRID_WIDTH,
                    (float)gtk_widget_get_height(widget) / GRID_HEIGHT);
  int most = FULL_SHADE;
  GdkRGBA shade;

  sp_compat_lookup_color(widget, "accent_bg_color", &shade);
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    most = MAX(most, self->dr[part]);
  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    GskRoundedRect outline = scale_shape(&shapes[i], scale);
    int dr = self->dr[shapes[i].part];

    shade.alpha = 0.12F + 0.55F * (float)MAX(dr, 0) / (float)most;
    gtk_snapshot_push_rounded_clip(snapshot, &outline);
    gtk_snapshot_append_color(snapshot, &shade, &outline.bounds);
    gtk_snapshot_pop(snapshot);
    append_number(widget, snapshot, &outline.bounds, dr);
  }
}

static void
sp_body_diagram_class_init(SpBodyDiagramClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = sp_body_diagram_snapshot;
  gtk_widget_class_set_css_name(widget_class, "bodydiagram");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_body_diagram_init(G_GNUC_UNUSED SpBodyDiagram *self)
{
}

void
sp_body_diagram_show(SpBodyDiagram *self, const int dr[SP_N_BODY_PARTS])
{
  g_autoptr(GString) text = g_string_new(_("Damage reduction:"));

  memcpy(self->dr, dr, sizeof self->dr);
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    g_string_append_printf(text, "%s %s %d", part > 0 ? "," : "", sp_name(SP_TYPE_BODY_PART, part),
                           dr[part]);
  sp_widget_set_label(self, text->str);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
