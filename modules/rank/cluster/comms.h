// Communicators. Each has a real one of one rank for its handle, attributes and error handler.
#pragma once

#include "rank/cluster/groups.h"
#include "rank/cluster/requests.h"

typedef struct {
  int count;
  int *ranks;
  int *weights;  // or NULL
} ppc_neighbours;

typedef struct {
  int kind;      // as MPI_Topo_test has it
  int size;      // dimensions, or nodes
  int *extents;  // or each node's last edge
  int *periods;  // or the edges
  ppc_neighbours sources;
  ppc_neighbours destinations;
} ppc_topology;

typedef struct ppc_comm {
  struct ppc_comm *next;
  MPI_Comm handle;
  uint64_t context;
  const ppc_group *local;
  const ppc_group *remote;  // the same, but in an intercommunicator
  int rank;
  int64_t collectives;  // so far
  const ppc_topology *topology;
  struct ppc_comm *merged;  // both groups of an intercommunicator
} ppc_comm;

// A context for the task's messages is followed by the library's.
enum { PPC_TASK_CONTEXT, PPC_LIBRARY_CONTEXT, PPC_CONTEXTS };

void ppc_comms_open(void);

ppc_comm *ppc_comm_of(MPI_Comm handle);

// Without a handle. Every member must give the same context, which one of them has made.
ppc_comm *ppc_comm_new(uint64_t context, const ppc_group *local, const ppc_group *remote);
uint64_t ppc_fresh_context(void);

MPI_Comm ppc_comm_publish(ppc_comm *comm, MPI_Comm real);

// `peer` and `tag` may be MPI's wildcards.
ppc_address ppc_address_in(const ppc_comm *comm, int context, int peer, int64_t tag);
