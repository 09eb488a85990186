/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-weapon-verdict.h"

#include "base/sp-text.h"
#include "rules/sp-figures.h"

#include <glib/gi18n.h>

/* Of two that tie, the one that takes less getting is the better. */
static void
keep_better(SpContender *best, SpContender row)
{
  const int order = sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, row.damage, best->damage);

  if (!best->item || order > 0 || (order == 0 && row.ownership > best->ownership))
    *best = row;
}

void
sp_weapon_verdict_add(SpWeaponVerdict *self, SpContender row)
{
  keep_better(&self->best, row);
  if (row.ownership != SP_OWNERSHIP_NONE)
    keep_better(&self->best_owned, row);
}

static char *
name_contender(const SpContender *row)
{
  if (row->ownership != SP_OWNERSHIP_NONE)
    return sp_item_type_name_own(row->item->type);
  return g_strdup_printf(row->item->type->is_artifact ? "%s" : _("the %s"), row->item->type->name);
}

char *
sp_weapon_verdict_describe(const SpWeaponVerdict *self, const char *rival, double damage)
{
  if (!self->best.item)
    return NULL;

  g_autofree char *name = name_contender(&self->best);
  g_autofree char *most = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, self->best.damage);
  g_autofree char *other = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, damage);
  GString *text = g_string_new(NULL);

  if (rival)
    g_string_printf(text, _("%s is best here: %s damage a turn, against %s for %s."), name, most,
                    other, rival);
  else
    g_string_printf(text, _("%s is best here: %s damage a turn."), name, most);
  if (self->best.ownership == SP_OWNERSHIP_NONE &&
      self->best_owned.ownership == SP_OWNERSHIP_SPARE) {
    g_autofree char *own = sp_text_capitalize(name_contender(&self->best_owned));
    g_autofree char *its = sp_figure_format(SP_FIGURE_DAMAGE_PER_TURN, self->best_owned.damage);

    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("%s would deal %s."), own, its);
  }
  return sp_text_capitalize(g_string_free(text, FALSE));
}
