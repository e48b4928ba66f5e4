// Watches an operation's buffers while they are MPI's.
#pragma once

#include "rank/monitor/region.h"

typedef struct ppc_claim ppc_claim;

typedef struct {
  ppc_region region;
  ppc_claim *claims;
  size_t claim_count;
  bool hashed;
  uint64_t hash;
  uint32_t site;
} ppc_guard;

// Complains if the region overlaps what a pending operation receives into. A region that is
// written is claimed in turn. With `must_not_change`, its contents are remembered.
void ppc_guard_start(ppc_guard *guard, const ppc_region *region, bool must_not_change);

// From now on, the contents must not change.
void ppc_guard_remember(ppc_guard *guard);

// Complains if the contents have changed.
void ppc_guard_verify(const ppc_guard *guard);

// Does nothing to a guard of zeros, and leaves one.
void ppc_guard_end(ppc_guard *guard);
