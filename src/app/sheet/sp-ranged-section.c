/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-ranged-section.h"

#include "app/sheet/sp-key-control.h"
#include "app/sheet/sp-slot-row.h"

struct _SpRangedSection {
  SpPanel parent_instance;

  GtkBox *slots;
  GtkWidget *rows[SP_N_SLOTS];
  GtkWidget *fires_held;
  GtkWidget *distance;
};

G_DEFINE_FINAL_TYPE(SpRangedSection, sp_ranged_section, SP_TYPE_PANEL)

static bool
holds_launcher(const SpBuild *build)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_HANDS)
    if (sp_item_type_is_launcher(build->gear[slot].type))
      return true;
  return false;
}

static void
sp_ranged_section_refresh(SpPanel *panel)
{
  SpRangedSection *self = SP_RANGED_SECTION(panel);
  const SpBuild *build = sp_panel_get_build(self);
  const SpItemType *weapon = build->gear[SP_SLOT_RANGED_WEAPON].type;
  const SpItemType *second = build->gear[SP_SLOT_RANGED_OFFHAND].type;
  bool has_ammo = build->gear[SP_SLOT_AMMO].type != NULL;

  gtk_widget_set_visible(self->rows[SP_SLOT_RANGED_OFFHAND],
                         second || (weapon && weapon->tags[SP_TAG_GUN]));
  gtk_widget_set_visible(self->rows[SP_SLOT_AMMO], has_ammo || !weapon || weapon->ranged.fires ||
                                                       (second && second->ranged.fires));
  gtk_widget_set_visible(self->fires_held,
                         !weapon && !has_ammo && (build->ranged || holds_launcher(build)));
  gtk_widget_set_visible(self->distance, sp_build_has_ranged(build));
}

static void
sp_ranged_section_class_init(SpRangedSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_ranged_section_refresh;

  g_type_ensure(SP_TYPE_KEY_CONTROL);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-ranged-section.ui");
  gtk_widget_class_bind_template_child(widget_class, SpRangedSection, slots);
  gtk_widget_class_bind_template_child(widget_class, SpRangedSection, fires_held);
  gtk_widget_class_bind_template_child(widget_class, SpRangedSection, distance);
}

static void
sp_ranged_section_init(SpRangedSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  SP_FOR_SLOTS (slot, SP_SLOTS_RANGED) {
    self->rows[slot] = sp_slot_row_new(slot);
    gtk_box_append(self->slots, self->rows[slot]);
  }
}
