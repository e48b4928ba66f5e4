// problem.yml, and the form in which students get it.
#pragma once

#include "base/error.h"
#include "judge/problem/assignment.h"

// From its sources in `directory`, which ends in the problem's id.
ppc_assignment *ppc_assignment_read(const char *directory, GError **error);

// With the executables of its tools, and without the hidden cases and the files that only those
// use.
GBytes *ppc_assignment_pack(const ppc_assignment *assignment, GBytes *const tools[PPC_TOOL_COUNT]);
ppc_assignment *ppc_assignment_unpack(const char *id, GBytes *packed, GError **error);
