// A task that names no problem is judged by its own suites. It stands under a problem without
// fields, cases or an oracle, whose id tells which task of the course it answers.
#pragma once

#include <ppc/problem.h>

// The name of the case that stands for the performance suite.
#define PPC_TIMED_TEST "timed"

// For the course's task of this number.
const ppc_problem *ppc_problem_of_own_tests(int number);

// That number, or 0 for the id of any other problem, and for NULL.
int ppc_own_tests_number(const char *id);

static inline bool ppc_is_own_tests(const ppc_problem *problem) {
  return problem && ppc_own_tests_number(problem->id) > 0;
}

// A test of its suites, as a case.
struct ppc_case *ppc_case_of_test(const ppc_problem *problem, const char *name);
