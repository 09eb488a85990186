/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-layout.h"

static SpMember *
ensure_member(SpMember *parent, const char *name)
{
  const int index = sp_member_find(parent, name);
  g_autofree char *path = NULL;
  SpMember *member;

  if (index >= 0)
    return parent->members[index];
  g_assert(parent->n_members < SP_LAYOUT_MEMBERS_MAX);
  path = g_strconcat(parent->path, *parent->path ? "." : "", name, NULL);
  member = g_new0(SpMember, 1);
  member->name = g_intern_string(name);
  member->path = g_intern_string(path);
  parent->members[parent->n_members++] = member;
  return member;
}

/* An object stands where the first of its members is listed. */
static SpMember *
ensure_path(SpMember *root, const char *section, const char *name)
{
  g_auto(GStrv) steps = g_strsplit(section, ".", -1);

  for (char **step = steps; *step; step++)
    root = ensure_member(root, *step);
  return ensure_member(root, name);
}

static void
add_slots(SpMember *root)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    ensure_path(root, sp_slot_table[slot].section, sp_slot_table[slot].key)->slots |= SP_BIT(slot);
}

const SpMember *
sp_layout_of_file(void)
{
  static SpMember root = {.path = ""};
  static gsize is_ready;

  if (g_once_init_enter(&is_ready)) {
    SP_FOR_KEYS (key, sp_build_keys) {
      if (key->kind == SP_KEY_GEAR)
        add_slots(&root);
      else
        ensure_path(&root, key->section, key->name)->key = key;
    }
    SP_FOR_KEYS (key, sp_file_keys)
      ensure_path(&root, key->section, key->name)->key = key;
    g_once_init_leave(&is_ready, true);
  }
  return &root;
}

const SpMember *
sp_layout_of_item(void)
{
  static SpMember root = {.path = "item"};
  static gsize is_ready;

  if (g_once_init_enter(&is_ready)) {
    SP_FOR_KEYS (key, sp_item_keys)
      ensure_member(&root, key->name)->key = key;
    g_once_init_leave(&is_ready, true);
  }
  return &root;
}

int
sp_member_find(const SpMember *self, const char *name)
{
  for (guint i = 0; i < self->n_members; i++) {
    if (g_str_equal(self->members[i]->name, name))
      return (int)i;
  }
  return -1;
}

bool
sp_member_is_list(const SpMember *self)
{
  return (self->slots & (self->slots - 1)) != 0;
}
