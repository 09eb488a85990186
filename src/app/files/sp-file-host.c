/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-file-host.h"

#include "app/document/sp-work.h"
#include "app/files/sp-recent.h"

G_DEFINE_FINAL_TYPE(SpFileHost, sp_file_host, G_TYPE_OBJECT)

static guint recent_changed_signal;

static void
sp_file_host_finalize(GObject *object)
{
  SpFileHost *self = SP_FILE_HOST(object);

  sp_file_host_leave_window(self);
  g_object_unref(self->document);
  g_free(self->etag);

  G_OBJECT_CLASS(sp_file_host_parent_class)->finalize(object);
}

static void
sp_file_host_class_init(SpFileHostClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_file_host_finalize;

  recent_changed_signal = g_signal_new("recent-changed", SP_TYPE_FILE_HOST, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_file_host_init(SpFileHost *self G_GNUC_UNUSED)
{
}

SpFileHost *
sp_file_host_new(GtkWidget *window, SpDocument *document)
{
  SpFileHost *self = g_object_new(SP_TYPE_FILE_HOST, NULL);

  g_set_weak_pointer(&self->window, window);
  self->document = g_object_ref(document);
  return self;
}

void
sp_file_host_leave_window(SpFileHost *self)
{
  g_clear_weak_pointer(&self->window);
  sp_work_cancel(&self->reading);
}

void
sp_file_host_set_origin(SpFileHost *self, GFile *location, const char *etag)
{
  g_free(self->etag);
  self->etag = g_strdup(etag);
  if (!location)
    return;
  sp_recent_add(location);
  g_signal_emit(self, recent_changed_signal, 0);
}

void
sp_file_host_load(SpFileHost *self, const SpBuildFile *file, GFile *location, const char *etag,
                  bool modified)
{
  SpBuildFile plain = *file;

  plain.assumptions = SP_NO_ASSUMPTIONS;
  sp_document_load(self->document, &plain, location, modified);
  sp_file_host_set_origin(self, location, etag);
  if (file->assumptions.wiki || file->assumptions.forms_at != SP_RANK_UNSTATED)
    sp_file_host_assume(self, file->assumptions);
}

void
sp_file_host_assume(SpFileHost *self, SpAssumptions assumptions)
{
  sp_document_set_rules(self->document, assumptions.wiki ? SP_RULES_WIKI : SP_RULES_GAME);
  sp_document_set_forms_at(self->document, assumptions.forms_at);
}
