/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-means.h"

#include "rules/character/sp-hero.h"

#include <string.h>

SpBuild
sp_means_build(const SpBuild *build, SpReportOptions options)
{
  SpBuild trained = *build;

  sp_rules_train_forms(&trained, options.rules, options.forms_at);
  return trained;
}

SpFigures
sp_means_of_form(const SpBuild *build, SpReportOptions options, SpForm form)
{
  SpBuild trained = sp_means_build(build, options);
  SpFigures figures;

  sp_rules_means(&trained, options.rules, form, &figures);
  return figures;
}

void
sp_means_add_duels(const SpBuild *build, SpReportOptions options, SpFigures figures[SP_N_FORMS],
                   GCancellable *cancellable)
{
  g_autofree SpDuels *duels = NULL;

  if (options.duel_fights > 0)
    duels = sp_duels_new(build, options.rules, (SpDuelOptions){options.duel_fights}, cancellable);
  if (duels)
    sp_figures_add_duels(figures, duels);
}

bool
sp_means_of_all(const SpBuild *build, SpReportOptions options, SpFigures figures[SP_N_FORMS],
                GCancellable *cancellable)
{
  if (options.fights) {
    g_autoptr(SpReport) report = sp_report_new(build, options, cancellable);

    if (!report)
      return false;
    memcpy(figures, report->forms, sizeof report->forms);
  } else {
    SpBuild trained = sp_means_build(build, options);

    sp_rules_means_all(&trained, options.rules, figures);
    sp_means_add_duels(&trained, options, figures, cancellable);
  }
  return !g_cancellable_is_cancelled(cancellable);
}
