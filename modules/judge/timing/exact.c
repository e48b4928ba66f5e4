#include "judge/timing/exact.h"

#include "judge/run/transport.h"
#include "judge/timing/breakdown.h"
#include "judge/timing/shares.h"
#include "wire/counting.h"

// A run is stopped after both: so many times the baseline's time, and so much work on one core.
#define MOST_BASELINES 200
#define MOST_UNITS 1e10

// In a run whose work is evenly shared.
enum { TICKS = 300 };

bool ppc_exact_open(ppc_exact *exact, const ppc_job *job, ppc_finding **failure, GError **error) {
  exact->job = job;
  exact->object = ppc_job_build(job, PPC_SIMULATED, failure, error);
  return exact->object ? ppc_baseline_build(&exact->baseline, job, PPC_SIMULATED, error)
                       : *failure != NULL;
}

void ppc_exact_clear(ppc_exact *exact) {
  ppc_object_free(exact->object);
  ppc_baseline_clear(&exact->baseline);
  if (exact->input) g_bytes_unref(exact->input);
  ppc_counted_clear(&exact->alone);
}

static bool count_baseline(ppc_exact *exact, ppc_team team, ppc_case *test, GError **error) {
  const ppc_baseline *baseline = &exact->baseline;
  const ppc_cluster *cluster = &exact->job->conditions->cluster;
  exact->hosts = ppc_hosts_on(cluster);
  double speed = cluster->host_speed > 0 ? cluster->host_speed : 1;
  exact->hosts.unit_seconds /= speed;
  // SEQ is compared with no library call, and needs only the scale.
  if (ppc_baseline_is_library(baseline) && !exact->job->technology->has_ranks) return true;
  ppc_wire_cluster unwatched = exact->hosts;
  unwatched.tick_seconds = 1;
  g_auto(ppc_counted) run = {0};
  ppc_finding *failure = NULL;
  if (!ppc_count((ppc_program){baseline->workdir, baseline->technology, baseline->object}, team,
                 &unwatched, test, &run, &failure, error) ||
      !ppc_baseline_is_sound(failure, error))
    return false;
  double nominal = test->problem->timing.baseline_seconds;
  bool is_scaled = nominal > 0 && cluster->host_speed > 0 && !ppc_baseline_is_library(baseline);
  exact->native_baseline_seconds = run.seconds * speed;
  exact->baseline_seconds = is_scaled ? nominal / speed : run.seconds;
  exact->hosts.unit_seconds *= exact->baseline_seconds / run.seconds;
  exact->hosts.most_seconds =
      MAX(MOST_BASELINES * exact->baseline_seconds, MOST_UNITS * exact->hosts.unit_seconds);
  return true;
}

// Returns whether it differs from the last.
static bool take_input(ppc_exact *exact, ppc_case *test) {
  ppc_case_solve(test);
  g_autoptr(GBytes) last = exact->input;
  exact->input = ppc_transport_encode(test, PPC_ONLY_PROCESS);
  return !last || !g_bytes_equal(last, exact->input);
}

static ppc_program task_of(const ppc_exact *exact) {
  return (ppc_program){exact->job->workdir, exact->job->technology, exact->object};
}

// A failure may be the optimiser's doing, if the task breaks C's rules on aliasing.
static bool count_task(ppc_exact *exact, ppc_team team, const ppc_wire_cluster *hosts,
                       ppc_case *test, ppc_counted *run, ppc_finding **failure, GError **error) {
  if (!ppc_count(task_of(exact), team, hosts, test, run, failure, error)) return false;
  if (!*failure || ppc_is_over_a_limit(*failure) || (*failure)->kind == PPC_KIND_WEAK_TESTS ||
      exact->is_lax)
    return true;
  g_autoptr(ppc_finding) unbuilt = NULL;
  ppc_object *lax = ppc_job_build(exact->job, PPC_SIMULATED_LAXLY, &unbuilt, error);
  if (!lax) return unbuilt != NULL;
  ppc_object_free(exact->object);
  exact->object = lax;
  exact->is_lax = true;
  ppc_counted_clear(&exact->alone);
  g_clear_pointer(failure, ppc_finding_free);
  return ppc_count(task_of(exact), team, hosts, test, run, failure, error);
}

// A task's own SEQ is its baseline, but only as far as the task itself has work on one core. So
// padding SEQ gains nothing.
static bool count_own_baseline(ppc_exact *exact, ppc_case *test, GError **error) {
  const ppc_cluster *cluster = &exact->job->conditions->cluster;
  exact->hosts = ppc_hosts_on(cluster);
  exact->hosts.unit_seconds /= cluster->host_speed > 0 ? cluster->host_speed : 1;
  exact->baseline_seconds = 0;
  if (!ppc_job_is_parallel(exact->job)) return true;
  ppc_wire_cluster unwatched = exact->hosts;
  unwatched.tick_seconds = 1;
  ppc_case as_seq = *test;
  as_seq.trial = PPC_AS_SEQ;
  g_auto(ppc_counted) seq = {0};
  if ((exact->job->technology->suite &&
       !ppc_count_alone(task_of(exact), &unwatched, &as_seq, &seq, error)) ||
      !ppc_count_alone(task_of(exact), &unwatched, test, &exact->alone, error))
    return false;
  exact->baseline_seconds = seq.accounts ? seq.seconds : exact->alone.seconds;
  return true;
}

static bool run_own_test(ppc_exact *exact, ppc_team team, ppc_case *test, ppc_counted *run,
                         ppc_finding **failure, GError **error) {
  if (take_input(exact, test) && !count_own_baseline(exact, test, error)) return false;
  ppc_wire_cluster hosts = exact->hosts;
  hosts.tick_seconds =
      MAX(exact->alone.seconds / (team.ranks * MAX(team.threads, 1)) / TICKS, hosts.tick_seconds);
  bool was_lax = exact->is_lax;
  if (!count_task(exact, team, &hosts, test, run, failure, error) ||
      (exact->is_lax != was_lax && !count_own_baseline(exact, test, error)))
    return false;
  double work = exact->alone.accounts ? exact->alone.work : run->work;
  if (!*failure)
    exact->baseline_seconds = exact->baseline_seconds ? MIN(exact->baseline_seconds, work) : work;
  exact->native_baseline_seconds =
      exact->baseline_seconds * PPC_NATIVE_UNIT_SECONDS / hosts.unit_seconds;
  return true;
}

bool ppc_exact_run(ppc_exact *exact, ppc_team team, ppc_case *test, ppc_counted *run,
                   ppc_finding **failure, GError **error) {
  if (ppc_is_own_baseline(exact->job)) return run_own_test(exact, team, test, run, failure, error);
  bool is_library = ppc_baseline_is_library(&exact->baseline);
  if (take_input(exact, test) || is_library) {
    ppc_counted_clear(&exact->alone);
    if (!count_baseline(exact, team, test, error)) return false;
  }
  int cores = team.ranks * MAX(team.threads, 1);
  ppc_wire_cluster hosts = exact->hosts;
  hosts.tick_seconds =
      MAX(exact->baseline_seconds / (is_library ? 1 : cores) / TICKS, hosts.tick_seconds);
  if (!count_task(exact, team, &hosts, test, run, failure, error)) return false;
  if (*failure || is_library || cores == 1 || exact->alone.accounts) return true;
  hosts.tick_seconds = hosts.most_seconds;
  return ppc_count_alone(task_of(exact), &hosts, test, &exact->alone, error);
}

void ppc_exact_describe(const ppc_exact *exact, const ppc_counted *run, ppc_performance *measured) {
  measured->repetitions = 1;
  measured->seconds = run->seconds;
  measured->baseline_seconds = exact->baseline_seconds;
  measured->native_baseline_seconds = exact->native_baseline_seconds;
  measured->measured_speedup = exact->baseline_seconds / run->seconds;
  measured->speedup_low = measured->speedup_high = measured->measured_speedup;
  measured->one_core_seconds = ppc_cores_used(measured) == 1 ? run->seconds : exact->alone.seconds;
  ppc_break_down(run, exact->object, measured);
}
