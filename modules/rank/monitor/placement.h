// Which variable or heap block a buffer lies in. The coordinator has the debug information, and
// checks the size and the type.
#pragma once

#include "rank/monitor/region.h"

// `role` is PPC_DATA or PPC_DATA_PART.
void ppc_region_locate(const ppc_region *region, ppc_buffer_role role);

// A message may be shorter than its receive, so the size is checked at the match, by this key.
// Returns how many of the elements are sure to be there.
MPI_Count ppc_receive_locate(const ppc_region *region, uint64_t *key);

// For memory that no datatype describes.
void ppc_array_locate(const void *array, MPI_Count bytes, ppc_buffer_role role);
