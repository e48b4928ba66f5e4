// Proving a problem whose tasks are whole programs.
#pragma once

#include "judge/conditions/conditions.h"
#include "judge/problem/assignment.h"

// Generates and solves every case. A comparison that would accept an empty output in all of them is
// an error. `timed_seconds` gets what the reference takes on the timed case.
bool ppc_try_scripts(const ppc_assignment *assignment, const ppc_conditions *conditions,
                     uint64_t seed, double *timed_seconds, GError **error);

// A task that is, in seq, the reference.
bool ppc_write_reference_as_task(const ppc_assignment *assignment, const char *directory,
                                 GError **error);
