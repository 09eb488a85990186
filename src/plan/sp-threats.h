/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "plan/sp-remedies.h"
#include "rules/explain/sp-duel-notes.h"

/* One build against each monster that it will meet. A row is worked out in steps, so that a whole
 * table has a first estimate before any row is exact. */

typedef enum {
  SP_AMONG_QUEST,
  SP_AMONG_MILESTONES,
} SpAmong;

/* Its ids are the words of the command line. */
GType sp_among_get_type(void);

typedef enum {
  SP_COMPANY_ALONE,
  SP_COMPANY_CROWD,
} SpCompany;
#define SP_N_COMPANIES (SP_COMPANY_CROWD + 1)

enum {
  /* The monsters next to you in a crowd. */
  SP_THREAT_CROWD = 4,
};

typedef enum {
  SP_THREAT_STEP_NONE,
  /* A few fights in each form, and the worst hazard. */
  SP_THREAT_STEP_ESTIMATED,
  /* What to wear, too. */
  SP_THREAT_STEP_ADVISED,
  /* All again, with as many fights as a report has. */
  SP_THREAT_STEP_FINAL,
} SpThreatStep;

typedef struct {
  /* The form to select, and the one that is then in effect, which may be SP_FORM_NONE. */
  SpForm form;
  SpForm active;
  SpDuel duel;
  /* The forms that the estimate cannot tell from the best. */
  SpFormSet contenders;
} SpThreatFight;

/* It is a plain value. */
typedef struct {
  const SpMonster *monster;
  /* The quest or the stage that it is listed in; and a stage's number, from 1. */
  const SpMonsterList *list;
  int stage;

  SpThreatStep step;
  SpThreatFight best[SP_N_COMPANIES];
  SpDuelTrust trust;
  /* In the best form against one; SP_HAZARD_NONE if there is none. */
  SpHazard hazard;
  double hazard_chance;
  /* They are for one foe, unless that is an easy fight. */
  SpRemedies remedies;
  SpCompany remedies_for;
} SpThreat;

/* An SpThreat for each monster of the role's own quest, or of the milestones, with no step taken.
 */
GArray *sp_threats_new(const SpRole *role, SpAmong among);

/* Takes the next step for the file's build and stash. If cancelled, it is false and changes
 * nothing.
 */
bool sp_threat_advance(SpThreat *self, const SpBuildFile *file, SpReportOptions options,
                       GCancellable *cancellable);

/* The first row of those that have taken the fewest steps, or NULL if all are final. */
SpThreat *sp_threats_next(GArray *rows);

/* Whether two files differ only in what no row reads, such as the target and the selected form. */
bool sp_threats_are_alike_for(const SpBuildFile *file, const SpBuildFile *other);

/* Whether it has figures, and you lose more fights than you win. */
bool sp_threat_is_deadly(const SpThreat *self, SpCompany company);

/* Orders rows with the most dangerous first, and those with no figures last. */
int sp_threat_compare(gconstpointer self, gconstpointer other);

/* The same order for two duels. */
int sp_duel_compare_danger(const SpDuel *self, const SpDuel *other);

/* @build against @monster in its usual gear. The rest of the situation stays as it is. */
SpBuild sp_threat_encounter(const SpBuild *build, const SpMonster *monster);

/* The build of a row's best fight in one company. */
SpBuild sp_threat_build(const SpThreat *self, const SpBuild *build, SpReportOptions options,
                        SpCompany company);
