/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-summary.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

static char *
describe_weapons(const SpItem *gear)
{
  g_autofree char *main_hand = gear[SP_SLOT_WEAPON].type ? sp_item_describe(&gear[SP_SLOT_WEAPON])
                                                         : g_strdup(_("bare hands"));
  g_autofree char *off_hand = NULL;

  if (!gear[SP_SLOT_OFFHAND].type)
    return g_steal_pointer(&main_hand);
  off_hand = sp_item_describe(&gear[SP_SLOT_OFFHAND]);
  return g_strdup_printf(_("%s and %s"), main_hand, off_hand);
}

char *
sp_summary_of_character(const SpBuild *build)
{
  g_return_val_if_fail(build != NULL, NULL);

  const SpCharacter *character = &build->character;
  g_autofree char *weapons = describe_weapons(build->gear);

  /* Translators: "Level 14 human Anachrononaut with +3 lightsaber". */
  return g_strdup_printf(_("Level %d %s %s with %s"), character->level, character->role->race_name,
                         sp_character_role_name(character), weapons);
}

char *
sp_summary_of_fight(const SpBuild *build)
{
  g_return_val_if_fail(build != NULL, NULL);

  const char *monster = build->target.monster->name;
  g_autoptr(GString) rest = g_string_new(NULL);

  SP_FOR_KEYS (key, sp_build_keys) {
    if (sp_key_is_of_fight(key) && sp_key_is_plain(key) && !key->fallback_id)
      sp_key_append_phrase(key, build, rest);
  }
  if (build->target.weapon.type) {
    g_autofree char *weapon = sp_item_describe(&build->target.weapon);

    sp_text_append_entry(rest, _("its weapon: %s"), weapon);
  }
  return rest->len > 0 ? g_strdup_printf("%s (%s)", monster, rest->str) : g_strdup(monster);
}

char *
sp_summary_of_assumptions(SpReportOptions options)
{
  const char *rules = options.rules.wiki ? _("the wiki's rules") : NULL;
  g_autofree char *forms = NULL;

  if (options.forms_at == SP_RANK_UNSTATED)
    return g_strdup(rules);
  forms = g_strdup_printf(_("forms at %s"), sp_rank_name(options.forms_at));
  return g_strjoin(", ", forms, rules, NULL);
}

char *
sp_summary_of_all(const SpBuild *build, SpReportOptions options)
{
  g_autofree char *character = sp_summary_of_character(build);
  g_autofree char *fight = sp_summary_of_fight(build);
  g_autofree char *assumed = sp_summary_of_assumptions(options);
  const int hp = sp_target_hp(&build->target);

  if (!assumed)
    return g_strdup_printf(_("%s. Target: %s, %d HP."), character, fight, hp);
  return g_strdup_printf(_("%s. Target: %s, %d HP. With %s."), character, fight, hp, assumed);
}
