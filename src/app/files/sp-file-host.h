/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* The window and the document that opening, saving and sharing act on. A dialog holds a reference
 * while it waits, and so may find that the window has gone.
 *
 * Signals:
 *   recent-changed   a file was put first among the recent builds */
#define SP_TYPE_FILE_HOST (sp_file_host_get_type())
G_DECLARE_FINAL_TYPE(SpFileHost, sp_file_host, SP, FILE_HOST, GObject)

struct _SpFileHost {
  GObject parent_instance;

  /* NULL once the window has gone. */
  GtkWidget *window;
  SpDocument *document;
  /* The state that the document's file was opened or last saved in; or NULL. */
  char *etag;
  /* The slow file that is being read; or NULL. */
  GCancellable *reading;
};

/* It holds @document, but does not keep @window alive. */
SpFileHost *sp_file_host_new(GtkWidget *window, SpDocument *document);

/* Forgets the window, and stops any reading. */
void sp_file_host_leave_window(SpFileHost *self);

/* Notes the state of the document's file, and puts it first among the recent builds. Both may be
 * NULL. */
void sp_file_host_set_origin(SpFileHost *self, GFile *location, const char *etag);

/* Starts the document afresh on a copy of @file, whose origin is as above. If @file was shared
 * under assumptions, such as forms at Expert, the document takes those. */
void sp_file_host_load(SpFileHost *self, const SpBuildFile *file, GFile *location, const char *etag,
                       bool modified);

/* Makes the document look at its build under exactly these. */
void sp_file_host_assume(SpFileHost *self, SpAssumptions assumptions);
