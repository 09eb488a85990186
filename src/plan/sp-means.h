/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* The build that a report made with @options is for: @build with its forms-at applied. */
SpBuild sp_means_build(const SpBuild *build, SpReportOptions options);

/* The forms that are in effect when they are selected. @build is from sp_means_build(). */
SpFormSet sp_means_forms_in_effect(const SpBuild *build, SpRuleSet rules);
