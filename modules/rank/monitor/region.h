// A buffer, a count and a datatype.
#pragma once

#include "rank/monitor/datatypes.h"

typedef struct {
  char *address;
  MPI_Count count;
  ppc_datatype *type;  // NULL if the count is 0
  bool writes;
} ppc_region;

// Checks the three arguments as MPI would. `offset` is in elements.
int ppc_region_make(ppc_region *region, MPI_Comm comm, const void *buffer, MPI_Count offset,
                    MPI_Count count, MPI_Datatype type, bool writes);

MPI_Count ppc_region_bytes(const ppc_region *region);
ppc_amount ppc_region_amount(const ppc_region *region);

// Whether its bytes are one stretch, which starts at ppc_region_start.
bool ppc_region_is_dense(const ppc_region *region);
char *ppc_region_start(const ppc_region *region);

// Whether MPI should receive it into a buffer of the monitor's. The program's own then keeps its
// old contents until the wait on every run, and a write to it can be seen.
bool ppc_region_can_be_staged(const ppc_region *region);

// A copy of its bytes, in the order of its signature, for the caller to free.
void *ppc_region_pack(const ppc_region *region);
void ppc_region_unpack(const ppc_region *region, void *packed);

// Tells the windows that the current call reads or writes it.
void ppc_region_note_use(const ppc_region *region);
