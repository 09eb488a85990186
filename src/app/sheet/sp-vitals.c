/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-vitals.h"

#include "app/sheet/sp-body-figures.h"
#include "app/sheet/sp-property-list.h"
#include "app/widgets/sp-widgets.h"
#include "base/sp-text.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

enum {
  DETAILS_WIDTH = 340,
  DETAILS_HEIGHT_MAX = 520,
};

struct _SpVitals {
  SpPanel parent_instance;

  GtkMenuButton *figures_button;
  GtkWidget *hp;
  GtkWidget *ac;
  GtkWidget *dr;
  GtkWidget *mc;
  GtkLevelBar *load_bar;
  GtkWidget *load;
  GtkMenuButton *properties_button;
  GtkWidget *held;
  GtkWidget *lacking;
};

G_DEFINE_FINAL_TYPE(SpVitals, sp_vitals, SP_TYPE_PANEL)

/* A star says that something which is not modelled can move it. */
static void
show_figure(GtkWidget *label, double value, const SpReport *report, SpAspects aspects)
{
  g_autofree char *text = g_strdup_printf(
      "%.0f%s", value, sp_omissions_aspects(report->omissions) & aspects ? "*" : "");

  sp_label_update(label, text);
}

static void
show_load(SpVitals *self, const SpLoad *load, bool knows_pack)
{
  bool is_encumbered = load->encumbrance != SP_ENCUMBRANCE_UNENCUMBERED;
  const char *state = knows_pack ? sp_encumbrance_name(load->encumbrance) : _("without your pack");
  g_autofree char *text = g_strdup_printf(_("%d of %d · %s"), load->weight, load->capacity, state);

  gtk_level_bar_set_value(self->load_bar,
                          CLAMP((double)load->weight / MAX(load->capacity, 1), 0, 1));
  sp_widget_set_class(self->load_bar, "encumbered", is_encumbered);
  sp_label_update(self->load, text);
  sp_widget_set_class(self->load, "worse", is_encumbered);
}

/* "Fire" alone would read as an ailment, so resistances are set apart. */
static bool
is_resistance(SpProperty property)
{
  return g_str_has_suffix(sp_catalogue_id(SP_CATALOGUE_PROPERTIES, property), "-resistance") &&
         property != SP_PROPERTY_MAGIC_RESISTANCE;
}

/* "MR, Reflection · resistance to fire, cold", of what is held or of what is lacking. */
static char *
list_properties(const GArray *notes, bool held)
{
  g_autoptr(GString) resisted = g_string_new(NULL);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < notes->len; i++) {
    const SpPropertyNote *note = &g_array_index(notes, SpPropertyNote, i);
    GString *list = is_resistance(note->property) ? resisted : text;
    g_autofree char *lower = g_utf8_strdown(sp_property_short_name(note->property), -1);

    if ((note->state <= SP_PROPERTY_STATE_TEMPORARY) != held)
      continue;
    sp_text_append_entry(list, "%s%s",
                         list == resisted ? lower : sp_property_short_name(note->property),
                         note->state == SP_PROPERTY_STATE_TEMPORARY ? _(" (for now)") : "");
  }
  if (resisted->len > 0)
    g_string_append_printf(text, text->len ? _(" · resistance to %s") : _("Resistance to %s"),
                           resisted->str);
  return g_string_free(text, text->len == 0);
}

static void
show_properties(SpVitals *self, const SpReport *report)
{
  g_autoptr(GArray) notes = sp_review_properties(&report->build, report->options.rules);
  g_autofree char *held = list_properties(notes, true);
  g_autofree char *lacking = list_properties(notes, false);

  sp_label_update(self->held, held ? held : _("No resistances"));
  sp_label_update(self->lacking, lacking);
  gtk_widget_set_visible(gtk_widget_get_parent(self->lacking), lacking != NULL);
}

static void
sp_vitals_refresh(SpPanel *panel)
{
  SpVitals *self = SP_VITALS(panel);
  const SpReport *report = sp_panel_get_report(self);
  const SpFigures *figures = &report->forms[report->build.form];
  const SpBody *hero = &report->hero;

  show_figure(self->hp, hero->values[SP_BODY_FIGURE_MAX_HP], report,
              sp_body_figure_aspects(SP_BODY_FIGURE_MAX_HP));
  show_figure(self->ac, figures->values[SP_FIGURE_AC], report, SP_ASPECT_AC);
  show_figure(self->dr, sp_review_shown_dr(figures->dr), report, SP_ASPECT_DR);
  show_figure(self->mc, hero->values[SP_BODY_FIGURE_MAGIC_CANCELLATION], report,
              sp_body_figure_aspects(SP_BODY_FIGURE_MAGIC_CANCELLATION));
  show_load(self, &hero->load, report->build.character.pack.is_set);
  show_properties(self, report);
}

/* The details are filled before they show, so that they are measured whole. */
static void
prepare_details(GtkMenuButton *button, gpointer data)
{
  SpVitals *self = data;
  GtkWidget *details =
      sp_panel_new(button == self->figures_button ? SP_TYPE_BODY_FIGURES : SP_TYPE_PROPERTY_LIST,
                   sp_panel_get_document(self));
  GtkWidget *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", details, "hscrollbar-policy",
                   GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                   DETAILS_HEIGHT_MAX, "width-request", DETAILS_WIDTH, NULL);

  gtk_widget_add_css_class(details, "details");
  sp_panel_refresh_now(details);
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

static void
sp_vitals_class_init(SpVitalsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_vitals_refresh;

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-vitals.ui");
  gtk_widget_class_bind_template_child(widget_class, SpVitals, figures_button);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, hp);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, ac);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, dr);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, mc);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, load_bar);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, load);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, properties_button);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, held);
  gtk_widget_class_bind_template_child(widget_class, SpVitals, lacking);
}

static void
sp_vitals_init(SpVitals *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_level_bar_remove_offset_value(self->load_bar, GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value(self->load_bar, GTK_LEVEL_BAR_OFFSET_FULL);
  gtk_menu_button_set_create_popup_func(self->figures_button, prepare_details, self, NULL);
  gtk_menu_button_set_create_popup_func(self->properties_button, prepare_details, self, NULL);
}
