/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/crawl/sp-crawl-inputs.h"

#include "app/widgets/sp-number.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  SpCrawlInputs *owner;
  const SpCrawlInput *input;
  GtkWidget *row;
  GtkWidget *control;
} Field;

struct _SpCrawlInputs {
  AdwBin parent_instance;

  SpCrawlQuery query;
  Field fields[SP_CRAWL_MAX_INPUTS];
  guint n_fields;
};

G_DEFINE_FINAL_TYPE(SpCrawlInputs, sp_crawl_inputs, ADW_TYPE_BIN)

static guint changed_signal;

static void
set_value(Field *field, int value)
{
  SpCrawlInputs *self = field->owner;

  if (value == sp_crawl_query_get(&self->query, field->input))
    return;
  sp_crawl_query_set(&self->query, field->input, value);
  /* One input can set the upper limit of another. */
  for (Field *other = self->fields; other < self->fields + self->n_fields; other++)
    if (other->input->max_key)
      gtk_spin_button_set_range(GTK_SPIN_BUTTON(other->control), other->input->min,
                                sp_crawl_query_get_max(&self->query, other->input));
  g_signal_emit(self, changed_signal, 0);
}

static void
number_changed_cb(GtkSpinButton *number, Field *field)
{
  set_value(field, gtk_spin_button_get_value_as_int(number));
}

static void
flag_changed_cb(GtkSwitch *flag, GParamSpec *pspec G_GNUC_UNUSED, Field *field)
{
  set_value(field, gtk_switch_get_active(flag));
}

static void
picked_cb(SpPicker *picker, SpChoice *choice, Field *field)
{
  sp_picker_set_text(picker, choice->title);
  set_value(field, choice->value);
}

static void
list_choices(GPtrArray *choices, gpointer data)
{
  const Field *field = data;
  const int present = sp_crawl_query_get(&field->owner->query, field->input);

  for (int value = 0; value <= sp_crawl_input_get_max(field->input); value++)
    sp_choice_add(choices, sp_crawl_input_get_choice_name(field->input, value), value == present)
        ->value = value;
}

static GtkWidget *
make_control(Field *field, const SpCrawlQuery *query)
{
  const SpCrawlInput *input = field->input;
  const int value = sp_crawl_query_get(query, input);
  GtkWidget *control = NULL;

  switch (input->kind) {
  case SP_CRAWL_INPUT_NUMBER:
    control = sp_number_new(_(input->label), input->min, sp_crawl_query_get_max(query, input));
    gtk_editable_set_width_chars(GTK_EDITABLE(control), input->max > 9999 ? 6 : 4);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(control), 4);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), value);
    g_signal_connect(control, "value-changed", G_CALLBACK(number_changed_cb), field);
    break;
  case SP_CRAWL_INPUT_FLAG:
    control = g_object_new(GTK_TYPE_SWITCH, "active", value, NULL);
    sp_widget_set_label(control, _(input->label));
    g_signal_connect(control, "notify::active", G_CALLBACK(flag_changed_cb), field);
    break;
  case SP_CRAWL_INPUT_CHOICE:
    control = sp_picker_new(_(input->label), list_choices, field);
    sp_picker_set_text(SP_PICKER(control), sp_crawl_input_get_choice_name(input, value));
    g_signal_connect(control, "picked", G_CALLBACK(picked_cb), field);
    break;
  }
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  gtk_widget_set_name(control, input->key);
  return control;
}

static GtkWidget *
make_row(const SpCrawlInput *input, GtkWidget *control)
{
  AdwActionRow *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(input->label));
  if (input->hint)
    adw_action_row_set_subtitle(row, _(input->hint));
  adw_action_row_add_suffix(row, control);
  adw_action_row_set_activatable_widget(row, control);
  return GTK_WIDGET(row);
}

static void
sp_crawl_inputs_class_init(SpCrawlInputsClass *klass)
{
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_crawl_inputs_init(SpCrawlInputs *self)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class(list, "boxed-list");
  sp_widget_set_label(list, _("Inputs"));
  adw_bin_set_child(ADW_BIN(self), list);
}

void
sp_crawl_inputs_fill(SpCrawlInputs *self, const SpCrawlCalculator *calculator)
{
  g_return_if_fail(SP_IS_CRAWL_INPUTS(self) && self->n_fields == 0 && calculator);

  sp_crawl_query_init(&self->query, calculator);
  for (const SpCrawlInput *input = calculator->inputs; input->key; input++) {
    Field *field = &self->fields[self->n_fields++];

    *field = (Field){self, input};
    field->control = make_control(field, &self->query);
    field->row = make_row(input, field->control);
    gtk_list_box_append(GTK_LIST_BOX(adw_bin_get_child(ADW_BIN(self))), field->row);
  }
}

const SpCrawlQuery *
sp_crawl_inputs_get_query(SpCrawlInputs *self)
{
  g_return_val_if_fail(SP_IS_CRAWL_INPUTS(self), NULL);

  return &self->query;
}

void
sp_crawl_inputs_show_used(SpCrawlInputs *self, const SpCrawlAnswer *answer)
{
  g_return_if_fail(SP_IS_CRAWL_INPUTS(self) && answer);

  for (Field *field = self->fields; field < self->fields + self->n_fields; field++)
    gtk_widget_set_visible(field->row, sp_crawl_answer_uses(answer, field->input));
}
