#include "judge/timing/series.h"

#include "base/text.h"
#include "judge/launch/cores.h"

// To spend on one rank count.
#define SCORED_SECONDS 2.2
#define UNSCORED_SECONDS 0.3
#define THOROUGH_SECONDS 12.0

#define ONE_RANKS_SHARE 0.8

// On fewer cores than the target is set for, the part of it that comes from sharing the work
// shrinks in proportion.
static double target_at(const ppc_benchmark *benchmark, int cores) {
  double target = benchmark->target;
  if (ppc_baseline_is_library(benchmark->baseline) || target <= 1 ||
      cores >= benchmark->target_cores)
    return target;
  return 1 + (target - 1) * (cores - 1) / (benchmark->target_cores - 1);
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
  if (job->technology->has_ranks) g_string_append_printf(text, " --ranks %d", measured->ranks);
  if (measured->threads) g_string_append_printf(text, " --threads %d", measured->threads);
  return ppc_text_clean(g_string_append_c(text, '`')->str, -1);
}

static void score(const ppc_job *job, const ppc_benchmark *benchmark, ppc_conclusion *found,
                  ppc_performance *measured) {
  int needed = ppc_cores_used(measured);
  bool is_here = benchmark->purpose == PPC_TIMED && !ppc_job_launcher(job);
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
    ppc_conclude(
        found,
        ppc_finding_as_warning(ppc_finding_new(
            PPC_KIND_NOT_PARALLEL,
            "One rank does nearly all the work of the timed case, so its speed earns no points.")));
  } else {
    measured->score =
        ppc_speed_score(job->conditions->bands, measured->speedup, measured->target_speedup);
  }
}

bool ppc_time_on(const ppc_job *job, ppc_benchmark benchmark, ppc_team team, ppc_conclusion *found,
                 ppc_finding **failure, GError **error) {
  const ppc_request *request = job->request;
  int cores = team.ranks * MAX(team.threads, 1);
  bool is_scored = !request->scaling || cores == benchmark.graded_cores;
  benchmark.seconds = request->thorough ? THOROUGH_SECONDS : SCORED_SECONDS;
  if (!is_scored) benchmark.seconds = UNSCORED_SECONDS;
  g_autoptr(ppc_performance) measured = g_new0(ppc_performance, 1);
  measured->mode = benchmark.purpose == PPC_SIMULATED ? "simulated" : "real";
  measured->ranks = team.ranks;
  measured->threads = team.threads;
  measured->graded_ranks = benchmark.graded_cores;
  measured->target_speedup = target_at(&benchmark, cores);
  g_autofree char *text = ppc_text_team(team.ranks, team.threads);
  ppc_job_progress(job, "timing on %s", text);
  if (!ppc_measure(job, &benchmark, measured, failure, error)) return false;
  if (*failure) return true;
  ppc_technology_result *outcome = job->outcome;
  score(job, &benchmark, found, measured);
  // The graded count stands for the technology, or else the highest that has a score.
  const ppc_performance *graded = outcome->graded;
  if (!graded || graded->pending ||
      (!measured->pending && ppc_cores_used(graded) != benchmark.graded_cores)) {
    outcome->graded = measured;
    outcome->timed_seconds = measured->seconds;
  }
  g_ptr_array_add(outcome->performances, g_steal_pointer(&measured));
  return true;
}

GArray *ppc_counts_to_time(const ppc_job *job, GArray *chosen, int usual, bool scales) {
  // With both, the user's counts are for the correctness run, and the points stay comparable.
  if (job->request->correctness) chosen = NULL;
  if (chosen && (!scales || chosen->len > 1)) return g_array_copy(chosen);
  int highest = chosen ? g_array_index(chosen, int, 0) : usual;
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(int));
  for (int count = 1; scales && count < highest; count *= 2) g_array_append_val(plan, count);
  return g_array_append_val(plan, highest);
}

void ppc_fail_when_timed(const ppc_job *job, ppc_conclusion *found, ppc_finding *failure,
                         ppc_team team) {
  if (failure->case_name)
    ppc_finding_say(failure, "\nThis is the timed case, which is compiled with -O2.");
  g_autofree char *replay = ppc_job_replay(job, "perf", team, NULL);
  failure->replay = g_strconcat(replay, team.ranks && !team.threads ? " --mode real" : "", NULL);
  ppc_conclude(found, failure);
}

bool ppc_time_for_real(const ppc_job *job, ppc_benchmark benchmark, const GArray *teams,
                       ppc_conclusion *found, GError **error) {
  if (ppc_job_launcher(job) && !job->result->unsandboxed)
    job->result->unsandboxed = g_strdup("a launcher or a host file needs the network");
  ppc_finding *failure = NULL;
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_TIMED, &failure, error);
  ppc_conclude(found, failure);
  if (!object) return failure != NULL;
  g_auto(ppc_baseline) baseline = {0};
  if (!ppc_baseline_build(&baseline, job, PPC_TIMED, error)) return false;
  benchmark.object = object;
  benchmark.baseline = &baseline;
  benchmark.purpose = PPC_TIMED;
  for (guint i = 0; i < teams->len && !failure; i++) {
    ppc_team team = g_array_index(teams, ppc_team, i);
    if (!ppc_time_on(job, benchmark, team, found, &failure, error)) return false;
    if (failure) ppc_fail_when_timed(job, found, failure, team);
  }
  return true;
}
