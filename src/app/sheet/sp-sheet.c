/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-sheet.h"

#include "app/sheet/sp-character-section.h"
#include "app/sheet/sp-gear-choices.h"
#include "app/sheet/sp-gear-section.h"
#include "app/sheet/sp-gear.h"
#include "app/sheet/sp-skills-section.h"
#include "app/sheet/sp-spells-section.h"
#include "app/sheet/sp-stash-editor.h"
#include "app/sheet/sp-summary.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-text-flow.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

enum {
  /* From this width of the window, in ems, Character has a column of its own. */
  WIDE_EMS = 122,
};

struct _SpSheet {
  SpPanel parent_instance;

  GtkStack *tabs;
  GtkStackPage *character_tab;
  GtkStackPage *stash_tab;
  GtkWidget *character;
  AdwBin *character_in_tab;
  AdwBin *character_beside;
  AdwBin *gear;
  guint arrange_source;
};

G_DEFINE_FINAL_TYPE(SpSheet, sp_sheet, SP_TYPE_PANEL)

static GdkSurface *
get_surface(SpSheet *self)
{
  return gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self)));
}

static void
arrange(gpointer data)
{
  SpSheet *self = data;
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(GTK_WIDGET(self)));
  g_autoptr(GtkWidget) character = g_object_ref(self->character);
  bool is_wide;

  self->arrange_source = 0;
  is_wide = gdk_surface_get_width(get_surface(self)) >=
            WIDE_EMS * pango_font_description_get_size(font) / PANGO_SCALE;
  if (is_wide == gtk_widget_get_visible(GTK_WIDGET(self->character_beside)))
    return;

  if (is_wide && gtk_stack_get_visible_child(self->tabs) == GTK_WIDGET(self->character_in_tab))
    gtk_stack_set_visible_child_name(self->tabs, "gear");
  gtk_stack_page_set_visible(self->character_tab, !is_wide);
  adw_bin_set_child(ADW_BIN(gtk_widget_get_parent(character)), NULL);
  adw_bin_set_child(is_wide ? self->character_beside : self->character_in_tab, character);
  gtk_widget_set_visible(GTK_WIDGET(self->character_beside), is_wide);
}

/* The signal comes in the middle of a layout, when widgets must not be moved. */
static void
surface_resized_cb(SpSheet *self)
{
  if (!self->arrange_source)
    self->arrange_source = g_idle_add_once(arrange, self);
}

static void
tab_mapped_cb(GtkWidget *tab)
{
  g_signal_handlers_disconnect_by_func(tab, tab_mapped_cb, NULL);
  sp_widget_focus_first(tab);
}

static void
sp_sheet_realize(GtkWidget *widget)
{
  SpSheet *self = SP_SHEET(widget);

  GTK_WIDGET_CLASS(sp_sheet_parent_class)->realize(widget);

  g_signal_connect_swapped(get_surface(self), "layout", G_CALLBACK(surface_resized_cb), self);
  arrange(self);
}

static void
sp_sheet_unrealize(GtkWidget *widget)
{
  SpSheet *self = SP_SHEET(widget);

  g_signal_handlers_disconnect_by_data(get_surface(self), self);
  g_clear_handle_id(&self->arrange_source, g_source_remove);

  GTK_WIDGET_CLASS(sp_sheet_parent_class)->unrealize(widget);
}

/* It asks for no more than it needs, so that a long name wraps and does not move the pages. The
 * second column is left out of its least width, or the window could not be made narrow again. */
static void
sp_sheet_measure(GtkWidget *widget, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                 int *minimum, int *natural, int *minimum_baseline G_GNUC_UNUSED,
                 int *natural_baseline G_GNUC_UNUSED)
{
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
  int beside = 0;

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, natural, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure(child, orientation, *natural, natural, NULL, NULL, NULL);
  else
    gtk_widget_measure(GTK_WIDGET(SP_SHEET(widget)->character_beside), orientation, -1, &beside,
                       NULL, NULL, NULL);
  *minimum = *natural - beside;
}

static void
sp_sheet_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
  int least = 0;

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_allocate(child, MAX(width, least), height, baseline, NULL);
}

/* It is more than half of the sheet, so it waits until it shows. */
static void
build_gear(SpSheet *self)
{
  GtkWidget *section;

  if (adw_bin_get_child(self->gear))
    return;
  section = g_object_new(SP_TYPE_GEAR_SECTION, NULL);
  gtk_widget_add_css_class(section, "sections");
  sp_text_flow_adopt_tree(section);
  adw_bin_set_child(self->gear, sp_scroller_new(section));
}

static void
sp_sheet_refresh(SpPanel *panel)
{
  guint count = sp_gear_count_spares(sp_panel_get_document(panel));
  g_autofree char *title = count ? g_strdup_printf(_("Stash (%u)"), count) : g_strdup(_("Stash"));

  if (!g_str_equal(title, gtk_stack_page_get_title(SP_SHEET(panel)->stash_tab)))
    gtk_stack_page_set_title(SP_SHEET(panel)->stash_tab, title);
}

static void
sp_sheet_class_init(SpSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->setup = sp_gear_choices_prepare;
  SP_PANEL_CLASS(klass)->refresh = sp_sheet_refresh;
  widget_class->realize = sp_sheet_realize;
  widget_class->unrealize = sp_sheet_unrealize;
  widget_class->measure = sp_sheet_measure;
  widget_class->size_allocate = sp_sheet_size_allocate;

  gtk_widget_class_set_css_name(widget_class, "charactersheet");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure(SP_TYPE_CHARACTER_SECTION);
  g_type_ensure(SP_TYPE_SKILLS_SECTION);
  g_type_ensure(SP_TYPE_SPELLS_SECTION);
  g_type_ensure(SP_TYPE_STASH_EDITOR);
  g_type_ensure(SP_TYPE_SUMMARY);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-sheet.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSheet, tabs);
  gtk_widget_class_bind_template_child(widget_class, SpSheet, character_tab);
  gtk_widget_class_bind_template_child(widget_class, SpSheet, stash_tab);
  gtk_widget_class_bind_template_child(widget_class, SpSheet, character);
  gtk_widget_class_bind_template_child(widget_class, SpSheet, character_in_tab);
  gtk_widget_class_bind_template_child(widget_class, SpSheet, character_beside);
  gtk_widget_class_bind_template_child(widget_class, SpSheet, gear);
  gtk_widget_class_bind_template_callback(widget_class, build_gear);
}

static void
sp_sheet_init(SpSheet *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_text_flow_adopt_tree(self);
}

void
sp_sheet_focus_tab(SpSheet *self, const char *name)
{
  g_return_if_fail(SP_IS_SHEET(self) && gtk_stack_get_child_by_name(self->tabs, name));

  GtkWidget *tab = gtk_stack_get_child_by_name(self->tabs, name);

  if (gtk_stack_page_get_visible(gtk_stack_get_page(self->tabs, tab)))
    gtk_stack_set_visible_child(self->tabs, tab);
  else
    tab = self->character;
  /* In a narrow window the sheet has yet to slide in. */
  if (gtk_widget_get_mapped(tab))
    sp_widget_focus_first(tab);
  else
    g_signal_connect_after(tab, "map", G_CALLBACK(tab_mapped_cb), NULL);
}
