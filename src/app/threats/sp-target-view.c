/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-target-view.h"

#include "app/forms/sp-notes-button.h"
#include "app/threats/sp-card-columns.h"
#include "app/threats/sp-danger-card.h"
#include "app/threats/sp-remedy-card.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "rules/explain/sp-dangers.h"
#include "rules/explain/sp-duel-notes.h"

#include <glib/gi18n.h>

#define ASPECTS_SHOWN                                                                              \
  (SP_ASPECTS_OF_ROUND | SP_ASPECT_TARGET_PASSIVES | SP_ASPECT_TARGET_SHOTS |                      \
   SP_ASPECT_TARGET_SPECIALS)

struct _SpTargetView {
  SpPanel parent_instance;

  GtkWidget *summary;
  GtkWidget *form;
  SpNotesButton *trust;
  SpNotesButton *omissions;
  GtkWidget *gear_row;
  GtkWidget *gear_text;
  SpDangerCard *cards[SP_N_DANGER_PARTS];
};

G_DEFINE_FINAL_TYPE(SpTargetView, sp_target_view, SP_TYPE_PANEL)

static void
give_gear_cb(SpTargetView *self)
{
  SpBuild build = *sp_panel_get_build(self);

  build.target.geared = true;
  sp_document_set_build(sp_panel_get_document(self), &build);
}

static void
sp_target_view_refresh(SpPanel *panel)
{
  SpTargetView *self = SP_TARGET_VIEW(panel);
  const SpReport *report = sp_panel_get_report(self);
  const SpBuild *build = &report->build;
  const SpForm active = report->forms[build->form].active;
  g_autoptr(SpDangers) dangers = sp_dangers_new(
      build, report->options.rules, sp_document_get_file(sp_panel_get_document(self))->stash);
  g_auto(GStrv) omissions = sp_omissions_list_about(report->omissions, ASPECTS_SHOWN);
  g_auto(GStrv) trust = sp_duel_trust_notes(build);
  g_autofree char *form =
      active == SP_FORM_NONE ? NULL : g_strdup_printf(_("You fight in %s."), sp_form_name(active));

  sp_label_update(self->summary, dangers->summary);
  sp_label_update(self->form, form);
  sp_notes_button_show(self->trust, sp_duel_trust_name(sp_duel_trust(build)), trust);
  sp_notes_button_show_omissions(self->omissions, omissions);
  sp_label_update(self->gear_text, dangers->missing_gear);
  gtk_widget_set_visible(self->gear_row, dangers->missing_gear != NULL);
  for (SpDangerPart part = 0; part < SP_N_DANGER_PARTS; part++)
    sp_danger_card_show(self->cards[part], &dangers->parts[part]);
  sp_widget_set_class(self->cards[SP_DANGER_PART_DEADLY], "deadly",
                      dangers->parts[SP_DANGER_PART_DEADLY].lines->len > 0);
}

static void
sp_target_view_class_init(SpTargetViewClass *klass)
{
  static const char *const cards[] = {
      [SP_DANGER_PART_DEADLY] = "deadly",   [SP_DANGER_PART_ATTACKS] = "attacks",
      [SP_DANGER_PART_PASSIVE] = "passive", [SP_DANGER_PART_SPECIALS] = "specials",
      [SP_DANGER_PART_SHOTS] = "shots",     [SP_DANGER_PART_HAZARDS] = "hazards",
  };
  G_STATIC_ASSERT(G_N_ELEMENTS(cards) == SP_N_DANGER_PARTS);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_target_view_refresh;

  g_type_ensure(SP_TYPE_CARD_COLUMNS);
  g_type_ensure(SP_TYPE_DANGER_CARD);
  g_type_ensure(SP_TYPE_NOTES_BUTTON);
  g_type_ensure(SP_TYPE_REMEDY_CARD);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-target-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpTargetView, summary);
  gtk_widget_class_bind_template_child(widget_class, SpTargetView, form);
  gtk_widget_class_bind_template_child(widget_class, SpTargetView, trust);
  gtk_widget_class_bind_template_child(widget_class, SpTargetView, omissions);
  gtk_widget_class_bind_template_child(widget_class, SpTargetView, gear_row);
  gtk_widget_class_bind_template_child(widget_class, SpTargetView, gear_text);
  for (gsize i = 0; i < SP_N_DANGER_PARTS; i++)
    gtk_widget_class_bind_template_child_full(
        widget_class, cards[i], FALSE,
        (gssize)(offsetof(SpTargetView, cards) + i * sizeof(gpointer)));
  gtk_widget_class_bind_template_callback(widget_class, give_gear_cb);
}

static void
sp_target_view_init(SpTargetView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
