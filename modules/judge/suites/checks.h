// Each is the file of its name.
#pragma once

#include "judge/checks/check.h"

extern const ppc_check ppc_check_of_survey;  // It fills job->tests, and so comes first.
extern const ppc_check ppc_check_of_strength;
extern const ppc_check ppc_check_of_likeness;
extern const ppc_check ppc_check_of_suite_shares;

// One rank with one thread.
static inline ppc_configuration ppc_smallest_configuration(const ppc_job *job) {
  return (ppc_configuration){
      {1, job->technology->has_threads}, .parts = 1, .named_ranks = job->technology->has_ranks};
}

// Runs a test in another way than it is written. `fails` is all that a failure there tells.
bool ppc_try_test(ppc_runner *runner, const ppc_case *test, ppc_trial trial, int execution,
                  bool *fails, GError **error);
