/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-cells.h"
#include "sp-test-app.h"

static GtkWidget *
show_matrix(SpTestApp *app)
{
  g_autoptr(SpBuildFile) file = sp_build_file_copy(sp_document_get_file(app->document));
  GtkWidget *page;

  /* A suit that you own takes the place of the catalogue's. */
  g_array_set_size(file->stash, 0);
  sp_document_set_file(app->document, file);
  page = sp_test_show_page(app, "armor");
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

    /* The worn suit has its own name and enchantment. */
    if (type->slot != SP_SLOT_BODY ||
        type == sp_document_get_build(app->document)->gear[SP_SLOT_BODY].type)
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

  assert_cells_equal_reports(app, page, SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN, worn);
  sp_document_set_rules(app->document, SP_RULES_WIKI);
  sp_document_set_forms_at(app->document, SP_RANK_SKILLED);
  assert_cells_equal_reports(app, page, SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN, worn);
  sp_test_type(page, "Enchantment of listed items", "-2");
  sp_test_pick(page, "Figure in the cells", sp_figure_name(SP_FIGURE_DAMAGE_PER_TURN));
  assert_cells_equal_reports(app, page, SP_FIGURE_DAMAGE_PER_TURN, -2);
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
  sp_test_pick(page, "Items to show", "Everything");
  sp_test_find(page, artifact);
  sp_test_pick(page, "Items to show", "Ordinary");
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
  g_assert_cmpint(n_groups, ==, 4);
}

static void
test_activating_wears(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  SpBuild before = *sp_document_get_build(app->document);
  GtkWidget *plate = sp_test_find(page, "plate mail");
  g_autofree char *diagram = NULL;
  const int *dr;

  gtk_widget_grab_focus(plate);
  sp_test_press(app->window, "Return");
  g_assert_true(sp_test_has_text(sp_test_find(page, "+3 plate mail"), "worn"));
  g_assert_cmpstr(sp_document_get_build(app->document)->gear[SP_SLOT_BODY].type->id, ==,
                  "plate-mail");
  g_assert_true(sp_test_has_text(page, "Blocks Niman: "));
  g_assert_true(
      sp_test_has_text(sp_test_find(sp_test_find(page, "+3 plate mail"), "cancellation"), "3"));

  dr = sp_document_get_report(app->document)->forms[before.form].dr;
  diagram =
      g_strdup_printf("Damage reduction: Head %d, Upper torso %d, Lower torso %d, Arms %d, Legs %d",
                      dr[0], dr[1], dr[2], dr[3], dr[4]);
  sp_test_find(page, diagram);

  sp_document_undo(app->document);
  g_assert_true(sp_build_equal(sp_document_get_build(app->document), &before));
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
  sp_test_assert_controls_named(show_matrix(app));
  sp_test_try_widths(app->window, "armor");
}

static void
test_opens_on_a_figure_that_differs(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  GtkWidget *cells = sp_test_find(sp_test_find(page, "leather armor"), "cells");
  g_autofree char *leather = sp_armor_cells_dup_text(SP_ARMOR_CELLS(cells), SP_FORM_SHII_CHO);

  g_assert_false(cell_reads(page, "plate mail", SP_FORM_SHII_CHO, leather));
}

#define THREE_SUITS                                                                                \
  "'armor': {'body': {'item': 'plate-mail', 'enchantment': 1}}, 'stash': [{'item': 'dagger'}, "    \
  "{'item': 'elven-mithril-coat', 'enchantment': 2}, {'item': 'gray-dragon-scale-mail'}]"

static void
test_choosing_among_your_own(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  const SpBuildFile *file;

  sp_test_load(app, "'character': {'level': 14, 'pack': 380, 'attributes': {'int': 18}}, 'spells': "
                    "['force-bolt'], "
                    "'weapon': {'item': 'lightsaber'}, " THREE_SUITS);
  sp_document_set_forms_at(app->document, SP_RANK_SKILLED);
  sp_test_pick(page, "Items to show", "What you own");
  sp_test_wait_until(!sp_test_try_find(page, "ring mail"));
  g_assert_null(gtk_list_box_get_row_at_index(GTK_LIST_BOX(sp_test_find(page, "list")), 3));
  g_assert_true(
      sp_test_has_text(sp_test_find(page, "+0 gray dragon scale mail"), "gains magic resistance"));
  g_assert_true(sp_test_has_text(sp_test_find(page, "+1 plate mail"), "burdened"));
  g_assert_true(sp_test_has_text(sp_test_find(page, "+1 plate mail"), "force bolt fails"));
  g_assert_false(sp_test_has_text(sp_test_find(page, "+2 elven mithril-coat"), "burdened"));
  gtk_widget_grab_focus(sp_test_find(page, "+0 gray dragon scale mail"));
  gtk_list_box_select_row(GTK_LIST_BOX(sp_test_find(page, "list")),
                          GTK_LIST_BOX_ROW(sp_test_find(page, "+0 gray dragon scale mail")));
  g_assert_true(sp_test_has_text(sp_test_find(page, "change"), "gains magic resistance"));
  sp_test_try_widths(app->window, "armor-owned");

  sp_test_click(page, "+2 elven mithril-coat");
  file = sp_document_get_file(app->document);
  g_assert_cmpstr(file->build.gear[SP_SLOT_BODY].type->id, ==, "elven-mithril-coat");
  g_assert_cmpuint(file->stash->len, ==, 3);
  sp_test_wait_until(sp_test_has_text(sp_test_find(page, "+2 elven mithril-coat"), "worn"));
  g_assert_nonnull(sp_test_try_find(page, "+1 plate mail"));
}

static void
test_a_role_with_no_forms(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);

  sp_test_load(app, "'character': {'role': 'valkyrie', 'level': 9}, " THREE_SUITS);
  sp_test_find(page, "Sort by Armor class");
  g_assert_false(sp_test_has_text(page, "Makashi"));
  g_assert_false(sp_test_has_text(page, " form"));
  sp_test_try_widths(app->window, "armor-valkyrie");
}

static void
test_cells_can_show_duels(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  g_autofree char *chance = NULL;
  SpDuel duel;

  sp_test_load(app, "'character': {'level': 14}, 'weapon': {'item': 'lightsaber'}, "
                    "'target': {'monster': 'deeper-one'}, " THREE_SUITS);
  sp_test_pick(page, "Items to show", "What you own");
  sp_test_pick(page, "Figure in the cells", sp_figure_name(SP_FIGURE_WIN_CHANCE));
  sp_duel_play(sp_document_get_build(app->document), SP_RULES_GAME, SP_FORM_SHII_CHO,
               SP_DUEL_QUICK_FIGHTS, NULL, &duel);
  chance = sp_figure_format(SP_FIGURE_WIN_CHANCE, duel.win_chance.mean);
  g_assert_cmpfloat(duel.win_chance.mean, >, 0);
  sp_test_wait_until(cell_reads(page, "+1 plate mail", SP_FORM_SHII_CHO, chance));
  g_assert_true(sp_test_has_text(page, "Duels here are estimates"));
}

static void
test_headings_stand_over_their_cells(SpTestApp *app)
{
  GtkWidget *page = show_matrix(app);
  GtkWidget *cells = sp_test_find(sp_test_find(page, "ring mail"), "cells");
  GtkSettings *settings = gtk_settings_get_default();
  g_autofree char *font = NULL;
  graphene_rect_t bounds;

  /* In a wide font, a form's name is wider than the least that its column gets. */
  g_object_get(settings, "gtk-font-name", &font, NULL);
  g_object_set(settings, "gtk-font-name", "Sans 10", NULL);
  sp_test_resize(app->window, 1366, 768);
  sp_test_wait_for_frame(page);
  g_assert_true(gtk_widget_compute_bounds(cells, sp_test_find(page, "form_headings"), &bounds));
  g_assert_cmpfloat_with_epsilon(bounds.origin.x, 0, 1.5);
  g_object_set(settings, "gtk-font-name", font, NULL);
}

static void
test_wearing_by_keyboard(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "armor");

  sp_test_find(page, "+2 jumpsuit");
  sp_test_press(app->window, "ctrl+f j u m p Return");
  sp_test_wait_until(gtk_widget_is_focus(sp_test_find(page, "+2 jumpsuit")));
  sp_test_type(page, "Search armor", "");
  sp_test_find(page, "ring mail");
  gtk_widget_grab_focus(sp_test_find(page, "+2 jumpsuit"));
  sp_test_press(app->window, "Return");
  sp_test_wait_until(sp_test_has_text(sp_test_find(page, "+2 jumpsuit"), "worn"));
  g_assert_true(gtk_widget_is_focus(sp_test_find(page, "+2 jumpsuit")));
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
  sp_test_app_add("/armor/hidden-page-waits", test_hidden_page_waits);
  sp_test_app_add("/armor/fits-and-is-named", test_fits_and_is_named);
  sp_test_app_add("/armor/opens-on-a-figure-that-differs", test_opens_on_a_figure_that_differs);
  sp_test_app_add("/armor/choosing-among-your-own", test_choosing_among_your_own);
  sp_test_app_add("/armor/a-role-with-no-forms", test_a_role_with_no_forms);
  sp_test_app_add("/armor/cells-can-show-duels", test_cells_can_show_duels);
  sp_test_app_add("/armor/wearing-by-keyboard", test_wearing_by_keyboard);
  sp_test_app_add("/armor/headings-stand-over-their-cells", test_headings_stand_over_their_cells);
  return g_test_run();
}
