/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-cells.h"
#include "app/chart/sp-chart.h"
#include "sp-test-app.h"

static GtkWidget *
show_matrix(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "armor");

  sp_test_find(page, "ring mail");
  return page;
}

static bool
cell_reads(GtkWidget *page, const char *suit, SpForm form, const char *expected)
{
  GtkWidget *cells = sp_test_find(sp_test_find(page, suit), "cells");
  g_autofree char *text = sp_armor_cells_dup_text(SP_ARMOR_CELLS(cells), form);

  return g_str_equal(text, expected);
}

static SpReport *
report_wearing(SpTestApp *app, const SpItemType *type, int enchantment)
{
  SpBuild build = *sp_document_get_build(app->document);
  SpReportOptions options = {sp_document_get_rules(app->document),
                             sp_document_get_forms_at(app->document)};

  build.gear[SP_SLOT_BODY] = sp_item_of(type);
  build.gear[SP_SLOT_BODY].enchantment = enchantment;
  return sp_report_new(&build, options, NULL);
}

static void
assert_cells_equal_reports(SpTestApp *app, GtkWidget *page, SpFigure figure, int enchantment)
{
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ARMOR); i++) {
    const SpItemType *type = sp_catalogue_item(SP_CATALOGUE_ARMOR, i);
    g_autoptr(SpReport) report = NULL;

    if (type->slot != SP_SLOT_BODY)
      continue;
    report = report_wearing(app, type, enchantment);
    for (SpForm form = 0; form < SP_N_FORMS; form++) {
      g_autofree char *value = sp_figure_format(figure, report->forms[form].values[figure]);
      const char *reason = type->weight_class == SP_WEIGHT_CLASS_HEAVY ? "× heavy" : "× medium";

      if (report->forms[form].active == form)
        sp_test_wait_until(cell_reads(page, type->name, form, value));
      else
        sp_test_wait_until(
            cell_reads(page, type->name, form, form == SP_FORM_NIMAN ? "× metal" : reason));
    }
  }
}

static void
test_cells_equal_reports(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  int worn = sp_document_get_build(app->document)->gear[SP_SLOT_BODY].enchantment;

  assert_cells_equal_reports(app, page, SP_FIGURE_DAMAGE_PER_TURN, worn);
  sp_document_set_rules(app->document, SP_RULES_WIKI);
  sp_document_set_forms_at(app->document, SP_RANK_SKILLED);
  assert_cells_equal_reports(app, page, SP_FIGURE_DAMAGE_PER_TURN, worn);
  sp_test_type(page, "Enchantment of every suit", "-2");
  sp_test_pick(page, "Shade by", sp_figure_name(SP_FIGURE_DAMAGE_TAKEN_PER_TURN));
  assert_cells_equal_reports(app, page, SP_FIGURE_DAMAGE_TAKEN_PER_TURN, -2);
}

static void
test_bone_ring_mail_frees_niman(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);

  g_assert_true(cell_reads(page, "ring mail", SP_FORM_NIMAN, "× metal"));
  sp_test_pick(page, "Only armor that allows this form", "Niman");
  sp_test_wait_until(!sp_test_try_find(page, "ring mail"));
  g_assert_nonnull(sp_test_try_find(page, "leather armor"));
  sp_test_pick(page, "Material", "bone");
  g_assert_false(cell_reads(page, "ring mail", SP_FORM_NIMAN, "× metal"));
  g_assert_true(cell_reads(page, "ring mail", SP_FORM_JUYO, "× medium"));
}

static void
test_search_and_artifacts(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  const char *artifact = sp_catalogue_find_artifact("platinum-dragon-plate")->name;

  sp_test_type(page, "Search armor", "LATE");
  sp_test_wait_until(!sp_test_try_find(page, "ring mail"));
  g_assert_nonnull(sp_test_try_find(page, "crystal plate mail"));
  g_assert_null(sp_test_try_find(page, artifact));
  sp_test_click(page, "artifacts");
  sp_test_find(page, artifact);
  sp_test_click(page, "artifacts");
  sp_test_wait_until(!sp_test_try_find(page, artifact));
  sp_test_type(page, "Search armor", "no such thing");
  sp_test_wait_until(sp_test_has_text(page, "No armor matches."));
}

static void
test_sorts_within_groups(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  GtkListBox *list = GTK_LIST_BOX(sp_test_find(page, "list"));
  GtkListBoxRow *row;
  int n_groups = 0;
  gint64 above = 0;

  sp_test_click(page, "Sort by the AC that the suit gives");
  for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++) {
    gint64 ac = g_ascii_strtoll(gtk_label_get_text(GTK_LABEL(sp_test_find(row, "ac"))), NULL, 10);

    if (gtk_list_box_row_get_header(row))
      n_groups++;
    else
      g_assert_cmpint(ac, <=, above);
    above = ac;
  }
  g_assert_cmpint(n_groups, ==, 3);
}

static void
test_activating_wears(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  SpBuild before = *sp_document_get_build(app->document);
  GtkWidget *old = sp_test_find(page, before.gear[SP_SLOT_BODY].type->name);
  GtkWidget *plate = sp_test_find(page, "plate mail");
  g_autofree char *diagram = NULL;
  const int *dr;

  g_assert_true(sp_test_has_text(old, "worn"));
  gtk_widget_grab_focus(plate);
  sp_test_press(app->window, "Return");
  sp_test_wait_until(sp_test_has_text(plate, "worn"));
  g_assert_false(sp_test_has_text(old, "worn"));
  g_assert_cmpstr(sp_document_get_build(app->document)->gear[SP_SLOT_BODY].type->id, ==,
                  "plate-mail");
  g_assert_true(sp_test_has_text(page, "Blocks Niman: "));
  g_assert_true(sp_test_has_text(page, "Magic cancellation 3."));

  dr = sp_document_get_report(app->document)->forms[before.form].dr;
  diagram =
      g_strdup_printf("Damage reduction: Head %d, Upper torso %d, Lower torso %d, Arms %d, Legs %d",
                      dr[0], dr[1], dr[2], dr[3], dr[4]);
  sp_test_find(page, diagram);

  sp_document_undo(app->document);
  g_assert_true(sp_build_equal(sp_document_get_build(app->document), &before));
}

static const SpItemType *
find_suit_named(const char *name)
{
  guint i = 0;

  while (!g_str_equal(sp_catalogue_item(SP_CATALOGUE_ARMOR, i)->name, name))
    i++;
  return sp_catalogue_item(SP_CATALOGUE_ARMOR, i);
}

static void
test_plot_equals_reports(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  int worn = sp_document_get_build(app->document)->gear[SP_SLOT_BODY].enchantment;
  g_autoptr(GArray) spots = NULL;

  sp_test_click(page, "Plot");
  sp_test_pick(page, "Protection", sp_figure_name(SP_FIGURE_AC));
  spots = sp_chart_data_list_points(
      sp_chart_get_data(SP_CHART(sp_test_find_type(page, SP_TYPE_CHART))), 0);
  g_assert_cmpuint(spots->len, >, 50);
  for (guint i = 0; i < spots->len; i++) {
    const SpChartSpot *spot = &g_array_index(spots, SpChartSpot, i);
    g_autoptr(SpReport) report = report_wearing(app, find_suit_named(spot->point->label), worn);
    const double *values = report->forms[spot->series->style].values;
    bool is_beaten = false;

    g_assert_cmpfloat(spot->point->x, ==, values[SP_FIGURE_AC]);
    g_assert_cmpfloat_with_epsilon(spot->point->y, values[SP_FIGURE_DAMAGE_PER_TURN], 1e-6);
    for (guint j = 0; j < spots->len; j++) {
      const SpChartPoint *other = g_array_index(spots, SpChartSpot, j).point;

      is_beaten |= other->x <= spot->point->x && other->y >= spot->point->y &&
                   (other->x < spot->point->x || other->y > spot->point->y);
    }
    g_assert_cmpint(spot->point->stands_out, ==, !is_beaten);
  }
}

static void
test_wears_a_point_of_the_plot(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  const SpItemType *before = sp_document_get_build(app->document)->gear[SP_SLOT_BODY].type;

  sp_test_click(page, "Plot");
  sp_test_wait_for_frame(page);
  gtk_widget_grab_focus(sp_test_find(sp_test_find(page, "plot"), "Protection against damage"));
  sp_test_press(app->window, "End Return");
  sp_test_click(page, "wear");
  g_assert_true(sp_document_get_build(app->document)->gear[SP_SLOT_BODY].type != before);
}

static void
test_hidden_page_waits(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  GtkWidget *cells = sp_test_find(sp_test_find(page, "leather armor"), "cells");
  g_autofree char *before = sp_armor_cells_dup_text(SP_ARMOR_CELLS(cells), SP_FORM_MAKASHI);
  g_autofree char *hidden = NULL;

  sp_test_show_page(app, "compare");
  sp_document_set_forms_at(app->document, SP_RANK_BASIC);
  for (int i = 0; i < 5; i++)
    sp_test_wait_for_frame(app->window);
  hidden = sp_armor_cells_dup_text(SP_ARMOR_CELLS(cells), SP_FORM_MAKASHI);
  g_assert_cmpstr(hidden, ==, before);
  show_matrix(app);
  sp_test_wait_until(!cell_reads(page, "leather armor", SP_FORM_MAKASHI, before));
}

static void
test_fits_and_is_named(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);

  sp_test_assert_controls_named(page);
  sp_test_screenshot(app->window, "armor");
  gtk_list_box_select_row(GTK_LIST_BOX(sp_test_find(page, "list")),
                          GTK_LIST_BOX_ROW(sp_test_find(page, "ring mail")));
  sp_test_click(page, "Plot");
  sp_test_assert_controls_named(page);
  sp_test_screenshot(app->window, "armor-plot");
  sp_test_resize(app->window, 600, 768);
  sp_test_screenshot(app->window, "armor-plot-narrow");
  sp_test_click(page, "Matrix");
  sp_test_wait_for_frame(page);
  sp_test_resize(app->window, 600, 700);
  sp_test_screenshot(app->window, "armor-narrow");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/armor/cells-equal-reports", test_cells_equal_reports);
  sp_test_app_add("/armor/bone-ring-mail-frees-niman", test_bone_ring_mail_frees_niman);
  sp_test_app_add("/armor/search-and-artifacts", test_search_and_artifacts);
  sp_test_app_add("/armor/sorts-within-groups", test_sorts_within_groups);
  sp_test_app_add("/armor/activating-wears", test_activating_wears);
  sp_test_app_add("/armor/plot-equals-reports", test_plot_equals_reports);
  sp_test_app_add("/armor/wears-a-point-of-the-plot", test_wears_a_point_of_the_plot);
  sp_test_app_add("/armor/hidden-page-waits", test_hidden_page_waits);
  sp_test_app_add("/armor/fits-and-is-named", test_fits_and_is_named);
  return g_test_run();
}
