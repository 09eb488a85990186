/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-strength.h"

#include <string.h>

enum {
  PLAIN_TOP = 18,
  PERCENT_STEP = 5,
  PERCENTILE_STEPS = 100 / PERCENT_STEP,
  PERCENTILE_TOP = PLAIN_TOP + PERCENTILE_STEPS,
};

int
sp_strength_from_plain(int strength)
{
  return strength > PLAIN_TOP ? strength + PERCENTILE_STEPS : strength;
}

int
sp_strength_to_plain(int index)
{
  return index > PERCENTILE_TOP ? index - PERCENTILE_STEPS : MIN(index, PLAIN_TOP);
}

int
sp_strength_to_lifting(int index)
{
  if (index <= PLAIN_TOP)
    return index;
  return index <= sp_strength_from_plain(21) ? 19 + index / 10 : index - PERCENTILE_STEPS;
}

bool
sp_strength_has_percentile(int index)
{
  return index > PLAIN_TOP && index <= PERCENTILE_TOP;
}

bool
sp_strength_parse(const char *text, int *index)
{
  const char *percent = g_str_has_prefix(text, "18/") ? text + strlen("18/") : NULL;
  guint64 number = 0;

  if (!percent) {
    if (!g_ascii_string_to_unsigned(text, 10, SP_ATTRIBUTE_MIN, SP_ATTRIBUTE_MAX, &number, NULL))
      return false;
    *index = sp_strength_from_plain((int)number);
  } else if (g_str_equal(percent, "**")) {
    *index = PERCENTILE_TOP;
  } else {
    /* "18/5" could mean 05 or 50, and "18/00" is the top in other games. */
    if (strlen(percent) < 2 || !g_ascii_string_to_unsigned(percent, 10, 1, 100, &number, NULL))
      return false;
    *index = PLAIN_TOP + (int)number / PERCENT_STEP;
  }
  return true;
}

char *
sp_strength_to_string(int index)
{
  if (index == PERCENTILE_TOP)
    return g_strdup("18/**");
  if (sp_strength_has_percentile(index))
    return g_strdup_printf("18/%02d", (index - PLAIN_TOP) * PERCENT_STEP);
  return g_strdup_printf("%d", sp_strength_to_plain(index));
}

char *
sp_attribute_to_string(SpAttribute attribute, int value)
{
  return attribute == SP_ATTRIBUTE_STR ? sp_strength_to_string(value)
                                       : g_strdup_printf("%d", value);
}
