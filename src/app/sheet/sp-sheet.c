/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-sheet.h"

#include "app/sheet/sp-character-section.h"
#include "app/sheet/sp-gear-section.h"
#include "app/sheet/sp-skills-section.h"
#include "app/sheet/sp-stash-editor.h"
#include "app/sheet/sp-summary.h"
#include "app/widgets/sp-fold.h"

#include <glib/gi18n.h>

struct _SpSheet {
  SpPanel parent_instance;

  SpFold *stash;
  AdwBin *stash_bin;
};

G_DEFINE_FINAL_TYPE(SpSheet, sp_sheet, SP_TYPE_PANEL)

static void
sp_sheet_refresh(SpPanel *panel)
{
  guint count = sp_document_get_file(sp_panel_get_document(panel))->stash->len;
  g_autofree char *stash =
      g_strdup_printf(ngettext("Stash: %u item", "Stash: %u items", count), count);

  sp_fold_set_text(SP_SHEET(panel)->stash, stash);
}

static void
sp_sheet_class_init(SpSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_sheet_refresh;
  gtk_widget_class_set_css_name(widget_class, "charactersheet");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_type_ensure(SP_TYPE_CHARACTER_SECTION);
  g_type_ensure(SP_TYPE_FOLD);
  g_type_ensure(SP_TYPE_GEAR_SECTION);
  g_type_ensure(SP_TYPE_SKILLS_SECTION);
  g_type_ensure(SP_TYPE_SUMMARY);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-sheet.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSheet, stash);
  gtk_widget_class_bind_template_child(widget_class, SpSheet, stash_bin);
}

static void
sp_sheet_init(SpSheet *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_fold_set_panel(self->stash, self->stash_bin, SP_TYPE_STASH_EDITOR);
}

GtkWidget *
sp_sheet_new(SpDocument *document)
{
  return sp_panel_new(SP_TYPE_SHEET, document);
}
