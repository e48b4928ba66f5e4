// Digests of what a problem is made from. They come from its sources, so they are the same with any
// compiler and in any build. The strings are interned.
#pragma once

#include "base/error.h"

typedef struct {
  const char *cases;     // of the cases, the oracle and the rules
  const char *baseline;  // "" for a course's problem that borrows one of ppc's
} ppc_problem_digests;

// The build writes this key file, with a group for each of the three.
#define PPC_SHIPPED_DIGESTS "share/ppc/source-digests"
#define PPC_DIGESTS_OF_CASES "cases"
#define PPC_DIGESTS_OF_BASELINES "baselines"
#define PPC_DIGESTS_OF_FAMILIES "families"

const char *ppc_shipped_digest(const char *group, const char *name, GError **error);

// A C file less its comments, its layout, and the figures `target_speedup` and `baseline_seconds`,
// on which no case depends.
char *ppc_significant_code(const char *path, GError **error);

// Of these strings, in any order and however often each is there. It sorts them.
const char *ppc_digest_of_set(GPtrArray *texts);

// Adds the families whose headers such code includes, unless `names` has them.
void ppc_add_included_families(GPtrArray *names, const char *code);

// The prerequisites in a compiler's rule for make, as absolute paths. It ran in `directory`.
GPtrArray *ppc_rule_prerequisites(const char *rule, const char *directory);
