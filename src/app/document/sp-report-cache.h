/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* The report of one build. It is made when it is first asked for, and refined off the main
 * thread. */
typedef struct SpReportCache SpReportCache;

/* @refined is called with @data on the main thread, after each step of refining. */
SpReportCache *sp_report_cache_new(void (*refined)(gpointer data), gpointer data);

/* Cancels any refining, and frees it. */
void sp_report_cache_free(SpReportCache *self);

/* Says what the report is of. If that has changed, the old report goes and its refining stops. Of
 * @options only the rules and the rank count. */
void sp_report_cache_set_subject(SpReportCache *self, const SpBuild *build,
                                 SpReportOptions options);

/* Lends the most refined report so far, until the subject changes. */
SpReport *sp_report_cache_get(SpReportCache *self);

/* Starts the next step: first an estimate of the duels, and then the full duels and attacks to
 * kill. It does nothing while a step runs, or after the last one. */
void sp_report_cache_refine(SpReportCache *self);
