// Every technology may read these, though the library that has them may not be there.
#include <ppc/task.h>

#include "wire/seconds.h"

#define TIMER(name, value)                            \
  PPC_EXPORT __attribute__((weak)) double name(void); \
  double name(void) { return value; }

TIMER(omp_get_wtime, ppc_seconds_on(CLOCK_MONOTONIC))
TIMER(omp_get_wtime_, ppc_seconds_on(CLOCK_MONOTONIC))  // Fortran's
TIMER(omp_get_wtick, 1e-9)
TIMER(MPI_Wtime, ppc_seconds_on(CLOCK_MONOTONIC))
TIMER(MPI_Wtick, 1e-9)
