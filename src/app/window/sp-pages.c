/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/window/sp-pages.h"

#include "app/armor/sp-armor-page.h"
#include "app/compare/sp-compare-page.h"
#include "app/forms/sp-forms-page.h"
#include "app/plan/sp-plan-page.h"
#include "app/threats/sp-threats-page.h"
#include "app/weapons/sp-weapons-page.h"

#include <glib/gi18n.h>

const SpPage sp_pages[] = {
    {"forms", N_("Forms"), "sp-forms-symbolic", sp_forms_page_get_type},
    {"threats", N_("Threats"), "sp-threats-symbolic", sp_threats_page_get_type},
    {"armor", N_("Armor"), "sp-armor-symbolic", sp_armor_page_get_type},
    {"weapons", N_("Weapons"), "sp-weapons-symbolic", sp_weapons_page_get_type},
    {"plan", N_("Plan"), "sp-plan-symbolic", sp_plan_page_get_type},
    {"compare", N_("Compare"), "sp-compare-symbolic", sp_compare_page_get_type},
    {NULL},
};

/* Each has a digit for its key. */
G_STATIC_ASSERT(G_N_ELEMENTS(sp_pages) <= 10);
