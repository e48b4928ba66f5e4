// The library's collectives, by the usual algorithms for their sizes.
#pragma once

#include "rank/cluster/comms.h"

// The counts or offsets of a call, whichever type they have there.
typedef struct {
  const void *values;
  size_t width;
} ppc_numbers;

#define PPC_NUMBERS(array) ((ppc_numbers){(array), sizeof *(array)})

// A buffer with a block for each peer. Without counts they are all like `first`, and without
// offsets they follow each other.
typedef struct {
  ppc_block first;
  ppc_numbers counts;
  ppc_numbers offsets;
  const MPI_Datatype *types;  // The offsets are then in bytes.
  bool is_one;                // Every peer has the first.
} ppc_layout;

typedef struct ppc_collective {
  void (*run)(const struct ppc_collective *);
  ppc_comm *comm;
  ppc_layout out;
  ppc_layout in;
  int root;
  MPI_Op op;
  bool is_counted;  // among the task's messages
  int64_t tag;
} ppc_collective;

void ppc_barrier(const ppc_collective *call);
void ppc_broadcast(const ppc_collective *call);  // of `out`
void ppc_scatter(const ppc_collective *call);
void ppc_gather(const ppc_collective *call);
void ppc_gather_to_all(const ppc_collective *call);
void ppc_all_to_all(const ppc_collective *call);
void ppc_trade_with_neighbours(const ppc_collective *call);

void ppc_reduce(const ppc_collective *call);
void ppc_reduce_to_all(const ppc_collective *call);
void ppc_reduce_and_scatter(const ppc_collective *call);  // `out` has a block for each rank
void ppc_scan(const ppc_collective *call);
void ppc_scan_before(const ppc_collective *call);

// Gives it its turn on the communicator, and returns it.
ppc_collective *ppc_collective_numbered(ppc_collective *call);

// In the background. It must be numbered.
ppc_request *ppc_collective_start(const void *call);

// For the library's own needs.
void ppc_barrier_on(ppc_comm *comm);
void ppc_share_from(ppc_comm *comm, int root, void *bytes, size_t size);
void ppc_share_all(ppc_comm *comm, const void *own, void *all, size_t size);
