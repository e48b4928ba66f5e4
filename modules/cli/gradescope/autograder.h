// Grading an upload on a machine that is small and slow, and may stop at any moment.
#pragma once

#include "cli/gradescope/assignment.h"

// Grades TOP/submission. TOP/results/results.json is whole at all times, and has each technology
// as soon as it is judged. What the machine kept from being judged is pending, and never failed.
bool ppc_autograde(const ppc_autograded *assignment, const char *top, GError **error);
