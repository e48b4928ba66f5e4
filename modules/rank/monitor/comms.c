#include "rank/monitor/comms.h"

#include <stdlib.h>
#include <string.h>

int ppc_comm_resolve(MPI_Comm mpi, ppc_comm **comm) {
  PPC_TRY(ppc_handle_check(MPI_COMM_WORLD, PPC_COMM, PPC_KEY(mpi)));
  *comm = (ppc_comm *)ppc_handle_find(PPC_COMM, PPC_KEY(mpi));
  int size = 0;
  return *comm ? MPI_SUCCESS : PMPI_Comm_size(mpi, &size);  // MPI knows whether it is one at all.
}

// NULL if a member is outside MPI_COMM_WORLD.
static int32_t *world_ranks(MPI_Group group, int *size) {
  MPI_Group world;
  PMPI_Comm_group(MPI_COMM_WORLD, &world);
  PMPI_Group_size(group, size);
  int32_t *ranks = calloc(*size + 1, sizeof *ranks);
  bool known = true;
  for (int i = 0; i < *size; i++) {
    PMPI_Group_translate_ranks(group, 1, &i, world, &ranks[i]);
    known = known && ranks[i] != MPI_UNDEFINED;
  }
  PMPI_Group_free(&world);
  if (known) return ranks;
  free(ranks);
  return NULL;
}

static void declare(ppc_comm *comm, ppc_comm *parent, uint64_t label, uint32_t site) {
  static ppc_map parentless;
  bool own_first = !comm->is_inter || comm->members[0] < comm->peer_ranks[0];
  size_t own = comm->size;
  size_t remote = comm->is_inter ? comm->peers : 0;
  int32_t *all = calloc(own + remote + 1, sizeof *all);
  memcpy(all + (own_first ? 0 : remote), comm->members, own * sizeof *all);
  memcpy(all + (own_first ? own : 0), comm->peer_ranks, remote * sizeof *all);
  ppc_event_comm event = {.first_group = own_first ? own : remote, .site = site};
  uint64_t family = ppc_mix(ppc_mix(parent ? parent->key : 0, label), event.first_group);
  family = ppc_mix_bytes(family, all, (own + remote) * sizeof *all);
  event.key = comm->key =
      ppc_mix(family, ppc_map_increment(parent ? &parent->children : &parentless, family));
  ppc_link_send(PPC_EVENT_COMM, &event, sizeof event, all, (own + remote) * sizeof *all);
  free(all);
}

void ppc_comm_clear(ppc_handle *handle) {
  ppc_comm *comm = (ppc_comm *)handle;
  if (comm->key) ppc_link_send(PPC_EVENT_COMM_FREED, &comm->key, sizeof comm->key, NULL, 0);
  free(comm->members);
  free(comm->peer_ranks);
  free(comm->children.slots);
}

void ppc_comm_adopt(MPI_Comm made, MPI_Comm like, ppc_comm *parent, uint64_t label, uint32_t site) {
  ppc_handle_forget(PPC_COMM, PPC_KEY(made));
  if (made == MPI_COMM_NULL || !ppc_link_is_open()) return;
  ppc_comm *comm = ppc_handle_adopt(PPC_COMM, PPC_KEY(made), sizeof *comm, site);
  comm->handle.clear = ppc_comm_clear;
  int is_inter = 0;
  PMPI_Comm_test_inter(like, &is_inter);
  comm->is_inter = is_inter;
  PMPI_Comm_rank(like, &comm->number);
  MPI_Group group;
  PMPI_Comm_group(like, &group);
  comm->members = world_ranks(group, &comm->size);
  if (is_inter) {
    PMPI_Group_free(&group);
    PMPI_Comm_remote_group(like, &group);
  }
  comm->peer_ranks = world_ranks(group, &comm->peers);
  PMPI_Group_free(&group);
  if (comm->members && comm->peer_ranks) {
    declare(comm, parent, label, site);
  } else {
    ppc_handle_forget(PPC_COMM, PPC_KEY(made));
  }
}

bool ppc_comm_of_group(ppc_comm *comm, MPI_Group group, ppc_comm *parent, uint64_t label) {
  *comm = (ppc_comm){.handle.owners = 1};
  if (PMPI_Group_rank(group, &comm->number) != MPI_SUCCESS || comm->number == MPI_UNDEFINED) {
    return false;
  }
  comm->members = world_ranks(group, &comm->size);
  if (!comm->members) return false;
  comm->peer_ranks = world_ranks(group, &comm->peers);
  declare(comm, parent, label, 0);
  return true;
}
