// Cases as the judge holds them.
#pragma once

#include "judge/problem/record.h"

typedef struct ppc_case {
  const ppc_problem *problem;
  char *name;
  char *file;  // of a student's own case, else NULL
  bool valid;
  int root;
  ppc_random random;
  ppc_record *in;
  ppc_record *stated;  // the outputs that a case file gives, else NULL
  bool tests_sharing;
  bool gets_more_time;  // the timed case, under checks that slow it
  bool spreads_work;    // see ppc_wire_case
  int spoil;            // likewise
  int spoiled_rank;
  bool echoes;           // What a lone program prints is passed on, once.
  const char *repaired;  // or NULL

  // For a test of a task's own suites.
  int trial;  // see ppc_wire_test
  int execution;
  int position;    // in its suite, from 1, since a name may hold the time of day
  uint64_t steps;  // that it takes on one core

  // Set by ppc_case_solve.
  ppc_record *expected;
  ppc_record *tolerance;  // NULL where the answer is exact
  double oracle_seconds;
} ppc_case;

// Returns NULL if the inputs would be larger than PPC_MAX_RECORD_BYTES.
ppc_case *ppc_case_new(const ppc_problem *problem, const ppc_input *scalars, const char *name);
void ppc_case_free(ppc_case *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_case, ppc_case_free)

bool ppc_case_keeps_promise(const ppc_case *test, ppc_objection *why);

// Asks the oracle, once.
void ppc_case_solve(ppc_case *test);

// The rank count that a case is tied to by its input `ranks`, or 0.
int ppc_case_ranks(const ppc_case *test);

// The problem's cases for a rank count, from small to large.
GPtrArray *ppc_problem_cases(const ppc_problem *problem, int ranks, uint64_t seed);

// More than a 16-bit count, or any round number that is typed as an array's size or as an offset.
// A tenth of it is over 10,000, and a hundredth over 1000.
enum { PPC_LARGE_SHARE = 100103 };

// They are run on one rank, and on this many: the fewest that make a grid.
enum { PPC_LARGE_RANKS = 4 };

const ppc_problem *ppc_cases_problem(const ppc_cases *cases);

// From small to large. A problem without them gives its timed case, for the full share only.
GPtrArray *ppc_problem_large_cases(const ppc_problem *problem, int ranks, uint64_t seed, int share);

// The timed case, with other values for each `repetition`.
ppc_case *ppc_problem_timed_case(const ppc_problem *problem, int ranks, uint64_t seed,
                                 int repetition);

// The same in its larger size; see ppc_timed_size.
ppc_case *ppc_problem_case_to_time_threads(const ppc_problem *problem, int ranks, uint64_t seed,
                                           int repetition);

// The rank count for which a problem without its own sets its target.
enum { PPC_TARGET_RANKS = 8 };

int ppc_problem_graded_ranks(const ppc_problem *problem, int usual);
