/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "app/document/sp-work.h"

#include <adwaita.h>

/* The base of every widget that shows the document. A panel costs nothing while it is hidden: it
 * is refreshed only while mapped, and catches up when it is shown again.
 *
 * A panel inside another needs no document of its own, so a template can name it with no code: it
 * takes that of the nearest panel around it. The outer panel is always refreshed first.
 *
 * Properties: document, which is set once. */
#define SP_TYPE_PANEL (sp_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(SpPanel, sp_panel, SP, PANEL, AdwBin)

/* Each of these may be NULL. */
struct _SpPanelClass {
  AdwBinClass parent_class;

  /* Called once, when the panel gets its document. It makes the children that need one. */
  void (*setup)(SpPanel *self);
  /* Shows the document as it is now. */
  void (*refresh)(SpPanel *self);
  /* The build is the same, but its report has gained figures from off the main thread. */
  void (*report_refined)(SpPanel *self);
};

/* Makes a panel of @type, which derives from SpPanel. */
GtkWidget *sp_panel_new(GType type, SpDocument *document);

/* Never NULL in a class function, or while the panel is mapped. */
SpDocument *sp_panel_get_document(gpointer self);

/* The document's build and report, lent until its next change. */
const SpBuild *sp_panel_get_build(gpointer self);
SpReport *sp_panel_get_report(gpointer self);

/* Refreshes it now if it is mapped, or else when it next is. For a change in its own controls. */
void sp_panel_refresh(gpointer self);

/* Refreshes it even if it is hidden, so that a popover or a new window is measured with its
 * content. */
void sp_panel_refresh_now(gpointer self);

/* Runs @work off the main thread, with the panel as its owner, and takes @input. It replaces an
 * earlier run of the same @work; a panel may have up to four kinds. Hiding the panel cancels them,
 * and it is then refreshed when it is shown again. */
void sp_panel_start_work(gpointer self, const SpWork *work, gpointer input);

/* Cancels every kind. */
void sp_panel_cancel_work(gpointer self);

/* While it is, what the panel shows may be of an earlier build. */
bool sp_panel_is_working(gpointer self);
