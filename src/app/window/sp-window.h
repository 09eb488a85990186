/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <adwaita.h>

/* One open build: its character sheet beside the pages. */
#define SP_TYPE_WINDOW (sp_window_get_type())
G_DECLARE_FINAL_TYPE(SpWindow, sp_window, SP, WINDOW, AdwApplicationWindow)

/* A window on a copy of @file, which is taken as unmodified. */
SpWindow *sp_window_new(GtkApplication *application, const SpBuildFile *file);

/* The window owns it. */
SpDocument *sp_window_get_document(SpWindow *self);

/* Opens a build or a dumplog, or says why it cannot. */
void sp_window_open(SpWindow *self, GFile *file);

/* Opens the build that a window last had open, if there was one. */
void sp_window_reopen_last(SpWindow *self);

/* Keeps the build in step with the game that is writing @log. */
void sp_window_follow(SpWindow *self, GFile *log);
