/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-mishap.h"

#include "base/sp-text.h"

#include <glib/gi18n.h>

SpCause
sp_cause_named(SpCauseNames *self, const char *name)
{
  g_return_val_if_fail(name != NULL && *name != '\0', 0);

  g_autofree char *capitalized = sp_text_capitalize(g_strdup(name));
  /* Interned, so that a result can outlive its duel and names compare by address. */
  const char *wanted = g_intern_string(capitalized);

  for (SpCause cause = 0; cause < self->length; cause++)
    if (self->names[cause] == wanted)
      return cause;
  if (self->length < SP_MAX_CAUSES)
    self->names[self->length++] = wanted;
  else
    self->names[self->length - 1] = _("Other attacks");
  return self->length - 1;
}

SpMishapKind
sp_mishap_kind(SpHazard hazard, SpHazardSource source)
{
  const bool special = source == SP_HAZARD_SOURCE_SPECIAL;

  if (hazard == SP_HAZARD_DEATH_TOUCH && special)
    return SP_MISHAP_DEATH_TOUCH;
  if (sp_hazard_info(hazard)->kills >= SP_KILLS_UNLESS_CURED)
    return SP_MISHAP_DEATH;
  if (hazard == SP_HAZARD_BRAIN_EATING && source == SP_HAZARD_SOURCE_ROUND)
    return SP_MISHAP_BRAIN_EATEN;
  if ((hazard == SP_HAZARD_PARALYSIS && source != SP_HAZARD_SOURCE_PASSIVE) ||
      (hazard == SP_HAZARD_SLEEP && special))
    return SP_MISHAP_PARALYSIS;
  return hazard == SP_HAZARD_DARKNESS && special ? SP_MISHAP_DARKNESS : SP_MISHAP_NONE;
}
