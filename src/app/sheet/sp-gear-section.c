/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-gear-section.h"

#include "app/sheet/sp-guess-mark.h"
#include "app/sheet/sp-place.h"
#include "app/sheet/sp-ranged-section.h"
#include "app/sheet/sp-slot-row.h"
#include "app/sheet/sp-trait-list.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-picker.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

struct _SpGearSection {
  SpPanel parent_instance;

  GtkBox *hands;
  GtkWidget *form_box;
  SpPicker *form;
  SpFold *traits;
  AdwBin *traits_bin;
  GtkBox *worn;
};

G_DEFINE_FINAL_TYPE(SpGearSection, sp_gear_section, SP_TYPE_PANEL)

static void
fill_forms(GPtrArray *choices, gpointer data)
{
  const SpReport *report = sp_panel_get_report(data);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const double *values = report->forms[form].values;
    g_autofree char *damage =
        sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, values[SP_FIGURE_DAMAGE_PER_TURN]);
    g_autofree char *ac = sp_figure_format(SP_FIGURE_AC, values[SP_FIGURE_AC]);
    SpChoice *choice = sp_choice_add(choices, sp_form_name(form), form == report->build.form);

    choice->value = form;
    choice->facts = sp_form_summary_describe_obstacle(&report->build, report->options.rules, form);
    if (!choice->facts)
      choice->facts = g_strdup_printf(_("%s dmg/turn · AC %s"), damage, ac);
  }
}

static void
form_picked_cb(SpGearSection *self, SpChoice *choice)
{
  sp_place_write(SP_BUILD_PLACE(sp_panel_get_document(self), form), &choice->value,
                 sizeof choice->value);
}

static void
sp_gear_section_refresh(SpPanel *panel)
{
  SpGearSection *self = SP_GEAR_SECTION(panel);
  const SpBuild *build = sp_panel_get_build(self);

  gtk_widget_set_visible(self->form_box, sp_build_can_learn_forms(build));
  sp_picker_set_text(self->form, sp_form_name(build->form));
}

static void
sp_gear_section_setup(SpPanel *panel)
{
  sp_guess_mark_attach(GTK_WIDGET(SP_GEAR_SECTION(panel)->form), sp_panel_get_document(panel),
                       "form");
}

static void
sp_gear_section_class_init(SpGearSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->setup = sp_gear_section_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_gear_section_refresh;

  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_PICKER);
  g_type_ensure(SP_TYPE_RANGED_SECTION);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-gear-section.ui");
  gtk_widget_class_bind_template_child(widget_class, SpGearSection, hands);
  gtk_widget_class_bind_template_child(widget_class, SpGearSection, form_box);
  gtk_widget_class_bind_template_child(widget_class, SpGearSection, form);
  gtk_widget_class_bind_template_child(widget_class, SpGearSection, traits);
  gtk_widget_class_bind_template_child(widget_class, SpGearSection, traits_bin);
  gtk_widget_class_bind_template_child(widget_class, SpGearSection, worn);
  gtk_widget_class_bind_template_callback(widget_class, form_picked_cb);
}

static void
add_rows(GtkBox *box, SpSlotSet slots)
{
  SP_FOR_SLOTS (slot, slots)
    gtk_box_append(box, sp_slot_row_new(slot));
}

static void
sp_gear_section_init(SpGearSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_fill(self->form, fill_forms, self);
  sp_fold_set_panel(self->traits, self->traits_bin, SP_TYPE_TRAIT_LIST);
  add_rows(self->hands, SP_SLOTS_HANDS);
  add_rows(self->worn, SP_SLOTS_WORN);
}
