/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-number.h"

#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-strength.h"

static void
focus_changed_cb(GtkWidget *number, GtkStateFlags old G_GNUC_UNUSED, GtkEventController *wheel)
{
  bool focused = gtk_widget_get_state_flags(number) & GTK_STATE_FLAG_FOCUS_WITHIN;

  gtk_event_controller_set_propagation_phase(wheel, focused ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

/* Scrolling a page must not change the numbers that pass under the pointer. */
static void
tame_wheel(GtkWidget *number)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(number);

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

    if (!GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      continue;
    focus_changed_cb(number, 0, controller);
    g_signal_connect_object(number, "state-flags-changed", G_CALLBACK(focus_changed_cb), controller,
                            0);
  }
}

static void
use_small_icons(GtkWidget *number)
{
  for (GtkWidget *child = gtk_widget_get_first_child(number); child;
       child = gtk_widget_get_next_sibling(child))
    if (GTK_IS_BUTTON(child))
      gtk_button_set_icon_name(GTK_BUTTON(child), gtk_widget_has_css_class(child, "up")
                                                      ? "sp-plus-symbolic"
                                                      : "sp-minus-symbolic");
}

/* It runs after any reader that the caller connects, and clamps where GTK would refuse. */
static int
number_input_cb(GtkSpinButton *number, double *value)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(number))));
  char *end;
  double typed = (double)g_ascii_strtoll(text, &end, 10);

  *value = end == text || *end ? gtk_spin_button_get_value(number) : typed;
  return TRUE;
}

static gboolean
signed_output_cb(GtkSpinButton *number)
{
  g_autofree char *text = g_strdup_printf("%+d", gtk_spin_button_get_value_as_int(number));

  if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(number))))
    gtk_editable_set_text(GTK_EDITABLE(number), text);
  return TRUE;
}

static int
strength_input_cb(GtkSpinButton *number, double *value)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(number))));
  int index;

  *value = sp_strength_parse(text, &index) ? index : gtk_spin_button_get_value(number);
  /* The plain reader would take 19 for a step of the percentile. */
  g_signal_stop_emission_by_name(number, "input");
  return TRUE;
}

static gboolean
strength_output_cb(GtkSpinButton *number)
{
  g_autofree char *text = sp_strength_to_string(gtk_spin_button_get_value_as_int(number));

  if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(number))))
    gtk_editable_set_text(GTK_EDITABLE(number), text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(number), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                 -1);
  return TRUE;
}

GtkWidget *
sp_number_new(const char *label, int min, int max)
{
  GtkWidget *number =
      gtk_spin_button_new(gtk_adjustment_new(CLAMP(0, min, max), min, max, 1, 5, 0), 1, 0);

  /* Room for a sign. */
  gtk_editable_set_width_chars(GTK_EDITABLE(number), 1 + g_snprintf(NULL, 0, "%d", MAX(max, -min)));
  gtk_widget_add_css_class(number, "compact");
  gtk_widget_set_valign(number, GTK_ALIGN_CENTER);
  sp_widget_set_label(number, label);
  use_small_icons(number);
  tame_wheel(number);
  g_signal_connect_after(number, "input", G_CALLBACK(number_input_cb), NULL);
  return number;
}

void
sp_number_show_sign(GtkSpinButton *number)
{
  g_signal_connect(number, "output", G_CALLBACK(signed_output_cb), NULL);
  signed_output_cb(number);
}

void
sp_number_show_strength(GtkSpinButton *number)
{
  gtk_editable_set_width_chars(GTK_EDITABLE(number), (int)strlen("18/50"));
  g_signal_connect(number, "input", G_CALLBACK(strength_input_cb), NULL);
  g_signal_connect(number, "output", G_CALLBACK(strength_output_cb), NULL);
  strength_output_cb(number);
}
