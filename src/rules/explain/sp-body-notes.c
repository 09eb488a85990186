/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-body-notes.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
  const char *name;
  const char *description;
  int decimals;
  SpAspects aspects;
} FIGURES[SP_N_BODY_FIGURES] = {
    [SP_BODY_FIGURE_MAGIC_CANCELLATION] =
        {N_("Magic cancellation"),
         N_("Each point stops three in ten of the special attacks that can be cancelled."), 0,
         SP_ASPECT_NONE},
    [SP_BODY_FIGURE_MAX_HP] = {N_("Hit points"),
                               N_("Your maximum: as you stated it, or else the average for your "
                                  "role, level and Constitution."),
                               0, SP_ASPECT_VITALS},
    [SP_BODY_FIGURE_MAX_ENERGY] = {N_("Energy"),
                                   N_("The average maximum for your role, level and Intelligence."),
                                   0, SP_ASPECT_VITALS},
    [SP_BODY_FIGURE_HP_REGENERATION] =
        {N_("Healing per turn"),
         N_("Mean hit points regained in a turn, awake and standing still."), 2, SP_ASPECT_VITALS},
    [SP_BODY_FIGURE_ENERGY_REGENERATION] =
        {N_("Energy per turn"), N_("Mean energy regained in a turn, awake and standing still."), 2,
         SP_ASPECT_VITALS},
    [SP_BODY_FIGURE_GEAR_WEIGHT] = {N_("Gear weight"),
                                    N_("The weight of all that the build wears, holds and carries, "
                                       "without the rest of your pack."),
                                    0, SP_ASPECT_LOAD},
    [SP_BODY_FIGURE_CAPACITY] = {N_("Carrying capacity"),
                                 N_("The most that you can carry without being burdened."), 0,
                                 SP_ASPECT_NONE},
};

static const char *const LOAD_EFFECTS[SP_N_ENCUMBRANCES] = {
    [SP_ENCUMBRANCE_BURDENED] =
        N_("You lose a quarter of your speed and 1 point of accuracy, and cannot swim or jump."),
    [SP_ENCUMBRANCE_STRESSED] = N_("You lose half of your speed and 3 points of accuracy. You "
                                   "regain no energy by nature, and do not heal as you walk."),
    [SP_ENCUMBRANCE_STRAINED] = N_("You lose three quarters of your speed and 5 points of "
                                   "accuracy, and attacking costs you hit points."),
    [SP_ENCUMBRANCE_OVERTAXED] = N_("You cannot attack, fire or cast."),
    [SP_ENCUMBRANCE_OVERLOADED] = N_("You cannot move, attack, fire or cast."),
};

static void
add_names(GStrvBuilder *phrases, const char *verb, GStrvBuilder *names)
{
  g_auto(GStrv) list = g_strv_builder_end(names);

  if (!list[0])
    return;

  g_autofree char *joined = sp_text_join((const char *const *)list);
  /* Translators: a verb such as "loses", then a list of forms or properties. */
  g_autofree char *phrase = g_strdup_printf(C_("change", "%s %s"), verb, joined);

  g_strv_builder_add(phrases, phrase);
}

static void
add_forms(GStrvBuilder *phrases, const char *verb, SpFormSet forms)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(forms, form))
      g_strv_builder_add(names, sp_form_name(form));
  add_names(phrases, verb, names);
}

static void
add_properties(GStrvBuilder *phrases, const char *verb, SpPropertySet properties)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  SP_FOR_PROPERTIES (property, properties) {
    g_autofree char *name = sp_name_in_sentence(SP_TYPE_PROPERTY, property);

    g_strv_builder_add(names, name);
  }
  add_names(phrases, verb, names);
}

static void
add_encumbrance(GStrvBuilder *phrases, const SpBodyChange *self)
{
  g_autofree char *name = g_utf8_strdown(sp_encumbrance_name(self->encumbrance), -1);
  g_autofree char *phrase = g_strdup_printf(_("leaves you %s"), name);

  g_strv_builder_add(phrases, phrase);
}

static void
add_spell(GStrvBuilder *phrases, const SpBodyChange *self)
{
  g_autofree char *phrase = g_strdup_printf(_("%s fails %.0f%%, not %.0f%%"), self->spell->name,
                                            100 * self->failure, 100 * self->failure_before);

  g_strv_builder_add(phrases, phrase);
}

/* Nobody wants these, so to gain one is a cost. */
static SpPropertySet
afflictions(void)
{
  SpPropertySet properties = {0};

  sp_properties_add(&properties, SP_PROPERTY_FUMBLING);
  sp_properties_add(&properties, SP_PROPERTY_STRANGULATION);
  return properties;
}

const char *
sp_body_figure_name(SpBodyFigure figure)
{
  return _(FIGURES[figure].name);
}

const char *
sp_body_figure_description(SpBodyFigure figure)
{
  return _(FIGURES[figure].description);
}

char *
sp_body_figure_format(SpBodyFigure figure, double value)
{
  const int decimals = FIGURES[figure].decimals;
  const double scale = pow(10, decimals);

  /* Adding zero turns a negative zero into a plain one. */
  return g_strdup_printf("%.*f", decimals, round(value * scale) / scale + 0.0);
}

SpAspects
sp_body_figure_aspects(SpBodyFigure figure)
{
  return FIGURES[figure].aspects;
}

char *
sp_load_describe(const SpLoad *load, const SpCharacter *character)
{
  g_return_val_if_fail(load != NULL && character != NULL, NULL);

  if (!character->pack.is_set)
    return g_strdup_printf(_("Your gear weighs %d and you can carry %d. You count as unencumbered "
                             "until you state the weight of your pack."),
                           load->gear_weight, load->capacity);
  if (load->encumbrance == SP_ENCUMBRANCE_UNENCUMBERED)
    return g_strdup_printf(_("You can carry %d more without being burdened."),
                           load->capacity - load->weight);

  g_autofree char *lighter = g_utf8_strdown(sp_encumbrance_name(load->encumbrance - 1), -1);

  return g_strdup_printf(_("%s Drop %d to be %s."), _(LOAD_EFFECTS[load->encumbrance]),
                         load->weight - sp_load_limit(load->capacity, load->encumbrance - 1),
                         lighter);
}

char *
sp_cast_describe(SpCast cast, bool with_niman)
{
  if (!with_niman)
    return g_strdup_printf(_("Fails %.0f%% of the time and costs %d energy."), 100 * cast.failure,
                           cast.energy);
  return g_strdup_printf(
      ngettext("Fails %.0f%% of the time, costs %d energy and keeps Niman up for %d turn.",
               "Fails %.0f%% of the time, costs %d energy and keeps Niman up for %d turns.",
               cast.recency),
      100 * cast.failure, cast.energy, cast.recency);
}

GStrv
sp_body_change_list_costs(const SpBodyChange *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  g_autoptr(GStrvBuilder) phrases = g_strv_builder_new();

  add_forms(phrases, _("blocks"), self->forms_blocked);
  add_properties(phrases, _("loses"), sp_properties_minus(self->lost, afflictions()));
  add_properties(phrases, _("causes"), sp_properties_common(self->gained, afflictions()));
  if (self->encumbrance > self->encumbrance_before)
    add_encumbrance(phrases, self);
  if (self->failure > self->failure_before)
    add_spell(phrases, self);
  return g_strv_builder_end(phrases);
}

GStrv
sp_body_change_list_gains(const SpBodyChange *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  g_autoptr(GStrvBuilder) phrases = g_strv_builder_new();

  add_forms(phrases, _("frees"), self->forms_freed);
  add_properties(phrases, _("gains"), sp_properties_minus(self->gained, afflictions()));
  add_properties(phrases, _("ends"), sp_properties_common(self->lost, afflictions()));
  if (self->encumbrance < self->encumbrance_before)
    add_encumbrance(phrases, self);
  if (self->failure < self->failure_before)
    add_spell(phrases, self);
  return g_strv_builder_end(phrases);
}
