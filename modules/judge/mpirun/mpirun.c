#include "judge/mpirun/mpirun.h"

#include <inttypes.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "judge/coordinator/coordinator.h"
#include "judge/explain/fault.h"
#include "judge/launch/faults.h"
#include "judge/launch/hub.h"
#include "judge/launch/mpiexec.h"
#include "judge/mpirun/command_line.h"

enum { TURN_MS = 20, LAST_OUTPUT_MS = 60 };

// After a crash, for a lower rank to crash too, or for the monitor to find the cause.
#define GRACE_SECONDS 0.25

// Who asks for a seed wants the same order again, more than speed.
#define PATIENCE_SECONDS 0.5
#define SEEDED_PATIENCE_SECONDS 30.0

typedef struct {
  const ppc_mpirun_request *request;
  ppc_workspace *workspace;
  ppc_locator *locator;
  ppc_coordinator *coordinator;
  ppc_hub *hub;
  ppc_jail *jail;
  ppc_peer **monitors;
  int greetings;
  int wrong_world;
  int first_lost;  // a rank that ended before it had finished, or -1
  int faulted;     // the lowest rank with a fault
  ppc_wire_fault *fault;
  bool timed_out;
} run;

static void clear_run(run *state) {
  ppc_jail_free(state->jail);
  ppc_hub_free(state->hub);
  ppc_coordinator_free(state->coordinator);
  ppc_locator_free(state->locator);
  ppc_workspace_free(state->workspace);
  g_free(state->monitors);
  g_free(state->fault);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(run, clear_run)

static bool on_greeting(void *owner, ppc_peer *peer) {
  run *state = owner;
  if (peer->hello.ranks != state->request->ranks) {
    state->wrong_world = peer->hello.ranks;
    return false;
  }
  if (peer->hello.role != PPC_ROLE_MONITOR) return true;
  if (state->monitors[peer->hello.rank]) return false;
  state->monitors[peer->hello.rank] = peer;
  state->greetings++;
  return true;
}

static bool on_message(void *owner, ppc_peer *peer, uint32_t type, const char *data, size_t size) {
  run *state = owner;
  int rank = peer->hello.rank;
  if (peer->hello.role == PPC_ROLE_MONITOR) {
    return ppc_coordinator_receive(state->coordinator, rank, type, data, size);
  }
  if (state->fault && state->faulted < rank) return true;
  g_free(state->fault);
  state->fault = ppc_fault_from_wire(data, size);
  state->faulted = rank;
  return state->fault != NULL;
}

static void on_close(void *owner, ppc_peer *peer) {
  run *state = owner;
  if (state->first_lost < 0 && !ppc_coordinator_facts(state->coordinator).finished) {
    state->first_lost = peer->hello.rank;
  }
}

static void send_grant(void *owner, int rank, const ppc_event_grant *grant) {
  ppc_peer_send(((run *)owner)->monitors[rank], PPC_EVENT_GRANT, grant, sizeof *grant);
}

static bool start(run *state, uint64_t seed, GError **error) {
  static const ppc_hub_handlers handlers = {on_greeting, on_message, on_close};
  const ppc_mpirun_request *request = state->request;
  state->monitors = g_new0(ppc_peer *, request->ranks);
  state->locator = ppc_locator_new(true);
  state->coordinator = ppc_coordinator_new(request->ranks, state->locator, send_grant, state);
  ppc_round round = {
      .seed = seed,
      .patience_seconds = request->has_seed ? SEEDED_PATIENCE_SECONDS : PATIENCE_SECONDS,
      .traced = request->traced};
  ppc_coordinator_begin(state->coordinator, &round);
  state->workspace = ppc_workspace_new(error);
  if (!state->workspace) return false;
  g_auto(GStrv) words =
      ppc_mpirun_command_line(state->workspace, request->words, request->ranks, error);
  if (words) state->hub = ppc_hub_new(state->workspace->root, &handlers, state, error);
  if (!state->hub) return false;
  g_auto(GStrv) environment =
      ppc_mpiexec_environment(g_get_environ(), request->ranks, state->workspace->root);
  environment = g_environ_setenv(environment, PPC_SOCKET_VARIABLE, state->hub->path, TRUE);
  // Under AddressSanitizer, even a trivial MPI program leaks.
  environment = g_environ_setenv(environment, "ASAN_OPTIONS", "detect_leaks=0", FALSE);
  state->jail = ppc_jail_start_trusted(words, environment, true, error);
  return state->jail != NULL;
}

static bool watch(run *state, GError **error) {
  g_autoptr(GTimer) timer = g_timer_new();
  double limit = state->request->timeout_seconds;
  double sound_at = 0;
  for (bool ended = false; !ended;) {
    bool had_news = ppc_hub_turn(state->hub, state->jail, TURN_MS);
    if (!ppc_interrupt_check(error)) return false;
    double now = g_timer_elapsed(timer, NULL);
    if (!state->fault && state->first_lost < 0) sound_at = now;
    state->timed_out = limit > 0 && now > limit;
    bool has_exited = state->jail->state != PPC_JAIL_RUNNING;
    ended = ppc_coordinator_update(state->coordinator) || state->timed_out || state->hub->garbled ||
            now - sound_at > GRACE_SECONDS ||
            (has_exited && (!had_news || ppc_coordinator_facts(state->coordinator).finished));
  }
  if (state->wrong_world) {
    return ppc_mpiexec_wrong_world(error, state->request->ranks, state->wrong_world);
  }
  // The launcher is still passing on what the ranks printed last.
  if (state->jail->state == PPC_JAIL_RUNNING) g_usleep(LAST_OUTPUT_MS * 1000);
  return state->jail->state != PPC_JAIL_KEEPER_LOST ||
         ppc_fail(error, PPC_ERROR_MACHINE, "ppc-keeper was ended from outside");
}

// What went wrong that the coordinator has not seen, or NULL.
static ppc_finding *explain_end(run *state) {
  ppc_finding *finding = NULL;
  if (state->fault) return ppc_explain_fault(state->fault, state->faulted, state->locator);
  if (state->first_lost >= 0) {
    finding = ppc_finding_new(PPC_KIND_CRASH,
                              "Rank %d ended before MPI_Finalize, without a trace.\n"
                              "It was killed, or called _exit.",
                              state->first_lost);
    finding->rank = state->first_lost;
  } else if (state->hub->garbled) {
    finding = ppc_finding_new(
        PPC_KIND_CRASH, "The program damaged the monitor's connection, or started MPI twice.");
  } else if (state->timed_out) {
    finding =
        ppc_finding_new(PPC_KIND_TIMEOUT, "Timeout: the program was still running after %g s.",
                        state->request->timeout_seconds);
    ppc_coordinator_list_ranks(state->coordinator, finding);
  } else if (state->jail->status != 0) {
    finding = ppc_finding_new(PPC_KIND_CRASH, "The program or its launcher ended with status %d%s.",
                              state->jail->status, state->greetings ? "" : ", before MPI_Init");
  }
  return finding;
}

static char *replay_command(const ppc_mpirun_request *request, uint64_t seed) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "ppc mpirun -n %d --seed %" PRIu64, request->ranks, seed);
  for (char **word = request->words; *word; word++) {
    g_autofree char *quoted = ppc_text_shell_word(*word);
    g_string_append_printf(text, " %s", quoted);
  }
  return ppc_text_clean(text->str, -1);
}

static bool judge(const ppc_mpirun_request *request, ppc_result *result, GError **error) {
  g_auto(run) state = {.request = request, .first_lost = -1};
  ppc_technology_result *outcome = ppc_result_add_technology(result, "mpi");
  if (!start(&state, result->seed, error) || !watch(&state, error)) return false;
  ppc_round_facts facts = ppc_coordinator_facts(state.coordinator);
  g_ptr_array_extend_and_steal(result->findings, ppc_coordinator_take_findings(state.coordinator));
  ppc_finding *ending = facts.has_error ? NULL : explain_end(&state);
  if (ending) g_ptr_array_insert(result->findings, 0, ending);
  bool failed = facts.has_error || ending;
  if (!failed && state.greetings == 0) {
    return ppc_fail(error, PPC_ERROR_USAGE, "%s never called MPI_Init, so nothing was checked",
                    request->words[0]);
  }
  for (guint i = 0; i < result->findings->len; i++) {
    ppc_finding *finding = result->findings->pdata[i];
    finding->technology = outcome->name;
    finding->ranks = request->ranks;
    if (i > 0 || !failed || facts.choices == 0) continue;
    ppc_say_choices(finding);
    finding->replay = replay_command(request, result->seed);
  }
  outcome->cases_run = 1;
  outcome->verdict = failed ? PPC_FAILED : PPC_PASSED;
  if (!failed) g_array_append_val(outcome->ranks, request->ranks);
  result->trace = ppc_coordinator_take_trace(state.coordinator);
  return true;
}

ppc_result *ppc_mpirun(const ppc_mpirun_request *request, GError **error) {
  ppc_result *result = ppc_result_new(request->words[0]);
  result->seed = request->has_seed ? request->seed : 1;
  GError *failure = NULL;
  if (!judge(request, result, &failure)) {
    result->error = ppc_text_clean(failure->message, -1);
    g_propagate_error(error, failure);
  }
  return result;
}
