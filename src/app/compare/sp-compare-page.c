/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-compare-page.h"

#include "app/compare/sp-builds-view.h"
#include "app/compare/sp-wiki-view.h"
#include "app/widgets/sp-widgets.h"

struct _SpComparePage {
  GtkWidget parent_instance;

  GtkStack *views;
  GtkWidget *builds;
  GtkWidget *wiki;
};

G_DEFINE_FINAL_TYPE(SpComparePage, sp_compare_page, GTK_TYPE_WIDGET)

static void
wiki_toggled_cb(SpComparePage *self, GtkToggleButton *button)
{
  gtk_stack_set_visible_child(self->views,
                              gtk_toggle_button_get_active(button) ? self->wiki : self->builds);
}

static void
sp_compare_page_dispose(GObject *object)
{
  sp_widget_remove_children(GTK_WIDGET(object));

  G_OBJECT_CLASS(sp_compare_page_parent_class)->dispose(object);
}

static void
sp_compare_page_class_init(SpComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_compare_page_dispose;

  g_type_ensure(SP_TYPE_BUILDS_VIEW);
  g_type_ensure(SP_TYPE_WIKI_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-compare-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SpComparePage, views);
  gtk_widget_class_bind_template_child(widget_class, SpComparePage, builds);
  gtk_widget_class_bind_template_child(widget_class, SpComparePage, wiki);
  gtk_widget_class_bind_template_callback(widget_class, wiki_toggled_cb);
  gtk_widget_class_set_css_name(widget_class, "comparepage");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_compare_page_init(SpComparePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
sp_compare_page_new(SpDocument *document)
{
  SpComparePage *self = g_object_new(SP_TYPE_COMPARE_PAGE, NULL);

  sp_builds_view_follow(SP_BUILDS_VIEW(self->builds), document);
  sp_wiki_view_follow(SP_WIKI_VIEW(self->wiki), document);
  return GTK_WIDGET(self);
}
