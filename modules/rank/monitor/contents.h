// What a message was made of, for the calls that take it apart: MPI_Unpack and MPI_Get_count.
#pragma once

#include "rank/monitor/region.h"

// After MPI_Pack has filled the buffer up to `end`.
void ppc_contents_packed(const void *buffer, int end, int count, MPI_Datatype type);

// As ppc_region_amount, but packed data has the signature of what was packed, after one MPI_PACKED.
ppc_amount ppc_contents_amount(const ppc_region *region);

// These take the signature of what was sent, or 0. `status` may be MPI_STATUS_IGNORE.
void ppc_contents_received(const ppc_region *received, uint64_t signature);
void ppc_contents_note_status(const MPI_Status *status, uint64_t signature);

// These have the coordinator compare the types, where the sender's are known.
void ppc_contents_unpacking(const void *buffer, int size, int position, const ppc_region *into);
void ppc_contents_counted(const MPI_Status *status, MPI_Datatype type);
