/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-outfit-row.h"

#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

static const SpFigure shown_figures[] = {
    SP_FIGURE_DAMAGE_PER_TURN,
    SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
    SP_FIGURE_AC,
};

/* In characters, so that the columns line up at any size of text. */
enum {
  DAMAGE_WIDTH = 13,
  AC_WIDTH = 9,
  BUTTON_WIDTH = 6,
};

static GtkWidget *
new_figure(SpFigure figure, const SpFigures *figures, const SpOutfitBaseline *baseline)
{
  double value = figures->values[figure];
  double before = baseline->figures.values[figure];
  int order = sp_figure_compare(figure, value, before);
  g_autofree char *text = sp_figure_format(figure, value);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *caption = sp_label_new(sp_figure_short_name(figure), "note");
  bool is_goal = figure == sp_goal_figure(baseline->goal);

  gtk_box_append(GTK_BOX(line), sp_label_new(text, is_goal ? "heading" : NULL));
  if (order != 0) {
    g_autofree char *change = sp_figure_format_change(figure, value - before);
    g_autofree char *aside = g_strdup_printf("(%s)", change);
    GtkWidget *label = sp_label_new(aside, order > 0 ? "better" : "worse");

    gtk_widget_add_css_class(label, "caption");
    gtk_box_append(GTK_BOX(line), label);
  }
  gtk_label_set_width_chars(GTK_LABEL(caption), figure == SP_FIGURE_AC ? AC_WIDTH : DAMAGE_WIDTH);
  gtk_box_append(GTK_BOX(box), caption);
  gtk_box_append(GTK_BOX(box), line);
  gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text(box, sp_figure_name(figure));
  return box;
}

static GtkWidget *
new_apply_button(guint index, const char *form, bool is_present)
{
  GtkWidget *button = gtk_button_new_with_label(is_present ? _("In use") : _("Apply"));
  g_autofree char *label = g_strdup_printf(_("Apply the outfit for %s"), form);

  gtk_label_set_width_chars(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), BUTTON_WIDTH);
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  sp_widget_set_label(button, label);
  if (is_present) {
    gtk_widget_set_sensitive(button, FALSE);
    gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
  } else {
    sp_widget_set_class(button, "suggested-action", index == 0);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "optimizer.apply");
  }
  return button;
}

static GtkWidget *
new_change(SpSlot slot, const SpItem *item, const SpItem *present)
{
  g_autofree char *name = sp_outfit_describe_item(item);
  g_autofree char *markup =
      g_markup_printf_escaped("<span alpha='70%%'>%s</span> %s", sp_slot_name(slot), name);
  GtkWidget *label = sp_paragraph_new(NULL, "change");

  gtk_label_set_markup(GTK_LABEL(label), markup);
  if (present->type) {
    g_autofree char *present_name = sp_outfit_describe_item(present);
    g_autofree char *tooltip = g_strdup_printf(_("In place of %s"), present_name);

    gtk_widget_set_tooltip_text(label, tooltip);
  }
  return label;
}

static GtkWidget *
new_changes(const SpOutfit *outfit, const SpBuild *present, SpSlotSet changed)
{
  GtkWidget *box = sp_wrap_box_new(4, 4);

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (SP_HAS(changed, slot))
      sp_wrap_box_append(SP_WRAP_BOX(box),
                         new_change(slot, &outfit->build.gear[slot], &present->gear[slot]));
  }
  return box;
}

GtkWidget *
sp_outfit_row_new(const SpOutfit *outfit, guint index, const SpOutfitBaseline *baseline,
                  const char *const *caveats)
{
  SpSlotSet changed = sp_outfit_changed_slots(outfit, &baseline->build);
  g_autofree char *form = sp_outfit_describe_form(outfit, &baseline->build);
  g_autofree char *losses = sp_outfit_describe_losses(outfit, &baseline->build);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *title = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append(GTK_BOX(line), sp_form_swatch_new(outfit->figures.active));
  gtk_box_append(GTK_BOX(title), sp_paragraph_new(form, "heading"));
  if (losses)
    gtk_box_append(GTK_BOX(title), sp_paragraph_new(losses, "losses"));
  gtk_widget_set_hexpand(title, TRUE);
  gtk_widget_set_valign(title, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(line), title);
  for (gsize i = 0; i < G_N_ELEMENTS(shown_figures); i++)
    gtk_box_append(GTK_BOX(line), new_figure(shown_figures[i], &outfit->figures, baseline));
  gtk_box_append(
      GTK_BOX(line),
      new_apply_button(index, form, !changed && outfit->build.form == baseline->build.form));
  gtk_box_append(GTK_BOX(box), line);

  gtk_box_append(GTK_BOX(box), changed ? new_changes(outfit, &baseline->build, changed)
                                       : sp_paragraph_new(_("Your gear stays as it is."), "note"));
  for (; *caveats; caveats++)
    gtk_box_append(GTK_BOX(box), sp_paragraph_new(*caveats, "note"));
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE,
                      NULL);
}
