// Operations and ranks in words. The strings are interned.
#pragma once

#include "judge/coordinator/model.h"

const char *ppc_call_name(const ppc_site *site);
const char *ppc_site_text(ppc_coordinator *model, ppc_site *site);

// "MPI_Recv from rank 2, tag 0"
const char *ppc_pending_text(ppc_coordinator *model, const ppc_pending *pending);

// Adds "  rank 0  mpi/scatter.c:31  MPI_Recv from rank 2, tag 0", and `detail` unless it is NULL.
void ppc_say_pending(ppc_coordinator *model, ppc_finding *finding, const ppc_pending *pending,
                     const char *detail);

// The same for what a rank waits for, or "finished" or "running". `awaited` may be NULL.
void ppc_say_rank(ppc_coordinator *model, ppc_finding *finding, int rank,
                  const ppc_pending *awaited);

// Adds the choices that were made.
void ppc_say_order(ppc_coordinator *model, ppc_finding *finding);
