// The search through the orders in which messages can arrive and requests complete.
//
// An order is a seed, and the choices that are made otherwise than the seed would. Each run shows
// which other options there were. Orders with fewer such detours are tried first.
#pragma once

#include "judge/coordinator/round.h"

typedef struct ppc_order_search ppc_order_search;

ppc_order_search *ppc_order_search_new(void);
void ppc_order_search_free(ppc_order_search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_order_search, ppc_order_search_free)

// `decisions` are those of the last order, which at first has no detours. Returns the ppc_detours
// of the next, which stay the search's, or NULL if all have been tried.
const GArray *ppc_order_search_next(ppc_order_search *search, const GArray *decisions);

// "0.1=2,1.3=last": rank 0's first choice takes its second option, and rank 1's third choice is
// made after those of the other ranks.
char *ppc_detours_text(const GArray *detours);

// NULL if it is not such a text.
GArray *ppc_detours_parse(const char *text);
