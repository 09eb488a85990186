/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-comparison.h"

static void
clear_line(gpointer line)
{
  g_array_unref(((SpCrawlLine *)line)->values);
}

static SpCrawlQuery
reset_ignored_inputs(const SpCrawlQuery *query)
{
  g_autoptr(SpCrawlAnswer) answer = sp_crawl_answer_new(query);
  SpCrawlQuery reset = *query;

  for (const SpCrawlInput *input = query->calculator->inputs; input->key; input++)
    if (!sp_crawl_answer_uses(answer, input))
      sp_crawl_query_set(&reset, input, sp_crawl_input_get_initial(input));
  return reset;
}

/* NULL if @query ignores @across. */
static GArray *
sweep(SpCrawlQuery query, const SpCrawlInput *across, const char *output)
{
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(double));

  for (int x = across->min; x <= across->max; x++) {
    sp_crawl_query_set(&query, across, x);

    g_autoptr(SpCrawlAnswer) answer = sp_crawl_answer_new(&query);

    if (!sp_crawl_answer_uses(answer, across))
      return NULL;
    g_array_append_val(values, sp_crawl_answer_find(answer, output)->number);
  }
  return g_steal_pointer(&values);
}

GArray *
sp_crawl_compare(const SpCrawlQuery *query, GCancellable *cancellable)
{
  g_return_val_if_fail(query && query->calculator->comparison, NULL);

  const SpCrawlComparison *comparison = query->calculator->comparison;
  const SpCrawlInput *across =
      sp_crawl_calculator_find_input(query->calculator, comparison->across);
  const SpCrawlInput *among = sp_crawl_calculator_find_input(query->calculator, comparison->among);
  SpCrawlQuery varied = reset_ignored_inputs(query);
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(SpCrawlLine));

  g_array_set_clear_func(lines, clear_line);
  for (int choice = 0; choice <= sp_crawl_input_get_max(among); choice++) {
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    sp_crawl_query_set(&varied, among, choice);

    const SpCrawlLine line = {sp_crawl_input_get_choice_name(among, choice),
                              sweep(varied, across, comparison->output)};

    if (line.values)
      g_array_append_val(lines, line);
  }
  return g_steal_pointer(&lines);
}
