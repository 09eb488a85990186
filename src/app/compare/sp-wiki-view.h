/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The open build's figures that the wiki's rules and the game's disagree on, and the rules why. */
#define SP_TYPE_WIKI_VIEW (sp_wiki_view_get_type())
G_DECLARE_FINAL_TYPE(SpWikiView, sp_wiki_view, SP, WIKI_VIEW, SpPanel)
