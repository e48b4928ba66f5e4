// Theory of operation. The task's files are read once and laid out in a private workspace. Each
// technology is compiled there, alone, to a shared object. For each rank count, prebuilt workers
// start in a sandbox and load that object; the judge sends them one case after another, and they
// send back outputs. Expected answers, comparison and points never leave this process. The first
// failure ends a technology, and cases run from small to large, so it is the smallest one.
#include "judge/judge.h"

#include "base/text.h"
#include "course/points.h"
#include "judge/correctness.h"
#include "judge/offloading.h"
#include "judge/timing.h"
#include "sandbox/jail.h"

static bool is_wanted(const ppc_request *request, const ppc_technology *technology) {
  return !request->technologies || request->technologies & ppc_technology_bit(technology);
}

static void drop_unwanted_findings(const ppc_request *request, GPtrArray *findings) {
  for (guint i = findings->len; i-- > 0;) {
    const ppc_finding *finding = findings->pdata[i];
    if (finding->technology && !is_wanted(request, ppc_technology_named(finding->technology))) {
      g_ptr_array_remove_index(findings, i);
    }
  }
}

void ppc_describe_submission(const ppc_submission *submission, ppc_result *result) {
  if (submission->student) result->student = ppc_text_clean(submission->student, -1);
  if (submission->group) result->group = ppc_text_clean(submission->group, -1);
  result->has_report = submission->has_report;
  if (!submission->problem) return;
  result->problem = submission->problem->id;
  result->title = submission->problem->title;
  g_clear_pointer(&result->questions, g_ptr_array_unref);
  result->questions = ppc_submission_questions(submission);
}

static void check_task_number(const ppc_submission *submission, const ppc_course_task *task,
                              ppc_result *result) {
  if (!submission->task_number ||
      g_ascii_strtoll(submission->task_number, NULL, 10) == task->number) {
    return;
  }
  ppc_finding *finding = ppc_finding_new(
      PPC_KIND_METADATA,
      "info.json: task_number is \"%.20s\", but %s is %s, variant %d. It counts as %s.",
      submission->task_number, result->problem, task->label,
      ppc_course_variant(task, result->problem), task->label);
  ppc_findings_add(result->findings,
                   ppc_finding_as_warning(ppc_finding_at(finding, "info.json", 0)));
}

static void check_version(const ppc_course *course, ppc_result *result) {
  g_autofree char *other = ppc_course_version_warning(course);
  if (!other) return;
  ppc_findings_add(result->findings,
                   ppc_finding_as_warning(ppc_finding_new(PPC_KIND_METADATA, "%s", other)));
}

static bool test_and_time(ppc_job *job, GError **error) {
  if (job->request->correctness && !ppc_judge_correctness(job, error)) return false;
  return !job->request->timing || ppc_job_has_failed(job) || ppc_judge_timing(job, error);
}

static bool judge_technology(ppc_job *job, GError **error) {
  g_autoptr(GTimer) timer = g_timer_new();
  bool finished =
      (ppc_uses_device(job->technology) ? ppc_judge_offloading : test_and_time)(job, error);
  job->outcome->wall_seconds = g_timer_elapsed(timer, NULL);
  if (finished) job->outcome->verdict = ppc_job_has_failed(job) ? PPC_FAILED : PPC_PASSED;
  return finished;
}

static void list_technologies(const ppc_request *request, const ppc_submission *submission,
                              ppc_result *result) {
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    const ppc_technology *technology = &ppc_technologies[i];
    if (!is_wanted(request, technology)) {
      if (submission->settings[i] == PPC_ENABLED) result->unjudged |= 1U << i;
      continue;
    }
    if (submission->settings[i] == PPC_UNLISTED && !request->technologies) continue;
    ppc_technology_result *outcome = ppc_result_add_technology(result, technology->name);
    if (submission->settings[i] != PPC_ENABLED) {
      outcome->verdict = PPC_DISABLED;
    } else if (ppc_findings_error(result->findings, NULL) ||
               ppc_findings_error(result->findings, technology->name)) {
      outcome->verdict = PPC_FAILED;
    }
  }
}

static bool judge_submission(const ppc_request *request, const ppc_course *course,
                             const ppc_submission *submission, ppc_result *result, GError **error) {
  g_autoptr(ppc_bench) bench = NULL;
  for (guint i = 0; i < result->technologies->len; i++) {
    ppc_technology_result *outcome = result->technologies->pdata[i];
    if (outcome->verdict != PPC_GRADER_ERROR) continue;
    if (!bench) {
      bench = ppc_bench_new(submission, request->directory, course, error);
      if (!bench) return false;
      if (request->needs_sandbox && !ppc_jail_insist(bench->unsandboxed, error)) return false;
      result->unsandboxed = g_strdup(bench->unsandboxed);
    }
    ppc_job job = {request, course, bench, ppc_technology_named(outcome->name), result, outcome};
    if (!judge_technology(&job, error)) return false;
  }
  return true;
}

static void award(const ppc_course_task *task, ppc_result *result) {
  if (task) {
    ppc_course_warn_of_unpaid(task, result);
    ppc_course_award(task, result);
  } else if (result->problem) {
    ppc_finding *finding = ppc_finding_new(
        PPC_KIND_METADATA, "%s is not a variant of any task in course.yml, so it earns no points.",
        result->problem);
    ppc_findings_add(result->findings, ppc_finding_as_warning(finding));
  }
}

static bool judge(const ppc_request *request, ppc_result *result, GError **error) {
  g_autoptr(ppc_course) found =
      request->course ? NULL : ppc_course_of_task(request->directory, error);
  const ppc_course *course = request->course ? request->course : found;
  if (!course) return false;
  result->seed = request->has_seed ? request->seed : course->seed;
  g_autoptr(ppc_submission) submission =
      ppc_submission_read(request->files ? request->files : request->directory, course->problems,
                          result->findings, error);
  if (!submission) return false;
  ppc_describe_submission(submission, result);
  drop_unwanted_findings(request, result->findings);
  const ppc_course_task *task = ppc_course_task_answered(course, submission);
  if (task) check_task_number(submission, task, result);
  if (!request->course) check_version(course, result);
  list_technologies(request, submission, result);
  bool finished =
      request->only_reads || judge_submission(request, course, submission, result, error);
  if (request->points) award(task, result);
  return finished;
}

ppc_result *ppc_judge(const ppc_request *request, GError **error) {
  ppc_result *result = ppc_result_new(request->directory);
  result->is_scaling = request->scaling;
  GError *failure = NULL;
  if (!judge(request, result, &failure)) {
    result->error = ppc_text_clean(failure->message, -1);
    g_propagate_error(error, failure);
  }
  return result;
}

bool ppc_request_choose_mode(ppc_request *request, const char *text, GError **error) {
  request->real_timing = g_ascii_strcasecmp(text, "real") == 0;
  return request->real_timing || g_ascii_strcasecmp(text, "simulated") == 0 ||
         ppc_fail(error, PPC_ERROR_USAGE, "the mode is simulated or real; not \"%s\"", text);
}
