/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-breakdown.h"

#include "app/forms/sp-term-list.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "rules/explain/sp-explanation.h"
#include "rules/explain/sp-kill-notes.h"
#include "rules/explain/sp-shooting-terms.h"

#include <glib/gi18n.h>

enum {
  TOPIC_ENEMY_ACCURACY = SP_N_FIGURES,
  TOPIC_FIRST_DR,
  N_TOPICS = TOPIC_FIRST_DR + SP_N_BODY_PARTS,
};
G_STATIC_ASSERT(N_TOPICS <= SP_FIRST_SHOT_TOPIC);

struct _SpBreakdown {
  GtkBox parent_instance;

  /* One of these two, as the topic needs. */
  SpExplanation *explanation;
  SpShootingTerms *shooting;
  bool has_fights;
  int topic;

  GtkBox *heading;
  GtkWidget *picker;
  GtkWidget *total;
  GtkWidget *meaning;
  GtkWidget *left_out;
  SpTermList *terms;
};

G_DEFINE_FINAL_TYPE(SpBreakdown, sp_breakdown, GTK_TYPE_BOX)

static guint topic_chosen_signal;

static const SpTerms *
terms_of(const SpBreakdown *self, int topic)
{
  const SpExplanation *explanation = self->explanation;

  if (topic >= SP_FIRST_SHOT_TOPIC)
    return self->shooting->terms[topic - SP_FIRST_SHOT_TOPIC];
  if (topic >= TOPIC_FIRST_DR)
    return explanation->dr_terms[topic - TOPIC_FIRST_DR];
  return topic == TOPIC_ENEMY_ACCURACY ? explanation->enemy_accuracy_terms
                                       : explanation->terms[topic];
}

static char *
name_topic(int topic)
{
  g_autofree char *part = NULL;

  if (topic >= SP_FIRST_SHOT_TOPIC)
    return g_strdup(sp_shot_figure_name(topic - SP_FIRST_SHOT_TOPIC));
  if (topic < SP_N_FIGURES)
    return g_strdup(sp_figure_name(topic));
  if (topic == TOPIC_ENEMY_ACCURACY)
    return g_strdup(_("Target’s to-hit"));
  part = sp_name_in_sentence(SP_TYPE_BODY_PART, topic - TOPIC_FIRST_DR);
  return g_strdup_printf(_("DR, %s"), part);
}

static const char *
describe_topic(int topic)
{
  if (topic >= SP_FIRST_SHOT_TOPIC)
    return sp_shot_figure_description(topic - SP_FIRST_SHOT_TOPIC);
  if (topic < SP_N_FIGURES)
    return sp_figure_description(topic);
  return topic == TOPIC_ENEMY_ACCURACY
             ? _("The mean accuracy of the target’s first attack against you.")
             : _("What your armor takes off a blow that lands there.");
}

/* The figure whose way of writing numbers suits the topic. */
static SpFigure
figure_like(int topic)
{
  if (topic >= SP_FIRST_SHOT_TOPIC)
    return sp_shot_figure_model(topic - SP_FIRST_SHOT_TOPIC);
  if (topic < SP_N_FIGURES)
    return topic;
  return topic == TOPIC_ENEMY_ACCURACY ? SP_FIGURE_TO_HIT : SP_FIGURE_AC;
}

static char *
format_total(const SpBreakdown *self, int topic)
{
  const SpExplanation *explanation = self->explanation;
  const int shot = topic - SP_FIRST_SHOT_TOPIC;

  if (!self->has_fights &&
      (topic == SP_FIGURE_ATTACKS_TO_KILL || (shot >= 0 && SP_HAS(SP_SHOT_FIGURES_OF_FIGHT, shot))))
    return g_strdup("…");
  if (shot >= 0) {
    g_assert(self->shooting);
    return sp_shot_figure_format(shot, self->shooting->shooting.values[shot]);
  }
  if (topic < SP_N_FIGURES)
    return sp_figure_format(topic, explanation->figures.values[topic]);
  return sp_figure_format(figure_like(topic), sp_terms_total(terms_of(self, topic)));
}

static void
fill_topics(GPtrArray *choices, gpointer data)
{
  SpBreakdown *self = data;
  const int first = self->shooting ? SP_FIRST_SHOT_TOPIC : 0;

  for (int topic = first; topic < first + (self->shooting ? SP_N_SHOT_FIGURES : N_TOPICS);
       topic++) {
    g_autofree char *name = name_topic(topic);
    g_autofree char *total = NULL;
    g_autofree char *title = NULL;

    if (self->shooting ? !sp_shooting_has(&self->shooting->shooting, topic - first)
                       : !terms_of(self, topic) && topic != SP_FIGURE_ATTACKS_TO_KILL)
      continue;
    total = format_total(self, topic);
    title = g_strdup_printf("%s: %s", name, total);
    sp_choice_add(choices, title, topic == self->topic)->value = topic;
  }
}

static void
topic_picked_cb(SpBreakdown *self, SpChoice *choice)
{
  g_signal_emit(self, topic_chosen_signal, 0, choice->value);
}

/* Gives how many there are. */
static guint
list_terms(SpBreakdown *self, int topic)
{
  const SpTerms *terms = terms_of(self, topic);

  for (guint i = 0; terms && i < terms->len; i++) {
    const SpTerm *term = &g_array_index(terms, SpTerm, i);
    g_autofree char *value = sp_figure_format_change(figure_like(topic), term->value);

    sp_term_list_add(self->terms, term->label, value);
  }
  return terms ? terms->len : 0;
}

static void
show_terms(SpBreakdown *self)
{
  const guint count = list_terms(self, self->topic);
  const bool is_about_damage = self->topic == SP_FIGURE_ATTACKS_TO_KILL ||
                               self->topic == SP_FIGURE_DAMAGE_PER_HIT ||
                               self->topic == SP_FIGURE_DAMAGE_PER_TURN;
  const char *cause = is_about_damage && self->has_fights
                          ? sp_describe_kill_without_damage(&self->explanation->figures)
                          : NULL;

  /* The accuracy behind this chance has no column of its own. */
  if (self->topic == SP_FIGURE_ENEMY_HIT_CHANCE && count > 0) {
    g_autofree char *name = name_topic(TOPIC_ENEMY_ACCURACY);
    g_autofree char *total = format_total(self, TOPIC_ENEMY_ACCURACY);

    sp_term_list_add_heading(self->terms, name, total);
    list_terms(self, TOPIC_ENEMY_ACCURACY);
  }
  if (cause)
    sp_term_list_add(self->terms, cause, NULL);
  else if (count == 0 && terms_of(self, self->topic))
    sp_term_list_add(self->terms, _("Nothing adds to it here."), NULL);
  sp_term_list_finish(self->terms);
}

static void
show_omissions(SpBreakdown *self, const SpOmissions *omissions)
{
  const SpAspects aspects = self->shooting
                                ? sp_shot_figure_aspects(self->topic - SP_FIRST_SHOT_TOPIC)
                            : self->topic < SP_N_FIGURES          ? sp_figure_aspects(self->topic)
                            : self->topic == TOPIC_ENEMY_ACCURACY ? SP_ASPECT_TARGET_ACCURACY
                                                                  : SP_ASPECT_DR;
  g_auto(GStrv) sentences = sp_omissions_list_about(omissions, aspects);
  g_autofree char *list = g_strjoinv(" ", sentences);
  g_autofree char *text = g_strconcat("* ", list, NULL);

  sp_label_update(self->left_out, *sentences ? text : NULL);
}

static void
sp_breakdown_finalize(GObject *object)
{
  g_clear_pointer(&SP_BREAKDOWN(object)->explanation, sp_explanation_free);
  g_clear_pointer(&SP_BREAKDOWN(object)->shooting, sp_shooting_terms_free);

  G_OBJECT_CLASS(sp_breakdown_parent_class)->finalize(object);
}

static void
sp_breakdown_class_init(SpBreakdownClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sp_breakdown_finalize;

  g_type_ensure(SP_TYPE_TERM_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-breakdown.ui");
  gtk_widget_class_bind_template_child(widget_class, SpBreakdown, heading);
  gtk_widget_class_bind_template_child(widget_class, SpBreakdown, total);
  gtk_widget_class_bind_template_child(widget_class, SpBreakdown, terms);
  gtk_widget_class_bind_template_child(widget_class, SpBreakdown, meaning);
  gtk_widget_class_bind_template_child(widget_class, SpBreakdown, left_out);

  topic_chosen_signal = g_signal_new("topic-chosen", SP_TYPE_BREAKDOWN, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sp_breakdown_init(SpBreakdown *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->picker = sp_picker_new(_("Figure to explain"), fill_topics, self);
  g_signal_connect_swapped(self->picker, "picked", G_CALLBACK(topic_picked_cb), self);
  gtk_box_prepend(self->heading, self->picker);
}

void
sp_breakdown_update(SpBreakdown *self, const SpReport *report, SpForm form, int topic)
{
  g_autofree char *name = name_topic(topic);
  g_autofree char *total = NULL;

  g_clear_pointer(&self->explanation, sp_explanation_free);
  g_clear_pointer(&self->shooting, sp_shooting_terms_free);
  self->topic = topic;
  self->has_fights = report->options.fights;

  /* Only the report has the figures that are no sums. */
  if (topic >= SP_FIRST_SHOT_TOPIC) {
    self->shooting = sp_shooting_terms_new(&report->build, report->options.rules);
    self->shooting->shooting = report->shooting;
  } else {
    self->explanation = sp_explanation_new(&report->build, report->options.rules, form);
    self->explanation->figures = report->forms[form];
  }
  total = format_total(self, topic);
  sp_picker_set_text(SP_PICKER(self->picker), name);
  sp_label_update(self->total, total);
  sp_label_update(self->meaning, describe_topic(topic));
  show_terms(self);
  show_omissions(self, report->omissions);
}
