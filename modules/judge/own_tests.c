#include "judge/own_tests.h"

#include "base/text.h"

// All of them together get the time of this many cases.
enum { CASES_OF_TIME = 6 };

void ppc_own_tests_clear(ppc_own_tests *tests) { ppc_object_free(tests->object); }

static ppc_finding *explain_test_failure(const ppc_trial *trial) {
  const ppc_session *session = trial->session;
  for (int rank = 0; rank < session->launch.ranks; rank++) {
    const ppc_wire_test_failure *failure = session->ranks[rank].test_failure;
    if (!failure) continue;
    ppc_finding *finding = ppc_finding_new(PPC_KIND_WRONG_RESULT, "Your own test %s failed.\n%s",
                                           failure->test, failure->text);
    if (session->launch.uses_mpi) finding->rank = rank;
    if (rank > 0) {
      ppc_finding_say(finding,
                      "It passed on rank 0. Check an output that is the root's only if "
                      "`ppc_test_rank() == 0`.");
    }
    const ppc_file *file = ppc_tree_file(trial->bench->submission->tree, failure->file);
    return ppc_finding_at(finding, file ? file->path : NULL, failure->line);
  }
  return NULL;
}

static bool run_loaded(ppc_job *job, ppc_trial *trial, ppc_finding **failure, GError **error) {
  ppc_session *session = trial->session;
  ppc_trial_begin(trial, NULL);
  for (int rank = 0; rank < session->launch.ranks; rank++) {
    ppc_session_send(session, rank, PPC_MESSAGE_OWN_TESTS, NULL, 0);
  }
  if (!ppc_session_await(session, PPC_MESSAGE_TESTS_DONE,
                         CASES_OF_TIME * job->bench->limits->case_seconds, error)) {
    return false;
  }
  ppc_finding *finding = explain_test_failure(trial);
  uint32_t count = 0;
  g_autoptr(ppc_finding) ending = ppc_trial_end(trial, NULL);
  if (!finding && ending) {
    finding = g_steal_pointer(&ending);
    ppc_finding_say(finding, "This happened during your own tests, in tests/.");
  } else if (!finding && g_bytes_get_size(session->ranks[0].reply) == sizeof count) {
    memcpy(&count, g_bytes_get_data(session->ranks[0].reply, NULL), sizeof count);
    job->outcome->own_tests_run += (int)MIN(count, 1U << 20);
  }
  *failure = ppc_trial_stamp(trial, finding);
  return true;
}

// Tests that call MPI, or a function of one technology, cannot load with the others.
static bool belong_elsewhere(const ppc_job *job, const ppc_trial *trial) {
  const ppc_wire_fault *fault = trial->session->ranks[0].fault;
  const char *symbol = fault ? strstr(fault->text, "undefined symbol: ") : NULL;
  if (!symbol) return false;
  symbol += strlen("undefined symbol: ");
  if (g_regex_match_simple("^(P?MPI|ompi)_", symbol, G_REGEX_RAW, 0))
    return !ppc_uses_mpi(job->technology);
  if (g_str_has_prefix(symbol, "omp_")) return !(job->technology->apis & PPC_API_OPENMP);
  if (g_str_has_prefix(symbol, "acc_")) return !(job->technology->apis & PPC_API_OPENACC);
  if (strstr(symbol, "3tbb6detail")) return !(job->technology->apis & PPC_API_TBB);
  const ppc_tree *tree = job->bench->submission->tree;
  g_autofree char *spelling = ppc_symbol_spelling(symbol);
  const char *name = strrchr(spelling, ':') ? strrchr(spelling, ':') + 1 : spelling;
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (!ppc_file_is_source(file) || ppc_file_is_in(file, "tests") ||
        ppc_file_belongs_to(file, job->technology)) {
      continue;
    }
    gsize size = 0;
    const void *text = g_bytes_get_data(file->bytes, &size);
    if (size && memmem(text, size, name, strlen(name))) return true;
  }
  return false;
}

static bool build(ppc_own_tests *tests, ppc_job *job, ppc_finding **failure, GError **error) {
  ppc_job_progress(job, "building your own tests");
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  tests->object = ppc_build_own_tests(job->bench, job->technology, &log, error);
  *failure = log.failure;
  return tests->object || log.failure;
}

bool ppc_own_tests_run(ppc_own_tests *tests, ppc_job *job, ppc_trial *trial, GError **error) {
  if (tests->not_applicable || !ppc_has_own_tests(job->bench->submission)) return true;
  g_autoptr(ppc_finding) failure = NULL;
  if (!tests->object && !build(tests, job, &failure, error)) return false;
  if (!failure && !ppc_trial_load(trial, tests->object, &failure, error)) return false;
  if (failure && failure->kind == PPC_KIND_BUILD && tests->object && belong_elsewhere(job, trial)) {
    tests->not_applicable = true;
    g_autofree char *reason = ppc_finding_summary(failure);
    ppc_finding *skipped = ppc_finding_new(
        PPC_KIND_BUILD,
        "Your own tests are for another technology, and did not run with %s.\nHere, %s",
        job->technology->name, reason);
    ppc_job_report(job,
                   ppc_finding_as_warning(ppc_finding_at(skipped, failure->file, failure->line)));
    return true;
  }
  if (!failure && !run_loaded(job, trial, &failure, error)) return false;
  if (!failure) return true;
  ppc_team team = {ppc_uses_mpi(job->technology) ? failure->ranks : 0, failure->threads};
  failure->replay = ppc_job_replay(job, "test", team, NULL);
  ppc_job_report(job, g_steal_pointer(&failure));
  return true;
}
