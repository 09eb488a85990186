/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-comparison.h"
#include "crawl/sp-crawl-list.h"
#include "sp-bench.h"

#define RUNS 200
#define COMPARISON_RUNS 10
#define TARGET (5 * SP_MS)

static SpCrawlQuery
make_largest_query(const SpCrawlCalculator *calculator)
{
  SpCrawlQuery query;

  sp_crawl_query_init(&query, calculator);
  for (const SpCrawlInput *input = calculator->inputs; input->key; input++)
    sp_crawl_query_set(&query, input, sp_crawl_query_get_max(&query, input));
  return query;
}

static SpTimings *
time_query(const SpCrawlQuery *query)
{
  SpTimings *timings = sp_timings_new();

  for (int i = 0; i < RUNS; i++) {
    sp_timings_start(timings);
    sp_crawl_answer_free(sp_crawl_answer_new(query));
    sp_timings_stop(timings);
  }
  return timings;
}

/* A higher value is not always more work: immunity leaves no damage to add up, and a wide spray has
 * small dice. So each input in turn keeps its costliest value, of all its choices or of the two
 * ends of its range. */
static SpCrawlQuery
find_slowest_query(const SpCrawlCalculator *calculator)
{
  SpCrawlQuery slowest = make_largest_query(calculator);
  double longest = 0;

  for (const SpCrawlInput *input = calculator->inputs; input->key; input++) {
    SpCrawlQuery query = slowest;
    const int max = sp_crawl_query_get_max(&query, input);
    const int step = input->kind == SP_CRAWL_INPUT_NUMBER ? MAX(max - input->min, 1) : 1;

    for (int value = input->min; value <= max; value += step) {
      sp_crawl_query_set(&query, input, value);

      g_autoptr(SpTimings) timings = time_query(&query);
      const double median = sp_timings_percentile(timings, 50);

      if (median > longest) {
        longest = median;
        slowest = query;
      }
    }
  }
  return slowest;
}

static void
time_comparison(const SpCrawlQuery *query)
{
  g_autoptr(SpTimings) timings = sp_timings_new();

  for (int i = 0; i < COMPARISON_RUNS; i++) {
    sp_timings_start(timings);
    g_array_unref(sp_crawl_compare(query, NULL));
    sp_timings_stop(timings);
  }
  sp_timings_print(timings, query->calculator->comparison->title, (SpTimeTargets){0});
}

int
main(void)
{
  for (guint i = 0; i < sp_crawl_count_calculators(); i++) {
    const SpCrawlCalculator *calculator = sp_crawl_get_calculator(i);
    const SpCrawlQuery query = find_slowest_query(calculator);
    g_autoptr(SpTimings) timings = time_query(&query);

    sp_timings_print(timings, calculator->name, (SpTimeTargets){.median = TARGET, .p99 = TARGET});
    if (calculator->comparison)
      time_comparison(&query);
  }
  sp_bench_print_figure("Peak memory", sp_bench_peak_mb(), "MB", SP_NO_TARGET);
  return 0;
}
