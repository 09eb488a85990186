/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-ruler.h"

#include <math.h>

/* Keeps a value that is a tick, but for rounding, from counting as past it. */
#define SLACK 1e-9

/* The least of 1, 2 or 5 times a power of ten that is at least @rough. */
static double
round_step_up(double rough)
{
  double power = pow(10, floor(log10(rough)));

  if (rough <= power * (1 + SLACK))
    return power;
  if (rough <= 2 * power * (1 + SLACK))
    return 2 * power;
  return rough <= 5 * power * (1 + SLACK) ? 5 * power : 10 * power;
}

static void
add_round_ticks(SpChartRuler *self, double step)
{
  bool is_chance = self->axis->scale == SP_CHART_SCALE_CHANCE;
  double shown_step = is_chance ? step * 100 : step;
  int decimals = MAX(0, (int)ceil(-log10(shown_step) - SLACK));
  gint64 last = (gint64)floor(self->max / step + SLACK);

  for (gint64 i = (gint64)ceil(self->min / step - SLACK);
       i <= last && self->n_ticks < SP_CHART_MAX_TICKS; i++) {
    SpChartTick *tick = &self->ticks[self->n_ticks++];

    tick->value = (double)i * step;
    g_snprintf(tick->text, sizeof tick->text, "%.*f%s", decimals, (double)i * shown_step,
               is_chance ? "%" : "");
  }
}

static void
add_named_ticks(SpChartRuler *self)
{
  for (guint i = 0; i < self->axis->names->len && self->n_ticks < SP_CHART_MAX_TICKS; i++) {
    const SpChartNamedValue *named = &g_array_index(self->axis->names, SpChartNamedValue, i);
    SpChartTick *tick = &self->ticks[self->n_ticks];

    if (!named->is_tick || named->value < self->min || named->value > self->max)
      continue;
    tick->value = named->value;
    g_strlcpy(tick->text, named->name, sizeof tick->text);
    *(char *)g_utf8_offset_to_pointer(tick->text, g_utf8_strlen(tick->text, sizeof tick->text)) =
        '\0';
    self->n_ticks++;
  }
}

/* A flat line still needs room above and below. */
static void
open_range(SpChartRuler *self)
{
  bool is_chance = self->axis->scale == SP_CHART_SCALE_CHANCE;
  double room = is_chance ? 0.05 : 1;

  if (self->max - self->min > SLACK)
    return;
  if (fabs(self->min) > SLACK)
    self->min -= room;
  self->max += room;
  if (is_chance) {
    self->min = MAX(self->min, 0);
    self->max = MIN(self->max, 1);
  }
}

/* Up to the next tick, unless that would leave most of a step empty. */
static double
widen_end(double end, double step)
{
  double tick = ceil(end / step - SLACK) * step;

  return tick - end > 0.7 * step ? end + 0.15 * step : tick;
}

void
sp_chart_ruler_init(SpChartRuler *self, const SpChartAxis *axis, double min, double max,
                    int n_steps, bool widen)
{
  double step;

  *self = (SpChartRuler){.axis = axis, .min = min, .max = max};
  if (axis->from_zero) {
    self->min = MIN(min, 0);
    self->max = MAX(max, 0);
  }
  open_range(self);
  if (axis->names->len > 0) {
    add_named_ticks(self);
    return;
  }
  step = round_step_up((self->max - self->min) / CLAMP(n_steps, 2, SP_CHART_MAX_TICKS - 4));
  if (axis->scale == SP_CHART_SCALE_WHOLE)
    step = MAX(step, 1);
  if (widen) {
    self->min = -widen_end(-self->min, step);
    self->max = widen_end(self->max, step);
  }
  add_round_ticks(self, step);
}

double
sp_chart_ruler_to_pixel(const SpChartRuler *self, double value)
{
  double share = (value - self->min) / (self->max - self->min);

  return self->start + share * (self->end - self->start);
}

double
sp_chart_ruler_unit(const SpChartRuler *self)
{
  return fabs(self->end - self->start) / (self->max - self->min);
}
