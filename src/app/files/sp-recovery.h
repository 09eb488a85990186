/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

/* Keeps a window's unsaved changes against a crash, and offers those that a crash left behind: when
 * the window first shows, and through the action "restore", which it gives the window. */
#define SP_TYPE_RECOVERY (sp_recovery_get_type())
G_DECLARE_FINAL_TYPE(SpRecovery, sp_recovery, SP, RECOVERY, GObject)

/* Starts keeping the changes of @host's document. */
SpRecovery *sp_recovery_new(SpFileHost *host);

/* Removes the window's draft, and keeps no more. */
void sp_recovery_stop(SpRecovery *self);
