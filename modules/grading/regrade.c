#include "grading/regrade.h"

#include <glib/gstdio.h>

#include "base/interrupt.h"
#include "gradebook/digest.h"
#include "gradebook/marks.h"
#include "grading/key.h"
#include "judge/judge.h"
#include "launch/clock.h"

static unsigned bit_of(const ppc_technology_result *technology) {
  return ppc_technology_bit(ppc_technology_named(technology->name));
}

// A seed that once showed a fault is tried first, so that no edit gets past it by luck.
static ppc_result *judge_with_seeds(ppc_request *request, const ppc_entry *entry, bool *is_secret,
                                    GError **error) {
  request->has_seed = true;
  if (entry->stored.found_fault && entry->stored.is_secret) {
    request->seed = entry->stored.seed;
    *is_secret = true;
    g_autoptr(ppc_result) result = ppc_judge(request, error);
    if (!ppc_has_secret() || ppc_result_verdict(result) != PPC_PASSED)
      return g_steal_pointer(&result);
  }
  *is_secret = ppc_has_secret();
  request->seed = *is_secret ? ppc_secret_seed(entry) : request->course->seed;
  return ppc_judge(request, error);
}

// By the server's record, by an earlier result, or by the gate's own cases now.
static bool passes_gate(ppc_request request, const ppc_entry *entry, bool is_secret,
                        GError **error) {
  bool is_unchanged = g_strcmp0(entry->stored.digest, entry->digest) == 0;
  if (entry->passed_gate || (is_unchanged && entry->stored.passed & request.technologies))
    return true;
  if (!is_secret) return false;
  request.has_seed = false;
  g_autoptr(ppc_result) result = ppc_judge(&request, error);
  return ppc_result_verdict(result) == PPC_PASSED;
}

static bool find_repairs(const ppc_regrading *how, ppc_request request, const ppc_entry *entry,
                         bool is_secret, GError **error) {
  for (guint i = 0; i < entry->result->technologies->len; i++) {
    ppc_technology_result *technology = entry->result->technologies->pdata[i];
    g_autofree char *name = g_strdup_printf("cases/%s.%s.json", entry->name, technology->name);
    g_autofree char *path = g_build_filename(how->results, name, NULL);
    g_unlink(path);
    if (technology->verdict != PPC_FAILED) continue;
    request.technologies = bit_of(technology);
    technology->needs_repair = passes_gate(request, entry, is_secret, error);
    if (*error) return false;
    if (!technology->needs_repair) continue;
    ppc_request saving = request;
    saving.save_case = path;
    ppc_result_free(ppc_judge(&saving, error));
    if (*error) return false;
    if (g_file_test(path, G_FILE_TEST_EXISTS)) technology->saved_case = g_utf8_make_valid(name, -1);
  }
  return true;
}

// Nobody runs out of time for having had fewer cores than the gate gave them.
static bool needs_machine(const ppc_regrading *how, const ppc_result *result) {
  for (guint i = 0; i < result->findings->len && ppc_usable_cores() < how->machine_cores; i++) {
    const ppc_finding *finding = result->findings->pdata[i];
    if (finding->kind == PPC_KIND_TIMEOUT && !finding->is_warning) return true;
  }
  for (guint i = 0; i < result->technologies->len; i++) {
    const ppc_performance *timed =
        ((const ppc_technology_result *)result->technologies->pdata[i])->graded;
    if (timed && timed->pending && timed->ranks > ppc_usable_cores() &&
        timed->ranks <= how->machine_cores)
      return true;
  }
  return false;
}

// Threads are timed on real cores.
static bool times_threads(const ppc_entry *entry) {
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    if (entry->submission->settings[i] == PPC_ENABLED && ppc_uses_threads(&ppc_technologies[i]))
      return true;
  }
  return false;
}

static bool was_disturbed(const ppc_result *result) {
  for (guint i = 0; i < result->technologies->len; i++) {
    const ppc_technology_result *technology = result->technologies->pdata[i];
    if (technology->graded && technology->graded->is_noisy) return true;
  }
  return false;
}

ppc_regrade_outcome ppc_regrade(const ppc_regrading *how, ppc_entry *entry, const char *key,
                                GError **error) {
  if (times_threads(entry) && ppc_usable_cores() < how->machine_cores)
    return PPC_REGRADE_NEEDS_MACHINE;
  g_autofree char *shown = g_build_filename("tasks", entry->name, NULL);
  ppc_request request = {.directory = shown,
                         .files = entry->directory,
                         .course = how->course,
                         .needs_sandbox = how->needs_sandbox,
                         .is_for_a_grade = true,
                         .correctness = true,
                         .timing = true,
                         .brief = true};
  ppc_stored stored = {.digest = entry->digest, .key = (char *)key};
  ppc_result_free(entry->result);
  entry->result = judge_with_seeds(&request, entry, &stored.is_secret, error);
  if (!*error && needs_machine(how, entry->result)) return PPC_REGRADE_NEEDS_MACHINE;
  if (!*error) find_repairs(how, request, entry, stored.is_secret, error);
  g_autofree char *digest = ppc_task_digest(entry->directory);
  if (!*error && g_strcmp0(digest, entry->digest) != 0) {
    ppc_fail(error, PPC_ERROR_MACHINE, "its files changed while it was graded");
  }
  if (!ppc_interrupt_check(*error ? NULL : error) || (*error && entry->stored.digest))
    return PPC_REGRADE_FAILED;
  if (*error || was_disturbed(entry->result)) stored.key = NULL;  // The next run tries again.
  if (*error && !entry->result->error)
    entry->result->error = g_utf8_make_valid((*error)->message, -1);
  ppc_marks_award(how->course, entry, NULL);
  ppc_store_write(how->results, entry->name, &stored, entry->result, *error ? NULL : error);
  return *error ? PPC_REGRADE_FAILED : PPC_REGRADE_STORED;
}
