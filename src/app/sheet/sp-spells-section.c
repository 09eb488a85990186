/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-spells-section.h"

#include "app/sheet/sp-key-choices.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

typedef enum {
  COLUMN_NAME,
  COLUMN_FAILURE,
  COLUMN_ENERGY,
  COLUMN_NIMAN,
} Column;
#define N_COLUMNS (COLUMN_NIMAN + 1)

struct _SpSpellsSection {
  SpPanel parent_instance;

  SpPicker *picker;
  GtkGrid *grid;
  GtkWidget *niman_heading;
  GtkWidget *omissions;
};

G_DEFINE_FINAL_TYPE(SpSpellsSection, sp_spells_section, SP_TYPE_PANEL)

static SpPlace
get_build_place(gpointer self)
{
  return (SpPlace){sp_panel_get_document(self), SP_PLACE_IN_BUILD};
}

static void
fill(GPtrArray *choices, gpointer self)
{
  sp_key_choices_add(choices, sp_key_find("spells"), get_build_place(self));
}

static void
picked_cb(SpSpellsSection *self, SpChoice *choice)
{
  sp_key_choices_take(choice, sp_key_find("spells"), get_build_place(self));
}

static gboolean
failure_tooltip_cb(GtkWidget *cell, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                   gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip, SpSpellsSection *self)
{
  const SpReport *report = sp_panel_get_report(self);
  g_autoptr(GArray) terms = sp_terms_new();
  g_autoptr(GString) text = g_string_new(NULL);

  sp_review_cast(&report->build, report->options.rules, g_object_get_data(G_OBJECT(cell), "spell"),
                 terms);
  for (guint i = 0; i < terms->len; i++)
    g_string_append_printf(text, "%s%s: %+.0f%%", i ? "\n" : "",
                           g_array_index(terms, SpTerm, i).label,
                           100 * g_array_index(terms, SpTerm, i).value);
  gtk_tooltip_set_text(tooltip, text->str);
  return terms->len > 0;
}

static GtkWidget *
get_cell(SpSpellsSection *self, Column column, int row)
{
  GtkWidget *cell = gtk_grid_get_child_at(self->grid, column, row);

  if (cell)
    return cell;
  cell = sp_label_new(NULL, "numeric");
  gtk_label_set_xalign(GTK_LABEL(cell), column == COLUMN_NAME ? 0.0F : 1.0F);
  gtk_widget_set_has_tooltip(cell, column == COLUMN_FAILURE);
  if (column == COLUMN_FAILURE)
    g_signal_connect(cell, "query-tooltip", G_CALLBACK(failure_tooltip_cb), self);
  gtk_grid_attach(self->grid, cell, column, row, 1, 1);
  return cell;
}

static void
show_spell(SpSpellsSection *self, int row, const SpSpell *spell, SpCast cast, bool has_niman)
{
  g_autofree char *failure = g_strdup_printf("%.0f%%", 100 * cast.failure);
  g_autofree char *energy = g_strdup_printf("%d", cast.energy);
  g_autofree char *niman =
      g_strdup_printf(ngettext("%d turn", "%d turns", cast.recency), cast.recency);
  const char *texts[N_COLUMNS] = {spell->name, failure, energy, has_niman ? niman : NULL};

  for (Column column = 0; column < N_COLUMNS; column++)
    sp_label_update(get_cell(self, column, row), texts[column]);
  g_object_set_data(G_OBJECT(get_cell(self, COLUMN_FAILURE, row)), "spell", (gpointer)spell);
}

static void
sp_spells_section_refresh(SpPanel *panel)
{
  SpSpellsSection *self = SP_SPELLS_SECTION(panel);
  const SpReport *report = sp_panel_get_report(self);
  bool has_niman = report->build.character.role->skill_caps[SP_SKILL_NIMAN] >= SP_RANK_BASIC;
  g_auto(GStrv) omissions = sp_omissions_list_about(report->omissions, SP_ASPECT_CASTING);
  int row = 1;

  SP_FOR_IDS (index, report->hero.spells)
    show_spell(self, row++, sp_catalogue_record(SP_CATALOGUE_SPELLS, index),
               report->hero.casts[index], has_niman);
  while (gtk_grid_get_child_at(self->grid, COLUMN_NAME, row))
    gtk_grid_remove_row(self->grid, row);
  gtk_widget_set_visible(GTK_WIDGET(self->grid), row > 1);
  gtk_widget_set_visible(self->niman_heading, has_niman);
  sp_label_update_lines(self->omissions, (const char *const *)omissions);
}

static void
sp_spells_section_class_init(SpSpellsSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_spells_section_refresh;

  g_type_ensure(SP_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-spells-section.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSpellsSection, picker);
  gtk_widget_class_bind_template_child(widget_class, SpSpellsSection, grid);
  gtk_widget_class_bind_template_child(widget_class, SpSpellsSection, niman_heading);
  gtk_widget_class_bind_template_child(widget_class, SpSpellsSection, omissions);
  gtk_widget_class_bind_template_callback(widget_class, picked_cb);
}

static void
sp_spells_section_init(SpSpellsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_fill(self->picker, fill, self);
  sp_picker_allow_several(self->picker);
  sp_picker_set_text(self->picker, _("Choose"));
}
