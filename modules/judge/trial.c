#include "judge/trial.h"

#include "base/text.h"
#include "compile/inspect.h"
#include "judge/answer.h"
#include "judge/ending.h"
#include "judge/explain_case.h"
#include "judge/transport.h"

ppc_trial *ppc_trial_start(const ppc_bench *bench, const ppc_technology *technology,
                           ppc_purpose purpose, int ranks, GError **error) {
  ppc_launch launch = {.workspace = bench->workspace,
                       .directory = bench->source,
                       .limits = bench->limits,
                       .uses_mpi = technology->uses_mpi,
                       .sanitized = purpose == PPC_CHECKED,
                       .ranks = technology->uses_mpi ? ranks : 1};
  g_autoptr(ppc_trial) trial = g_new0(ppc_trial, 1);
  *trial = (ppc_trial){.bench = bench, .technology = technology, .locator = ppc_locator_new(false)};
  trial->session = ppc_session_start(&launch, error);
  return trial->session ? g_steal_pointer(&trial) : NULL;
}

void ppc_trial_free(ppc_trial *trial) {
  if (!trial) return;
  ppc_session_free(trial->session);
  ppc_locator_free(trial->locator);
  g_free(trial);
}

ppc_finding *ppc_trial_stamp(const ppc_trial *trial, ppc_finding *finding) {
  if (!finding) return NULL;
  finding->ranks = trial->session->launch.ranks;
  finding->output = ppc_session_output(trial->session);
  return finding;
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

bool ppc_trial_load(ppc_trial *trial, const ppc_object *object, ppc_finding **failure,
                    GError **error) {
  ppc_session *session = trial->session;
  trial->object = object;
  ppc_locator_allow(trial->locator, object->path);
  for (int rank = 0; rank < session->launch.ranks; rank++) {
    ppc_session_send(session, rank, PPC_MESSAGE_LOAD, object->path, strlen(object->path));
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
    *failure = ppc_trial_stamp(trial, session->ending == PPC_ANSWERED
                                          ? check_stages(trial)
                                          : ppc_explain_ending(session, trial->locator, NULL));
  }
  return true;
}

bool ppc_trial_run(ppc_trial *trial, ppc_case *test, double baseline_seconds, ppc_finding **failure,
                   GError **error) {
  ppc_session *session = trial->session;
  ppc_case_solve(test);
  for (int rank = 0; rank < session->launch.ranks; rank++) {
    g_autoptr(GBytes) message = ppc_transport_encode(test, ppc_role_in_case(session, test, rank));
    ppc_session_send(session, rank, PPC_MESSAGE_CASE, g_bytes_get_data(message, NULL),
                     g_bytes_get_size(message));
  }
  const ppc_limits *limits = trial->bench->limits;
  double limit = MAX(limits->case_seconds,
                     limits->baseline_factor * MAX(baseline_seconds, test->oracle_seconds));
  if (!ppc_session_await(session, PPC_MESSAGE_CASE_DONE, limit, error)) return false;

  ppc_finding *finding =
      session->ending == PPC_FAULTED ? NULL : ppc_check_validation(session, test);
  if (!finding) {
    finding = session->ending == PPC_ANSWERED
                  ? ppc_check_answer(session, test, &trial->case_seconds)
                  : ppc_explain_ending(session, trial->locator, test);
  }
  if (finding) {
    finding->case_name = ppc_text_clean(test->name, -1);
    ppc_explain_input(finding, test);
  }
  *failure = ppc_trial_stamp(trial, finding);
  return true;
}
