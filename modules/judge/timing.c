#include "judge/timing.h"

#include "base/text.h"
#include "course/points.h"
#include "judge/measure.h"
#include "launch/clock.h"
#include "launch/quiet.h"
#include "launch/session.h"

// To spend on one rank count.
#define SCORED_SECONDS 2.2
#define UNSCORED_SECONDS 0.3
#define THOROUGH_SECONDS 12.0

#define ONE_RANKS_SHARE 0.8

enum { USUAL_HIGHEST_SCALING = 64 };

// Real cores share their memory, which the simulated hosts of a problem's target do not.
#define HIGHEST_THREAD_TARGET 4.0

// On fewer ranks than the graded count, the part of the target that comes from sharing the work
// shrinks in proportion.
static double target_at(const ppc_job *job, const ppc_contest *contest, int ranks) {
  const ppc_problem *problem = ppc_job_problem(job);
  double target = problem->timing.target_speedup;
  int set_for = ppc_problem_graded_ranks(problem, PPC_TARGET_RANKS);
  if (ppc_uses_threads(job->technology)) {
    target = MIN(target, HIGHEST_THREAD_TARGET);
    set_for = PPC_TARGET_RANKS;
  }
  if (ppc_uses_mpi(contest->baseline->technology) || target <= 1 || ranks >= set_for) return target;
  return 1 + (target - 1) * (ranks - 1) / (set_for - 1);
}

// With threads, it counts those of all ranks.
static int graded_ranks(const ppc_job *job) {
  if (ppc_uses_threads(job->technology)) return MIN(PPC_TIMED_THREADS, ppc_whole_cores());
  return ppc_problem_graded_ranks(ppc_job_problem(job), (int)job->course->cluster.ranks);
}

// Correctness runs are on other inputs, so a task could keep the timed one on a single rank.
static bool is_one_ranks_work(const ppc_job *job, const ppc_performance *measured) {
  if (!ppc_job_problem(job)->sharing.add_case || !measured->loads || measured->ranks < 4)
    return false;
  double total = 0;
  double most = 0;
  for (int rank = 0; rank < measured->ranks; rank++) {
    total += measured->loads[rank].compute;
    most = MAX(most, measured->loads[rank].compute);
  }
  return most > ONE_RANKS_SHARE * total;
}

static char *ask_for_cores(const ppc_job *job, const ppc_performance *measured) {
  g_autofree char *directory = ppc_text_shell_word(job->request->directory);
  g_autofree char *team = ppc_text_team(measured->ranks, measured->threads);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%s need a core each; where there are enough, run `ppc perf %s", team,
                  directory);
  if (!measured->threads) g_string_append(text, " --mode real");
  if (ppc_uses_mpi(job->technology)) g_string_append_printf(text, " --ranks %d", measured->ranks);
  if (measured->threads) g_string_append_printf(text, " --threads %d", measured->threads);
  return ppc_text_clean(g_string_append_c(text, '`')->str, -1);
}

static void score(ppc_job *job, const ppc_contest *contest, ppc_performance *measured) {
  int needed = ppc_cores_used(measured);
  bool is_here = contest->purpose == PPC_TIMED && !ppc_job_launcher(job);
  int cores = measured->threads ? ppc_whole_cores() : ppc_usable_cores();
  if (measured->shares_cores || (is_here && needed > cores)) {
    measured->pending = ask_for_cores(job, measured);
  } else if (needed == 1) {
    measured->pending =
        g_strdup(measured->threads ? "a score needs at least 2 threads, with a core each"
                                   : "a score needs at least 2 ranks");
  } else if (measured->is_noisy) {
    measured->pending =
        g_strdup("this machine is too noisy to score; time it again when nothing else runs");
  } else if (is_one_ranks_work(job, measured)) {
    measured->is_forfeit = true;
    ppc_job_report(
        job,
        ppc_finding_as_warning(ppc_finding_new(
            PPC_KIND_NOT_PARALLEL,
            "One rank does nearly all the work of the timed case, so its speed earns no points.")));
  } else {
    measured->score = ppc_course_score(job->course, measured->speedup, measured->target_speedup);
  }
}

// Adds the measurement to the outcome, unless the task fails.
static bool time_on(ppc_job *job, ppc_contest contest, ppc_team team, ppc_finding **failure,
                    GError **error) {
  const ppc_request *request = job->request;
  int cores = team.ranks * MAX(team.threads, 1);
  bool is_scored = !request->scaling || cores == graded_ranks(job);
  contest.seconds = request->thorough ? THOROUGH_SECONDS : SCORED_SECONDS;
  if (!is_scored) contest.seconds = UNSCORED_SECONDS;
  g_autoptr(ppc_performance) measured = g_new0(ppc_performance, 1);
  measured->mode = contest.purpose == PPC_SIMULATED ? "simulated" : "real";
  measured->ranks = team.ranks;
  measured->threads = team.threads;
  measured->graded_ranks = graded_ranks(job);
  measured->target_speedup = target_at(job, &contest, cores);
  g_autofree char *text = ppc_text_team(team.ranks, team.threads);
  ppc_job_progress(job, "timing on %s", text);
  if (!ppc_measure(job, &contest, measured, failure, error)) return false;
  if (*failure) return true;
  ppc_technology_result *outcome = job->outcome;
  score(job, &contest, measured);
  // The graded count stands for the technology, or else the highest that has a score.
  const ppc_performance *graded = outcome->graded;
  if (!graded || graded->pending ||
      (!measured->pending && ppc_cores_used(graded) != graded_ranks(job))) {
    outcome->graded = measured;
    outcome->timed_seconds = measured->seconds;
  }
  g_ptr_array_add(outcome->performances, g_steal_pointer(&measured));
  return true;
}

// With both, the user's counts are for the correctness run, and the points stay comparable.
static GArray *if_timed(const ppc_job *job, GArray *chosen) {
  return job->request->correctness ? NULL : chosen;
}

// The chosen counts, or else `usual`. With `scales`, a single count is the highest of a series.
static GArray *plan_counts(GArray *chosen, int usual, bool scales) {
  if (chosen && (!scales || chosen->len > 1)) return g_array_copy(chosen);
  int highest = chosen ? g_array_index(chosen, int, 0) : usual;
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(int));
  for (int count = 1; scales && count < highest; count *= 2) g_array_append_val(plan, count);
  return g_array_append_val(plan, highest);
}

static GArray *plan_ranks(const ppc_job *job, bool simulated) {
  const ppc_request *request = job->request;
  int usual = request->scaling ? USUAL_HIGHEST_SCALING : graded_ranks(job);
  if (!simulated && !request->launcher) usual = MIN(usual, ppc_usable_cores());
  return plan_counts(if_timed(job, request->ranks), usual, request->scaling);
}

// MPI with threads gets two ranks where each can have two threads, and the method has work for
// both.
static bool takes_two_ranks(const ppc_job *job, int cores) {
  int (*working_ranks)(int) = ppc_job_problem(job)->sharing.working_ranks;
  return ppc_uses_mpi(job->technology) && cores >= PPC_TIMED_THREADS &&
         (!working_ranks || working_ranks(2) == 2);
}

// Of ppc_team.
static GArray *plan_teams(const ppc_job *job) {
  const ppc_request *request = job->request;
  bool mpi = ppc_uses_mpi(job->technology);
  int cores = request->scaling ? MIN(ppc_whole_cores(), PPC_MAX_THREADS) : graded_ranks(job);
  g_autoptr(GArray) ranks = !ppc_uses_threads(job->technology)
                                ? plan_ranks(job, false)
                                : plan_counts(mpi ? if_timed(job, request->ranks) : NULL,
                                              takes_two_ranks(job, cores) ? 2 : 1, false);
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(ppc_team));
  for (guint i = 0; i < ranks->len; i++) {
    ppc_team team = {MIN(g_array_index(ranks, int, i), PPC_MAX_RANKS)};
    g_autoptr(GArray) threads = ppc_uses_threads(job->technology)
                                    ? plan_counts(if_timed(job, request->threads),
                                                  MAX(cores / team.ranks, 1), request->scaling)
                                    : plan_counts(NULL, 0, false);
    for (guint j = 0; j < threads->len; j++) {
      team.threads = g_array_index(threads, int, j);
      g_array_append_val(plan, team);
    }
  }
  return plan;
}

static void report_failure(ppc_job *job, ppc_finding *failure, ppc_team team) {
  if (failure->case_name)
    ppc_finding_say(failure, "\nThis is the timed case, which is compiled with -O2.");
  g_autofree char *replay = ppc_job_replay(job, "perf", team, NULL);
  failure->replay = g_strconcat(replay, team.ranks && !team.threads ? " --mode real" : "", NULL);
  ppc_job_report(job, failure);
}

static bool time_one_process(ppc_job *job, GError **error) {
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_TIMED, error);
  if (!object) return ppc_job_has_failed(job);
  ppc_finding *failure = NULL;
  bool finished = ppc_measure_alone(job, object, graded_ranks(job), &job->outcome->timed_seconds,
                                    &failure, error);
  if (failure) report_failure(job, failure, (ppc_team){0});
  return finished;
}

static bool time_for_real(ppc_job *job, const GArray *plan, GError **error) {
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_TIMED, error);
  if (!object) return ppc_job_has_failed(job);
  g_auto(ppc_baseline) baseline = {0};
  if (!ppc_baseline_build(&baseline, job, PPC_TIMED, error)) return false;
  for (guint i = 0; i < plan->len; i++) {
    ppc_team team = g_array_index(plan, ppc_team, i);
    ppc_finding *failure = NULL;
    if (!time_on(job, (ppc_contest){object, &baseline, PPC_TIMED}, team, &failure, error)) {
      return false;
    }
    if (!failure) continue;
    report_failure(job, failure, team);
    break;
  }
  return true;
}

// Only a real run can tell the task's fault from the simulator's, so that has the last word.
static bool fall_back(ppc_job *job, const char *verb, const ppc_finding *cause, int ranks,
                      GError **error) {
  g_autofree char *summary = ppc_finding_summary(cause);
  g_autoptr(GArray) plan = g_array_new(FALSE, FALSE, sizeof(ppc_team));
  g_array_append_vals(plan, &(ppc_team){ranks}, 1);
  if (ranks <= PPC_MAX_RANKS && !time_for_real(job, plan, error)) return false;
  if (ppc_job_has_failed(job)) return true;
  job->outcome->fallback = g_strdup_printf(
      "The simulator could not %s this task on %d rank%s%s.\n%s", verb, ranks, ppc_plural(ranks),
      ranks <= PPC_MAX_RANKS ? ", so it was timed on real cores" : "", summary);
  return true;
}

static bool time_in_simulation(ppc_job *job, const GArray *plan, GError **error) {
  ppc_job_progress(job, "building");
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  g_autoptr(ppc_object) object =
      ppc_build_task(job->bench, job->technology, PPC_SIMULATED, &log, error);
  g_autoptr(ppc_finding) failure = log.failure;
  if (!object && !failure) return false;
  if (failure && failure->kind == PPC_KIND_FORBIDDEN_CALL) {
    ppc_job_report(job, g_steal_pointer(&failure));
    return true;
  }
  if (failure) {
    int ranks = plan->len == 1 ? g_array_index(plan, int, 0) : graded_ranks(job);
    return fall_back(job, "build", failure, ranks, error);
  }
  ppc_job_keep_warnings(job, PPC_SIMULATED, warnings);
  g_auto(ppc_baseline) baseline = {0};
  if (!ppc_baseline_build(&baseline, job, PPC_SIMULATED, error)) return false;
  for (guint i = 0; i < plan->len; i++) {
    int ranks = g_array_index(plan, int, i);
    if (!time_on(job, (ppc_contest){object, &baseline, PPC_SIMULATED}, (ppc_team){ranks}, &failure,
                 error)) {
      return false;
    }
    if (failure) return fall_back(job, "run", failure, ranks, error);
  }
  return true;
}

bool ppc_judge_timing(ppc_job *job, GError **error) {
  if (!job->technology->apis) return time_one_process(job, error);
  bool simulated = !job->request->real_timing && !ppc_uses_threads(job->technology);
  g_autoptr(GArray) plan = simulated ? plan_ranks(job, true) : plan_teams(job);
  if (ppc_job_launcher(job) && !job->result->unsandboxed) {
    job->result->unsandboxed = g_strdup("a launcher or a host file needs the network");
  }
  return simulated ? time_in_simulation(job, plan, error) : time_for_real(job, plan, error);
}
