/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-document.h"

#include "app/document/sp-work.h"
#include "base/sp-file.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>

typedef enum {
  TYPING_NOTHING,
  TYPING_NAME,
  TYPING_NOTES,
  /* The game's, while it is followed. */
  TYPING_UPDATES,
} Typing;

struct _SpDocument {
  GObject parent_instance;

  SpBuildFile *file;
  /* What may be closed without asking, or NULL. */
  SpBuildFile *saved;
  GFile *location;
  char *title;
  bool modified;

  /* Of SpBuildFile, the nearest first. */
  GQueue past;
  GQueue future;
  Typing typing;

  /* Of SpBuildFile. */
  GPtrArray *pins;

  SpReportOptions options;
  SpGoal goal;
  const SpMonsterList *foes;
  bool foes_are_quest;
  SpPropertySet essential;
  bool essential_is_set;
  /* The reports of the present build, the most refined first; empty until one is asked for. The
   * earlier ones stay because a panel may have borrowed them. */
  GSList *reports;
  GCancellable *refining;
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

typedef struct {
  SpBuild build;
  SpReportOptions options;
} Request;

static gpointer
make_report(gconstpointer input, GCancellable *cancellable)
{
  const Request *request = input;

  return sp_report_new(&request->build, request->options, cancellable);
}

static void
take_report(gpointer owner, gpointer report)
{
  SpDocument *self = owner;

  self->reports = g_slist_prepend(self->reports, report);
  g_signal_emit(self, signals[SIGNAL_REPORT_REFINED], 0);
}

static void
drop_report(SpDocument *self)
{
  sp_work_cancel(&self->refining);
  g_clear_slist(&self->reports, (GDestroyNotify)sp_report_unref);
}

static void
clear_steps(GQueue *steps)
{
  g_queue_clear_full(steps, (GDestroyNotify)sp_build_file_free);
}

static char *
make_title(SpDocument *self)
{
  if (*self->file->name)
    return sp_text_printable(self->file->name);
  return self->location ? sp_file_dup_name(self->location) : g_strdup(_("Untitled Build"));
}

static void
update_status(SpDocument *self)
{
  g_autofree char *old_title = self->title;
  bool was_modified = self->modified;

  self->title = make_title(self);
  self->modified = !self->saved || !sp_build_file_equal(self->file, self->saved);
  if (g_strcmp0(self->title, old_title) != 0)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
  if (self->modified != was_modified)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODIFIED]);
}

/* Takes @file, and gives back the one that it replaces. */
static SpBuildFile *
swap_file(SpDocument *self, SpBuildFile *file)
{
  SpBuildFile *old = self->file;

  if (!sp_build_equal(&file->build, &old->build))
    drop_report(self);
  self->file = file;
  self->typing = TYPING_NOTHING;
  return old;
}

static void
announce_change(SpDocument *self)
{
  update_status(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAN_REDO]);
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

static void
commit(SpDocument *self, const SpBuildFile *file, Typing typing)
{
  bool continues = typing != TYPING_NOTHING && typing == self->typing;
  SpBuildFile *old;

  if (sp_build_file_equal(file, self->file))
    return;

  old = swap_file(self, sp_build_file_copy(file));
  if (continues)
    sp_build_file_free(old);
  else
    g_queue_push_head(&self->past, old);
  if (self->past.length > SP_DOCUMENT_HISTORY_MAX)
    sp_build_file_free(g_queue_pop_tail(&self->past));
  clear_steps(&self->future);
  self->typing = typing;
  announce_change(self);
}

static void
step(SpDocument *self, GQueue *from, GQueue *to)
{
  if (g_queue_is_empty(from))
    return;
  g_queue_push_head(to, swap_file(self, g_queue_pop_head(from)));
  announce_change(self);
}

static void
set_baseline(SpDocument *self, GFile *location, bool modified)
{
  g_clear_pointer(&self->saved, sp_build_file_free);
  if (!modified)
    self->saved = sp_build_file_copy(self->file);
  self->typing = TYPING_NOTHING;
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
  drop_report(self);
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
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
    g_value_set_boolean(value, self->past.length > 0);
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean(value, self->future.length > 0);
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

  drop_report(self);
  clear_steps(&self->past);
  clear_steps(&self->future);
  g_clear_pointer(&self->file, sp_build_file_free);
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
  self->file = sp_build_file_new();
  self->saved = sp_build_file_copy(self->file);
  self->title = make_title(self);
  self->goal = SP_GOAL_WIN;
  self->pins = g_ptr_array_new_with_free_func((GDestroyNotify)sp_build_file_free);
  self->options = (SpReportOptions){.rules = SP_RULES_GAME, .forms_at = SP_RANK_UNSTATED};
}

SpDocument *
sp_document_new(void)
{
  return g_object_new(SP_TYPE_DOCUMENT, NULL);
}

const SpBuildFile *
sp_document_get_file(SpDocument *self)
{
  return self->file;
}

const SpBuild *
sp_document_get_build(SpDocument *self)
{
  return &self->file->build;
}

SpReport *
sp_document_get_report(SpDocument *self)
{
  g_return_val_if_fail(SP_IS_DOCUMENT(self), NULL);

  if (!self->reports)
    self->reports = g_slist_prepend(NULL, sp_report_new(&self->file->build, self->options, NULL));
  return self->reports->data;
}

void
sp_document_refine_report(SpDocument *self)
{
  static const SpWork work = {make_report, take_report, g_free, (GDestroyNotify)sp_report_unref};
  const SpReport *report = sp_document_get_report(self);
  Request request = {self->file->build, self->options};

  if (self->refining || report->options.fights)
    return;
  request.options.fights = report->duels != NULL;
  request.options.duel_fights = report->duels ? SP_DUEL_FIGHTS : SP_DUEL_QUICK_FIGHTS;
  sp_work_start(&self->refining, &work, self, g_memdup2(&request, sizeof request));
}

void
sp_document_set_build(SpDocument *self, const SpBuild *build)
{
  SpBuildFile file = *self->file;

  file.build = *build;
  commit(self, &file, TYPING_NOTHING);
}

void
sp_document_set_file(SpDocument *self, const SpBuildFile *file)
{
  commit(self, file, TYPING_NOTHING);
}

void
sp_document_update_file(SpDocument *self, const SpBuildFile *file)
{
  commit(self, file, TYPING_UPDATES);
}

void
sp_document_type_name(SpDocument *self, const char *name)
{
  SpBuildFile file = *self->file;

  file.name = (char *)name;
  commit(self, &file, TYPING_NAME);
}

void
sp_document_type_notes(SpDocument *self, const char *notes)
{
  SpBuildFile file = *self->file;

  file.notes = (char *)notes;
  commit(self, &file, TYPING_NOTES);
}

void
sp_document_load(SpDocument *self, const SpBuildFile *file, GFile *location, bool modified)
{
  sp_build_file_free(swap_file(self, sp_build_file_copy(file)));
  clear_steps(&self->past);
  clear_steps(&self->future);
  self->essential_is_set = false;
  set_baseline(self, location, modified);
  g_signal_emit(self, signals[SIGNAL_LOADED], 0);
  announce_change(self);
}

void
sp_document_mark_saved(SpDocument *self, GFile *location)
{
  set_baseline(self, location, false);
  update_status(self);
}

void
sp_document_leave_file(SpDocument *self)
{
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
  step(self, &self->past, &self->future);
}

void
sp_document_redo(SpDocument *self)
{
  step(self, &self->future, &self->past);
}

SpRuleSet
sp_document_get_rules(SpDocument *self)
{
  return self->options.rules;
}

void
sp_document_set_rules(SpDocument *self, SpRuleSet rules)
{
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
  set_options(self, self->options.rules, rank);
}

SpGoal
sp_document_get_goal(SpDocument *self)
{
  return self->goal;
}

void
sp_document_set_goal(SpDocument *self, SpGoal goal)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  if (goal == self->goal)
    return;
  self->goal = goal;
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

SpObjective
sp_document_get_objective(SpDocument *self)
{
  const SpMonsterList *foes =
      self->foes_are_quest ? sp_catalogue_quest(self->file->build.character.role) : self->foes;

  return (SpObjective){self->goal, self->options.rules, foes, sp_objective_full_fights(foes)};
}

void
sp_document_set_foes(SpDocument *self, const SpMonsterList *foes)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  self->foes = foes;
  self->foes_are_quest = foes && foes == sp_catalogue_quest(self->file->build.character.role);
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

SpPropertySet
sp_document_get_essential(SpDocument *self)
{
  return self->essential_is_set
             ? self->essential
             : sp_build_essential_properties(&self->file->build, self->options.rules);
}

void
sp_document_set_essential(SpDocument *self, SpPropertySet essential)
{
  g_return_if_fail(SP_IS_DOCUMENT(self));

  self->essential = essential;
  self->essential_is_set = true;
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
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

  g_return_if_fail(SP_IS_DOCUMENT(self));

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
  g_return_if_fail(index < self->pins->len);

  g_ptr_array_remove_index(self->pins, index);
  g_signal_emit(self, signals[SIGNAL_PINS_CHANGED], 0);
}

void
sp_document_say(SpDocument *self, const char *text, bool offer_undo)
{
  g_signal_emit(self, signals[SIGNAL_MESSAGE], 0, text, (gboolean)offer_undo);
}
