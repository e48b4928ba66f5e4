// A course's own problem. Its sources are in the private directory, and the course has what was
// published from them; or the course itself has the sources, for anyone to read.
#pragma once

#include "judge/problem/assignment.h"
#include "judge/problem/published.h"

typedef struct {
  const char *in_course;   // the course's problems/, or NULL
  const char *in_private;  // that of the private directory, or NULL
  // Private sources are built as they stand. Otherwise they must be what was published, so that
  // every grade comes from the problem that the students have.
  bool is_authoring;
} ppc_own_places;

typedef struct {
  char *directory;  // has the header and the statement, and the sources if it was built from them
  char *baseline_source;  // or NULL
  ppc_published compiled;
  ppc_assignment *assignment;  // or NULL
  bool is_ahead;               // of what the course has published
} ppc_own_problem;

void ppc_own_problem_free(ppc_own_problem *own);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_own_problem, ppc_own_problem_free)

// `problems` is either of the two places, and may be NULL.
bool ppc_own_has_sources(const char *problems, const char *id);

// A digest of the sources in `directory`, which is the same on any machine.
char *ppc_own_sources_digest(const char *directory, GError **error);

// As sources, or published.
bool ppc_own_is_in_course(const ppc_own_places *places, const char *id);

ppc_own_problem *ppc_own_problem_read(const ppc_own_places *places, const char *id, GError **error);
