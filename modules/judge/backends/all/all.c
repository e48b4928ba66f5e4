// MPI, with threads of any kind in each rank.
#include "judge/backends/mpi/mpi.h"
#include "judge/backends/omp/omp.h"
#include "judge/backends/tbb/tbb.h"
#include "judge/backends/threads/threads.h"
#include "judge/checks/checks.h"
#include "judge/timing/timing.h"

static const ppc_check *const checks[] = {
    &ppc_check_of_races,          &ppc_check_of_cases,       &ppc_check_of_invalid_input,
    &ppc_check_of_rank_sharing,   &ppc_check_of_large_cases, &ppc_check_of_own_tests,
    &ppc_check_of_thread_sharing, &ppc_check_of_work_shares, NULL};

const ppc_technology ppc_all_backend = {
    .name = "all",
    .skeleton = "all.c",
    .is_taught_in = {[PPC_THREADS] = true},
    .apis = {&ppc_mpi_api, &ppc_threads_api, &ppc_tbb_api, &ppc_openmp_api},
    .has_ranks = true,
    .has_threads = true,
    .plan = ppc_plan_ranks_of_threads,
    .checks = checks,
    .timing = &ppc_timing_of_ranks_of_threads,
};
