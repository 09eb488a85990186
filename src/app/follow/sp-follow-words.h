/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

/* What the banner says of the parts of a character. Both are plain text. */

/* When each was last seen: "Last seen: status 14:02, inventory 14:01." Empty if none was. */
char *sp_follow_describe_sightings(const SpSeen *seen);

/* What to open in the game for those that @build could use and that have not been seen. Empty if
 * there is none. */
char *sp_follow_describe_missing(const SpSeen *seen, const SpBuild *build);
