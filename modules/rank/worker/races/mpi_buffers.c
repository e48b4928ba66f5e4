// MPI is not built for ThreadSanitizer, so these wrappers tell it what the usual calls read and
// write. They do so afterwards, when the arguments are known to be sound.
#include <mpi.h>
#include <ppc/task.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the runtime chooses these names.
void __tsan_read_range_pc(const void *start, size_t bytes, void *caller);
void __tsan_write_range_pc(const void *start, size_t bytes, void *caller);
// NOLINTEND(bugprone-reserved-identifier)

// It reports an address once, so MPI's own memcpy must not take that turn. These ignore writes too.
void AnnotateIgnoreReadsBegin(const char *file, int line);
void AnnotateIgnoreReadsEnd(const char *file, int line);

typedef struct {
  void *caller;
  MPI_Comm comm;
  int rank;
  int ranks;
} call;

// One buffer of a call. With `counts`, it has a block for each rank.
typedef struct {
  const void *buffer;
  MPI_Datatype type;
  int count;
  const int *counts;
  const int *offsets;
} side;

typedef enum { READS, WRITES } use;

// Returns false where the call's buffers are not followed.
static bool look_at(call *made) {
  int is_inter = 0;
  PMPI_Comm_test_inter(made->comm, &is_inter);
  PMPI_Comm_rank(made->comm, &made->rank);
  PMPI_Comm_size(made->comm, &made->ranks);
  return !is_inter;
}

// A type with gaps is left out, since other threads may rightly use those.
static void touch_block(const call *made, use how, side data, MPI_Aint offset) {
  if (data.buffer == MPI_IN_PLACE || !data.buffer || data.count <= 0) return;
  int size = 0;
  MPI_Aint start = 0;
  MPI_Aint extent = 0;
  MPI_Aint true_extent = 0;
  PMPI_Type_size(data.type, &size);
  PMPI_Type_get_extent(data.type, &start, &extent);
  PMPI_Type_get_true_extent(data.type, &start, &true_extent);
  if (size != extent || size != true_extent) return;
  (how == WRITES ? __tsan_write_range_pc : __tsan_read_range_pc)(
      (const char *)data.buffer + start + offset * extent, (size_t)data.count * size, made->caller);
}

static void touch(const call *made, use how, side data) { touch_block(made, how, data, 0); }

static void touch_all(const call *made, use how, side data, bool skips_own) {
  for (int rank = 0; rank < made->ranks; rank++) {
    if (data.counts) data.count = data.counts[rank];
    if (skips_own && rank == made->rank) continue;
    touch_block(made, how, data, data.counts ? data.offsets[rank] : (MPI_Aint)rank * data.count);
  }
}

static void note_send(const call *made, side data, int to) {
  if (to != MPI_PROC_NULL) touch(made, READS, data);
}

// Only as far as the message went.
static void note_receive(const call *made, side data, const MPI_Status *status) {
  PMPI_Get_count(status, data.type, &data.count);
  touch(made, WRITES, data);
}

static void reduce(const call *made, side from, const void *to, bool gets_result) {
  touch(made, READS, from);
  from.buffer = to;
  if (gets_result) touch(made, WRITES, from);
}

static void gather(const call *made, side own, side all, bool gets_all) {
  touch(made, READS, own);
  if (gets_all) touch_all(made, WRITES, all, own.buffer == MPI_IN_PLACE);
}

static void scatter(const call *made, side all, side own, int root) {
  if (made->rank == root) touch_all(made, READS, all, own.buffer == MPI_IN_PLACE);
  touch(made, WRITES, own);
}

static void exchange(const call *made, side from, side to) {
  if (from.buffer != MPI_IN_PLACE) touch_all(made, READS, from, false);
  touch_all(made, WRITES, to, from.buffer == MPI_IN_PLACE);
}

#define SIDE(...) ((side){__VA_ARGS__})
#define WRAP(name, parameters, arguments, effect)              \
  PPC_EXPORT int MPI_##name parameters {                       \
    call made[] = {{__builtin_return_address(0), comm, 0, 0}}; \
    __attribute__((unused)) MPI_Status status;                 \
    AnnotateIgnoreReadsBegin("", 0);                           \
    int error = PMPI_##name arguments;                         \
    AnnotateIgnoreReadsEnd("", 0);                             \
    if (error == MPI_SUCCESS && look_at(made)) (effect);       \
    return error;                                              \
  }

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each MPI has its own names.
// clang-format off
#define SENT const void *from, int count, MPI_Datatype type
#define SENT_BLOCKS const void *from, const int counts[], const int offsets[], MPI_Datatype type
#define GOT void *to, int room, MPI_Datatype to_type
#define GOT_BLOCKS void *to, const int rooms[], const int places[], MPI_Datatype to_type
#define REDUCED const void *from, void *to, int count, MPI_Datatype type, MPI_Op op
#define STATUS (wanted == MPI_STATUS_IGNORE ? &status : wanted)
#define FROM SIDE(from, type, count)
#define FROM_BLOCKS SIDE(from, type, 0, counts, offsets)
#define TO SIDE(to, to_type, room)
#define TO_BLOCKS SIDE(to, to_type, 0, rooms, places)

WRAP(Send, (SENT, int peer, int tag, MPI_Comm comm),
     (from, count, type, peer, tag, comm), note_send(made, FROM, peer))
WRAP(Ssend, (SENT, int peer, int tag, MPI_Comm comm),
     (from, count, type, peer, tag, comm), note_send(made, FROM, peer))
WRAP(Isend, (SENT, int peer, int tag, MPI_Comm comm, MPI_Request *request),
     (from, count, type, peer, tag, comm, request), note_send(made, FROM, peer))
WRAP(Recv, (GOT, int peer, int tag, MPI_Comm comm, MPI_Status *wanted),
     (to, room, to_type, peer, tag, comm, STATUS), note_receive(made, TO, STATUS))
WRAP(Sendrecv, (SENT, int peer, int tag, GOT, int source, int to_tag, MPI_Comm comm,
                MPI_Status *wanted),
     (from, count, type, peer, tag, to, room, to_type, source, to_tag, comm, STATUS),
     (note_send(made, FROM, peer), note_receive(made, TO, STATUS)))
WRAP(Bcast, (GOT, int root, MPI_Comm comm),
     (to, room, to_type, root, comm), touch(made, made->rank == root ? READS : WRITES, TO))
WRAP(Reduce, (REDUCED, int root, MPI_Comm comm),
     (from, to, count, type, op, root, comm), reduce(made, FROM, to, made->rank == root))
WRAP(Allreduce, (REDUCED, MPI_Comm comm),
     (from, to, count, type, op, comm), reduce(made, FROM, to, true))
WRAP(Scan, (REDUCED, MPI_Comm comm),
     (from, to, count, type, op, comm), reduce(made, FROM, to, true))
WRAP(Gather, (SENT, GOT, int root, MPI_Comm comm),
     (from, count, type, to, room, to_type, root, comm), gather(made, FROM, TO, made->rank == root))
WRAP(Gatherv, (SENT, GOT_BLOCKS, int root, MPI_Comm comm),
     (from, count, type, to, rooms, places, to_type, root, comm),
     gather(made, FROM, TO_BLOCKS, made->rank == root))
WRAP(Allgather, (SENT, GOT, MPI_Comm comm),
     (from, count, type, to, room, to_type, comm), gather(made, FROM, TO, true))
WRAP(Allgatherv, (SENT, GOT_BLOCKS, MPI_Comm comm),
     (from, count, type, to, rooms, places, to_type, comm), gather(made, FROM, TO_BLOCKS, true))
WRAP(Scatter, (SENT, GOT, int root, MPI_Comm comm),
     (from, count, type, to, room, to_type, root, comm), scatter(made, FROM, TO, root))
WRAP(Scatterv, (SENT_BLOCKS, GOT, int root, MPI_Comm comm),
     (from, counts, offsets, type, to, room, to_type, root, comm),
     scatter(made, FROM_BLOCKS, TO, root))
WRAP(Alltoall, (SENT, GOT, MPI_Comm comm),
     (from, count, type, to, room, to_type, comm), exchange(made, FROM, TO))
WRAP(Alltoallv, (SENT_BLOCKS, GOT_BLOCKS, MPI_Comm comm),
     (from, counts, offsets, type, to, rooms, places, to_type, comm),
     exchange(made, FROM_BLOCKS, TO_BLOCKS))
// clang-format on
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
