/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-recovery.h"

#include "app/files/sp-drafts.h"
#include "app/files/sp-save.h"
#include "app/widgets/sp-compat.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>

enum {
  /* The most work that a crash can lose; also keeps a held key from writing at every step. */
  DRAFT_DELAY_MS = 400,
};

enum {
  ANSWER_LATER,
  ANSWER_DISCARD,
  ANSWER_RESTORE,
};

struct _SpRecovery {
  GObject parent_instance;

  SpFileHost *host;
  GSimpleAction *restore;
  /* NULL once it has stopped. */
  SpDrafts *drafts;
  guint draft_source;
  guint offer_source;
  bool has_warned_of_drafts;
};

typedef struct {
  SpRecovery *recovery;
  SpDraft *draft;
} Offer;

G_DEFINE_FINAL_TYPE(SpRecovery, sp_recovery, G_TYPE_OBJECT)

static void offer_draft(SpRecovery *self);

static void
free_offer(gpointer data)
{
  Offer *offer = data;

  sp_draft_free(offer->draft);
  g_object_unref(offer->recovery);
  g_free(offer);
}

static void
update_restore_action(SpRecovery *self)
{
  g_autoptr(SpDraft) draft = sp_draft_claim();

  g_simple_action_set_enabled(self->restore, draft != NULL);
}

static void
draft_failed_cb(const GError *error, gpointer data)
{
  SpRecovery *self = data;
  g_autofree char *text =
      g_strdup_printf(_("Unsaved work cannot be kept against a crash: %s"), error->message);

  if (!self->has_warned_of_drafts)
    sp_document_say(self->host->document, text, false);
  self->has_warned_of_drafts = true;
}

static gboolean
draft_due_cb(gpointer data)
{
  SpRecovery *self = data;
  SpDocument *document = self->host->document;

  self->draft_source = 0;
  sp_drafts_keep(self->drafts, sp_document_get_file(document), sp_document_get_location(document),
                 self->host->etag);
  return G_SOURCE_REMOVE;
}

static void
document_changed_cb(SpRecovery *self)
{
  if (!sp_document_get_modified(self->host->document)) {
    g_clear_handle_id(&self->draft_source, g_source_remove);
    sp_drafts_clear(self->drafts);
    self->has_warned_of_drafts = false;
  } else if (!self->draft_source) {
    self->draft_source = g_timeout_add(DRAFT_DELAY_MS, draft_due_cb, self);
  }
}

static void
restore(SpFileHost *host, gpointer data)
{
  SpRecovery *self = ((Offer *)data)->recovery;
  SpDraft *draft = ((Offer *)data)->draft;

  sp_file_host_load(host, draft->file, draft->location, draft->etag, true);
  sp_drafts_adopt(self->drafts, draft);
  update_restore_action(self);
}

static void
offer_answered_cb(guint answer, gpointer data)
{
  Offer *offer = data;
  g_autoptr(SpRecovery) self = g_object_ref(offer->recovery);

  if (self->host->window && answer == ANSWER_RESTORE) {
    sp_save_guard_changes(self->host, (SpSequel){restore, offer, free_offer});
    return;
  }
  if (answer == ANSWER_DISCARD)
    sp_draft_discard(offer->draft);
  free_offer(offer);
  if (self->host->window && answer == ANSWER_DISCARD)
    offer_draft(self);
}

static char *
describe_draft(const SpDraft *draft)
{
  /* Translators: a format of g_date_time_format(), for "on 3 March at 21:40". */
  g_autofree char *time = g_date_time_format(draft->time, _("on %-d %B at %H:%M"));
  g_autofree char *name = NULL;

  if (!draft->file) {
    name = sp_text_printable(draft->path);
    return g_strdup_printf(_("Saberplan stopped with unsaved changes, last edited %s, but cannot "
                             "read them.\n\n%s\n\nThey are in %s, which a text editor may mend."),
                           time, draft->error->message, name);
  }
  name = sp_text_printable(*draft->file->name ? draft->file->name : _("Untitled Build"));
  return g_strdup_printf(_("Saberplan stopped with unsaved changes to “%s”, last edited %s."), name,
                         time);
}

static void
offer_draft(SpRecovery *self)
{
  const SpAnswer answers[] = {
      [ANSWER_LATER] = {_("_Later"), SP_ANSWER_PLAIN},
      [ANSWER_DISCARD] = {_("_Discard"), SP_ANSWER_DESTRUCTIVE},
      [ANSWER_RESTORE] = {_("_Restore"), SP_ANSWER_SUGGESTED},
  };
  g_autofree char *body = NULL;
  SpDraft *draft;

  update_restore_action(self);
  draft = sp_draft_claim();
  if (!draft)
    return;

  body = describe_draft(draft);
  sp_compat_ask(self->host->window,
                draft->file ? _("Restore Unsaved Work?") : _("Unsaved Work Cannot Be Read"), body,
                NULL, answers, draft->file ? G_N_ELEMENTS(answers) : ANSWER_RESTORE,
                offer_answered_cb, g_memdup2(&(Offer){g_object_ref(self), draft}, sizeof(Offer)));
}

static gboolean
offer_due_cb(gpointer data)
{
  SpRecovery *self = data;

  self->offer_source = 0;
  offer_draft(self);
  return G_SOURCE_REMOVE;
}

/* The question waits for the window, so that it has something to stand on. */
static void
window_mapped_cb(SpRecovery *self)
{
  g_signal_handlers_disconnect_by_func(self->host->window, window_mapped_cb, self);
  self->offer_source = g_idle_add_full(G_PRIORITY_LOW, offer_due_cb, self, NULL);
}

static void
sp_recovery_finalize(GObject *object)
{
  SpRecovery *self = SP_RECOVERY(object);

  sp_recovery_stop(self);
  g_object_unref(self->restore);
  g_object_unref(self->host);

  G_OBJECT_CLASS(sp_recovery_parent_class)->finalize(object);
}

static void
sp_recovery_class_init(SpRecoveryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_recovery_finalize;
}

static void
sp_recovery_init(SpRecovery *self)
{
  self->drafts = sp_drafts_new(draft_failed_cb, self);
  self->restore = g_simple_action_new("restore", NULL);
  g_signal_connect_object(self->restore, "activate", G_CALLBACK(offer_draft), self,
                          G_CONNECT_SWAPPED);
}

SpRecovery *
sp_recovery_new(SpFileHost *host)
{
  SpRecovery *self = g_object_new(SP_TYPE_RECOVERY, NULL);

  self->host = g_object_ref(host);
  g_action_map_add_action(G_ACTION_MAP(host->window), G_ACTION(self->restore));
  g_signal_connect_swapped(self->host->document, "changed", G_CALLBACK(document_changed_cb), self);
  g_signal_connect_swapped(self->host->document, "notify::modified",
                           G_CALLBACK(document_changed_cb), self);
  g_signal_connect_object(host->window, "map", G_CALLBACK(window_mapped_cb), self,
                          G_CONNECT_SWAPPED);
  return self;
}

void
sp_recovery_stop(SpRecovery *self)
{
  g_signal_handlers_disconnect_by_func(self->host->document, document_changed_cb, self);
  g_clear_handle_id(&self->draft_source, g_source_remove);
  g_clear_handle_id(&self->offer_source, g_source_remove);
  g_clear_pointer(&self->drafts, sp_drafts_free);
}
