#include "judge/large_cases.h"

enum { SHRINKAGE = 10, SMALLEST_SHARE = PPC_LARGE_SHARE / 1000 };

// MPICH aborts at about 260,000 pending requests.
enum { EXHAUSTING_OPERATIONS = 200000 };

typedef struct {
  ppc_job *job;
  ppc_trial **trial;
  int parts;
} series;

// What the cases of one size came to.
typedef struct {
  ppc_finding *finding;
  ppc_case *test;  // the finding's
  double seconds;  // of the slowest that passed, or 0 if none ran
} attempt;

static void clear_attempt(attempt *tried) {
  ppc_finding_free(tried->finding);
  ppc_case_free(tried->test);
  *tried = (attempt){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(attempt, clear_attempt)

static GPtrArray *cases_of(const ppc_job *job, int parts, int share) {
  GPtrArray *cases = ppc_problem_large_cases(ppc_job_problem(job), parts, job->result->seed, share);
  const char *wanted = job->request->case_name;
  for (guint i = cases->len; wanted && i-- > 0;) {
    const ppc_case *test = cases->pdata[i];
    if (strcmp(test->name, wanted) != 0) g_ptr_array_remove_index(cases, i);
  }
  return cases;
}

// The largest that has a case to run, or 0.
static int first_share(const ppc_job *job, int parts) {
  if (!job->request->case_name) return PPC_LARGE_SHARE;
  for (int share = PPC_LARGE_SHARE; share >= SMALLEST_SHARE; share /= SHRINKAGE) {
    g_autoptr(GPtrArray) cases = cases_of(job, parts, share);
    if (cases->len > 0) return share;
  }
  return 0;
}

bool ppc_wants_large_case(const ppc_job *job, int parts) { return first_share(job, parts) > 0; }

// A request for each element is no fault, though MPI cannot hold that many.
static void blame_exhaustion(const ppc_trial *trial, ppc_finding *failure) {
  const ppc_coordinator *coordinator = trial->session->coordinator;
  if (failure->kind != PPC_KIND_CRASH || !coordinator ||
      ppc_coordinator_facts(coordinator).operations < EXHAUSTING_OPERATIONS)
    return;
  failure->kind = PPC_KIND_RESOURCE_LIMIT;
  g_string_printf(failure->message, "MPI gave up after more than %d operations.",
                  EXHAUSTING_OPERATIONS);
}

static bool try_share(const series *state, int share, bool gets_more_time, attempt *tried,
                      GError **error) {
  g_autoptr(GPtrArray) cases = cases_of(state->job, state->parts, share);
  while (cases->len > 0 && !tried->finding) {
    g_autoptr(ppc_case) test = g_ptr_array_steal_index(cases, 0);
    test->gets_more_time = gets_more_time;
    state->job->outcome->cases_run++;
    if (!ppc_trial_run(*state->trial, test, 0, &tried->finding, error)) return false;
    if (tried->finding) {
      blame_exhaustion(*state->trial, tried->finding);
      tried->test = g_steal_pointer(&test);
    } else {
      tried->seconds = MAX(tried->seconds, (*state->trial)->case_seconds);
    }
  }
  return true;
}

// Even if its time grew with the square of the size, it would have kept the limit.
static bool is_quick(const series *state, const attempt *smaller) {
  return !smaller->finding && smaller->seconds > 0 &&
         smaller->seconds * SHRINKAGE * SHRINKAGE < state->job->bench->limits->case_seconds;
}

static void excuse(attempt *tried) {
  g_autoptr(ppc_finding) overrun = tried->finding;
  g_autofree char *summary = ppc_finding_summary(overrun);
  tried->finding = ppc_finding_as_warning(
      ppc_finding_new(overrun->kind,
                      "Under the checks, a large case is over a limit, so only smaller ones were "
                      "tried.\n%s",
                      summary));
  tried->finding->ranks = overrun->ranks;
  tried->finding->threads = overrun->threads;
  tried->finding->case_name = g_strdup(overrun->case_name);
}

static bool settle(const series *state, int share, attempt *tried, GError **error) {
  if (!try_share(state, share, false, tried, error)) return false;
  if (!tried->finding || !ppc_is_over_a_limit(tried->finding) || share == SMALLEST_SHARE)
    return true;
  g_auto(attempt) smaller = {0};
  if (!ppc_trial_restart(state->trial, error) || !settle(state, share / SHRINKAGE, &smaller, error))
    return false;
  if (smaller.finding && !smaller.finding->is_warning) {
    clear_attempt(tried);
    *tried = smaller;
    smaller = (attempt){0};
  } else if (tried->finding->kind == PPC_KIND_TIMEOUT && is_quick(state, &smaller)) {
    clear_attempt(tried);
    if (!try_share(state, share, true, tried, error)) return false;
    if (!tried->finding || tried->finding->kind != PPC_KIND_RESOURCE_LIMIT) return true;
    excuse(tried);
    return ppc_trial_restart(state->trial, error);
  } else {
    excuse(tried);
  }
  return true;
}

bool ppc_run_large_cases(ppc_job *job, ppc_trial **trial, int parts, ppc_case **test,
                         ppc_finding **finding, GError **error) {
  double used_seconds = (*trial)->session->used_seconds;
  g_auto(attempt) tried = {0};
  if (!settle(&(series){job, trial, parts}, first_share(job, parts), &tried, error)) return false;
  (*trial)->session->used_seconds = used_seconds;  // An overrun is judged above, and only there.
  if (tried.finding && !tried.finding->is_warning) {
    ppc_finding_say(tried.finding,
                    "\nThis case is large. Look for an array of a fixed size, a fixed offset for "
                    "each rank,\nor a count, index or sum whose type is too narrow.");
  }
  *test = g_steal_pointer(&tried.test);
  *finding = g_steal_pointer(&tried.finding);
  return true;
}
