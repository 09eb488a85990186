/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-page.h"

#include "app/armor/sp-armor-details.h"
#include "app/armor/sp-armor-table.h"
#include "app/armor/sp-figure-drop-down.h"
#include "app/armor/sp-gear-request.h"
#include "app/armor/sp-gear-tools.h"
#include "app/forms/sp-notes-button.h"
#include "app/sheet/sp-gear.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

struct _SpArmorPage {
  SpPanel parent_instance;

  SpGearTools *tools;
  GtkWidget *material_box;
  GtkDropDown *material;
  GtkEditable *search;
  GtkWidget *form_tools;
  GtkDropDown *figure;
  GtkDropDown *allowed;
  SpArmorTable *table;
  GtkLabel *key;
  SpNotesButton *omissions;
  SpArmorDetails *details;

  SpArmorSurvey *survey;
  /* The suit whose details show. While the survey has none such, they are of what is worn. */
  SpItem selected;
};

G_DEFINE_FINAL_TYPE(SpArmorPage, sp_armor_page, SP_TYPE_PANEL)

/* The page opens on the first, which is the one that suits differ in most. */
static const SpFigure cell_figures[] = {
    SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN,
    SP_FIGURE_AC,
    SP_FIGURE_WIN_CHANCE,
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_HP_LOST,
    SP_FIGURE_ENEMY_HIT_CHANCE,
};

enum {
  /* A character with no forms gets a column for each of the first few. */
  N_FORMLESS_FIGURES = 4,
};

static bool
needs_duels(SpArmorPage *self)
{
  return !sp_build_can_learn_forms(sp_panel_get_build(self)) ||
         SP_HAS(SP_FIGURES_OF_DUEL, cell_figures[gtk_drop_down_get_selected(self->figure)]);
}

static void
show_details(SpArmorPage *self)
{
  int index = sp_armor_survey_find(self->survey, &self->selected);
  const SpArmorRow *row =
      index < 0 ? &self->survey->worn : sp_armor_survey_row(self->survey, index);

  sp_armor_details_show(self->details, self->survey, row);
  gtk_widget_set_visible(GTK_WIDGET(self->details), TRUE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "armor.wear",
                                row->ownership != SP_OWNERSHIP_IN_USE);
}

static void
show_key(SpArmorPage *self)
{
  const SpArmorSurvey *survey = self->survey;
  g_autoptr(GString) key = g_string_new(_("A stronger shade is better."));
  bool has_brackets = false;

  for (guint i = 0; i < survey->matrix->len; i++) {
    const SpArmorRow *row = sp_armor_survey_row(survey, i);

    for (SpForm form = 0; form < SP_N_FORMS; form++)
      has_brackets |=
          SP_HAS(survey->forms, form) && !row->obstacles[form] && row->forms[form].active != form;
  }
  if (survey->forms)
    g_string_append_printf(key, " %s",
                           _("Bold is the suit’s best form, and × a form that it blocks."));
  if (has_brackets)
    g_string_append_printf(
        key, " %s", _("A form in brackets is allowed, but you lack the skill or a lit saber."));
  if (survey->options.duel_fights > 0) {
    g_string_append_c(key, ' ');
    g_string_append_printf(key, _("Duels here are estimates, from %d fights each."),
                           survey->options.duel_fights);
  }
  sp_label_update(self->key, key->str);
}

static void
show_omissions(SpArmorPage *self, const SpArmorColumns *columns)
{
  SpAspects aspects = SP_ASPECT_NONE;
  g_auto(GStrv) sentences = NULL;

  for (int i = 0; i < columns->count; i++)
    aspects |= sp_figure_aspects(columns->columns[i].figure);
  sentences = sp_omissions_list_about(sp_panel_get_report(self)->omissions, aspects);
  sp_notes_button_show_omissions(self->omissions, sentences);
}

static void
filter_changed_cb(SpArmorPage *self)
{
  sp_armor_table_filter(self->table, gtk_editable_get_text(self->search),
                        (int)gtk_drop_down_get_selected(self->allowed) - 1);
}

static void
search_activated_cb(SpArmorPage *self)
{
  filter_changed_cb(self);
  sp_armor_table_focus_suits(self->table);
}

static void
show_survey(SpArmorPage *self)
{
  guint first;
  SpArmorColumns columns;

  gtk_widget_set_visible(self->form_tools, self->survey->forms != 0);
  if (!self->survey->forms)
    gtk_drop_down_set_selected(self->allowed, 0);
  first = self->survey->forms ? gtk_drop_down_get_selected(self->figure) : 0;
  columns = sp_armor_survey_choose_columns(self->survey, &cell_figures[first],
                                           self->survey->forms ? 1 : N_FORMLESS_FIGURES);
  sp_armor_table_show(self->table, self->survey, &columns);
  sp_armor_table_select(self->table, sp_armor_survey_find(self->survey, &self->selected));
  show_key(self);
  show_omissions(self, &columns);
}

static gpointer
make_survey(gconstpointer input, GCancellable *cancellable)
{
  const SpGearRequest *request = input;

  return sp_armor_survey_new(request->options, request->choice, cancellable);
}

static void
survey_made_cb(gpointer owner, gpointer survey)
{
  SpArmorPage *self = owner;

  g_clear_pointer(&self->survey, sp_armor_survey_unref);
  self->survey = survey;
  sp_widget_set_class(self->table, "stale", false);
  show_survey(self);
  show_details(self);
}

static void
sp_armor_page_refresh(SpPanel *panel)
{
  static const SpWork work = {make_survey, survey_made_cb, sp_gear_request_free,
                              (GDestroyNotify)sp_armor_survey_unref};
  SpArmorPage *self = SP_ARMOR_PAGE(panel);
  SpDocument *document = sp_panel_get_document(self);
  guint material = gtk_drop_down_get_selected(self->material);
  SpGearRequest *request;

  sp_gear_tools_follow(self->tools, &sp_document_get_build(document)->gear[SP_SLOT_BODY]);
  request = sp_gear_request_new(document, sp_gear_tools_read(self->tools), false);
  request->choice.material = material > 0 ? sp_catalogue_material(material - 1) : NULL;
  gtk_widget_set_visible(self->material_box, request->choice.scope != SP_GEAR_SCOPE_OWNED);
  request->options.duel_fights = needs_duels(self) ? SP_DUEL_QUICK_FIGHTS : 0;
  sp_widget_set_class(self->table, "stale", needs_duels(self));
  sp_panel_start_work(self, &work, request);
}

static void
suit_selected_cb(SpArmorPage *self, guint index)
{
  self->selected = sp_armor_survey_row(self->survey, index)->item;
  show_details(self);
}

static void
suit_activated_cb(SpArmorPage *self, guint index)
{
  sp_gear_wear(sp_panel_get_document(self), SP_SLOT_BODY,
               &sp_armor_survey_row(self->survey, index)->item);
}

static void
wear_cb(GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  SpArmorPage *self = SP_ARMOR_PAGE(widget);
  int index = self->survey ? sp_armor_survey_find(self->survey, &self->selected) : -1;

  if (index >= 0)
    suit_activated_cb(self, index);
}

static void
fill_controls(SpArmorPage *self)
{
  g_autoptr(GtkStringList) materials = gtk_string_list_new((const char *[]){_("Its own"), NULL});
  g_autoptr(GtkStringList) forms = gtk_string_list_new((const char *[]){_("Any form"), NULL});

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MATERIALS); i++)
    gtk_string_list_append(materials, sp_catalogue_material(i)->name);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    gtk_string_list_take(forms, g_strdup_printf(_("Allows %s"), sp_form_name(form)));
  gtk_drop_down_set_model(self->material, G_LIST_MODEL(materials));
  gtk_drop_down_set_model(self->allowed, G_LIST_MODEL(forms));
  sp_figure_drop_down_fill(self->figure, cell_figures, G_N_ELEMENTS(cell_figures));
}

static void
sp_armor_page_dispose(GObject *object)
{
  g_clear_pointer(&SP_ARMOR_PAGE(object)->survey, sp_armor_survey_unref);

  G_OBJECT_CLASS(sp_armor_page_parent_class)->dispose(object);
}

static void
sp_armor_page_class_init(SpArmorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_armor_page_dispose;
  SP_PANEL_CLASS(klass)->refresh = sp_armor_page_refresh;

  g_type_ensure(SP_TYPE_ARMOR_DETAILS);
  g_type_ensure(SP_TYPE_ARMOR_TABLE);
  g_type_ensure(SP_TYPE_GEAR_TOOLS);
  g_type_ensure(SP_TYPE_NOTES_BUTTON);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-armor-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, tools);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, material_box);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, material);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, search);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, form_tools);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, figure);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, allowed);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, table);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, key);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, omissions);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, details);
  gtk_widget_class_bind_template_callback(widget_class, sp_panel_refresh);
  gtk_widget_class_bind_template_callback(widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback(widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, suit_selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, suit_activated_cb);
  gtk_widget_class_install_action(widget_class, "armor.wear", NULL, wear_cb);
}

static void
sp_armor_page_init(SpArmorPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  fill_controls(self);
  g_signal_connect_swapped(self->material, "notify::selected", G_CALLBACK(sp_panel_refresh), self);
  g_signal_connect_swapped(self->allowed, "notify::selected", G_CALLBACK(filter_changed_cb), self);
  g_signal_connect_swapped(self->figure, "notify::selected", G_CALLBACK(sp_panel_refresh), self);
}
