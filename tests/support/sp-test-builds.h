/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

/* Builds for tests and benchmarks. Each function ends the program on input that it cannot read. */

/* The text of a build file around @members, in which ' stands for ":
 * "'character': {'level': 14}, 'weapon': {'item': 'lightsaber'}". */
char *sp_test_json(const char *members);

/* The same, read. */
SpBuildFile *sp_test_file(const char *members);
SpBuild sp_test_build(const char *members);

/* The text of a file under tests/. */
char *sp_test_read(const char *path);

typedef struct {
  const char *id;
  SpBuild build;
  /* Whether it is for the wiki's rules. */
  bool wiki;
  JsonObject *expect;
  /* The whole line, which owns the above. */
  JsonNode *node;
} SpTestCase;

/* A GArray of SpTestCase from tests/cases/@name.jsonl. */
GArray *sp_test_cases(const char *name);

/* The names of all the files of cases that hold builds; it ends with NULL. */
extern const char *const sp_test_case_files[];

/* Gives a plain key of an SpBuild or an SpItem any value in its range, usually a modest one. */
void sp_test_randomize_key(GRand *rand, const SpKey *key, void *owner);

/* Anything that a file can hold, drawn from the whole catalogue: the game need not allow it. Half
 * wield a lightsaber. */
SpBuild sp_test_random_build(GRand *rand);
SpItem sp_test_random_item(GRand *rand, SpItemClass item_class);

/* A random build with the weapons, skills and target that take most work. */
SpBuild sp_test_extreme_build(GRand *rand);

/* The same with an awkward name, notes, and @stash_size items in the stash. */
SpBuildFile *sp_test_random_file(GRand *rand, guint stash_size);

/* Records by id. One that does not exist fails the test. */
const SpMaterial *sp_test_material(const char *id);
const SpMonster *sp_test_monster(const char *id);
SpSkill sp_test_skill(const char *id);
