/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-danger-hazards.h"

#include "base/sp-text.h"

#include <glib/gi18n.h>

/* A deadly hazard outranks others unless it is rarer than this. */
#define RARE 0.0005

typedef struct {
  SpHazard hazard;
  SpHazardSource source;
  double chance;
} Entry;

static const SpHazardChances *
chances_from(const SpFigures *figures, SpHazardSource source)
{
  return source == SP_HAZARD_SOURCE_ROUND     ? &figures->hazards
         : source == SP_HAZARD_SOURCE_PASSIVE ? &figures->passive_hazards
                                              : &figures->special_hazards;
}

static int
severity(const Entry *entry)
{
  const SpKills kills = sp_hazard_info(entry->hazard)->kills;

  /* Few players have a cure at hand, so the two worst kinds go by their chances. */
  return entry->chance < RARE ? SP_KILLS_NEVER : MIN(kills, SP_KILLS_UNLESS_CURED);
}

static int
compare_entries(gconstpointer first, gconstpointer second)
{
  const Entry *one = first;
  const Entry *other = second;

  if (severity(one) != severity(other))
    return severity(other) - severity(one);
  return (one->chance < other->chance) - (one->chance > other->chance);
}

/* The worst first. */
static GArray *
list_entries(const SpFigures *figures)
{
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));

  for (SpHazardSource source = 0; source < SP_N_HAZARD_SOURCES; source++) {
    const SpHazardChances *hazards = chances_from(figures, source);

    SP_FOR_HAZARDS (hazard, hazards->listed) {
      const Entry entry = {hazard, source, hazards->chances[hazard]};

      g_array_append_val(entries, entry);
    }
  }
  g_array_sort(entries, compare_entries);
  return entries;
}

static const char *
name_likeliest_cause(const SpStandoff *standoff, SpHazard hazard)
{
  const SpSpecialAttacks *attacks = sp_monster_special_attacks(standoff->foe->monster);
  const char *name = NULL;
  double most = 0;

  for (guint i = 0; i < attacks->n_components; i++) {
    const SpSpecialComponent *component = &attacks->components[i];
    const double rate = component->effect->hazard == hazard
                            ? sp_special_rate(attacks, component, &standoff->shelter)
                            : 0;

    name = rate > most ? component->effect->name : name;
    most = MAX(most, rate);
  }
  return name;
}

static void
add_line(SpDangerTable *table, const SpStandoff *standoff, const Entry *entry, const char *remedy)
{
  static const char *const fates[] = {
      [SP_KILLS_IN_TIME] = N_("It kills in time."),
      [SP_KILLS_UNLESS_CURED] = N_("It kills unless you cure it."),
      [SP_KILLS_AT_ONCE] = N_("It kills at once."),
  };
  const SpHazardInfo *info = sp_hazard_info(entry->hazard);
  const bool special = entry->source == SP_HAZARD_SOURCE_SPECIAL;
  const bool has_effect = !special || !info->effect_is_of_blows;
  g_autofree char *chance = sp_chance_format(entry->chance);
  SpDangerLine *line = sp_danger_table_add(
      table, g_strdup_printf(entry->source == SP_HAZARD_SOURCE_PASSIVE
                                 ? _("%s, %s each time that you attack")
                             : special ? _("%s, %s a round from special attacks")
                                       : _("%s, %s a round"),
                             info->name, chance));

  sp_note_append(&line->note, remedy);
  if (info->kills == SP_KILLS_AT_ONCE || (info->kills != SP_KILLS_NEVER && !has_effect))
    sp_note_append(&line->note, _(fates[info->kills]));
  if (entry->source == SP_HAZARD_SOURCE_PASSIVE && entry->hazard == SP_HAZARD_PARALYSIS)
    sp_note_append(&line->note, _("Attacking with the F prefix escapes it."));
  if (has_effect)
    sp_note_append(info->kills == SP_KILLS_NEVER ? &line->terms : &line->note, info->effect);
  if (special) {
    g_autofree char *cause = g_strdup_printf(_("Its likeliest cause: %s."),
                                             name_likeliest_cause(standoff, entry->hazard));

    sp_note_append(&line->terms, cause);
  }
}

static void
add_safe(GPtrArray *names, const Entry *entry, const char *reason)
{
  g_autofree char *name = g_strdup(sp_hazard_info(entry->hazard)->name);

  name[0] = g_ascii_tolower(name[0]);
  /* Translators: a hazard, and what keeps you safe from it. */
  g_ptr_array_add(names, reason ? g_strdup_printf(_("%s (%s)"), name, reason) : g_strdup(name));
}

static void
say_safe(SpDangerTable *table, GPtrArray *names)
{
  if (names->len == 0)
    return;
  g_ptr_array_add(names, NULL);

  g_autofree char *list = sp_text_join((const char *const *)names->pdata);
  g_autofree char *sentence = g_strdup_printf(_("You are spared these: %s."), list);

  sp_note_append(&table->note, sentence);
}

void
sp_danger_list_hazards(SpDangerTable *deadly, SpDangerTable *others, const SpStandoff *standoff,
                       const SpFigures *figures)
{
  SpDangerTable *tables[] = {others, deadly};
  GPtrArray *safe[] = {g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GArray) entries = list_entries(figures);
  SpHazardNotes notes[SP_N_HAZARD_SOURCES];
  SpHazardSet said = 0;

  for (SpHazardSource source = 0; source < SP_N_HAZARD_SOURCES; source++)
    notes[source] = sp_hazard_notes(standoff, source);
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    const bool kills = sp_hazard_info(entry->hazard)->kills != SP_KILLS_NEVER;
    const char *note = notes[entry->source].texts[entry->hazard];

    if (entry->chance > 0)
      add_line(tables[kills], standoff, entry, note);
    else if (!(said & SP_HAZARD_BIT(entry->hazard)))
      add_safe(safe[kills], entry, note);
    said |= SP_HAZARD_BIT(entry->hazard);
  }
  if (deadly->lines->len == 0)
    sp_note_append(&deadly->note, _("None: it can kill you only by taking your hit points."));
  for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
    say_safe(tables[i], safe[i]);
    g_ptr_array_unref(safe[i]);
  }
  for (SpHazardSource source = 0; source < SP_N_HAZARD_SOURCES; source++)
    sp_hazard_notes_clear(&notes[source]);
}

SpHazard
sp_figures_worst_hazard(const SpFigures *figures, double *chance)
{
  g_autoptr(GArray) entries = list_entries(figures);

  *chance = entries->len > 0 ? g_array_index(entries, Entry, 0).chance : 0;
  return *chance > 0 ? g_array_index(entries, Entry, 0).hazard : SP_HAZARD_NONE;
}
