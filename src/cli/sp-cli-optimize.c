/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-spelling.h"
#include "build/sp-build-writer.h"
#include "catalogue/sp-names.h"
#include "optimize/outfit/sp-optimizer.h"
#include "rules/sp-report.h"

#include <glib/gi18n.h>

/* The options as they were typed. */
typedef struct {
  gboolean json;
  char *goal;
  char *rules;
  char *source;
  int enchantment;
  gboolean weapon;
  gboolean rings;
  gboolean offhand;
  gboolean amulet;
  gboolean style;
  gboolean keep_form;
  GStrv locks;
  int ac;
  GStrv properties;
  GStrv essentials;
  double seconds;
} Arguments;

enum {
  ANY_AC = G_MAXINT,
};

static GType source_get_type(void);

G_DEFINE_ENUM_TYPE(SpGearSource, source, G_DEFINE_ENUM_VALUE(SP_GEAR_SOURCE_OWNED, "owned"),
                   G_DEFINE_ENUM_VALUE(SP_GEAR_SOURCE_CATALOGUE, "catalogue"),
                   G_DEFINE_ENUM_VALUE(SP_GEAR_SOURCE_BOTH, "both"))

#define MAX_SECONDS 86400.0

static void
clear_arguments(Arguments *self)
{
  g_free(self->goal);
  g_free(self->rules);
  g_free(self->source);
  g_strfreev(self->locks);
  g_strfreev(self->properties);
  g_strfreev(self->essentials);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, clear_arguments)

static bool
parse_arguments(int *argc, char ***argv, Arguments *self)
{
  const GOptionEntry entries[] = {
      {"goal", 0, 0, G_OPTION_ARG_STRING, &self->goal,
       N_("The most damage-per-turn or win-chance, or the least damage-taken-per-turn or "
          "total-damage-taken-per-turn"),
       N_("GOAL")},
      {"from", 0, 0, G_OPTION_ARG_STRING, &self->source,
       N_("Where gear comes from; by default the catalogue only if there is no stash"),
       "owned|catalogue|both"},
      {"enchantment", 0, 0, G_OPTION_ARG_INT, &self->enchantment,
       N_("The enchantment of gear from the catalogue (default 0)"), "N"},
      {"weapon", 0, 0, G_OPTION_ARG_NONE, &self->weapon, N_("Choose the weapon too")},
      {"rings", 0, 0, G_OPTION_ARG_NONE, &self->rings, N_("Choose the rings too")},
      {"offhand", 0, 0, G_OPTION_ARG_NONE, &self->offhand, N_("Choose the second weapon too")},
      {"amulet", 0, 0, G_OPTION_ARG_NONE, &self->amulet,
       N_("Choose the amulet and the eyewear too")},
      {"style", 0, 0, G_OPTION_ARG_NONE, &self->style,
       N_("Choose each weapon’s fighting style too")},
      {"lock", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->locks,
       N_("Leave a slot as it is; may be repeated"), N_("SLOT")},
      {"lock-form", 0, 0, G_OPTION_ARG_NONE, &self->keep_form, N_("Keep to the selected form")},
      {"require-ac", 0, 0, G_OPTION_ARG_INT, &self->ac, N_("Accept no AC worse than this"), "N"},
      {"require", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->properties,
       N_("Accept only gear with a property, such as reflection; may be repeated"), N_("PROPERTY")},
      {"keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->essentials,
       N_("Accept only outfits in which you have a property, from any source; may be repeated"),
       N_("PROPERTY")},
      {"time-limit", 0, 0, G_OPTION_ARG_DOUBLE, &self->seconds,
       N_("Give the best so far after this long (default 3); 0 for no limit"), N_("SECONDS")},
      SP_CLI_OPTION_RULES(&self->rules),
      SP_CLI_OPTION_JSON(&self->json),
      {NULL},
  };

  return sp_cli_parse_options(argc, argv, _("--goal GOAL FILE"),
                              _("Find the form and gear that win most often, deal the most damage "
                                "or take the least."),
                              entries) &&
         sp_cli_need_one_file(*argc);
}

static bool
add_to_set(const char *option, GType type, GStrv texts, guint32 *set)
{
  for (; texts && *texts; texts++) {
    int value = 0;

    if (!sp_cli_parse_enum(option, type, SP_ANY_VALUE, *texts, &value))
      return false;
    *set |= SP_BIT(value);
  }
  return true;
}

static bool
read_options(const Arguments *arguments, SpOptimizerOptions *options)
{
  int goal = 0;
  int source = SP_GEAR_SOURCE_OWNED;

  if (!arguments->goal) {
    sp_cli_usage_error(_("--goal is needed: damage-per-turn, damage-taken-per-turn, "
                         "total-damage-taken-per-turn or win-chance"));
    return false;
  }
  if (arguments->enchantment < SP_ENCHANTMENT_MIN || arguments->enchantment > SP_ENCHANTMENT_MAX) {
    sp_cli_usage_error(_("--enchantment: %d is not between %d and %d"), arguments->enchantment,
                       SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX);
    return false;
  }
  if (!(arguments->seconds >= 0 && arguments->seconds <= MAX_SECONDS)) {
    sp_cli_usage_error(_("--time-limit: %g is not between 0 and %g"), arguments->seconds,
                       MAX_SECONDS);
    return false;
  }
  if (!sp_cli_parse_enum("--goal", sp_goal_get_type(), SP_ANY_VALUE, arguments->goal, &goal) ||
      !sp_cli_parse_enum("--from", source_get_type(), SP_ANY_VALUE, arguments->source, &source))
    return false;

  *options = (SpOptimizerOptions){
      .goal = goal,
      .source = source,
      .enchantment = arguments->enchantment,
      .locked = (arguments->weapon ? 0 : SP_BIT(SP_SLOT_WEAPON)) |
                (arguments->offhand ? 0 : SP_BIT(SP_SLOT_OFFHAND)) |
                (arguments->rings ? 0 : SP_SLOTS_RINGS) |
                (arguments->amulet ? 0 : SP_BIT(SP_SLOT_AMULET) | SP_BIT(SP_SLOT_EYEWEAR)),
      .form_locked = arguments->keep_form,
      .style_locked = !arguments->style,
      .seconds = arguments->seconds,
      .required_ac = {arguments->ac != ANY_AC, arguments->ac},
  };
  return sp_cli_parse_rules(arguments->rules, &options->rules) &&
         add_to_set("--lock", SP_TYPE_SLOT, arguments->locks, &options->locked) &&
         sp_cli_parse_properties("--require", arguments->properties, &options->required) &&
         sp_cli_parse_properties("--keep", arguments->essentials, &options->essential);
}

static void
print_json(const char *path, SpBuildFile *file, const SpOutfit *best,
           const SpOptimizerOptions *options)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);
  g_auto(GStrv) caveats = sp_outfit_list_caveats(best, options->rules);
  g_auto(GStrv) costs = sp_outfit_list_costs(best, &file->build, options->rules);
  guint left_out = sp_outfit_apply(best, options->source, file);

  if (left_out > 0) {
    sp_cli_complain(path,
                    ngettext("the stash is full, so %u item that was taken off is left out",
                             "the stash is full, so %u items that were taken off are left out",
                             left_out),
                    left_out);
  }
  sp_json_begin_object(writer, NULL);
  sp_json_write_number(writer, "value", sp_score_value(best->score, options->goal));
  sp_build_write_json(file, writer, "build");
  sp_json_write_strings(writer, "caveats", (const char *const *)caveats);
  sp_json_write_strings(writer, "costs", (const char *const *)costs);
  sp_json_write_bool(writer, "proven", best->is_proven);
  sp_json_end_object(writer);
  sp_cli_print_json(writer);
}

/* The columns for a goal, ending with AC. */
static const SpFigure *
shown_figures(SpGoal goal)
{
  static const SpFigure for_winning[] = {SP_FIGURE_WIN_CHANCE, SP_FIGURE_HP_LOST,
                                         SP_FIGURE_DAMAGE_PER_TURN,
                                         SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN, SP_FIGURE_AC};
  static const SpFigure for_melee[] = {SP_FIGURE_DAMAGE_PER_TURN, SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
                                       SP_FIGURE_AC};

  if (goal == SP_GOAL_LEAST_TAKEN)
    return for_melee;
  return goal == SP_GOAL_WIN ? for_winning : for_winning + 2;
}

static void
add_figures(SpTable *table, const char *title, const SpOutfit *outfit, SpGoal goal)
{
  SpFigures figures = outfit->figures;
  const SpFigure *figure = shown_figures(goal);

  figures.values[SP_FIGURE_WIN_CHANCE] = outfit->score.win_chance.mean;
  figures.values[SP_FIGURE_HP_LOST] = outfit->score.hp_lost.mean;
  sp_table_add_row(table);
  sp_table_add_text(table, title);
  do {
    g_autofree char *text = sp_figure_format(*figure, figures.values[*figure]);

    sp_table_add_text(table, text);
  } while (*figure++ != SP_FIGURE_AC);
}

static void
print_figures(const GArray *outfits, const SpBuild *present, const SpOptimizerOptions *options)
{
  const SpObjective objective = {options->goal, options->rules, .fights = SP_DUEL_FIGHTS};
  const SpFigure *figure = shown_figures(options->goal);
  g_autoptr(SpTable) table = sp_table_new();
  SpOutfit as_you_are = {.score = sp_objective_score(&objective, present, NULL)};

  sp_table_add_column(table, _("Form"), SP_ALIGN_LEFT);
  do
    sp_table_add_column(table, sp_figure_short_name(*figure), SP_ALIGN_RIGHT);
  while (*figure++ != SP_FIGURE_AC);
  for (guint i = 0; i < outfits->len; i++) {
    const SpOutfit *outfit = &g_array_index(outfits, SpOutfit, i);
    g_autofree char *form = sp_outfit_describe_form(outfit, present);

    add_figures(table, form, outfit, options->goal);
  }
  sp_rules_means(present, options->rules, present->form, &as_you_are.figures);
  add_figures(table, _("(as you are)"), &as_you_are, options->goal);
  sp_cli_print_table(table);
  if (!g_array_index(outfits, SpOutfit, 0).is_proven)
    sp_cli_print_line(
        "%s",
        options->goal == SP_GOAL_WIN
            ? _("These are the best found by duels. There may be better.")
            : _("These are the best found, but unproven. Lock more slots, or raise --time-limit."));
}

static void
print_changes(const SpOutfit *outfit, const SpBuild *present, SpRuleSet rules)
{
  SpSlotSet changed = sp_outfit_changed_slots(outfit, present);
  g_autofree char *form = sp_outfit_describe_form(outfit, present);
  g_autofree char *losses = sp_outfit_describe_losses(outfit, present, rules);

  sp_cli_print_line("%s", form);
  if (!changed)
    sp_cli_print_line("  %s", _("Your gear stays as it is."));
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL) {
    if (SP_HAS(changed, slot)) {
      g_autofree char *item = sp_outfit_describe_item(&outfit->build.gear[slot]);

      sp_cli_print_line("  %s: %s", sp_slot_name(slot), item);
    }
  }
  if (losses)
    sp_cli_print_line("  %s", losses);
}

static void
print_caveats(GStrv caveats)
{
  for (; *caveats; caveats++)
    sp_cli_print_line("  * %s", *caveats);
}

static void
print_text(const GArray *outfits, const SpBuild *present, const SpOptimizerOptions *options)
{
  g_autoptr(SpCaveats) caveats = sp_caveats_new(outfits, options);

  print_figures(outfits, present, options);
  for (guint i = 0; i < outfits->len; i++) {
    sp_cli_print("\n");
    print_changes(&g_array_index(outfits, SpOutfit, i), present, options->rules);
    print_caveats(caveats->own->pdata[i]);
  }
  if (caveats->shared[0]) {
    sp_cli_print("\n");
    sp_cli_print_line("%s", _("For every outfit:"));
    print_caveats(caveats->shared);
  }
}

int
sp_cli_optimize(int argc, char **argv)
{
  g_auto(Arguments) arguments = {.ac = ANY_AC, .seconds = SP_OPTIMIZER_USUAL_SECONDS};
  g_autoptr(SpBuildFile) file = NULL;
  g_autoptr(GArray) outfits = NULL;
  SpOptimizerOptions options;

  if (!parse_arguments(&argc, &argv, &arguments) || !read_options(&arguments, &options))
    return SP_EXIT_USAGE;
  file = sp_cli_load_build(argv[1]);
  if (!file)
    return SP_EXIT_REFUSED;
  if (!arguments.rules && file->assumptions.wiki)
    options.rules = SP_RULES_WIKI;
  /* It goes by the skills as trained, and the build that it prints must give its value. */
  file->assumptions.forms_at = SP_RANK_UNSTATED;
  file->assumptions.wiki &= options.rules.wiki != 0;
  if (!arguments.source && file->stash->len == 0)
    options.source = SP_GEAR_SOURCE_CATALOGUE;

  outfits = sp_optimizer_run(file, &options, NULL, NULL);
  if (outfits->len == 0) {
    sp_cli_complain(argv[1],
                    _("no legal outfit was found that meets the locks and the requirements"));
    return SP_EXIT_REFUSED;
  }
  if (arguments.json)
    print_json(argv[1], file, &g_array_index(outfits, SpOutfit, 0), &options);
  else
    print_text(outfits, &file->build, &options);
  return SP_EXIT_DONE;
}
