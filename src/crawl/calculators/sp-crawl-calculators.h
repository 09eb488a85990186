/* SPDX-License-Identifier: MIT */

#pragma once

#include "crawl/sp-crawl-calculator.h"

extern const SpCrawlCalculator sp_crawl_bolt;
extern const SpCrawlCalculator sp_crawl_fireball;
extern const SpCrawlCalculator sp_crawl_buff;
extern const SpCrawlCalculator sp_crawl_hunger;
extern const SpCrawlCalculator sp_crawl_vine_stalker;
extern const SpCrawlCalculator sp_crawl_artefact;
extern const SpCrawlCalculator sp_crawl_beogh;
extern const SpCrawlCalculator sp_crawl_abomination;
