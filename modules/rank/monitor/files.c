// MPI's files: the calls at which their ranks meet, and the buffers of reads and writes.
#include <stdlib.h>

#include "rank/monitor/collective.h"
#include "rank/monitor/placement.h"
#include "rank/monitor/sites.h"

static ppc_map files;  // of ppc_comm

PPC_WRAPPER int MPI_File_open(MPI_Comm comm, const char *filename, int amode, MPI_Info info,
                              MPI_File *file) {
  PPC_CALL("MPI_File_open");
  ppc_comm *parent = NULL;
  PPC_TRY(ppc_collective_meet(comm, 0, &parent));
  ppc_process.uses_unchecked = true;
  PPC_TRY(PPC_UNLOCKED(PMPI_File_open(comm, filename, amode, info, file)));
  if (!parent) return MPI_SUCCESS;
  MPI_Group group;
  PMPI_Comm_group(comm, &group);
  ppc_comm *members = malloc(sizeof *members);
  ppc_comm_of_group(members, group, parent, PPC_LABEL_FILE);
  ppc_map_put(&files, PPC_KEY(*file), members);
  return PMPI_Group_free(&group);
}

static void meet(MPI_File file) {
  ppc_comm *members = ppc_map_get(&files, PPC_KEY(file));
  if (members && !ppc_is_inside_mpi(ppc_current_call()->caller)) ppc_collective_meet_on(members, 0);
}

PPC_WRAPPER int MPI_File_close(MPI_File *file) {
  PPC_CALL("MPI_File_close");
  if (file) meet(*file);
  ppc_comm *members = file ? ppc_map_remove(&files, PPC_KEY(*file)) : NULL;
  if (members) ppc_comm_clear(&members->handle);
  free(members);
  return PPC_UNLOCKED(PMPI_File_close(file));
}

// A file returns its errors, so MPI itself is left to refuse a wrong argument. A read may stop at
// the end of the file, and so fit a buffer that its count does not.
static void locate_written(const void *buffer, MPI_Count count, MPI_Datatype type) {
  ppc_region region;
  if (buffer && count > 0 && type != MPI_DATATYPE_NULL &&
      !ppc_is_inside_mpi(ppc_current_call()->caller) &&
      ppc_region_make(&region, MPI_COMM_SELF, buffer, 0, count, type, false) == MPI_SUCCESS)
    ppc_region_locate(&region, PPC_DATA);
}

#define UNPACK(...) __VA_ARGS__
#define WRAP(name, parameters, arguments, before)                    \
  PPC_WRAPPER int MPI_File_##name(MPI_File file UNPACK parameters) { \
    PPC_CALL("MPI_File_" #name);                                     \
    before;                                                          \
    return PPC_UNLOCKED(PMPI_File_##name(file UNPACK arguments));    \
  }

// clang-format off
#define DATA(BUFFER, COUNT) BUFFER *buffer, COUNT count, MPI_Datatype type
#define TOGETHER(way, suffix, BUFFER, COUNT, check)                                                \
  WRAP(way##_all##suffix, (, DATA(BUFFER, COUNT), MPI_Status *status),                             \
       (, buffer, count, type, status), check; meet(file))                                         \
  WRAP(way##_ordered##suffix, (, DATA(BUFFER, COUNT), MPI_Status *status),                         \
       (, buffer, count, type, status), check; meet(file))                                         \
  WRAP(way##_at_all##suffix, (, MPI_Offset offset, DATA(BUFFER, COUNT), MPI_Status *status),       \
       (, offset, buffer, count, type, status), check; meet(file))                                 \
  WRAP(way##_all_begin##suffix, (, DATA(BUFFER, COUNT)), (, buffer, count, type), check; meet(file)) \
  WRAP(way##_ordered_begin##suffix, (, DATA(BUFFER, COUNT)), (, buffer, count, type), check; meet(file)) \
  WRAP(way##_at_all_begin##suffix, (, MPI_Offset offset, DATA(BUFFER, COUNT)),                     \
       (, offset, buffer, count, type), check; meet(file))
#define TABLE(suffix, COUNT)                                                                       \
  TOGETHER(read, suffix, void, COUNT, )                                                            \
  TOGETHER(write, suffix, const void, COUNT, locate_written(buffer, count, type))                  \
  WRAP(write##suffix, (, DATA(const void, COUNT), MPI_Status *status),                             \
       (, buffer, count, type, status), locate_written(buffer, count, type))                       \
  WRAP(write_at##suffix, (, MPI_Offset offset, DATA(const void, COUNT), MPI_Status *status),       \
       (, offset, buffer, count, type, status), locate_written(buffer, count, type))

TABLE(, int)
#if MPI_VERSION >= 4
TABLE(_c, MPI_Count)
#endif
WRAP(set_view, (, MPI_Offset start, MPI_Datatype element, MPI_Datatype layout, const char *encoding,
     MPI_Info info), (, start, element, layout, encoding, info), meet(file))
WRAP(set_size, (, MPI_Offset size), (, size), meet(file))
WRAP(preallocate, (, MPI_Offset size), (, size), meet(file))
WRAP(set_info, (, MPI_Info info), (, info), meet(file))
WRAP(set_atomicity, (, int flag), (, flag), meet(file))
WRAP(seek_shared, (, MPI_Offset offset, int whence), (, offset, whence), meet(file))
WRAP(sync, (), (), meet(file))
// clang-format on
