// What a result depends on beside the task's code. Points, bands and deadlines are no part of it.
// The digests are interned.
#pragma once

#include "class/course/course.h"

// Of this ppc: the program, its workers and its headers.
const char *ppc_build_digest(void);

// Of that, the problem, and the course's seed, limits and cluster. `problem` may be NULL.
const char *ppc_key_of(const ppc_course *course, const ppc_problem *problem);

// Whether PPC_SECRET_SEED is set.
bool ppc_has_secret(void);

// The seed that the secret gives code with this essence. It tells nothing of the secret, or of
// the seed that other code will get, so it may be shown.
uint64_t ppc_secret_seed(const char *essence);
