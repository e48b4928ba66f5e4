#include "judge/correctness.h"

#include "base/text.h"
#include "judge/own_tests.h"
#include "judge/sharing.h"
#include "judge/trial.h"

enum { DEFAULT_HIGHEST_RANKS = 8 };

// The state of one technology's run through the cases.
typedef struct {
  ppc_job *job;
  const ppc_object *object;
  ppc_trial *trial;
  ppc_trial *spare;  // for the next rank count, starting meanwhile
  int cases_in_trial;
  int skipped;
  bool doubts_sharing;
  double used_seconds;
  GHashTable *done;  // For one process: the seeds and names of the cases that have run.
  ppc_own_tests own_tests;
} run;

static bool depends_on_ranks(const ppc_job *job) {
  return ppc_uses_mpi(job->technology) || ppc_schema_field(ppc_job_problem(job)->inputs(), "ranks");
}

// An own case that names its rank count brings that count along, unless the user chose the counts.
static bool is_planned(const ppc_job *job, int ranks, bool *own_cases_only) {
  const GArray *chosen = job->request->ranks;
  *own_cases_only = false;
  for (guint i = 0; chosen && i < chosen->len; i++) {
    if (g_array_index(chosen, int, i) == ranks) return true;
  }
  if (chosen || ranks <= DEFAULT_HIGHEST_RANKS) return !chosen;
  *own_cases_only = true;
  return true;
}

// The list owns none of them.
static GPtrArray *choose_cases(run *state, const GPtrArray *course_cases, int ranks,
                               bool own_cases_only) {
  const ppc_job *job = state->job;
  const GPtrArray *lists[] = {course_cases, job->bench->submission->own_cases};
  GPtrArray *chosen = g_ptr_array_new();
  for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
    for (guint i = 0; lists[list] && i < lists[list]->len; i++) {
      ppc_case *test = lists[list]->pdata[i];
      int tied = ppc_case_ranks(test);
      if (test->file && (tied ? tied != ranks : own_cases_only)) continue;
      if (job->request->case_name && strcmp(job->request->case_name, test->name) != 0) continue;
      char *key = g_strdup_printf("%" G_GUINT64_FORMAT " %s", job->result->seed, test->name);
      if (!g_hash_table_add(state->done, key) && !depends_on_ranks(job)) continue;
      g_ptr_array_add(chosen, test);
    }
  }
  return chosen;
}

static void end_trial(run *state) {
  if (state->trial) state->used_seconds += state->trial->session->used_seconds;
  g_clear_pointer(&state->trial, ppc_trial_free);
}

static ppc_trial *launch(const run *state, int ranks, GError **error) {
  return ppc_trial_start(state->job->bench, state->job->technology, PPC_CHECKED, ranks, NULL,
                         error);
}

// Starting MPI takes as long as the cases do, and leaves cores idle.
static bool launch_spare(run *state, int after, GError **error) {
  bool own_cases_only = false;
  int ranks = after + 1;
  while (ranks <= PPC_MAX_RANKS && !is_planned(state->job, ranks, &own_cases_only)) ranks++;
  g_clear_pointer(&state->spare, ppc_trial_free);
  if (!ppc_uses_mpi(state->job->technology) || ranks > DEFAULT_HIGHEST_RANKS) return true;
  state->spare = launch(state, ranks, error);
  return state->spare != NULL;
}

static bool start_trial(run *state, int ranks, ppc_finding **failure, GError **error) {
  end_trial(state);
  state->cases_in_trial = 0;
  bool is_ready = state->spare && state->spare->session->launch.ranks == ranks;
  state->trial = is_ready ? g_steal_pointer(&state->spare) : launch(state, ranks, error);
  if (!state->trial) return false;
  state->trial->seed = state->job->result->seed;
  state->trial->traced = state->job->request->traced;
  return ppc_trial_load(state->trial, state->object, failure, error);
}

// Whether the case fails only after others have run in the same process.
static bool passes_alone(run *state, ppc_case *test, int ranks, bool *passes, GError **error) {
  g_autoptr(ppc_finding) failure = NULL;
  if (!start_trial(state, ranks, &failure, error)) return false;
  if (!failure && !ppc_trial_run(state->trial, test, 0, &failure, error)) return false;
  *passes = !failure;
  return true;
}

static bool report_case(run *state, ppc_case *test, int ranks, ppc_finding *finding,
                        GError **error) {
  g_autoptr(ppc_finding) failure = finding;
  ppc_job *job = state->job;
  bool slow_to_repeat =
      failure->kind == PPC_KIND_TIMEOUT || failure->kind == PPC_KIND_RESOURCE_LIMIT;
  bool needs_history = false;
  if (state->cases_in_trial > 1 && !slow_to_repeat &&
      !passes_alone(state, test, ranks, &needs_history, error)) {
    return false;
  }
  if (needs_history) {
    ppc_finding_say(
        failure,
        "\nThis case passes when it runs alone, so something is left over from an earlier "
        "one:\na static or global variable, or memory that is read before it is written.");
  }
  bool names_ranks = ppc_uses_mpi(job->technology) ||
                     (needs_history ? job->request->ranks != NULL
                                    : depends_on_ranks(job) || ranks > DEFAULT_HIGHEST_RANKS);
  failure->replay =
      ppc_job_replay(job, "test", names_ranks ? ranks : 0, needs_history ? NULL : test->name);
  if (!ppc_job_save_case(job, test, error)) return false;
  ppc_job_report(job, g_steal_pointer(&failure));
  return true;
}

static void keep_first_output(run *state, const ppc_case *test) {
  GString *kept = state->job->outcome->output;
  g_autofree char *output = kept->len ? NULL : ppc_session_output(state->trial->session);
  if (!output) return;
  g_autofree char *name = ppc_text_clean(test->name, -1);
  g_string_printf(kept, "First printed in case %s:\n%s", name, output);
}

static ppc_finding *check_total_time(const run *state) {
  double limit = state->job->bench->limits->total_seconds * (state->job->request->more_seeds + 1);
  if (state->used_seconds + state->trial->session->used_seconds <= limit) return NULL;
  return ppc_finding_new(PPC_KIND_TIMEOUT,
                         "Timeout: the first %d cases together took more than %g s.\n"
                         "Does the task sleep, or do work that the answer does not need?",
                         state->job->outcome->cases_run, limit);
}

static void keep_trace(run *state, const ppc_case *test) {
  ppc_coordinator *coordinator = state->trial->session->coordinator;
  ppc_trace *trace = coordinator ? ppc_coordinator_take_trace(coordinator) : NULL;
  if (!trace) return;
  g_autofree char *title = g_strconcat("Case ", test->name, NULL);
  trace->title = ppc_text_clean(title, -1);
  ppc_trace_free(state->job->result->trace);
  state->job->result->trace = trace;
}

static bool check_sharing(run *state, ppc_case *test, int ranks, GError **error) {
  ppc_job *job = state->job;
  if (!test->tests_sharing || !ppc_uses_mpi(job->technology)) return true;
  double used_seconds = state->trial->session->used_seconds;
  ppc_finding *finding = NULL;
  if (!ppc_check_sharing(&state->trial, test, &finding, error)) return false;
  state->trial->session->used_seconds = used_seconds;  // Spoiled runs may hang.
  if (!finding) return true;
  if (finding->is_warning && state->doubts_sharing) {
    ppc_finding_free(finding);
    return true;
  }
  state->doubts_sharing = true;
  finding->replay = ppc_job_replay(job, "test", ranks, test->name);
  ppc_job_report(job, finding);
  return true;
}

static bool run_case(run *state, ppc_case *test, int ranks, GError **error) {
  state->job->outcome->cases_run++;
  state->cases_in_trial++;
  ppc_finding *failure = NULL;
  if (!ppc_trial_run(state->trial, test, 0, &failure, error)) return false;
  keep_trace(state, test);
  g_autoptr(GPtrArray) remarks = state->trial->remarks;
  state->trial->remarks = ppc_findings_new();
  if (!failure) keep_first_output(state, test);
  if (failure && !report_case(state, test, ranks, failure, error)) return false;
  while (remarks->len > 0) {
    ppc_finding *remark = g_ptr_array_steal_index(remarks, 0);
    remark->ranks = ranks;
    remark->case_name = ppc_text_clean(test->name, -1);
    ppc_job_report(state->job, remark);
  }
  return failure || check_sharing(state, test, ranks, error);
}

static bool run_cases(run *state, const GPtrArray *cases, int ranks, GError **error) {
  ppc_job *job = state->job;
  ppc_finding *failure = NULL;
  if (!state->trial ||
      (ppc_uses_mpi(job->technology) && state->trial->session->launch.ranks != ranks)) {
    if (!start_trial(state, ranks, &failure, error)) return false;
    if (!failure && !launch_spare(state, ranks, error)) return false;
  }
  state->trial->seed = job->result->seed;
  for (guint i = 0; i < cases->len && !failure; i++) {
    ppc_case *test = cases->pdata[i];
    if (!test->valid && !state->trial->has_validation) {
      state->skipped++;
      continue;
    }
    if (!run_case(state, test, ranks, error)) return false;
    if (ppc_job_has_failed(job)) return true;
    failure = check_total_time(state);
  }
  if (failure) ppc_job_report(job, failure);
  return true;
}

static bool run_own_tests(run *state, GError **error) {
  ppc_job *job = state->job;
  return !state->trial || job->request->case_name || ppc_job_has_failed(job) ||
         ppc_own_tests_run(&state->own_tests, job, state->trial, error);
}

static bool run_rank_count(run *state, int ranks, GError **error) {
  ppc_job *job = state->job;
  bool own_cases_only = false;
  if (!is_planned(job, ranks, &own_cases_only)) {
    job->result->fewer_ranks |= ranks <= DEFAULT_HIGHEST_RANKS && depends_on_ranks(job);
    return true;
  }
  bool mpi = ppc_uses_mpi(job->technology);
  uint64_t first_seed = job->result->seed;
  for (int turn = 0; turn <= job->request->more_seeds && !ppc_job_has_failed(job); turn++) {
    job->result->seed = first_seed + turn;
    g_autoptr(GPtrArray) course_cases =
        own_cases_only ? NULL : ppc_problem_cases(ppc_job_problem(job), ranks, job->result->seed);
    g_autoptr(GPtrArray) cases = choose_cases(state, course_cases, ranks, own_cases_only);
    if (cases->len == 0 && turn == 0) return true;
    ppc_job_progress(job, mpi ? "testing on %d rank%s" : "testing", ranks, ppc_plural(ranks));
    if (!run_cases(state, cases, ranks, error)) return false;
  }
  job->result->seed = first_seed;
  if (mpi && !own_cases_only && !run_own_tests(state, error)) return false;
  if (mpi && !ppc_job_has_failed(job)) g_array_append_val(job->outcome->ranks, ranks);
  return true;
}

static bool check_coverage(const run *state, GError **error) {
  ppc_job *job = state->job;
  if (state->skipped > 0) {
    ppc_finding *finding =
        ppc_finding_new(PPC_KIND_VALIDATION,
                        "PPC_TASK names no `validation`, so the invalid cases were skipped.\n"
                        "It should return whether %s.",
                        ppc_job_problem(job)->valid_when);
    finding->is_warning = job->outcome->cases_run > 0;
    ppc_job_report(job, finding);
  }
  if (job->outcome->cases_run > 0 || ppc_job_has_failed(job)) return true;
  return ppc_fail(error, PPC_ERROR_USAGE,
                  "%s has no case \"%s\" on these rank counts; take the name and --ranks from a "
                  "failure's Replay line",
                  job->result->problem, job->request->case_name ? job->request->case_name : "");
}

bool ppc_judge_correctness(ppc_job *job, GError **error) {
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_CHECKED, error);
  if (!object) return ppc_job_has_failed(job);
  g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  run state = {.job = job, .object = object, .done = done};
  bool finished = true;
  for (int ranks = 1; ranks <= PPC_MAX_RANKS && finished && !ppc_job_has_failed(job); ranks++) {
    finished = run_rank_count(&state, ranks, error);
  }
  if (finished && !ppc_uses_mpi(job->technology)) finished = run_own_tests(&state, error);
  end_trial(&state);
  ppc_trial_free(state.spare);
  ppc_own_tests_clear(&state.own_tests);
  return finished && check_coverage(&state, error);
}
