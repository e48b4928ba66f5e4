#include "rank/cluster/collective.h"

#include "rank/cluster/completion.h"

ppc_collective *ppc_collective_numbered(ppc_collective *call) {
  call->tag = call->comm->collectives++;
  return call;
}

static void run_now(ppc_collective call) { call.run(ppc_collective_numbered(&call)); }

static void run_and_free(void *data) {
  ppc_collective *call = data;
  call->run(call);
  free(call);
}

ppc_request *ppc_collective_start(const void *call) {
  ppc_collective *copy = PPC_NEW(ppc_collective);
  *copy = *(const ppc_collective *)call;
  return ppc_start_in_background(run_and_free, copy);
}

void ppc_barrier_on(ppc_comm *comm) { run_now((ppc_collective){ppc_barrier, comm}); }

void ppc_share_from(ppc_comm *comm, int root, void *bytes, size_t size) {
  run_now((ppc_collective){
      ppc_broadcast, comm, {PPC_BYTES(bytes, size), .is_one = true}, .root = root});
}

void ppc_share_all(ppc_comm *comm, const void *own, void *all, size_t size) {
  run_now(
      (ppc_collective){ppc_gather_to_all, comm, {PPC_BYTES(own, size)}, {PPC_BYTES(all, size)}});
}

// clang-format off
#define CALL(...) ((ppc_collective){.comm = ppc_comm_of(comm), .is_counted = true, .run = __VA_ARGS__})
#define COLLECTIVE(name, immediate, c, parameters, ...)                                           \
  PPC_CALL(name##c, (PPC_UNPACK parameters MPI_Comm comm), run_now(CALL(__VA_ARGS__))) \
  PPC_CALL(immediate##c, (PPC_UNPACK parameters MPI_Comm comm, MPI_Request *request),             \
           *request = ppc_hand_out(ppc_collective_start(ppc_collective_numbered(&CALL(__VA_ARGS__)))))                     \
  PPC_SINCE_MPI_4(                                                                                \
  PPC_CALL(name##_init##c, (PPC_UNPACK parameters MPI_Comm comm, MPI_Info info, MPI_Request *request), \
           *request = ppc_hand_out_plan(ppc_collective_start, ppc_collective_numbered(&CALL(__VA_ARGS__)), sizeof(ppc_collective))))

// The parameters of one buffer, and its layout.
#define EVEN(side, Count) void *side, Count side##_count, MPI_Datatype side##_type,
#define VARIED(side, Count, Offset) \
  void *side, const Count side##_counts[], const Offset side##_offsets[], MPI_Datatype side##_type,
#define TYPED(side, Count, Offset) \
  void *side, const Count side##_counts[], const Offset side##_offsets[], const MPI_Datatype side##_types[],
#define EACH(side) .side = {PPC_BLOCK(side, side##_count, side##_type)}
#define ONE(side) .side = {PPC_BLOCK(side, side##_count, side##_type), .is_one = true}
#define EACH_VARIED(side) \
  .side = {PPC_BLOCK(side, 0, side##_type), PPC_NUMBERS(side##_counts), PPC_NUMBERS(side##_offsets)}
#define EACH_TYPED(side) \
  .side = {PPC_BYTES(side, 0), PPC_NUMBERS(side##_counts), PPC_NUMBERS(side##_offsets), side##_types}
#define REDUCED(Count) const void *out, void *in, Count count, MPI_Datatype type, MPI_Op op,
#define COMBINED .out = {PPC_BLOCK(out, count, type)}, .in = {PPC_BLOCK(in, count, type)}, .op = op

#define TO_ALL(gather, igather, alltoall, ialltoall, run_gather, run_alltoall, c, Count, Offset, Far) \
  COLLECTIVE(gather, igather, c, (const EVEN(out, Count) EVEN(in, Count)),                        \
             run_gather, ONE(out), EACH(in))                                                      \
  COLLECTIVE(gather##v, igather##v, c, (const EVEN(out, Count) VARIED(in, Count, Offset)),        \
             run_gather, ONE(out), EACH_VARIED(in))                                               \
  COLLECTIVE(alltoall, ialltoall, c, (const EVEN(out, Count) EVEN(in, Count)),                    \
             run_alltoall, EACH(out), EACH(in))                                                   \
  COLLECTIVE(alltoall##v, ialltoall##v, c,                                                        \
             (const VARIED(out, Count, Offset) VARIED(in, Count, Offset)),                        \
             run_alltoall, EACH_VARIED(out), EACH_VARIED(in))                                     \
  COLLECTIVE(alltoall##w, ialltoall##w, c, (const TYPED(out, Count, Far) TYPED(in, Count, Far)),  \
             run_alltoall, EACH_TYPED(out), EACH_TYPED(in))

#define TABLE(c, Count, Offset)                                                                   \
  COLLECTIVE(Bcast, Ibcast, c, (EVEN(out, Count) int root,), ppc_broadcast, ONE(out), .root = root) \
  COLLECTIVE(Scatter, Iscatter, c, (const EVEN(out, Count) EVEN(in, Count) int root,),            \
             ppc_scatter, EACH(out), ONE(in), .root = root)                                       \
  COLLECTIVE(Scatterv, Iscatterv, c, (const VARIED(out, Count, Offset) EVEN(in, Count) int root,), \
             ppc_scatter, EACH_VARIED(out), ONE(in), .root = root)                                \
  COLLECTIVE(Gather, Igather, c, (const EVEN(out, Count) EVEN(in, Count) int root,),              \
             ppc_gather, ONE(out), EACH(in), .root = root)                                        \
  COLLECTIVE(Gatherv, Igatherv, c, (const EVEN(out, Count) VARIED(in, Count, Offset) int root,),  \
             ppc_gather, ONE(out), EACH_VARIED(in), .root = root)                                 \
  TO_ALL(Allgather, Iallgather, Alltoall, Ialltoall, ppc_gather_to_all, ppc_all_to_all,           \
         c, Count, Offset, Offset)                                                                \
  TO_ALL(Neighbor_allgather, Ineighbor_allgather, Neighbor_alltoall, Ineighbor_alltoall,          \
         ppc_trade_with_neighbours, ppc_trade_with_neighbours, c, Count, Offset, MPI_Aint)        \
  COLLECTIVE(Reduce, Ireduce, c, (REDUCED(Count) int root,), ppc_reduce, COMBINED, .root = root)  \
  COLLECTIVE(Allreduce, Iallreduce, c, (REDUCED(Count)), ppc_reduce_to_all, COMBINED)             \
  COLLECTIVE(Scan, Iscan, c, (REDUCED(Count)), ppc_scan, COMBINED)                                \
  COLLECTIVE(Exscan, Iexscan, c, (REDUCED(Count)), ppc_scan_before, COMBINED)                     \
  COLLECTIVE(Reduce_scatter_block, Ireduce_scatter_block, c, (REDUCED(Count)),                    \
             ppc_reduce_and_scatter, COMBINED)                                                    \
  COLLECTIVE(Reduce_scatter, Ireduce_scatter, c,                                                  \
             (const void *out, void *in, const Count counts[], MPI_Datatype type, MPI_Op op,),    \
             ppc_reduce_and_scatter, .out = {PPC_BLOCK(out, 0, type), PPC_NUMBERS(counts)},       \
             .in = {PPC_BLOCK(in, 0, type)}, .op = op)

PPC_FOR_ALL_COUNTS(TABLE)
COLLECTIVE(Barrier, Ibarrier, , (), ppc_barrier)
// clang-format on
