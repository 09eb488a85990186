/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "exhaustive.h"

#include "build/sp-build-writer.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-legality.h"
#include "rules/sp-report.h"

/* An item, and which object it is: one ring cannot be on both fingers. */
typedef struct {
  SpItem item;
  guint object;
} Option;

typedef struct {
  bool is_found;
  SpScore score;
} Best;

typedef struct {
  const SpBuildFile *file;
  const SpOptimizerOptions *options;
  GArray *slots[SP_N_SLOTS];
  guint n_objects;
  SpSlotSet excused;
  bool form_can_be_active;
  /* By the form in effect, plus 1. */
  Best best[1 + SP_N_FORMS];
} Trial;

static bool
is_locked(const Trial *self, SpSlot slot)
{
  return sp_optimizer_options_lock(self->options, slot);
}

static void
offer(Trial *self, SpSlot slot, SpItem item)
{
  Option option = {item, self->n_objects};

  if (!is_locked(self, slot))
    g_array_append_val(self->slots[slot], option);
}

static void
add_object(Trial *self, SpItem item)
{
  if (!item.type || item.type->item_class > SP_ITEM_CLASS_RING)
    return;
  self->n_objects++;
  if (item.type->item_class == SP_ITEM_CLASS_WEAPON)
    item.lit = true;
  offer(self, item.type->slot, item);
  if (item.type->item_class == SP_ITEM_CLASS_RING)
    offer(self, SP_SLOT_RIGHT_RING, item);
  if (item.type->tags[SP_TAG_SECOND_BLADE]) {
    item.second_blade = !item.second_blade;
    offer(self, SP_SLOT_WEAPON, item);
  }
}

static void
add_catalogue(Trial *self)
{
  for (SpCatalogueTable table = SP_CATALOGUE_WEAPONS; table <= SP_CATALOGUE_RINGS; table++) {
    for (guint i = 0; i < sp_catalogue_count(table); i++) {
      SpItem item = sp_item_of(sp_catalogue_item(table, i));

      if (table != SP_CATALOGUE_RINGS || item.type->enchantable)
        item.enchantment = self->options->enchantment;
      for (int copy = 0; !item.type->unmodelled[0] && copy <= (table == SP_CATALOGUE_RINGS); copy++)
        add_object(self, item);
    }
  }
}

static void
add_owned(Trial *self)
{
  const SpItem *gear = self->file->build.gear;

  if (gear[SP_SLOT_WEAPON].type &&
      (!gear[SP_SLOT_WEAPON].lit || gear[SP_SLOT_WEAPON].type->item_class != SP_ITEM_CLASS_WEAPON))
    offer(self, SP_SLOT_WEAPON, gear[SP_SLOT_WEAPON]);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (!is_locked(self, slot))
      add_object(self, gear[slot]);
  }
  for (guint i = 0; i < self->file->stash->len; i++)
    add_object(self, g_array_index(self->file->stash, SpItem, i));
}

static SpSlotSet
broken_slots(const Trial *self, const SpBuild *build)
{
  SpSlotSet broken = 0;
  SpHero hero;

  sp_hero_init(&hero, build, self->options->rules);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    broken |= sp_legality_check_slot(&hero, slot, NULL) ? 0 : SP_BIT(slot);
  return broken;
}

static void
init_trial(Trial *self, const SpBuildFile *file, const SpOptimizerOptions *options)
{
  SpBuild bare = file->build;

  *self = (Trial){file, options};
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    Option first = {is_locked(self, slot) ? bare.gear[slot] : sp_item_of(NULL)};

    self->slots[slot] = g_array_new(FALSE, FALSE, sizeof(Option));
    g_array_append_val(self->slots[slot], first);
    bare.gear[slot] = first.item;
  }
  self->excused = broken_slots(self, &bare) & broken_slots(self, &file->build);
  if (options->source != SP_GEAR_SOURCE_CATALOGUE)
    add_owned(self);
  if (options->source != SP_GEAR_SOURCE_OWNED)
    add_catalogue(self);

  bare.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  for (guint i = 0; i < self->slots[SP_SLOT_WEAPON]->len; i++) {
    SpHero hero;

    bare.gear[SP_SLOT_WEAPON] = g_array_index(self->slots[SP_SLOT_WEAPON], Option, i).item;
    sp_hero_init(&hero, &bare, options->rules);
    if (is_locked(self, SP_SLOT_WEAPON) || sp_legality_check_slot(&hero, SP_SLOT_WEAPON, NULL))
      self->form_can_be_active |= sp_form_status(&hero, bare.form).active == bare.form;
  }
}

static void
clear_trial(Trial *self)
{
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    g_array_unref(self->slots[slot]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, clear_trial)

/* Whether @build is allowed by the game and by the options, and if so its figures. */
static bool
judge(const Trial *self, const SpBuild *build, SpFigures *figures)
{
  const SpOptimizerOptions *options = self->options;
  SpHero hero;

  sp_hero_init(&hero, build, options->rules);
  if (options->form_locked ? build->form != self->file->build.form
                           : !sp_form_is_trained(&hero, build->form))
    return false;
  if (!sp_properties_has_all(hero.gear_properties, options->required) ||
      (broken_slots(self, build) & ~self->excused))
    return false;

  sp_rules_means(build, options->rules, build->form, figures);
  if (options->form_locked && self->form_can_be_active && figures->active != build->form)
    return false;
  return !options->required_ac.is_set ||
         figures->values[SP_FIGURE_AC] <= options->required_ac.value;
}

static void
try_forms(Trial *self, SpBuild *build)
{
  for (build->form = 0; build->form < SP_N_FORMS; build->form++) {
    SpFigures figures;
    Best *best;

    if (!judge(self, build, &figures))
      continue;
    best = &self->best[figures.active + 1];
    if (!best->is_found ||
        sp_score_compare(sp_score_of(&figures), best->score, self->options->goal) > 0)
      *best = (Best){true, sp_score_of(&figures)};
  }
}

static void
try_slots(Trial *self, SpBuild *build, SpSlot slot, guint previous_object)
{
  if (slot == SP_N_SLOTS) {
    try_forms(self, build);
    return;
  }
  for (guint i = 0; i < self->slots[slot]->len; i++) {
    const Option *option = &g_array_index(self->slots[slot], Option, i);

    build->gear[slot] = option->item;
    if (option->object == 0 || option->object != previous_object)
      try_slots(self, build, slot + 1, option->object);
  }
}

/* Whether distinct objects fill the slots from @slot on. */
static bool
is_supplied(const Trial *self, const SpBuild *build, SpSlot slot, guint previous_object)
{
  for (guint i = 0; slot < SP_N_SLOTS && i < self->slots[slot]->len; i++) {
    const Option *option = &g_array_index(self->slots[slot], Option, i);

    if ((option->object == 0 || option->object != previous_object) &&
        sp_item_equal(&option->item, &build->gear[slot]) &&
        is_supplied(self, build, slot + 1, option->object))
      return true;
  }
  return slot == SP_N_SLOTS;
}

static bool
has_needless_change(const Trial *self, const SpOutfit *outfit)
{
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    SpBuild build = outfit->build;
    SpFigures figures;

    build.gear[slot] = self->file->build.gear[slot];
    if (!sp_build_equal(&build, &outfit->build) && is_supplied(self, &build, 0, 0) &&
        judge(self, &build, &figures) && figures.active == outfit->figures.active &&
        sp_score_compare(sp_score_of(&figures), sp_score_of(&outfit->figures),
                         self->options->goal) >= 0)
      return true;
  }
  return false;
}

static const char *
find_fault(Trial *self, const GArray *outfits)
{
  SpGoal goal = self->options->goal;

  for (guint i = 0; i < outfits->len; i++) {
    const SpOutfit *outfit = &g_array_index(outfits, SpOutfit, i);
    Best *best = &self->best[outfit->figures.active + 1];
    SpFigures figures;

    if (!is_supplied(self, &outfit->build, 0, 0) || !judge(self, &outfit->build, &figures))
      return "an outfit is not allowed";
    if (!best->is_found || figures.active != outfit->figures.active)
      return "an outfit is for the wrong form";
    if (sp_score_compare(sp_score_of(&figures), best->score, goal) != 0 ||
        sp_score_compare(sp_score_of(&outfit->figures), best->score, goal) != 0)
      return "an outfit is not the best";
    if (i > 0 && sp_score_compare(best->score, sp_score_of(&outfit[-1].figures), goal) > 0)
      return "the outfits are out of order";
    if (has_needless_change(self, outfit))
      return "an outfit has a needless change";
    best->is_found = false;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(self->best); i++) {
    if (self->best[i].is_found)
      return "a form has no outfit";
  }
  return NULL;
}

double
sp_count_combinations(const SpBuildFile *file, const SpOptimizerOptions *options)
{
  g_auto(Trial) self;
  double count = 1;

  init_trial(&self, file, options);
  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    count *= self.slots[slot]->len;
  return count;
}

guint
sp_assert_optimal(const SpBuildFile *file, const SpOptimizerOptions *options)
{
  g_autoptr(GArray) outfits = sp_optimizer_run(file, options, NULL, NULL);
  SpBuild build = file->build;
  g_auto(Trial) self;
  const char *fault;

  init_trial(&self, file, options);
  try_slots(&self, &build, 0, 0);
  fault = find_fault(&self, outfits);
  if (fault) {
    g_autofree char *text = sp_build_write(file);

    g_error(
        "%s\ngoal %d, %s rules, source %d at %+d, locks %#x, form lock %d, AC %d/%d, properties "
        "%#x\n%s",
        fault, options->goal, sp_rule_set_id(options->rules), options->source, options->enchantment,
        options->locked, options->form_locked, options->required_ac.is_set,
        options->required_ac.value, (guint)options->required.words[0], text);
  }
  return outfits->len;
}
