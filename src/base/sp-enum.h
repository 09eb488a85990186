/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>
#include <stdbool.h>

/* An enum's ids, as files and the command line spell them, are its GEnum nicks. */

/* The id of @value, or NULL if @type has no such value. */
const char *sp_enum_id(GType type, int value);

/* Finds the value whose id is exactly @id. */
bool sp_enum_parse(GType type, const char *id, int *value);

/* A set of values of an enum that has at most 32. */
#define SP_BIT(value) (1U << (unsigned)(value))
#define SP_BIT_IF(condition, value) ((condition) ? SP_BIT(value) : 0U)
#define SP_HAS(set, value) (((set)&SP_BIT(value)) != 0)
