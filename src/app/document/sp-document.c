/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-document.h"

#include "app/document/sp-history.h"
#include "app/document/sp-report-cache.h"
#include "base/sp-file.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>

struct _SpDocument {
  GObject parent_instance;

  SpHistory history;
  /* What may be closed without asking, or NULL. */
  SpBuildFile *saved;
  GFile *location;
  char *title;
  bool modified;

  SpReportOptions options;
  SpReportCache *report;
  /* Of SpBuildFile. */
  GPtrArray *pins;
};

G_DEFINE_FINAL_TYPE(SpDocument, sp_document, G_TYPE_OBJECT)

enum {
  PROP_MODIFIED = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_LOCATION,
  PROP_TITLE,
  N_PROPS,
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_LOADED,
  SIGNAL_REPORT_REFINED,
  SIGNAL_PINS_CHANGED,
  SIGNAL_MESSAGE,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
report_refined_cb(gpointer self)
{
  g_signal_emit(self, signals[SIGNAL_REPORT_REFINED], 0);
}

static char *
make_title(SpDocument *self)
{
  if (*self->history.present->name)
    return sp_text_printable(self->history.present->name);
  return self->location ? sp_file_dup_name(self->location) : g_strdup(_("Untitled Build"));
}

static void
update_status(SpDocument *self)
{
  g_autofree char *old_title = self->title;
  bool was_modified = self->modified;

  self->title = make_title(self);
  self->modified = !self->saved || !sp_build_file_equal(self->history.present, self->saved);
  if (g_strcmp0(self->title, old_title) != 0)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
  if (self->modified != was_modified)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODIFIED]);
}

static void
renew_report(SpDocument *self)
{
  sp_report_cache_set_subject(self->report, &self->history.present->build, self->options);
}

static void
announce_edit(SpDocument *self)
{
  renew_report(self);
  update_status(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAN_REDO]);
  sp_document_emit_changed(self);
}

static void
commit(SpDocument *self, const SpBuildFile *file, SpEditKind kind)
{
  if (sp_history_commit(&self->history, file, kind))
    announce_edit(self);
}

static void
set_baseline(SpDocument *self, GFile *location, bool modified)
{
  g_clear_pointer(&self->saved, sp_build_file_free);
  if (!modified)
    self->saved = sp_build_file_copy(self->history.present);
  sp_history_end_step(&self->history);
  if (g_set_object(&self->location, location))
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LOCATION]);
}

static void
set_options(SpDocument *self, SpRuleSet rules, SpRank forms_at)
{
  if (rules.wiki == self->options.rules.wiki && forms_at == self->options.forms_at)
    return;
  self->options.rules = rules;
  self->options.forms_at = forms_at;
  renew_report(self);
  sp_document_emit_changed(self);
}

static void
sp_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SpDocument *self = SP_DOCUMENT(object);

  switch (id) {
  case PROP_MODIFIED:
    g_value_set_boolean(value, self->modified);
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean(value, self->history.past.length > 0);
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean(value, self->history.future.length > 0);
    break;
  case PROP_LOCATION:
    g_value_set_object(value, self->location);
    break;
  case PROP_TITLE:
    g_value_set_string(value, self->title);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
sp_document_finalize(GObject *object)
{
  SpDocument *self = SP_DOCUMENT(object);

  sp_report_cache_free(self->report);
  sp_history_clear(&self->history);
  g_clear_pointer(&self->saved, sp_build_file_free);
  g_clear_object(&self->location);
  g_ptr_array_unref(self->pins);
  g_free(self->title);

  G_OBJECT_CLASS(sp_document_parent_class)->finalize(object);
}

static void
sp_document_class_init(SpDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sp_document_get_property;
  object_class->finalize = sp_document_finalize;

  properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_LOCATION] = g_param_spec_object("location", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] = g_signal_new("changed", SP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_LOADED] = g_signal_new("loaded", SP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REPORT_REFINED] = g_signal_new(
      "report-refined", SP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PINS_CHANGED] = g_signal_new("pins-changed", SP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST,
                                              0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MESSAGE] = g_signal_new("message", SP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
sp_document_init(SpDocument *self)
{
  self->saved = sp_build_file_new();
  sp_history_start(&self->history, self->saved);
  self->title = make_title(self);
  self->pins = g_ptr_array_new_with_free_func((GDestroyNotify)sp_build_file_free);
  self->options = (SpReportOptions){.rules = SP_RULES_GAME, .forms_at = SP_RANK_UNSTATED};
  self->report = sp_report_cache_new(report_refined_cb, self);
  renew_report(self);
}

SpDocument *
sp_document_new(void)
{
  return g_object_new(SP_TYPE_DOCUMENT, NULL);
}

const SpBuildFile *
sp_document_get_file(SpDocument *self)
{
  return self->history.present;
}

const SpBuild *
sp_document_get_build(SpDocument *self)
{
  return &self->history.present->build;
}

SpReport *
sp_document_get_report(SpDocument *self)
{
  g_return_val_if_fail(SP_IS_DOCUMENT(self), NULL);

  return sp_report_cache_get(self->report);
}

void
sp_document_refine_report(SpDocument *self)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  sp_report_cache_refine(self->report);
}

void
sp_document_set_build(SpDocument *self, const SpBuild *build)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && build);

  SpBuildFile file = *self->history.present;

  file.build = *build;
  commit(self, &file, SP_EDIT_ALONE);
}

void
sp_document_set_file(SpDocument *self, const SpBuildFile *file)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && file);

  commit(self, file, SP_EDIT_ALONE);
}

void
sp_document_update_file(SpDocument *self, const SpBuildFile *file)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && file);

  commit(self, file, SP_EDIT_GAME);
}

void
sp_document_type_name(SpDocument *self, const char *name)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && name);

  SpBuildFile file = *self->history.present;

  file.name = (char *)name;
  commit(self, &file, SP_EDIT_NAME);
}

void
sp_document_type_notes(SpDocument *self, const char *notes)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && notes);

  SpBuildFile file = *self->history.present;

  file.notes = (char *)notes;
  commit(self, &file, SP_EDIT_NOTES);
}

void
sp_document_load(SpDocument *self, const SpBuildFile *file, GFile *location, bool modified)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && file);

  sp_history_start(&self->history, file);
  renew_report(self);
  set_baseline(self, location, modified);
  g_signal_emit(self, signals[SIGNAL_LOADED], 0);
  announce_edit(self);
}

void
sp_document_mark_saved(SpDocument *self, GFile *location)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && G_IS_FILE(location));

  set_baseline(self, location, false);
  update_status(self);
}

void
sp_document_leave_file(SpDocument *self)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  set_baseline(self, NULL, self->modified);
  update_status(self);
}

GFile *
sp_document_get_location(SpDocument *self)
{
  return self->location;
}

bool
sp_document_get_modified(SpDocument *self)
{
  return self->modified;
}

const char *
sp_document_get_title(SpDocument *self)
{
  return self->title;
}

void
sp_document_undo(SpDocument *self)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  if (sp_history_undo(&self->history))
    announce_edit(self);
}

void
sp_document_redo(SpDocument *self)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  if (sp_history_redo(&self->history))
    announce_edit(self);
}

SpRuleSet
sp_document_get_rules(SpDocument *self)
{
  return self->options.rules;
}

void
sp_document_set_rules(SpDocument *self, SpRuleSet rules)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  set_options(self, rules, self->options.forms_at);
}

SpRank
sp_document_get_forms_at(SpDocument *self)
{
  return self->options.forms_at;
}

void
sp_document_set_forms_at(SpDocument *self, SpRank rank)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  set_options(self, self->options.rules, rank);
}

SpReportOptions
sp_document_get_options(SpDocument *self)
{
  return self->options;
}

const GPtrArray *
sp_document_get_pins(SpDocument *self)
{
  return self->pins;
}

void
sp_document_add_pin(SpDocument *self, const SpBuildFile *file)
{
  SpBuildFile *pin;

  g_return_if_fail(SP_IS_DOCUMENT(self) && file);

  if (self->pins->len == SP_DOCUMENT_PINS_MAX)
    return;
  pin = sp_build_file_new();
  pin->build = file->build;
  g_free(pin->name);
  pin->name =
      g_utf8_substring(file->name, 0, MIN(g_utf8_strlen(file->name, -1), SP_NAME_LENGTH_MAX));
  g_ptr_array_add(self->pins, pin);
  g_signal_emit(self, signals[SIGNAL_PINS_CHANGED], 0);
}

void
sp_document_remove_pin(SpDocument *self, guint index)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && index < self->pins->len);

  g_ptr_array_remove_index(self->pins, index);
  g_signal_emit(self, signals[SIGNAL_PINS_CHANGED], 0);
}

void
sp_document_say(SpDocument *self, const char *text, bool offer_undo)
{
  g_return_if_fail(SP_IS_DOCUMENT(self) && text);

  g_signal_emit(self, signals[SIGNAL_MESSAGE], 0, text, (gboolean)offer_undo);
}

void
sp_document_emit_changed(SpDocument *self)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}
