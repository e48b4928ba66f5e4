// The collectives that combine data. All do so in the order of the ranks, as an operator that does
// not commute needs.
#include "rank/cluster/steps.h"

// From this on, each rank combines a part of the elements.
enum { LONG_BYTES_PER_RANK = 8 << 10 };

static ppc_block own_data(const ppc_collective *call) {
  return ppc_is_in_place(&call->out) ? call->in.first : call->out.first;
}

// What is combined so far, and room for the next to come.
typedef struct {
  ppc_block sum;
  ppc_block next;
} fold;

static fold begin_fold(ppc_block own) {
  fold state = {ppc_block_like(own), ppc_block_like(own)};
  ppc_block_copy(state.sum, own);
  return state;
}

static void add_next(const ppc_collective *call, fold *state, bool comes_first) {
  if (!comes_first) *state = (fold){state->next, state->sum};
  ppc_block_combine(state->sum, state->next, call->op);
}

static void end_fold(fold state) {
  ppc_block_free(state.sum);
  ppc_block_free(state.next);
}

// Sends each peer its block of `out`, and combines those that come into `result`.
static void trade_and_fold(const ppc_collective *call, const ppc_layout *out, ppc_block result) {
  int size = call->comm->remote->size;
  const ppc_layout in = {
      PPC_BLOCK(ppc_block_like(PPC_BLOCK(NULL, size * result.count, result.type)).address,
                result.count, result.type)};
  ppc_trade(call, out, &in);
  ppc_block last = ppc_block_of(&in, size - 1);
  for (int peer = size - 2; peer >= 0; peer--)
    ppc_block_combine(last, ppc_block_of(&in, peer), call->op);
  ppc_block_copy(result, last);
  ppc_block_free(PPC_BLOCK(in.first.address, size * result.count, result.type));
}

static bool is_long(const ppc_collective *call, ppc_block data) {
  size_t size = call->comm->local->size;
  return size > 2 && data.count >= (MPI_Count)size &&
         ppc_block_bytes(data) >= size * LONG_BYTES_PER_RANK;
}

// Rabenseifner's algorithm: `gather` brings the parts together.
static void reduce_in_parts(const ppc_collective *call, void (*gather)(const ppc_collective *)) {
  ppc_block own = own_data(call);
  int size = call->comm->local->size;
  int64_t counts[size];
  for (int rank = 0; rank < size; rank++) counts[rank] = (own.count + rank) / size;
  ppc_block part = ppc_block_like(ppc_block_part(own, 0, counts[call->comm->rank]));
  trade_and_fold(call, &(ppc_layout){own, PPC_NUMBERS(counts)}, part);
  gather(&(ppc_collective){NULL, call->comm, .out = {part},
                           .in = {call->in.first, PPC_NUMBERS(counts)}, .root = call->root,
                           .tag = call->tag});
  ppc_block_free(part);
}

static void reduce_by_tree(const ppc_collective *call) {
  int commutes = 0;
  PMPI_Op_commutative(call->op, &commutes);
  int size = call->comm->local->size;
  int top = commutes ? call->root : 0;
  int place = (call->comm->rank - top + size) % size;
  fold state = begin_fold(own_data(call));
  for (int reach = 1; reach < ppc_subtree_size(place, size); reach *= 2) {
    ppc_receive_now(call, (top + place + reach) % size, state.next);
    add_next(call, &state, false);
  }
  if (place) ppc_send_now(call, (top + (place & (place - 1))) % size, state.sum);
  if (!place && top != call->root) ppc_send_now(call, call->root, state.sum);
  if (ppc_is_root(call) && place) ppc_receive_now(call, top, call->in.first);
  if (ppc_is_root(call) && !place) ppc_block_copy(call->in.first, state.sum);
  end_fold(state);
}

void ppc_reduce(const ppc_collective *call) {
  ppc_block own = own_data(call);
  ppc_count_to_root(call, own);
  if (call->root == MPI_PROC_NULL || ppc_block_bytes(own) == 0) return;
  if (call->comm->merged && ppc_is_root(call)) {
    trade_and_fold(call, NULL, call->in.first);
  } else if (call->comm->merged) {
    ppc_send_now(call, call->root, own);
  } else if (is_long(call, own)) {
    reduce_in_parts(call, ppc_gather);
  } else {
    reduce_by_tree(call);
  }
}

// Past a power of two, the first ranks pair up, and the odd one of each pair stands for both.
static void reduce_by_doubling(const ppc_collective *call) {
  int rank = call->comm->rank;
  int players = 1 << (31 - __builtin_clz(call->comm->local->size));
  int pairs = call->comm->local->size - players;
  bool is_paired = rank < 2 * pairs;
  if (is_paired && rank % 2 == 0) {
    ppc_swap(call, rank + 1, own_data(call), rank + 1, call->in.first);
    return;
  }
  fold state = begin_fold(own_data(call));
  if (is_paired) {
    ppc_receive_now(call, rank - 1, state.next);
    add_next(call, &state, true);
  }
  int player = is_paired ? rank / 2 : rank - pairs;
  for (int bit = 1; bit < players; bit *= 2) {
    int other = player ^ bit;
    int peer = other < pairs ? 2 * other + 1 : other + pairs;
    ppc_swap(call, peer, state.sum, peer, state.next);
    add_next(call, &state, peer < rank);
  }
  if (is_paired) ppc_send_now(call, rank - 1, state.sum);
  ppc_block_copy(call->in.first, state.sum);
  end_fold(state);
}

void ppc_reduce_to_all(const ppc_collective *call) {
  const ppc_layout own = {own_data(call), .is_one = true};
  ppc_count_to_peers(call, &own);
  if (ppc_block_bytes(own.first) == 0) return;
  if (call->comm->merged) {
    trade_and_fold(call, &own, call->in.first);
  } else if (is_long(call, own.first)) {
    reduce_in_parts(call, ppc_gather_to_all);
  } else {
    reduce_by_doubling(call);
  }
}

void ppc_reduce_and_scatter(const ppc_collective *call) {
  ppc_layout out = call->out;
  if (ppc_is_in_place(&out)) out.first.address = call->in.first.address;
  ppc_block own =
      PPC_BLOCK(call->in.first.address, ppc_block_of(&out, call->comm->rank).count, out.first.type);
  if (!call->comm->merged) {
    ppc_count_to_peers(call, &out);
    trade_and_fold(call, &out, own);
    return;
  }
  // How the other group divides the elements is not known here.
  ppc_layout whole = {PPC_BLOCK(out.first.address, 0, out.first.type), .is_one = true};
  for (int rank = 0; rank < call->comm->local->size; rank++)
    whole.first.count += ppc_block_of(&out, rank).count;
  ppc_block all = ppc_block_like(whole.first);
  ppc_count_to_peers(call, &whole);
  trade_and_fold(call, &whole, all);
  out.first.address = all.address;
  ppc_block_copy(own, ppc_block_of(&out, call->comm->rank));
  ppc_block_free(all);
}

static void scan(const ppc_collective *call, bool includes_own) {
  int rank = call->comm->rank;
  int size = call->comm->local->size;
  fold state = begin_fold(own_data(call));
  for (int reach = 1; reach < size; reach *= 2) {
    int to = rank + reach < size ? rank + reach : MPI_PROC_NULL;
    if (to != MPI_PROC_NULL) ppc_count_message(ppc_block_bytes(state.sum));
    ppc_swap(call, to, state.sum, rank >= reach ? rank - reach : MPI_PROC_NULL, state.next);
    if (rank < reach) continue;
    if (!includes_own && reach == 1) ppc_block_copy(call->in.first, state.next);
    if (!includes_own && reach > 1) ppc_block_combine(call->in.first, state.next, call->op);
    add_next(call, &state, true);
  }
  if (includes_own) ppc_block_copy(call->in.first, state.sum);
  end_fold(state);
}

void ppc_scan(const ppc_collective *call) { scan(call, true); }

void ppc_scan_before(const ppc_collective *call) { scan(call, false); }
