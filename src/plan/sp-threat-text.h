/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-threats.h"

/* A table of threats in words, for the window and the command line alike. All text is translated
 * and plain. A cell of a row that has no figures yet is an ellipsis. */

/* Its name, marked if it is the nemesis, and if its duel is a best case. */
char *sp_threat_format_name(const SpThreat *self);

/* The cells of its best fight in one company. */
char *sp_threat_format_form(const SpThreat *self, SpCompany company);
char *sp_threat_format_win(const SpThreat *self, SpCompany company);
char *sp_threat_format_loss(const SpThreat *self, SpCompany company);

/* "Brain eaten 13%"; empty if it has none. */
char *sp_threat_format_hazard(const SpThreat *self);

/* "Your cloak of magic resistance", or the item to find; empty if nothing helps much. */
char *sp_threat_format_remedy(const SpThreat *self);

/* The same in whole sentences, with what each item gains and costs. */
char *sp_threat_describe_remedies(const SpThreat *self, const SpBuild *build,
                                  SpReportOptions options);

/* Sentences on how many of @rows would kill you, and on a quest's nemesis. Every row must have
 * figures. */
char *sp_threats_verdict(const GArray *rows);

/* Sentences on how to read the table. */
char *sp_threats_key(void);
