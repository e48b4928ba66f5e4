// Names heap memory in many ways, each with a datatype that fits.
// expect: passed
// options: -n 2
#include "../program.h"

typedef struct {
  double x, y;
  int id;
} node;

typedef struct {
  int **rows;
  node *nodes;
} mesh;

PROGRAM() {
  mesh *shape = calloc(1, sizeof *shape);
  shape->rows = calloc(2, sizeof *shape->rows);
  shape->rows[1] = calloc(4, sizeof **shape->rows);
  shape->nodes = calloc(4, sizeof *shape->nodes);
  float(*grid)[3] = calloc(2, sizeof *grid);
  double *scratch = calloc(4, sizeof *scratch);
  MPI_Bcast(shape->rows[1] + 1, 3, MPI_INT, 0, WORLD);
  MPI_Bcast(&shape->rows[1][0], 4, MPI_INT, 0, WORLD);
  MPI_Bcast(grid[1], 3, MPI_FLOAT, 0, WORLD);
  MPI_Bcast(grid, 6, MPI_FLOAT, 0, WORLD);
  MPI_Bcast(&shape->nodes[2].id, 1, MPI_INT, 0, WORLD);
  MPI_Bcast(shape->nodes, 2, MPI_DOUBLE, 0, WORLD);
  MPI_Bcast(shape->nodes, 4 * sizeof(node), MPI_BYTE, 0, WORLD);
  MPI_Bcast((int *)scratch, 8, MPI_INT, 0, WORLD);
  MPI_Bcast(rank < size ? (void *)grid : scratch, 2, MPI_FLOAT, 0, WORLD);
  {
    const int *scratch = shape->rows[1];
    MPI_Allreduce(scratch, shape->rows[1] + 2, 2, MPI_INT, MPI_SUM, WORLD);
  }
  MPI_Datatype place, every_place;
  MPI_Type_create_struct(1, (int[]){2}, (MPI_Aint[]){0}, (MPI_Datatype[]){MPI_DOUBLE}, &place);
  MPI_Type_create_resized(place, 0, sizeof(node), &every_place);
  MPI_Type_commit(&every_place);
  shape->nodes[3].y = rank + 1;
  MPI_Bcast(shape->nodes, 4, every_place, 0, WORLD);
  CHECK(shape->nodes[3].y == 1);
  MPI_Type_free(&place);
  MPI_Type_free(&every_place);
  free(scratch);
  free(grid);
  free(shape->nodes);
  free(shape->rows[1]);
  free(shape->rows);
  free(shape);
}
