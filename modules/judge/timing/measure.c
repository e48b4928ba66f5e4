#include "judge/timing/measure.h"

#include <math.h>

#include "judge/launch/cores.h"
#include "judge/launch/quiet.h"
#include "judge/run/workers.h"
#include "judge/timing/estimate.h"

// The first repetition only warms up, unless it is the only one that there is time for.
enum { FEWEST_SAMPLES = 3, USUAL_SAMPLES = 9, MOST_SAMPLES = 400 };
#define TOO_MANY_SECONDS 10.0
#define TIME_NEAR_AN_EDGE 1.6
#define BRIEF_SECONDS 0.5
#define ALONE_SECONDS 0.3
#define NARROW_ENOUGH 0.005
#define TIME_FOR_QUIET 2.0
#define TOO_WIDE 0.25
#define FEWEST_QUIET_SHARE 0.25  // Below it, the probe has only been lucky.

// A collective has no work to share, and its bursts are so short that they would time only the
// simulator's own effect on the caches. Without them, its score is the same to the last digit.
#define FREE_BURST_SECONDS 200e-6

typedef struct {
  ppc_workers *theirs;
  ppc_workers *ours;
  GArray *speedups;
  GArray *seconds;
  GArray *baseline_seconds;
  GArray *native_seconds;
  GPtrArray *reports;               // of each repetition, a ppc_wire_done for each rank
  double ahead[USUAL_SAMPLES + 1];  // the baseline's times, where it has run first
  bool are_provisional;  // They only warmed up or were disturbed, and a sound one replaces them.
  int probed_cores;      // 0 for no probe
  bool was_quiet;
  int disturbed;
} samples;

static void clear_samples(samples *taken) {
  ppc_workers_free(taken->theirs);
  ppc_workers_free(taken->ours);
  GArray *series[] = {taken->speedups, taken->seconds, taken->baseline_seconds,
                      taken->native_seconds};
  for (size_t i = 0; i < G_N_ELEMENTS(series); i++) g_array_unref(series[i]);
  g_ptr_array_unref(taken->reports);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(samples, clear_samples)

static guint sound_count(const samples *taken) {
  return taken->are_provisional ? 0 : taken->speedups->len;
}

static bool wants_more(const ppc_job *job, const ppc_benchmark *benchmark, const samples *taken,
                       double target, double spent) {
  guint count = sound_count(taken);
  if (taken->disturbed > 0 && count < USUAL_SAMPLES)
    return spent < TIME_FOR_QUIET * benchmark->seconds;
  if (count < FEWEST_SAMPLES) return spent < TOO_MANY_SECONDS;
  if (count >= (taken->theirs ? MOST_SAMPLES : USUAL_SAMPLES)) return false;
  ppc_estimate speedup = ppc_estimate_of(taken->speedups);
  if (ppc_speed_score(job->conditions->bands, speedup.low, target) !=
      ppc_speed_score(job->conditions->bands, speedup.high, target)) {
    return spent < TIME_NEAR_AN_EDGE * benchmark->seconds;
  }
  bool is_narrow = speedup.high - speedup.low < NARROW_ENOUGH * speedup.median;
  bool is_enough = is_narrow || (job->request->brief && spent > BRIEF_SECONDS);
  return spent < benchmark->seconds && (count < USUAL_SAMPLES || !is_enough);
}

// What the baseline takes on a simulated host, or 0 if those are as fast as this machine.
static double nominal_seconds(const ppc_job *job, const ppc_benchmark *benchmark) {
  double speed = job->conditions->cluster.host_speed;
  return benchmark->purpose == PPC_SIMULATED && speed > 0
             ? ppc_job_problem(job)->timing.baseline_seconds / speed
             : 0;
}

static ppc_case *case_for(const ppc_job *job, const ppc_benchmark *benchmark, int ranks,
                          int repetition) {
  ppc_case *test = benchmark->make_case(ppc_job_problem(job), ranks, job->result->seed, repetition);
  test->compute_scale = 1;
  test->free_seconds = ppc_baseline_is_library(benchmark->baseline) ? FREE_BURST_SECONDS : 0;
  return test;
}

// How often timing repeats varies, which must not show in the count of a task's cases.
static void count_case(const ppc_job *job) {
  job->outcome->cases_run += !job->request->correctness;
}

static bool run_baseline(samples *taken, ppc_case *test, double *seconds, GError **error) {
  ppc_finding *failure = NULL;
  if (!ppc_workers_run(taken->theirs, test, 0, &failure, error)) return false;
  *seconds = taken->theirs->case_seconds;
  return ppc_baseline_is_sound(failure, error);
}

// A batch system may not start the task while the baseline holds its nodes, so they cannot take
// turns.
static bool run_baseline_ahead(const ppc_job *job, const ppc_benchmark *benchmark, samples *taken,
                               int ranks, GError **error) {
  for (int repetition = 0; repetition <= USUAL_SAMPLES; repetition++) {
    g_autoptr(ppc_case) test = case_for(job, benchmark, ranks, repetition);
    if (!run_baseline(taken, test, &taken->ahead[repetition], error)) return false;
  }
  g_clear_pointer(&taken->theirs, ppc_workers_free);
  return true;
}

// A task with more threads than it was given gains nothing from a machine's spare cores.
static double charged_seconds(const ppc_workers *workers) {
  double seconds = workers->case_seconds;
  int allowed = workers->session->launch.threads;
  for (int rank = 0; allowed && rank < workers->session->launch.ranks; rank++) {
    const ppc_wire_done *report = &workers->reports[rank];
    double used = 0;
    for (int i = 0; i < PPC_MAX_THREADS; i++) used += report->thread_us[i] / 1e6;
    if (report->threads > (uint64_t)allowed + 1) seconds = MAX(seconds, used / allowed);
  }
  return seconds;
}

static bool stayed_quiet(samples *taken) {
  if (!taken->probed_cores) return true;
  ppc_session_freeze(taken->ours->session, true);
  bool before = taken->was_quiet;
  taken->was_quiet = ppc_cores_are_free(taken->probed_cores);
  return before && taken->was_quiet;
}

static void keep_sample(samples *taken, bool is_sound, double baseline, double native) {
  if (!is_sound && sound_count(taken) > 0) return;
  bool replaces = is_sound && taken->are_provisional;
  taken->are_provisional = !is_sound;
  double seconds = charged_seconds(taken->ours);
  GArray *series[] = {taken->speedups, taken->seconds, taken->baseline_seconds,
                      taken->native_seconds};
  double values[] = {baseline / seconds, seconds, baseline, native};
  for (size_t i = 0; i < G_N_ELEMENTS(series); i++) {
    if (replaces) g_array_set_size(series[i], 0);
    g_array_append_val(series[i], values[i]);
  }
  if (replaces) g_ptr_array_set_size(taken->reports, 0);
  size_t size = taken->ours->session->launch.ranks * sizeof(ppc_wire_done);
  g_ptr_array_add(taken->reports, g_memdup2(taken->ours->reports, size));
}

static bool repeat(const ppc_job *job, const ppc_benchmark *benchmark, samples *taken,
                   int repetition, ppc_finding **failure, GError **error) {
  const ppc_launch *launch = &taken->ours->session->launch;
  g_autoptr(ppc_case) test = case_for(job, benchmark, launch->ranks, repetition);
  double native = taken->theirs ? 0 : taken->ahead[repetition];
  if (taken->theirs && !run_baseline(taken, test, &native, error)) return false;
  double nominal = nominal_seconds(job, benchmark);
  double baseline = nominal > 0 ? nominal : native;
  test->compute_scale = baseline / native;
  if (taken->probed_cores) ppc_session_freeze(taken->ours->session, false);
  if (!ppc_workers_run(taken->ours, test, native, failure, error)) return false;
  count_case(job);
  if (*failure) return true;
  bool is_quiet = stayed_quiet(taken);
  taken->disturbed += !is_quiet && repetition > 0;
  keep_sample(taken, is_quiet && repetition > 0, baseline, native);
  return true;
}

static GArray *new_series(void) { return g_array_new(FALSE, FALSE, sizeof(double)); }

// The ranks' figures all come from one repetition, the most typical, so that they add up.
static void describe_ranks(const samples *taken, bool simulated, ppc_performance *measured) {
  const double *seconds = &g_array_index(taken->seconds, double, 0);
  guint typical = 0;
  for (guint i = 1; i < taken->seconds->len; i++) {
    if (fabs(seconds[i] - measured->seconds) < fabs(seconds[typical] - measured->seconds))
      typical = i;
  }
  const ppc_wire_done *reports = taken->reports->pdata[typical];
  if (simulated) measured->loads = g_new0(ppc_rank_load, measured->ranks);
  if (measured->threads) measured->thread_seconds = new_series();
  for (int rank = 0; rank < measured->ranks; rank++) {
    const ppc_wire_done *report = &reports[rank];
    for (guint i = 0; measured->threads && i < MIN(report->threads, PPC_MAX_THREADS); i++)
      g_array_append_vals(measured->thread_seconds, &(double){report->thread_us[i] / 1e6}, 1);
    measured->shares_cores |= !report->has_own_core;
    if (!simulated) continue;
    double compute = MIN((double)report->compute_ns / 1e9 / seconds[typical], 1);
    measured->loads[rank] =
        (ppc_rank_load){compute, MIN((double)report->alone_ns / 1e9 / seconds[typical], compute),
                        report->messages, report->bytes};
  }
}

// Noise can only have slowed the task, if the baseline is taken at its best.
static bool earns_all_anyway(const ppc_job *job, const samples *taken,
                             const ppc_performance *measured) {
  double best = measured->baseline_seconds;
  for (guint i = 0; i < taken->baseline_seconds->len; i++)
    best = MIN(best, g_array_index(taken->baseline_seconds, double, i));
  double speedup = MIN(measured->speedup, best / measured->seconds);
  return ppc_speed_score(job->conditions->bands, speedup, measured->target_speedup) == 1;
}

static bool is_too_noisy(const ppc_job *job, const samples *taken,
                         const ppc_performance *measured) {
  if (!taken->probed_cores) return false;
  int sound = (int)sound_count(taken);
  if (sound >= FEWEST_SAMPLES && earns_all_anyway(job, taken, measured)) return false;
  if (sound < USUAL_SAMPLES ? taken->disturbed > sound
                            : sound < FEWEST_QUIET_SHARE * (sound + taken->disturbed))
    return true;
  return measured->speedup_high - measured->speedup_low > TOO_WIDE * measured->speedup &&
         ppc_speed_score(job->conditions->bands, measured->speedup_low, measured->target_speedup) !=
             ppc_speed_score(job->conditions->bands, measured->speedup_high,
                             measured->target_speedup);
}

bool ppc_measure(const ppc_job *job, const ppc_benchmark *benchmark, ppc_performance *measured,
                 ppc_finding **failure, GError **error) {
  const ppc_baseline *baseline = benchmark->baseline;
  char **launcher = ppc_job_launcher(job);
  g_auto(samples) taken = {NULL,
                           NULL,
                           new_series(),
                           new_series(),
                           new_series(),
                           new_series(),
                           g_ptr_array_new_with_free_func(g_free)};
  ppc_team team = {measured->ranks, measured->threads};
  if (team.threads && !launcher && ppc_cores_used(measured) <= ppc_whole_cores())
    taken.probed_cores = ppc_cores_used(measured);
  taken.theirs = ppc_workers_start(baseline->workdir, baseline->technology, benchmark->purpose,
                                   team, launcher, error);
  if (!taken.theirs || !ppc_workers_load(taken.theirs, baseline->object, failure, error) ||
      !ppc_baseline_is_sound(g_steal_pointer(failure), error)) {
    return false;
  }
  if (launcher && !run_baseline_ahead(job, benchmark, &taken, measured->ranks, error)) return false;
  taken.ours =
      ppc_workers_start(job->workdir, job->technology, benchmark->purpose, team, launcher, error);
  if (!taken.ours || !ppc_workers_load(taken.ours, benchmark->object, failure, error)) return false;
  g_autoptr(GTimer) timer = g_timer_new();
  for (int repetition = 0; !*failure && wants_more(job, benchmark, &taken, measured->target_speedup,
                                                   g_timer_elapsed(timer, NULL));
       repetition++) {
    if (!repeat(job, benchmark, &taken, repetition, failure, error)) return false;
  }
  if (*failure) return true;
  ppc_estimate speedup = ppc_estimate_of(taken.speedups);
  measured->repetitions = (int)taken.speedups->len;
  measured->speedup = speedup.median;
  measured->speedup_low = speedup.low;
  measured->speedup_high = speedup.high;
  measured->seconds = ppc_estimate_of(taken.seconds).median;
  measured->baseline_seconds = ppc_estimate_of(taken.baseline_seconds).median;
  measured->native_baseline_seconds = ppc_estimate_of(taken.native_seconds).median;
  measured->disturbed = taken.disturbed;
  measured->is_noisy = is_too_noisy(job, &taken, measured);
  measured->against_library = ppc_baseline_is_library(baseline);
  describe_ranks(&taken, benchmark->purpose == PPC_SIMULATED, measured);
  return true;
}

bool ppc_measure_alone(const ppc_job *job, const ppc_object *object, int ranks, double *seconds,
                       ppc_finding **failure, GError **error) {
  g_autoptr(ppc_workers) workers =
      ppc_workers_start(job->workdir, job->technology, PPC_TIMED, (ppc_team){1}, NULL, error);
  if (!workers || !ppc_workers_load(workers, object, failure, error)) return false;
  g_autoptr(GArray) series = new_series();
  g_autoptr(GTimer) timer = g_timer_new();
  int most = job->request->brief ? FEWEST_SAMPLES : USUAL_SAMPLES;
  for (int repetition = 0; !*failure && repetition < most; repetition++) {
    if (g_timer_elapsed(timer, NULL) >
        (repetition < FEWEST_SAMPLES ? TOO_MANY_SECONDS : ALONE_SECONDS))
      break;
    g_autoptr(ppc_case) test =
        ppc_problem_timed_case(ppc_job_problem(job), ranks, job->result->seed, repetition);
    if (!ppc_workers_run(workers, test, 0, failure, error)) return false;
    count_case(job);
    g_array_append_val(series, workers->case_seconds);
  }
  if (!*failure) *seconds = ppc_estimate_of(series).median;
  return true;
}
