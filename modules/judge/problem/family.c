#include "judge/problem/family.h"

#include <glib.h>

#define INHERIT(member) whole->member = whole->member ? whole->member : family->member

size_t ppc_problem_review_count(const ppc_problem *problem) {
  size_t count = 0;
  while (count < PPC_MOST_REVIEW_POINTS && problem->review[count]) count++;
  return count;
}

static void add_review(ppc_problem *whole, const ppc_problem *family) {
  size_t own = ppc_problem_review_count(whole);
  for (size_t i = own; i < PPC_MOST_REVIEW_POINTS; i++) whole->review[i] = family->review[i - own];
}

static void add_bounds(ppc_problem *whole, const ppc_problem *family) {
  const ppc_bound *next = family->bounds;
  for (size_t i = 0; i < PPC_MOST_BOUNDS; i++) {
    if (!whole->bounds[i].field) whole->bounds[i] = *next++;
  }
}

const ppc_problem *ppc_problem_with_family(const ppc_problem *problem) {
  const ppc_problem *family = problem->family;
  if (!family) return problem;
  ppc_problem *whole = g_memdup2(problem, sizeof *problem);
  // A problem with inputs or a timed size of its own may not admit or afford the family's.
  if (!problem->cases && !problem->promised && !problem->timing.add_case) INHERIT(large_cases);
  INHERIT(valid);
  INHERIT(valid_when);
  INHERIT(promised);
  INHERIT(cases);
  INHERIT(oracle);
  INHERIT(tolerance);
  INHERIT(check);
  INHERIT(may_send);
  INHERIT(may_send_when);
  INHERIT(sharing.add_case);
  INHERIT(sharing.idle_ranks);
  INHERIT(sharing.working_ranks);
  INHERIT(sharing.by_calls);
  INHERIT(sharing.random_points);
  INHERIT(timing.add_case);
  INHERIT(timing.baseline);
  INHERIT(timing.baseline_of);
  INHERIT(timing.baseline_seconds);
  INHERIT(timing.ranks);
  INHERIT(timing.target_speedup);
  if (!problem->groups->name) memcpy(whole->groups, family->groups, sizeof whole->groups);
  whole->rules |= family->rules;
  add_review(whole, family);
  add_bounds(whole, family);
  return whole;
}
