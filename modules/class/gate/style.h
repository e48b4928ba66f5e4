// clang-format and clang-tidy. They read what a student wrote, so they run in the sandbox.
#pragma once

#include "class/gate/change.h"
#include "judge/compile/compiler.h"

// Their settings are those among change->base_files, or else the ones that `ppc init` writes.
bool ppc_check_format(const ppc_change *change, const ppc_workdir *workdir, GPtrArray *findings,
                      GError **error);
bool ppc_check_tidy(const ppc_change *change, const ppc_workdir *workdir, GPtrArray *findings,
                    GError **error);
