// Works out a type's signature from how MPI says that it was made.
#include <stdlib.h>
#include <string.h>

#include "rank/monitor/datatypes.h"

typedef struct {
  int combiner;
  ppc_count integers, addresses, counts, types;
} envelope;

static envelope envelope_of(MPI_Datatype mpi) {
  envelope sizes = {0};
#if MPI_VERSION >= 4
  PMPI_Type_get_envelope_c(mpi, &sizes.integers, &sizes.addresses, &sizes.counts, &sizes.types,
                           &sizes.combiner);
#else
  PMPI_Type_get_envelope(mpi, &sizes.integers, &sizes.addresses, &sizes.types, &sizes.combiner);
#endif
  return sizes;
}

MPI_Count ppc_datatype_member_count(MPI_Datatype mpi) { return envelope_of(mpi).types; }

bool ppc_datatype_is_predefined(MPI_Datatype mpi) {
  envelope sizes = envelope_of(mpi);
  return sizes.types == 0 && sizes.combiner != MPI_COMBINER_STRUCT;
}

static MPI_Count size_of(MPI_Datatype mpi) {
  MPI_Count size = 0;
  PMPI_Type_size_x(mpi, &size);
  return size;
}

static ppc_signature signature_with(const ppc_type_run *runs, size_t count, uint64_t repeats) {
  return (ppc_signature){memcpy(malloc(count * sizeof *runs), runs, count * sizeof *runs), count,
                         repeats};
}

#define MPI_NAME(name, ...) MPI_##name,

static ppc_signature of_predefined(MPI_Datatype mpi) {
  const MPI_Datatype basics[] = {PPC_BASIC_TYPES(MPI_NAME)};
  for (uint64_t basic = 0; basic < PPC_BASIC_TYPE_COUNT; basic++) {
    if (mpi == basics[basic]) return signature_with(&(ppc_type_run){basic, 1}, 1, 1);
  }
  if (mpi == MPI_2INT) return signature_with(&(ppc_type_run){PPC_BASIC_INT, 1}, 1, 2);
  const struct {
    MPI_Datatype pair;
    ppc_basic_id first;
  } pairs[] = {{MPI_FLOAT_INT, PPC_BASIC_FLOAT},
               {MPI_DOUBLE_INT, PPC_BASIC_DOUBLE},
               {MPI_LONG_INT, PPC_BASIC_LONG},
               {MPI_SHORT_INT, PPC_BASIC_SHORT},
               {MPI_LONG_DOUBLE_INT, PPC_BASIC_LONG_DOUBLE}};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
    if (mpi != pairs[i].pair) continue;
    ppc_signature pair =
        signature_with((ppc_type_run[]){{pairs[i].first, 1}, {PPC_BASIC_INT, 1}}, 2, 1);
    uint32_t first_size = ppc_basic_types[pairs[i].first].size;
    pair.members[pair.member_count++] = (ppc_member){0, pair.runs[0]};
    pair.members[pair.member_count++] =
        (ppc_member){first_size > sizeof(int) ? first_size : (uint32_t)sizeof(int), pair.runs[1]};
    return pair;
  }
  return (ppc_signature){0};
}

static bool append_run(ppc_signature *whole, uint64_t basic, uint64_t count) {
  if (whole->count > 0 && whole->runs[whole->count - 1].basic == basic) {
    whole->runs[whole->count - 1].count += count;
    return true;
  }
  if (whole->count == PPC_MAX_RUNS) return false;
  whole->runs[whole->count++] = (ppc_type_run){basic, count};
  return true;
}

static bool append_member(ppc_signature *whole, MPI_Datatype mpi, uint64_t length) {
  if (length == 0 || size_of(mpi) == 0) return true;
  ppc_signature part = ppc_signature_of(mpi);
  uint64_t repeats = length * part.repeats;
  bool fits = part.count > 0;
  if (part.count == 1) fits = append_run(whole, part.runs[0].basic, repeats);
  for (uint64_t i = 0; fits && part.count > 1 && i < repeats * part.count; i++) {
    fits = append_run(whole, part.runs[i % part.count].basic, part.runs[i % part.count].count);
  }
  free(part.runs);
  return fits;
}

// A signature of one basic type always has the run {basic, 1}.
static ppc_signature of_struct(envelope sizes, const int *integers, const MPI_Count *counts,
                               const MPI_Datatype *members) {
  ppc_signature whole = {calloc(PPC_MAX_RUNS, sizeof(ppc_type_run)), 0, 1};
  bool fits = true;
  for (ppc_count i = 0; fits && i < sizes.types; i++) {
    fits = append_member(&whole, members[i], sizes.counts ? counts[i + 1] : integers[i + 1]);
  }
  if (!fits) whole.count = 0;
  if (whole.count == 1) {
    whole.repeats = whole.runs[0].count;
    whole.runs[0].count = 1;
  }
  whole.runs = reallocarray(whole.runs, whole.count + 1, sizeof *whole.runs);
  return whole;
}

static void list_members(ppc_signature *whole, envelope sizes, const int *integers,
                         const MPI_Aint *addresses, const MPI_Datatype *members) {
  for (ppc_count i = 0; i < sizes.addresses && whole->member_count < PPC_MAX_MEMBERS; i++) {
    ppc_signature part = of_predefined(members[i]);
    if (part.count == 1 && integers[i + 1] > 0) {
      whole->members[whole->member_count++] =
          (ppc_member){addresses[i], {part.runs[0].basic, part.repeats * integers[i + 1]}};
    }
    free(part.runs);
  }
}

ppc_signature ppc_signature_of(MPI_Datatype mpi) {
  envelope sizes = envelope_of(mpi);
  if (sizes.types == 0) return of_predefined(mpi);
  int *integers = calloc(sizes.integers + 1, sizeof *integers);
  MPI_Aint *addresses = calloc(sizes.addresses + 1, sizeof *addresses);
  MPI_Count *counts = calloc(sizes.counts + 1, sizeof *counts);
  MPI_Datatype *members = calloc(sizes.types, sizeof(MPI_Datatype));
#if MPI_VERSION >= 4
  PMPI_Type_get_contents_c(mpi, sizes.integers, sizes.addresses, sizes.counts, sizes.types,
                           integers, addresses, counts, members);
#else
  PMPI_Type_get_contents(mpi, sizes.integers, sizes.addresses, sizes.types, integers, addresses,
                         members);
#endif
  ppc_signature signature;
  if (sizes.types > 1) {
    signature = of_struct(sizes, integers, counts, members);
  } else {  // Every other constructor only repeats one type.
    signature = ppc_signature_of(members[0]);
    MPI_Count member_size = size_of(members[0]);
    signature.repeats *= member_size ? size_of(mpi) / member_size : 0;
  }
  if (sizes.combiner != MPI_COMBINER_RESIZED && sizes.combiner != MPI_COMBINER_DUP)
    signature.member_count = 0;
  if (sizes.combiner == MPI_COMBINER_STRUCT)
    list_members(&signature, sizes, integers, addresses, members);
  signature.has_addresses |=
      sizes.combiner == MPI_COMBINER_STRUCT || sizes.combiner == MPI_COMBINER_HVECTOR ||
      sizes.combiner == MPI_COMBINER_HINDEXED || sizes.combiner == MPI_COMBINER_HINDEXED_BLOCK;
  for (ppc_count i = 0; i < sizes.types; i++) {
    if (!ppc_datatype_is_predefined(members[i])) PMPI_Type_free(&members[i]);
  }
  free(integers);
  free(addresses);
  free(counts);
  free(members);
  return signature;
}
