/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-weapon-columns.h"

#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-item-facts.h"

#include <glib/gi18n.h>

struct _SpWeaponEntry {
  GObject parent_instance;

  GArray *rows;
  const SpWeaponRow *row;
};

G_DEFINE_FINAL_TYPE(SpWeaponEntry, sp_weapon_entry, G_TYPE_OBJECT)

typedef enum {
  COLUMN_NAME,
  COLUMN_USE,
  COLUMN_SKILL,
  COLUMN_DICE,
  COLUMN_TRAITS,
  COLUMN_HIT_CHANCE,
  COLUMN_DAMAGE,
} ColumnId;

typedef struct {
  ColumnId column;
  const char *title;
  guint characters;
  /* For a column of figures; otherwise -1. */
  int figure;
} Column;

/* The deciding figure comes next to the name, so that it is in view however narrow the window. */
static const Column columns[] = {
    {COLUMN_NAME, N_("Weapon"), 24, -1},
    {COLUMN_DAMAGE, N_("Damage per turn"), 6, SP_FIGURE_DAMAGE_PER_TURN},
    {COLUMN_HIT_CHANCE, N_("Hit"), 5, SP_FIGURE_HIT_CHANCE},
    {COLUMN_USE, N_("Best used"), 14, -1},
    {COLUMN_SKILL, N_("Skill"), 18, -1},
    {COLUMN_DICE, N_("Dice"), 9, -1},
    {COLUMN_TRAITS, N_("Traits"), 10, -1},
};

static char *
name_weapon(const SpWeaponRow *row)
{
  g_autofree char *name = NULL;

  if (row->listed.ownership == SP_OWNERSHIP_NONE)
    return g_strdup(row->item.type->name);
  name = sp_item_describe(&row->item);
  return g_strdup_printf(
      row->listed.ownership == SP_OWNERSHIP_IN_USE ? _("Wielded: %s") : _("Yours: %s"), name);
}

/* "Djem So, both blades". */
static char *
describe_use(const SpWeaponRow *row)
{
  const char *parts[4] = {0};
  int count = 0;

  if (row->figures.active != SP_FORM_NONE)
    parts[count++] = sp_form_name(row->figures.active);
  if (row->item.style != SP_TRAIT_NONE)
    parts[count++] = sp_trait_name(row->item.style);
  if (row->item.second_blade)
    parts[count] = _("both blades");
  return g_strjoinv(", ", (GStrv)parts);
}

static char *
cell_text(const SpWeaponRow *row, const Column *column)
{
  g_autofree char *rank = NULL;

  switch (column->column) {
  case COLUMN_NAME:
    return name_weapon(row);
  case COLUMN_USE:
    return describe_use(row);
  case COLUMN_SKILL:
    rank = sp_name_in_sentence(SP_TYPE_RANK, row->rank);
    return row->skill == SP_SKILL_NONE
               ? g_strdup("")
               : g_strdup_printf("%s, %s", sp_catalogue_skill(row->skill)->name, rank);
  case COLUMN_DICE:
    return g_strdup(row->dice);
  case COLUMN_TRAITS:
    return sp_item_facts_list_traits(row->traits);
  default:
    return sp_figure_format(column->figure, row->figures.values[column->figure]);
  }
}

static char *
sort_key(const SpWeaponRow *row, const Column *column)
{
  g_autofree char *text =
      column->column == COLUMN_NAME ? g_strdup(row->item.type->name) : cell_text(row, column);

  /* It puts 1d8 before 1d10. */
  return column->column == COLUMN_DICE ? g_utf8_collate_key_for_filename(text, -1)
                                       : g_ascii_strdown(text, -1);
}

static int
compare_entries(gconstpointer first, gconstpointer second, gpointer data)
{
  const Column *column = data;
  const SpWeaponRow *a = ((const SpWeaponEntry *)first)->row;
  const SpWeaponRow *b = ((const SpWeaponEntry *)second)->row;
  g_autofree char *a_key = NULL;
  g_autofree char *b_key = NULL;
  int order;

  if (column->figure >= 0) {
    order = sp_figure_compare(column->figure, a->figures.values[column->figure],
                              b->figures.values[column->figure]);
  } else {
    a_key = sort_key(a, column);
    b_key = sort_key(b, column);
    order = strcmp(a_key, b_key);
  }
  return gtk_ordering_from_cmpfunc(order);
}

/* An inscription is never measured, which keeps hundreds of cells cheap. */
static void
cell_setup_cb(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, const Column *column)
{
  GtkWidget *cell = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", column->characters, "xalign",
                                 column->figure >= 0 ? 1.0 : 0.0, "text-overflow",
                                 GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  sp_widget_set_class(cell, "numeric", column->figure >= 0);
  gtk_list_item_set_child(item, cell);
}

static char *
describe_caveats(const SpWeaponRow *row)
{
  g_autofree char *name = name_weapon(row);
  GString *text = g_string_new(name);

  if (row->problem)
    g_string_append_printf(text, "\n%s", row->problem);
  for (GStrv sentence = row->not_modelled; *sentence; sentence++)
    g_string_append_printf(text, "\n%s", *sentence);
  return g_string_free(text, FALSE);
}

static void
cell_bind_cb(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, const Column *column)
{
  const SpWeaponEntry *entry = gtk_list_item_get_item(item);
  const SpWeaponRow *row = entry->row;
  GtkWidget *cell = gtk_list_item_get_child(item);
  g_autofree char *text = cell_text(row, column);
  const bool named = column->column == COLUMN_NAME;
  g_autofree char *shown = g_strconcat(named && row->problem ? "⚠ " : "", text,
                                       named && *row->not_modelled ? " *" : "", NULL);
  g_autofree char *tooltip = named ? describe_caveats(row) : g_strdup(text);

  gtk_inscription_set_text(GTK_INSCRIPTION(cell), shown);
  if (column->figure < 0)
    gtk_widget_set_tooltip_text(cell, tooltip);
  sp_widget_set_class(cell, "heading", row->listed.ownership == SP_OWNERSHIP_IN_USE);
  sp_widget_set_class(cell, "dim-label", row->problem != NULL);
}

static void
sp_weapon_entry_finalize(GObject *object)
{
  g_array_unref(SP_WEAPON_ENTRY(object)->rows);

  G_OBJECT_CLASS(sp_weapon_entry_parent_class)->finalize(object);
}

static void
sp_weapon_entry_class_init(SpWeaponEntryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_weapon_entry_finalize;
}

static void
sp_weapon_entry_init(SpWeaponEntry *self G_GNUC_UNUSED)
{
}

SpWeaponEntry *
sp_weapon_entry_new(GArray *rows, guint index)
{
  SpWeaponEntry *self = g_object_new(SP_TYPE_WEAPON_ENTRY, NULL);

  self->rows = g_array_ref(rows);
  self->row = &g_array_index(rows, SpWeaponRow, index);
  return self;
}

const SpWeaponRow *
sp_weapon_entry_get_row(SpWeaponEntry *self)
{
  return self->row;
}

void
sp_weapon_columns_add(GtkColumnView *view)
{
  for (const Column *column = columns; column < columns + G_N_ELEMENTS(columns); column++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkColumnViewColumn) added = gtk_column_view_column_new(_(column->title), factory);
    g_autoptr(GtkSorter) sorter =
        GTK_SORTER(gtk_custom_sorter_new(compare_entries, (gpointer)column, NULL));

    g_signal_connect(factory, "setup", G_CALLBACK(cell_setup_cb), (gpointer)column);
    g_signal_connect(factory, "bind", G_CALLBACK(cell_bind_cb), (gpointer)column);
    gtk_column_view_column_set_sorter(added, sorter);
    gtk_column_view_column_set_expand(added, column->figure < 0 && column->column != COLUMN_DICE);
    gtk_column_view_append_column(view, added);
    if (column->column == COLUMN_DAMAGE)
      gtk_column_view_sort_by_column(view, added, GTK_SORT_DESCENDING);
  }
}
