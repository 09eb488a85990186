/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-armor-matrix.h"

#include "plan/sp-means.h"
#include "rules/character/sp-armor.h"
#include "rules/character/sp-legality.h"
#include "rules/explain/sp-not-modelled.h"

SpBodyChange
sp_armor_weigh_change(const SpBuild *wearer, const SpItem *suit, SpRuleSet rules)
{
  SpBuild changed = *wearer;

  changed.gear[SP_SLOT_BODY] = *suit;
  return sp_rules_body_change(wearer, &changed, rules);
}

SpArmorRow
sp_armor_row_of(const SpBuild *wearer, SpRuleSet rules)
{
  SpBuild undressed = *wearer;
  SpArmorRow row = {0};
  SpHero hero;

  sp_hero_init(&hero, wearer, rules);
  row.item = wearer->gear[SP_SLOT_BODY];
  row.ac = sp_armor_piece_ac(&row.item);
  row.dr = sp_armor_piece_dr(&row.item);
  undressed.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  row.effect = sp_armor_weigh_change(&undressed, &row.item, rules);
  row.agility = sp_armor_agility(&hero);
  row.magic_cancellation = sp_armor_magic_cancellation(&hero);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    row.obstacles[form] = sp_form_armor_obstacle(form, &row.item, rules);
  sp_rules_means_all(wearer, rules, row.forms);
  return row;
}

GArray *
sp_armor_matrix_new(const SpBuild *build, SpReportOptions options, SpGearChoice choice,
                    GCancellable *cancellable)
{
  g_autoptr(GArray) suits = sp_gear_list_new(SP_SLOT_BODY, choice);
  g_autoptr(GArray) matrix = g_array_sized_new(FALSE, FALSE, sizeof(SpArmorRow), suits->len);
  SpBuild wearer = sp_means_build(build, options);

  for (guint i = 0; i < suits->len; i++) {
    const SpListedItem *suit = &g_array_index(suits, SpListedItem, i);
    SpArmorRow row;

    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    wearer.gear[SP_SLOT_BODY] = suit->item;
    row = sp_armor_row_of(&wearer, options.rules);
    sp_means_add_duels(&wearer, options, row.forms, cancellable);
    row.ownership = suit->ownership;
    g_array_append_val(matrix, row);
  }
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&matrix);
}

SpForm
sp_armor_row_best_form(const SpArmorRow *self, SpFigure figure)
{
  SpForm best = SP_FORM_NONE;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (self->forms[form].active != form)
      continue;
    if (best == SP_FORM_NONE || sp_figure_compare(figure, self->forms[form].values[figure],
                                                  self->forms[best].values[figure]) > 0)
      best = form;
  }
  return best;
}

static void
append_new_sentences(GString *text, GStrv (*list)(const SpHero *), const SpHero *dressed,
                     const SpHero *bare)
{
  g_auto(GStrv) sentences = list(dressed);
  g_auto(GStrv) known = list(bare);

  for (GStrv sentence = sentences; *sentence; sentence++) {
    if (!g_strv_contains((const char *const *)known, *sentence))
      g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", *sentence);
  }
}

char *
sp_armor_describe_caveats(const SpBuild *wearer, SpRuleSet rules)
{
  GString *text = g_string_new(NULL);
  SpBuild undressed = *wearer;
  SpHero dressed;
  SpHero bare;

  undressed.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  sp_hero_init(&dressed, wearer, rules);
  sp_hero_init(&bare, &undressed, rules);
  append_new_sentences(text, sp_legality_problems, &dressed, &bare);
  append_new_sentences(text, sp_not_modelled, &dressed, &bare);
  return g_string_free(text, text->len == 0);
}
