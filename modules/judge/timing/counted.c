#include "judge/timing/counted.h"

#include <math.h>

#include "judge/explain/ending.h"
#include "judge/run/workers.h"
#include "wire/counting.h"

#define SHORTEST_TICK_SECONDS 50e-9

// For the time limit. Counting, and taking turns on one core, make a run this much slower.
enum { SLOWDOWN = 4 };

const ppc_cluster ppc_free_network = {.latency_us = 0.001, .bandwidth_gbit = 1e5};

void ppc_counted_clear(ppc_counted *run) {
  g_free(run->accounts);
  *run = (ppc_counted){0};
}

ppc_wire_cluster ppc_hosts_on(const ppc_cluster *network) {
  return (ppc_wire_cluster){.unit_seconds = PPC_NATIVE_UNIT_SECONDS,
                            .tick_seconds = SHORTEST_TICK_SECONDS,
                            .latency_seconds = network->latency_us / 1e6,
                            .message_seconds = network->message_us / 1e6,
                            .bytes_per_second = network->bandwidth_gbit * 1e9 / 8,
                            .most_seconds = INFINITY};
}

static ppc_finding *take_accounts(const ppc_session *session, ppc_counted *run) {
  int ranks = session->launch.ranks;
  g_autofree ppc_wire_account *accounts = g_new(ppc_wire_account, ranks);
  run->seconds = run->span = ppc_seconds_of(1);
  for (int rank = 0; rank < ranks; rank++) {
    if (!session->ranks[rank].account) return ppc_explain_garbled();
    accounts[rank] = *session->ranks[rank].account;
    run->seconds = MAX(run->seconds, ppc_seconds_of(accounts[rank].end_ps));
    run->span = MAX(run->span, ppc_seconds_of(accounts[rank].span_ps));
    run->busy += ppc_seconds_of(accounts[rank].busy_ps);
    run->work += ppc_seconds_of(accounts[rank].work_ps);
  }
  run->accounts = g_steal_pointer(&accounts);
  return NULL;
}

bool ppc_count(ppc_program program, ppc_team team, const ppc_wire_cluster *hosts, ppc_case *test,
               ppc_counted *run, ppc_finding **failure, GError **error) {
  g_autoptr(ppc_workers) workers =
      ppc_workers_simulate(program.workdir, program.technology, team, hosts, error);
  if (!workers) return false;
  const ppc_launch *launch = &workers->session->launch;
  *run = (ppc_counted){{launch->ranks, launch->threads}, hosts->tick_seconds};
  ppc_case_solve(test);  // while they start
  const ppc_limits *limits = program.workdir->limits;
  double allowance =
      SLOWDOWN * MAX(limits->case_seconds / limits->baseline_factor, test->oracle_seconds);
  if (!ppc_workers_load(workers, program.object, failure, error) ||
      (!*failure && !ppc_workers_run(workers, test, allowance, failure, error)))
    return false;
  if (!*failure) *failure = take_accounts(workers->session, run);
  return true;
}
