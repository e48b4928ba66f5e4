#include "judge/case_run.h"

#include "base/text.h"
#include "judge/explain_case.h"
#include "judge/large_cases.h"
#include "judge/own_tests.h"
#include "judge/plan.h"
#include "judge/sharing.h"
#include "judge/thread_sharing.h"
#include "judge/transfer_fault.h"

// The state of one technology's run through the cases.
typedef struct {
  ppc_job *job;
  const ppc_object *object;
  ppc_purpose purpose;
  const ppc_stint *stint;
  const ppc_stint *next;  // or NULL
  ppc_trial *trial;
  ppc_trial *spare;  // for the next stint, starting meanwhile
  int cases_in_trial;
  bool doubts_sharing;
  bool largest_overran;  // and would use up its long limit again on each rank count
  double used_seconds;
  GHashTable *done;  // For one process: the seeds and names of the cases that have run.
  ppc_own_tests own_tests;
  ppc_finding *no_validation;  // It waits, so that the valid cases have their say first.
  ppc_finding *wrong_answer;   // The search for races goes on, since one may be its cause.
} run;

// The list owns none of them.
static GPtrArray *choose_cases(run *state, const GPtrArray *course_cases) {
  const ppc_job *job = state->job;
  bool runs_each_once = !ppc_depends_on_ranks(job) && !ppc_uses_threads(job->technology);
  const GPtrArray *lists[] = {course_cases, job->bench->submission->own_cases};
  GPtrArray *chosen = g_ptr_array_new();
  for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
    for (guint i = 0; lists[list] && i < lists[list]->len; i++) {
      ppc_case *test = lists[list]->pdata[i];
      int tied = ppc_case_ranks(test);
      if (test->file && (tied ? tied != state->stint->parts : state->stint->own_cases_only))
        continue;
      if (job->request->case_name && strcmp(job->request->case_name, test->name) != 0) continue;
      char *key = g_strdup_printf("%" G_GUINT64_FORMAT " %s", job->result->seed, test->name);
      if (!g_hash_table_add(state->done, key) && runs_each_once) continue;
      g_ptr_array_add(chosen, test);
    }
  }
  return chosen;
}

static void end_trial(run *state) {
  if (state->trial) state->used_seconds += state->trial->session->used_seconds;
  g_clear_pointer(&state->trial, ppc_trial_free);
}

static ppc_trial *launch(const run *state, ppc_team team, GError **error) {
  team.shares_memory = state->job->outcome->shares_memory;
  return ppc_trial_start(state->job->bench, state->job->technology, state->purpose, team, NULL,
                         error);
}

static bool runs_on(const ppc_trial *trial, ppc_team team) {
  return trial && trial->session->launch.ranks == team.ranks &&
         trial->session->launch.threads == team.threads;
}

// Starting MPI takes as long as the cases do, and leaves cores idle.
static bool launch_spare(run *state, GError **error) {
  const ppc_stint *next = state->next;
  g_clear_pointer(&state->spare, ppc_trial_free);
  if (!ppc_uses_mpi(state->job->technology) || !next || next->team.ranks > PPC_USUAL_HIGHEST_RANKS)
    return true;
  state->spare = launch(state, next->team, error);
  return state->spare != NULL;
}

static bool start_trial(run *state, ppc_finding **failure, GError **error) {
  end_trial(state);
  state->cases_in_trial = 0;
  ppc_team team = state->stint->team;
  state->trial =
      runs_on(state->spare, team) ? g_steal_pointer(&state->spare) : launch(state, team, error);
  if (!state->trial) return false;
  state->trial->seed = state->job->result->seed;
  state->trial->traced = state->job->request->traced;
  return ppc_trial_load(state->trial, state->object, failure, error);
}

// Whether the case fails only after others have run in the same process.
static bool passes_alone(run *state, ppc_case *test, bool *passes, GError **error) {
  g_autoptr(ppc_finding) failure = NULL;
  if (!start_trial(state, &failure, error)) return false;
  if (!failure && !ppc_trial_run(state->trial, test, 0, &failure, error)) return false;
  *passes = !failure;
  return true;
}

// Without `test`, it runs all the cases.
static char *replay_of(const run *state, const ppc_case *test) {
  const ppc_job *job = state->job;
  bool is_chosen = job->request->ranks != NULL;
  bool names_ranks =
      ppc_uses_mpi(job->technology) || is_chosen ||
      (test && (ppc_depends_on_ranks(job) || state->stint->parts > PPC_USUAL_HIGHEST_RANKS));
  ppc_team team = state->stint->team;
  if (!team.threads) team.ranks = names_ranks ? state->stint->parts : 0;
  return ppc_job_replay(job, "test", team, test ? test->name : NULL);
}

static bool report_case(run *state, ppc_case *test, ppc_finding *finding, GError **error) {
  g_autoptr(ppc_finding) failure = finding;
  ppc_job *job = state->job;
  if (state->trial && !ppc_trace_to_transfer(job, state->trial, test, failure, error)) return false;
  // Threads may pass a second time by chance.
  bool is_worth_repeating = !ppc_is_over_a_limit(failure) && state->stint->team.threads <= 1;
  bool needs_history = false;
  if (state->cases_in_trial > 1 && is_worth_repeating &&
      !passes_alone(state, test, &needs_history, error)) {
    return false;
  }
  if (needs_history) {
    ppc_finding_say(
        failure,
        "\nThis case passes when it runs alone, so something is left over from an earlier "
        "one:\na static or global variable, or memory that is read before it is written.");
  }
  failure->replay = replay_of(state, needs_history ? NULL : test);
  if (!failure->is_warning && !ppc_job_save_case(job, test, error)) return false;
  if (!ppc_finds_races(state->purpose) || failure->kind != PPC_KIND_WRONG_RESULT) {
    ppc_job_report(job, g_steal_pointer(&failure));
  } else if (!state->wrong_answer) {
    state->wrong_answer = g_steal_pointer(&failure);
  }
  return true;
}

static void keep_first_output(run *state, const char *case_name) {
  GString *kept = state->job->outcome->output;
  g_autofree char *output = kept->len ? NULL : ppc_session_output(state->trial->session);
  if (!output) return;
  g_autofree char *name = ppc_text_clean(case_name, -1);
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

static void keep_trace(run *state, const char *case_name) {
  ppc_coordinator *coordinator = state->trial->session->coordinator;
  ppc_trace *trace = coordinator ? ppc_coordinator_take_trace(coordinator) : NULL;
  if (!trace) return;
  g_autofree char *title = g_strconcat("Case ", case_name, NULL);
  trace->title = ppc_text_clean(title, -1);
  ppc_trace_free(state->job->result->trace);
  state->job->result->trace = trace;
}

static bool check_sharing(run *state, ppc_case *test, GError **error) {
  ppc_job *job = state->job;
  if (!test->tests_sharing || !state->stint->checks_ranks || state->largest_overran) return true;
  double used_seconds = state->trial->session->used_seconds;
  ppc_finding *finding = NULL;
  if (!ppc_check_sharing(&state->trial, test, &finding, &state->largest_overran, error))
    return false;
  state->trial->session->used_seconds = used_seconds;  // Spoiled runs may hang.
  if (!finding) return true;
  if (finding->is_warning && state->doubts_sharing) {
    ppc_finding_free(finding);
    return true;
  }
  state->doubts_sharing = true;
  finding->replay = ppc_job_replay(job, "test", state->stint->team, test->name);
  ppc_job_report(job, finding);
  return true;
}

// The large case has shown that a `host_data` array is there when it has elements.
static bool needs_host_memory(const run *state, const ppc_finding *failure) {
  return state->trial->session->launch.device == PPC_EMULATED_DEVICE && failure->output &&
         (ppc_is_over_an_empty_transfer(failure) || strstr(failure->output, "use_device_ptr"));
}

static bool repeat_in_host_memory(run *state, ppc_case *test, ppc_finding **failure,
                                  GError **error) {
  g_clear_pointer(failure, ppc_finding_free);
  state->job->outcome->shares_memory = true;
  bool has_run = start_trial(state, failure, error) &&
                 (*failure || ppc_trial_run(state->trial, test, 0, failure, error));
  state->job->outcome->shares_memory = false;
  return has_run && (*failure || start_trial(state, failure, error));
}

static bool run_case(run *state, ppc_case *test, GError **error) {
  state->job->outcome->cases_run++;
  state->cases_in_trial++;
  ppc_finding *failure = NULL;
  if (!ppc_trial_run(state->trial, test, 0, &failure, error)) return false;
  if (failure && needs_host_memory(state, failure) &&
      !repeat_in_host_memory(state, test, &failure, error))
    return false;
  keep_trace(state, test->name);
  g_autoptr(GPtrArray) remarks = state->trial->remarks;
  state->trial->remarks = ppc_findings_new();
  if (!failure) keep_first_output(state, test->name);
  if (failure && !report_case(state, test, failure, error)) return false;
  while (remarks->len > 0) {
    ppc_finding *remark = g_ptr_array_steal_index(remarks, 0);
    remark->ranks = state->stint->team.ranks;
    remark->threads = state->stint->team.threads;
    remark->case_name = ppc_text_clean(test->name, -1);
    ppc_job_report(state->job, remark);
  }
  return failure || check_sharing(state, test, error);
}

static bool miss_validation(run *state, const ppc_case *test, GError **error) {
  if (state->no_validation || state->purpose != PPC_CHECKED) return true;
  ppc_finding *finding =
      ppc_finding_new(PPC_KIND_VALIDATION,
                      "PPC_TASK names no `validation`, so this invalid input is accepted.\n"
                      "Write `static bool validation(ppc_task *task)`, which returns whether %s,\n"
                      "and put `.validation = validation` first in PPC_TASK.",
                      test->problem->valid_when);
  ppc_explain_input(finding, test);
  finding->case_name = ppc_text_clean(test->name, -1);
  finding->ranks = state->stint->team.ranks;
  finding->threads = state->stint->team.threads;
  finding->replay = replay_of(state, test);
  state->no_validation = finding;
  return ppc_job_save_case(state->job, test, error);
}

static bool run_cases(run *state, const GPtrArray *cases, GError **error) {
  ppc_job *job = state->job;
  ppc_finding *failure = NULL;
  if (!runs_on(state->trial, state->stint->team)) {
    if (!start_trial(state, &failure, error)) return false;
    if (!failure && !launch_spare(state, error)) return false;
  }
  state->trial->seed = job->result->seed;
  for (guint i = 0; i < cases->len && !failure; i++) {
    ppc_case *test = cases->pdata[i];
    if (!test->valid && !state->trial->has_validation) {
      if (!miss_validation(state, test, error)) return false;
      continue;
    }
    if (!run_case(state, test, error)) return false;
    if (ppc_job_has_failed(job)) return true;
    failure = check_total_time(state);
  }
  if (failure) ppc_job_report(job, failure);
  return true;
}

static bool run_own_tests(run *state, GError **error) {
  ppc_job *job = state->job;
  return !state->trial || job->request->case_name || ppc_job_has_failed(job) ||
         state->purpose != PPC_CHECKED ||
         ppc_own_tests_run(&state->own_tests, job, state->trial, error);
}

static bool run_large_cases(run *state, GError **error) {
  ppc_job *job = state->job;
  int parts = state->stint->large_parts;
  if (!parts || ppc_job_has_failed(job) || !ppc_wants_large_case(job, parts)) return true;
  g_autoptr(ppc_case) test = NULL;
  ppc_finding *finding = NULL;
  if (!runs_on(state->trial, state->stint->team) && !start_trial(state, &finding, error))
    return false;
  if (finding) {
    ppc_job_report(job, finding);
    return true;
  }
  if (!ppc_run_large_cases(job, &state->trial, parts, &test, &finding, error)) return false;
  const char *shown = finding && !finding->is_warning ? test->name : job->request->case_name;
  if (shown) keep_trace(state, shown);
  if (shown && !finding) keep_first_output(state, shown);
  return !test || report_case(state, test, finding, error);
}

// A task may rightly keep a small input on one thread, so the largest case has the word.
static bool run_timed_case(run *state, GError **error) {
  ppc_job *job = state->job;
  if (!state->stint->checks_threads || ppc_job_has_failed(job)) return true;
  g_autoptr(ppc_case) test =
      ppc_problem_timed_case(ppc_job_problem(job), state->stint->parts, job->result->seed, 0);
  if (job->request->case_name && strcmp(job->request->case_name, test->name) != 0) return true;
  test->spreads_work = true;
  test->gets_more_time = true;
  ppc_finding *finding = NULL;
  job->outcome->cases_run++;
  if (!start_trial(state, &finding, error) ||
      (!finding && !ppc_trial_run(state->trial, test, 0, &finding, error)))
    return false;
  bool is_too_large = finding && ppc_is_over_a_limit(finding);
  if (is_too_large) {
    finding = ppc_excuse_large_case(finding, state->purpose);
  } else if (!finding && state->purpose == PPC_CHECKED) {
    if (!ppc_check_thread_sharing(job, state->trial, test, &finding, error)) return false;
  }
  g_clear_pointer(&state->trial, ppc_trial_free);
  return !finding || report_case(state, test, finding, error);
}

static void note_count(GArray *counts, int count) {
  if (counts->len == 0 || g_array_index(counts, int, counts->len - 1) < count)
    g_array_append_val(counts, count);
}

static bool run_stint(run *state, GError **error) {
  ppc_job *job = state->job;
  const ppc_stint *stint = state->stint;
  bool is_parallel = job->technology->apis & ~PPC_DEVICE_APIS;
  g_autofree char *team = ppc_text_team(stint->team.ranks, stint->team.threads);
  uint64_t first_seed = job->result->seed;
  for (int turn = 0; turn <= job->request->more_seeds && !ppc_job_has_failed(job); turn++) {
    job->result->seed = first_seed + turn;
    g_autoptr(GPtrArray) course_cases =
        stint->own_cases_only
            ? NULL
            : ppc_problem_cases(ppc_job_problem(job), stint->parts, job->result->seed);
    g_autoptr(GPtrArray) cases = choose_cases(state, course_cases);
    if (cases->len == 0 && turn == 0)
      return run_large_cases(state, error) && run_timed_case(state, error);
    const char *doing = ppc_finds_races(state->purpose) ? "looking for races" : "testing";
    ppc_job_progress(job, is_parallel ? "%s on %s" : "%s", doing, team);
    if (!run_cases(state, cases, error)) return false;
  }
  job->result->seed = first_seed;
  if (!run_large_cases(state, error)) return false;
  if (is_parallel && !stint->own_cases_only && !run_own_tests(state, error)) return false;
  if (!run_timed_case(state, error)) return false;
  if (ppc_job_has_failed(job) || state->purpose != PPC_CHECKED) return true;
  if (ppc_uses_mpi(job->technology)) note_count(job->outcome->ranks, stint->team.ranks);
  if (stint->team.threads) note_count(job->outcome->threads, stint->team.threads);
  return true;
}

static bool check_coverage(const run *state, GError **error) {
  ppc_job *job = state->job;
  if (job->outcome->cases_run > 0 || ppc_job_has_failed(job)) return true;
  return ppc_fail(error, PPC_ERROR_USAGE,
                  "%s has no case \"%s\" on these counts; take the name and the counts from a "
                  "failure's Replay line",
                  job->result->problem, job->request->case_name ? job->request->case_name : "");
}

bool ppc_run_cases(ppc_job *job, const ppc_object *object, ppc_purpose purpose, GError **error) {
  g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) plan = ppc_plan_stints(job, purpose);
  run state = {.job = job, .object = object, .purpose = purpose, .done = done};
  bool finished = true;
  for (guint i = 0; i < plan->len && finished && !ppc_job_has_failed(job); i++) {
    state.stint = &g_array_index(plan, ppc_stint, i);
    state.next = i + 1 < plan->len ? state.stint + 1 : NULL;
    finished = run_stint(&state, error);
  }
  if (finished && !(job->technology->apis & ~PPC_DEVICE_APIS))
    finished = run_own_tests(&state, error);
  if (state.wrong_answer && !ppc_job_has_failed(job))
    ppc_job_report(job, g_steal_pointer(&state.wrong_answer));
  ppc_finding_free(state.wrong_answer);
  if (state.no_validation) ppc_job_report(job, state.no_validation);
  end_trial(&state);
  ppc_trial_free(state.spare);
  ppc_own_tests_clear(&state.own_tests);
  return finished && (purpose != PPC_CHECKED || check_coverage(&state, error));
}
