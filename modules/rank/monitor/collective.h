// A collective call, described so that one piece of code checks them all.
#pragma once

#include "rank/monitor/operation.h"

// An array argument, whose elements are wider in the large-count calls.
typedef struct {
  const void *values;
  size_t width;
} ppc_numbers;

typedef enum {
  PPC_ONE_BLOCK,
  PPC_EQUAL_BLOCKS,    // one after another, for each peer
  PPC_COUNTED_BLOCKS,  // the same, with a count for each
  PPC_PLACED_BLOCKS,   // a count and an offset in elements for each
  PPC_TYPED_BLOCKS,    // a count, an offset in bytes and a type for each
} ppc_layout;

typedef struct {
  ppc_layout layout;
  const void *buffer;
  MPI_Datatype type;
  MPI_Count count;
  ppc_numbers counts;
  ppc_numbers offsets;
  const MPI_Datatype *types;
} ppc_side;

typedef enum {
  PPC_NO_DATA,
  PPC_BROADCAST,
  PPC_FROM_ROOT,
  PPC_TO_ROOT,
  PPC_AMONG_ALL,
  PPC_TO_HIGHER_RANKS,
  PPC_REDUCE_AND_SCATTER,
  PPC_AMONG_NEIGHBOURS,
} ppc_flow;

typedef struct {
  ppc_flow flow;
  ppc_side send;
  ppc_side receive;
  int root;
  const MPI_Op *op;   // NULL without one
  uint64_t settings;  // a hash of other arguments that must be the same everywhere
} ppc_collective;

// Checks and announces the call. `*operation` is NULL if the monitor does not follow it.
int ppc_collective_begin(ppc_operation **operation, MPI_Comm mpi, const ppc_collective *call,
                         bool outlives_call);

// For a nonblocking call: the buffer to give MPI in the place of the program's. Takes NULL.
void *ppc_collective_stage(ppc_operation *operation, void *receive_buffer);

// For a blocking call: waits until every rank has made it. Takes NULL.
void ppc_collective_await(ppc_operation *operation);

// These come after MPI's own call, and pass on its `error`. Both take NULL.
int ppc_collective_end(ppc_operation *operation, int error);
int ppc_collective_hand_over(ppc_operation *operation, int error, MPI_Request *request);

// All of it, for a call that moves no data.
int ppc_collective_meet(MPI_Comm mpi, uint64_t settings, ppc_comm **comm);
void ppc_collective_meet_on(ppc_comm *comm, uint64_t settings);

// A number for each, and 0 for any other.
uint32_t ppc_predefined_operator(MPI_Op op);
