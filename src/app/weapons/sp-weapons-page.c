/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-weapons-page.h"

#include "app/armor/sp-gear-request.h"
#include "app/armor/sp-gear-tools.h"
#include "app/sheet/sp-facts.h"
#include "app/sheet/sp-gear.h"
#include "app/weapons/sp-ranged-panel.h"
#include "app/weapons/sp-weapon-columns.h"
#include "app/weapons/sp-weapon-verdict.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"
#include "plan/sp-weapon-table.h"

#include <glib/gi18n.h>

struct _SpWeaponsPage {
  SpPanel parent_instance;

  /* Of SpWeaponRow; NULL until the first is worked out. */
  GArray *rows;
  SpSkill skill;
  SpTrait trait;

  GtkWidget *search;
  GtkBox *filters;
  SpGearTools *tools;
  GtkCheckButton *at_caps;
  GtkWidget *verdict;
  GtkWidget *status;
  SpDataTable *table;
  GtkStack *views;
  SpRangedPanel *ranged;
};

G_DEFINE_FINAL_TYPE(SpWeaponsPage, sp_weapons_page, SP_TYPE_PANEL)

static bool
passes_filters(SpWeaponsPage *self, const SpWeaponRow *row)
{
  return (self->skill == SP_SKILL_NONE || row->skill == self->skill) &&
         (self->trait == SP_TRAIT_NONE || SP_HAS(row->traits, self->trait)) &&
         sp_title_match(row->item.type->name, gtk_editable_get_text(GTK_EDITABLE(self->search))) !=
             SP_MATCH_NONE;
}

static void
show_status(SpWeaponsPage *self, guint count)
{
  const SpRank rank = sp_document_get_forms_at(sp_panel_get_document(self));
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(
      text, ngettext("%u weapon, used at its best.", "%u weapons, each used at its best.", count),
      count);
  g_string_append_c(text, ' ');
  if (gtk_check_button_get_active(self->at_caps))
    g_string_append(text, _("Every skill is at your role’s cap."));
  else if (rank != SP_RANK_UNSTATED)
    g_string_append_printf(
        text, _("Every weapon’s skill is at %s, or at your role’s cap if that is lower."),
        sp_rank_name(rank));
  else
    g_string_append(text, _("Skills are as you have trained them."));
  g_string_append_printf(
      text, " %s", _("Double-click one to wield it, or point at a * or ⚠ to read its catch."));
  sp_label_update(self->status, count > 0 ? text->str : _("No weapon matches."));
}

static void
show_verdict(SpWeaponsPage *self, const GPtrArray *shown)
{
  const SpWeaponRow *wielded = NULL;
  SpWeaponVerdict verdict = {0};
  g_autofree char *text = NULL;

  /* What you own is listed first. */
  if (self->rows->len > 0 &&
      g_array_index(self->rows, SpWeaponRow, 0).ownership == SP_OWNERSHIP_IN_USE)
    wielded = &g_array_index(self->rows, SpWeaponRow, 0);
  for (guint i = 0; i < shown->len; i++) {
    const SpWeaponRow *row = shown->pdata[i];

    if (!row->problem)
      sp_weapon_verdict_add(&verdict, (SpContender){&row->item,
                                                    row->figures.values[SP_FIGURE_DAMAGE_PER_TURN],
                                                    row->ownership});
  }
  if (wielded && verdict.best.item != &wielded->item)
    text = sp_weapon_verdict_describe(&verdict, _("what you wield"),
                                      wielded->figures.values[SP_FIGURE_DAMAGE_PER_TURN]);
  else
    text = sp_weapon_verdict_describe(&verdict, NULL, 0);
  sp_label_update(self->verdict, text ? text : _("There is no weapon here that you can use."));
}

static void
refill(SpWeaponsPage *self)
{
  g_autoptr(GPtrArray) shown = g_ptr_array_new();

  sp_ranged_panel_search(self->ranged, gtk_editable_get_text(GTK_EDITABLE(self->search)));
  if (!self->rows)
    return;
  for (guint i = 0; i < self->rows->len; i++)
    if (passes_filters(self, &g_array_index(self->rows, SpWeaponRow, i)))
      g_ptr_array_add(shown, &g_array_index(self->rows, SpWeaponRow, i));
  sp_data_table_show(self->table, shown);
  show_verdict(self, shown);
  show_status(self, shown->len);
}

static void
search_activated_cb(SpWeaponsPage *self)
{
  refill(self);
  sp_data_table_focus_rows(gtk_widget_get_mapped(GTK_WIDGET(self->table))
                               ? self->table
                               : sp_ranged_panel_get_table(self->ranged));
}

static gpointer
work_out_rows(gconstpointer input, GCancellable *cancellable)
{
  const SpGearRequest *request = input;

  return sp_weapon_table_new(&request->file->build, request->options, request->choice,
                             request->at_caps, cancellable);
}

static void
take_rows(gpointer owner, gpointer rows)
{
  SpWeaponsPage *self = owner;
  g_autoptr(GArray) old = self->rows;

  self->rows = rows;
  refill(self);
}

static void
sp_weapons_page_refresh(SpPanel *panel)
{
  static const SpWork work = {work_out_rows, take_rows, sp_gear_request_free,
                              (GDestroyNotify)g_array_unref};
  SpWeaponsPage *self = SP_WEAPONS_PAGE(panel);
  SpDocument *document = sp_panel_get_document(self);
  const bool is_ranged = gtk_stack_get_visible_child(self->views) == GTK_WIDGET(self->ranged);
  const SpSlot slot = is_ranged ? SP_SLOT_RANGED_WEAPON : SP_SLOT_WEAPON;
  const bool at_caps = gtk_check_button_get_active(self->at_caps);
  SpGearChoice choice;

  sp_gear_tools_follow(self->tools, &sp_document_get_build(document)->gear[slot]);
  choice = sp_gear_tools_read(self->tools);
  gtk_widget_set_visible(GTK_WIDGET(self->filters), !is_ranged);
  sp_ranged_panel_choose(self->ranged, choice, at_caps);
  if (!is_ranged)
    sp_panel_start_work(self, &work, sp_gear_request_new(document, choice, at_caps));
}

static void
row_activated_cb(SpWeaponsPage *self, const SpWeaponRow *row)
{
  SpDocument *document = sp_panel_get_document(self);
  SpBuild build = *sp_document_get_build(document);
  g_autofree char *name = sp_item_describe(&row->item);
  g_autoptr(GString) message = g_string_new(NULL);

  g_string_printf(message, _("Now wielding %s"), name);
  if (row->form != build.form)
    g_string_append_printf(message, _(", in %s"), sp_form_name(row->form));
  if (row->takes_other_hand)
    g_string_append(message, _(", with nothing in your other hand"));
  sp_weapon_row_apply(row, &build);
  if (!sp_build_equal(&build, sp_document_get_build(document)) &&
      sp_gear_equip_build(document, &build))
    sp_document_say(document, message->str, true);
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
add_filters(SpWeaponsPage *self)
{
  gtk_box_append(self->filters, make_filter(self, _("Filter by skill"), _("Any skill"), fill_skills,
                                            G_CALLBACK(skill_picked_cb)));
  gtk_box_append(self->filters, make_filter(self, _("Filter by trait"), _("Any trait"), fill_traits,
                                            G_CALLBACK(trait_picked_cb)));
}

static void
sp_weapons_page_finalize(GObject *object)
{
  SpWeaponsPage *self = SP_WEAPONS_PAGE(object);

  g_clear_pointer(&self->rows, g_array_unref);

  G_OBJECT_CLASS(sp_weapons_page_parent_class)->finalize(object);
}

static void
sp_weapons_page_class_init(SpWeaponsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_weapons_page_finalize;
  SP_PANEL_CLASS(klass)->refresh = sp_weapons_page_refresh;

  g_type_ensure(SP_TYPE_DATA_TABLE);
  g_type_ensure(SP_TYPE_GEAR_TOOLS);
  g_type_ensure(SP_TYPE_RANGED_PANEL);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-weapons-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, search);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, filters);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, tools);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, at_caps);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, table);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, status);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, views);
  gtk_widget_class_bind_template_child(widget_class, SpWeaponsPage, ranged);
  gtk_widget_class_bind_template_callback(widget_class, refill);
  gtk_widget_class_bind_template_callback(widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, sp_panel_refresh);
  gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
}

static void
sp_weapons_page_init(SpWeaponsPage *self)
{
  self->skill = SP_SKILL_NONE;
  self->trait = SP_TRAIT_NONE;
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_gear_tools_set_scope(self->tools, SP_GEAR_SCOPE_ALL);
  add_filters(self);
  sp_weapon_columns_add(self->table);
  g_signal_connect_object(self->views, "notify::visible-child", G_CALLBACK(sp_panel_refresh), self,
                          G_CONNECT_SWAPPED);
}
