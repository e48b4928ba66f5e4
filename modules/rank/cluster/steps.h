// What the algorithms of collectives are made of.
#pragma once

#include "rank/cluster/collective.h"

ppc_block ppc_block_of(const ppc_layout *layout, int peer);

static inline bool ppc_is_in_place(const ppc_layout *layout) {
  return layout->first.address == MPI_IN_PLACE;
}

ppc_request *ppc_step_send(const ppc_collective *call, int peer, ppc_block data);
ppc_request *ppc_step_receive(const ppc_collective *call, int peer, ppc_block into);

void ppc_send_now(const ppc_collective *call, int peer, ppc_block data);
void ppc_receive_now(const ppc_collective *call, int peer, ppc_block into);
void ppc_swap(const ppc_collective *call, int to, ppc_block data, int from, ppc_block into);

// With every peer at once. Either layout may be NULL.
void ppc_trade(const ppc_collective *call, const ppc_layout *out, const ppc_layout *in);

// The student is told of one message for each pair of ranks between which data moves.
void ppc_count_to_peers(const ppc_collective *call, const ppc_layout *out);
void ppc_count_to_root(const ppc_collective *call, ppc_block data);

// In a binomial tree whose root is 0, a rank has the next so many below it, counting itself.
int ppc_subtree_size(int rank, int size);

// In an intercommunicator the root says MPI_ROOT.
static inline bool ppc_is_root(const ppc_collective *call) {
  return call->root == (call->comm->merged ? MPI_ROOT : call->comm->rank);
}
