/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-cells.h"
#include "app/widgets/sp-data-columns.h"
#include "app/widgets/sp-text-flow.h"
#include "sp-test-app.h"

static int
measure(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int size;

  gtk_widget_measure(widget, orientation, for_size, &size, NULL, NULL, NULL);
  return size;
}

static GtkWidget *
make_paragraph(PangoWrapMode mode)
{
  return g_object_ref_sink(g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", mode, NULL));
}

static void
test_paragraphs_are_as_high_as_gtk_makes_them(SpTestApp *app G_GNUC_UNUSED)
{
  static const char *const texts[] = {
      "You win 72 fights in 100; a fight lasts about 4 turns.", "Makashi", "", "Two\nlines of it",
      "<b>Not allowed.</b> A <small>Shii-Cho</small> master wears no such thing."};

  for (PangoWrapMode mode = PANGO_WRAP_WORD; mode <= PANGO_WRAP_WORD_CHAR; mode++) {
    g_autoptr(GtkWidget) plain = make_paragraph(mode);
    g_autoptr(GtkWidget) adopted = make_paragraph(mode);

    sp_text_flow_adopt_label(GTK_LABEL(adopted));
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
      gtk_label_set_markup(GTK_LABEL(plain), texts[i]);
      gtk_label_set_markup(GTK_LABEL(adopted), texts[i]);
      for (int width = 90; width < 500; width += 7)
        g_assert_cmpint(measure(adopted, GTK_ORIENTATION_VERTICAL, width), ==,
                        measure(plain, GTK_ORIENTATION_VERTICAL, width));
      if (mode == PANGO_WRAP_WORD)
        g_assert_cmpint(measure(adopted, GTK_ORIENTATION_HORIZONTAL, -1), ==,
                        measure(plain, GTK_ORIENTATION_HORIZONTAL, -1));
    }
  }
}

static void
test_a_column_is_as_narrow_at_any_height(SpTestApp *app G_GNUC_UNUSED)
{
  g_autoptr(GtkWidget) line = g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 5);
  g_autoptr(GtkWidget) first = make_paragraph(PANGO_WRAP_WORD);
  g_autoptr(GtkWidget) second = make_paragraph(PANGO_WRAP_WORD);
  int height;

  gtk_label_set_text(GTK_LABEL(first), "A paragraph of several words");
  gtk_label_set_text(GTK_LABEL(second), "And another");
  gtk_box_append(GTK_BOX(column), first);
  gtk_box_append(GTK_BOX(column), second);
  gtk_box_append(GTK_BOX(line), column);
  height = measure(column, GTK_ORIENTATION_VERTICAL, 400);

  sp_text_flow_adopt_tree(line);
  g_assert_cmpint(measure(column, GTK_ORIENTATION_VERTICAL, 400), ==, height);
  g_assert_cmpint(measure(column, GTK_ORIENTATION_HORIZONTAL, height), ==,
                  measure(column, GTK_ORIENTATION_HORIZONTAL, -1));
}

static bool
draws_anything(GtkWidget *widget)
{
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(widget);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  g_autoptr(GskRenderNode) node = NULL;

  gdk_paintable_snapshot(picture, snapshot, 100, 20);
  node = gtk_snapshot_free_to_node(snapshot);
  return node != NULL;
}

static void
test_rows_are_drawn_when_scrolled_into_view(SpTestApp *app)
{
  GtkWidget *list;
  GtkWidget *cells;
  GtkAdjustment *scroll;

  sp_test_show_page(app, "armor");
  sp_test_wait_until(sp_test_has_text(app->window, "Heavy armor"));
  sp_test_wait_for_frame(app->window);
  cells = sp_test_find_type(app->window, SP_TYPE_ARMOR_CELLS);
  list = gtk_widget_get_ancestor(cells, GTK_TYPE_LIST_BOX);
  scroll = gtk_scrollable_get_vadjustment(
      GTK_SCROLLABLE(gtk_widget_get_ancestor(list, GTK_TYPE_VIEWPORT)));
  g_assert_true(draws_anything(cells));

  cells = sp_test_find_type(
      gtk_list_box_get_row_at_y(GTK_LIST_BOX(list), gtk_widget_get_height(list) - 5),
      SP_TYPE_ARMOR_CELLS);
  g_assert_false(draws_anything(cells));
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
  sp_test_wait_for_frame(app->window);
  g_assert_true(draws_anything(cells));
}

static void
test_long_text_is_cut_and_short_text_is_shaped_once(SpTestApp *app)
{
  SpTextCache *cache = sp_text_cache_new(gtk_widget_get_pango_context(GTK_WIDGET(app->window)), 1);
  PangoLayout *kept = sp_text_cache_shape(cache, "42.0", SP_TEXT_PLAIN, 0);
  PangoLayout *dropped = sp_text_cache_shape(cache, "seen once", SP_TEXT_PLAIN, 0);
  int width;

  g_object_add_weak_pointer(G_OBJECT(dropped), (gpointer *)&dropped);
  for (int i = 0; i < 1000; i++) {
    g_autofree char *text = g_strdup_printf("%d", i);

    sp_text_cache_shape(cache, text, SP_TEXT_BOLD, 0);
    g_assert_true(sp_text_cache_shape(cache, "42.0", SP_TEXT_PLAIN, 100 + i) == kept);
  }
  g_assert_null(dropped);

  pango_layout_get_pixel_size(
      sp_text_cache_shape(cache, "fell, focus fire, bleed, stop thrust", SP_TEXT_PLAIN, 80), &width,
      NULL);
  g_assert_cmpint(width, >, 40);
  g_assert_cmpint(width, <=, 80);
  sp_text_cache_unref(cache);
}

static void
test_columns_share_out_the_width(SpTestApp *app G_GNUC_UNUSED)
{
  static const SpDataColumn specs[] = {{.expands = true}, {.spare = 2}, {.spare = 1}, {0}};
  static const int least_widths[] = {100, 30, 200, 50};
  SpDataColumns columns = {specs, G_N_ELEMENTS(specs)};

  g_assert_true(sp_data_columns_fit(&columns, least_widths, 300, false));
  g_assert_false(sp_data_columns_fit(&columns, least_widths, 300, false));
  g_assert_cmpint(columns.widths[1], ==, 30);
  g_assert_cmpint(columns.widths[2], ==, 0);
  g_assert_cmpint(columns.lefts[3] + columns.widths[3], ==, 300 - columns.lefts[0]);

  sp_data_columns_fit(&columns, least_widths, 140, true);
  g_assert_cmpint(columns.widths[0], <, 100);
  g_assert_cmpint(columns.lefts[3], >=, 0);
  g_assert_cmpint(columns.lefts[3] + columns.widths[3], ==, columns.lefts[0]);

  columns.left_out = 1;
  sp_data_columns_fit(&columns, least_widths, 150, false);
  g_assert_cmpint(columns.lefts[3] + columns.widths[3], ==, 150 - columns.lefts[1]);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  if (sp_text_flow_is_used()) {
    sp_test_app_add("/layout/paragraphs-are-as-high-as-gtk-makes-them",
                    test_paragraphs_are_as_high_as_gtk_makes_them);
    sp_test_app_add("/layout/a-column-is-as-narrow-at-any-height",
                    test_a_column_is_as_narrow_at_any_height);
  }
  sp_test_app_add("/layout/rows-are-drawn-when-scrolled-into-view",
                  test_rows_are_drawn_when_scrolled_into_view);
  sp_test_app_add("/layout/long-text-is-cut-and-short-text-is-shaped-once",
                  test_long_text_is_cut_and_short_text_is_shaped_once);
  sp_test_app_add("/layout/columns-share-out-the-width", test_columns_share_out_the_width);
  return g_test_run();
}
