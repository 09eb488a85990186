/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-character-section.h"

#include "app/sheet/sp-identity.h"
#include "app/sheet/sp-place.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-legality.h"

#include <glib/gi18n.h>

enum {
  COLUMNS = 3,
};

struct _SpCharacterSection {
  GtkBox parent_instance;

  SpDocument *document;
  GtkWidget *attributes[SP_N_ATTRIBUTES];
  GtkWidget *with_gear;
  GtkWidget *reasons;
};

G_DEFINE_FINAL_TYPE(SpCharacterSection, sp_character_section, GTK_TYPE_BOX)

/* As on the game's status line. */
static const char *const short_names[SP_N_ATTRIBUTES] = {N_("Str"), N_("Dex"), N_("Con"),
                                                         N_("Int"), N_("Wis"), N_("Cha")};

static void
refresh(SpCharacterSection *self)
{
  const SpBuild *build = sp_document_get_build(self->document);
  g_autoptr(GPtrArray) reasons = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) changed = g_string_new(NULL);
  SpHero hero;

  sp_hero_init(&hero, build, sp_document_get_rules(self->document));
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    g_autofree char *value = sp_attribute_to_string(attribute, hero.attributes[attribute]);
    char *reason = NULL;

    if (!sp_legality_check_attribute(&hero, attribute, &reason))
      g_ptr_array_add(reasons, reason);
    sp_mark_illegal(self->attributes[attribute], reason);
    if (hero.attributes[attribute] != build->character.attributes[attribute])
      g_string_append_printf(changed, "%s %s %s", changed->len ? "," : _("In a fight:"),
                             _(short_names[attribute]), value);
  }
  g_ptr_array_add(reasons, NULL);
  sp_label_update_lines(self->reasons, (const char *const *)reasons->pdata);
  sp_label_update(self->with_gear, changed->len ? changed->str : NULL);
}

static int
strength_input_cb(GtkSpinButton *number, double *value)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(number))));
  int index;

  *value = sp_strength_parse(text, &index) ? index : gtk_spin_button_get_value(number);
  /* The plain reader would take 19 for a step of the percentile. */
  g_signal_stop_emission_by_name(number, "input");
  return TRUE;
}

static gboolean
strength_output_cb(GtkSpinButton *number)
{
  g_autofree char *text = sp_strength_to_string(gtk_spin_button_get_value_as_int(number));

  if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(number))))
    gtk_editable_set_text(GTK_EDITABLE(number), text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(number), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                 -1);
  return TRUE;
}

static GtkWidget *
make_attribute(SpDocument *document, SpAttribute attribute)
{
  SpPlace field = SP_BUILD_PLACE(document, character.attributes);
  bool is_strength = attribute == SP_ATTRIBUTE_STR;
  GtkWidget *number;

  field.offset += attribute * sizeof(int);
  number = sp_place_number_new(field, sp_name(SP_TYPE_ATTRIBUTE, attribute), SP_ATTRIBUTE_MIN,
                               is_strength ? SP_STRENGTH_INDEX_MAX : SP_ATTRIBUTE_MAX);
  if (is_strength) {
    g_signal_connect(number, "input", G_CALLBACK(strength_input_cb), NULL);
    g_signal_connect(number, "output", G_CALLBACK(strength_output_cb), NULL);
    strength_output_cb(GTK_SPIN_BUTTON(number));
  }
  return number;
}

static GtkBox *
add_line(SpCharacterSection *self)
{
  GtkWidget *line = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  gtk_box_append(GTK_BOX(self), line);
  return GTK_BOX(line);
}

static void
add_number(GtkGrid *grid, int position, const char *caption, GtkWidget *number)
{
  GtkWidget *label = sp_label_new(caption, "field-caption");
  int column = position % COLUMNS * 2;

  gtk_label_set_xalign(GTK_LABEL(label), column ? 1 : 0);
  gtk_widget_set_hexpand(number, TRUE);
  /* The first column holds 18/50. */
  gtk_editable_set_width_chars(GTK_EDITABLE(number), column ? 3 : 5);
  gtk_grid_attach(grid, label, column, position / COLUMNS, 1, 1);
  gtk_grid_attach(grid, number, column + 1, position / COLUMNS, 1, 1);
}

static void
sp_character_section_class_init(SpCharacterSectionClass *klass G_GNUC_UNUSED)
{
}

static void
sp_character_section_init(SpCharacterSection *self)
{
  self->with_gear = sp_paragraph_new(NULL, "note");
  self->reasons = sp_reasons_new();
}

GtkWidget *
sp_character_section_new(SpDocument *document)
{
  SpCharacterSection *self = g_object_new(SP_TYPE_CHARACTER_SECTION, "orientation",
                                          GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 6, NULL);
  GtkBox *line = add_line(self);

  self->document = document;
  gtk_box_append(line, sp_identity_picker_new(document, SP_IDENTITY_ROLE));
  gtk_box_append(line, sp_identity_picker_new(document, SP_IDENTITY_RACE));
  line = add_line(self);
  gtk_box_append(line, sp_identity_picker_new(document, SP_IDENTITY_GENDER));
  gtk_box_append(line, sp_identity_picker_new(document, SP_IDENTITY_ALIGNMENT));
  gtk_box_append(line, sp_captioned_new(_("Speed"),
                                        sp_place_enum_new(SP_BUILD_PLACE(document, character.speed),
                                                          _("Speed"), SP_TYPE_SPEED, NULL)));
  gtk_box_set_homogeneous(line, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(line));
       gtk_widget_get_next_sibling(child); child = gtk_widget_get_next_sibling(child))
    gtk_widget_set_hexpand(child, TRUE);

  add_number(
      grid, 0, _("Level"),
      sp_place_number_new(SP_BUILD_PLACE(document, character.level), _("Level"), 1, SP_LEVEL_MAX));
  add_number(grid, 1, _("Luck"),
             sp_place_number_new(SP_BUILD_PLACE(document, character.luck), _("Luck"), -SP_LUCK_MAX,
                                 SP_LUCK_MAX));
  add_number(grid, 2, _("Prot."),
             sp_place_number_new(SP_BUILD_PLACE(document, character.protection), _("Protection"), 0,
                                 SP_PROTECTION_MAX));
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++) {
    self->attributes[attribute] = make_attribute(document, attribute);
    add_number(grid, COLUMNS + (int)attribute, _(short_names[attribute]),
               self->attributes[attribute]);
  }

  gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
  gtk_box_append(GTK_BOX(self), self->with_gear);
  gtk_box_append(GTK_BOX(self), self->reasons);
  sp_widget_follow_now(self, document, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
