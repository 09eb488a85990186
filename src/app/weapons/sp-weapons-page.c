/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-weapons-page.h"

#include "app/document/sp-work.h"
#include "app/sheet/sp-place.h"
#include "app/sheet/sp-skills-section.h"
#include "app/weapons/sp-weapon-columns.h"
#include "app/widgets/sp-number.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

struct _SpWeaponsPage {
  GtkBox parent_instance;

  SpDocument *document;
  GCancellable *work;
  /* Of SpWeaponRow; NULL until the first is worked out. */
  GArray *rows;
  GListStore *entries;
  SpSkill skill;
  SpTrait trait;

  GtkWidget *search;
  GtkWidget *artifacts;
  GtkWidget *enchantment;
  GtkWidget *status;
  GtkColumnView *table;
};

G_DEFINE_FINAL_TYPE(SpWeaponsPage, sp_weapons_page, GTK_TYPE_BOX)

typedef struct {
  SpBuild build;
  SpReportOptions options;
  int enchantment;
} Request;

static bool
passes_filters(SpWeaponsPage *self, const SpWeaponRow *row)
{
  return (self->skill == SP_SKILL_NONE || row->skill == self->skill) &&
         (self->trait == SP_TRAIT_NONE || SP_HAS(row->traits, self->trait)) &&
         (!row->item.type->is_artifact ||
          gtk_check_button_get_active(GTK_CHECK_BUTTON(self->artifacts))) &&
         sp_title_match(row->item.type->name, gtk_editable_get_text(GTK_EDITABLE(self->search))) !=
             SP_MATCH_NONE;
}

static void
refill(SpWeaponsPage *self)
{
  const SpItemType *wielded = sp_document_get_build(self->document)->gear[SP_SLOT_WEAPON].type;
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *status = NULL;

  if (!self->rows)
    return;
  for (guint i = 0; i < self->rows->len; i++) {
    const SpWeaponRow *row = &g_array_index(self->rows, SpWeaponRow, i);

    if (passes_filters(self, row))
      g_ptr_array_add(entries, sp_weapon_entry_new(self->rows, i, row->item.type == wielded));
  }
  g_list_store_splice(self->entries, 0, g_list_model_get_n_items(G_LIST_MODEL(self->entries)),
                      entries->pdata, entries->len);

  status = g_strdup_printf(ngettext("%u weapon, in its best style. Double-click to wield it. * has "
                                    "effects that are left out: point at it.",
                                    "%u weapons, each in its best style. Double-click one to wield "
                                    "it. * has effects that are left out: point at it.",
                                    entries->len),
                           entries->len);
  sp_label_update(self->status, entries->len ? status : _("No weapon matches."));
}

static gpointer
work_out_rows(gconstpointer input, GCancellable *cancellable G_GNUC_UNUSED)
{
  const Request *request = input;

  return sp_weapon_table_new(&request->build, request->options, request->enchantment);
}

static void
take_rows(gpointer owner, gpointer rows)
{
  SpWeaponsPage *self = owner;

  g_clear_pointer(&self->rows, g_array_unref);
  self->rows = rows;
  refill(self);
}

static void
refresh(SpWeaponsPage *self)
{
  static const SpWork work = {work_out_rows, take_rows, g_free, (GDestroyNotify)g_array_unref};
  Request request = {
      *sp_document_get_build(self->document),
      {.rules = sp_document_get_rules(self->document),
       .forms_at = sp_document_get_forms_at(self->document)},
      gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->enchantment)),
  };

  sp_work_start(&self->work, &work, self, g_memdup2(&request, sizeof request));
}

static void
row_activated_cb(SpWeaponsPage *self, guint position)
{
  g_autoptr(SpWeaponEntry) entry =
      g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(self->table)), position);
  const SpItem *item = &sp_weapon_entry_get_row(entry)->item;
  g_autofree char *name = sp_item_describe(item);
  g_autofree char *message = g_strdup_printf(_("Now wielding %s"), name);

  if (sp_item_equal(item, &sp_document_get_build(self->document)->gear[SP_SLOT_WEAPON]))
    return;
  sp_place_write(sp_place_of_slot(self->document, SP_SLOT_WEAPON), item, sizeof *item);
  sp_document_say(self->document, message, true);
}

static void
fill_skills(GPtrArray *choices, gpointer data)
{
  SpWeaponsPage *self = data;
  bool used[SP_N_SKILLS] = {0};

  for (guint i = 0; self->rows && i < self->rows->len; i++)
    if (g_array_index(self->rows, SpWeaponRow, i).skill != SP_SKILL_NONE)
      used[g_array_index(self->rows, SpWeaponRow, i).skill] = true;

  sp_choice_add(choices, _("Any skill"), self->skill == SP_SKILL_NONE)->value = SP_SKILL_NONE;
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    g_autofree char *label = sp_skill_dup_label(skill);

    if (used[skill])
      sp_choice_add(choices, label, skill == self->skill)->value = skill;
  }
}

static void
fill_traits(GPtrArray *choices, gpointer data)
{
  SpWeaponsPage *self = data;

  for (SpTrait trait = SP_TRAIT_NONE; trait < SP_N_TRAITS; trait++)
    sp_choice_add(choices, trait == SP_TRAIT_NONE ? _("Any trait") : sp_trait_name(trait),
                  trait == self->trait)
        ->value = trait;
}

static void
skill_picked_cb(SpPicker *picker, SpChoice *choice, SpWeaponsPage *self)
{
  self->skill = choice->value;
  sp_picker_set_text(picker, choice->title);
  refill(self);
}

static void
trait_picked_cb(SpPicker *picker, SpChoice *choice, SpWeaponsPage *self)
{
  self->trait = choice->value;
  sp_picker_set_text(picker, choice->title);
  refill(self);
}

static GtkWidget *
make_filter(SpWeaponsPage *self, const char *label, const char *text, SpPickerFillFunc fill,
            GCallback picked)
{
  GtkWidget *picker = sp_picker_new(label, fill, self);

  sp_picker_set_text(SP_PICKER(picker), text);
  g_signal_connect(picker, "picked", picked, self);
  return picker;
}

static GtkWidget *
make_tools(SpWeaponsPage *self)
{
  SpWrapBox *tools = SP_WRAP_BOX(sp_wrap_box_new(8, 4));

  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search weapons"),
                              "hexpand", TRUE, NULL);
  sp_widget_set_label(self->search, _("Search weapons"));
  g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(refill), self);
  self->artifacts =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Artifacts"), "active", TRUE, NULL);
  g_signal_connect_swapped(self->artifacts, "toggled", G_CALLBACK(refill), self);
  self->enchantment =
      sp_number_new(_("Enchantment of every weapon"), SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX);
  sp_number_show_sign(GTK_SPIN_BUTTON(self->enchantment));

  gtk_widget_add_css_class(GTK_WIDGET(tools), "tools");
  sp_wrap_box_append(tools, self->search);
  sp_wrap_box_append(tools, make_filter(self, _("Filter by skill"), _("Any skill"), fill_skills,
                                        G_CALLBACK(skill_picked_cb)));
  sp_wrap_box_append(tools, make_filter(self, _("Filter by trait"), _("Any trait"), fill_traits,
                                        G_CALLBACK(trait_picked_cb)));
  sp_wrap_box_append(tools, self->artifacts);
  sp_wrap_box_append(tools, sp_captioned_new(_("All at"), self->enchantment));
  return GTK_WIDGET(tools);
}

static GtkWidget *
make_table(SpWeaponsPage *self)
{
  g_autoptr(GtkSingleSelection) selection = NULL;
  GtkSortListModel *sorted;

  self->table = GTK_COLUMN_VIEW(gtk_column_view_new(NULL));
  gtk_column_view_set_reorderable(self->table, FALSE);
  gtk_widget_add_css_class(GTK_WIDGET(self->table), "data-table");
  sp_widget_set_label(self->table, _("Weapon table"));
  sp_weapon_columns_add(self->table);
  g_signal_connect_swapped(self->table, "activate", G_CALLBACK(row_activated_cb), self);

  sorted = gtk_sort_list_model_new(g_object_ref(G_LIST_MODEL(self->entries)),
                                   g_object_ref(gtk_column_view_get_sorter(self->table)));
  selection = gtk_single_selection_new(G_LIST_MODEL(sorted));
  gtk_single_selection_set_autoselect(selection, FALSE);
  gtk_column_view_set_model(self->table, GTK_SELECTION_MODEL(selection));
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->table, "vexpand", TRUE, NULL);
}

static void
sp_weapons_page_dispose(GObject *object)
{
  SpWeaponsPage *self = SP_WEAPONS_PAGE(object);

  sp_work_cancel(&self->work);
  g_clear_pointer(&self->rows, g_array_unref);
  g_clear_object(&self->entries);

  G_OBJECT_CLASS(sp_weapons_page_parent_class)->dispose(object);
}

static void
sp_weapons_page_class_init(SpWeaponsPageClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sp_weapons_page_dispose;
}

static void
sp_weapons_page_init(SpWeaponsPage *self)
{
  self->skill = SP_SKILL_NONE;
  self->trait = SP_TRAIT_NONE;
  self->entries = g_list_store_new(SP_TYPE_WEAPON_ENTRY);
  self->status = sp_paragraph_new(NULL, "note");
  gtk_widget_add_css_class(self->status, "tools");
  gtk_box_append(GTK_BOX(self), make_tools(self));
  gtk_box_append(GTK_BOX(self), make_table(self));
  gtk_box_append(GTK_BOX(self), self->status);
}

GtkWidget *
sp_weapons_page_new(SpDocument *document)
{
  SpWeaponsPage *self =
      g_object_new(SP_TYPE_WEAPONS_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  const SpItem *weapon = &sp_document_get_build(document)->gear[SP_SLOT_WEAPON];

  self->document = document;
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->enchantment),
                            weapon->type ? weapon->enchantment : 0);
  g_signal_connect_swapped(self->enchantment, "value-changed", G_CALLBACK(refresh), self);
  sp_widget_follow(self, document, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
