/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-sheet.h"

#include "app/sheet/sp-character-section.h"
#include "app/sheet/sp-place.h"
#include "app/sheet/sp-skills-section.h"
#include "app/sheet/sp-slot-row.h"
#include "app/sheet/sp-stash-editor.h"
#include "app/sheet/sp-text-fields.h"
#include "app/sheet/sp-trait-list.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>

struct _SpSheet {
  AdwBin parent_instance;

  SpDocument *document;
  GtkBox *sections;
  GtkToggleButton *notes;
  GtkWidget *form;
  GtkToggleButton *stash;
};

G_DEFINE_FINAL_TYPE(SpSheet, sp_sheet, ADW_TYPE_BIN)

static void
refresh(SpSheet *self)
{
  const SpBuildFile *file = sp_document_get_file(self->document);
  guint count = file->stash->len;
  g_autofree char *stash =
      g_strdup_printf(ngettext("Stash: %u item", "Stash: %u items", count), count);

  sp_fold_toggle_set_label(self->notes, *file->notes ? _("Notes") : _("Add notes"));
  sp_fold_toggle_set_label(self->stash, stash);
  sp_picker_set_text(SP_PICKER(self->form), sp_form_name(file->build.form));
}

static void
fill_forms(GPtrArray *choices, gpointer data)
{
  const SpReport *report = sp_document_get_report(SP_SHEET(data)->document);
  SpHero hero;

  sp_hero_init(&hero, &report->build, report->options.rules);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const double *values = report->forms[form].values;
    g_autofree char *damage =
        sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, values[SP_FIGURE_DAMAGE_PER_TURN]);
    g_autofree char *ac = sp_figure_format(SP_FIGURE_AC, values[SP_FIGURE_AC]);
    SpChoice *choice = sp_choice_add(choices, sp_form_name(form), form == report->build.form);

    choice->value = form;
    choice->facts = sp_form_describe_obstacle(&hero, form);
    if (!choice->facts)
      choice->facts = g_strdup_printf(_("%s dmg/turn · AC %s"), damage, ac);
  }
}

static void
form_picked_cb(SpSheet *self, SpChoice *choice)
{
  sp_place_write(SP_BUILD_PLACE(self->document, form), &choice->value, sizeof choice->value);
}

static GtkWidget *
make_notes(gpointer document)
{
  return sp_notes_view_new(document);
}

static GtkWidget *
make_traits(gpointer document)
{
  GtkWidget *traits = sp_trait_list_new(document);

  gtk_widget_add_css_class(traits, "fold-content");
  return traits;
}

static GtkWidget *
make_stash(gpointer document)
{
  return sp_stash_editor_new(document);
}

static GtkBox *
add_box(GtkBox *parent, GtkOrientation orientation)
{
  GtkWidget *box = gtk_box_new(orientation, 3);

  gtk_box_append(parent, box);
  return GTK_BOX(box);
}

static void
add_name(SpSheet *self)
{
  GtkBox *section = add_box(self->sections, GTK_ORIENTATION_VERTICAL);
  GtkBox *line = add_box(section, GTK_ORIENTATION_HORIZONTAL);

  self->notes = sp_fold_toggle_new("");
  gtk_widget_set_name(GTK_WIDGET(self->notes), "notes");
  sp_fold_attach(self->notes, section, make_notes, self->document);
  gtk_box_append(line, sp_name_entry_new(self->document));
  gtk_box_append(line, GTK_WIDGET(self->notes));
}

static void
add_hands(SpSheet *self)
{
  GtkBox *section = add_box(self->sections, GTK_ORIENTATION_VERTICAL);
  GtkToggleButton *traits = sp_fold_toggle_new(_("Traits and style"));
  GtkBox *line;

  gtk_box_append(section, sp_slot_row_new(self->document, SP_SLOT_WEAPON));
  gtk_box_append(section, sp_slot_row_new(self->document, SP_SLOT_OFFHAND));

  self->form = sp_picker_new(_("Form"), fill_forms, self);
  gtk_widget_set_hexpand(self->form, TRUE);
  g_signal_connect_swapped(self->form, "picked", G_CALLBACK(form_picked_cb), self);
  sp_fold_attach(traits, section, make_traits, self->document);
  line = add_box(section, GTK_ORIENTATION_HORIZONTAL);
  gtk_box_append(line, sp_slot_caption_new(_("Form")));
  gtk_box_append(line, self->form);
  gtk_box_append(line, GTK_WIDGET(traits));
}

static void
add_worn(SpSheet *self)
{
  GtkBox *section = add_box(self->sections, GTK_ORIENTATION_VERTICAL);

  for (SpSlot slot = SP_FIRST_ARMOR_SLOT; slot < SP_N_SLOTS; slot++)
    gtk_box_append(section, sp_slot_row_new(self->document, slot));
}

static void
add_stash(SpSheet *self)
{
  GtkBox *section = add_box(self->sections, GTK_ORIENTATION_VERTICAL);

  self->stash = sp_fold_toggle_new("");
  gtk_widget_set_halign(GTK_WIDGET(self->stash), GTK_ALIGN_START);
  sp_fold_attach(self->stash, section, make_stash, self->document);
  gtk_box_append(section, GTK_WIDGET(self->stash));
}

static void
sp_sheet_class_init(SpSheetClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "charactersheet");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_sheet_init(SpSheet *self)
{
  GtkWidget *viewport;

  self->sections = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 7));
  gtk_widget_add_css_class(GTK_WIDGET(self->sections), "sections");
  viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", self->sections, "scroll-to-focus", TRUE, NULL);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                                "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  sp_widget_set_label(self, _("Character"));
}

GtkWidget *
sp_sheet_new(SpDocument *document)
{
  SpSheet *self = g_object_new(SP_TYPE_SHEET, NULL);

  self->document = document;
  add_name(self);
  gtk_box_append(self->sections, sp_character_section_new(document));
  gtk_box_append(self->sections, sp_skills_section_new(document));
  add_hands(self);
  add_worn(self);
  add_stash(self);
  sp_widget_follow_now(self, document, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
