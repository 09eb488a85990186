/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-plan-panel.h"

#include "app/document/sp-work.h"

typedef struct {
  SpDocument *document;
  SpGoal goal;
  GCancellable *work;
  bool is_stale;
} SpPlanPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SpPlanPanel, sp_plan_panel, ADW_TYPE_BIN)

static SpPlanPanelPrivate *
get_private(gpointer self)
{
  return sp_plan_panel_get_instance_private(SP_PLAN_PANEL(self));
}

static void
sp_plan_panel_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sp_plan_panel_parent_class)->map(widget);

  if (get_private(widget)->is_stale)
    sp_plan_panel_refresh(widget);
}

static void
sp_plan_panel_unmap(GtkWidget *widget)
{
  get_private(widget)->is_stale = sp_plan_panel_is_working(widget);
  sp_plan_panel_cancel(widget);

  GTK_WIDGET_CLASS(sp_plan_panel_parent_class)->unmap(widget);
}

static void
sp_plan_panel_dispose(GObject *object)
{
  sp_plan_panel_cancel(object);
  g_clear_object(&get_private(object)->document);

  G_OBJECT_CLASS(sp_plan_panel_parent_class)->dispose(object);
}

static void
sp_plan_panel_class_init(SpPlanPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sp_plan_panel_dispose;
  GTK_WIDGET_CLASS(klass)->map = sp_plan_panel_map;
  GTK_WIDGET_CLASS(klass)->unmap = sp_plan_panel_unmap;
}

static void
sp_plan_panel_init(SpPlanPanel *self)
{
  get_private(self)->is_stale = true;
}

void
sp_plan_input_clear(SpPlanInput *self)
{
  g_clear_pointer(&self->file, sp_build_file_free);
}

void
sp_plan_input_free(gpointer self)
{
  sp_plan_input_clear(self);
  g_free(self);
}

GtkWidget *
sp_plan_panel_new(GType type, SpDocument *document)
{
  GtkWidget *self = g_object_new(type, NULL);

  get_private(self)->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(sp_plan_panel_refresh), self,
                          G_CONNECT_SWAPPED);
  return self;
}

SpDocument *
sp_plan_panel_get_document(gpointer self)
{
  return get_private(self)->document;
}

SpGoal
sp_plan_panel_get_goal(gpointer self)
{
  return get_private(self)->goal;
}

void
sp_plan_panel_set_goal(SpPlanPanel *self, SpGoal goal)
{
  get_private(self)->goal = goal;
  sp_plan_panel_refresh(self);
}

void
sp_plan_panel_refresh(gpointer self)
{
  SpPlanPanelPrivate *priv = get_private(self);
  SpPlanInput input = {.goal = priv->goal};

  priv->is_stale = !gtk_widget_get_mapped(self);
  if (priv->is_stale)
    return;
  input.file = sp_build_file_copy(sp_document_get_file(priv->document));
  input.rules = sp_document_get_rules(priv->document);
  SP_PLAN_PANEL_GET_CLASS(self)->start(self, &priv->work, input);
}

void
sp_plan_panel_cancel(gpointer self)
{
  sp_work_cancel(&get_private(self)->work);
}

bool
sp_plan_panel_is_working(gpointer self)
{
  return get_private(self)->work != NULL;
}

void
sp_plan_list_truncate(GtkListBox *list, guint length)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, (int)length));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
  gtk_widget_set_visible(GTK_WIDGET(list), length > 0);
}
