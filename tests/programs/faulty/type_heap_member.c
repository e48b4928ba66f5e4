// Takes the wrong type for an array that a struct points to.
// expect: type_mismatch
// message: `weights` holds double, but MPI_Bcast takes it as MPI_FLOAT
// options: -n 2
#include "../program.h"

typedef struct {
  int count;
  double *weights;
} layer;

PROGRAM() {
  layer *layers = calloc(2, sizeof *layers);
  layers[1].weights = calloc(8, sizeof(double));
  MPI_Bcast((void *)&layers[1].weights[2], 4, MPI_FLOAT, 0, WORLD);  // here
  free(layers[1].weights);
  free(layers);
}
