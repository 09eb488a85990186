/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-hazard-notes.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-armor.h"
#include "rules/monster/sp-passive.h"
#include "rules/monster/sp-round-reads.h"

#include <glib/gi18n.h>

#define GUARD(name) SP_BIT(SP_GUARD_##name)
#define HARD_HELM (GUARD(HELM) | GUARD(HARD_HELM))

/* Shares of a harm that a protection leaves: below the first it is worth naming, and below the
 * second it is said to stop the harm.
 */
#define WORTH_NAMING 0.76
#define STOPPED 0.005

enum {
  MOST_NAMED = 3,
};

/* What can be put on, besides properties. Where there is no name, an item that has it is named. */
static const struct {
  SpGuard guard;
  SpGuardSet brings;
  const char *name;
} WEARABLE[] = {
    {SP_GUARD_SEALED, HARD_HELM},
    {SP_GUARD_HELM, 0, N_("any helm")},
    {SP_GUARD_HARD_HELM, GUARD(HELM), N_("a hard helm")},
    {SP_GUARD_VISOR},
    {SP_GUARD_MIND_GUARD},
    {SP_GUARD_DUST_MASK},
    {SP_GUARD_BURNS_SLIME},
    {SP_GUARD_SLIPPERY},
    {SP_GUARD_WIDE_BRIM},
    {SP_GUARD_BLINDFOLD},
    {SP_GUARD_EYEWEAR, 0, N_("any eyewear")},
    {SP_GUARD_IMPROVED_REFLECTION, 0, N_("Soresu or Shien")},
};

/* A protection is a property, or after those a row of WEARABLE, and last magic cancellation. */
enum {
  CANCELLATION = SP_N_PROPERTIES + G_N_ELEMENTS(WEARABLE),
  N_PROTECTIONS,
};

/* What each protection leaves of one harm, as a share of what it is now. */
typedef double Shares[N_PROTECTIONS];

static SpGuards
words_of(int protection)
{
  SpGuards words = {0};

  if (protection < SP_N_PROPERTIES) {
    sp_properties_add(&words.properties, protection);
    words.of_gear = words.properties;
  } else if (protection < CANCELLATION) {
    words.words = SP_BIT(WEARABLE[protection - SP_N_PROPERTIES].guard);
  }
  return words;
}

static bool
has_protection(const SpStandoff *standoff, int protection)
{
  const SpGuards words = words_of(protection);

  if (protection == CANCELLATION)
    return standoff->foe->cancellation >= SP_MAX_CANCELLATION;
  return sp_guards_has_any(&standoff->shelter.guards, &words);
}

/* The standoff with a protection that it lacks, or without one that it has. */
static SpStandoff
toggle(const SpStandoff *standoff, int protection, SpFoe *foe)
{
  SpStandoff other = *standoff;
  SpGuards *guards = &other.shelter.guards;
  SpGuards words = words_of(protection);

  *foe = *standoff->foe;
  if (protection == CANCELLATION) {
    foe->cancellation = SP_MAX_CANCELLATION;
  } else if (has_protection(standoff, protection)) {
    guards->properties = sp_properties_minus(guards->properties, words.properties);
    guards->of_gear = sp_properties_minus(guards->of_gear, words.of_gear);
    guards->words &= ~words.words;
  } else {
    words.words |= protection < SP_N_PROPERTIES ? 0 : WEARABLE[protection - SP_N_PROPERTIES].brings;
    sp_guards_add(guards, &words);
  }
  foe->guards = *guards;
  foe->you.properties = guards->properties;
  other.foe = foe;
  return other;
}

static bool
gives(const SpItemType *type, SpGuard guard)
{
  /* Nobody would wear a helm that blinds for anything else. */
  return type && SP_HAS(type->guards, guard) &&
         (guard == SP_GUARD_BLINDFOLD || !SP_HAS(type->guards, SP_GUARD_BLINDFOLD));
}

/* What you wear, or else own, or else the lightest that there is. */
static char *
name_item(const SpStandoff *standoff, SpGuard guard)
{
  static const SpCatalogueTable tables[] = {SP_CATALOGUE_ACCESSORIES, SP_CATALOGUE_ARMOR};
  const SpItem *gear = standoff->hero->build->gear;
  const SpItemType *best = NULL;

  SP_FOR_SLOTS (slot, SP_SLOTS_WORN)
    if (gear[slot].type && SP_HAS(gear[slot].type->guards, guard))
      return g_strdup_printf(_("your %s"), gear[slot].type->name);
  for (guint i = 0; standoff->stash && i < standoff->stash->len; i++)
    if (gives(g_array_index(standoff->stash, SpItem, i).type, guard))
      return g_strdup_printf(_("the %s in your stash"),
                             g_array_index(standoff->stash, SpItem, i).type->name);
  for (guint t = 0; t < G_N_ELEMENTS(tables); t++) {
    for (guint i = 0; i < sp_catalogue_count(tables[t]); i++) {
      const SpItemType *type = sp_catalogue_item(tables[t], i);

      if (gives(type, guard) && (!best || type->weight < best->weight))
        best = type;
    }
  }
  return sp_item_type_with_article(best);
}

static char *
name_protection(const SpStandoff *standoff, int protection)
{
  if (protection < SP_N_PROPERTIES)
    return sp_name_in_sentence(SP_TYPE_PROPERTY, protection);
  if (protection == CANCELLATION)
    return g_strdup_printf(_("magic cancellation %d"), SP_MAX_CANCELLATION);
  if (WEARABLE[protection - SP_N_PROPERTIES].name)
    return g_strdup(_(WEARABLE[protection - SP_N_PROPERTIES].name));
  return name_item(standoff, WEARABLE[protection - SP_N_PROPERTIES].guard);
}

static void
begin_sentence(GString *text, const char *subject)
{
  const gsize start = text->len + (text->len > 0);

  g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", subject);
  sp_text_capitalize(text->str + start);
}

/* Names all that stops it; or if nothing does, the two that lessen it most. */
static char *
describe_shares(const SpStandoff *standoff, Shares shares)
{
  g_autoptr(GString) text = g_string_new(NULL);
  int n_named = 0;

  /* An item is easier to come by than most properties, so the items are named first. */
  for (int i = 0; i < N_PROTECTIONS && n_named < MOST_NAMED; i++) {
    const int protection = (i + SP_N_PROPERTIES) % N_PROTECTIONS;
    g_autofree char *name =
        shares[protection] < STOPPED ? name_protection(standoff, protection) : NULL;

    if (name && n_named++ == 0) {
      begin_sentence(text, name);
      g_string_append(text, _(" stops it."));
    } else if (name) {
      g_string_append_printf(text, n_named == 2 ? _(" So does %s") : _(", or %s"), name);
    }
  }
  g_string_append(text, n_named > 1 ? "." : "");
  for (int left = n_named > 0 ? 0 : 2; left > 0; left--) {
    int best = 0;

    for (int protection = 1; protection < N_PROTECTIONS; protection++)
      best = shares[protection] < shares[best] ? protection : best;
    if (shares[best] > WORTH_NAMING)
      break;

    g_autofree char *name = name_protection(standoff, best);

    begin_sentence(text, name);
    g_string_append_printf(text, _(" takes %.0f%% off it."), 100 * (1 - shares[best]));
    shares[best] = 1;
  }
  return text->len > 0 ? g_string_free(g_steal_pointer(&text), FALSE) : NULL;
}

static SpHazardChances
chances_of(const SpStandoff *standoff, SpHazardSource source)
{
  const SpFoe *foe = standoff->foe;
  SpHazardChances hazards = {0};
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  if (source == SP_HAZARD_SOURCE_ROUND) {
    sp_round_hazards(sp_round_new(&arena, foe), &standoff->you, &hazards);
  } else if (source == SP_HAZARD_SOURCE_SPECIAL) {
    sp_specials_per_round(sp_monster_special_attacks(foe->monster), &standoff->shelter, &hazards,
                          NULL);
  } else {
    const SpPassive passive = sp_passive(&arena, foe, &standoff->you, false);

    sp_risks_list(&passive.risks, 1, &hazards);
  }
  return hazards;
}

SpHazardNotes
sp_hazard_notes(const SpStandoff *standoff, SpHazardSource source)
{
  const SpHazardChances now = chances_of(standoff, source);
  const SpGuards tried = sp_monster_reads(standoff->foe->monster);
  g_autofree Shares *shares = g_new(Shares, SP_N_HAZARDS);
  SpHazardNotes self = {0};

  for (int protection = 0; now.listed && protection < N_PROTECTIONS; protection++) {
    const SpGuards words = words_of(protection);
    const bool has = has_protection(standoff, protection);
    SpFoe foe;
    const SpStandoff other = toggle(standoff, protection, &foe);
    const SpHazardChances then = protection == CANCELLATION || sp_guards_has_any(&tried, &words)
                                     ? chances_of(&other, source)
                                     : now;

    SP_FOR_HAZARDS (hazard, now.listed) {
      const double chance = now.chances[hazard];

      shares[hazard][protection] = has || chance <= 0 ? 1 : then.chances[hazard] / chance;
      if (has && chance <= 0 && then.chances[hazard] > 0 && !self.texts[hazard])
        self.texts[hazard] = name_protection(standoff, protection);
    }
  }
  SP_FOR_HAZARDS (hazard, now.listed)
    if (now.chances[hazard] > 0)
      self.texts[hazard] = describe_shares(standoff, shares[hazard]);
  return self;
}

void
sp_hazard_notes_clear(SpHazardNotes *self)
{
  for (int i = 0; i < SP_N_HAZARDS; i++)
    g_clear_pointer(&self->texts[i], g_free);
}

typedef double (*DamageFunc)(const SpStandoff *standoff, gconstpointer harm);

static char *
describe_damage(const SpStandoff *standoff, DamageFunc damage, gconstpointer harm,
                const SpGuards *tried)
{
  const double now = damage(standoff, harm);
  Shares shares;

  if (now <= 0)
    return NULL;
  for (int protection = 0; protection < N_PROTECTIONS; protection++) {
    const SpGuards words = words_of(protection);

    shares[protection] = 1;
    if (!has_protection(standoff, protection) && (!tried || sp_guards_has_any(tried, &words))) {
      SpFoe foe;
      const SpStandoff other = toggle(standoff, protection, &foe);

      shares[protection] = damage(&other, harm) / now;
    }
  }
  return describe_shares(standoff, shares);
}

static double
special_damage(const SpStandoff *standoff, gconstpointer component)
{
  return sp_special_rate(sp_monster_special_attacks(standoff->foe->monster), component,
                         &standoff->shelter);
}

static double
attack_damage(const SpStandoff *standoff, gconstpointer record)
{
  g_auto(SpArena) arena;
  double damage = 0;

  sp_arena_init(&arena);

  const SpWays ways = sp_foe_attack(&arena, standoff->foe, record).ways[0];

  for (const SpWay *way = ways.items; way && way < ways.items + ways.length; way++)
    if (way->landing == 0)
      damage += way->chance * sp_dist_mean(sp_way_loss(&arena, standoff->foe, way, &standoff->you));
  return damage;
}

char *
sp_special_damage_note(const SpStandoff *standoff, const SpSpecialComponent *component)
{
  return describe_damage(standoff, special_damage, component, NULL);
}

char *
sp_attack_damage_note(const SpStandoff *standoff, const SpAttack *record)
{
  SpGuards tried = sp_round_reads(standoff->foe->monster).guards;

  /* It halves every blow, so it would be said of them all. */
  sp_properties_remove(&tried.properties, SP_PROPERTY_HALF_PHYSICAL_DAMAGE);
  return describe_damage(standoff, attack_damage, record, &tried);
}

char *
sp_stoppers_note(const SpStandoff *standoff, const SpGuards *stopped_by)
{
  Shares shares;

  for (int protection = 0; protection < N_PROTECTIONS; protection++) {
    const SpGuards words = words_of(protection);

    shares[protection] = !sp_guards_has_any(stopped_by, &words);
    if (shares[protection] == 0 && has_protection(standoff, protection)) {
      g_autofree char *name = name_protection(standoff, protection);

      return g_strdup_printf(_("You are safe from the worst of it, thanks to %s."), name);
    }
  }
  return describe_shares(standoff, shares);
}
