/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sp-cli.h"

#include "base/sp-spelling.h"
#include "build/sp-build-writer.h"
#include "catalogue/sp-enum-types.h"
#include "optimize/upgrades/sp-upgrade-notes.h"

#include <glib/gi18n.h>

/* The options as they were typed. */
typedef struct {
  gboolean json;
  gboolean find;
  char *goal;
  char *against;
  SpCliAssumptions assumed;
  GStrv keep;
} Arguments;

static void
clear_arguments(Arguments *self)
{
  g_free(self->goal);
  sp_cli_assumptions_clear(&self->assumed);
  g_free(self->against);
  g_strfreev(self->keep);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, clear_arguments)

static bool
parse_arguments(int *argc, char ***argv, Arguments *self)
{
  const GOptionEntry entries[] = {
      {"goal", 0, 0, G_OPTION_ARG_STRING, &self->goal,
       N_("win-chance (the default), damage-per-turn, damage-taken-per-turn or "
          "total-damage-taken-per-turn"),
       N_("GOAL")},
      {"against", 0, 0, G_OPTION_ARG_STRING, &self->against,
       N_("Judge against the target (the default), your quest, or a stage such as castle"),
       N_("FOES")},
      {"keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->keep,
       N_("Keep this property, or none, in place of magic resistance, reflection and free action; "
          "may be repeated"),
       N_("PROPERTY")},
      {"find", 0, 0, G_OPTION_ARG_NONE, &self->find, N_("List what to find or wish for instead")},
      SP_CLI_OPTION_RULES(&self->assumed.rules),
      SP_CLI_OPTION_JSON(&self->json),
      {NULL},
  };

  return sp_cli_parse_options(argc, argv, _("FILE"),
                              _("Rank the single changes that help a build."), entries);
}

static bool
parse_against(const char *text, const SpRole *role, const SpMonsterList **foes)
{
  g_autoptr(GString) known = g_string_new("target, quest");

  if (!text || g_str_equal(text, "target"))
    return true;
  *foes = g_str_equal(text, "quest") ? sp_catalogue_quest(role) : NULL;
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MILESTONES); i++) {
    const SpMonsterList *stage = sp_catalogue_record(SP_CATALOGUE_MILESTONES, (int)i);

    g_string_append_printf(known, ", %s", stage->id);
    if (g_str_equal(text, stage->id))
      *foes = stage;
  }
  if (!*foes)
    sp_cli_usage_error(_("--against: \"%s\" is not one of %s"), text, known->str);
  return *foes != NULL;
}

static void
write_if_any(SpJsonWriter *writer, const char *key, const char *text)
{
  if (text)
    sp_json_write_string(writer, key, text);
}

static void
print_json(const char *path, const SpBuildFile *file, const SpUpgrade *upgrade,
           const SpUpgradeNotes *notes, SpGoal goal)
{
  g_autoptr(SpJsonWriter) writer = sp_json_writer_new(SP_JSON_COMPACT);
  g_autoptr(SpBuildFile) after = sp_build_file_copy(file);

  if (!sp_upgrade_apply(upgrade, after)) {
    sp_cli_complain(path, _("%s: the stash is full, so what comes off is left out"), notes->change);
    after->build = upgrade->build;
  }
  sp_json_begin_object(writer, NULL);
  sp_json_write_string(writer, "change", notes->change);
  sp_json_write_number(writer, "value", sp_score_value(upgrade->score, goal));
  if (goal == SP_GOAL_WIN)
    sp_json_write_number(writer, "hp_lost", upgrade->score.hp_lost.mean);
  write_if_any(writer, "benefits", notes->benefits);
  write_if_any(writer, "costs", notes->costs);
  write_if_any(writer, "not_modelled", notes->omissions);
  sp_build_write_json(after, writer, "build");
  sp_json_end_object(writer);
  sp_cli_print_json(writer);
}

static void
print_text(const SpUpgradeNotes *notes)
{
  const char *details[] = {notes->stance, notes->benefits, notes->costs, notes->omissions};

  sp_cli_print("\n");
  sp_cli_print_line("%s: %s, %s", notes->change, notes->value, notes->gain);
  for (gsize i = 0; i < G_N_ELEMENTS(details); i++)
    if (details[i])
      sp_cli_print_line("  %s", details[i]);
}

static void
print_heading(const SpUpgrades *all, const SpBuild *build, const SpObjective *objective)
{
  g_autofree char *baseline = sp_upgrades_describe_baseline(all, build, objective);
  g_autoptr(SpUpgradeNotes) notes = sp_upgrade_notes_new(&all->baseline, all, build, objective);

  sp_cli_print_line(_("%s, against %s."), sp_goal_name(objective->goal),
                    objective->foes ? objective->foes->name : build->target.monster->name);
  sp_cli_print_line("%s%s%s", baseline, notes->stance ? " " : "",
                    notes->stance ? notes->stance : "");
  if (all->upgrades->len == 0)
    sp_cli_print_line("%s", _("No single change helps."));
}

int
sp_cli_upgrades(int argc, char **argv)
{
  g_auto(Arguments) arguments = {0};
  g_autoptr(SpBuildFile) file = NULL;
  g_autoptr(SpUpgrades) all = NULL;
  SpUpgradeOptions options = {0};
  SpObjective *objective = &options.objective;
  int goal = SP_GOAL_WIN;

  if (!parse_arguments(&argc, &argv, &arguments) ||
      !sp_cli_parse_enum("--goal", sp_goal_get_type(), SP_ANY_VALUE, arguments.goal, &goal) ||

      !sp_cli_parse_properties("--keep", arguments.keep, &options.essential))
    return SP_EXIT_USAGE;

  const SpExit status = sp_cli_open_one_build(argc, argv, &arguments.assumed, &file);

  if (status != SP_EXIT_DONE)
    return status;
  if (!parse_against(arguments.against, file->build.character.role, &objective->foes))
    return SP_EXIT_USAGE;

  objective->rules = arguments.assumed.options.rules;
  options.scope = arguments.find ? SP_UPGRADES_TO_FIND : SP_UPGRADES_AT_HAND;
  objective->goal = goal;
  objective->fights = sp_objective_full_fights(objective->foes);
  if (!arguments.keep)
    options.essential = sp_build_essential_properties(&file->build, objective->rules);
  all = sp_upgrades_new(file, &options, NULL);

  if (!arguments.json)
    print_heading(all, &file->build, objective);
  for (guint i = 0; i < all->upgrades->len; i++) {
    const SpUpgrade *upgrade = &g_array_index(all->upgrades, SpUpgrade, i);
    g_autoptr(SpUpgradeNotes) notes = sp_upgrade_notes_new(upgrade, all, &file->build, objective);

    if (arguments.json)
      print_json(argv[1], file, upgrade, notes, goal);
    else
      print_text(notes);
  }
  return SP_EXIT_DONE;
}
