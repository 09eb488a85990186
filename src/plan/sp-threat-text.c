/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-threat-text.h"

#include "catalogue/sp-names.h"
#include "rules/sp-figures.h"

#include <glib/gi18n.h>

#define UNKNOWN "…"

static bool
has_figures(const SpThreat *self)
{
  return self->best[SP_COMPANY_ALONE].duel.fights > 0;
}

static guint
count_killers(const GArray *rows, SpCompany company)
{
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += sp_threat_is_deadly(&g_array_index(rows, SpThreat, i), company);
  return count;
}

char *
sp_threat_format_name(const SpThreat *self)
{
  const char *mark = has_figures(self) && self->trust == SP_DUEL_TRUST_BEST_CASE ? " †" : "";

  return g_strdup_printf(self->monster == self->list->nemesis ? _("%s (nemesis)%s") : "%s%s",
                         self->monster->name, mark);
}

char *
sp_threat_format_form(const SpThreat *self, SpCompany company)
{
  const SpForm active = self->best[company].active;

  return g_strdup(!has_figures(self)       ? UNKNOWN
                  : active == SP_FORM_NONE ? "–"
                                           : sp_form_name(active));
}

char *
sp_threat_format_win(const SpThreat *self, SpCompany company)
{
  return has_figures(self)
             ? sp_figure_format(SP_FIGURE_WIN_CHANCE, self->best[company].duel.win_chance.mean)
             : g_strdup(UNKNOWN);
}

char *
sp_threat_format_loss(const SpThreat *self, SpCompany company)
{
  return has_figures(self) ? g_strdup_printf("%.0f", self->best[company].duel.hp_lost.mean)
                           : g_strdup(UNKNOWN);
}

char *
sp_threat_format_hazard(const SpThreat *self)
{
  if (!has_figures(self) || self->hazard == SP_HAZARD_NONE)
    return g_strdup(has_figures(self) ? "" : UNKNOWN);

  g_autofree char *chance = sp_chance_format(self->hazard_chance);

  return g_strdup_printf("%s %s", sp_hazard_info(self->hazard)->name, chance);
}

char *
sp_threat_format_remedy(const SpThreat *self)
{
  /* Against a hard foe the fight comes first, and against an easy one its hazard. */
  static const SpRemedyKind orders[SP_N_COMPANIES][SP_N_REMEDY_KINDS] = {
      [SP_COMPANY_ALONE] = {SP_REMEDY_OWNED, SP_REMEDY_FOUND, SP_REMEDY_WARD},
      [SP_COMPANY_CROWD] = {SP_REMEDY_OWNED, SP_REMEDY_WARD, SP_REMEDY_FOUND},
  };

  for (int i = 0; i < SP_N_REMEDY_KINDS; i++) {
    const SpRemedy *remedy = &self->remedies.items[orders[self->remedies_for][i]];

    if (remedy->item.type)
      return g_strdup_printf(remedy->owned ? _("your %s") : "%s", remedy->item.type->name);
  }
  return g_strdup(self->step < SP_THREAT_STEP_ADVISED ? UNKNOWN : "");
}

char *
sp_threat_describe_remedies(const SpThreat *self, const SpBuild *build, SpReportOptions options)
{
  const SpRemedy *remedies = self->remedies.items;
  const SpBuild encounter = sp_threat_build(self, build, options, self->remedies_for);
  GString *text = g_string_new(NULL);

  for (int i = 0; i < SP_N_REMEDY_KINDS; i++) {
    g_autofree char *sentences =
        remedies[i].item.type ? sp_remedy_describe(&remedies[i], &encounter, options.rules) : NULL;

    if (sentences && text->len == 0 && self->remedies_for == SP_COMPANY_CROWD)
      g_string_printf(text, _("One is an easy fight. Against %d:"), SP_THREAT_CROWD);
    if (sentences)
      g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", sentences);
  }
  return g_string_free(text, FALSE);
}

char *
sp_threats_verdict(const GArray *rows)
{
  g_return_val_if_fail(rows != NULL && rows->len > 0, NULL);

  const SpThreat *first = &g_array_index(rows, SpThreat, 0);
  const guint alone = count_killers(rows, SP_COMPANY_ALONE);
  const guint crowd = count_killers(rows, SP_COMPANY_CROWD);
  g_autofree char *whom = first->stage > 0 ? g_strdup_printf(_("these %u monsters"), rows->len)
                                           : g_strdup_printf(_("the %u monsters of the %s"),
                                                             rows->len, first->list->name);
  GString *text = g_string_new(NULL);

  if (alone == 0)
    g_string_printf(text, _("One to one, you would probably beat each of %s."), whom);
  else
    g_string_printf(text, _("One to one, %u of %s would probably kill you."), alone, whom);
  if (crowd > alone)
    g_string_append_printf(text,
                           alone == 0 ? _(" But %u would probably kill you in a crowd of %d.")
                                      : _(" So would %u more in a crowd of %d."),
                           crowd - alone, SP_THREAT_CROWD);
  if (first->stage == 0 && !first->list->nemesis)
    g_string_append(text, _(" This quest has no nemesis."));
  return g_string_free(text, FALSE);
}

char *
sp_threats_key(void)
{
  return g_strdup_printf(_("Each is fought to the death in its usual gear and your best form; ×%d "
                           "is a crowd of %d. A hazard’s chance is for one round. † marks a best "
                           "case, since its shots, breath or summons are in no duel."),
                         SP_THREAT_CROWD, SP_THREAT_CROWD);
}
