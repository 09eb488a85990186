/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "exhaustive.h"

#include "build/sp-build-writer.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-legality.h"
#include "rules/character/sp-traits.h"
#include "rules/sp-report.h"

/* An item, and which object it is: one ring cannot be on both fingers, nor one weapon in both
 * hands. */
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
  int faults[SP_N_SLOTS];
  SpEncumbrance most_encumbrance;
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
append(Trial *self, SpSlot slot, SpItem item, guint object)
{
  const Option option = {item, object};
  const GArray *known = self->slots[slot];

  for (guint i = 0; i < known->len; i++)
    if (g_array_index(known, Option, i).object == object &&
        sp_item_equal(&g_array_index(known, Option, i).item, &item))
      return;
  g_array_append_val(self->slots[slot], option);
}

/* Every style that the weapon has, whether or not there is the skill for it. */
static void
append_styles(Trial *self, SpSlot slot, SpItem item, guint object)
{
  SpEquipped weapon;
  SpHero hero;

  append(self, slot, item, object);
  if (self->options->style_locked || !sp_slot_is(slot, SP_SLOT_CLASS_HAND) ||
      !sp_equip(&weapon, &item, self->file->build.character.role->size))
    return;
  sp_hero_init(&hero, &self->file->build, self->options->rules);
  for (item.style = SP_TRAIT_NONE; item.style < SP_N_STYLES; item.style++)
    if (item.style == SP_TRAIT_NONE ||
        SP_HAS(sp_traits_of_weapon(&hero, SP_FORM_NONE, &weapon), item.style))
      append(self, slot, item, object);
}

static void
offer(Trial *self, SpSlot slot, SpItem item)
{
  if (!is_locked(self, slot))
    append_styles(self, slot, item, self->n_objects);
}

static void
add_object(Trial *self, SpItem item)
{
  const SpItemType *type = item.type;

  if (!type)
    return;
  self->n_objects++;
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    SpItem held = item;

    if (sp_item_equal(&item, &self->file->build.gear[hand]))
      offer(self, hand, item);
    if (type->item_class != SP_ITEM_CLASS_WEAPON &&
        !(hand == SP_SLOT_OFFHAND && type->tags[SP_TAG_GUN]))
      continue;
    held.lit |= type->tags[SP_TAG_LIGHTSABER] || type->invoked;
    offer(self, hand, held);
    held.second_blade ^= type->tags[SP_TAG_SECOND_BLADE];
    offer(self, hand, held);
  }
  if (sp_slot_table[type->slot].worn)
    offer(self, type->slot, item);
  if (type->item_class == SP_ITEM_CLASS_RING)
    offer(self, SP_SLOT_RIGHT_RING, item);
}

static void
add_catalogue(Trial *self)
{
  static const SpCatalogueTable tables[] = {SP_CATALOGUE_WEAPONS, SP_CATALOGUE_ARMOR,
                                            SP_CATALOGUE_RINGS, SP_CATALOGUE_ACCESSORIES};

  for (gsize t = 0; t < G_N_ELEMENTS(tables); t++) {
    const int copies = tables[t] == SP_CATALOGUE_RINGS || tables[t] == SP_CATALOGUE_WEAPONS ? 2 : 1;

    for (guint i = 0; i < sp_catalogue_count(tables[t]); i++) {
      SpItem item = sp_item_of(sp_catalogue_item(tables[t], i));

      if (sp_item_type_is_enchantable(item.type))
        item.enchantment = self->options->enchantment;
      for (int copy = 0; !item.type->unmodelled[0] && copy < copies; copy++)
        add_object(self, item);
    }
  }
}

static void
add_owned(Trial *self)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    if (!is_locked(self, slot))
      add_object(self, self->file->build.gear[slot]);
  for (guint i = 0; i < self->file->stash->len; i++)
    add_object(self, g_array_index(self->file->stash, SpItem, i));
}

static bool
is_legal(const Trial *self, const SpHero *hero)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (sp_legality_count_faults(hero, slot) > self->faults[slot])
      return false;
  return true;
}

static void
try_weapon(Trial *self, SpBuild *build, guint index, SpHero *hero)
{
  build->gear[SP_SLOT_WEAPON] = g_array_index(self->slots[SP_SLOT_WEAPON], Option, index).item;
  sp_hero_init(hero, build, self->options->rules);
}

static void
init_trial(Trial *self, const SpBuildFile *file, const SpOptimizerOptions *options)
{
  SpBuild bare = file->build;
  SpHero hero;

  *self = (Trial){file, options};
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL) {
    if (!is_locked(self, slot))
      bare.gear[slot] = sp_item_of(NULL);
    self->slots[slot] = g_array_new(FALSE, FALSE, sizeof(Option));
    self->faults[slot] = G_MAXINT;
    append_styles(self, slot, bare.gear[slot], 0);
  }
  if (options->source != SP_GEAR_SOURCE_CATALOGUE)
    add_owned(self);
  if (options->source != SP_GEAR_SOURCE_OWNED)
    add_catalogue(self);

  g_assert(self->slots[SP_SLOT_WEAPON]);
  sp_hero_init(&hero, &bare, options->rules);
  self->most_encumbrance = MAX(SP_ENCUMBRANCE_STRAINED, hero.load.encumbrance);
  for (guint i = 0; i < self->slots[SP_SLOT_WEAPON]->len; i++) {
    try_weapon(self, &bare, i, &hero);
    SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
      self->faults[slot] = MIN(self->faults[slot], sp_legality_count_faults(&hero, slot));
  }
  bare.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  for (guint i = 0; i < self->slots[SP_SLOT_WEAPON]->len; i++) {
    try_weapon(self, &bare, i, &hero);
    self->form_can_be_active |=
        is_legal(self, &hero) && sp_form_status(&hero, bare.form).active == bare.form;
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
      !sp_properties_has_all(hero.you.properties, options->essential) ||
      hero.load.encumbrance > self->most_encumbrance || !is_legal(self, &hero))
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
    if (!outfit->is_proven)
      return "an outfit is not proven";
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
        "%#x and %#x, style lock %d\n%s",
        fault, options->goal, sp_rule_set_id(options->rules), options->source, options->enchantment,
        options->locked, options->form_locked, options->required_ac.is_set,
        options->required_ac.value, (guint)options->required.words[0],
        (guint)options->essential.words[0], options->style_locked, text);
  }
  return outfits->len;
}
