// Watches an operation's buffers while they are MPI's.
#pragma once

#include "rank/monitor/region.h"

typedef struct ppc_claim ppc_claim;

typedef struct {
  ppc_region region;
  ppc_claim *claims;
  size_t claim_count;
  const char *what;  // "send buffer", unless it is set to something else
  bool is_closed;
  bool hashed;
  uint64_t hash;
  uint32_t site;
} ppc_guard;

// Complains if the region overlaps what a pending operation receives into. A region that is
// written is claimed in turn. With `must_not_change`, its contents are remembered.
void ppc_guard_start(ppc_guard *guard, const ppc_region *region, bool must_not_change);

// From now on, the contents must not change.
void ppc_guard_remember(ppc_guard *guard);

// Complains if the contents have changed, or the memory has been freed. MPI may then use it.
void ppc_guard_verify(ppc_guard *guard);

// The one whose operation receives into any of those bytes, or NULL.
const ppc_guard *ppc_guard_at(const void *start, size_t bytes);
bool ppc_guards_claim_memory(void);

// `kind` is for a read.
void ppc_guard_complain_of_use(const ppc_guard *guard, uint32_t site, bool writes,
                               ppc_complaint_kind kind);

// Does nothing to a guard of zeros, and leaves one.
void ppc_guard_end(ppc_guard *guard);
