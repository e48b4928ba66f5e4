// Matches mixed signatures that are grouped differently, and types got from other types.
// expect: passed
// options: -n 2
#include <stddef.h>

#include "../program.h"

typedef struct {
  double real;
  int number;
} pair;

static void carry(int out_count, MPI_Datatype out_type, int in_count, MPI_Datatype in_type) {
  const pair out[2] = {{0.5, 1}, {2.5, 3}};
  pair in[2] = {{0, 0}, {0, 0}};
  MPI_Sendrecv(out, out_count, out_type, right, 0, in, in_count, in_type, left, 0, WORLD,
               MPI_STATUS_IGNORE);
  CHECK(in[0].real == 0.5 && in[0].number == 1 && in[1].real == 2.5 && in[1].number == 3);
}

PROGRAM() {
  const MPI_Aint number = offsetof(pair, number), second = sizeof(pair);
  MPI_Datatype own, middle, shifted, two, inner, copy, repeated, sized;
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, number},
                         (MPI_Datatype[]){MPI_DOUBLE, MPI_INT}, &own);
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){number, second},
                         (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &middle);
  MPI_Type_create_struct(3, (int[]){1, 1, 1}, (MPI_Aint[]){0, 0, second + number},
                         (MPI_Datatype[]){MPI_DOUBLE, middle, MPI_INT}, &shifted);
  MPI_Type_commit(&own);
  MPI_Type_commit(&own);
  MPI_Type_commit(&shifted);
  carry(2, MPI_DOUBLE_INT, 2, own);
  carry(2, own, 1, shifted);
  carry(1, shifted, 2, MPI_DOUBLE_INT);

  // The copy of a committed type is committed.
  MPI_Type_dup(own, &copy);
  carry(2, copy, 2, own);

  // The contents may be the very handle `own`, which must outlive this free.
  int count;
  MPI_Aint unused;
  MPI_Type_contiguous(2, own, &two);
  MPI_Type_get_contents(two, 1, 0, 1, &count, &unused, &inner);
  MPI_Type_commit(&inner);
  carry(count, inner, 1, shifted);
  MPI_Type_free(&inner);
  carry(2, own, 2, own);
  MPI_Type_free(&own);
  MPI_Type_get_contents(two, 1, 0, 1, &count, &unused, &inner);
  MPI_Type_commit(&inner);
  carry(2, inner, 2, copy);

  // Only a receive type is barred from naming a place twice.
  int in[3];
  MPI_Type_vector(3, 1, 0, MPI_INT, &repeated);
  MPI_Type_commit(&repeated);
  MPI_Sendrecv(&rank, 1, repeated, right, 0, in, 3, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
  CHECK(in[0] == left && in[2] == left);

  // This one is predefined, and so never freed.
  double real = rank;
  MPI_Type_match_size(MPI_TYPECLASS_REAL, sizeof real, &sized);
  MPI_Bcast(&real, 1, sized, 1, WORLD);
  CHECK(real == 1);

  MPI_Datatype *all[] = {&middle, &shifted, &two, &inner, &copy, &repeated};
  for (int i = 0; i < 6; i++) MPI_Type_free(all[i]);
}
