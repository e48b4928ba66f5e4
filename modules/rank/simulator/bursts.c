#include "rank/simulator/bursts.h"

#include <math.h>
#include <simgrid/actor.h>
#include <simgrid/engine.h>
#include <string.h>
#include <time.h>
#include <xbt/xbt_os_time.h>

#include "rank/link/fault.h"
#include "wire/seconds.h"

typedef struct {
  bool is_charged;
  bool is_running;
  bool is_held;
  double wall_start;
  double cpu_start;
  double burst;
  double computed;
  double alone;
} account;

static account accounts[PPC_MAX_SIMULATED_RANKS];
static int last_timed_rank;
static double compute_scale;
static double free_per_burst;

// Bursts come in the order of their simulated starts. So the two that end last tell when one rank
// computes alone.
static struct {
  double counted_until;
  double last_end;
  double second_end;
  int last_rank;
} sweep;

// SMPI makes the ranks in order, as its first actors.
int ppc_current_rank(void) { return (int)(sg_actor_self_get_pid() - 1) % PPC_MAX_SIMULATED_RANKS; }

static void advance_sweep(double now) {
  double alone = fmin(sweep.last_end, now) - fmax(sweep.second_end, sweep.counted_until);
  accounts[sweep.last_rank].alone += fmax(alone, 0);
  sweep.counted_until = now;
}

static void add_burst(int rank, double seconds) {
  double now = simgrid_get_clock();
  advance_sweep(now);
  accounts[rank].computed += seconds;
  sweep.second_end = fmax(sweep.second_end, fmin(sweep.last_end, now + seconds));
  if (now + seconds <= sweep.last_end) return;
  sweep.last_end = now + seconds;
  sweep.last_rank = rank;
}

void xbt_os_threadtimer_start(xbt_os_timer_t timer) {
  account *own = &accounts[ppc_current_rank()];
  if (own->is_held) return;
  last_timed_rank = ppc_current_rank();
  own->is_running = true;
  own->cpu_start = ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID);
  own->wall_start = ppc_seconds_on(CLOCK_MONOTONIC);
}

// The wall clock is the finer one, and the processor's leaves out other programs' turns.
void xbt_os_threadtimer_stop(xbt_os_timer_t timer) {
  double wall = ppc_seconds_on(CLOCK_MONOTONIC);
  double cpu = ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID);
  int rank = ppc_current_rank();
  account *own = &accounts[rank];
  own->burst = 0;
  if (own->is_held) return;
  double spent = fmin(wall - own->wall_start, cpu - own->cpu_start);
  bool counts = own->is_charged && own->is_running;
  if (counts && last_timed_rank != rank) {  // one more for untimed.c
    ppc_fault_report(PPC_FAULT_UNSIMULATED, 0, "one of its MPI calls that waits", NULL);
  }
  own->burst = counts ? compute_scale * fmax(spent - free_per_burst, 0) : 0;
  own->is_running = false;
  last_timed_rank = rank;
  add_burst(rank, own->burst);
}

double xbt_os_timer_elapsed(const_xbt_os_timer_t timer) {
  return accounts[ppc_current_rank()].burst;
}

void ppc_bursts_reset(double scale, double free_seconds) {
  compute_scale = scale;
  free_per_burst = free_seconds;
  accounts[ppc_current_rank()] = (account){0};
  memset(&sweep, 0, sizeof sweep);
}

void ppc_bursts_toggle(void) { accounts[ppc_current_rank()].is_charged ^= true; }

bool ppc_bursts_is_running(void) { return accounts[ppc_current_rank()].is_running; }

bool ppc_bursts_hold(bool held) {
  bool before = accounts[ppc_current_rank()].is_held;
  accounts[ppc_current_rank()].is_held = held;
  return before;
}

void ppc_bursts_report(ppc_wire_done *done) {
  advance_sweep(simgrid_get_clock());
  const account *own = &accounts[ppc_current_rank()];
  done->compute_ns = (uint64_t)(own->computed * 1e9);
  done->alone_ns = (uint64_t)(own->alone * 1e9);
}
