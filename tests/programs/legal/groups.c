// Makes a group in every way, including empty ones and the same one twice.
// expect: passed
// options: -n 4
#include "../program.h"

static void expect_and_free(MPI_Group *group, int expected_size) {
  int count;
  MPI_Group_size(*group, &count);
  CHECK(count == expected_size);
  MPI_Group_free(group);
  CHECK(*group == MPI_GROUP_NULL);
}

PROGRAM() {
  MPI_Group world, again, low, even, made;
  int range[1][3] = {{2, 0, -2}}, translated[3], relation;

  // A library may count references to one handle here.
  MPI_Comm_group(WORLD, &world);
  MPI_Comm_group(WORLD, &again);
  MPI_Group_compare(world, again, &relation);
  CHECK(relation == MPI_IDENT);
  expect_and_free(&again, 4);

  MPI_Group_incl(world, 2, (int[]){0, 1}, &low);
  MPI_Group_range_incl(world, 1, range, &even);
  MPI_Group_translate_ranks(world, 3, (int[]){0, 1, MPI_PROC_NULL}, even, translated);
  CHECK(translated[0] == 1 && translated[1] == MPI_UNDEFINED && translated[2] == MPI_PROC_NULL);
  MPI_Group_excl(world, 1, &rank, &made);
  expect_and_free(&made, 3);
  MPI_Group_excl(world, 0, &rank, &made);
  expect_and_free(&made, 4);
  MPI_Group_range_excl(world, 1, range, &made);
  expect_and_free(&made, 2);
  MPI_Group_union(low, even, &made);
  expect_and_free(&made, 3);
  MPI_Group_union(low, MPI_GROUP_EMPTY, &made);
  expect_and_free(&made, 2);
  MPI_Group_intersection(low, even, &made);
  expect_and_free(&made, 1);
  MPI_Group_difference(low, world, &made);
  expect_and_free(&made, 0);
  MPI_Group_incl(world, 0, &rank, &made);
  expect_and_free(&made, 0);
  expect_and_free(&world, 4);
  expect_and_free(&low, 2);
  expect_and_free(&even, 2);
}
