// What the monitor knows of a datatype: its signature, and which bytes it covers.
#pragma once

#include "rank/monitor/handles.h"

// The large-count form of a call, where MPI has one.
#if MPI_VERSION >= 4
#define PPC_LARGE(name) PMPI_##name##_c
typedef MPI_Count ppc_count;
#else
#define PPC_LARGE(name) PMPI_##name
typedef int ppc_count;
#endif

// `runs`, `repeats` times over. There are no runs if the signature is unknown or too long.
typedef struct {
  ppc_type_run *runs;
  size_t count;
  uint64_t repeats;
  bool has_addresses;  // It was made with byte offsets, so it may span several variables.
  ppc_member members[PPC_MAX_MEMBERS];  // the first ones, if it is a struct or only resizes one
  int member_count;
} ppc_signature;

typedef struct {
  MPI_Count offset;
  MPI_Count bytes;
} ppc_block;

enum { PPC_MAX_BLOCKS = 2048 };

typedef struct {
  ppc_handle handle;
  bool uncommitted;
  bool described;  // what follows is filled in
  bool predefined;
  MPI_Count size;
  MPI_Count extent;
  MPI_Count true_start;
  MPI_Count true_extent;
  ppc_signature signature;
  uint64_t signature_id;
  bool laid_out;  // what follows is filled in
  bool overlaps_itself;
  ppc_block *blocks;  // of one element; none if they are too many or too far apart
  size_t block_count;
} ppc_datatype;

static inline MPI_Datatype ppc_datatype_mpi(const ppc_datatype *type) {
  return (MPI_Datatype)type->handle.key;
}

// Refuses a type that cannot be used to communicate.
int ppc_datatype_resolve(MPI_Comm comm, MPI_Datatype mpi, ppc_datatype **type);

// `made_at` is 0 if the program need not free it.
void ppc_datatype_adopt(MPI_Datatype mpi, bool committed, uint32_t made_at);

// Returns its id, or 0 for no runs.
uint64_t ppc_signature_declare(const ppc_type_run *runs, size_t count);

void ppc_datatype_lay_out(ppc_datatype *type);

// The caller frees the runs.
ppc_signature ppc_signature_of(MPI_Datatype mpi);

// How many types it was made from.
MPI_Count ppc_datatype_member_count(MPI_Datatype mpi);
bool ppc_datatype_is_predefined(MPI_Datatype mpi);
