/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-property-notes.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "rules/gear/sp-grants.h"

#include <glib/gi18n.h>

static const struct {
  const char *short_name;
  bool important;
} PROPERTIES[SP_N_PROPERTIES] = {
    [SP_PROPERTY_MAGIC_RESISTANCE] = {N_("MR"), true},
    [SP_PROPERTY_REFLECTION] = {NULL, true},
    [SP_PROPERTY_FREE_ACTION] = {NULL, true},
    [SP_PROPERTY_DRAIN_RESISTANCE] = {N_("Drain"), true},
    [SP_PROPERTY_FIRE_RESISTANCE] = {N_("Fire"), true},
    [SP_PROPERTY_COLD_RESISTANCE] = {N_("Cold"), true},
    [SP_PROPERTY_SHOCK_RESISTANCE] = {N_("Shock"), true},
    [SP_PROPERTY_ACID_RESISTANCE] = {N_("Acid")},
    [SP_PROPERTY_POISON_RESISTANCE] = {N_("Poison"), true},
    [SP_PROPERTY_SLEEP_RESISTANCE] = {N_("Sleep"), true},
    [SP_PROPERTY_DISINTEGRATION_RESISTANCE] = {N_("Disintegration")},
    [SP_PROPERTY_STONING_RESISTANCE] = {N_("Stoning")},
    [SP_PROPERTY_SICKNESS_RESISTANCE] = {N_("Sickness")},
    [SP_PROPERTY_HALF_SPELL_DAMAGE] = {N_("Half spell")},
    [SP_PROPERTY_HALF_PHYSICAL_DAMAGE] = {N_("Half physical")},
};

static bool
grants(SpPropertySet source, SpProperty property)
{
  return sp_properties_has(sp_properties_with_implied(source), property);
}

static void
list_gear(const SpHero *hero, SpProperty property, GPtrArray *sources)
{
  const SpBuild *build = hero->build;
  const SpItem *idle;
  SpEquipped used;

  SP_FOR_SLOTS (slot, SP_SLOTS_WORN | SP_BIT(SP_SLOT_WEAPON))
    if (sp_equip(&used, &build->gear[slot], hero->you.size) &&
        grants(sp_grant_in_use(&used, &build->character), property))
      g_ptr_array_add(sources, sp_item_type_name_own(used.record));
  for (guint place = 0; (idle = sp_build_next_idle(build, &place));)
    if (grants(idle->type->carried_properties, property))
      g_ptr_array_add(sources, g_strdup_printf(_("carrying %s"), idle->type->name));
}

static GPtrArray *
list_lasting_sources(const SpHero *hero, SpProperty property)
{
  const SpCharacter *character = &hero->build->character;
  GPtrArray *sources = g_ptr_array_new_null_terminated(0, g_free, TRUE);

  list_gear(hero, property, sources);
  if (grants(hero->role->properties[hero->level], property))
    g_ptr_array_add(sources, g_strdup(_("your role or race")));
  if (grants(sp_grant_of_breath(character), property))
    g_ptr_array_add(sources, g_strdup(_("your breath")));
  if ((property == SP_PROPERTY_FAST && character->speed == SP_SPEED_FAST) ||
      (property == SP_PROPERTY_VERY_FAST && character->speed == SP_SPEED_VERY_FAST))
    g_ptr_array_add(sources, g_strdup(_("your own speed")));
  return sources;
}

static const SpItemType *
find_blocker(const SpHero *hero, SpProperty property)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN | SP_BIT(SP_SLOT_WEAPON)) {
    const SpItemType *type = hero->build->gear[slot].type;

    if (type && sp_properties_has(type->blocks, property))
      return type;
  }
  return NULL;
}

static char *
describe_lack(const SpHero *hero, SpProperty property)
{
  for (int level = hero->level + 1; level <= SP_LEVEL_MAX; level++)
    if (grants(hero->role->properties[level], property) ||
        (hero->breath && hero->breath->properties_at[property] == level))
      return g_strdup_printf(_("You lack it until level %d."), level);
  return g_strdup(_("You lack it."));
}

static SpPropertyNote
make_note(const SpHero *hero, SpProperty property)
{
  g_autoptr(GPtrArray) sources = list_lasting_sources(hero, property);
  const SpItemType *blocker = find_blocker(hero, property);
  const bool intrinsic = grants(hero->build->character.intrinsics, property);
  const bool temporary =
      sources->len == 0 && sp_property_info(property)->eaten == SP_EATEN_TEMPORARY;

  if (intrinsic)
    g_ptr_array_add(sources, g_strdup(_("an intrinsic")));
  if (sources->len == 0)
    return (SpPropertyNote){property, SP_PROPERTY_STATE_LACKING, describe_lack(hero, property)};

  g_autofree char *list = sp_text_join((const char *const *)sources->pdata);
  g_autofree char *blocker_name = blocker ? sp_item_type_name_own(blocker) : NULL;

  if (blocker)
    return (SpPropertyNote){property, SP_PROPERTY_STATE_BLOCKED,
                            g_strdup_printf(_("From %s, but blocked by %s."), list, blocker_name)};
  if (temporary)
    return (SpPropertyNote){
        property, SP_PROPERTY_STATE_TEMPORARY,
        g_strdup(_("An intrinsic. If it came from an ordinary corpse, it wears off."))};
  return (SpPropertyNote){property, SP_PROPERTY_STATE_HELD, g_strdup_printf(_("From %s."), list)};
}

static void
clear_note(gpointer note)
{
  g_free(((SpPropertyNote *)note)->source);
}

GArray *
sp_property_notes_new(const SpHero *hero)
{
  g_return_val_if_fail(hero != NULL, NULL);

  GArray *notes = g_array_new(FALSE, FALSE, sizeof(SpPropertyNote));

  g_array_set_clear_func(notes, clear_note);
  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++) {
    if (!PROPERTIES[property].important && !sp_hero_has(hero, property) &&
        !find_blocker(hero, property))
      continue;

    SpPropertyNote note = make_note(hero, property);

    if (sp_property_info(property)->combat &&
        (PROPERTIES[property].important || note.state != SP_PROPERTY_STATE_LACKING))
      g_array_append_val(notes, note);
    else
      clear_note(&note);
  }
  return notes;
}

SpPropertySet
sp_properties_important(void)
{
  SpPropertySet important = {0};

  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++)
    if (PROPERTIES[property].important)
      sp_properties_add(&important, property);
  return important;
}

const char *
sp_property_short_name(SpProperty property)
{
  g_return_val_if_fail(property < SP_N_PROPERTIES, "");

  return PROPERTIES[property].short_name ? _(PROPERTIES[property].short_name)
                                         : sp_name(SP_TYPE_PROPERTY, property);
}
