#include "judge/trial.h"

#include "base/text.h"
#include "compile/inspect.h"
#include "judge/answer.h"
#include "judge/ending.h"
#include "judge/explain_case.h"
#include "judge/explain_device.h"
#include "judge/explain_fault.h"
#include "judge/explain_threads.h"
#include "judge/transport.h"

// Of a case's time limit, for wildcards to wait for ranks that compute.
#define PATIENCE_SHARE 0.4

// A time limit is for optimised code, and the sanitizers slow a long computation about this much.
enum { SLOWDOWN_UNDER_CHECKS = 10 };

static ppc_device device_for(const ppc_technology *technology, ppc_purpose purpose, ppc_team team) {
  if (!ppc_uses_device(technology)) return PPC_NO_DEVICE;
  if (purpose == PPC_GPU) return PPC_GPU_DEVICE;
  return team.shares_memory ? PPC_HOST_AS_DEVICE : PPC_EMULATED_DEVICE;
}

ppc_trial *ppc_trial_start(const ppc_bench *bench, const ppc_technology *technology,
                           ppc_purpose purpose, ppc_team team, char **launcher, GError **error) {
  g_autoptr(ppc_trial) trial = g_new0(ppc_trial, 1);
  *trial = (ppc_trial){.bench = bench,
                       .technology = technology,
                       .purpose = purpose,
                       .locator = ppc_locator_new(false),
                       .reports = g_new0(ppc_wire_done, team.ranks),
                       .remarks = ppc_findings_new()};
  ppc_launch launch = {.workspace = bench->workspace,
                       .directory = bench->source,
                       .limits = bench->limits,
                       .uses_mpi = ppc_uses_mpi(technology),
                       .sanitized = purpose == PPC_CHECKED,
                       .finds_races = ppc_finds_races(purpose),
                       .cluster = purpose == PPC_SIMULATED ? bench->cluster : NULL,
                       .launcher = launcher,
                       .locator = trial->locator,
                       .ranks = ppc_uses_mpi(technology) ? team.ranks : 1,
                       .threads = ppc_uses_threads(technology) ? team.threads : 0,
                       .device = device_for(technology, purpose, team)};
  trial->session = ppc_session_start(&launch, error);
  return trial->session ? g_steal_pointer(&trial) : NULL;
}

void ppc_trial_free(ppc_trial *trial) {
  if (!trial) return;
  ppc_session_free(trial->session);
  ppc_locator_free(trial->locator);
  g_ptr_array_unref(trial->remarks);
  g_free(trial->reports);
  g_free(trial);
}

ppc_finding *ppc_trial_stamp(const ppc_trial *trial, ppc_finding *finding) {
  if (!finding) return NULL;
  finding->ranks = trial->session->launch.ranks;
  finding->threads = trial->session->launch.threads;
  finding->output = ppc_session_output(trial->session);
  return finding;
}

static bool may_send(const void *subject, int ranks, int from, int to) {
  const ppc_case *test = subject;
  return test->problem->may_send(test->in->fields, ranks, from, to);
}

void ppc_trial_begin(ppc_trial *trial, const ppc_case *test) {
  if (!trial->session->coordinator) return;
  ppc_round round = {.seed = trial->seed ^ (test ? (uint64_t)g_str_hash(test->name) << 24 : 0),
                     .patience_seconds = PATIENCE_SHARE * trial->bench->limits->case_seconds,
                     .traced = trial->traced,
                     .may_send = test && test->problem->may_send ? may_send : NULL,
                     .subject = test,
                     .pattern = test ? test->problem->may_send_when : NULL};
  ppc_coordinator_begin(trial->session->coordinator, &round);
}

ppc_finding *ppc_trial_end(ppc_trial *trial, const ppc_case *test) {
  const ppc_session *session = trial->session;
  ppc_finding *finding = NULL;
  if (session->coordinator) {
    GPtrArray *findings = ppc_coordinator_take_findings(session->coordinator);
    if (session->ending == PPC_MONITOR_OBJECTED) finding = g_ptr_array_steal_index(findings, 0);
    if (finding && ppc_coordinator_facts(session->coordinator).null_buffer) {
      ppc_say_input_is_elsewhere(finding, test);
    }
    g_ptr_array_extend_and_steal(trial->remarks, findings);
  }
  if (finding || session->ending == PPC_ANSWERED) return finding;
  finding = ppc_explain_device_fault(session, trial->locator);
  return finding ? finding : ppc_explain_ending(session, trial->locator, test);
}

// The link cannot tell: it leaves to the worker whatever the task does not define.
static ppc_finding *explain_load_fault(const ppc_trial *trial, const char *text) {
  static const char label[] = "undefined symbol: ";
  const char *symbol = strstr(text, label);
  if (!symbol) return ppc_finding_new(PPC_KIND_BUILD, "The task cannot be loaded: %s", text);
  symbol += strlen(label);
  g_autofree char *name = ppc_symbol_spelling(symbol);
  ppc_finding *finding = ppc_finding_new(
      PPC_KIND_BUILD,
      "%s is used, but defined nowhere.\n"
      "Check its spelling. Its definition must be in %s/ or common/, and not `static` in another "
      "file.",
      name, trial->technology->name);
  if (g_str_has_prefix(symbol, "_Z")) {
    ppc_finding_say(finding, "To call a function of a .c file from C++, declare it extern \"C\".");
  } else {
    ppc_finding_say(finding, "In C, an `inline` function must be `static inline`.");
  }
  ppc_place place = ppc_inspect_first_use(trial->object, symbol);
  return ppc_finding_at(finding, place.file, place.line);
}

static ppc_finding *check_stages(ppc_trial *trial) {
  uint32_t stages = 0;
  GBytes *reply = trial->session->ranks[0].reply;
  if (g_bytes_get_size(reply) != sizeof stages) return ppc_explain_garbled();
  memcpy(&stages, g_bytes_get_data(reply, NULL), sizeof stages);
  trial->has_validation = stages & 1U << PPC_STAGE_VALIDATION;
  if (stages & 1U << PPC_STAGE_RUN) return NULL;
  return ppc_finding_new(PPC_KIND_BUILD, "PPC_TASK names no `run` stage. Add `.run = run`.");
}

static bool send_library(ppc_trial *trial, const char *installed, GError **error) {
  ppc_session *session = trial->session;
  g_autofree char *library = ppc_workspace_import(trial->bench->workspace, installed, error);
  g_autofree char *path = library ? ppc_session_share(session, library, error) : NULL;
  for (int rank = 0; path && rank < session->launch.ranks; rank++)
    ppc_session_send(session, rank, PPC_MESSAGE_LOAD_LIBRARY, path, strlen(path));
  return path != NULL;
}

static bool send_libraries(ppc_trial *trial, GError **error) {
  const ppc_launch *launch = &trial->session->launch;
  bool needs_tbb = launch->threads && ppc_inspect_needs(trial->object, "libtbb");
  return (!needs_tbb || send_library(trial, "lib/ppc/libppc_tbb.so", error)) &&
         (launch->device != PPC_EMULATED_DEVICE ||
          send_library(trial, "lib/ppc/libppc_emulator.so", error)) &&
         (!(trial->technology->apis & PPC_API_HMPP) ||
          send_library(trial, "lib/ppc/libppc_hmpp.so", error));
}

bool ppc_trial_load(ppc_trial *trial, const ppc_object *object, ppc_finding **failure,
                    GError **error) {
  ppc_session *session = trial->session;
  if (!ppc_session_await_start(session, error)) return false;
  trial->object = object;
  g_autofree char *path = ppc_session_share(session, object->path, error);
  if (!path || !send_libraries(trial, error)) return false;
  ppc_locator_allow(trial->locator, path);
  for (int rank = 0; rank < session->launch.ranks; rank++) {
    ppc_session_send(session, rank, PPC_MESSAGE_LOAD, path, strlen(path));
  }
  if (!ppc_session_await(session, PPC_MESSAGE_LOADED, trial->bench->limits->case_seconds, error)) {
    return false;
  }
  const ppc_wire_fault *fault = NULL;
  for (int rank = 0; rank < session->launch.ranks && !fault; rank++) {
    fault = session->ranks[rank].fault;
  }
  if (fault && fault->kind == PPC_FAULT_LOAD) {
    *failure = explain_load_fault(trial, fault->text);
  } else {
    ppc_finding *finding = ppc_trial_end(trial, NULL);
    *failure = ppc_trial_stamp(trial, finding ? finding : check_stages(trial));
  }
  return true;
}

ppc_trial *ppc_trial_of_one_case(const ppc_job *job, const ppc_object *object, ppc_purpose purpose,
                                 ppc_team team, ppc_case *test, ppc_finding **failure,
                                 GError **error) {
  g_autoptr(ppc_trial) trial =
      ppc_trial_start(job->bench, job->technology, purpose, team, NULL, error);
  bool finished = trial && ppc_trial_load(trial, object, failure, error) &&
                  (*failure || ppc_trial_run(trial, test, 0, failure, error));
  return finished ? g_steal_pointer(&trial) : NULL;
}

bool ppc_trial_restart(ppc_trial **trial, GError **error) {
  ppc_trial old = **trial;
  ppc_launch launch = old.session->launch;
  double used_seconds = old.session->used_seconds;
  ppc_trial_free(*trial);
  *trial = ppc_trial_start(
      old.bench, old.technology, old.purpose,
      (ppc_team){launch.ranks, launch.threads, launch.device == PPC_HOST_AS_DEVICE}, NULL, error);
  g_autoptr(ppc_finding) failure = NULL;
  if (!*trial || !ppc_trial_load(*trial, old.object, &failure, error)) return false;
  (*trial)->seed = old.seed;
  (*trial)->traced = old.traced;
  (*trial)->session->used_seconds = used_seconds;
  return !failure || ppc_fail(error, PPC_ERROR_MACHINE, "the task did not load a second time: %s",
                              failure->message->str);
}

bool ppc_trial_run(ppc_trial *trial, ppc_case *test, double baseline_seconds, ppc_finding **failure,
                   GError **error) {
  ppc_session *session = trial->session;
  ppc_case_solve(test);
  ppc_trial_begin(trial, test);
  for (int rank = 0; rank < session->launch.ranks; rank++) {
    g_autoptr(GBytes) message = ppc_transport_encode(test, ppc_role_in_case(session, rank));
    ppc_session_send(session, rank, PPC_MESSAGE_CASE, g_bytes_get_data(message, NULL),
                     g_bytes_get_size(message));
  }
  const ppc_limits *limits = trial->bench->limits;
  double limit = MAX(limits->case_seconds,
                     limits->baseline_factor * MAX(baseline_seconds, test->oracle_seconds));
  if (test->gets_more_time) limit *= SLOWDOWN_UNDER_CHECKS;
  if (!ppc_session_await(session, PPC_MESSAGE_CASE_DONE, limit, error)) return false;

  g_autoptr(ppc_finding) ending = ppc_trial_end(trial, test);
  ppc_finding *finding =
      session->ending == PPC_FAULTED ? NULL : ppc_check_validation(session, test);
  if (!finding) finding = g_steal_pointer(&ending);
  if (!finding) finding = ppc_check_answer(session, test, trial->reports, &trial->case_seconds);
  if (finding) {
    if (session->coordinator && ppc_coordinator_facts(session->coordinator).choices > 0) {
      ppc_say_choices(finding);
    }
    if (finding->kind == PPC_KIND_RACE) ppc_say_race_hint(finding, trial->object);
    finding->case_name = ppc_text_clean(test->name, -1);
    ppc_explain_input(finding, test);
  }
  *failure = ppc_trial_stamp(trial, finding);
  return true;
}
