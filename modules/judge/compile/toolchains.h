// The tools that ppc can do without. Each function returns what is missing and how to get it, or
// NULL.
#pragma once

#include <stdbool.h>

// Only what is installed with the system is in the sandbox.
#define PPC_FORTRAN_COMPILER "/usr/bin/gfortran"

const char *ppc_missing_for_tbb(void);
const char *ppc_missing_for_races(void);
const char *ppc_missing_for_openmp_races(void);
const char *ppc_missing_for_openacc(void);
const char *ppc_missing_for_gpu(void);
const char *ppc_missing_for_fortran(bool uses_mpi);

// Whether there seems to be an NVIDIA GPU. PPC_GPU=0 or 1 overrides that.
bool ppc_has_gpu(void);
