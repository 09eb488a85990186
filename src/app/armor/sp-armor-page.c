/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-page.h"

#include "app/armor/sp-armor-details.h"
#include "app/armor/sp-armor-plot.h"
#include "app/armor/sp-armor-table.h"
#include "app/armor/sp-figure-axis.h"
#include "app/chart/sp-chart.h"
#include "app/widgets/sp-number.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

struct _SpArmorPage {
  SpPanel parent_instance;

  GtkToggleButton *plot_button;
  GtkBox *enchantment_box;
  GtkSpinButton *enchantment;
  GtkDropDown *material;
  GtkCheckButton *artifacts;
  GtkStack *views;
  GtkWidget *matrix_view;
  GtkEditable *search;
  GtkDropDown *allowed;
  GtkDropDown *shading;
  SpArmorTable *table;
  GtkLabel *key;
  GtkWidget *plot_view;
  SpChart *plot;
  GtkDropDown *protection;
  SpArmorDetails *details;

  SpArmorSurvey *survey;
  /* The row whose details show, or -1 for what is worn. */
  int selected;
  /* The worn suit that the controls last followed. */
  SpItem followed;
};

G_DEFINE_FINAL_TYPE(SpArmorPage, sp_armor_page, SP_TYPE_PANEL)

typedef struct {
  SpBuild build;
  SpReportOptions options;
  SpArmorChoice choice;
} Request;

static const SpFigure shading_figures[] = {
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_AC,
    SP_FIGURE_ENEMY_HIT_CHANCE,
    SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
};

static const SpFigure protection_figures[] = {
    SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
    SP_FIGURE_AC,
    SP_FIGURE_ENEMY_HIT_CHANCE,
};

static void
show_details(SpArmorPage *self)
{
  const SpItem *worn = &self->survey->build.gear[SP_SLOT_BODY];
  const SpItem *suit =
      self->selected < 0 ? worn : &sp_armor_survey_row(self->survey, self->selected)->item;

  sp_armor_details_show(self->details, self->survey, suit);
  gtk_widget_set_visible(GTK_WIDGET(self->details), TRUE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "armor.wear", !sp_item_equal(suit, worn));
}

static void
show_key(SpArmorPage *self)
{
  const SpArmorRow *row = sp_armor_survey_row(self->survey, 0);
  g_autoptr(GString) key =
      g_string_new(_("A stronger shade is better. Bold is the suit’s best form, × is blocked."));
  bool has_brackets = false;

  for (guint i = 0; i < self->survey->matrix->len; i++) {
    for (SpForm form = 0; form < SP_N_FORMS; form++)
      has_brackets |= !row[i].obstacles[form] && row[i].forms[form].active != form;
  }
  if (has_brackets)
    g_string_append_printf(key, " %s",
                           _("Brackets: allowed, but you lack the skill or a lit saber."));
  sp_label_update(self->key, key->str);
}

/* Only the view that shows is filled. */
static void
show_survey(SpArmorPage *self)
{
  bool as_plot = gtk_toggle_button_get_active(self->plot_button);

  gtk_stack_set_visible_child(self->views, as_plot ? self->plot_view : self->matrix_view);
  if (!self->survey)
    return;
  if (as_plot) {
    g_autoptr(SpChartData) data = sp_armor_plot_new(
        self->survey, protection_figures[gtk_drop_down_get_selected(self->protection)]);

    sp_chart_set_data(self->plot, data);
  } else {
    sp_armor_table_show(self->table, self->survey,
                        shading_figures[gtk_drop_down_get_selected(self->shading)]);
    sp_armor_table_select(self->table, self->selected);
    show_key(self);
  }
}

static gpointer
make_survey(gconstpointer input, G_GNUC_UNUSED GCancellable *cancellable)
{
  const Request *request = input;

  return sp_armor_survey_new(&request->build, request->options, request->choice);
}

static void
survey_made_cb(gpointer owner, gpointer survey)
{
  SpArmorPage *self = owner;

  g_clear_pointer(&self->survey, sp_armor_survey_unref);
  self->survey = survey;
  if (self->selected >= (int)self->survey->matrix->len)
    self->selected = -1;
  show_survey(self);
  show_details(self);
}

static void
start_survey(SpArmorPage *self)
{
  static const SpWork work = {make_survey, survey_made_cb, g_free,
                              (GDestroyNotify)sp_armor_survey_unref};
  guint material = gtk_drop_down_get_selected(self->material);
  Request request = {
      *sp_panel_get_build(self),
      sp_document_get_options(sp_panel_get_document(self)),
      {
          .enchantment = gtk_spin_button_get_value_as_int(self->enchantment),
          .material = material > 0 ? sp_catalogue_material(material - 1) : NULL,
          .artifacts = gtk_check_button_get_active(self->artifacts),
      },
  };

  sp_panel_start_work(self, &work, g_memdup2(&request, sizeof request));
}

/* Unless the player has set another, the matrix keeps to the worn suit's enchantment, so that its
 * rows compare with the build. */
static void
sp_armor_page_refresh(SpPanel *panel)
{
  SpArmorPage *self = SP_ARMOR_PAGE(panel);
  const SpItem *worn = &sp_panel_get_build(self)->gear[SP_SLOT_BODY];

  if (worn->type && !sp_item_equal(worn, &self->followed)) {
    if (gtk_spin_button_get_value_as_int(self->enchantment) == self->followed.enchantment)
      gtk_spin_button_set_value(self->enchantment, worn->enchantment);
    if (worn->type->is_artifact)
      gtk_check_button_set_active(self->artifacts, TRUE);
    self->followed = *worn;
  }
  start_survey(self);
}

static void
filter_changed_cb(SpArmorPage *self)
{
  sp_armor_table_filter(self->table, gtk_editable_get_text(self->search),
                        (int)gtk_drop_down_get_selected(self->allowed) - 1);
}

static void
suit_selected_cb(SpArmorPage *self, guint index)
{
  if (self->selected == (int)index)
    return;
  self->selected = (int)index;
  show_details(self);
}

static void
suit_activated_cb(SpArmorPage *self, guint index)
{
  SpBuild build = *sp_panel_get_build(self);
  const SpItem *suit = &sp_armor_survey_row(self->survey, index)->item;
  g_autofree char *name = sp_item_describe(suit);
  g_autofree char *message = g_strdup_printf(_("Now wearing %s"), name);

  if (sp_item_equal(suit, &build.gear[SP_SLOT_BODY]))
    return;
  build.gear[SP_SLOT_BODY] = *suit;
  sp_document_set_build(sp_panel_get_document(self), &build);
  sp_document_say(sp_panel_get_document(self), message, true);
}

static void
point_activated_cb(SpArmorPage *self, guint series, guint point)
{
  const SpChartData *data = sp_chart_get_data(self->plot);
  const char *name = sp_chart_series_point(g_ptr_array_index(data->series, series), point)->label;

  for (guint i = 0; i < self->survey->matrix->len; i++) {
    if (g_str_equal(sp_armor_survey_row(self->survey, i)->item.type->name, name))
      suit_selected_cb(self, i);
  }
}

static void
wear_cb(GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  SpArmorPage *self = SP_ARMOR_PAGE(widget);

  if (self->selected >= 0)
    suit_activated_cb(self, self->selected);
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
  sp_figure_fill_drop_down(self->shading, shading_figures, G_N_ELEMENTS(shading_figures));
  sp_figure_fill_drop_down(self->protection, protection_figures, G_N_ELEMENTS(protection_figures));

  self->enchantment = GTK_SPIN_BUTTON(
      sp_number_new(_("Enchantment of every suit"), SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX));
  sp_number_show_sign(self->enchantment);
  gtk_box_append(self->enchantment_box, GTK_WIDGET(self->enchantment));
}

static void
sp_armor_page_dispose(GObject *object)
{
  SpArmorPage *self = SP_ARMOR_PAGE(object);

  g_clear_pointer(&self->survey, sp_armor_survey_unref);

  G_OBJECT_CLASS(sp_armor_page_parent_class)->dispose(object);
}

static void
sp_armor_page_class_init(SpArmorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_armor_page_refresh;
  G_OBJECT_CLASS(klass)->dispose = sp_armor_page_dispose;

  g_type_ensure(SP_TYPE_ARMOR_DETAILS);
  g_type_ensure(SP_TYPE_ARMOR_TABLE);
  g_type_ensure(SP_TYPE_CHART);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-armor-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, plot_button);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, enchantment_box);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, material);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, artifacts);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, views);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, matrix_view);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, search);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, allowed);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, shading);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, table);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, key);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, plot_view);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, plot);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, protection);
  gtk_widget_class_bind_template_child(widget_class, SpArmorPage, details);
  gtk_widget_class_bind_template_callback(widget_class, show_survey);
  gtk_widget_class_bind_template_callback(widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback(widget_class, suit_selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, suit_activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, point_activated_cb);
  gtk_widget_class_install_action(widget_class, "armor.wear", NULL, wear_cb);
}

static void
connect_control(SpArmorPage *self, gpointer control, const char *signal,
                void (*callback)(SpArmorPage *))
{
  g_signal_connect_swapped(control, signal, G_CALLBACK(callback), self);
}

static void
sp_armor_page_init(SpArmorPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->selected = -1;
  fill_controls(self);
  connect_control(self, self->enchantment, "value-changed", start_survey);
  connect_control(self, self->material, "notify::selected", start_survey);
  connect_control(self, self->artifacts, "toggled", start_survey);
  connect_control(self, self->allowed, "notify::selected", filter_changed_cb);
  connect_control(self, self->shading, "notify::selected", show_survey);
  connect_control(self, self->protection, "notify::selected", show_survey);
}
