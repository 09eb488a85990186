/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-summary.h"

#include "app/sheet/sp-notes-editor.h"
#include "app/widgets/sp-fold.h"

#include <glib/gi18n.h>

struct _SpSummary {
  SpPanel parent_instance;

  GtkEditable *name;
  SpFold *notes;
  AdwBin *notes_bin;
};

G_DEFINE_FINAL_TYPE(SpSummary, sp_summary, SP_TYPE_PANEL)

static void
name_changed_cb(SpSummary *self)
{
  sp_document_type_name(sp_panel_get_document(self), gtk_editable_get_text(self->name));
}

static void
show_name(SpSummary *self, const char *name)
{
  if (g_str_equal(name, gtk_editable_get_text(self->name)))
    return;
  g_signal_handlers_block_by_func(self->name, name_changed_cb, self);
  gtk_editable_set_text(self->name, name);
  g_signal_handlers_unblock_by_func(self->name, name_changed_cb, self);
}

static void
sp_summary_refresh(SpPanel *panel)
{
  SpSummary *self = SP_SUMMARY(panel);
  const SpBuildFile *file = sp_document_get_file(sp_panel_get_document(self));

  show_name(self, file->name);
  sp_fold_set_text(self->notes, *file->notes ? _("Notes") : _("Add notes"));
}

static void
sp_summary_class_init(SpSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_summary_refresh;

  g_type_ensure(SP_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-summary.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSummary, name);
  gtk_widget_class_bind_template_child(widget_class, SpSummary, notes);
  gtk_widget_class_bind_template_child(widget_class, SpSummary, notes_bin);
  gtk_widget_class_bind_template_callback(widget_class, name_changed_cb);
}

static void
sp_summary_init(SpSummary *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_fold_set_panel(self->notes, self->notes_bin, SP_TYPE_NOTES_EDITOR);
}
