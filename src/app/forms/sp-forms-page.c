/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-forms-page.h"

#include "app/forms/sp-breakdown.h"
#include "app/forms/sp-duel-view.h"
#include "app/forms/sp-figures-table.h"
#include "app/forms/sp-form-profile.h"
#include "app/forms/sp-notes-button.h"
#include "app/forms/sp-shooting-row.h"
#include "app/sheet/sp-trait-list.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"
#include "rules/explain/sp-duel-notes.h"

#include <glib/gi18n.h>

/* What the duel's view shows. An edit leaves that as it is, and need not draw it again. */
typedef struct {
  const SpDuel *duel;
  SpForm color;
  bool by_turn;
} DrawnDuel;

struct _SpFormsPage {
  SpPanel parent_instance;

  /* Looking at a form is no edit, so it need not be the build's. */
  SpForm shown;
  SpForm build_form;
  /* The figure that is chosen, and the last one that was a sum rather than a duel's. */
  int topic;
  int sum_topic;
  SpFormRanking ranking;
  /* The latest report with duels, or NULL. They stay in view until the next build's are played. */
  SpReport *dueled;
  DrawnDuel drawn;

  GtkWidget *verdict;
  SpFiguresTable *table;
  SpShootingRow *shooting;
  GtkWidget *warnings;
  GtkWidget *problems;
  SpNotesButton *trust;
  SpNotesButton *omissions;
  AdwBin *traits;
  GtkWidget *heading;
  AdwBin *swatch;
  GtkWidget *title;
  GtkWidget *standing;
  GtkWidget *use;
  GtkWidget *details;
  SpDuelView *duel;
  GtkWidget *sums;
  SpBreakdown *breakdown;
  SpFormProfile *profile;
};

G_DEFINE_FINAL_TYPE(SpFormsPage, sp_forms_page, SP_TYPE_PANEL)

static bool
shows_shooting(const SpFormsPage *self)
{
  return self->topic >= SP_FIRST_SHOT_TOPIC;
}

/* Turns from a figure of shooting to the like figure of the forms. */
static void
leave_shooting(SpFormsPage *self)
{
  if (shows_shooting(self))
    self->topic = sp_shot_figure_model(self->topic - SP_FIRST_SHOT_TOPIC);
}

static bool
is_of_duel(int topic)
{
  return topic < SP_N_FIGURES && SP_HAS(SP_FIGURES_OF_DUEL, topic);
}

static void
show_duel(SpFormsPage *self)
{
  const bool by_turn = self->topic == SP_FIGURE_DUEL_TURNS;
  const SpForm color = self->ranking.weapon_only ? SP_FORM_NONE : self->shown;
  const SpDuel *duel = self->dueled ? &self->dueled->duels->shown[self->shown] : NULL;

  gtk_widget_set_visible(GTK_WIDGET(self->duel), !shows_shooting(self));
  if (!duel || shows_shooting(self) ||
      (duel == self->drawn.duel && color == self->drawn.color && by_turn == self->drawn.by_turn))
    return;
  self->drawn = (DrawnDuel){duel, color, by_turn};
  sp_duel_view_update(self->duel, duel, color, by_turn);
}

static void
mark_topic(SpFormsPage *self)
{
  const bool shoots = shows_shooting(self);

  sp_figures_table_choose(self->table, shoots ? SP_FORM_NONE : self->shown, self->topic);
  sp_shooting_row_choose(self->shooting, shoots ? self->topic - SP_FIRST_SHOT_TOPIC : -1);
}

static void
show_sums(SpFormsPage *self)
{
  if (!is_of_duel(self->topic) && !shows_shooting(self))
    self->sum_topic = self->topic;
  sp_breakdown_update(self->breakdown, sp_panel_get_report(self), self->shown,
                      shows_shooting(self) ? self->topic : self->sum_topic);
}

/* What was asked for comes first, since a small window has room for only one of the two. */
static void
show_topic(SpFormsPage *self)
{
  GtkWidget *first = is_of_duel(self->topic) ? GTK_WIDGET(self->duel) : self->sums;

  if (gtk_widget_get_prev_sibling(first))
    gtk_box_reorder_child_after(GTK_BOX(self->details), first, NULL);
  mark_topic(self);
  show_sums(self);
  show_duel(self);
}

/* Shows the verdict and the table, and asks for the report's next step. */
static void
show_standings(SpFormsPage *self)
{
  SpReport *report = sp_panel_get_report(self);
  g_autofree char *verdict = NULL;

  if (report->duels && report != self->dueled) {
    g_clear_pointer(&self->dueled, sp_report_unref);
    self->dueled = sp_report_ref(report);
    self->drawn.duel = NULL;
  }
  sp_document_refine_report(sp_panel_get_document(self));

  verdict =
      self->dueled ? sp_duels_verdict(self->dueled->duels) : g_strdup(_("Playing the fights…"));
  sp_label_update(self->verdict, verdict);
  sp_widget_set_class(self->verdict, "stale", report != self->dueled);
  self->ranking = sp_form_ranking(report, self->dueled ? self->dueled->duels : NULL);
  sp_figures_table_update(self->table, report, self->dueled, &self->ranking);
  sp_shooting_row_update(self->shooting, report);
}

static void
show_shooting(SpFormsPage *self)
{
  const int distance = sp_panel_get_build(self)->situation.distance;
  g_autofree char *standing =
      g_strdup_printf(ngettext("from %d square", "from %d squares", distance), distance);

  sp_form_bar_set_form(SP_FORM_BAR(adw_bin_get_child(self->swatch)), SP_FORM_NONE);
  sp_label_update(self->title, _("Shooting"));
  sp_label_update(self->standing, standing);
  gtk_widget_set_visible(self->use, FALSE);
  sp_form_profile_show_shooting(self->profile, sp_panel_get_report(self));
  show_topic(self);
}

static void
show_form(SpFormsPage *self)
{
  bool in_use = self->shown == self->build_form;
  bool is_untrained = SP_HAS(self->ranking.untrained, self->shown);

  gtk_widget_set_visible(self->heading, !self->ranking.weapon_only || shows_shooting(self));
  if (shows_shooting(self)) {
    show_shooting(self);
    return;
  }
  sp_form_bar_set_form(SP_FORM_BAR(adw_bin_get_child(self->swatch)), self->shown);
  sp_label_update(self->title, sp_form_name(self->shown));
  sp_label_update(self->standing, is_untrained
                                      ? _("Untrained: these are the figures that you get instead")
                                  : in_use ? _("the form that you use")
                                           : NULL);
  gtk_widget_set_visible(self->use, !in_use && !is_untrained);
  sp_form_profile_update(self->profile, sp_panel_get_report(self),
                         self->ranking.weapon_only ? SP_FORM_NONE : self->shown);
  show_topic(self);
}

static void
show_sentences(GtkWidget *label, const char *heading, GStrv sentences)
{
  g_autofree char *list = g_strjoinv(" ", sentences);
  g_autofree char *markup = g_markup_printf_escaped("<b>%s</b> %s", heading, list);

  sp_label_update(label, *sentences ? markup : NULL);
}

/* A fault in the ranged set-up spoils no form's figures, so it is only a warning. */
static void
show_problems(SpFormsPage *self, const SpReport *report)
{
  g_auto(GStrv) in_melee = g_new0(char *, report->n_melee_problems + 1);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; i < report->n_melee_problems; i++)
    in_melee[i] = g_strdup(report->problems[i]);
  g_strv_builder_addv(builder, (const char **)report->problems + report->n_melee_problems);
  g_strv_builder_addv(builder, (const char **)report->warnings);

  g_auto(GStrv) in_shooting = g_strv_builder_end(builder);

  show_sentences(self->problems, _("Not allowed in the game."), in_melee);
  show_sentences(self->warnings, _("When you shoot:"), in_shooting);
}

static void
sp_forms_page_refresh(SpPanel *panel)
{
  SpFormsPage *self = SP_FORMS_PAGE(panel);
  const SpReport *report = sp_panel_get_report(self);
  g_auto(GStrv) trust = sp_duel_trust_notes(&report->build);
  bool weapon_only;

  show_standings(self);
  weapon_only = self->ranking.weapon_only;
  sp_notes_button_show(self->trust, sp_duel_trust_name(sp_duel_trust(&report->build)), trust);
  if (weapon_only || report->build.form != self->build_form)
    self->shown = self->build_form = report->build.form;
  if (!report->shooting.fires)
    leave_shooting(self);
  show_problems(self, report);
  sp_notes_button_show_omissions(self->omissions, report->not_modelled);

  if (weapon_only && !adw_bin_get_child(self->traits))
    adw_bin_set_child(self->traits, sp_panel_new(SP_TYPE_TRAIT_LIST, sp_panel_get_document(self)));
  gtk_widget_set_visible(GTK_WIDGET(self->traits), weapon_only);
  show_form(self);
}

static void
sp_forms_page_report_refined(SpPanel *panel)
{
  SpFormsPage *self = SP_FORMS_PAGE(panel);

  show_standings(self);
  mark_topic(self);
  show_duel(self);
  if (sp_panel_get_report(self)->options.fights)
    show_sums(self);
}

static gboolean
show_details(gpointer self)
{
  gtk_widget_set_visible(SP_FORMS_PAGE(self)->details, TRUE);
  return G_SOURCE_REMOVE;
}

static void
form_chosen_cb(SpFormsPage *self, int form)
{
  self->shown = form;
  leave_shooting(self);
  show_form(self);
}

static void
topic_chosen_cb(SpFormsPage *self, int topic)
{
  const bool was_shooting = shows_shooting(self);

  self->topic = topic;
  if (was_shooting)
    show_form(self);
  else
    show_topic(self);
}

static void
shot_figure_chosen_cb(SpFormsPage *self, int figure)
{
  self->topic = SP_FIRST_SHOT_TOPIC + figure;
  show_form(self);
}

static void
form_activated_cb(SpFormsPage *self, int form)
{
  SpBuild build = *sp_panel_get_build(self);

  build.form = form;
  sp_document_set_build(sp_panel_get_document(self), &build);
}

static void
use_clicked_cb(SpFormsPage *self)
{
  form_activated_cb(self, self->shown);
}

static void
sp_forms_page_dispose(GObject *object)
{
  g_clear_pointer(&SP_FORMS_PAGE(object)->dueled, sp_report_unref);
  gtk_widget_dispose_template(GTK_WIDGET(object), SP_TYPE_FORMS_PAGE);

  G_OBJECT_CLASS(sp_forms_page_parent_class)->dispose(object);
}

static void
sp_forms_page_class_init(SpFormsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_forms_page_refresh;
  SP_PANEL_CLASS(klass)->report_refined = sp_forms_page_report_refined;
  G_OBJECT_CLASS(klass)->dispose = sp_forms_page_dispose;

  g_type_ensure(SP_TYPE_DUEL_VIEW);
  g_type_ensure(SP_TYPE_FIGURES_TABLE);
  g_type_ensure(SP_TYPE_BREAKDOWN);
  g_type_ensure(SP_TYPE_FORM_PROFILE);
  g_type_ensure(SP_TYPE_NOTES_BUTTON);
  g_type_ensure(SP_TYPE_SHOOTING_ROW);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name(widget_class, "formspage");
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-forms-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, table);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, shooting);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, warnings);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, problems);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, omissions);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, traits);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, heading);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, swatch);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, title);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, standing);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, use);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, details);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, trust);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, duel);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, sums);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, breakdown);
  gtk_widget_class_bind_template_child(widget_class, SpFormsPage, profile);
  gtk_widget_class_bind_template_callback(widget_class, form_chosen_cb);
  gtk_widget_class_bind_template_callback(widget_class, form_activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, topic_chosen_cb);
  gtk_widget_class_bind_template_callback(widget_class, shot_figure_chosen_cb);
  gtk_widget_class_bind_template_callback(widget_class, use_clicked_cb);
}

static void
sp_forms_page_init(SpFormsPage *self)
{
  self->build_form = SP_FORM_NONE;
  self->topic = SP_FIGURE_WIN_CHANCE;
  self->sum_topic = SP_FIGURE_DAMAGE_PER_HIT;
  gtk_widget_init_template(GTK_WIDGET(self));
  adw_bin_set_child(self->swatch, sp_form_swatch_new(SP_FORM_NONE));
  sp_widget_after_first_frame(self, show_details);
}
