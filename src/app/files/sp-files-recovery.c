/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-files-private.h"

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

typedef struct {
  SpFiles *files;
  SpDraft *draft;
} Offer;

static void
update_restore_action(SpFiles *self)
{
  g_autoptr(SpDraft) draft = sp_draft_claim();
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->window), "restore");

  g_simple_action_set_enabled(G_SIMPLE_ACTION(action), draft != NULL);
}

static gboolean
draft_due_cb(gpointer data)
{
  SpFiles *self = data;
  g_autoptr(GError) error = NULL;

  self->draft_source = 0;
  if (!sp_drafts_keep(self->drafts, sp_document_get_file(self->document),
                      sp_document_get_location(self->document), self->etag, &error) &&
      !self->has_warned_of_drafts) {
    g_autofree char *text =
        g_strdup_printf(_("Unsaved work cannot be kept against a crash: %s"), error->message);

    self->has_warned_of_drafts = true;
    sp_document_say(self->document, text, false);
  }
  return G_SOURCE_REMOVE;
}

static void
document_changed_cb(SpFiles *self)
{
  if (!sp_document_get_modified(self->document)) {
    g_clear_handle_id(&self->draft_source, g_source_remove);
    sp_drafts_clear(self->drafts);
  } else if (!self->draft_source) {
    self->draft_source = g_timeout_add(DRAFT_DELAY_MS, draft_due_cb, self);
  }
}

static void
restore(SpFiles *self, gpointer data)
{
  SpDraft *draft = data;

  sp_document_load(self->document, draft->file, draft->location, true);
  sp_files_set_origin(self, draft->location, draft->etag);
  sp_drafts_adopt(self->drafts, draft);
  update_restore_action(self);
}

static void
offer_answered_cb(guint answer, gpointer data)
{
  g_autofree Offer *offer = data;
  g_autoptr(SpFiles) self = offer->files;

  if (self->window && answer == ANSWER_RESTORE) {
    sp_files_guard_changes(self, (SpSequel){restore, offer->draft, (GDestroyNotify)sp_draft_free});
    return;
  }
  if (answer == ANSWER_DISCARD)
    sp_draft_discard(offer->draft);
  sp_draft_free(offer->draft);
  if (self->window && answer == ANSWER_DISCARD)
    sp_files_offer_draft(self);
}

void
sp_files_offer_draft(SpFiles *self)
{
  const SpAnswer answers[] = {
      [ANSWER_LATER] = {_("_Later"), SP_ANSWER_PLAIN},
      [ANSWER_DISCARD] = {_("_Discard"), SP_ANSWER_DESTRUCTIVE},
      [ANSWER_RESTORE] = {_("_Restore"), SP_ANSWER_SUGGESTED},
  };
  g_autofree char *name = NULL;
  g_autofree char *time = NULL;
  g_autofree char *body = NULL;
  SpDraft *draft;

  update_restore_action(self);
  draft = sp_draft_claim();
  if (!draft)
    return;

  name = sp_text_printable(*draft->file->name ? draft->file->name : _("Untitled Build"));
  /* Translators: a format of g_date_time_format(), for "on 3 March at 21:40". */
  time = g_date_time_format(draft->time, _("on %-d %B at %H:%M"));
  body = g_strdup_printf(_("Saberplan stopped with unsaved changes to “%s”, last edited %s."), name,
                         time);
  sp_compat_ask(self->window, _("Restore Unsaved Work?"), body, NULL, answers,
                G_N_ELEMENTS(answers), offer_answered_cb,
                g_memdup2(&(Offer){g_object_ref(self), draft}, sizeof(Offer)));
}

static gboolean
offer_due_cb(gpointer data)
{
  SpFiles *self = data;

  self->offer_source = 0;
  sp_files_offer_draft(self);
  return G_SOURCE_REMOVE;
}

/* The question waits for the window, so that it has something to stand on. */
static void
window_mapped_cb(SpFiles *self)
{
  g_signal_handlers_disconnect_by_func(self->window, window_mapped_cb, self);
  self->offer_source = g_idle_add_full(G_PRIORITY_LOW, offer_due_cb, self, NULL);
}

void
sp_files_start_recovery(SpFiles *self)
{
  self->drafts = sp_drafts_new();
  g_signal_connect_swapped(self->document, "changed", G_CALLBACK(document_changed_cb), self);
  g_signal_connect_swapped(self->document, "notify::modified", G_CALLBACK(document_changed_cb),
                           self);
  g_signal_connect_swapped(self->window, "map", G_CALLBACK(window_mapped_cb), self);
}

void
sp_files_stop_recovery(SpFiles *self)
{
  g_signal_handlers_disconnect_by_func(self->document, document_changed_cb, self);
  g_clear_handle_id(&self->draft_source, g_source_remove);
  g_clear_handle_id(&self->offer_source, g_source_remove);
  g_clear_pointer(&self->drafts, sp_drafts_free);
}
