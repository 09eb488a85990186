/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/armor/sp-armor-survey.h"
#include "app/chart/sp-chart-data.h"

/* Each suit's @protection against its damage per turn, with a series for each best form. */
SpChartData *sp_armor_plot_new(const SpArmorSurvey *survey, SpFigure protection);
