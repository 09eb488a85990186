/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/merge/sp-import-skills.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "import/merge/sp-import-hero.h"
#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-hero.h"
#include "rules/character/sp-skill-slots.h"
#include "rules/sp-report.h"

#include <glib/gi18n.h>
#include <math.h>

static bool
shows_rank(const SpBuild *build, const SpSeen *seen, SpSkill skill)
{
  SpHero hero = sp_import_hero(build);
  SpShown shown = seen->training.ranks[skill];

  if (shown.is_shown)
    return sp_hero_rank(&hero, skill) == (SpRank)shown.value;
  /* A dumplog lists every skill from Basic up. */
  return seen->source != SP_SOURCE_DUMPLOG || sp_hero_rank(&hero, skill) < SP_RANK_BASIC;
}

static bool
shows_paired_ranks(const SpBuild *build, const SpSeen *seen)
{
  return shows_rank(build, seen, SP_SKILL_SHIEN) && shows_rank(build, seen, SP_SKILL_DJEM_SO);
}

/* Shien and Djem So lend each other ranks. Finds the cheapest training that shows as listed. */
static void
fit_paired_forms(SpBuild *build, const SpSeen *seen, SpImportNotes *notes)
{
  const SpShown *shown = seen->training.ranks;
  SpBuild listed = *build;
  int best_cost = G_MAXINT;

  for (SpRank shien = SP_RANK_UNSKILLED; shien <= SP_RANK_EXPERT; shien++) {
    for (SpRank djem_so = SP_RANK_UNSKILLED; djem_so <= SP_RANK_EXPERT; djem_so++) {
      SpBuild trial = listed;

      if (shown[SP_SKILL_SHIEN].is_shown)
        sp_build_set_rank(&trial, SP_SKILL_SHIEN, shien);
      if (shown[SP_SKILL_DJEM_SO].is_shown)
        sp_build_set_rank(&trial, SP_SKILL_DJEM_SO, djem_so);
      if (shows_paired_ranks(&trial, seen) && sp_skill_slots_spent(&trial) < best_cost) {
        best_cost = sp_skill_slots_spent(&trial);
        *build = trial;
      }
    }
  }

  if (!sp_build_equal(build, &listed))
    sp_import_notes_guess(
        notes, "skills.shien", _("Shien and Djem So"),
        _("Each raises the other. Taken as trained to %s and %s, the cheapest way "
          "to the ranks shown."),
        sp_rank_name(sp_build_trained_rank(build, SP_SKILL_SHIEN)),
        sp_rank_name(sp_build_trained_rank(build, SP_SKILL_DJEM_SO)));
}

void
sp_import_skills(SpBuild *build, const SpSeen *seen, SpImportNotes *notes)
{
  const SpShown *shown = seen->training.ranks;
  bool keeps_pair = shows_paired_ranks(build, seen);
  g_autoptr(GString) list = g_string_new(NULL);

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    if (!shown[skill].is_shown)
      continue;
    /* A rank that is lent, by another skill or by gear, was never trained. */
    if (skill == SP_SKILL_SHIEN || skill == SP_SKILL_DJEM_SO ? !keeps_pair
                                                             : !shows_rank(build, seen, skill))
      sp_build_set_rank(build, skill, shown[skill].value);
    if (shown[skill].value >= SP_RANK_BASIC)
      sp_text_append_entry(list, "%s (%s)", sp_catalogue_skill(skill)->name,
                           sp_rank_name(shown[skill].value));
  }
  if (!keeps_pair)
    fit_paired_forms(build, seen, notes);

  if (list->len > 0)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Skills"), "%s", list->str);
  else if (seen->source == SP_SOURCE_DUMPLOG)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Skills"),
                        _("None is listed. All are taken as unskilled."));
}

/* Whether the player is likelier to hold a form with these figures and rank than the other. */
static bool
is_likelier(const SpFigures *figures, SpRank rank, const SpFigures *other, SpRank other_rank,
            SpShown ac)
{
  double ac_error = fabs(figures->values[SP_FIGURE_AC] - ac.value);
  double other_ac_error = fabs(other->values[SP_FIGURE_AC] - ac.value);

  if ((figures->active == SP_FORM_NONE) != (other->active == SP_FORM_NONE))
    return figures->active != SP_FORM_NONE;
  if (ac.is_shown && ac_error != other_ac_error)
    return ac_error < other_ac_error;
  if (rank != other_rank)
    return rank > other_rank;
  return figures->values[SP_FIGURE_DAMAGE_PER_TURN] > other->values[SP_FIGURE_DAMAGE_PER_TURN];
}

/* Some forms show in the armor class, and two in what they reflect. */
static void
guess_form(SpBuild *build, const SpSeen *seen, SpImportNotes *notes)
{
  const SpItemType *suit = build->gear[SP_SLOT_BODY].type;
  bool must_reflect = seen->enlightenment.reflects_breath &&
                      !(suit && sp_properties_has(suit->properties, SP_PROPERTY_REFLECTION));
  SpShown ac = seen->status.ac;
  SpFigures figures[SP_N_FORMS];
  SpForm best = SP_FORM_SHII_CHO;
  SpHero hero = sp_import_hero(build);

  sp_rules_means_all(build, SP_RULES_GAME, figures);
  for (SpForm form = best + 1; form < SP_N_FORMS; form++) {
    SpRank rank = sp_hero_rank(&hero, SP_FORM_SKILL(form));
    bool is_ruled_in = must_reflect && sp_form_reflects(figures[form].active);
    bool is_best_ruled_in = must_reflect && sp_form_reflects(figures[best].active);

    if (rank >= SP_RANK_BASIC && (is_ruled_in != is_best_ruled_in
                                      ? is_ruled_in
                                      : is_likelier(&figures[form], rank, &figures[best],
                                                    sp_hero_rank(&hero, SP_FORM_SKILL(best)), ac)))
      best = form;
  }

  build->form = best;
  if (figures[best].active != SP_FORM_NONE || best != SP_FORM_SHII_CHO)
    sp_import_notes_guess(notes, "form", _("Form"),
                          _("Not shown. Taken as %s, the best trained of those that fit the armor "
                            "class."),
                          sp_form_name(best));
}

void
sp_import_form(SpBuild *build, const SpSeen *seen, SpImportNotes *notes)
{
  if (seen->training.form.is_shown) {
    build->form = seen->training.form.value;
    sp_import_notes_add(notes, SP_IMPORT_NOTE_READ, _("Form"), "%s", sp_form_name(build->form));
  } else if (seen->source == SP_SOURCE_DUMPLOG) {
    guess_form(build, seen, notes);
  }
}
