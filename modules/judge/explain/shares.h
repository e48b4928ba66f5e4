// How work is divided, as lines of a finding.
#pragma once

#include "judge/result/finding.h"

// `noun` is "rank" or "thread", and each of them has done so much of `whole`.
void ppc_say_shares(ppc_finding *finding, const char *noun, const char *of_what,
                    const double *parts, int count, double whole);
