/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-choice-row.h"

#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

enum {
  FACTS_CHARACTERS = 64,
  /* What a choice would cost matters more than what it is, so the facts give way. */
  CROWDED_FACTS_CHARACTERS = 12,
};

struct _SpChoiceRow {
  GtkBox parent_instance;

  GtkWidget *glyph;
  GtkWidget *title;
  GtkWidget *facts;
  GtkWidget *figures;
  GtkWidget *effects;
  GtkWidget *check;
};

G_DEFINE_FINAL_TYPE(SpChoiceRow, sp_choice_row, GTK_TYPE_BOX)

static void
show_verdict(GtkWidget *label, const char *text, SpVerdict verdict)
{
  sp_label_update(label, text);
  sp_widget_set_class(label, "better", verdict == SP_VERDICT_BETTER);
  sp_widget_set_class(label, "worse", verdict == SP_VERDICT_WORSE);
  sp_widget_set_class(label, "dim-label", verdict == SP_VERDICT_SAME);
}

static void
sp_choice_row_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), SP_TYPE_CHOICE_ROW);

  G_OBJECT_CLASS(sp_choice_row_parent_class)->dispose(object);
}

static void
sp_choice_row_class_init(SpChoiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_choice_row_dispose;
  gtk_widget_class_set_css_name(widget_class, "choice");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-choice-row.ui");
  gtk_widget_class_bind_template_child(widget_class, SpChoiceRow, glyph);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceRow, title);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceRow, facts);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceRow, figures);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceRow, effects);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceRow, check);
}

static void
sp_choice_row_init(SpChoiceRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
sp_choice_row_show(SpChoiceRow *self, SpChoice *choice, bool marked)
{
  const char *facts = sp_choice_get_facts(choice);
  bool is_change = choice->is_weighed && !choice->current;
  SpVerdict figures_verdict = SP_VERDICT_SAME;
  SpVerdict effects_verdict = SP_VERDICT_SAME;
  g_autofree char *figures =
      is_change ? sp_delta_describe_figures(&choice->delta, &figures_verdict) : NULL;
  g_autofree char *effects =
      is_change ? sp_delta_describe_effects(&choice->delta, &effects_verdict) : NULL;
  const char *change = is_change && !figures && !effects ? _("no change") : figures;
  const char *parts[] = {choice->current ? _("chosen") : change, effects, facts};
  g_autoptr(GString) name = g_string_new(choice->title);

  sp_label_update(self->glyph, choice->glyph);
  sp_label_update(self->title, choice->title);
  sp_label_update(self->facts, facts);
  gtk_label_set_max_width_chars(GTK_LABEL(self->facts),
                                change && effects ? CROWDED_FACTS_CHARACTERS : FACTS_CHARACTERS);
  gtk_widget_set_hexpand(self->effects, !facts);
  /* With no figures above them, the effects take the first line, and leave the facts their room. */
  show_verdict(self->figures, change ? change : effects,
               change ? figures_verdict : effects_verdict);
  show_verdict(self->effects, change ? effects : NULL, effects_verdict);
  gtk_widget_set_visible(self->check, choice->current);
  sp_widget_set_class(self, "marked", marked);

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    if (parts[i])
      g_string_append_printf(name, "\n%s", parts[i]);
  sp_widget_set_tooltip(self, facts || effects ? name->str : NULL);
  sp_widget_set_label(self, name->str);
  gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_SELECTED, marked, -1);
}
