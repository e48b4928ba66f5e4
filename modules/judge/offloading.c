#include "judge/offloading.h"

#include "compile/inspect.h"
#include "course/points.h"
#include "judge/case_run.h"
#include "judge/explain_device.h"
#include "judge/gpu_run.h"
#include "judge/transfer_fault.h"

// Of all the work, in kernels. Below the first they are for show; below the second, moving few
// bytes is no merit.
#define NO_SHARE 0.01
#define SCORED_SHARE 0.25

// Room for scalars, such as a residual after each iteration.
#define TARGET_ECONOMY 0.9
enum { FREE_BYTES = 4096 };

// These work with other compilers, and in the host's memory. But GCC 12 cannot do them on any
// device, except the last: the emulator cannot give a global variable a second place.
static const char *obstacle_of(const ppc_job *job, const ppc_finding *failure) {
  const char *output = failure->output ? failure->output : "";
  if (strstr(output, "outer struct not mapped"))
    return "GCC cannot copy a member such as in->a[0:n] to a device. Copy the pointer to a local "
           "variable.";
  if (g_regex_match_simple("!acc_is_present \\(\\w+, 8 ", output, G_REGEX_RAW, 0))
    return "GCC takes present(a) to be about the pointer itself. Write present(a[0:n]).";
  if (ppc_is_over_an_empty_transfer(failure))
    return "GCC cannot move an array of length 0. Skip the directive then.";
  if (strstr(failure->message->str, "(use-of-host-copy)"))
    return "The array is on the device, but GCC gives this kernel the host's pointer. Name it in "
           "present(a[0:n]).";
  const ppc_tree *tree = job->bench->submission->tree;
  for (guint i = 0; i < tree->len && strstr(output, "libgomp: "); i++) {
    const ppc_file *file = tree->pdata[i];
    g_autofree char *code = ppc_file_is_code(file) ? ppc_code_without_comments(file->bytes) : NULL;
    if (code && g_regex_match_simple("\\bacc\\s+declare\\b", code, G_REGEX_RAW, 0))
      return "Without a GPU, a global variable cannot be on the device. Pass it as an argument.";
  }
  return NULL;
}

static void report_large(ppc_job *job, const ppc_case *test, ppc_finding *finding) {
  finding->case_name = finding->case_name ? finding->case_name : g_strdup(test->name);
  finding->replay =
      ppc_job_replay(job, job->request->correctness ? "test" : "perf", (ppc_team){0}, NULL);
  ppc_job_report(job, finding);
}

// Under the checks. It runs first, to learn whether the task can have a device's memory at all.
static bool try_large_case(ppc_job *job, const ppc_object *object, ppc_case *test,
                           ppc_finding **failure, GError **error) {
  g_autoptr(ppc_trial) trial =
      ppc_trial_of_one_case(job, object, PPC_CHECKED, (ppc_team){1}, test, failure, error);
  if (!trial || !*failure) return trial != NULL;
  const char *obstacle =
      job->technology->apis & PPC_API_OPENACC ? obstacle_of(job, *failure) : NULL;
  if (obstacle) {
    ppc_finding *warning = ppc_finding_new(
        PPC_KIND_TRANSFER, "The transfers were not checked, and earn no points yet.\n%s", obstacle);
    ppc_job_report(
        job, ppc_finding_as_warning(ppc_finding_at(warning, (*failure)->file, (*failure)->line)));
    job->outcome->shares_memory = true;
  }
  // The build without checks has the last word on limits.
  if (obstacle || ppc_is_over_a_limit(*failure)) g_clear_pointer(failure, ppc_finding_free);
  return !*failure || ppc_trace_to_transfer(job, trial, test, *failure, error);
}

static uint64_t bytes_in(const ppc_record *record) {
  uint64_t bytes = 0;
  for (size_t i = 0; i < record->schema.count; i++) {
    if (!ppc_field_is_single(record->values[i].field))
      bytes += ppc_span_bytes(record->values[i].all);
  }
  return bytes;
}

static void score(ppc_job *job, const ppc_case *test, bool is_forfeit) {
  ppc_technology_result *outcome = job->outcome;
  ppc_performance *counted = g_new0(ppc_performance, 1);
  *counted = (ppc_performance){
      .mode = PPC_MODE_BYTES,
      .ranks = 1,
      .moved_bytes = outcome->transfers.uploaded_bytes + outcome->transfers.downloaded_bytes,
      .needed_bytes = bytes_in(test->in) + bytes_in(test->expected),
      .target_speedup = TARGET_ECONOMY,
      .is_forfeit = is_forfeit};
  counted->speedup =
      MIN((double)(counted->needed_bytes + FREE_BYTES) / (double)MAX(counted->moved_bytes, 1), 1);
  if (outcome->shares_memory) {
    counted->pending =
        g_strdup("GCC cannot run it in a device's memory; `ppc test` says what to change");
  } else if (!is_forfeit) {
    counted->score = ppc_course_score(job->course, counted->speedup, TARGET_ECONOMY);
  }
  g_ptr_array_add(outcome->performances, counted);
  outcome->graded = counted;
}

static ppc_finding *check_share(const ppc_job *job, const ppc_object *object,
                                const ppc_wire_done *report) {
  double share = (double)report->kernel_steps / (double)MAX(report->steps, 1);
  if (job->outcome->shares_memory) share = ppc_inspect_uses(object, "GOACC_parallel.*") != NULL;
  if (share >= SCORED_SHARE) return NULL;
  ppc_finding *finding =
      share >= NO_SHARE
          ? ppc_finding_as_warning(
                ppc_finding_new(PPC_KIND_NOT_PARALLEL,
                                "The host does most of the work, so the transfers earn no points."))
          : ppc_finding_new(PPC_KIND_NOT_PARALLEL,
                            share > 0
                                ? "Not parallel: the host does nearly all the work."
                                : "Not parallel: nothing is offloaded, even in the largest case.");
  ppc_finding_say(
      finding, job->technology->apis & PPC_API_HMPP
                   ? "Put the main loop into a codelet, and call that after a callsite directive."
                   : "Put the main loop into an `acc parallel` or `acc kernels` region.");
  return finding;
}

// The sanitizers' own tables would count too, so this is a build without them.
static bool count_transfers(ppc_job *job, ppc_case *test, GError **error) {
  ppc_technology_result *outcome = job->outcome;
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_TIMED, error);
  if (!object) return ppc_job_has_failed(job);
  g_autoptr(ppc_finding) finding = NULL;
  ppc_team team = {1, .shares_memory = outcome->shares_memory};
  g_autoptr(ppc_trial) trial =
      ppc_trial_of_one_case(job, object, PPC_TIMED, team, test, &finding, error);
  if (!trial || (finding && !ppc_trace_to_transfer(job, trial, test, finding, error))) return false;
  outcome->cases_run++;
  if (!finding) finding = check_share(job, object, trial->reports);
  bool is_forfeit = finding != NULL;
  if (finding) report_large(job, test, g_steal_pointer(&finding));
  if (ppc_job_has_failed(job)) return true;
  g_autoptr(GArray) wastes = ppc_notes_of(trial->session, PPC_NOTE_WASTE);
  for (guint i = 0; i < wastes->len; i++)
    ppc_job_report(job, ppc_explain_note(&g_array_index(wastes, ppc_wire_note, i), trial->locator));
  const ppc_wire_transfers *moved = &trial->reports->transfers;
  outcome->transfers = (ppc_transfers){moved->uploads, moved->uploaded_bytes, moved->downloads,
                                       moved->downloaded_bytes};
  outcome->has_transfers = !outcome->shares_memory;
  if (job->request->timing) score(job, test, is_forfeit);
  return true;
}

bool ppc_judge_offloading(ppc_job *job, GError **error) {
  const ppc_request *request = job->request;
  job->outcome->device = "host";
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_CHECKED, error);
  if (!object) return ppc_job_has_failed(job);
  g_autoptr(ppc_case) large = ppc_problem_timed_case(ppc_job_problem(job), 1, job->result->seed, 0);
  bool only_large = g_strcmp0(request->case_name, large->name) == 0;
  g_autoptr(ppc_finding) failure = NULL;
  if (!try_large_case(job, object, large, &failure, error) ||
      (request->correctness && !only_large && !ppc_run_cases(job, object, PPC_CHECKED, error)))
    return false;
  if (ppc_job_has_failed(job) || (request->case_name && !only_large)) return true;
  if (failure) {
    report_large(job, large, g_steal_pointer(&failure));
    return true;
  }
  return count_transfers(job, large, error) &&
         (ppc_job_has_failed(job) || ppc_run_on_gpu(job, large, error));
}
