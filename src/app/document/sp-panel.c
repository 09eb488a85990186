/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-panel.h"

enum {
  WORK_KINDS_MAX = 4,
};

typedef struct {
  const SpWork *kind;
  /* NULL unless it is running. */
  GCancellable *running;
} WorkSlot;

typedef struct {
  SpDocument *document;
  WorkSlot work[WORK_KINDS_MAX];
  /* It shows something older than the document. */
  bool is_stale;
} SpPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SpPanel, sp_panel, ADW_TYPE_BIN)

enum {
  PROP_DOCUMENT = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static SpPanelPrivate *
get_private(gpointer self)
{
  return sp_panel_get_instance_private(self);
}

static void
report_refined_cb(SpPanel *self)
{
  SpPanelClass *klass = SP_PANEL_GET_CLASS(self);

  if (!klass->report_refined)
    return;
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    klass->report_refined(self);
  else
    get_private(self)->is_stale = true;
}

static void
set_document(SpPanel *self, SpDocument *document)
{
  SpPanelPrivate *priv = get_private(self);

  if (!document || document == priv->document)
    return;
  g_return_if_fail(priv->document == NULL);

  priv->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(sp_panel_refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "report-refined", G_CALLBACK(report_refined_cb), self,
                          G_CONNECT_SWAPPED);
  if (SP_PANEL_GET_CLASS(self)->setup)
    SP_PANEL_GET_CLASS(self)->setup(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DOCUMENT]);
}

/* Takes the document of the panel around it, if it has none. */
static void
inherit_document(SpPanel *self)
{
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
  GtkWidget *outer = parent ? gtk_widget_get_ancestor(parent, SP_TYPE_PANEL) : NULL;

  if (!get_private(self)->document && outer)
    set_document(self, sp_panel_get_document(outer));
}

static void
sp_panel_map(GtkWidget *widget)
{
  /* Before the children are mapped, so that those which it hides are spared. */
  if (get_private(widget)->is_stale)
    sp_panel_refresh_now(widget);

  GTK_WIDGET_CLASS(sp_panel_parent_class)->map(widget);
}

static void
sp_panel_unmap(GtkWidget *widget)
{
  get_private(widget)->is_stale |= sp_panel_is_working(widget);
  sp_panel_cancel_work(widget);
  if (get_private(widget)->work[0].kind)
    sp_work_give_back_memory();

  GTK_WIDGET_CLASS(sp_panel_parent_class)->unmap(widget);
}

static void
sp_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DOCUMENT)
    g_value_set_object(value, get_private(object)->document);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
sp_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DOCUMENT)
    set_document(SP_PANEL(object), g_value_get_object(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
sp_panel_dispose(GObject *object)
{
  SpPanelPrivate *priv = get_private(object);

  sp_panel_cancel_work(object);
  if (priv->document)
    g_signal_handlers_disconnect_by_data(priv->document, object);

  G_OBJECT_CLASS(sp_panel_parent_class)->dispose(object);
}

/* The document outlasts dispose, in which children still emit signals. */
static void
sp_panel_finalize(GObject *object)
{
  g_clear_object(&get_private(object)->document);

  G_OBJECT_CLASS(sp_panel_parent_class)->finalize(object);
}

static void
sp_panel_class_init(SpPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = sp_panel_get_property;
  object_class->set_property = sp_panel_set_property;
  object_class->dispose = sp_panel_dispose;
  object_class->finalize = sp_panel_finalize;
  widget_class->map = sp_panel_map;
  widget_class->unmap = sp_panel_unmap;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  properties[PROP_DOCUMENT] =
      g_param_spec_object("document", NULL, NULL, SP_TYPE_DOCUMENT,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
sp_panel_init(SpPanel *self)
{
  get_private(self)->is_stale = true;
}

GtkWidget *
sp_panel_new(GType type, SpDocument *document)
{
  g_return_val_if_fail(g_type_is_a(type, SP_TYPE_PANEL), NULL);
  g_return_val_if_fail(SP_IS_DOCUMENT(document), NULL);

  return g_object_new(type, "document", document, NULL);
}

SpDocument *
sp_panel_get_document(gpointer self)
{
  g_return_val_if_fail(SP_IS_PANEL(self), NULL);

  if (!get_private(self)->document)
    inherit_document(self);
  return get_private(self)->document;
}

const SpBuild *
sp_panel_get_build(gpointer self)
{
  return sp_document_get_build(sp_panel_get_document(self));
}

SpReport *
sp_panel_get_report(gpointer self)
{
  return sp_document_get_report(sp_panel_get_document(self));
}

void
sp_panel_refresh(gpointer self)
{
  g_return_if_fail(SP_IS_PANEL(self));

  if (gtk_widget_get_mapped(self))
    sp_panel_refresh_now(self);
  else
    get_private(self)->is_stale = true;
}

void
sp_panel_refresh_now(gpointer self)
{
  SpDocument *document = sp_panel_get_document(self);

  g_return_if_fail(document != NULL);

  get_private(self)->is_stale = false;
  if (SP_PANEL_GET_CLASS(self)->refresh)
    SP_PANEL_GET_CLASS(self)->refresh(self);
}

void
sp_panel_start_work(gpointer self, const SpWork *work, gpointer input)
{
  WorkSlot *slots;
  int i = 0;

  g_return_if_fail(SP_IS_PANEL(self));

  slots = get_private(self)->work;
  while (i < WORK_KINDS_MAX && slots[i].kind && slots[i].kind != work)
    i++;
  g_return_if_fail(i < WORK_KINDS_MAX);

  slots[i].kind = work;
  sp_work_start(&slots[i].running, work, self, input);
}

void
sp_panel_cancel_work(gpointer self)
{
  g_return_if_fail(SP_IS_PANEL(self));

  for (int i = 0; i < WORK_KINDS_MAX; i++)
    sp_work_cancel(&get_private(self)->work[i].running);
}

bool
sp_panel_is_working(gpointer self)
{
  g_return_val_if_fail(SP_IS_PANEL(self), false);

  for (int i = 0; i < WORK_KINDS_MAX; i++)
    if (get_private(self)->work[i].running)
      return true;
  return false;
}
