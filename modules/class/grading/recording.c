#include "class/grading/recording.h"

#include <glib/gstdio.h>

#include "base/interrupt.h"
#include "class/course/judging.h"
#include "class/gradebook/checkout.h"
#include "class/gradebook/key.h"
#include "judge/launch/cores.h"
#include "judge/result/json.h"
#include "judge/result/verdict.h"

typedef struct {
  const ppc_regrading *how;
  const ppc_entry *entry;
  ppc_awaited work;
  ppc_request request;
  ppc_record record;
} recording;

static bool has_passed(const ppc_result *result) {
  return ppc_result_verdict(result) == PPC_PASSED;
}

static void keep(ppc_kept_result *kept, const ppc_result *result) {
  g_autoptr(json_t) json = ppc_result_to_json(result);
  ppc_result_keep(kept, json);
}

// Seeds that once showed a fault are tried first, so that no edit gets past one by luck.
static ppc_result *judge_with_seeds(recording *state, GError **error) {
  ppc_request *request = &state->request;
  request->has_seed = true;
  const GPtrArray *records = state->entry->stored.records;
  g_autoptr(ppc_result) result = NULL;
  for (guint i = 0; i < records->len && (!result || has_passed(result)); i++) {
    const ppc_record *earlier = records->pdata[i];
    if (earlier->technology != state->work.technology || !earlier->is_secret ||
        !ppc_record_outcome(earlier)->needs_repair ||
        !(ppc_attempt_is_current(state->work.attempt) || earlier->code == state->record.code))
      continue;
    request->seed = earlier->judged.result->seed;
    ppc_result_free(result);
    result = ppc_course_judge(state->how->class->course, request, error);
  }
  state->record.is_secret = result || ppc_has_secret();
  if (result && !(has_passed(result) && ppc_has_secret())) return g_steal_pointer(&result);
  request->seed =
      ppc_has_secret() ? ppc_secret_seed(state->record.essence) : state->how->class->course->seed;
  return ppc_course_judge(state->how->class->course, request, error);
}

// By an earlier record of this code, by the gate's own cases now, or by the server's word.
static bool passes_gate(recording *state, GError **error) {
  const ppc_record *earlier =
      ppc_record_of(&state->entry->stored, state->work.technology, state->record.code);
  const ppc_technology_result *then = earlier ? ppc_record_outcome(earlier) : NULL;
  if (then && (then->verdict == PPC_PASSED || then->needs_repair)) {
    g_autoptr(json_t) json =
        ppc_kept_json(then->needs_repair ? &earlier->at_gate : &earlier->judged);
    ppc_result_keep(&state->record.at_gate, json);
    return true;
  }
  ppc_request request = state->request;
  request.has_seed = false;
  g_autoptr(ppc_result) result =
      state->record.is_secret ? ppc_course_judge(state->how->class->course, &request, error) : NULL;
  if (result && has_passed(result)) keep(&state->record.at_gate, result);
  return state->record.at_gate.text || state->work.attempt->passed_gate;
}

static void find_repair(recording *state, ppc_technology_result *outcome, GError **error) {
  outcome->needs_repair = outcome->verdict == PPC_FAILED && passes_gate(state, error);
  if (*error || !ppc_attempt_is_current(state->work.attempt)) return;
  g_autofree char *name = g_strdup_printf("cases/%s.%s.json", state->entry->name, outcome->name);
  g_autofree char *path = g_build_filename(state->how->results, name, NULL);
  g_unlink(path);
  if (!outcome->needs_repair) return;
  ppc_request saving = state->request;
  saving.save_case = path;
  ppc_result_free(ppc_course_judge(state->how->class->course, &saving, error));
  if (g_file_test(path, G_FILE_TEST_EXISTS)) outcome->saved_case = g_utf8_make_valid(name, -1);
}

// Nobody runs out of time for having had fewer cores than the gate gave them.
static bool needs_machine(const ppc_regrading *how, const ppc_result *result,
                          const ppc_performance *timed) {
  for (guint i = 0; i < result->findings->len && ppc_usable_cores() < how->machine.usable; i++) {
    const ppc_finding *finding = result->findings->pdata[i];
    if (finding->kind == PPC_KIND_TIMEOUT && !finding->is_warning) return true;
  }
  return timed && timed->pending && timed->ranks > ppc_usable_cores() &&
         timed->ranks <= how->machine.usable;
}

static bool check_is_unchanged(const recording *state, GError **error) {
  if (!ppc_attempt_is_current(state->work.attempt)) return true;
  ppc_outline now = ppc_outline_of_directory(state->how->class->course, state->entry->directory);
  return now.digest == state->entry->outline.digest ||
         ppc_fail(error, PPC_ERROR_MACHINE, "its files changed while it was graded");
}

// Code that differs only in comments or layout is timed once, so that no edit of them rolls again.
static void keep_first_timing(recording *state) {
  const char *name = ppc_technologies[state->work.technology]->name;
  const GPtrArray *records = state->entry->stored.records;
  for (guint i = 0; ppc_record_outcome(&state->record)->graded && i < records->len; i++) {
    const ppc_record *twin = records->pdata[i];
    const ppc_performance *timed = ppc_record_outcome(twin)->graded;
    if (twin->essence != state->record.essence || twin->is_stale || !timed || timed->pending)
      continue;
    g_autoptr(json_t) first = ppc_kept_json(&twin->judged);
    g_autoptr(json_t) json = ppc_kept_json(&state->record.judged);
    json_t *from = json_object_get(json_object_get(first, "technologies"), name);
    json_t *to = json_object_get(json_object_get(json, "technologies"), name);
    json_object_set(to, "performance", json_object_get(from, "performance"));
    json_object_set(to, "seconds", json_object_get(from, "seconds"));
    ppc_result_keep(&state->record.judged, json);
    return;
  }
}

static ppc_regrade_outcome make_record(recording *state, GError **error) {
  g_autoptr(ppc_result) result = judge_with_seeds(state, error);
  if (*error) return PPC_REGRADE_FAILED;
  ppc_technology_result *outcome = result->technologies->pdata[0];
  if (needs_machine(state->how, result, outcome->graded)) return PPC_REGRADE_NEEDS_MACHINE;
  find_repair(state, outcome, error);
  if (*error || !check_is_unchanged(state, error) || !ppc_interrupt_check(error))
    return PPC_REGRADE_FAILED;
  if (ppc_findings_error(result->findings, NULL))
    state->record.only_for = state->work.attempt->revision->outline.digest;
  keep(&state->record.judged, result);
  keep_first_timing(state);
  return PPC_REGRADE_STORED;
}

ppc_regrade_outcome ppc_record_attempt(const ppc_regrading *how, ppc_entry *entry, ppc_awaited work,
                                       GError **error) {
  const ppc_technology *technology = ppc_technologies[work.technology];
  // Threads are timed on real cores.
  if (technology->needs_real_cores && ppc_usable_cores() < how->machine.usable)
    return PPC_REGRADE_NEEDS_MACHINE;
  const ppc_revision *revision = work.attempt->revision;
  g_auto(ppc_checkout) checkout = {0};
  if (!revision->is_current &&
      !ppc_checkout_make(&checkout, how->class->repository, revision->tree, revision->name, error))
    return PPC_REGRADE_FAILED;
  g_autofree char *shown = g_build_filename("tasks", entry->name, NULL);
  recording state = {
      how, entry, work,
      .request = {.directory = shown,
                  .files = revision->is_current ? entry->directory : checkout.directory,
                  .needs_sandbox = how->needs_sandbox,
                  .is_for_a_grade = true,
                  .correctness = true,
                  .timing = true,
                  .technologies = ppc_technology_bit(technology),
                  .brief = true},
      .record = {work.technology, work.attempt->digest, revision->outline.essences[work.technology],
                 entry->key}};
  ppc_regrade_outcome outcome = make_record(&state, error);
  if (outcome == PPC_REGRADE_STORED) ppc_stored_add(&entry->stored, &state.record);
  return outcome;
}
