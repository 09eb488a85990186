/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

#include <stdint.h>

/* Each target defines this. libFuzzer calls it, and so does replay.c. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless the build survives saving and sharing. */
void sp_fuzz_check_storage(const SpBuildFile *file);

/* The same, and the rules must give it sane figures. */
void sp_fuzz_check_file(const SpBuildFile *file);

/* Aborts unless the message is one line that is safe to print. */
void sp_fuzz_check_message(const char *message);
