// Lists of pairs of an index's members, and their overlaps.
#pragma once

#include "similarity/score.h"

typedef struct {
  guint a;
  guint b;
  ppc_overlap overlaps[PPC_ASPECT_COUNT];
} ppc_pairing;

// Each subject with its candidates, and no pair twice.
GArray *ppc_pairings_find(const ppc_index *index, bool wants_models);

// By the index's present weights. The list is in the order of `a`.
void ppc_pairings_measure(const ppc_index *index, GArray *list);

// Sets the members' rings. Otherwise a solution that went round the class would pass for common
// knowledge.
void ppc_pairings_join_rings(ppc_index *index, const GArray *list);
