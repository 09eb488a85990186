/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-weapons-page.h"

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
  SpPanel parent_instance;

  /* Of SpWeaponRow; NULL until the first is worked out. */
  GArray *rows;
  GListStore *entries;
  SpSkill skill;
  SpTrait trait;

  GtkWidget *search;
  GtkBox *filters;
  GtkWidget *artifacts;
  GtkBox *enchantment_box;
  GtkWidget *enchantment;
  GtkWidget *status;
  GtkColumnView *table;
};

G_DEFINE_FINAL_TYPE(SpWeaponsPage, sp_weapons_page, SP_TYPE_PANEL)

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
  const SpItemType *wielded = sp_panel_get_build(self)->gear[SP_SLOT_WEAPON].type;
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
sp_weapons_page_refresh(SpPanel *panel)
{
  static const SpWork work = {work_out_rows, take_rows, g_free, (GDestroyNotify)g_array_unref};
  SpWeaponsPage *self = SP_WEAPONS_PAGE(panel);
  Request request = {
      *sp_panel_get_build(self),
      sp_document_get_options(sp_panel_get_document(self)),
      gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->enchantment)),
  };

  sp_panel_start_work(self, &work, g_memdup2(&request, sizeof request));
}

static void
row_activated_cb(SpWeaponsPage *self, guint position)
{
  g_autoptr(SpWeaponEntry) entry =
      g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(self->table)), position);
  const SpItem *item = &sp_weapon_entry_get_row(entry)->item;
  g_autofree char *name = sp_item_describe(item);
  g_autofree char *message = g_strdup_printf(_("Now wielding %s"), name);

  if (sp_item_equal(item, &sp_panel_get_build(self)->gear[SP_SLOT_WEAPON]))
    return;
  sp_place_write(sp_place_of_slot(sp_panel_get_document(self), SP_SLOT_WEAPON), item, sizeof *item);
  sp_document_say(sp_panel_get_document(self), message, true);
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

static void
add_tools(SpWeaponsPage *self)
{
  gtk_box_append(self->filters, make_filter(self, _("Filter by skill"), _("Any skill"), fill_skills,
                                            G_CALLBACK(skill_picked_cb)));
  gtk_box_append(self->filters, make_filter(self, _("Filter by trait"), _("Any trait"), fill_traits,
                                            G_CALLBACK(trait_picked_cb)));
  self->enchantment =
      sp_number_new(_("Enchantment of every weapon"), SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX);
  sp_number_show_sign(GTK_SPIN_BUTTON(self->enchantment));
  gtk_box_append(self->enchantment_box, self->enchantment);
}

static void
set_up_table(SpWeaponsPage *self)
{
  g_autoptr(GtkSingleSelection) selection = NULL;
  GtkSortListModel *sorted;

  sp_weapon_columns_add(self->table);
  sorted = gtk_sort_list_model_new(g_object_ref(G_LIST_MODEL(self->entries)),
                                   g_object_ref(gtk_column_view_get_sorter(self->table)));
  selection = gtk_single_selection_new(G_LIST_MODEL(sorted));
  gtk_single_selection_set_autoselect(selection, FALSE);
  gtk_column_view_set_model(self->table, GTK_SELECTION_MODEL(selection));
}

static void
sp_weapons_page_setup(SpPanel *panel)
{
  SpWeaponsPage *self = SP_WEAPONS_PAGE(panel);
  const SpItem *weapon = &sp_panel_get_build(self)->gear[SP_SLOT_WEAPON];

  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->enchantment),
                            weapon->type ? weapon->enchantment : 0);
  g_signal_connect_swapped(self->enchantment, "value-changed", G_CALLBACK(sp_panel_refresh), self);
}

static void
sp_weapons_page_dispose(GObject *object)
{
  SpWeaponsPage *self = SP_WEAPONS_PAGE(object);

  g_clear_pointer(&self->rows, g_array_unref);
  g_clear_object(&self->entries);

  G_OBJECT_CLASS(sp_weapons_page_parent_class)->dispose(object);
}

static void
sp_weapons_page_class_init(SpWeaponsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_weapons_page_dispose;
  SP_PANEL_CLASS(klass)->setup = sp_weapons_page_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_weapons_page_refresh;

  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-weapons-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, search);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, filters);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, artifacts);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, enchantment_box);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, table);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, status);
  gtk_widget_class_bind_template_callback(widget_class, refill);
  gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
}

static void
sp_weapons_page_init(SpWeaponsPage *self)
{
  self->skill = SP_SKILL_NONE;
  self->trait = SP_TRAIT_NONE;
  self->entries = g_list_store_new(SP_TYPE_WEAPON_ENTRY);
  gtk_widget_init_template(GTK_WIDGET(self));
  add_tools(self);
  set_up_table(self);
}
