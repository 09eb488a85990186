/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-remedy-card.h"
#include "app/threats/sp-threat-columns.h"
#include "sp-test-app.h"

#define FIGHTER                                                                                    \
  "'character': {'level': 20, 'speed': 'fast', 'attributes': {'str': 18, 'dex': 18, 'con': 17, "   \
  "'int': 18}}, 'skills': {'saber': 'expert', 'shii-cho': 'skilled', 'shien': 'skilled', "         \
  "'djem-so': 'skilled'}, 'form': 'djem-so', 'weapon': {'item': 'lightsaber', 'enchantment': 5}, " \
  "'armor': {'body': {'item': 'jumpsuit', 'enchantment': 4}, 'helm': {'item': 'flack-helmet'}}, "  \
  "'stash': [{'item': 'cloak-of-magic-resistance'}]"

static GtkWidget *
show_view(SpTestApp *app, const char *name)
{
  GtkWidget *page = sp_test_show_page(app, "threats");

  gtk_stack_set_visible_child_name(GTK_STACK(sp_test_find(page, "views")), name);
  sp_test_wait_for_frame(page);
  return page;
}

static const SpThreatRow *
row_at(GtkWidget *view, guint position)
{
  return sp_data_table_get_row(SP_DATA_TABLE(gtk_widget_get_ancestor(view, SP_TYPE_DATA_TABLE)),
                               position);
}

static bool
has_reached(GtkWidget *view, SpThreatStep step)
{
  for (guint i = 0; row_at(view, i); i++)
    if (row_at(view, i)->threat.step < step)
      return false;
  return row_at(view, 0) != NULL;
}

static guint
place_of(GtkWidget *view, const char *monster)
{
  guint position = 0;

  while (!g_str_equal(row_at(view, position)->threat.monster->id, monster))
    position++;
  return position;
}

static double
win_chance_at(GtkWidget *view, guint position)
{
  return row_at(view, position)->threat.best[SP_COMPANY_ALONE].duel.win_chance.mean;
}

static void
test_the_target_attack_by_attack(SpTestApp *app)
{
  sp_test_load(app, FIGHTER ", 'target': {'monster': 'master-mind-flayer'}");

  GtkWidget *page = show_view(app, "target");

  g_assert_true(sp_test_has_text(sp_test_find(page, "deadly"), "Brain eaten, "));
  g_assert_true(sp_test_has_text(sp_test_find(page, "deadly"), "A plasteel helm stops it."));
  g_assert_false(sp_test_has_text(sp_test_find(page, "attacks"), "Double lightsaber"));
  g_assert_true(sp_test_has_text(sp_test_find(page, "attacks"), "Tentacle (brain eating) × 3"));

  sp_test_click(page, "give_gear");
  sp_test_wait_until(sp_test_has_text(sp_test_find(page, "attacks"), "Double lightsaber"));
  g_assert_null(sp_test_try_find(page, "give_gear"));
  sp_test_wait_until(!sp_panel_is_working(sp_test_find_type(page, SP_TYPE_REMEDY_CARD)));
  sp_test_try_widths(app->window, "threats-target");
  sp_test_assert_controls_named(app->window);
}

static void
test_being_shot(SpTestApp *app)
{
  sp_test_load(app, FIGHTER ", 'target': {'monster': 'myrkalfar-matron', 'geared': true}");

  GtkWidget *shots = sp_test_find(show_view(app, "target"), "shots");

  g_assert_true(sp_test_has_text(shots, "It fires an arm blaster"));
  g_assert_true(sp_test_has_text(shots, "In Soresu, once you learn it"));
  g_assert_true(sp_test_has_text(shots, "Your saber turns every bolt back."));
  sp_test_screenshot(app->window, "threats-shots");
}

static void
test_wearing_what_is_advised(SpTestApp *app)
{
  sp_test_load(app, FIGHTER ", 'target': {'monster': 'elder-brain'}");

  GtkWidget *page = show_view(app, "target");

  sp_test_wait_until(sp_test_has_text(page, "cloak of magic resistance from your stash"));
  sp_test_screenshot(app->window, "threats-caster");
  sp_test_click(page, "Wear It");
  sp_test_wait_until(sp_document_get_build(app->document)->gear[SP_SLOT_CLOAK].type);
  g_assert_cmpuint(sp_document_get_file(app->document)->stash->len, ==, 0);
}

static void
test_the_quest(SpTestApp *app)
{
  sp_test_load(app, FIGHTER ", 'situation': {'adjacent': 3}");

  GtkWidget *page = show_view(app, "quest");
  GtkWidget *view = sp_test_find(page, "Quest monsters");

  sp_test_wait_until(has_reached(view, SP_THREAT_STEP_ADVISED));
  g_assert_true(sp_test_has_text(page, "This quest has no nemesis."));
  g_assert_cmpfloat(win_chance_at(view, 0), <, 0.5);
  for (guint i = 1; row_at(view, i); i++)
    g_assert_cmpfloat(win_chance_at(view, i - 1), <=, win_chance_at(view, i));
  g_assert_true(sp_test_has_text(view, "your cloak of magic resistance"));
  sp_test_try_widths(app->window, "threats-quest");
  sp_test_assert_controls_named(app->window);

  g_signal_emit_by_name(sp_test_find_type(view, GTK_TYPE_LIST_VIEW), "activate",
                        place_of(view, "elder-brain"));
  g_assert_cmpstr(sp_document_get_build(app->document)->target.monster->id, ==, "elder-brain");
  g_assert_true(sp_document_get_build(app->document)->target.geared);
  g_assert_cmpint(sp_document_get_build(app->document)->situation.adjacent, ==, 1);
  sp_test_wait_until(sp_test_has_text(page, "Psi bolt"));

  /* Another target changes no row, so none is worked out again. */
  show_view(app, "quest");
  g_assert_true(has_reached(view, SP_THREAT_STEP_ADVISED));
}

static void
test_the_table_follows_the_character(SpTestApp *app)
{
  sp_test_load(app, FIGHTER);

  GtkWidget *page = show_view(app, "quest");
  GtkWidget *view = sp_test_find(page, "Quest monsters");

  sp_test_load(app, "'character': {'role': 'valkyrie'}");
  sp_test_wait_until(sp_test_has_text(page, "7 of the 7 monsters of the Valkyrie quest"));
  g_assert_true(sp_test_has_text(view, "Lord Surtur (nemesis)"));
  g_assert_false(sp_test_has_text(page, "no nemesis"));
  sp_test_wait_until(!sp_test_has_text(view, "Form"));
  g_assert_true(sp_test_has_text(view, "HP ×4"));
}

static void
test_milestones_go_by_stage(SpTestApp *app)
{
  sp_test_load(app, FIGHTER);

  GtkWidget *view = sp_test_find(show_view(app, "milestones"), "Milestone monsters");

  sp_test_wait_until(has_reached(view, SP_THREAT_STEP_ADVISED));
  g_assert_cmpint(row_at(view, 0)->threat.stage, ==, 1);
  for (guint i = 1; row_at(view, i); i++)
    g_assert_cmpint(row_at(view, i - 1)->threat.stage, <=, row_at(view, i)->threat.stage);
  sp_test_try_widths(app->window, "threats-milestones");
}

/* Whether the column with this heading shows, all of it within the table. */
static bool
shows_column(GtkWidget *table, const char *title)
{
  GtkWidget *heading = sp_test_try_find(table, title);
  graphene_rect_t bounds;

  return heading && gtk_widget_compute_bounds(heading, table, &bounds) &&
         bounds.origin.x + bounds.size.width <= (float)gtk_widget_get_width(table);
}

static void
test_narrow_tables_keep_the_advice_in_view(SpTestApp *app)
{
  static const char *const views[][2] = {{"quest", "Quest monsters"},
                                         {"milestones", "Milestone monsters"}};

  for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
    GtkWidget *view = sp_test_find(show_view(app, views[i][0]), views[i][1]);

    sp_test_resize(app->window, 600, 768);
    sp_test_wait_until(!shows_column(view, "Form ×4"));
    g_assert_true(shows_column(view, "What to wear"));
    sp_test_resize(app->window, 1366, 768);
    sp_test_wait_until(shows_column(view, "Worst hazard"));
  }
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/threats/the-target-attack-by-attack", test_the_target_attack_by_attack);
  sp_test_app_add("/threats/being-shot", test_being_shot);
  sp_test_app_add("/threats/wearing-what-is-advised", test_wearing_what_is_advised);
  sp_test_app_add("/threats/the-quest", test_the_quest);
  sp_test_app_add("/threats/the-table-follows-the-character", test_the_table_follows_the_character);
  sp_test_app_add("/threats/milestones-go-by-stage", test_milestones_go_by_stage);
  sp_test_app_add("/threats/narrow-tables-keep-the-advice-in-view",
                  test_narrow_tables_keep_the_advice_in_view);
  return g_test_run();
}
