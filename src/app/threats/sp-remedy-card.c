/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/threats/sp-remedy-card.h"

#include "app/sheet/sp-gear.h"
#include "app/widgets/sp-widgets.h"
#include "plan/sp-remedies.h"
#include "rules/explain/sp-duel-notes.h"

#include <glib/gi18n.h>

/* What a worker starts from. */
typedef struct {
  SpBuild build;
  SpRuleSet rules;
  GArray *stash;
} Request;

typedef struct {
  SpDuel duel;
  SpRemedies remedies;
} Advice;

typedef struct {
  GtkWidget *box;
  GtkWidget *text;
  GtkWidget *button;
} Offer;

struct _SpRemedyCard {
  SpPanel parent_instance;

  SpRemedies remedies;

  GtkWidget *outcome;
  GtkBox *offers;
  Offer rows[SP_N_REMEDY_KINDS];
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE(SpRemedyCard, sp_remedy_card, SP_TYPE_PANEL)

static void
free_request(gpointer request)
{
  g_array_unref(((Request *)request)->stash);
  g_free(request);
}

static gpointer
find_advice(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;
  Advice advice;

  if (!sp_duel_play(&request->build, request->rules, request->build.form, SP_DUEL_FIGHTS,
                    cancellable, &advice.duel))
    return NULL;
  advice.remedies =
      sp_remedies_find(&request->build, request->rules, request->stash, &advice.duel, cancellable);
  return g_memdup2(&advice, sizeof advice);
}

static void
show_advice(gpointer owner, gpointer result)
{
  SpRemedyCard *self = owner;
  const SpReport *report = sp_panel_get_report(self);
  g_autofree Advice *advice = result;
  g_autofree char *outcome = sp_duel_describe(&advice->duel);
  bool has_any = false;

  self->remedies = advice->remedies;
  sp_label_update(self->outcome, outcome);
  for (int i = 0; i < SP_N_REMEDY_KINDS; i++) {
    const SpRemedy *remedy = &advice->remedies.items[i];
    g_autofree char *text = remedy->item.type
                                ? sp_remedy_describe(remedy, &report->build, report->options.rules)
                                : NULL;

    sp_label_update(self->rows[i].text, text);
    gtk_button_set_label(GTK_BUTTON(self->rows[i].button),
                         remedy->owned ? _("Wear It") : _("Try It On"));
    gtk_widget_set_visible(self->rows[i].box, text != NULL);
    has_any |= text != NULL;
  }
  gtk_widget_set_visible(self->nothing, !has_any);
  sp_widget_set_class(self, "stale", false);
}

static void
wear_cb(SpRemedyCard *self, GtkWidget *button)
{
  SpDocument *document = sp_panel_get_document(self);
  int kind = 0;

  while (self->rows[kind].button != button)
    kind++;

  const SpRemedy offer = self->remedies.items[kind];

  /* While it works, the offer is for an earlier build. */
  if (!sp_panel_is_working(self))
    sp_gear_wear(document, offer.slot, &offer.item);
}

static void
sp_remedy_card_refresh(SpPanel *self)
{
  static const SpWork work = {find_advice, show_advice, free_request, g_free};
  const SpReport *report = sp_panel_get_report(self);
  const Request request = {report->build, report->options.rules,
                           g_array_copy(sp_document_get_file(sp_panel_get_document(self))->stash)};

  sp_widget_set_class(self, "stale", true);
  sp_panel_start_work(self, &work, g_memdup2(&request, sizeof request));
}

static void
sp_remedy_card_class_init(SpRemedyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_remedy_card_refresh;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-remedy-card.ui");
  gtk_widget_class_bind_template_child(widget_class, SpRemedyCard, outcome);
  gtk_widget_class_bind_template_child(widget_class, SpRemedyCard, nothing);
  gtk_widget_class_bind_template_child(widget_class, SpRemedyCard, offers);
}

static void
sp_remedy_card_init(SpRemedyCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (Offer *row = self->rows; row < self->rows + SP_N_REMEDY_KINDS; row++) {
    *row = (Offer){g_object_new(GTK_TYPE_BOX, "spacing", 12, "visible", FALSE, NULL),
                   sp_paragraph_new(NULL, NULL),
                   g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL)};
    gtk_widget_set_hexpand(row->text, TRUE);
    g_signal_connect_swapped(row->button, "clicked", G_CALLBACK(wear_cb), self);
    gtk_box_append(GTK_BOX(row->box), row->text);
    gtk_box_append(GTK_BOX(row->box), row->button);
    gtk_box_append(self->offers, row->box);
  }
}
