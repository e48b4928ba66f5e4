#include "rank/simulator/traffic.h"

#include <smpi/smpi.h>

#include "rank/simulator/bursts.h"

static struct {
  uint64_t messages;
  uint64_t bytes;
} sent[PPC_MAX_SIMULATED_RANKS];

void ppc_traffic_reset(void) {
  sent[ppc_current_rank()].messages = sent[ppc_current_rank()].bytes = 0;
}

void ppc_traffic_report(ppc_wire_done *done) {
  done->messages = sent[ppc_current_rank()].messages;
  done->bytes = sent[ppc_current_rank()].bytes;
}

static void count_one(int peer, int count, MPI_Datatype type) {
  int size = 0;
  if (peer == MPI_PROC_NULL || (count > 0 && PMPI_Type_size(type, &size) != MPI_SUCCESS)) return;
  sent[ppc_current_rank()].messages++;
  sent[ppc_current_rank()].bytes += (uint64_t)count * size;
}

static int rank_in(MPI_Comm comm) {
  int rank = 0;
  PMPI_Comm_rank(comm, &rank);
  return rank;
}

// To each other rank: `counts[i]` elements, or without `counts`, `count`.
static void count_to_all(MPI_Comm comm, const int *counts, int count, MPI_Datatype type) {
  int size = 0;
  PMPI_Comm_size(comm, &size);
  for (int peer = 0, own = rank_in(comm); peer < size; peer++) {
    if (peer != own) count_one(peer, counts ? counts[peer] : count, type);
  }
}

#define UNPACK(...) __VA_ARGS__
#define COUNTS(name, parameters, arguments, counting) \
  int MPI_##name parameters {                         \
    int error = PMPI_##name arguments;                \
    if (error == MPI_SUCCESS) counting;               \
    return error;                                     \
  }
#define BOTH(name, immediate_name, parameters, arguments, counting)                    \
  COUNTS(name, (UNPACK parameters, MPI_Comm comm), (UNPACK arguments, comm), counting) \
  COUNTS(immediate_name, (UNPACK parameters, MPI_Comm comm, MPI_Request * request),    \
         (UNPACK arguments, comm, request), counting)

#define OUT const void *out, int count, MPI_Datatype type
#define IN void *in, int in_count, MPI_Datatype in_type
#define OUT_EACH const void *out, const int *counts, const int *offsets, MPI_Datatype type
#define IN_EACH void *in, const int *in_counts, const int *in_offsets, MPI_Datatype in_type
#define REDUCED const void *out, void *in, int count, MPI_Datatype type, MPI_Op op
#define TO_ROOT \
  if (rank_in(comm) != root) count_one(root, count, type)
#define FROM_ROOT(counts, count) \
  if (rank_in(comm) == root) count_to_all(comm, counts, count, type)
#define TO_ALL(counts, count, own_counts, own_count)                       \
  out == MPI_IN_PLACE ? count_to_all(comm, own_counts, own_count, in_type) \
                      : count_to_all(comm, counts, count, type)
#define SEND(name, immediate_name)                                                \
  BOTH(name, immediate_name, (OUT, int to, int tag), (out, count, type, to, tag), \
       count_one(to, count, type))

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): one row serves several calls.
// clang-format off
SEND(Send, Isend)
SEND(Ssend, Issend)
SEND(Bsend, Ibsend)
SEND(Rsend, Irsend)
COUNTS(Sendrecv, (OUT, int to, int tag, IN, int from, int in_tag, MPI_Comm comm, MPI_Status *status),
       (out, count, type, to, tag, in, in_count, in_type, from, in_tag, comm, status),
       count_one(to, count, type))
COUNTS(Sendrecv_replace, (void *out, int count, MPI_Datatype type, int to, int tag, int from,
       int in_tag, MPI_Comm comm, MPI_Status *status),
       (out, count, type, to, tag, from, in_tag, comm, status), count_one(to, count, type))
BOTH(Bcast, Ibcast, (void *out, int count, MPI_Datatype type, int root), (out, count, type, root),
     FROM_ROOT(NULL, count))
BOTH(Scatter, Iscatter, (OUT, IN, int root), (out, count, type, in, in_count, in_type, root),
     FROM_ROOT(NULL, count))
BOTH(Scatterv, Iscatterv, (OUT_EACH, IN, int root),
     (out, counts, offsets, type, in, in_count, in_type, root), FROM_ROOT(counts, 0))
BOTH(Gather, Igather, (OUT, IN, int root), (out, count, type, in, in_count, in_type, root), TO_ROOT)
BOTH(Gatherv, Igatherv, (OUT, IN_EACH, int root),
     (out, count, type, in, in_counts, in_offsets, in_type, root), TO_ROOT)
BOTH(Reduce, Ireduce, (REDUCED, int root), (out, in, count, type, op, root), TO_ROOT)
BOTH(Allreduce, Iallreduce, (REDUCED), (out, in, count, type, op),
     count_to_all(comm, NULL, count, type))
BOTH(Allgather, Iallgather, (OUT, IN), (out, count, type, in, in_count, in_type),
     TO_ALL(NULL, count, NULL, in_count))
BOTH(Allgatherv, Iallgatherv, (OUT, IN_EACH), (out, count, type, in, in_counts, in_offsets, in_type),
     TO_ALL(NULL, count, NULL, in_counts[rank_in(comm)]))
BOTH(Alltoall, Ialltoall, (OUT, IN), (out, count, type, in, in_count, in_type),
     TO_ALL(NULL, count, NULL, in_count))
BOTH(Alltoallv, Ialltoallv, (OUT_EACH, IN_EACH),
     (out, counts, offsets, type, in, in_counts, in_offsets, in_type), TO_ALL(counts, 0, in_counts, 0))
// clang-format on
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
