/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-rule-gaps.h"

#include "plan/sp-means.h"

/* A build under one mixture of the two rule sets. The rules come first, as the key of a table. */
typedef struct {
  SpRuleSet rules;
  SpFigures forms[SP_N_FORMS];
} Trial;

typedef struct {
  const SpBuild *build;
  SpReportOptions options;
  GCancellable *cancellable;
  GHashTable *trials;
} Search;

/* After a cancellation the figures are all zero, and the caller throws the result away. */
static const Trial *
try_rules(Search *search, SpRuleSet rules)
{
  Trial *trial = g_hash_table_lookup(search->trials, &rules);

  if (!trial) {
    trial = g_new0(Trial, 1);
    trial->rules = search->options.rules = rules;
    if (!g_cancellable_is_cancelled(search->cancellable))
      sp_means_of_all(search->build, search->options, trial->forms, search->cancellable);
    g_hash_table_add(search->trials, trial);
  }
  return trial;
}

static double
read_value(const SpRuleGap *gap, const Trial *trial)
{
  const SpFigures *figures = &trial->forms[gap->form];

  return gap->is_active_form ? figures->active : figures->values[gap->figure];
}

static bool
has_value(const SpRuleGap *gap, const Trial *trial, double value)
{
  double found = read_value(gap, trial);

  return found == value ||
         (!gap->is_active_form && sp_figure_compare(gap->figure, found, value) == 0);
}

static bool
gives_wiki_values(Search *search, SpRuleSet rules, const SpRuleGap *gaps, guint n_gaps)
{
  const Trial *trial = try_rules(search, rules);

  for (guint i = 0; i < n_gaps; i++) {
    if (!has_value(&gaps[i], trial, gaps[i].wiki))
      return false;
  }
  return true;
}

/* Flips differences back to the game's side, one at a time, for as long as the wiki's values hold.
 * Coming from this end keeps rules that matter only together, which flipping each alone from the
 * game's side would miss. Dropping one can make an earlier one idle, hence the repeat. */
static SpRuleSet
drop_idle_rules(Search *search, SpRuleSet rules, const SpRuleGap *gaps, guint n_gaps)
{
  SpRuleSet before;

  do {
    before = rules;
    for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
      SpRuleSet fewer = sp_rule_set_flip(rules, difference);

      if (sp_rule_set_follows_wiki(rules, difference) &&
          gives_wiki_values(search, fewer, gaps, n_gaps))
        rules = fewer;
    }
  } while (rules.wiki != before.wiki);
  return rules;
}

static void
find_causes(Search *search, SpRuleSet suspects, SpRuleGap *gap)
{
  gap->causes = drop_idle_rules(search, suspects, gap, 1);
  for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
    if (sp_rule_set_follows_wiki(gap->causes, difference) &&
        has_value(gap, try_rules(search, sp_rule_set_flip(SP_RULES_GAME, difference)), gap->game))
      gap->joint_causes = sp_rule_set_flip(gap->joint_causes, difference);
  }
}

static void
append_if_open(GArray *gaps, Search *search, SpRuleGap gap)
{
  const Trial *wiki = try_rules(search, SP_RULES_WIKI);

  gap.game = read_value(&gap, try_rules(search, SP_RULES_GAME));
  gap.wiki = read_value(&gap, wiki);
  if (!has_value(&gap, wiki, gap.game))
    g_array_append_val(gaps, gap);
}

GArray *
sp_rule_gaps_new(const SpBuild *build, SpReportOptions options, GCancellable *cancellable)
{
  g_autoptr(GHashTable) trials = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(SpRuleGap));
  Search search = {build, options, cancellable, trials};
  SpRuleSet suspects;

  /* Sampled figures differ by chance, so they cannot be traced to a rule. */
  search.options.duel_fights = 0;
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    append_if_open(gaps, &search, (SpRuleGap){.form = form, .is_active_form = true});
    for (SpFigure figure = 0; figure < SP_N_PLAIN_FIGURES; figure++)
      append_if_open(gaps, &search, (SpRuleGap){.form = form, .figure = figure});
  }
  if (gaps->len > 0) {
    /* Most differences touch nothing in a given build, and one pass rules them out for all. */
    suspects =
        drop_idle_rules(&search, SP_RULES_WIKI, &g_array_index(gaps, SpRuleGap, 0), gaps->len);
    for (guint i = 0; i < gaps->len; i++)
      find_causes(&search, suspects, &g_array_index(gaps, SpRuleGap, i));
  }
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&gaps);
}
