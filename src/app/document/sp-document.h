/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "rules/sp-report.h"

/* The open build, its history and its report. Editors write to it and panels read from it, so no
 * widget knows another.
 *
 * Signals:
 *   changed            the build or a way of looking at it changed; the report is already new
 *   loaded             another build has taken the place of this one, and "changed" follows
 *   report-refined     sp_document_refine_report() has taken a step
 *   pins-changed       a pin was added or removed
 *   message(text, undo) plain text for a toast, and whether it should offer Undo
 * Properties: modified, can-undo, can-redo, location, title. */
#define SP_TYPE_DOCUMENT (sp_document_get_type())
G_DECLARE_FINAL_TYPE(SpDocument, sp_document, SP, DOCUMENT, GObject)

enum {
  SP_DOCUMENT_PINS_MAX = 3,
};

/* It starts with the default build. */
SpDocument *sp_document_new(void);

/* These lend what they return until "changed" is next emitted. After "report-refined" the report
 * is a newer one, but the one that was lent before is still valid. */
const SpBuildFile *sp_document_get_file(SpDocument *self);
const SpBuild *sp_document_get_build(SpDocument *self);
SpReport *sp_document_get_report(SpDocument *self);

/* A new report has only what is quick to work out. This takes it one step further, as
 * sp_report_cache_refine() describes. The next change cancels the step. */
void sp_document_refine_report(SpDocument *self);

/* Each is one undo step, and does nothing if nothing differs. */
void sp_document_set_build(SpDocument *self, const SpBuild *build);
void sp_document_set_file(SpDocument *self, const SpBuildFile *file);

/* For news of a game that is followed: a run of these is one undo step. */
void sp_document_update_file(SpDocument *self, const SpBuildFile *file);

/* For text as it is typed: a run of changes to the same text is one undo step. */
void sp_document_type_name(SpDocument *self, const char *name);
void sp_document_type_notes(SpDocument *self, const char *notes);

/* Starts afresh with no history. @location may be NULL; @modified marks work that is in no file. */
void sp_document_load(SpDocument *self, const SpBuildFile *file, GFile *location, bool modified);

/* Takes the build as it is now to be the one in the file at @location. */
void sp_document_mark_saved(SpDocument *self, GFile *location);

/* Forgets the build's file, so that Save asks for another, and ends a run of updates. */
void sp_document_leave_file(SpDocument *self);

/* The build's file, or NULL; and whether closing would lose anything. */
GFile *sp_document_get_location(SpDocument *self);
bool sp_document_get_modified(SpDocument *self);

/* The build's name, or else its file's. Plain text. */
const char *sp_document_get_title(SpDocument *self);

/* Each does nothing if there is no such step. */
void sp_document_undo(SpDocument *self);
void sp_document_redo(SpDocument *self);

/* How the build is looked at: by whose rules, and with the forms at which rank. These are no part
 * of the build or of its history. */
SpRuleSet sp_document_get_rules(SpDocument *self);
void sp_document_set_rules(SpDocument *self, SpRuleSet rules);
SpRank sp_document_get_forms_at(SpDocument *self);
void sp_document_set_forms_at(SpDocument *self, SpRank rank);

/* The rules and forms-at together, for a report without fights. */
SpReportOptions sp_document_get_options(SpDocument *self);

/* The builds that Compare sets beside the open one: an array of SpBuildFile, each with its label
 * as its name. They outlast sp_document_load(), and are no part of the history. */
const GPtrArray *sp_document_get_pins(SpDocument *self);

/* Pins a copy of @file's build and name. Does nothing if there is no room. */
void sp_document_add_pin(SpDocument *self, const SpBuildFile *file);
void sp_document_remove_pin(SpDocument *self, guint index);

/* Shows plain @text in a toast. */
void sp_document_say(SpDocument *self, const char *text, bool offer_undo);

/* Emits "changed", for a way of looking at the build that is kept outside the document. */
void sp_document_emit_changed(SpDocument *self);
