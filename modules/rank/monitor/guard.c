#include "rank/monitor/guard.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "rank/monitor/map.h"
#include "rank/monitor/sites.h"

enum { MAX_PACKED_BYTES = 64 << 20 };

struct ppc_claim {
  uintptr_t start;
  uintptr_t end;
  const ppc_guard *owner;
};

// No two claims overlap, so a search that takes overlap for equality finds any conflict.
static void *claimed;

static int compare_claims(const void *a, const void *b) {
  const ppc_claim *left = a;
  const ppc_claim *right = b;
  return (left->start >= right->end) - (left->end <= right->start);
}

static void list_claims(ppc_guard *guard) {
  const ppc_region *region = &guard->region;
  ppc_datatype *type = region->type;
  if (!type->predefined || type->size != type->true_extent) ppc_datatype_lay_out(type);
  bool dense = ppc_region_is_dense(region);
  size_t count = dense ? 1 : type->block_count * region->count;
  if (count == 0 || count > PPC_MAX_BLOCKS) return;
  guard->claims = calloc(count, sizeof *guard->claims);
  guard->claim_count = count;
  for (size_t i = 0; i < count; i++) {
    ppc_block block = dense ? (ppc_block){type->true_start, ppc_region_bytes(region)}
                            : type->blocks[i % type->block_count];
    uintptr_t start = (uintptr_t)region->address + block.offset +
                      (dense ? 0 : i / type->block_count * type->extent);
    guard->claims[i] = (ppc_claim){start, start + block.bytes, guard};
  }
}

static void complain_of_overlap(const ppc_guard *guard, const ppc_guard *other) {
  const char *name = ppc_current_call()->name;
  if (other == guard) {
    ppc_complain(PPC_BUFFER_IN_USE, guard->site, 0,
                 "%s: the receive datatype covers some bytes twice.\n"
                 "Check its block lengths against its stride or displacements.",
                 name);
  } else if (other->site == guard->site && !guard->region.writes) {
    ppc_complain(PPC_BUFFER_IN_USE, guard->site, 0,
                 "%s: the send and receive buffers overlap.\n"
                 "Use two buffers, or else %s.",
                 name, strstr(name, "endrecv") ? "MPI_Sendrecv_replace" : "MPI_IN_PLACE");
  } else if (other->site == guard->site) {
    ppc_complain(PPC_BUFFER_IN_USE, guard->site, 0,
                 "%s: two messages or blocks that this line receives overlap.\n"
                 "Give each message or block its own memory.",
                 name);
  } else {
    ppc_complain(PPC_BUFFER_IN_USE, guard->site, other->site,
                 "%s: the buffer overlaps one that is still being received into.\n"
                 "That receive is at @. Complete it first, or give each its own memory.",
                 name);
  }
}

static uint64_t hash_of(const ppc_region *region) {
  if (ppc_region_is_dense(region)) {
    return ppc_mix_bytes(0, ppc_region_start(region), ppc_region_bytes(region));
  }
  if (ppc_region_bytes(region) > MAX_PACKED_BYTES) return 0;
  void *packed = ppc_region_pack(region);
  uint64_t hash = ppc_mix_bytes(0, packed, ppc_region_bytes(region));
  free(packed);
  return hash;
}

static void drop_claims(ppc_guard *guard) {
  free(guard->claims);
  guard->claims = NULL;
  guard->claim_count = 0;
}

void ppc_guard_start(ppc_guard *guard, const ppc_region *region, bool must_not_change) {
  if (ppc_region_bytes(region) == 0 || !ppc_link_is_open()) return;
  *guard = (ppc_guard){.region = *region, .site = ppc_site_here()};
  ppc_handle_hold(region->type);
  if (region->writes || claimed) list_claims(guard);
  if (region->writes && region->type->overlaps_itself) complain_of_overlap(guard, guard);
  for (size_t i = 0; i < guard->claim_count; i++) {
    ppc_claim *claim = &guard->claims[i];
    ppc_claim **found = region->writes ? tsearch(claim, &claimed, compare_claims)
                                       : tfind(claim, &claimed, compare_claims);
    if (found && *found != claim) complain_of_overlap(guard, (*found)->owner);
  }
  if (!region->writes) drop_claims(guard);
  if (must_not_change) ppc_guard_remember(guard);
}

void ppc_guard_remember(ppc_guard *guard) {
  ppc_link_flush();  // If the buffer is too short, the coordinator should hear so before a crash.
  guard->hash = hash_of(&guard->region);
  guard->hashed = true;
}

void ppc_guard_verify(const ppc_guard *guard) {
  if (!guard->hashed || hash_of(&guard->region) == guard->hash) return;
  ppc_complain(PPC_BUFFER_IN_USE, guard->site, ppc_site_here(),
               "The %s buffer of this call was changed or freed before its request was completed.\n"
               "It belongs to MPI until the %s at @.",
               guard->region.writes ? "receive" : "send", ppc_current_call()->name);
}

void ppc_guard_end(ppc_guard *guard) {
  for (size_t i = 0; i < guard->claim_count; i++) {
    tdelete(&guard->claims[i], &claimed, compare_claims);
  }
  drop_claims(guard);
  ppc_handle_release(guard->region.type);
  *guard = (ppc_guard){0};
}
