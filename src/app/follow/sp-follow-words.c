/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/follow/sp-follow-words.h"

#include "base/sp-text.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  /* How to have the game show it. */
  const char *command;
} PARTS[] = {
    [SP_PART_STATUS] = {N_("status")},
    [SP_PART_IDENTITY] = {N_("role"), N_("your role (Ctrl+X)")},
    [SP_PART_INVENTORY] = {N_("inventory"), N_("every page of your inventory (i)")},
    [SP_PART_SKILLS] = {N_("skills"), N_("your skills (#enhance)")},
    [SP_PART_FORM] = {N_("form"), N_("your forms (#style)")},
    [SP_PART_SPELLS] = {N_("spells"), N_("your spells (+)")},
    [SP_PART_HINTS] = {N_("resistances")},
    [SP_PART_ENLIGHTENMENT] = {N_("enlightenment")},
};
G_STATIC_ASSERT(G_N_ELEMENTS(PARTS) == SP_N_PARTS);

static char *
describe_time(gint64 seconds)
{
  g_autoptr(GDateTime) then = seconds > 0 ? g_date_time_new_from_unix_local(seconds) : NULL;
  g_autoptr(GDateTime) now = g_date_time_new_now_local();

  if (!then)
    return g_strdup(_("earlier"));
  if (ABS(g_date_time_difference(now, then)) >= G_TIME_SPAN_DAY)
    return g_date_time_format(then, _("on %x"));
  return g_date_time_format(then, _("at %R"));
}

static bool
is_listed(const SpSeen *seen, int part)
{
  return seen->parts[part].is_seen && part != SP_PART_IDENTITY;
}

/* The parts that were seen in the same minute share it. */
char *
sp_follow_describe_sightings(const SpSeen *seen)
{
  g_autoptr(GString) list = g_string_new(NULL);
  g_auto(GStrv) times = g_new0(char *, SP_N_PARTS + 1);
  bool is_told[SP_N_PARTS] = {0};

  for (int part = 0; part < SP_N_PARTS; part++)
    times[part] = describe_time(seen->parts[part].time);
  for (int first = 0; first < SP_N_PARTS; first++) {
    const char *names[SP_N_PARTS + 1] = {0};
    g_autofree char *joined = NULL;

    if (!is_listed(seen, first) || is_told[first])
      continue;
    for (int part = first, count = 0; part < SP_N_PARTS; part++) {
      if (is_listed(seen, part) && g_str_equal(times[part], times[first])) {
        names[count++] = _(PARTS[part].name);
        is_told[part] = true;
      }
    }
    joined = sp_text_join(names);
    g_string_append_printf(list, "%s%s %s", list->len > 0 ? "; " : "", joined, times[first]);
  }
  return list->len > 0 ? g_strdup_printf(_("Last seen: %s."), list->str) : g_strdup("");
}

static bool
is_missing(const SpSeen *seen, const SpBuild *build, SpPart part)
{
  if (part == SP_PART_INVENTORY)
    return !seen->inventory.is_whole;
  return !seen->parts[part].is_seen && (part != SP_PART_FORM || sp_build_can_learn_forms(build));
}

char *
sp_follow_describe_missing(const SpSeen *seen, const SpBuild *build)
{
  const char *commands[SP_N_PARTS + 1] = {NULL};
  int count = 0;

  for (int part = 0; part < SP_N_PARTS; part++)
    if (PARTS[part].command && is_missing(seen, build, part))
      commands[count++] = _(PARTS[part].command);

  if (count > 0) {
    g_autofree char *list = sp_text_join(commands);

    return g_strdup_printf(_("In the game, look at %s."), list);
  }
  if (is_missing(seen, build, SP_PART_ENLIGHTENMENT))
    return g_strdup(
        _("Only a wand or potion of enlightenment shows your speed, luck and resistances."));
  return g_strdup("");
}
