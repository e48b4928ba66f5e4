// The course's own solution, against which speed-up is measured. It has a workspace of its own,
// which the task cannot see.
#pragma once

#include "judge/problem/assignment.h"
#include "judge/run/job.h"

typedef struct {
  ppc_submission *submission;
  ppc_workdir *workdir;
  const ppc_technology *technology;
  ppc_object *object;
} ppc_baseline;

// Whether it is MPI's own call, on as many ranks as the task has.
static inline bool ppc_baseline_is_library(const ppc_baseline *baseline) {
  return baseline->technology && baseline->technology->has_ranks;
}

static inline bool ppc_is_own_baseline(const ppc_job *job) {
  return job->technology->suite || ppc_is_lone_program(ppc_job_problem(job));
}

// `purpose` is the task's, so that both get the same flags. For a task that is its own baseline,
// `baseline` stays empty.
bool ppc_baseline_build(ppc_baseline *baseline, const ppc_job *job, ppc_purpose purpose,
                        GError **error);
void ppc_baseline_clear(ppc_baseline *baseline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_baseline, ppc_baseline_clear)

// Takes the finding, which may be NULL. A failure of the baseline is the grader's.
bool ppc_baseline_is_sound(ppc_finding *finding, GError **error);

// Runs the timed case once, on 3 ranks, with what was built from a baseline.
bool ppc_baseline_try(const ppc_workdir *workdir, const ppc_technology *technology,
                      const ppc_object *object, ppc_purpose purpose, GError **error);

// Whether the baseline of a course's own problem builds and agrees with the oracle.
bool ppc_baseline_check(const ppc_conditions *conditions, const ppc_problem *problem,
                        GError **error);

// Its baseline.c as students may have it: linked, without names or debug information.
GBytes *ppc_baseline_stripped(const ppc_conditions *conditions, const ppc_problem *problem,
                              ppc_purpose purpose, GError **error);
