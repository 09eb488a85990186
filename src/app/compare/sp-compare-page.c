/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/compare/sp-compare-page.h"

#include "app/compare/sp-builds-view.h"
#include "app/compare/sp-charts-view.h"
#include "app/compare/sp-wiki-view.h"

struct _SpComparePage {
  SpPanel parent_instance;
};

G_DEFINE_FINAL_TYPE(SpComparePage, sp_compare_page, SP_TYPE_PANEL)

static void
sp_compare_page_class_init(SpComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(SP_TYPE_BUILDS_VIEW);
  g_type_ensure(SP_TYPE_CHARTS_VIEW);
  g_type_ensure(SP_TYPE_WIKI_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-compare-page.ui");
  gtk_widget_class_set_css_name(widget_class, "comparepage");
}

static void
sp_compare_page_init(SpComparePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
