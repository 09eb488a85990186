/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-drafts.h"
#include "app/files/sp-files.h"

struct _SpFiles {
  GObject parent_instance;

  /* NULL once the window has gone. */
  GtkWidget *window;
  SpDocument *document;
  /* The state that the document's file was opened or last saved in; or NULL. */
  char *etag;
  SpDrafts *drafts;
  guint draft_source;
  guint offer_source;
  bool has_warned_of_drafts;
  GMenu *open_menu;
  GMenu *recent_menu;
  GCancellable *reading;
  bool is_asking_to_close;
  bool may_close;
};

/* What to do once the open build is safe. */
typedef struct {
  /* Either may be NULL. @free_data runs whether or not @run does. */
  void (*run)(SpFiles *self, gpointer data);
  gpointer data;
  GDestroyNotify free_data;
} SpSequel;

/* sp-files.c */

/* Notes the state of the document's file, and puts it first among the recent builds. Both may be
 * NULL. */
void sp_files_set_origin(SpFiles *self, GFile *location, const char *etag);

/* sp-files-open.c */

/* Starts afresh on a copy of @file, once any unsaved changes are saved or given up. */
void sp_files_replace(SpFiles *self, const SpBuildFile *file);

/* As sp_files_open(), but for text. If that is refused, returns a sentence that says why. */
char *sp_files_open_text(SpFiles *self, const char *text);

/* sp-files-sources.c */

void sp_files_choose_and_open(SpFiles *self);
void sp_files_ask_for_text(SpFiles *self);
void sp_files_paste(SpFiles *self);
GtkEventController *sp_files_make_drop_target(SpFiles *self);

/* sp-files-save.c */

void sp_files_save(SpFiles *self);
void sp_files_save_as(SpFiles *self);

/* Runs @sequel at once, or after asking what to do with unsaved changes. */
void sp_files_guard_changes(SpFiles *self, SpSequel sequel);

/* sp-files-recovery.c */

void sp_files_start_recovery(SpFiles *self);
void sp_files_stop_recovery(SpFiles *self);
void sp_files_offer_draft(SpFiles *self);

/* sp-files-share.c */

typedef enum {
  SP_SHARE_CODE,
  SP_SHARE_TEXT,
  SP_SHARE_MARKDOWN,
  SP_SHARE_JSON,
  SP_SHARE_CSV,
} SpShareFormat;

/* To the clipboard, or to a file for JSON and CSV. */
void sp_files_share(SpFiles *self, SpShareFormat format);
