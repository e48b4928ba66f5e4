#include "judge/timing.h"

#include "base/text.h"
#include "course/points.h"
#include "judge/trial.h"
#include "launch/clock.h"

// The first repetition only warms up, unless it is the only one that there is time for.
enum { MOST_REPETITIONS = 16, FEWEST_REPETITIONS = 4 };
#define ENOUGH_SECONDS 1.0
#define TOO_MANY_SECONDS 10.0

typedef struct {
  ppc_submission *submission;
  ppc_bench *bench;
  const ppc_technology *technology;
  ppc_object *object;
} baseline;

static void clear_baseline(baseline *base) {
  ppc_object_free(base->object);
  ppc_bench_free(base->bench);
  ppc_submission_free(base->submission);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(baseline, clear_baseline)

static bool baseline_is_sound(ppc_finding *finding, GError **error) {
  g_autoptr(ppc_finding) failure = finding;
  return !failure || ppc_fail(error, PPC_ERROR_MACHINE, "the course's baseline failed: %s",
                              failure->message->str);
}

// It has a workspace of its own, which the task cannot see.
static bool build_baseline(const ppc_job *job, baseline *base, GError **error) {
  const ppc_problem *problem = ppc_job_problem(job);
  base->technology = ppc_technology_named(problem->timing.baseline);
  base->submission = ppc_submission_of_baseline(problem, error);
  if (base->submission) base->bench = ppc_bench_new(base->submission, NULL, job->course, error);
  if (!base->bench) return false;
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  base->object = ppc_build_task(base->bench, base->technology, PPC_TIMED, &log, error);
  return baseline_is_sound(log.failure, error) && base->object;
}

static int compare_numbers(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_after_warm_up(double *seconds, int count) {
  int skipped = count > 1;
  qsort(seconds + skipped, (size_t)(count - skipped), sizeof *seconds, compare_numbers);
  return seconds[skipped + (count - skipped - 1) / 2];
}

static bool wants_more(int repetitions, double spent) {
  return repetitions < MOST_REPETITIONS &&
         spent < (repetitions < FEWEST_REPETITIONS ? TOO_MANY_SECONDS : ENOUGH_SECONDS);
}

static void report_failure(ppc_job *job, ppc_finding *failure, int ranks) {
  if (failure->case_name) {
    ppc_finding_say(failure, "\nThis is the timed case, which is large and compiled with -O2.");
  }
  failure->replay = ppc_job_replay(job, "perf", ranks, NULL);
  ppc_job_report(job, failure);
}

// Baseline and task take turns on the same input, so that a change of load touches both. The input
// is new each time, so a remembered answer is a wrong one.
static bool measure(ppc_job *job, const ppc_object *object, const baseline *base,
                    ppc_performance *measured, GError **error) {
  int ranks = measured->ranks;
  ppc_finding *failure = NULL;
  g_autoptr(ppc_trial) theirs =
      ppc_trial_start(base->bench, base->technology, PPC_TIMED, ranks, error);
  if (!theirs || !ppc_trial_load(theirs, base->object, &failure, error) ||
      !baseline_is_sound(failure, error)) {
    return false;
  }
  g_autoptr(ppc_trial) ours = ppc_trial_start(job->bench, job->technology, PPC_TIMED, ranks, error);
  if (!ours || !ppc_trial_load(ours, object, &failure, error)) return false;

  double baseline_seconds[MOST_REPETITIONS];
  double task_seconds[MOST_REPETITIONS];
  int count = 0;
  for (g_autoptr(GTimer) timer = g_timer_new();
       !failure && wants_more(count, g_timer_elapsed(timer, NULL)); count++) {
    g_autoptr(ppc_case) test =
        ppc_problem_timed_case(ppc_job_problem(job), ranks, job->result->seed, count);
    if (!ppc_trial_run(theirs, test, 0, &failure, error) || !baseline_is_sound(failure, error) ||
        !ppc_trial_run(ours, test, theirs->case_seconds, &failure, error)) {
      return false;
    }
    job->outcome->cases_run++;
    baseline_seconds[count] = theirs->case_seconds;
    task_seconds[count] = ours->case_seconds;
  }
  if (failure) {
    report_failure(job, failure, ranks);
    return true;
  }
  measured->repetitions = MAX(count - 1, 1);
  measured->baseline_seconds = median_after_warm_up(baseline_seconds, count);
  measured->seconds = median_after_warm_up(task_seconds, count);
  measured->speedup = measured->baseline_seconds / measured->seconds;
  return true;
}

// On fewer ranks than the graded count, the part of the target that comes from sharing the work
// shrinks in proportion.
static double target_at(const ppc_problem *problem, const baseline *base, int ranks) {
  double target = problem->timing.target_speedup;
  int graded = ppc_problem_graded_ranks(problem);
  if (base->technology->uses_mpi || target <= 1 || ranks >= graded) return target;
  return 1 + (target - 1) * (ranks - 1) / (graded - 1);
}

static void score(const ppc_job *job, const baseline *base, ppc_performance *measured) {
  int cores = ppc_usable_cores();
  measured->target_speedup = target_at(ppc_job_problem(job), base, measured->ranks);
  if (measured->ranks > cores) {
    measured->pending = g_strdup_printf("%d ranks need %d cores, and this machine has %d",
                                        measured->ranks, measured->ranks, cores);
  } else if (measured->ranks == 1) {
    measured->pending = g_strdup("a score needs at least 2 ranks, each with a core");
  } else {
    measured->score = ppc_course_score(job->course, measured->speedup, measured->target_speedup);
  }
}

bool ppc_judge_timing(ppc_job *job, GError **error) {
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_TIMED, error);
  if (!object) return ppc_job_has_failed(job);
  g_auto(baseline) base = {0};
  if (!build_baseline(job, &base, error)) return false;

  // With both, the user's counts are for the correctness run, and the points stay comparable.
  const GArray *chosen = job->request->correctness ? NULL : job->request->ranks;
  int usual = MIN(ppc_problem_graded_ranks(ppc_job_problem(job)), ppc_usable_cores());
  for (guint i = chosen ? chosen->len : 1; i-- > 0 && !ppc_job_has_failed(job);) {
    g_autofree ppc_performance *measured = g_new0(ppc_performance, 1);
    *measured = (ppc_performance){"real", chosen ? g_array_index(chosen, int, i) : usual};
    ppc_job_progress(job, "timing");
    if (!measure(job, object, &base, measured, error)) return false;
    if (ppc_job_has_failed(job)) break;
    if (!job->technology->uses_mpi) {
      job->outcome->timed_seconds = measured->seconds;
      break;
    }
    score(job, &base, measured);
    const ppc_performance *graded = ppc_graded_performance(job->outcome);
    bool leads = !graded || (graded->pending && !measured->pending);
    if (leads) job->outcome->timed_seconds = measured->seconds;
    g_ptr_array_insert(job->outcome->performances, leads ? 0 : -1, g_steal_pointer(&measured));
  }
  return true;
}
