// Writes and reads a shared file while point-to-point requests are pending.
// expect: passed
// options: -n 3
#include <unistd.h>

#include "../program.h"

PROGRAM() {
  char path[] = "/tmp/ppc-io-XXXXXX";
  int out[2] = {rank, rank + size}, all[6], in;
  MPI_File file;
  MPI_Datatype spaced, element, view;
  MPI_Group group;
  MPI_Offset start;
  MPI_Request requests[3];
  char representation[MPI_MAX_DATAREP_STRING];
  if (rank == 0) CHECK(close(mkstemp(path)) == 0);
  MPI_Bcast(path, sizeof path, MPI_CHAR, 0, WORLD);
  MPI_Irecv(&in, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[0]);
  CHECK(MPI_File_open(WORLD, path, MPI_MODE_RDWR, MPI_INFO_NULL, &file) == MPI_SUCCESS);
  MPI_Barrier(WORLD);
  if (rank == 0) unlink(path);

  MPI_Type_create_resized(MPI_INT, 0, 3 * sizeof(int), &spaced);
  MPI_Type_commit(&spaced);
  MPI_File_set_view(file, rank * (MPI_Offset)sizeof(int), MPI_INT, spaced, "native", MPI_INFO_NULL);
  MPI_Type_free(&spaced);
  MPI_File_write_all(file, out, 2, MPI_INT, MPI_STATUS_IGNORE);
  MPI_File_sync(file);
  MPI_Barrier(WORLD);
  MPI_File_sync(file);

  // These handles come from no constructor, and must be freed all the same.
  MPI_File_get_view(file, &start, &element, &view, representation);
  MPI_Type_free(&view);
  MPI_File_get_group(file, &group);
  MPI_Group_free(&group);

  MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
  MPI_File_iread_at(file, 0, all, 6, MPI_INT, &requests[1]);
  MPI_Isend(&rank, 1, MPI_INT, right, 0, WORLD, &requests[2]);
  MPI_Waitall(3, requests, MPI_STATUSES_IGNORE);
  CHECK(is_filled(all, 6, 0) && in == left);
  MPI_File_close(&file);
}
