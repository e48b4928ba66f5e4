// The problems of this installation, and of a course. Each is a plug-in, loaded when it is first
// asked for. `own` is the course's problems/ or NULL, and one there hides one of the same id.
#pragma once

#include <ppc/problem.h>

#include "judge/problem/own.h"

// Names the problems/ of the private directory, or NULL, before any problem is asked for.
// ppc_own_places explains `is_authoring`.
void ppc_catalogue_set_private(const char *problems, bool is_authoring);

// Where a course's own problems are looked for.
ppc_own_places ppc_catalogue_places(const char *own);

// The ids, in order.
GPtrArray *ppc_catalogue_ids(const char *own, GError **error);

// An unknown id is a usage error.
const ppc_problem *ppc_catalogue_load(const char *own, const char *id, GError **error);

// The problem on which `ppc doctor` tries a machine.
const ppc_problem *ppc_catalogue_probe(GError **error);

// The ids of those loaded so far whose private sources are ahead of what the course has published.
const GPtrArray *ppc_catalogue_unpublished(void);

// NULL for a problem of the installation.
const ppc_own_problem *ppc_problem_own(const ppc_problem *problem);

// The path of a file of a course's own problem, and NULL likewise.
char *ppc_problem_own_file(const ppc_problem *problem, const char *name);

// The baseline as a worker loads it, for a problem that has no baseline.c at hand.
GBytes *ppc_problem_compiled_baseline(const ppc_problem *problem, bool is_simulated,
                                      GError **error);

// With the digest of a borrowed baseline filled in.
bool ppc_problem_digests_of(const ppc_problem *problem, ppc_problem_digests *digests,
                            GError **error);
