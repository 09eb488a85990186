/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-situation-editor.h"

#include "app/sheet/sp-gear-choices.h"
#include "app/sheet/sp-item-details.h"
#include "app/sheet/sp-key-control.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-wrap-box.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

struct _SpSituationEditor {
  SpPanel parent_instance;

  SpKeyControl *ac;
  SpKeyControl *dr;
  SpKeyControl *hp;
  SpPicker *weapon;
  SpFold *weapon_details;
  AdwBin *weapon_bin;
};

G_DEFINE_FINAL_TYPE(SpSituationEditor, sp_situation_editor, SP_TYPE_PANEL)

static void
fill_weapons(GPtrArray *choices, gpointer self)
{
  sp_gear_choices_add_for_target(choices, sp_panel_get_document(self));
}

static void
weapon_picked_cb(SpSituationEditor *self, SpChoice *choice)
{
  sp_place_write(SP_BUILD_PLACE(sp_panel_get_document(self), target.weapon),
                 &choice->outcome->target.weapon, sizeof(SpItem));
}

static GtkWidget *
make_weapon_details(gpointer self)
{
  return sp_item_details_new(SP_BUILD_PLACE(sp_panel_get_document(self), target.weapon), true);
}

static void
show_weapon(SpSituationEditor *self, const SpItem *weapon)
{
  g_autofree char *name = weapon->type ? sp_item_describe(weapon) : g_strdup(_("its usual weapon"));

  sp_picker_set_text(self->weapon, name);
  gtk_widget_set_visible(GTK_WIDGET(self->weapon_details), weapon->type != NULL);
  if (!weapon->type)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->weapon_details), FALSE);
}

static void
sp_situation_editor_refresh(SpPanel *panel)
{
  SpSituationEditor *self = SP_SITUATION_EDITOR(panel);
  const SpTarget *target = &sp_panel_get_build(self)->target;

  show_weapon(self, &target->weapon);
  sp_key_control_set_usual(self->ac, sp_target_own_ac(target));
  sp_key_control_set_usual(self->dr, sp_target_own_dr(target));
  sp_key_control_set_usual(self->hp, sp_target_hp(target));
}

static void
sp_situation_editor_class_init(SpSituationEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_situation_editor_refresh;

  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_KEY_CONTROL);
  g_type_ensure(SP_TYPE_PICKER);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-situation-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, ac);
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, dr);
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, hp);
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, weapon);
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, weapon_details);
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, weapon_bin);
  gtk_widget_class_bind_template_callback(widget_class, weapon_picked_cb);
}

static void
sp_situation_editor_init(SpSituationEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_fill(self->weapon, fill_weapons, self);
  sp_fold_set_content(self->weapon_details, self->weapon_bin, make_weapon_details, self);
}
