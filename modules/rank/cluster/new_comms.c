#include "rank/cluster/new_comms.h"

#include "rank/cluster/collective.h"
#include "rank/cluster/completion.h"

// The tags that a task gives these calls are kept apart from those of collectives.
#define OWN_TAG(tag) (INT64_MIN + (tag))

static ppc_comm *everyone(ppc_comm *comm) { return comm->merged ? comm->merged : comm; }

// It inherits the error handler, and no attribute.
static ppc_comm *publish_below(ppc_comm *made, const ppc_comm *old) {
  MPI_Comm real;
  PMPI_Comm_split(old->handle, 0, 0, &real);
  ppc_comm_publish(made, real);
  return made;
}

ppc_comm *ppc_comm_copy(ppc_comm *old) {
  uint64_t context = ppc_fresh_context();
  ppc_share_from(everyone(old), 0, &context, sizeof context);
  ppc_comm *made = ppc_comm_new(context, old->local, old->remote);
  made->topology = old->topology;
  return made;
}

typedef struct {
  int colour;
  int key;
  uint64_t context;
} wish;

// Those of `from` with that colour, by their keys.
static ppc_group *choose(const ppc_group *from, const ppc_group *all, const wish *wishes,
                         int colour) {
  ppc_group *chosen = ppc_group_new();
  int keys[from->size];
  for (int rank = 0; rank < from->size; rank++) {
    const wish *its = &wishes[ppc_group_rank(all, from->ranks[rank])];
    if (its->colour != colour) continue;
    int at = chosen->size++;
    for (; at > 0 && keys[at - 1] > its->key; at--) {
      keys[at] = keys[at - 1];
      chosen->ranks[at] = chosen->ranks[at - 1];
    }
    keys[at] = its->key;
    chosen->ranks[at] = from->ranks[rank];
  }
  return chosen;
}

// All colours get one context, since no rank has two of them.
ppc_comm *ppc_comm_split(ppc_comm *old, int colour, int key) {
  const ppc_group *all = everyone(old)->local;
  wish wishes[all->size];
  ppc_share_all(everyone(old), &(wish){colour, key, ppc_fresh_context()}, wishes, sizeof(wish));
  if (colour == MPI_UNDEFINED) return NULL;
  const ppc_group *local = choose(old->local, all, wishes, colour);
  const ppc_group *remote = old->merged ? choose(old->remote, all, wishes, colour) : local;
  return remote->size ? publish_below(ppc_comm_new(wishes[0].context, local, remote), old) : NULL;
}

static MPI_Comm duplicate(MPI_Comm old) {
  ppc_comm *made = ppc_comm_copy(ppc_comm_of(old));
  MPI_Comm real;
  PMPI_Comm_dup(old, &real);
  return ppc_comm_publish(made, real);
}

typedef struct {
  ppc_request *sharing;
  ppc_comm *made;
} duplication;

static void finish_duplicate(void *data) {
  duplication *state = data;
  ppc_request_finish(state->sharing);
  if (state->made->merged) state->made->merged->context = state->made->context + PPC_CONTEXTS;
  free(state);
}

static MPI_Request start_duplicate(MPI_Comm handle, MPI_Comm *copy) {
  ppc_comm *old = ppc_comm_of(handle);
  duplication *state = PPC_NEW(duplication);
  state->made = ppc_comm_new(ppc_fresh_context(), old->local, old->remote);
  state->made->topology = old->topology;
  PMPI_Comm_dup(handle, copy);
  ppc_comm_publish(state->made, *copy);
  state->sharing = ppc_collective_start(ppc_collective_numbered(
      &(ppc_collective){ppc_broadcast,
                        everyone(old),
                        {PPC_BYTES(&state->made->context, sizeof(uint64_t)), .is_one = true}}));
  return ppc_hand_out(ppc_start_in_background(finish_duplicate, state));
}

static MPI_Comm create(ppc_comm *old, const ppc_group *group) {
  int rank = ppc_group_rank(group, ppc_world_rank);
  if (rank == MPI_UNDEFINED) return ppc_handle_of(ppc_comm_split(old, MPI_UNDEFINED, 0));
  return ppc_handle_of(ppc_comm_split(old, old->merged ? 0 : group->ranks[0], rank));
}

static MPI_Comm create_among(ppc_comm *old, const ppc_group *group, int tag) {
  if (ppc_group_rank(group, ppc_world_rank) == MPI_UNDEFINED) return MPI_COMM_NULL;
  ppc_comm *made = ppc_comm_new(old->context, group, group);
  made->collectives = OWN_TAG(tag);
  uint64_t context = ppc_fresh_context();
  ppc_share_from(made, 0, &context, sizeof context);
  made->context = context;
  made->collectives = 0;
  return publish_below(made, old)->handle;
}

static MPI_Comm connect_groups(ppc_comm *local, int leader, MPI_Comm bridge, int other_leader,
                               int tag) {
  typedef struct {
    uint64_t context;
    int ranks[PPC_MAX_SIMULATED_RANKS + 1];  // after their count
  } offer;
  size_t size = offsetof(offer, ranks) + (ppc_cluster.ranks + 1) * sizeof(int);
  offer other = {0};
  if (local->rank == leader) {
    offer own = {ppc_fresh_context(), {local->local->size}};
    for (int rank = 0; rank < local->local->size; rank++)
      own.ranks[rank + 1] = local->local->ranks[rank];
    ppc_address address =
        ppc_address_in(ppc_comm_of(bridge), PPC_LIBRARY_CONTEXT, other_leader, OWN_TAG(tag));
    ppc_request_finish(ppc_start_send(address, PPC_BYTES(&own, size), PPC_STANDARD, 0));
    ppc_request_finish(ppc_start_receive(address, PPC_BYTES(&other, size)));
    if (own.context < other.context) other.context = own.context;
  }
  ppc_share_from(local, leader, &other, size);
  ppc_group *remote = ppc_group_new();
  for (int rank = 0; rank < other.ranks[0]; rank++) ppc_group_add(remote, other.ranks[rank + 1]);
  return publish_below(ppc_comm_new(other.context, local->local, remote), local)->handle;
}

static MPI_Comm merge(ppc_comm *old, bool is_high) {
  old->merged->handle = old->handle;
  return ppc_handle_of(ppc_comm_split(old->merged, 0, is_high));
}

// clang-format off
PPC_CALL(Comm_dup, (MPI_Comm comm, MPI_Comm *made), *made = duplicate(comm))
PPC_CALL(Comm_dup_with_info, (MPI_Comm comm, MPI_Info info, MPI_Comm *made), *made = duplicate(comm))
PPC_CALL(Comm_idup, (MPI_Comm comm, MPI_Comm *made, MPI_Request *request),
         *request = start_duplicate(comm, made))
PPC_SINCE_MPI_4(
PPC_CALL(Comm_idup_with_info, (MPI_Comm comm, MPI_Info info, MPI_Comm *made, MPI_Request *request),
         *request = start_duplicate(comm, made)))
PPC_CALL(Comm_split, (MPI_Comm comm, int colour, int key, MPI_Comm *made),
         *made = ppc_handle_of(ppc_comm_split(ppc_comm_of(comm), colour, key)))
// Each rank has a host of its own.
PPC_CALL(Comm_split_type, (MPI_Comm comm, int type, int key, MPI_Info info, MPI_Comm *made),
         *made = ppc_handle_of(ppc_comm_split(ppc_comm_of(comm),
                                              type == MPI_UNDEFINED ? type : ppc_world_rank, key)))
PPC_CALL(Comm_create, (MPI_Comm comm, MPI_Group group, MPI_Comm *made),
         *made = create(ppc_comm_of(comm), ppc_group_of(group)))
PPC_CALL(Comm_create_group, (MPI_Comm comm, MPI_Group group, int tag, MPI_Comm *made),
         *made = create_among(ppc_comm_of(comm), ppc_group_of(group), tag))
PPC_CALL(Intercomm_create, (MPI_Comm local, int leader, MPI_Comm bridge, int other_leader, int tag,
                            MPI_Comm *made),
         *made = connect_groups(ppc_comm_of(local), leader, bridge, other_leader, tag))
PPC_CALL(Intercomm_merge, (MPI_Comm comm, int is_high, MPI_Comm *made),
         *made = merge(ppc_comm_of(comm), is_high))
// clang-format on
