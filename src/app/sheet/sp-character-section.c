/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-character-section.h"

#include "app/sheet/sp-identity.h"
#include "app/sheet/sp-key-control.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-widgets.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SpCharacterSection {
  SpPanel parent_instance;

  GtkWidget *with_gear;
  GtkWidget *reasons;
  GtkWidget *attributes;
  GtkWidget *breath;
  SpKeyControl *hp;
};

G_DEFINE_FINAL_TYPE(SpCharacterSection, sp_character_section, SP_TYPE_PANEL)

static void
sp_character_section_refresh(SpPanel *panel)
{
  SpCharacterSection *self = SP_CHARACTER_SECTION(panel);
  const SpBuild *build = sp_panel_get_build(self);
  g_auto(SpReview) review = sp_review(build, sp_document_get_rules(sp_panel_get_document(self)));
  const char *reasons[SP_N_ATTRIBUTES + 1] = {NULL};
  int n_reasons = 0;
  g_autoptr(GString) changed = g_string_new(NULL);
  /* The template has them first, in the order of SpAttribute. */
  GtkWidget *control = gtk_widget_get_first_child(self->attributes);

  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    g_autofree char *value = sp_attribute_to_string(attribute, review.attributes[attribute]);
    const char *reason = review.attribute_problems[attribute];

    if (reason)
      reasons[n_reasons++] = reason;
    sp_widget_mark_illegal(sp_key_control_get_editor(SP_KEY_CONTROL(control)), reason);
    if (review.attributes[attribute] != build->character.attributes[attribute])
      g_string_append_printf(changed, "%s %s %s", changed->len ? "," : _("In a fight:"),
                             sp_key_control_get_caption(SP_KEY_CONTROL(control)), value);
    control = gtk_widget_get_next_sibling(control);
  }
  gtk_widget_set_visible(self->breath, *build->character.role->breaths || build->character.breath);
  sp_key_control_set_usual(
      self->hp, (int)round(sp_panel_get_report(self)->hero.values[SP_BODY_FIGURE_MAX_HP]));
  sp_label_update_lines(self->reasons, reasons);
  sp_label_update(self->with_gear, changed->len ? changed->str : NULL);
}

static void
sp_character_section_class_init(SpCharacterSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_character_section_refresh;

  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_IDENTITY);
  g_type_ensure(SP_TYPE_KEY_CONTROL);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-character-section.ui");
  gtk_widget_class_bind_template_child(widget_class, SpCharacterSection, attributes);
  gtk_widget_class_bind_template_child(widget_class, SpCharacterSection, with_gear);
  gtk_widget_class_bind_template_child(widget_class, SpCharacterSection, reasons);
  gtk_widget_class_bind_template_child(widget_class, SpCharacterSection, breath);
  gtk_widget_class_bind_template_child(widget_class, SpCharacterSection, hp);
}

static void
sp_character_section_init(SpCharacterSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
