#include "judge/checks/checks.h"
#include "judge/timing/timing.h"

static const ppc_check *const checks[] = {&ppc_check_of_cases, &ppc_check_of_invalid_input,
                                          &ppc_check_of_large_cases, &ppc_check_of_own_tests, NULL};

const ppc_technology ppc_seq_backend = {
    .name = "seq",
    .skeleton = "seq.c",
    .is_taught_in = {[PPC_PROCESSES] = true, [PPC_THREADS] = true},
    .answers_problems_about_ranks = true,
    .plan = ppc_plan_one_process,
    .checks = checks,
    .timing = &ppc_timing_of_one_process,
};
