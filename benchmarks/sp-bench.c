/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-bench.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>
#include <time.h>

#define NAME_WIDTH 44

struct SpTimings {
  GArray *seconds;
  double started;
};

static int
compare_times(const void *a, const void *b)
{
  const double first = *(const double *)a;
  const double second = *(const double *)b;

  return (first > second) - (first < second);
}

static void
append_figure(GString *line, double value, const char *unit)
{
  g_string_append_printf(line, "%.*f %s", fabs(value) < 10 ? 2 : 1, value, unit);
}

static void
append_target(GString *line, double limit, const char *unit, bool is_met)
{
  if (limit > SP_NO_TARGET)
    g_string_append_printf(line, " (target %g %s: %s)", limit, unit, is_met ? "met" : "MISSED");
}

/* Converts seconds to the unit that suits them, and names it. */
static const char *
choose_unit(double *time)
{
  const bool is_short = *time < SP_MS;

  *time /= is_short ? SP_US : SP_MS;
  return is_short ? "us" : "ms";
}

static void
append_time(GString *line, const char *name, double time, double limit)
{
  const bool is_met = time < limit;
  const char *time_unit = choose_unit(&time);
  const char *limit_unit = choose_unit(&limit);

  g_string_append_printf(line, "%s ", name);
  append_figure(line, time, time_unit);
  append_target(line, limit, limit_unit, is_met);
  g_string_append(line, ", ");
}

/* getrusage() would count the memory of the process that started this one. */
static double
read_status_mb(const char *field)
{
  g_autofree char *status = NULL;
  const char *line = NULL;

  if (g_file_get_contents("/proc/self/status", &status, NULL, NULL))
    line = strstr(status, field);
  return line ? g_ascii_strtod(line + strlen(field), NULL) / 1024 : NAN;
}

SpTimings *
sp_timings_new(void)
{
  SpTimings *self = g_new0(SpTimings, 1);

  self->seconds = g_array_new(FALSE, FALSE, sizeof(double));
  return self;
}

void
sp_timings_free(SpTimings *self)
{
  g_array_unref(self->seconds);
  g_free(self);
}

void
sp_timings_start(SpTimings *self)
{
  self->started = sp_bench_now();
}

void
sp_timings_stop(SpTimings *self)
{
  sp_timings_add(self, sp_bench_now() - self->started);
}

void
sp_timings_add(SpTimings *self, double seconds)
{
  g_array_append_val(self->seconds, seconds);
}

double
sp_timings_percentile(SpTimings *self, double percent)
{
  g_return_val_if_fail(self->seconds->len > 0, NAN);

  const guint rank = (guint)ceil(percent * self->seconds->len / 100);

  g_array_sort(self->seconds, compare_times);
  return g_array_index(self->seconds, double, CLAMP(rank, 1, self->seconds->len) - 1);
}

void
sp_timings_print(SpTimings *self, const char *name, SpTimeTargets targets)
{
  g_autoptr(GString) line = g_string_new(NULL);

  append_time(line, "median", sp_timings_percentile(self, 50), targets.median);
  append_time(line, "p99", sp_timings_percentile(self, 99), targets.p99);
  append_time(line, "worst", sp_timings_percentile(self, 100), targets.worst);
  g_print("%-*s %s%u runs\n", NAME_WIDTH, name, line->str, self->seconds->len);
}

double
sp_bench_now(void)
{
  struct timespec now;

  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double
sp_bench_resident_mb(void)
{
  return read_status_mb("VmRSS:");
}

double
sp_bench_peak_mb(void)
{
  return read_status_mb("VmHWM:");
}

void
sp_bench_print_figure(const char *name, double value, const char *unit, double limit)
{
  g_autoptr(GString) line = g_string_new(NULL);

  append_figure(line, value, unit);
  append_target(line, limit, unit, value < limit);
  g_print("%-*s %s\n", NAME_WIDTH, name, line->str);
}
