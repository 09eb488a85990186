/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-target-bar.h"

#include "app/sheet/sp-facts.h"
#include "app/sheet/sp-place.h"
#include "app/sheet/sp-situation.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"

#include <glib/gi18n.h>

struct _SpTargetBar {
  GtkBox parent_instance;

  SpDocument *document;
  GtkWidget *monster;
  GtkWidget *facts;
  GtkToggleButton *situation;
};

G_DEFINE_FINAL_TYPE(SpTargetBar, sp_target_bar, GTK_TYPE_BOX)

static int
compare_choices(gconstpointer first, gconstpointer second)
{
  return g_ascii_strcasecmp((*(SpChoice *const *)first)->title,
                            (*(SpChoice *const *)second)->title);
}

static void
fill_monsters(GPtrArray *choices, gpointer data)
{
  const SpTarget *present = &sp_document_get_build(SP_TARGET_BAR(data)->document)->target;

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
  sp_place_write(SP_BUILD_PLACE(self->document, target.monster), &choice->data,
                 sizeof choice->data);
}

static void
refresh(SpTargetBar *self)
{
  const SpBuild *build = sp_document_get_build(self->document);
  g_autofree char *glyph = sp_monster_glyph(build->target.monster);
  g_autofree char *facts = sp_facts_of_target(&build->target);
  g_autofree char *situation = sp_situation_summarize(build);

  sp_picker_set_glyph(SP_PICKER(self->monster), glyph);
  sp_picker_set_text(SP_PICKER(self->monster), build->target.monster->name);
  sp_label_update(self->facts, facts);
  sp_fold_toggle_set_label(self->situation, situation);
}

static GtkWidget *
make_situation(gpointer document)
{
  return sp_situation_editor_new(document);
}

static void
sp_target_bar_class_init(SpTargetBarClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "targetbar");
}

static void
sp_target_bar_init(SpTargetBar *self)
{
  self->monster = sp_picker_new(_("Target"), fill_monsters, self);
  g_signal_connect_swapped(self->monster, "picked", G_CALLBACK(monster_picked_cb), self);
  self->facts = sp_label_new(NULL, "note");
  self->situation = sp_fold_toggle_new("");
  gtk_widget_set_name(GTK_WIDGET(self->situation), "situation");
}

GtkWidget *
sp_target_bar_new(SpDocument *document)
{
  SpTargetBar *self =
      g_object_new(SP_TYPE_TARGET_BAR, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  SpWrapBox *line = SP_WRAP_BOX(sp_wrap_box_new(10, 4));
  GtkWidget *geared = sp_place_check_new(SP_BUILD_PLACE(document, target.geared), _("Geared"));
  GtkWidget *adjacent = sp_place_number_new(SP_BUILD_PLACE(document, situation.adjacent),
                                            _("Adjacent monsters"), 1, SP_ADJACENT_MAX);

  self->document = document;
  gtk_widget_set_tooltip_text(geared, _("It wears its usual armor"));
  gtk_widget_set_tooltip_text(adjacent, _("Monsters next to you, the target included"));
  gtk_widget_set_hexpand(self->facts, TRUE);
  gtk_widget_set_halign(GTK_WIDGET(self->situation), GTK_ALIGN_START);
  sp_fold_attach(self->situation, GTK_BOX(self), make_situation, document);

  sp_wrap_box_append(line, sp_captioned_new(_("Against"), self->monster));
  sp_wrap_box_append(line, geared);
  sp_wrap_box_append(line, self->facts);
  sp_wrap_box_append(line, sp_captioned_new(_("Adjacent"), adjacent));
  sp_wrap_box_append(line, GTK_WIDGET(self->situation));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));

  sp_widget_follow_now(self, document, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
