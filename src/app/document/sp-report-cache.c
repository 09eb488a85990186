/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-report-cache.h"

#include "app/document/sp-work.h"

typedef struct {
  SpBuild build;
  SpReportOptions options;
} Subject;

struct SpReportCache {
  Subject subject;
  /* The most refined first. The earlier ones stay because a panel may have borrowed them. */
  GSList *reports;
  GCancellable *refining;
  void (*refined)(gpointer data);
  gpointer data;
};

static gpointer
make_report(gconstpointer input, GCancellable *cancellable)
{
  const Subject *subject = input;

  return sp_report_new(&subject->build, subject->options, cancellable);
}

static void
take_report(gpointer owner, gpointer report)
{
  SpReportCache *self = owner;

  self->reports = g_slist_prepend(self->reports, report);
  self->refined(self->data);
}

static void
drop_reports(SpReportCache *self)
{
  sp_work_cancel(&self->refining);
  g_clear_slist(&self->reports, (GDestroyNotify)sp_report_unref);
}

SpReportCache *
sp_report_cache_new(void (*refined)(gpointer data), gpointer data)
{
  SpReportCache *self = g_new0(SpReportCache, 1);

  self->refined = refined;
  self->data = data;
  return self;
}

void
sp_report_cache_free(SpReportCache *self)
{
  drop_reports(self);
  g_free(self);
}

void
sp_report_cache_set_subject(SpReportCache *self, const SpBuild *build, SpReportOptions options)
{
  const Subject *old = &self->subject;

  if (self->reports && options.rules.wiki == old->options.rules.wiki &&
      options.forms_at == old->options.forms_at && sp_build_equal(build, &old->build))
    return;
  drop_reports(self);
  self->subject = (Subject){*build, {.rules = options.rules, .forms_at = options.forms_at}};
}

SpReport *
sp_report_cache_get(SpReportCache *self)
{
  if (!self->reports)
    self->reports = g_slist_prepend(NULL, make_report(&self->subject, NULL));
  return self->reports->data;
}

void
sp_report_cache_refine(SpReportCache *self)
{
  static const SpWork work = {make_report, take_report, g_free, (GDestroyNotify)sp_report_unref};
  const SpReport *report = sp_report_cache_get(self);
  Subject next = self->subject;

  if (self->refining || report->options.fights)
    return;
  next.options.fights = report->duels != NULL;
  next.options.duel_fights = report->duels ? SP_DUEL_FIGHTS : SP_DUEL_QUICK_FIGHTS;
  sp_work_start(&self->refining, &work, self, g_memdup2(&next, sizeof next));
}
