#include "judge/suites/suites.h"

#include "judge/checks/checks.h"
#include "judge/suites/checks.h"

static const ppc_check *const of_seq[] = {&ppc_check_of_survey, &ppc_check_of_cases,
                                          &ppc_check_of_strength, NULL};
static const ppc_check *const of_ranks[] = {&ppc_check_of_survey,   &ppc_check_of_cases,
                                            &ppc_check_of_likeness, &ppc_check_of_suite_shares,
                                            &ppc_check_of_strength, NULL};
static const ppc_check *const of_threads[] = {&ppc_check_of_survey,
                                              &ppc_check_of_races,
                                              &ppc_check_of_cases,
                                              &ppc_check_of_likeness,
                                              &ppc_check_of_suite_shares,
                                              &ppc_check_of_strength,
                                              NULL};

ppc_technology ppc_technology_with_suite(const ppc_technology *technology, ppc_suite suite) {
  ppc_technology varied = *technology;
  varied.suite = suite;
  varied.checks = technology->has_threads ? of_threads : technology->has_ranks ? of_ranks : of_seq;
  memcpy((void *)varied.apis, ppc_technology_named("all")->apis, sizeof varied.apis);
  return varied;
}
