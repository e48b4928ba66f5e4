#include "judge/device/transfer_fault.h"

#include "judge/explain/device.h"

enum { MOST_REPAIRS = 8 };

bool ppc_is_over_an_empty_transfer(const ppc_finding *failure) {
  return failure->output &&
         g_regex_match_simple("libgomp.*(Assertion .(tgt|thr)\\b|UNHANDLED kind 0x0f|,\\+?0\\])",
                              failure->output, G_REGEX_RAW, 0);
}

static bool passes_with(const ppc_job *job, const ppc_workers *failed, ppc_case *test,
                        const char *repaired, bool *passes, GError **error) {
  g_autoptr(ppc_finding) failure = NULL;
  ppc_team team = {1, .device = strcmp(repaired, PPC_REPAIR_ALL) == 0 ? PPC_HOST_AS_DEVICE
                                                                      : PPC_EMULATED_DEVICE};
  test->repaired = repaired;
  g_autoptr(ppc_workers) workers =
      ppc_workers_of_one_case(job, failed->object, failed->purpose, team, test, &failure, error);
  test->repaired = NULL;
  *passes = !failure;
  return workers != NULL;
}

bool ppc_trace_to_transfer(const ppc_job *job, const ppc_workers *workers, ppc_case *test,
                           ppc_finding *failure, GError **error) {
  if (workers->session->launch.device != PPC_EMULATED_DEVICE || failure->is_warning ||
      failure->kind == PPC_KIND_TRANSFER)
    return true;
  bool passes = false;
  if (!passes_with(job, workers, test, PPC_REPAIR_ALL, &passes, error)) return false;
  if (!passes) return true;
  g_autoptr(GArray) doubts = ppc_notes_of(workers->session, PPC_NOTE_DOUBT);
  g_autoptr(GHashTable) tried = g_hash_table_new(g_str_hash, g_str_equal);
  // With two faults, no one repair helps, and the likeliest is named.
  ppc_wire_note *cause = doubts->len > 0 ? &g_array_index(doubts, ppc_wire_note, 0) : NULL;
  passes = false;
  for (guint i = 0; i < doubts->len && !passes && g_hash_table_size(tried) < MOST_REPAIRS; i++) {
    ppc_wire_note *doubt = &g_array_index(doubts, ppc_wire_note, i);
    if (!g_hash_table_add(tried, doubt->slot)) continue;
    if (!passes_with(job, workers, test, doubt->slot, &passes, error)) return false;
    if (passes) cause = doubt;
  }
  g_autoptr(ppc_finding) doubt = cause ? ppc_explain_note(cause, workers->locator) : NULL;
  ppc_blame_transfer(failure, doubt);
  return true;
}

// The timed case has shown that a `host_data` array is there when it has elements.
static bool needs_host_memory(const ppc_workers *workers, const ppc_finding *failure) {
  return workers->session->launch.device == PPC_EMULATED_DEVICE && failure->output &&
         (ppc_is_over_an_empty_transfer(failure) || strstr(failure->output, "use_device_ptr"));
}

bool ppc_reconsider_on_device(ppc_runner *runner, ppc_case *test, ppc_finding **failure,
                              GError **error) {
  if (!needs_host_memory(runner->workers, *failure))
    return ppc_trace_to_transfer(runner->job, runner->workers, test, *failure, error);
  g_clear_pointer(failure, ppc_finding_free);
  ppc_runner_stop(runner);
  g_autoptr(ppc_workers) on_host =
      ppc_workers_of_one_case(runner->job, runner->object, runner->purpose,
                              (ppc_team){1, .device = PPC_HOST_AS_DEVICE}, test, failure, error);
  return on_host != NULL;
}
