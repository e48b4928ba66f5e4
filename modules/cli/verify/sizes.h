// Faults of size, derived from a problem's fields: an array of a fixed size, and a count or a
// result in too few bits. Such code is right until a case outgrows it, so none needs to be run.
#pragma once

#include "judge/problem/cases.h"

// A text for each field with such a fault that the statement rules out and no case catches, and for
// each bound that a case breaks. `caught` gets the number of faults that are caught.
GPtrArray *ppc_size_gaps(const ppc_problem *problem, uint64_t seed, int *caught);
