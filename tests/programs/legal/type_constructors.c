// Sends between every two of many types whose signature is four ints.
// expect: passed
// options: -n 2
#include "../program.h"

enum { TYPES = 16, ROOM = 32, MIDDLE = 8, INT = sizeof(int) };

static struct {
  MPI_Datatype type;
  int count;
  int places[4];
} layouts[TYPES];
static int made;

static MPI_Datatype *add(int count, int a, int b, int c, int d) {
  layouts[made].count = count;
  memcpy(layouts[made].places, (int[]){a, b, c, d}, sizeof layouts[made].places);
  return &layouts[made++].type;
}

static void make_types(void) {
  MPI_Datatype pair;  // A part of another type needs no commit, and may be freed before it.
  MPI_Type_contiguous(2, MPI_INT, &pair);
  MPI_Type_dup(MPI_INT, add(4, 0, 1, 2, 3));
  MPI_Type_dup(MPI_2INT, add(2, 0, 1, 2, 3));
  MPI_Type_contiguous(2, pair, add(1, 0, 1, 2, 3));
  MPI_Type_vector(2, 2, 3, MPI_INT, add(1, 0, 1, 3, 4));
  MPI_Type_vector(4, 1, -2, MPI_INT, add(1, 0, -2, -4, -6));
  MPI_Type_create_hvector(2, 1, (MPI_Aint)5 * INT, pair, add(1, 0, 1, 5, 6));
  MPI_Type_indexed(3, (int[]){3, 0, 1}, (int[]){4, 5, 0}, MPI_INT, add(1, 4, 5, 6, 0));
  MPI_Type_create_hindexed(2, (int[]){1, 3}, (MPI_Aint[]){-INT, INT}, MPI_INT, add(1, -1, 1, 2, 3));
  MPI_Type_create_indexed_block(2, 1, (int[]){3, 1}, pair, add(1, 6, 7, 2, 3));
  MPI_Type_create_hindexed_block(2, 2, (MPI_Aint[]){3 * INT, 0}, MPI_INT, add(1, 3, 4, 0, 1));
  MPI_Type_create_struct(3, (int[]){1, 0, 2}, (MPI_Aint[]){0, 0, 4 * INT},
                         (MPI_Datatype[]){pair, MPI_DOUBLE, MPI_INT}, add(1, 0, 1, 4, 5));
  MPI_Type_create_subarray(2, (int[]){3, 4}, (int[]){2, 2}, (int[]){1, 2}, MPI_ORDER_C, MPI_INT,
                           add(1, 6, 7, 10, 11));
  MPI_Type_create_subarray(2, (int[]){3, 4}, (int[]){2, 2}, (int[]){1, 0}, MPI_ORDER_FORTRAN,
                           MPI_INT, add(1, 1, 2, 4, 5));
  MPI_Type_create_darray(4, 1, 2, (int[]){4, 4},
                         (int[]){MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC},
                         (int[]){MPI_DISTRIBUTE_DFLT_DARG, 1}, (int[]){2, 2}, MPI_ORDER_C, MPI_INT,
                         add(1, 1, 3, 5, 7));
  MPI_Type_create_resized(MPI_INT, -INT, 3 * INT, add(4, 0, 3, 6, 9));
  MPI_Type_dup(layouts[3].type, add(1, 0, 1, 3, 4));
  MPI_Type_free(&pair);
}

PROGRAM() {
  make_types();
  for (int i = 0; i < TYPES; i++) MPI_Type_commit(&layouts[i].type);
  for (int from = 0; from < TYPES; from++) {
    int out[ROOM], in[TYPES][ROOM] = {{0}};
    MPI_Request requests[TYPES];
    fill(out, ROOM, 100);
    for (int to = 0; to < TYPES; to++) {
      MPI_Irecv(in[to] + MIDDLE, layouts[to].count, layouts[to].type, left, to, WORLD,
                &requests[to]);
    }
    for (int to = 0; to < TYPES; to++) {
      MPI_Send(out + MIDDLE, layouts[from].count, layouts[from].type, right, to, WORLD);
    }
    MPI_Waitall(TYPES, requests, MPI_STATUSES_IGNORE);
    for (int to = 0; to < TYPES; to++) {
      for (int i = 0; i < 4; i++) {
        CHECK(in[to][MIDDLE + layouts[to].places[i]] == out[MIDDLE + layouts[from].places[i]]);
      }
    }
  }
  for (int i = 0; i < TYPES; i++) MPI_Type_free(&layouts[i].type);
}
