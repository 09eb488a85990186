/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart.h"
#include "app/forms/sp-form-columns.h"
#include "catalogue/sp-names.h"
#include "rules/explain/sp-duel-notes.h"
#include "rules/explain/sp-explanation.h"
#include "sp-test-app.h"

static GtkWidget *
row_of(SpTestApp *app, SpForm form)
{
  return sp_test_find(app->window, sp_enum_id(SP_TYPE_FORM, form));
}

static GtkLabel *
cell_of(SpTestApp *app, SpForm form, SpFigure figure)
{
  return GTK_LABEL(sp_test_find(row_of(app, form), sp_enum_id(SP_TYPE_FIGURE, figure)));
}

static char *
dup_cell(SpTestApp *app, SpForm form, SpFigure figure)
{
  return g_strdup(gtk_label_get_text(cell_of(app, form, figure)));
}

static const SpReport *
wait_for_duels(SpTestApp *app)
{
  sp_test_wait_until(sp_document_get_report(app->document)->options.fights);
  return sp_document_get_report(app->document);
}

/* Against a report of its own, so that a stale document would show too. */
static void
assert_table_matches(SpTestApp *app, SpRuleSet rules, SpRank forms_at)
{
  g_autoptr(SpReport) report =
      sp_report_new(sp_document_get_build(app->document),
                    (SpReportOptions){rules, forms_at, true, .duel_fights = SP_DUEL_FIGHTS}, NULL);

  wait_for_duels(app);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    for (int column = 0; column < SP_N_FORM_COLUMNS; column++) {
      SpFigure figure = sp_form_columns[column].figure;
      double value = report->forms[form].values[figure];
      g_autofree char *text = sp_figure_format(figure, value);
      const char *shown;

      if (sp_form_columns[column].kind != SP_FORM_COLUMN_FIGURE ||
          sp_form_columns[column].layout.tier > 2)
        continue;
      shown = gtk_label_get_text(cell_of(app, form, figure));
      if (SP_HAS(report->forms[form].approximate & ~SP_FIGURES_OF_DUEL, figure))
        shown = g_utf8_next_char(shown);
      g_assert_cmpstr(shown, ==, figure == SP_FIGURE_COUNTER_CHANCE && value == 0 ? "–" : text);
    }
  }
}

static void
test_edit_save_and_reopen(SpTestApp *app)
{
  g_autofree char *to_hit = dup_cell(app, SP_FORM_MAKASHI, SP_FIGURE_TO_HIT);
  g_autofree char *damage = dup_cell(app, SP_FORM_MAKASHI, SP_FIGURE_DAMAGE_PER_HIT);
  g_autofree char *path = g_build_filename(g_get_home_dir(), "plate & mail.json", NULL);
  g_autoptr(SpBuildFile) saved = NULL;

  sp_test_type(app->window, "Dexterity", "12");
  g_assert_cmpstr(gtk_label_get_text(cell_of(app, SP_FORM_MAKASHI, SP_FIGURE_TO_HIT)), !=, to_hit);
  g_assert_cmpstr(gtk_label_get_text(cell_of(app, SP_FORM_MAKASHI, SP_FIGURE_DAMAGE_PER_HIT)), !=,
                  damage);
  assert_table_matches(app, SP_RULES_GAME, SP_RANK_UNSTATED);

  sp_test_pick(app->window, "Body armor", "plate mail");
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    g_assert_cmpint(sp_test_has_text(row_of(app, form), "Blocked: plate mail"), ==,
                    form != SP_FORM_SHII_CHO);
  sp_test_screenshot(app->window, "blocked");

  saved = sp_build_file_copy(sp_document_get_file(app->document));
  sp_test_click(app->window, "Save");
  sp_test_choose_file(path);
  sp_test_wait_until(!sp_document_get_modified(app->document));

  sp_test_app_relaunch(app);
  sp_test_load(app, "");
  g_assert_false(sp_build_file_equal(sp_document_get_file(app->document), saved));
  sp_test_click(app->window, "Open");
  sp_test_choose_file(path);
  sp_test_wait_until(sp_document_get_location(app->document));
  g_assert_true(sp_build_file_equal(sp_document_get_file(app->document), saved));
  g_assert_true(sp_test_has_text(row_of(app, SP_FORM_JUYO), "Blocked"));
}

static void
test_best_stands_out(SpTestApp *app)
{
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    g_assert_cmpint(gtk_widget_has_css_class(GTK_WIDGET(cell_of(app, form, SP_FIGURE_AC)), "best"),
                    ==, form == SP_FORM_SORESU);
    g_assert_cmpint(
        gtk_widget_has_css_class(GTK_WIDGET(cell_of(app, form, SP_FIGURE_TO_HIT)), "best"), ==,
        form == SP_FORM_MAKASHI);
  }
}

static void
test_choosing_a_row_explains_it(SpTestApp *app)
{
  g_autoptr(SpExplanation) explanation =
      sp_explanation_new(sp_document_get_build(app->document), SP_RULES_GAME, SP_FORM_SORESU);
  const SpTerms *terms = explanation->terms[SP_FIGURE_AC];
  g_autoptr(GString) expected = g_string_new(NULL);
  g_autofree char *shown = NULL;
  const SpChartData *chart;

  for (guint i = 0; i < terms->len; i++) {
    g_autofree char *value =
        sp_figure_format_change(SP_FIGURE_AC, g_array_index(terms, SpTerm, i).value);

    g_string_append_printf(expected, "%s\n%s\n", g_array_index(terms, SpTerm, i).label, value);
  }
  wait_for_duels(app);
  gtk_list_box_select_row(GTK_LIST_BOX(gtk_widget_get_parent(row_of(app, SP_FORM_SORESU))),
                          GTK_LIST_BOX_ROW(row_of(app, SP_FORM_SORESU)));
  gtk_widget_grab_focus(row_of(app, SP_FORM_SORESU));
  sp_test_press(app->window, "Left Left Left Left");
  sp_test_wait_until(sp_test_has_text(sp_test_find(app->window, "terms"), "Soresu"));
  shown = sp_test_dup_text(sp_test_find(app->window, "terms"));
  g_assert_cmpstr(shown, ==, expected->str);

  chart = sp_chart_get_data(
      SP_CHART(sp_test_find_type(sp_test_find(app->window, "profile"), SP_TYPE_CHART)));
  g_assert_cmpstr(((SpChartSeries *)chart->series->pdata[0])->name, ==, "Soresu");
  g_assert_true(sp_test_has_text(app->window, "Training:"));
  g_assert_false(sp_document_get_modified(app->document));

  sp_test_click(app->window, "Use This Form");
  g_assert_cmpint(sp_document_get_build(app->document)->form, ==, SP_FORM_SORESU);
}

static void
test_dr_is_explained_too(SpTestApp *app)
{
  g_autofree char *dr = g_strdup_printf(
      "%d", sp_document_get_report(app->document)->forms[SP_FORM_MAKASHI].dr[SP_BODY_PART_HEAD]);

  sp_test_pick(app->window, "Figure to explain", "DR, head");
  g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(sp_test_find(app->window, "total"))), ==, dr);
}

static void
test_unmet_condition(SpTestApp *app)
{
  g_autofree char *met = dup_cell(app, SP_FORM_ATARU, SP_FIGURE_DAMAGE_PER_TURN);

  g_assert_false(sp_test_has_text(row_of(app, SP_FORM_ATARU), "only"));
  sp_test_click(app->window, "situation");
  sp_test_click(app->window, "You just moved");
  g_assert_cmpstr(gtk_label_get_text(cell_of(app, SP_FORM_ATARU, SP_FIGURE_DAMAGE_PER_TURN)), !=,
                  met);
  g_assert_true(sp_test_has_text(row_of(app, SP_FORM_ATARU), "only"));
  g_assert_true(sp_test_has_text(row_of(app, SP_FORM_ATARU), met));
}

static void
test_ways_of_looking_are_no_edits(SpTestApp *app)
{
  sp_document_set_forms_at(app->document, SP_RANK_BASIC);
  assert_table_matches(app, SP_RULES_GAME, SP_RANK_BASIC);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.rules", "s", "wiki");
  assert_table_matches(app, SP_RULES_WIKI, SP_RANK_BASIC);
  sp_document_set_forms_at(app->document, SP_RANK_UNSTATED);
  assert_table_matches(app, SP_RULES_WIKI, SP_RANK_UNSTATED);
  g_assert_false(sp_document_get_modified(app->document));
}

static void
test_what_is_left_out_is_said(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "forms");
  GtkWidget *headings = sp_test_find(page, "headings");
  const SpReport *report;

  sp_test_load(app, "'weapon': {'item': 'long-sword'}, 'target': {'monster': 'jackal'}");
  g_assert_false(sp_test_has_text(headings, "*"));

  /* The moon's phase changes its dice, and nothing of your defence. */
  sp_test_load(app, "'weapon': {'item': 'moon-axe'}, 'skills': {'axe': 'expert'}, "
                    "'target': {'monster': 'jackal'}");
  report = sp_document_get_report(app->document);
  g_assert_true(sp_test_has_text(page, report->problems[0]));
  g_assert_true(sp_test_has_text(headings, "per turn\u00a0*\n"));
  g_assert_true(sp_test_has_text(headings, "\nAC\n"));
  sp_test_click(sp_test_find(page, "omissions"), "button");
  g_assert_true(sp_test_has_text(sp_test_find(page, "omissions"), report->not_modelled[0]));
}

static void
test_without_a_lightsaber(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "forms");

  sp_test_pick(app->window, "Weapon", "katana");
  g_assert_true(sp_test_has_text(row_of(app, SP_FORM_MAKASHI), "Weapon"));
  g_assert_true(sp_test_has_text(page, "Wield a lit lightsaber"));
  g_assert_true(sp_test_has_text(page, "Traits of katana"));
  g_assert_null(sp_test_try_find(page, "soresu"));
  sp_test_screenshot(app->window, "katana");

  sp_document_undo(app->document);
  assert_table_matches(app, SP_RULES_GAME, SP_RANK_UNSTATED);
}

#define NOVICE                                                                                     \
  "'character': {'level': 8, 'attributes': {'str': 16, 'dex': 16}}, "                              \
  "'target': {'monster': 'deeper-one'}, "

static void
test_rows_are_ranked(SpTestApp *app)
{
  GtkListBox *list = GTK_LIST_BOX(sp_test_find(sp_test_show_page(app, "forms"), "list"));
  const SpReport *report = wait_for_duels(app);
  const SpDuelRanking ranking = sp_duels_rank(report->duels);
  g_autofree char *verdict = sp_duels_verdict(report->duels);

  g_assert_cmpint(ranking.length, ==, SP_N_FORMS);
  for (int i = 0; i < ranking.length; i++)
    g_assert_true(GTK_WIDGET(gtk_list_box_get_row_at_index(list, i)) ==
                  row_of(app, ranking.forms[i]));
  g_assert_true(sp_test_has_text(app->window, verdict));
  sp_test_try_widths(app->window, "forms");
}

static void
test_untrained_forms_share_a_line(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "forms");
  gboolean handled;

  sp_test_load(app,
               NOVICE "'weapon': {'item': 'beamsword'}, 'form': 'makashi', "
                      "'skills': {'broadsword': 'basic', 'makashi': 'expert', 'juyo': 'basic'}");
  g_assert_true(sp_test_has_text(page, "Untrained: Soresu, Ataru, Shien, Djem So, Niman\n"));
  g_assert_null(sp_test_try_find(page, "soresu"));
  g_assert_true(
      sp_test_has_text(row_of(app, SP_FORM_MAKASHI), "Makashi with a beamsword costs 20"));
  sp_test_try_widths(app->window, "forms-novice");

  g_signal_emit_by_name(sp_test_find(page, "untrained"), "activate-link", "2", &handled);
  g_assert_true(sp_test_has_text(sp_test_find(page, "heading"), "Soresu"));
  g_assert_null(sp_test_try_find(page, "use"));
}

static void
test_a_role_with_no_forms(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "forms");

  sp_test_load(app,
               "'character': {'role': 'valkyrie', 'level': 9}, 'weapon': {'item': 'long-sword'}");
  g_assert_false(sp_test_has_text(page, "lightsaber"));
  g_assert_false(sp_test_has_text(page, "Shii-Cho"));
  g_assert_false(sp_test_has_text(page, "Untrained"));
  sp_test_try_widths(app->window, "forms-valkyrie");
}

/* The place of the sign in the label's own layout, which is what gets drawn. */
static bool
sign_is_in_front(GtkLabel *label)
{
  const char *text = gtk_label_get_text(label);
  const int sign = (int)strcspn(text, "+-");
  PangoRectangle sign_place;
  PangoRectangle digit_place;

  pango_layout_index_to_pos(gtk_label_get_layout(label), sign, &sign_place);
  pango_layout_index_to_pos(gtk_label_get_layout(label), sign + 1, &digit_place);
  return text[sign] && sign_place.x < digit_place.x;
}

static void
test_signs_in_right_to_left_text(SpTestApp *app)
{
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  sp_test_app_relaunch(app);
  g_assert_true(sign_is_in_front(cell_of(app, SP_FORM_SORESU, SP_FIGURE_TO_HIT)));
  g_assert_true(sign_is_in_front(cell_of(app, SP_FORM_SORESU, SP_FIGURE_AC)));
  sp_test_screenshot(app->window, "forms-rtl");
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

static void
test_a_duel_is_estimated_then_refined(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "forms");
  g_autofree char *before = NULL;
  g_autofree char *sampling = NULL;
  const SpReport *report;
  const SpDuel *duel;

  wait_for_duels(app);
  before = dup_cell(app, SP_FORM_MAKASHI, SP_FIGURE_HP_LOST);
  sp_test_pick(app->window, "Target", "elder brain");
  g_assert_null(sp_document_get_report(app->document)->duels);
  g_assert_cmpstr(gtk_label_get_text(cell_of(app, SP_FORM_MAKASHI, SP_FIGURE_HP_LOST)), ==, before);

  sp_test_wait_until(sp_document_get_report(app->document)->duels);
  duel = &sp_document_get_report(app->document)->duels->shown[SP_FORM_MAKASHI];
  sampling = sp_duel_describe_sampling(duel);
  g_assert_cmpint(duel->fights, ==, SP_DUEL_QUICK_FIGHTS);
  g_assert_true(sp_test_has_text(page, sampling));

  report = wait_for_duels(app);
  duel = &report->duels->shown[SP_FORM_MAKASHI];
  assert_table_matches(app, SP_RULES_GAME, SP_RANK_UNSTATED);
  g_assert_true(duel->with_specials);
  g_assert_true(sp_test_has_text(sp_test_find(page, "causes"), duel->harms.items[0].name));
  g_assert_true(sp_test_has_text(sp_test_find(page, "causes"), duel->deaths.items[0].name));
  g_assert_true(sp_test_has_text(sp_test_find(page, "trust"),
                                 sp_duel_trust_name(sp_duel_trust(&report->build))));
  sp_test_try_widths(app->window, "forms-elder-brain");
}

static void
test_the_outcomes_add_up(SpTestApp *app)
{
  g_autoptr(GArray) spots = NULL;
  double total = 0;

  wait_for_duels(app);
  spots = sp_chart_data_list_points(
      sp_chart_get_data(SP_CHART(sp_test_find(app->window, "outcomes"))), 0);
  for (guint i = 0; i < spots->len; i++)
    total += g_array_index(spots, SpChartSpot, i).point->y;
  g_assert_cmpfloat_with_epsilon(total, 1, 1e-4);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/forms/edit-save-and-reopen", test_edit_save_and_reopen);
  sp_test_app_add("/forms/best-stands-out", test_best_stands_out);
  sp_test_app_add("/forms/choosing-a-row-explains-it", test_choosing_a_row_explains_it);
  sp_test_app_add("/forms/dr-is-explained-too", test_dr_is_explained_too);
  sp_test_app_add("/forms/unmet-condition", test_unmet_condition);
  sp_test_app_add("/forms/ways-of-looking-are-no-edits", test_ways_of_looking_are_no_edits);
  sp_test_app_add("/forms/what-is-left-out-is-said", test_what_is_left_out_is_said);
  sp_test_app_add("/forms/without-a-lightsaber", test_without_a_lightsaber);
  sp_test_app_add("/forms/rows-are-ranked", test_rows_are_ranked);
  sp_test_app_add("/forms/untrained-forms-share-a-line", test_untrained_forms_share_a_line);
  sp_test_app_add("/forms/a-role-with-no-forms", test_a_role_with_no_forms);
  sp_test_app_add("/forms/signs-in-right-to-left-text", test_signs_in_right_to_left_text);
  sp_test_app_add("/forms/a-duel-is-estimated-then-refined", test_a_duel_is_estimated_then_refined);
  sp_test_app_add("/forms/the-outcomes-add-up", test_the_outcomes_add_up);
  return g_test_run();
}
