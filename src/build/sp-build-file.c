/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-file.h"

#include "catalogue/sp-enum-types.h"

#include <glib/gi18n.h>

#define ASSUME(member) SP_KEY_AT("assume", #member, SpBuildFile, assumptions.member)

G_STATIC_ASSERT(offsetof(SpBuildFile, build) == 0);

/* clang-format off */
const SpKey sp_file_keys[] = {
    {ASSUME(forms_at), N_("Forms at"), SP_KEY_ENUM, SP_RANK_BASIC, SP_RANK_EXPERT,
     SP_RANK_UNSTATED, .get_type = sp_rank_get_type},
    {ASSUME(wiki), N_("The wiki's rules"), SP_KEY_BOOL},
    {NULL},
};
/* clang-format on */

static void
standardize_skills(SpBuild *build)
{
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    sp_build_set_rank(build, skill, build->skills[skill]);
}

/* A stated AC or DR stays even where it is the monster's, because it also fixes what would vary. */
static void
standardize_target(SpTarget *target)
{
  const SpTarget plain = {.monster = target->monster};

  if (sp_target_hp(target) == sp_target_hp(&plain))
    target->hp = plain.hp;
  sp_item_standardize(&target->weapon, target->monster->size);
}

SpBuildFile *
sp_build_file_new(void)
{
  SpBuildFile *self = g_new0(SpBuildFile, 1);

  sp_build_init(&self->build);
  self->assumptions = SP_NO_ASSUMPTIONS;
  self->name = g_strdup("");
  self->notes = g_strdup("");
  self->stash = g_array_new(FALSE, FALSE, sizeof(SpItem));
  return self;
}

SpBuildFile *
sp_build_file_copy(const SpBuildFile *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  SpBuildFile *copy = g_new(SpBuildFile, 1);

  copy->build = self->build;
  copy->assumptions = self->assumptions;
  copy->name = g_strdup(self->name);
  copy->notes = g_strdup(self->notes);
  copy->stash = g_array_new(FALSE, FALSE, sizeof(SpItem));
  g_array_append_vals(copy->stash, self->stash->data, self->stash->len);
  copy->unknown = self->unknown ? json_node_ref(self->unknown) : NULL;
  return copy;
}

void
sp_build_file_free(SpBuildFile *self)
{
  g_free(self->name);
  g_free(self->notes);
  g_array_unref(self->stash);
  g_clear_pointer(&self->unknown, json_node_unref);
  g_free(self);
}

bool
sp_build_file_equal(const SpBuildFile *self, const SpBuildFile *other)
{
  g_return_val_if_fail(self != NULL && other != NULL, false);

  if (!sp_build_equal(&self->build, &other->build) || !g_str_equal(self->name, other->name) ||
      !g_str_equal(self->notes, other->notes) || !sp_build_file_stash_equal(self, other))
    return false;
  SP_FOR_KEYS (key, sp_file_keys) {
    if (!sp_key_equal(key, self, other))
      return false;
  }

  return self->unknown == other->unknown ||
         (self->unknown && other->unknown && json_node_equal(self->unknown, other->unknown));
}

bool
sp_build_file_stash_equal(const SpBuildFile *self, const SpBuildFile *other)
{
  if (self->stash->len != other->stash->len)
    return false;
  for (guint i = 0; i < self->stash->len; i++) {
    if (!sp_item_equal(&g_array_index(self->stash, SpItem, i),
                       &g_array_index(other->stash, SpItem, i)))
      return false;
  }
  return true;
}

void
sp_build_file_standardize(SpBuildFile *self)
{
  SpItem *gear = self->build.gear;
  const SpSize wearer = self->build.character.role->size;

  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    sp_item_standardize(&gear[slot], sp_build_default_size(&self->build, slot));
  self->build.ranged = sp_build_has_ranged(&self->build);
  for (guint i = 0; i < self->build.carried.length; i++)
    sp_item_standardize(&self->build.carried.items[i], wearer);
  for (guint i = 0; i < self->stash->len; i++)
    sp_item_standardize(&g_array_index(self->stash, SpItem, i), wearer);
  standardize_skills(&self->build);
  standardize_target(&self->build.target);
}
