/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-form-ranking.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "rules/character/sp-form-status.h"

#include <glib/gi18n.h>

/* Positive if @form belongs above @other. */
static int
compare_forms(const SpReport *report, SpFigure figure, SpForm form, SpForm other)
{
  const SpFigures *forms = report->forms;
  const int in_effect = (forms[form].active == form) - (forms[other].active == other);

  if (in_effect != 0)
    return in_effect;
  return sp_figure_compare(figure, forms[form].values[figure], forms[other].values[figure]);
}

static void
insert_form(SpFormRanking *self, const SpReport *report, SpForm form)
{
  int place = self->count++;

  for (; place > 0 && compare_forms(report, self->figure, form, self->order[place - 1]) > 0;
       place--)
    self->order[place] = self->order[place - 1];
  self->order[place] = form;
}

SpFormRanking
sp_form_ranking(const SpReport *report)
{
  SpFormRanking self = {SP_FIGURE_DAMAGE_PER_TURN};
  SpHero hero;

  g_return_val_if_fail(report != NULL, self);

  sp_hero_init(&hero, &report->build, report->options.rules);
  for (SpForm form = 0; form < SP_N_FORMS && !sp_build_has_no_saber(&report->build); form++) {
    const SpFormObstacle obstacle = sp_form_status(&hero, form).obstacle;

    if (obstacle == SP_FORM_OBSTACLE_UNTRAINED)
      self.untrained |= SP_BIT(form);
    else if (obstacle != SP_FORM_OBSTACLE_RESTRICTED)
      insert_form(&self, report, form);
  }
  if (self.count == 0)
    return (SpFormRanking){self.figure, {report->build.form}, 1, .weapon_only = true};

  for (int i = 0; i < self.count; i++) {
    const SpForm form = self.order[i];

    if (report->forms[form].active == form &&
        compare_forms(report, self.figure, form, self.order[0]) == 0)
      self.leaders |= SP_BIT(form);
  }
  return self;
}

char *
sp_form_ranking_describe(const SpFormRanking *self, const SpReport *report)
{
  const double value = report->forms[self->order[0]].values[self->figure];
  g_autofree char *damage = sp_figure_format(self->figure, value);
  g_autofree char *leaders = sp_form_set_describe(self->leaders);

  if (value == 0)
    return g_strdup(_("You cannot hurt this target."));
  if (!self->leaders)
    return g_strdup_printf(_("You deal %s damage a turn."), damage);
  if (self->leaders == SP_BIT(self->order[0]))
    return g_strdup_printf(_("%s deals the most here: %s damage a turn."), leaders, damage);
  return g_strdup_printf(_("%s tie for the most here: %s damage a turn."), leaders, damage);
}

char *
sp_form_set_describe(SpFormSet forms)
{
  const char *names[SP_N_FORMS + 1] = {0};
  int count = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(forms, form))
      names[count++] = sp_form_name(form);
  return sp_text_join(names);
}
