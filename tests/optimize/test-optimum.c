/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "exhaustive.h"
#include "support/sp-test-builds.h"

/* Seeded random stashes, each checked against every combination. Run with `-m slow` for twenty
 * times as many. */

enum {
  MAX_COMBINATIONS = 300,
  SLOW_FACTOR = 20,
};

/* A rule by which gear counts for more than its cover, which random gear would seldom meet. */
typedef struct {
  const char *name;
  const char *build;
  /* The ids that the stash is drawn from. */
  const char *items;
} Theme;

#define JEDI(members)                                                                              \
  "'character': {'level': 12, 'attributes': {'str': 16, 'dex': 16, 'int': 14}}, 'skills': "        \
  "{'saber': 'expert', 'shii-cho': 'basic', 'makashi': 'expert', 'soresu': 'expert', 'djem-so': "  \
  "'expert', 'niman': 'basic', 'juyo': 'skilled'}, " members
#define ROLE(role, race, members)                                                                  \
  "'character': {'role': '" role "', 'race': '" race "', 'level': 15, 'attributes': {'str': 16, "  \
  "'dex': 15, 'wis': 14, 'cha': 13}}, " members
#define WIELD(id) "'weapon': {'item': '" id "'}, "
#define WIELD_ARTIFACT(id) "'weapon': {'artifact': '" id "'}, "
#define AGAINST(id) "'target': {'monster': '" id "'}"
#define DRESSES "plain-dress plain-dress tie-dye-shirt-of-shambhala tie-dye-shirt-of-shambhala "

static const Theme themes[] = {
    {"hugs-feed-counters", JEDI(WIELD("lightsaber") AGAINST("owlbear")),
     "leather-armor dwarvish-mithril-coat plasteel-helm leather-helm tower-shield buckler "
     "ring-of-protection ring-of-protection"},
    {"attributes", JEDI(WIELD("lightsaber") AGAINST("deeper-one")),
     "gauntlets-of-dexterity gauntlets-of-power gauntlets-of-the-berserker helm-of-brilliance "
     "dunce-cap plasteel-helm belt-of-power belt-of-weakness ring-of-gain-strength"},
    {"armor-weight", JEDI(WIELD("lightsaber") AGAINST("deeper-one")),
     "plate-mail ring-mail elven-mithril-coat jumpsuit consorts-suit straitjacket "
     "victorian-underwear bodyglove"},
    {"binding", JEDI(WIELD("lightsaber") AGAINST("deep-one")),
     "straitjacket straitjacket straitjacket"},
    {"off-hand-saber",
     JEDI(WIELD("knife") "'offhand': {'item': 'lightsaber'}, " AGAINST("master-mind-flayer")),
     "ring-mail jacket"},
    {"mirror-counters", JEDI(WIELD_ARTIFACT("sansara-mirror") AGAINST("owlbear")),
     "tower-shield plasteel-helm jacket"},
    {"speed", JEDI(WIELD("lightsaber") AGAINST("trooper")),
     "stilettos wind-and-fire-wheels speed-boots red-dragon-scales deep-dragon-scale-mail "
     "ring-of-levitation ring-of-alacrity"},
    {"stealth",
     JEDI(WIELD("lightsaber") AGAINST("trooper") ", 'situation': {'target_state': 'sleeping'}"),
     "elven-cloak cloak-of-protection elven-boots armored-boots ring-of-stealth"},
    {"drain-resistance", JEDI(WIELD_ARTIFACT("atma-weapon") AGAINST("trooper")),
     "deep-dragon-scales leather-armor helm-of-drain-resistance orcish-helm"},
    {"one-ring", JEDI(WIELD("lightsaber") AGAINST("trooper")),
     "claws-of-the-revenancer gauntlets ring-of-protection ring-of-increase-damage "
     "ring-of-alacrity"},
    {"half-damage", JEDI(WIELD("lightsaber") AGAINST("deepest-one")),
     "aegis tower-shield hat-of-the-giant-killer crystal-helm"},
    {"particular-attacker", JEDI(WIELD("lightsaber") AGAINST("vampire-lord")),
     "harmonium-helm silverknight-helm crystal-helm harmonium-boots silverknight-boots "
     "cloak-of-protection dwarvish-cloak"},
    {"bare-coat", JEDI(WIELD_ARTIFACT("tensa-zangetsu") AGAINST("deeper-one")),
     "jacket leather-armor capelet robe"},
    {"charisma-agility", JEDI(WIELD("lightsaber") AGAINST("deeper-one")),
     DRESSES "enforced-mind enforced-mind elven-toga waistcloth cloak ring-of-adornment"},
    {"telepathy", ROLE("wizard", "human", WIELD("lightsaber") AGAINST("warrior-changed")),
     "helm-of-telepathy crystal-helm"},
    {"masks", ROLE("anachrononaut", "vampire", WIELD("saber") AGAINST("trooper")),
     "plasteel-helm helmet white-faceless-robe cloak"},
    {"monk", ROLE("monk", "human", AGAINST("trooper")),
     DRESSES "waistcloth jacket victorian-underwear grandmasters-robe robe shi-pi-bu "
             "helm-of-brilliance buckler"},
    {"kensei", ROLE("kensei", "human", WIELD("long-sword") AGAINST("trooper")),
     "waistcloth jacket plate-mail ring-mail victorian-underwear helm-of-brilliance kite-shield"},
    {"searing-punch", ROLE("monk", "human", AGAINST("vampire-lord")),
     "gauntlets silverknight-gauntlets godhands ring-of-hunger ring-of-hunger ring-of-protection "
     "buckler"},
    {"madman",
     ROLE("madman", "human", "'skills': {'bare-handed-combat': 'expert'}, " AGAINST("trooper")),
     DRESSES "top-hat helmet elven-toga cloak"},
    {"scaling", ROLE("nobleman", "human", WIELD("rapier") AGAINST("trooper")),
     "holy-moonlight-sword spear two-handed-sword kite-shield helm-of-brilliance top-hat helmet"},
    {"bladedance",
     ROLE("ranger", "elf",
          "'skills': {'dagger': 'expert'}, 'situation': {'moved': true}, " WIELD_ARTIFACT(
              "blade-dancers-dagger") AGAINST("trooper")),
     "top-hat helmet elven-toga ring-of-adornment buckler"},
    {"charisma-floor",
     ROLE("kensei", "yuki-onna", WIELD_ARTIFACT("sode-no-shirayuki") AGAINST("trooper")),
     DRESSES "enforced-mind nobles-dress gentlemans-suit ruffled-shirt ring-of-adornment"},
};

static bool
one_in(GRand *rand, int count)
{
  return g_rand_int_range(rand, 0, count) == 0;
}

static int
count_rounds(int usual)
{
  return g_test_slow() ? usual * SLOW_FACTOR : usual;
}

static SpOptimizerOptions
pick_options(GRand *rand, const SpBuildFile *file)
{
  SpOptimizerOptions options = {
      .goal = one_in(rand, 2) ? SP_GOAL_MOST_DAMAGE : SP_GOAL_LEAST_TAKEN,
      .rules = one_in(rand, 4) ? SP_RULES_WIKI : SP_RULES_GAME,
      .enchantment = g_rand_int_range(rand, -2, 6),
      .form_locked = one_in(rand, 5),
      .required_ac = {one_in(rand, 4), g_rand_int_range(rand, -12, 10)},
  };

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++)
    options.locked |= one_in(rand, 6) ? SP_BIT(slot) : 0;
  for (guint i = 0; i < file->stash->len; i++) {
    if (one_in(rand, 10))
      options.required = sp_properties_union(
          options.required,
          sp_properties_minus(g_array_index(file->stash, SpItem, i).type->properties,
                              (SpPropertySet){{~(guint64)g_rand_int(rand), G_MAXUINT64}}));
  }
  return options;
}

static void
lock_until_small(GRand *rand, const SpBuildFile *file, SpOptimizerOptions *options, int limit)
{
  while (sp_count_combinations(file, options) > limit)
    options->locked |= SP_BIT(g_rand_int_range(rand, 0, SP_N_SLOTS));
}

/* Checks @rounds files, and that most of them had an answer to check. */
static void
check_files(SpBuildFile *(*make)(GRand *, gconstpointer), gconstpointer data, SpGearSource source,
            int rounds, int limit)
{
  int answered = 0;

  for (int seed = 0; seed < rounds; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(SpBuildFile) file = make(rand, data);
    SpOptimizerOptions options = pick_options(rand, file);

    options.source = source;
    lock_until_small(rand, file, &options, limit);
    answered += sp_assert_optimal(file, &options) > 0;
  }
  g_assert_cmpint(answered, >, rounds / 3);
}

/* Pieces crowd into a few slots, so that there is much to prune. */
static SpBuildFile *
make_random_file(GRand *rand, gconstpointer data G_GNUC_UNUSED)
{
  SpBuildFile *file = sp_test_random_file(rand, g_rand_int_range(rand, 0, 4));
  SpSlotSet slots = g_rand_int(rand) | SP_BIT(g_rand_int_range(rand, SP_SLOT_BODY, SP_SLOT_BELT));

  for (int count = g_rand_int_range(rand, 2, 10); count > 0;) {
    SpItem piece = sp_test_random_item(rand, SP_ITEM_CLASS_ARMOR);

    if (SP_HAS(slots, piece.type->slot)) {
      g_array_append_val(file->stash, piece);
      count--;
    }
  }
  return file;
}

/* Every record of a role and race in turn. */
static SpBuildFile *
make_file_for_next_role(GRand *rand, gconstpointer data)
{
  static guint next;
  const SpRole *role = sp_catalogue_role(next++ % sp_catalogue_count(SP_CATALOGUE_ROLES));
  SpBuildFile *file = make_random_file(rand, data);
  SpCharacter *character = &file->build.character;

  character->role = role;
  character->gender = SP_HAS(role->genders, SP_GENDER_FEMALE) ? SP_GENDER_FEMALE : SP_GENDER_MALE;
  character->alignment = role->alignments[0];
  return file;
}

static SpBuildFile *
make_themed_file(GRand *rand, gconstpointer data)
{
  const Theme *theme = data;
  SpBuildFile *file = sp_test_file(theme->build);
  g_auto(GStrv) ids = g_strsplit(theme->items, " ", -1);

  if (file->build.gear[SP_SLOT_WEAPON].type)
    file->build.gear[SP_SLOT_WEAPON].enchantment = g_rand_int_range(rand, -2, 8);
  for (char **id = ids; *id; id++) {
    const SpItemType *type = sp_catalogue_find_item(*id);
    SpItem item = sp_item_of(type ? type : sp_catalogue_find_artifact(*id));

    g_assert_nonnull(item.type);
    item.enchantment = g_rand_int_range(rand, -2, 8);
    item.buc = g_rand_int_range(rand, SP_BUC_UNCURSED, SP_BUC_CURSED + 1);
    if (!one_in(rand, 3))
      g_array_append_val(file->stash, item);
  }
  return file;
}

static void
test_random_stashes(void)
{
  int rounds = count_rounds(5 * (int)sp_catalogue_count(SP_CATALOGUE_ROLES));

  check_files(make_file_for_next_role, NULL, SP_GEAR_SOURCE_OWNED, rounds, MAX_COMBINATIONS);
}

static void
test_catalogue(gconstpointer source)
{
  check_files(make_random_file, NULL, GPOINTER_TO_INT(source), count_rounds(40),
              4 * MAX_COMBINATIONS);
}

static void
test_theme(gconstpointer theme)
{
  check_files(make_themed_file, theme, SP_GEAR_SOURCE_OWNED, count_rounds(60), MAX_COMBINATIONS);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_test_add_func("/optimum/random-stashes", test_random_stashes);
  g_test_add_data_func("/optimum/catalogue", GINT_TO_POINTER(SP_GEAR_SOURCE_CATALOGUE),
                       test_catalogue);
  g_test_add_data_func("/optimum/stash-and-catalogue", GINT_TO_POINTER(SP_GEAR_SOURCE_BOTH),
                       test_catalogue);
  for (gsize i = 0; i < G_N_ELEMENTS(themes); i++) {
    g_autofree char *path = g_strconcat("/optimum/theme/", themes[i].name, NULL);

    g_test_add_data_func(path, &themes[i], test_theme);
  }
  return g_test_run();
}
