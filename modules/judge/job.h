// The judging of one technology of one task.
#pragma once

#include "compile/build.h"
#include "judge/judge.h"
#include "problem/cases.h"

typedef struct {
  int ranks;
  int threads;         // in each rank; 0 for a technology without threads
  bool shares_memory;  // with the device
} ppc_team;

typedef struct {
  const ppc_request *request;
  const ppc_course *course;
  const ppc_bench *bench;
  const ppc_technology *technology;
  ppc_result *result;
  ppc_technology_result *outcome;
} ppc_job;

void ppc_job_progress(const ppc_job *job, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Takes the finding, as one of this technology.
void ppc_job_report(ppc_job *job, ppc_finding *finding);
bool ppc_job_has_failed(const ppc_job *job);

// NULL if the build failed, which has then been reported, or if `error` is set.
ppc_object *ppc_job_build(ppc_job *job, ppc_purpose purpose, GError **error);

// Takes this technology's first error out of the result, or returns NULL.
ppc_finding *ppc_job_take_failure(ppc_job *job);

// Of the builds of one technology, only the first shows its warnings.
void ppc_job_keep_warnings(ppc_job *job, ppc_purpose purpose, const GString *warnings);

// `command` is test or perf. A count of 0 is left out, and `case_name` may be NULL.
char *ppc_job_replay(const ppc_job *job, const char *command, ppc_team team, const char *case_name);

// Writes the case where the request says, if it is the first to fail.
bool ppc_job_save_case(const ppc_job *job, const ppc_case *test, GError **error);

static inline const ppc_problem *ppc_job_problem(const ppc_job *job) {
  return job->bench->submission->problem;
}

// The user's own, or NULL. It is for MPI.
static inline char **ppc_job_launcher(const ppc_job *job) {
  return ppc_uses_mpi(job->technology) ? job->request->launcher : NULL;
}
