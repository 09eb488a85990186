/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-target-bar.h"

#include "app/sheet/sp-facts.h"
#include "app/sheet/sp-key-control.h"
#include "app/sheet/sp-situation-editor.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

struct _SpTargetBar {
  SpPanel parent_instance;

  GtkWidget *monster;
  GtkWidget *facts;
  GtkWidget *forms_at_box;
  SpPicker *forms_at;
  SpFold *situation;
  AdwBin *situation_bin;
};

G_DEFINE_FINAL_TYPE(SpTargetBar, sp_target_bar, SP_TYPE_PANEL)

static int
compare_choices(gconstpointer first, gconstpointer second)
{
  return g_ascii_strcasecmp((*(SpChoice *const *)first)->title,
                            (*(SpChoice *const *)second)->title);
}

static void
fill_monsters(GPtrArray *choices, gpointer data)
{
  const SpTarget *present = &sp_panel_get_build(data)->target;

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++) {
    SpTarget target = {.monster = sp_catalogue_monster(i), .geared = present->geared};
    SpChoice *choice =
        sp_choice_add(choices, target.monster->name, target.monster == present->monster);
    g_autofree char *facts = sp_facts_of_target(&target);

    choice->data = target.monster;
    choice->glyph = sp_monster_glyph(target.monster);
    choice->facts = target.monster->tags[SP_MONSTER_TAG_ANACHRONONAUT_QUEST]
                        ? g_strdup_printf(_("%s · Anachrononaut quest"), facts)
                        : g_steal_pointer(&facts);
  }
  g_ptr_array_sort(choices, compare_choices);
}

static void
monster_picked_cb(SpTargetBar *self, SpChoice *choice)
{
  sp_place_write(SP_BUILD_PLACE(sp_panel_get_document(self), target.monster), &choice->data,
                 sizeof choice->data);
}

static const char *
name_forms_at(SpRank rank)
{
  return rank == SP_RANK_UNSTATED ? _("As trained") : sp_rank_name(rank);
}

static void
fill_ranks(GPtrArray *choices, gpointer data)
{
  static const SpRank ranks[] = {SP_RANK_UNSTATED, SP_RANK_BASIC, SP_RANK_SKILLED, SP_RANK_EXPERT};
  SpRank present = sp_document_get_forms_at(sp_panel_get_document(data));

  for (gsize i = 0; i < G_N_ELEMENTS(ranks); i++)
    sp_choice_add(choices, name_forms_at(ranks[i]), ranks[i] == present)->value = ranks[i];
}

static void
rank_picked_cb(SpTargetBar *self, SpChoice *choice)
{
  sp_document_set_forms_at(sp_panel_get_document(self), choice->value);
}

static char *
describe_fight(const SpBuild *build)
{
  const SpTarget *target = &build->target;
  g_autoptr(GPtrArray) clauses = g_ptr_array_new_null_terminated(0, g_free, TRUE);

  g_ptr_array_add(clauses, sp_facts_of_target(target));
  if (target->ac.is_set || target->dr.is_set || target->hp.is_set)
    g_ptr_array_add(clauses, g_strdup(_("You have changed its figures")));
  sp_situation_describe(build, clauses);
  return g_strjoinv(" · ", (GStrv)clauses->pdata);
}

static void
sp_target_bar_refresh(SpPanel *panel)
{
  SpTargetBar *self = SP_TARGET_BAR(panel);
  const SpBuild *build = sp_panel_get_build(self);
  SpRank forms_at = sp_document_get_forms_at(sp_panel_get_document(self));
  g_autofree char *glyph = sp_monster_glyph(build->target.monster);
  g_autofree char *facts = describe_fight(build);

  sp_picker_set_glyph(SP_PICKER(self->monster), glyph);
  sp_picker_set_text(SP_PICKER(self->monster), build->target.monster->name);
  sp_label_update(self->facts, facts);

  gtk_widget_set_visible(self->forms_at_box,
                         forms_at != SP_RANK_UNSTATED || sp_build_can_learn_forms(build));
  sp_picker_set_text(self->forms_at, name_forms_at(forms_at));
  sp_widget_set_class(self->forms_at, "suggested-action", forms_at != SP_RANK_UNSTATED);
}

static void
sp_target_bar_class_init(SpTargetBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_target_bar_refresh;
  gtk_widget_class_set_css_name(widget_class, "targetbar");

  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_KEY_CONTROL);
  g_type_ensure(SP_TYPE_PICKER);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-target-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, SpTargetBar, monster);
  gtk_widget_class_bind_template_child(widget_class, SpTargetBar, facts);
  gtk_widget_class_bind_template_child(widget_class, SpTargetBar, forms_at_box);
  gtk_widget_class_bind_template_child(widget_class, SpTargetBar, forms_at);
  gtk_widget_class_bind_template_child(widget_class, SpTargetBar, situation);
  gtk_widget_class_bind_template_child(widget_class, SpTargetBar, situation_bin);
  gtk_widget_class_bind_template_callback(widget_class, monster_picked_cb);
  gtk_widget_class_bind_template_callback(widget_class, rank_picked_cb);
}

static void
sp_target_bar_init(SpTargetBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_fill(SP_PICKER(self->monster), fill_monsters, self);
  sp_picker_set_fill(self->forms_at, fill_ranks, self);
  sp_fold_set_panel(self->situation, self->situation_bin, SP_TYPE_SITUATION_EDITOR);
}
