/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-import.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "import/sp-import-character.h"
#include "import/sp-import-gear.h"
#include "rules/character/sp-armor.h"
#include "rules/sp-report.h"

#include <glib/gi18n.h>
#include <math.h>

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

/* No screen names the form, but some forms show in the armor class. */
static void
guess_form(SpBuild *build, SpShown ac, SpImportNotes *notes)
{
  SpFigures figures[SP_N_FORMS];
  SpForm best = SP_FORM_SHII_CHO;
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);
  sp_rules_means_all(build, SP_RULES_GAME, figures);
  for (SpForm form = best + 1; form < SP_N_FORMS; form++) {
    SpRank rank = sp_hero_rank(&hero, SP_FORM_SKILL(form));

    if (rank >= SP_RANK_BASIC && is_likelier(&figures[form], rank, &figures[best],
                                             sp_hero_rank(&hero, SP_FORM_SKILL(best)), ac))
      best = form;
  }

  build->form = best;
  if (figures[best].active != SP_FORM_NONE || best != SP_FORM_SHII_CHO)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Form"),
                        _("Not shown. Taken as %s, the best trained of those that fit the armor "
                          "class."),
                        sp_form_name(best));
}

static void
note_style(const SpItem *weapon, SpImportNotes *notes)
{
  SpTraitSet styles = SP_BIT(SP_N_STYLES) - 1;

  if (weapon->type && (weapon->type->traits & styles) != 0)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_GUESSED, _("Weapon style"),
                        _("Not shown. Taken as none."));
}

static void
compare_with_status_line(SpImport *self, const SpShownCharacter *shown)
{
  /* The status line is of someone standing alone, whatever fight the build plans for. */
  SpBuild build = self->file->build;
  SpFigures figures;

  build.situation.flat_footed = false;
  sp_rules_means(&build, SP_RULES_GAME, build.form, &figures);
  self->ac =
      (SpImportCheck){shown->ac.is_shown, shown->ac.value, (int)figures.values[SP_FIGURE_AC]};
  self->dr =
      (SpImportCheck){shown->dr.is_shown, shown->dr.value, (int)sp_armor_mean_dr(figures.dr)};
}

static void
fill_build(SpImport *self, const SpScreen *screen, const SpBuildFile *base)
{
  SpBuild *build = &self->file->build;
  const char *name = screen->character.name;

  if (name && (screen->is_dumplog || !*self->file->name)) {
    g_free(self->file->name);
    self->file->name = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), SP_NAME_LENGTH_MAX));
  }
  if (!base && !screen->character.role)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, _("Character"),
                        _("The text does not say who this is. Taken as: %s %s."),
                        build->character.role->race_adjective, build->character.role->role_name);

  sp_import_identity(build, screen, self->notes);
  sp_import_gear(self->file, screen, self->notes);
  sp_import_character(build, screen, self->notes);
  if (screen->is_dumplog) {
    guess_form(build, screen->character.ac, self->notes);
    note_style(&build->gear[SP_SLOT_WEAPON], self->notes);
  }
  compare_with_status_line(self, &screen->character);

  if (base) {
    build->target = base->build.target;
    build->situation = base->build.situation;
  }
}

SpImport *
sp_import_new(const char *bytes, gsize length, const SpBuildFile *base, GError **error)
{
  g_return_val_if_fail(bytes || length == 0, NULL);

  g_autoptr(SpImport) self = g_new0(SpImport, 1);
  g_autoptr(SpScreen) screen = NULL;
  g_autofree char *text = NULL;

  self->notes = sp_import_notes_new();
  if (length > SP_IMPORT_MAX_BYTES) {
    sp_error_set_too_large(error, SP_IMPORT_MAX_BYTES);
    return NULL;
  }
  text = sp_text_decode(bytes, length, SP_TEXT_LENIENT, error);
  screen = text ? sp_screen_new(text, self->notes, error) : NULL;
  if (!screen)
    return NULL;

  self->is_dumplog = screen->is_dumplog;
  self->file = base && !screen->is_dumplog ? sp_build_file_copy(base) : sp_build_file_new();
  fill_build(self, screen, base);
  return g_steal_pointer(&self);
}

void
sp_import_free(SpImport *self)
{
  g_clear_pointer(&self->file, sp_build_file_free);
  sp_import_notes_free(self->notes);
  g_free(self);
}

const char *
sp_import_explain_difference(const SpImport *self)
{
  g_return_val_if_fail(self, NULL);

  if (self->is_dumplog)
    return _("A dumplog does not show the form, a belt's material, or the appearance of a helm, "
             "gloves or boots. These, a spell, and anything not recognised can change AC and DR.");
  return _("The planner's figures are for the whole build, which may have other gear than the "
           "character. The form, a spell, and the appearance of armor can also change AC and DR.");
}
