/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-data-table.h"
#include "plan/sp-item-facts.h"
#include "plan/sp-weapon-table.h"
#include "sp-test-app.h"

static GtkListView *
list_of(SpDataTable *table)
{
  return GTK_LIST_VIEW(sp_test_find_type(table, GTK_TYPE_LIST_VIEW));
}

static guint
count_rows(SpDataTable *table)
{
  guint count = 0;

  while (sp_data_table_get_row(table, count))
    count++;
  return count;
}

static const SpWeaponRow *
row_at(SpDataTable *table, guint position)
{
  return sp_data_table_get_row(table, position);
}

static double
damage_at(SpDataTable *table, guint position)
{
  return row_at(table, position)->figures.values[SP_FIGURE_DAMAGE_PER_TURN];
}

static SpDataTable *
show_table(SpTestApp *app)
{
  SpDataTable *table;

  sp_test_show_page(app, "weapons");
  table = SP_DATA_TABLE(sp_test_find(app->window, "Weapon table"));
  sp_test_wait_until(count_rows(table) > 0);
  return table;
}

static void
test_sorting(SpTestApp *app)
{
  SpDataTable *table = show_table(app);

  sp_test_try_widths(app->window, "weapons");
  sp_test_assert_controls_named(app->window);
  g_assert_cmpuint(count_rows(table), >, sp_catalogue_count(SP_CATALOGUE_WEAPONS));
  for (guint i = 1; i < count_rows(table); i++)
    g_assert_cmpint(
        sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, damage_at(table, i - 1), damage_at(table, i)),
        >=, 0);

  sp_test_click(table, "Weapon");
  /* Your own starts with its enchantment, and so comes first. */
  g_assert_cmpint(g_ascii_tolower(row_at(table, 1)->item.type->name[0]), ==, 'a');
  g_assert_true(sp_test_has_text(table, row_at(table, 1)->item.type->name));
  sp_test_click(table, "Weapon");
  g_assert_cmpint(g_ascii_tolower(row_at(table, 0)->item.type->name[0]), >, 'w');
}

static void
test_filters(SpTestApp *app)
{
  SpDataTable *table = show_table(app);

  sp_test_pick(app->window, "Items to show", "Ordinary");
  sp_test_wait_until(count_rows(table) < sp_catalogue_count(SP_CATALOGUE_WEAPONS));

  sp_test_pick(app->window, "Filter by skill", "long sword");
  sp_test_pick(app->window, "Filter by trait", "long slash");
  g_assert_cmpuint(count_rows(table), >, 0);
  for (guint i = 0; i < count_rows(table); i++) {
    g_assert_cmpint(row_at(table, i)->skill, ==, SP_SKILL_LONG_SWORD);
    g_assert_true(SP_HAS(row_at(table, i)->traits, SP_TRAIT_LONG_SLASH));
  }

  sp_test_type(app->window, "Search weapons", "no such thing");
  sp_test_wait_until(sp_test_has_text(app->window, "No weapon matches"));
}

static void
test_wielding_gives_the_figure_shown(SpTestApp *app)
{
  SpDataTable *table = show_table(app);
  double before = damage_at(table, 0);
  const SpItemType *type;
  double promised;

  sp_test_type(app->window, "Enchantment of listed items", "7");
  sp_test_wait_until(damage_at(table, 0) > before);
  type = row_at(table, 20)->item.type;
  promised = damage_at(table, 20);
  g_signal_emit_by_name(list_of(table), "activate", 20);

  g_assert_true(sp_document_get_build(app->document)->gear[SP_SLOT_WEAPON].type == type);
  g_assert_cmpfloat_with_epsilon(sp_document_get_report(app->document)
                                     ->forms[sp_document_get_build(app->document)->form]
                                     .values[SP_FIGURE_DAMAGE_PER_TURN],
                                 promised, 1e-6);
}

static void
test_own_weapons_and_caps(SpTestApp *app)
{
  SpDataTable *table = show_table(app);
  double untrained;

  sp_test_load(app, "'character': {'role': 'valkyrie', 'level': 9}, 'weapon': {'item': 'dagger'}, "
                    "'stash': [{'item': 'long-sword', 'enchantment': 6}, {'item': 'ring-mail'}]");
  sp_test_pick(app->window, "Items to show", "What you own");
  sp_test_wait_until(count_rows(table) == 2);
  untrained = damage_at(table, 0);
  sp_test_click(app->window, "at_caps");
  sp_test_wait_until(damage_at(table, 0) > untrained);
  g_assert_true(sp_test_has_text(app->window, "Every skill is at your role’s cap."));

  g_signal_emit_by_name(list_of(table), "activate", 0);
  g_assert_cmpint(sp_document_get_build(app->document)->gear[SP_SLOT_WEAPON].enchantment, ==, 6);
  sp_test_wait_until(row_at(table, 0)->ownership == SP_OWNERSHIP_IN_USE);
  g_assert_cmpstr(row_at(table, 1)->item.type->id, ==, "dagger");
}

static void
test_damage_is_in_view_when_narrow(SpTestApp *app)
{
  SpDataTable *table = show_table(app);
  GtkWidget *heading;
  graphene_rect_t bounds;

  sp_test_resize(app->window, 600, 768);
  heading = sp_test_find(table, "Damage\nper turn");
  g_assert_true(gtk_widget_compute_bounds(heading, GTK_WIDGET(app->window), &bounds));
  g_assert_cmpfloat(bounds.origin.x + bounds.size.width, <, 600);
}

static bool
shows_row(SpDataTable *table, guint position)
{
  g_autofree char *damage = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, damage_at(table, position));
  g_autofree char *pattern = g_strdup_printf("%s[ *⚠]*\nDamage per turn: %s\n",
                                             row_at(table, position)->item.type->name, damage);
  g_autofree char *text = sp_test_dup_text(table);

  return g_regex_match_simple(pattern, text, 0, 0);
}

static void
test_rows_out_of_view_catch_up(SpTestApp *app)
{
  SpDataTable *table = show_table(app);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list_of(table)));
  const double before = damage_at(table, 0);

  sp_test_wait_for_frame(table);
  sp_test_type(app->window, "Enchantment of listed items", "9");
  sp_test_wait_until(damage_at(table, 0) > before);
  g_assert_true(shows_row(table, 15));
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll) * 60 / count_rows(table));
  sp_test_wait_for_frame(table);
  g_assert_true(shows_row(table, 70));
}

static void
test_the_verdict_and_a_weapon_for_both_hands(SpTestApp *app)
{
  SpDataTable *table = show_table(app);
  g_auto(GStrv) damages = g_new0(char *, 3);
  g_autofree char *verdict = NULL;

  sp_test_load(app, "'character': {'role': 'valkyrie', 'level': 9}, 'weapon': {'item': 'dagger'}, "
                    "'armor': {'shield': {'item': 'buckler'}}, 'stash': [{'item': "
                    "'two-handed-sword', 'enchantment': 6}]");
  sp_test_wait_until(sp_test_has_text(app->window, "Your two-handed sword would deal"));
  sp_test_pick(app->window, "Items to show", "What you own");
  sp_test_wait_until(count_rows(table) == 2);
  for (guint i = 0; i < 2; i++)
    damages[i] = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, damage_at(table, i));
  verdict = g_strdup_printf(
      "Your two-handed sword is best here: %s damage a turn, against %s for what you wield.",
      damages[0], damages[1]);
  g_assert_true(sp_test_has_text(app->window, verdict));
  g_assert_true(sp_test_has_text(table, "both hands"));

  g_signal_emit_by_name(list_of(table), "activate", 0);
  g_assert_null(sp_document_get_report(app->document)->problems[0]);
  g_assert_null(sp_document_get_build(app->document)->gear[SP_SLOT_SHIELD].type);
  g_assert_cmpuint(sp_document_get_file(app->document)->stash->len, ==, 2);
}

static void
test_traits_fit_in_a_large_window(SpTestApp *app)
{
  SpDataTable *table = show_table(app);
  GtkWidget *heading = gtk_widget_get_last_child(gtk_widget_get_first_child(GTK_WIDGET(table)));
  const int padding = 12;
  guint n_cut = 0;

  sp_test_resize(app->window, 1920, 1080);
  sp_test_wait_for_frame(table);
  g_assert_true(sp_test_has_text(heading, "Traits"));
  for (guint i = 0; i < count_rows(table); i++) {
    g_autofree char *traits = sp_item_facts_list_traits(row_at(table, i)->traits);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(table), traits);
    graphene_rect_t bounds;
    int width;

    pango_layout_get_pixel_size(layout, &width, NULL);
    g_assert_true(gtk_widget_compute_bounds(heading, GTK_WIDGET(table), &bounds));
    n_cut += (float)(width + padding) > bounds.size.width;
  }
  /* The longest lists, of four traits or more, are whole only in their tooltip. */
  g_assert_cmpuint(n_cut, <, count_rows(table) / 10);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/weapons/sorting", test_sorting);
  sp_test_app_add("/weapons/filters", test_filters);
  sp_test_app_add("/weapons/wielding-gives-the-figure-shown", test_wielding_gives_the_figure_shown);
  sp_test_app_add("/weapons/own-weapons-and-caps", test_own_weapons_and_caps);
  sp_test_app_add("/weapons/damage-is-in-view-when-narrow", test_damage_is_in_view_when_narrow);
  sp_test_app_add("/weapons/rows-out-of-view-catch-up", test_rows_out_of_view_catch_up);
  sp_test_app_add("/weapons/the-verdict-and-a-weapon-for-both-hands",
                  test_the_verdict_and_a_weapon_for_both_hands);
  sp_test_app_add("/weapons/traits-fit-in-a-large-window", test_traits_fit_in_a_large_window);
  return g_test_run();
}
