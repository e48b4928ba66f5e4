#include "judge/programs/programs.h"

#include "judge/checks/checks.h"
#include "judge/timing/timing.h"

static const ppc_check *const of_seq[] = {&ppc_check_of_cases, NULL};
static const ppc_check *const of_any_threads[] = {&ppc_check_of_races, &ppc_check_of_cases, NULL};
static const ppc_check *const of_ranks[] = {&ppc_check_of_cases, &ppc_check_of_dependence,
                                            &ppc_check_of_work_shares, NULL};
static const ppc_check *const of_threads[] = {&ppc_check_of_races, &ppc_check_of_cases,
                                              &ppc_check_of_thread_sharing, NULL};
static const ppc_check *const of_both[] = {&ppc_check_of_races,       &ppc_check_of_cases,
                                           &ppc_check_of_dependence,  &ppc_check_of_thread_sharing,
                                           &ppc_check_of_work_shares, NULL};

ppc_technology ppc_technology_for_programs(const ppc_technology *technology,
                                           const ppc_problem *problem) {
  static const ppc_check *const *const with_sharing[2][2] = {{of_seq, of_threads},
                                                             {of_ranks, of_both}};
  ppc_technology varied = *technology;
  varied.checks = technology->has_threads ? of_any_threads : of_seq;
  if (problem->sharing.add_case)
    varied.checks = with_sharing[technology->has_ranks][technology->has_threads];
  return varied;
}
