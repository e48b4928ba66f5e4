#include "judge/backends/mpi/mpi.h"

#include "judge/checks/checks.h"
#include "judge/timing/timing.h"

// The worker brings the library, and every technology may read its header.
const ppc_api ppc_mpi_api = {
    .name = "MPI",
    .symbols = "P?MPIX?_.*|ompi_.*",
    .sign = "\\bMPI_\\w+ *\\(",
    .rule = "This technology is one process, and may not use MPI.",
};

static const ppc_check *const checks[] = {&ppc_check_of_cases,        &ppc_check_of_invalid_input,
                                          &ppc_check_of_rank_sharing, &ppc_check_of_large_cases,
                                          &ppc_check_of_own_tests,    NULL};

const ppc_technology ppc_mpi_backend = {
    .name = "mpi",
    .skeleton = "mpi.c",
    .is_taught_in = {[PPC_PROCESSES] = true},
    .answers_problems_about_ranks = true,
    .apis = {&ppc_mpi_api},
    .has_ranks = true,
    .plan = ppc_plan_ranks,
    .checks = checks,
    .timing = &ppc_timing_of_ranks,
};
