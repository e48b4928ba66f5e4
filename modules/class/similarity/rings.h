// Works that are copies of one another. They count once towards how common a print is; otherwise a
// solution that went round the class would pass for common knowledge.
#pragma once

#include "class/similarity/pairing.h"

// Joins the pairs that are one text but for small edits, however many others have that text.
void ppc_rings_join_twins(ppc_index *index, const GArray *list);

// Joins the pairs that share most of what is rare in them, by their measured overlaps.
void ppc_rings_join_overlapping(ppc_index *index, const GArray *list);
