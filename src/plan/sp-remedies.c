/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-remedies.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-legality.h"
#include "rules/explain/sp-danger-hazards.h"
#include "rules/fight/sp-exchange.h"

#include <glib/gi18n.h>

/* The least gain that is worth a player's while: in the chance to win, in the share of your hit
 * points, or in a fight that stays lost, in the share of the foe's. */
#define WIN_GAIN 0.03
#define HEALTH_GAIN 0.05
#define PROGRESS_GAIN 0.05
/* How many times as perilous a fight may become for the sake of stopping a deadly hazard. */
#define WARD_PRICE 1.15

enum {
  N_FINALISTS = 3,
};

typedef struct {
  SpItem item;
  SpSlot slot;
  double peril;
} Candidate;

/* The least perilous first. */
typedef struct {
  const SpBuild *build;
  SpRuleSet rules;
  double peril_now;
  Candidate finalists[N_FINALISTS];
  int n_finalists;
  /* The hazard to be warded off, or SP_HAZARD_NONE; and the best item that does so. */
  SpHazard hazard;
  Candidate ward;
} Shortlist;

/* The share of your hit points that a hazard is taken to be worth, for a first sorting. */
static double
weigh_hazard(SpHazard hazard)
{
  if (sp_hazard_info(hazard)->kills >= SP_KILLS_UNLESS_CURED)
    return 1;
  if (hazard == SP_HAZARD_PARALYSIS || hazard == SP_HAZARD_SLEEP)
    return 0.3;
  return hazard == SP_HAZARD_BRAIN_EATING ? 0.2 : hazard == SP_HAZARD_DARKNESS ? 0.05 : 0;
}

static double
weigh_hazards(const SpHazardChances *hazards)
{
  double sum = 0;

  SP_FOR_HAZARDS (hazard, hazards->listed)
    sum += hazards->chances[hazard] * weigh_hazard(hazard);
  return sum;
}

/* The share of your hit points that you lose for each one that you take. */
static double
peril_of(const SpHero *hero, const SpFigures *figures)
{
  const double *values = figures->values;
  const double lost = (values[SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN] +
                       values[SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK]) /
                          hero->you.hp +
                      sp_rounds_per_turn(hero->build) * (weigh_hazards(&figures->hazards) +
                                                         weigh_hazards(&figures->special_hazards));

  return lost / MAX(values[SP_FIGURE_DAMAGE_PER_TURN], 0.01);
}

static double
chance_of(const SpFigures *figures, SpHazard hazard)
{
  return figures->hazards.chances[hazard] + figures->passive_hazards.chances[hazard] +
         figures->special_hazards.chances[hazard];
}

static SpBuild
wearing(const SpBuild *build, const SpItem *item, SpSlot slot)
{
  SpBuild changed = *build;

  changed.gear[slot] = *item;
  return changed;
}

/* Of those that cost little in the fight, the lightest: an amulet before a dragon's hide. */
static bool
is_better_ward(const Shortlist *self, const Candidate *candidate)
{
  const SpItemType *type = candidate->item.type;

  if (candidate->peril > self->peril_now * WARD_PRICE || type->changes_attributes)
    return false;
  return !self->ward.item.type || type->weight < self->ward.item.type->weight;
}

static void
try_in_slot(Shortlist *self, const SpItem *item, SpSlot slot)
{
  const SpBuild build = wearing(self->build, item, slot);
  SpFigures figures;
  SpHero hero;

  sp_hero_init(&hero, &build, self->rules);
  if (!sp_legality_check_slot(&hero, slot, NULL) ||
      (!sp_legality_check_slot(&hero, SP_SLOT_WEAPON, NULL) && slot == SP_SLOT_SHIELD))
    return;
  sp_hero_means(&hero, build.form, &figures);

  const Candidate candidate = {*item, slot, peril_of(&hero, &figures)};
  int place = self->n_finalists;

  if (self->hazard != SP_HAZARD_NONE && chance_of(&figures, self->hazard) <= 0 &&
      is_better_ward(self, &candidate))
    self->ward = candidate;
  if (candidate.peril >= self->peril_now * (1 - WIN_GAIN))
    return;
  self->n_finalists = MIN(N_FINALISTS, self->n_finalists + 1);
  for (; place > 0 && self->finalists[place - 1].peril > candidate.peril; place--)
    if (place < N_FINALISTS)
      self->finalists[place] = self->finalists[place - 1];
  if (place < N_FINALISTS)
    self->finalists[place] = candidate;
}

static void
try_item(Shortlist *self, const SpItem *item)
{
  const SpItem *gear = self->build->gear;
  const SpSlotSet slots = sp_slot_is(item->type->slot, SP_SLOT_CLASS_RING)
                              ? SP_SLOTS_RINGS
                              : SP_BIT(item->type->slot) & SP_SLOTS_WORN;

  /* A bare finger is always the better one, and what is cursed does not come off. */
  SP_FOR_SLOTS (slot, slots) {
    if (!gear[slot].type) {
      try_in_slot(self, item, slot);
      return;
    }
  }
  SP_FOR_SLOTS (slot, slots)
    if (gear[slot].buc != SP_BUC_CURSED)
      try_in_slot(self, item, slot);
}

static void
try_catalogue(Shortlist *self, GCancellable *cancellable)
{
  static const SpCatalogueTable tables[] = {SP_CATALOGUE_ACCESSORIES, SP_CATALOGUE_RINGS,
                                            SP_CATALOGUE_ARMOR};

  for (guint t = 0; t < G_N_ELEMENTS(tables); t++) {
    for (guint i = 0; i < sp_catalogue_count(tables[t]); i++) {
      const SpItem item = sp_item_of(sp_catalogue_item(tables[t], i));

      if (!*item.type->unmodelled && !item.type->unique && !g_cancellable_is_cancelled(cancellable))
        try_item(self, &item);
    }
  }
}

static bool
is_worth_it(const SpDuel *after, const SpDuel *before)
{
  const double won = after->win_chance.mean - before->win_chance.mean;

  return sp_duel_compare(after, before) > 0 &&
         (won >= WIN_GAIN ||
          before->hp_lost.mean - after->hp_lost.mean >= HEALTH_GAIN * before->max_hp ||
          after->progress.mean - before->progress.mean >= PROGRESS_GAIN);
}

static double
merit(const SpDuel *duel)
{
  return duel->win_chance.mean + duel->progress.mean - duel->hp_lost.mean / duel->max_hp;
}

static bool
play(const Shortlist *self, const Candidate *candidate, int fights, GCancellable *cancellable,
     SpDuel *duel)
{
  const SpBuild build = wearing(self->build, &candidate->item, candidate->slot);

  return sp_duel_play(&build, self->rules, build.form, fights, cancellable, duel);
}

/* Gives the finalist that fights best, if it is worth having over @to_beat, and puts its duel
 * there.
 */
static SpRemedy
choose(const Shortlist *self, const SpDuel *before, SpDuel *to_beat, GCancellable *cancellable)
{
  const Candidate *best = NULL;
  SpDuel best_duel;

  for (int i = 0; i < self->n_finalists; i++) {
    SpDuel duel;

    if (!play(self, &self->finalists[i], SP_DUEL_QUICK_FIGHTS, cancellable, &duel))
      return (SpRemedy){0};
    if (!best || (sp_duel_compare(&duel, &best_duel) > 0 && merit(&duel) > merit(&best_duel))) {
      best = &self->finalists[i];
      best_duel = duel;
    }
  }
  if (!best || (before->fights > SP_DUEL_QUICK_FIGHTS &&
                !play(self, best, before->fights, cancellable, &best_duel)))
    return (SpRemedy){0};
  if (!is_worth_it(&best_duel, to_beat))
    return (SpRemedy){0};
  *to_beat = best_duel;
  return (SpRemedy){best->item, best->slot, .stops = SP_HAZARD_NONE,
                    .before = sp_fight_result_of(before), .after = sp_fight_result_of(&best_duel)};
}

static SpHazard
hazard_to_ward(const SpFigures *figures)
{
  double chance = 0;
  const SpHazard worst = sp_figures_worst_hazard(figures, &chance);

  return worst != SP_HAZARD_NONE && sp_hazard_info(worst)->kills != SP_KILLS_NEVER ? worst
                                                                                   : SP_HAZARD_NONE;
}

SpRemedies
sp_remedies_find(const SpBuild *build, SpRuleSet rules, const GArray *stash, const SpDuel *before,
                 GCancellable *cancellable)
{
  g_return_val_if_fail(build != NULL && before != NULL, (SpRemedies){0});

  const bool costs_little =
      before->win_chance.mean > 1 - WIN_GAIN && before->hp_lost.mean < HEALTH_GAIN * before->max_hp;
  SpDuel to_beat = *before;
  SpRemedies self = {0};
  SpFigures figures;
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  sp_hero_means(&hero, build->form, &figures);

  Shortlist owned = {build, rules, peril_of(&hero, &figures), .hazard = hazard_to_ward(&figures)};
  Shortlist found = owned;

  if (costs_little && owned.hazard == SP_HAZARD_NONE)
    return self;
  for (guint i = 0; stash && i < stash->len && !g_cancellable_is_cancelled(cancellable); i++)
    try_item(&owned, &g_array_index(stash, SpItem, i));
  try_catalogue(&found, cancellable);
  if (!costs_little) {
    self.items[SP_REMEDY_OWNED] = choose(&owned, before, &to_beat, cancellable);
    self.items[SP_REMEDY_OWNED].owned = true;
    self.items[SP_REMEDY_FOUND] = choose(&found, before, &to_beat, cancellable);
  }

  const Candidate *ward = owned.ward.item.type ? &owned.ward : &found.ward;

  if (ward->item.type != self.items[SP_REMEDY_OWNED].item.type &&
      ward->item.type != self.items[SP_REMEDY_FOUND].item.type)
    self.items[SP_REMEDY_WARD] =
        (SpRemedy){ward->item, ward->slot, ward == &owned.ward, owned.hazard};
  return self;
}

static char *
describe_gain(SpFightResult before, SpFightResult after)
{
  if (after.win_chance - before.win_chance >= WIN_GAIN)
    return g_strdup_printf(_("you win %.0f fights in 100, not %.0f"), 100 * after.win_chance,
                           100 * before.win_chance);
  if (after.win_chance < WIN_GAIN)
    return g_strdup_printf(_("you still lose, but first take %.0f%% of the enemy’s hit points, not "
                             "%.0f%%"),
                           100 * after.progress, 100 * before.progress);
  return g_strdup_printf(_("you lose %.0f hit points, not %.0f"), after.hp_lost, before.hp_lost);
}

/* The forms that it blocks, and the properties that go with what comes off. */
static char *
describe_price(const SpBuild *build, const SpBuild *changed, SpRuleSet rules)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  SpHero before;
  SpHero after;

  sp_hero_init(&before, build, rules);
  sp_hero_init(&after, changed, rules);

  const SpFormSet blocked = sp_forms_in_effect(&before) & ~sp_forms_in_effect(&after);
  const SpPropertySet lost = sp_properties_lacking(after.you.properties, before.you.properties);

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(blocked, form))
      g_strv_builder_add(builder, sp_form_name(form));
  SP_FOR_PROPERTIES (property, lost) {
    g_autofree char *name = sp_name_in_sentence(SP_TYPE_PROPERTY, property);

    g_strv_builder_add(builder, name);
  }
  if (after.load.encumbrance > before.load.encumbrance)
    g_strv_builder_add(builder, _("some speed to its weight"));

  g_auto(GStrv) losses = g_strv_builder_end(builder);
  g_autofree char *list = sp_text_join((const char *const *)losses);

  return *losses ? g_strdup_printf(_(" You give up %s."), list) : g_strdup("");
}

char *
sp_remedy_describe(const SpRemedy *self, const SpBuild *build, SpRuleSet rules)
{
  g_return_val_if_fail(self != NULL && self->item.type != NULL && build != NULL, NULL);

  const SpBuild changed = wearing(build, &self->item, self->slot);
  g_autofree char *gain =
      self->stops == SP_HAZARD_NONE
          ? describe_gain(self->before, self->after)
          : g_strdup_printf(_("it spares you the hazard “%s”"), sp_hazard_info(self->stops)->name);
  g_autofree char *price = describe_price(build, &changed, rules);
  g_autofree char *name =
      self->owned ? sp_item_describe(&self->item) : sp_item_type_with_article(self->item.type);

  return g_strdup_printf(self->owned ? _("Wear the %s from your stash: %s.%s")
                                     : _("Find %s: %s.%s"),
                         name, gain, price);
}
