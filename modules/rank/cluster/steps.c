#include "rank/cluster/steps.h"

static MPI_Count number_at(ppc_numbers numbers, int index) {
  return numbers.width == sizeof(int) ? ((const int *)numbers.values)[index]
                                      : ((const int64_t *)numbers.values)[index];
}

ppc_block ppc_block_of(const ppc_layout *layout, int peer) {
  ppc_block first = layout->first;
  if (layout->is_one) return first;
  if (!layout->counts.values) return ppc_block_part(first, peer * first.count, first.count);
  MPI_Count count = number_at(layout->counts, peer);
  MPI_Count offset = layout->offsets.values ? number_at(layout->offsets, peer) : 0;
  for (int before = 0; !layout->offsets.values && before < peer; before++)
    offset += number_at(layout->counts, before);
  return layout->types ? PPC_BLOCK(first.address + offset, count, layout->types[peer])
                       : ppc_block_part(first, offset, count);
}

static ppc_address address_of(const ppc_collective *call, int peer) {
  return ppc_address_in(call->comm, PPC_LIBRARY_CONTEXT, peer, call->tag);
}

ppc_request *ppc_step_send(const ppc_collective *call, int peer, ppc_block data) {
  return peer == MPI_PROC_NULL ? ppc_request_of_nothing(peer)
                               : ppc_start_send(address_of(call, peer), data, PPC_STANDARD, 0);
}

ppc_request *ppc_step_receive(const ppc_collective *call, int peer, ppc_block into) {
  return peer == MPI_PROC_NULL ? ppc_request_of_nothing(peer)
                               : ppc_start_receive(address_of(call, peer), into);
}

void ppc_send_now(const ppc_collective *call, int peer, ppc_block data) {
  ppc_request_finish(ppc_step_send(call, peer, data));
}

void ppc_receive_now(const ppc_collective *call, int peer, ppc_block into) {
  ppc_request_finish(ppc_step_receive(call, peer, into));
}

void ppc_swap(const ppc_collective *call, int to, ppc_block data, int from, ppc_block into) {
  ppc_request *send = ppc_step_send(call, to, data);
  ppc_receive_now(call, from, into);
  ppc_request_finish(send);
}

// Sends have taken their data before any receive starts, so the two layouts may be one.
void ppc_trade(const ppc_collective *call, const ppc_layout *out, const ppc_layout *in) {
  int size = call->comm->remote->size;
  int own = call->comm->merged ? -1 : call->comm->rank;
  ppc_request *pending[2 * size];
  int count = 0;
  for (int side = 0; side < 2; side++) {
    const ppc_layout *layout = side ? in : out;
    for (int step = 1; layout && step <= size; step++) {
      int peer = (call->comm->rank + (side ? size * step - step : step)) % size;
      if (peer == own) continue;
      ppc_block block = ppc_block_of(layout, peer);
      if (ppc_block_bytes(block) > 0)
        pending[count++] = (side ? ppc_step_receive : ppc_step_send)(call, peer, block);
    }
  }
  if (out && in && own >= 0) ppc_block_copy(ppc_block_of(in, own), ppc_block_of(out, own));
  for (int i = 0; i < count; i++) ppc_request_finish(pending[i]);
}

void ppc_count_to_peers(const ppc_collective *call, const ppc_layout *out) {
  for (int peer = 0; call->is_counted && peer < call->comm->remote->size; peer++) {
    if (call->comm->merged || peer != call->comm->rank)
      ppc_count_message(ppc_block_bytes(ppc_block_of(out, peer)));
  }
}

void ppc_count_to_root(const ppc_collective *call, ppc_block data) {
  if (call->is_counted && !ppc_is_root(call) && call->root != MPI_PROC_NULL)
    ppc_count_message(ppc_block_bytes(data));
}

int ppc_subtree_size(int rank, int size) {
  int most = rank ? rank & -rank : size;
  return most < size - rank ? most : size - rank;
}
