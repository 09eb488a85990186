/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-outfit.h"

#include "base/sp-text.h"
#include "catalogue/sp-names.h"
#include "rules/character/sp-legality.h"
#include "rules/explain/sp-body-notes.h"
#include "rules/explain/sp-not-modelled.h"
#include "rules/sp-report.h"

#include <glib/gi18n.h>

/* Switching a saber or a style does not make it another. */
static bool
is_same_object(SpItem item, const SpItem *other)
{
  item.lit = other->lit;
  item.second_blade = other->second_blade;
  item.style = other->style;
  return sp_item_equal(&item, other);
}

static bool
take_out(GArray *items, const SpItem *item)
{
  for (guint i = 0; i < items->len; i++) {
    if (is_same_object(g_array_index(items, SpItem, i), item)) {
      g_array_remove_index(items, i);
      return true;
    }
  }
  return false;
}

static guint
exchange_with_stash(const SpBuild *build, SpBuildFile *file)
{
  g_autoptr(GArray) taken_off = g_array_new(FALSE, FALSE, sizeof(SpItem));
  guint room;

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (file->build.gear[slot].type && !sp_item_equal(&file->build.gear[slot], &build->gear[slot]))
      g_array_append_val(taken_off, file->build.gear[slot]);
  }
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    const SpItem *item = &build->gear[slot];

    if (item->type && !sp_item_equal(&file->build.gear[slot], item) && !take_out(taken_off, item))
      take_out(file->stash, item);
  }
  room = MIN(taken_off->len, SP_STASH_MAX - file->stash->len);
  g_array_append_vals(file->stash, taken_off->data, room);
  return taken_off->len - room;
}

static void
add_curses(GStrvBuilder *costs, const SpBuild *build, const SpBuild *present)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_WORN | SP_BIT(SP_SLOT_WEAPON)) {
    const SpItem *item = &present->gear[slot];

    if (item->type && item->buc == SP_BUC_CURSED && !is_same_object(*item, &build->gear[slot])) {
      g_autofree char *phrase =
          g_strdup_printf(_("needs the curse on your %s lifted"), item->type->base->name);

      g_strv_builder_add(costs, phrase);
    }
  }
}

static bool
is_in_all(const GPtrArray *lists, const char *sentence)
{
  for (guint i = 0; i < lists->len; i++) {
    if (!g_strv_contains(lists->pdata[i], sentence))
      return false;
  }
  return true;
}

/* The sentences of @list that all @lists have, or else those that they do not. */
static GStrv
sift(const char *const *list, const GPtrArray *lists, bool shared)
{
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();

  for (; list && *list; list++) {
    if (is_in_all(lists, *list) == shared)
      g_strv_builder_add(kept, *list);
  }
  return g_strv_builder_end(kept);
}

SpSlotSet
sp_outfit_changed_slots(const SpOutfit *self, const SpBuild *present)
{
  SpSlotSet changed = 0;

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (!sp_item_equal(&self->build.gear[slot], &present->gear[slot]))
      changed |= SP_BIT(slot);
  }
  return changed;
}

char *
sp_outfit_describe_form(const SpOutfit *self, const SpBuild *present)
{
  if (self->figures.active != SP_FORM_NONE)
    return g_strdup(sp_form_name(self->figures.active));
  if (self->build.form == present->form)
    return g_strdup(_("No form"));
  return g_strdup_printf(_("No form (%s selected)"), sp_form_name(self->build.form));
}

char *
sp_outfit_describe_item(const SpItem *item)
{
  GString *text;

  if (!item->type)
    return g_strdup(C_("item", "none"));

  g_autofree char *name = sp_item_describe(item);

  text = g_string_new(name);
  if (item->erosion > 0)
    g_string_append_printf(text, _(", erosion %d"), item->erosion);
  if (item->type->tags[SP_TAG_LIGHTSABER] || item->type->invoked)
    g_string_append(text, !item->lit           ? _(", unlit")
                          : item->second_blade ? _(", both blades lit")
                                               : _(", lit"));
  if (item->style != SP_TRAIT_NONE)
    g_string_append_printf(text, _(", style %s"), sp_trait_name(item->style));
  return g_string_free(text, FALSE);
}

GStrv
sp_outfit_list_costs(const SpOutfit *self, const SpBuild *present, SpRuleSet rules)
{
  SpBody before;
  SpBody after;

  sp_rules_body(present, rules, &before);
  sp_rules_body(&self->build, rules, &after);

  const SpBodyChange change = sp_body_change(&before, &after);
  g_auto(GStrv) of_body = sp_body_change_list_costs(&change);
  g_autoptr(GStrvBuilder) costs = g_strv_builder_new();

  g_strv_builder_addv(costs, (const char **)of_body);
  if (!sp_properties_has(before.properties, SP_PROPERTY_WELD_PROOF))
    add_curses(costs, &self->build, present);
  return g_strv_builder_end(costs);
}

char *
sp_outfit_describe_losses(const SpOutfit *self, const SpBuild *present, SpRuleSet rules)
{
  g_auto(GStrv) costs = sp_outfit_list_costs(self, present, rules);

  return costs[0] ? sp_text_capitalize(g_strjoinv("; ", costs)) : NULL;
}

GStrv
sp_outfit_list_caveats(const SpOutfit *self, SpRuleSet rules)
{
  g_autoptr(GStrvBuilder) caveats = g_strv_builder_new();
  g_auto(GStrv) not_modelled = NULL;
  SpHero hero;

  sp_hero_init(&hero, &self->build, rules);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    g_autofree char *problem = NULL;

    if (!sp_legality_check_slot(&hero, slot, &problem))
      g_strv_builder_add(caveats, problem);
  }
  not_modelled = sp_not_modelled(&hero);
  g_strv_builder_addv(caveats, (const char **)not_modelled);
  return g_strv_builder_end(caveats);
}

guint
sp_outfit_apply(const SpOutfit *self, SpGearSource source, SpBuildFile *file)
{
  guint left_out = source == SP_GEAR_SOURCE_CATALOGUE ? 0 : exchange_with_stash(&self->build, file);

  memcpy(file->build.gear, self->build.gear, sizeof file->build.gear);
  file->build.form = self->build.form;
  return left_out;
}

static GStrv
list_caveats_for_foes(SpOutfit outfit, const SpOptimizerOptions *options)
{
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  g_autoptr(GStrvBuilder) caveats = g_strv_builder_new();
  g_auto(GStrv) common = NULL;

  for (guint i = 0; i < options->foes->n_monsters; i++) {
    outfit.build.target = sp_objective_target(&(SpObjective){.foes = options->foes}, i);
    g_ptr_array_add(lists, sp_outfit_list_caveats(&outfit, options->rules));
  }
  common = sift(lists->pdata[0], lists, true);
  g_strv_builder_addv(caveats, (const char **)common);
  g_strv_builder_add(
      caveats,
      _("Each monster may do more than is counted here. Make it the target to read what."));
  return g_strv_builder_end(caveats);
}

SpCaveats *
sp_caveats_new(const GArray *outfits, const SpOptimizerOptions *options)
{
  SpCaveats *self = g_new(SpCaveats, 1);
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);

  for (guint i = 0; i < outfits->len; i++) {
    const SpOutfit *outfit = &g_array_index(outfits, SpOutfit, i);

    g_ptr_array_add(lists, options->foes ? list_caveats_for_foes(*outfit, options)
                                         : sp_outfit_list_caveats(outfit, options->rules));
  }
  self->shared = sift(lists->len > 0 ? lists->pdata[0] : NULL, lists, true);
  self->own = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  for (guint i = 0; i < lists->len; i++)
    g_ptr_array_add(self->own, sift(lists->pdata[i], lists, false));
  return self;
}

void
sp_caveats_free(SpCaveats *self)
{
  g_strfreev(self->shared);
  g_ptr_array_unref(self->own);
  g_free(self);
}
