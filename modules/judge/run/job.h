// The judging of one technology of one task.
#pragma once

#include "judge/compile/ahead.h"
#include "judge/launch/launch.h"
#include "judge/problem/cases.h"
#include "judge/result/result.h"
#include "judge/run/request.h"

typedef struct {
  int ranks;
  int threads;  // in each rank; 0 for a technology without threads
  ppc_device device;
} ppc_team;

// Among how many the work is divided first.
static inline int ppc_team_parts(ppc_team team) {
  return team.ranks > 1 ? team.ranks : MAX(team.threads, 1);
}

typedef struct ppc_job {
  const ppc_request *request;
  const ppc_conditions *conditions;
  const ppc_workdir *workdir;
  const ppc_technology *technology;
  ppc_result *result;
  ppc_technology_result *outcome;
  ppc_builder *builder;                // or NULL
  struct ppc_workers **early_workers;  // Started for this job, which may take them; or NULL.
  GPtrArray *tests;                    // of ppc_case: the technology's, where own suites decide
  unsigned failed_groups;              // whose cases are left out
} ppc_job;

void ppc_job_progress(const ppc_job *job, const char *format, ...) G_GNUC_PRINTF(2, 3);

// NULL if the build failed, and `*failure` then says why; or for `error`. Of a technology's builds,
// only the first shows its warnings.
ppc_object *ppc_job_build(const ppc_job *job, ppc_purpose purpose, ppc_finding **failure,
                          GError **error);

// `command` is test or perf. A count of 0 is left out, and `case_name` may be NULL.
char *ppc_job_replay(const ppc_job *job, const char *command, ppc_team team, const char *case_name);

// Writes the case where the request says, if it is the first to fail.
bool ppc_job_save_case(const ppc_job *job, const ppc_case *test, ppc_team team, GError **error);

static inline const ppc_problem *ppc_job_problem(const ppc_job *job) {
  return job->workdir->submission->problem;
}

// The user's own, or NULL. It is for MPI.
static inline char **ppc_job_launcher(const ppc_job *job) {
  return job->technology->has_ranks ? job->request->launcher : NULL;
}

static inline bool ppc_job_is_parallel(const ppc_job *job) {
  return job->technology->has_ranks || job->technology->has_threads;
}

static inline bool ppc_job_times_for_real(const ppc_job *job) {
  ppc_timing_mode mode = job->request->mode;
  return mode == PPC_MODE_OF_COURSE ? job->conditions->times_for_real : mode == PPC_MODE_REAL;
}
