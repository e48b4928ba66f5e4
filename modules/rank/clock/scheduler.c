#include "rank/clock/scheduler.h"

#include "rank/clock/profile.h"
#include "rank/link/fault.h"

// A thread may get this far ahead of the others, unless it touches a lock or an atomic variable.
// The share is of the time so far, and keeps a long run from taking long to simulate.
#define LEAD_CYCLES 1000
#define LEAD_SHARE (1.0 / 4096)
#define NEWS_SHARE (1.0 / 256)

// For a core to get a lock or an atomic variable that another has used last.
#define HANDOVER_CYCLES 60

typedef enum { ENDED, READY, ASLEEP } thread_state;

typedef struct {
  thread_state state;
  double now;
  double due;  // READY: when it can go on. ASLEEP: its deadline.
  double span;
  double busy;
  const void *awaited;
  uint64_t asleep_since;  // counts sleeps
  bool was_woken;
  const void *synced_on;
  double synced_until;
  ppc_context context;
  int tick;  // the next of the profile's
  void (*body)(void *);
  void *data;
} thread;

static thread threads[PPC_MOST_VIRTUAL_THREADS];
static int used = 1;
static thread *running = threads;
static double turn_ends;
static double rival_due;  // the earliest of the others

static double core_free_at[PPC_MAX_THREADS];
static int core_count;
static int own_core;

static volatile ppc_meter *meter;
static int64_t granted;
static double unit_seconds;
static double most_seconds;
static double tick_seconds;
static double origin;  // of the account
static bool is_closed;
static double work;
static double ended_span;
static ppc_wire_account account;

static double (*listen_until)(double);
static int listeners;
static double known_until;

static double seconds_of(double cycles) { return cycles * PPC_UNITS_PER_CYCLE * unit_seconds; }

static void advance(ppc_activity activity, double seconds) {
  bool is_busy = activity == PPC_WORKING || activity == PPC_MOVING;
  running->now += seconds;
  running->busy += is_busy ? seconds : 0;
  running->span += activity == PPC_WORKING || activity == PPC_SPINNING ? seconds : 0;
  work += activity == PPC_WORKING ? seconds : 0;
  ppc_profile_until(&running->tick, running->now, !is_busy, true);
}

static void read_meter(void) {
  int64_t spent = granted - meter->budget;
  granted -= spent;
  if (spent > 0) advance(PPC_WORKING, (double)spent * unit_seconds);
}

static void set_meter(void) {
  double units = (fmin(turn_ends, ppc_tick_time(running->tick)) - running->now) / unit_seconds;
  meter->budget = granted = (int64_t)fmin(fmax(units, 0), INT32_MAX) + 1;
}

// The lowest number goes first among equals.
static thread *earliest(void) {
  thread *first = NULL;
  rival_due = INFINITY;
  for (thread *each = threads; each < threads + used; each++) {
    if (each->state == ENDED) continue;
    bool is_first = !first || each->due < first->due;
    if (first) rival_due = fmin(rival_due, is_first ? first->due : each->due);
    if (is_first) first = each;
  }
  return first;
}

static double news_due(void) {
  return listeners
             ? known_until + fmax(seconds_of(LEAD_CYCLES), (known_until - origin) * NEWS_SHARE)
             : INFINITY;
}

static thread *choose_next(void) {
  for (;;) {
    thread *next = earliest();
    double trusted = next->state == READY ? news_due() : known_until;
    if (listeners && next->due > trusted) {
      known_until = listen_until(next->due);
    } else if (isinf(next->due)) {
      ppc_fault_report(PPC_FAULT_UNSIMULATED, 0, NULL, "Every thread waits for another.");
    } else {
      return next;
    }
  }
}

// The one that has been free for the shortest time, or else the first to become free.
static int choose_core(double time) {
  int best = 0;
  for (int core = 1; core < core_count; core++) {
    double its = core_free_at[core];
    double so_far = core_free_at[best];
    if (so_far > time ? its < so_far : its <= time && its > so_far) best = core;
  }
  return best;
}

static void begin_turn(void) {
  running->state = READY;
  own_core = choose_core(running->due);
  running->now = fmax(fmax(running->now, running->due), core_free_at[own_core]);
  ppc_profile_until(&running->tick, running->now, true, true);
  double lead = fmax(seconds_of(LEAD_CYCLES), (running->now - origin) * LEAD_SHARE);
  turn_ends = fmin(fmax(running->now, rival_due) + lead, fmax(running->now, news_due()) + lead);
}

static void end_turn(void) {
  core_free_at[own_core] = running->now;
  if (running->state == READY) running->due = running->now;
  thread *own = running;
  running = choose_next();
  if (running != own) ppc_switch_context(&own->context, &running->context);
  begin_turn();
}

static void go_on(void) {
  if (running->now - origin > most_seconds && !is_closed)
    ppc_fault_report(PPC_FAULT_UNSIMULATED, 0, NULL,
                     "It takes hundreds of times as long as the baseline.");
  if (running->now >= turn_ends) end_turn();
  set_meter();
}

static void on_spent(void) {
  read_meter();
  go_on();
}

void ppc_take_turn(void) {
  read_meter();
  if (running->now > rival_due) end_turn();
  go_on();
}

static void on_sync(const void *address) {
  if ((uintptr_t)address == PPC_AT_THREAD_START) {
    ppc_spend(PPC_MESSAGING, PPC_STARTING_SECONDS);
    return;
  }
  ppc_take_turn();
  if (!address || used == 1) return;
  const thread *last = running;
  for (const thread *each = threads; each < threads + used; each++) {
    if (each->synced_on != address) continue;
    if (last->synced_on != address || each->synced_until > last->synced_until) last = each;
  }
  if (last != running)
    advance(PPC_MESSAGING,
            fmax(last->synced_until - running->now, 0) + seconds_of(HANDOVER_CYCLES));
  running->synced_on = address;
  running->synced_until = running->now;
  set_meter();
}

void ppc_spend(ppc_activity activity, double seconds) {
  read_meter();
  advance(activity, seconds);
  go_on();
}

void ppc_spend_cycles(ppc_activity activity, double cycles) {
  ppc_spend(activity, seconds_of(cycles));
}

double ppc_now(void) {
  return meter ? running->now + (double)(granted - meter->budget) * unit_seconds : 0;
}

double ppc_span(void) { return running->span + (ppc_now() - running->now); }

int ppc_thread_number(void) { return (int)(running - threads); }

void ppc_follow_span(double span) { running->span += fmax(span - ppc_span(), 0); }

bool ppc_sleep_on(const void *awaited, double deadline) {
  static uint64_t sleeps;
  read_meter();
  running->state = ASLEEP;
  running->awaited = awaited;
  running->due = fmax(deadline, running->now);
  running->asleep_since = ++sleeps;
  running->was_woken = false;
  end_turn();
  set_meter();
  return running->was_woken;
}

static void make_ready(thread *woken, double time) {
  woken->state = READY;
  woken->due = fmax(woken->now, time);
  rival_due = fmin(rival_due, woken->due);
  turn_ends = fmin(turn_ends, woken->due + seconds_of(LEAD_CYCLES));
}

int ppc_wake(const void *awaited, int most, double time, double span) {
  read_meter();
  int count = 0;
  for (; count < most; count++) {
    thread *woken = NULL;
    for (thread *each = threads; each < threads + used; each++) {
      if (each->state != ASLEEP || each->awaited != awaited) continue;
      if (!woken || each->asleep_since < woken->asleep_since) woken = each;
    }
    if (!woken) break;
    woken->was_woken = true;
    woken->span = fmax(woken->span, span);
    make_ready(woken, time);
  }
  set_meter();
  return count;
}

static void run_thread(void) {
  begin_turn();
  set_meter();
  running->body(running->data);
  ppc_end_thread();
}

int ppc_start_thread(void *stack_top, uintptr_t thread_pointer, void (*body)(void *), void *data,
                     double time) {
  read_meter();
  thread *started = threads + 1;
  while (started < threads + used && (started->state != ENDED || started->now > time)) started++;
  if (started == threads + PPC_MOST_VIRTUAL_THREADS) return -1;
  if (started == threads + used) used++;
  *started = (thread){.now = time,
                      .span = running->span,
                      .busy = started->busy,
                      .context = ppc_new_context(stack_top, thread_pointer, run_thread),
                      .tick = running->tick,
                      .body = body,
                      .data = data};
  make_ready(started, time);
  set_meter();
  return (int)(started - threads);
}

void ppc_end_thread(void) {
  read_meter();
  running->state = ENDED;
  ended_span = fmax(ended_span, running->span);
  end_turn();
  __builtin_unreachable();
}

bool ppc_has_other_virtual_threads(void) {
  for (const thread *each = threads; each < threads + used; each++) {
    if (each != running && each->state != ENDED) return true;
  }
  return false;
}

void ppc_scheduler_listen_with(double (*listen)(double until)) { listen_until = listen; }

bool ppc_sleep_on_news(double deadline) {
  listeners++;
  bool was_woken = ppc_sleep_on(&listeners, deadline);
  listeners -= !was_woken;
  return was_woken;
}

void ppc_wake_listeners(double time) {
  for (thread *each = threads; each < threads + used; each++) {
    if (each->state != ASLEEP || each->awaited != &listeners) continue;
    each->was_woken = true;
    make_ready(each, time);
  }
  listeners = 0;
}

void ppc_scheduler_open(const ppc_wire_cluster *cluster, int cores) {
  unit_seconds = cluster->unit_seconds;
  most_seconds = cluster->most_seconds;
  core_count = cores;
  rival_due = INFINITY;
  running->context = ppc_own_context();
  tick_seconds = cluster->tick_seconds;
  ppc_profile_open(&account, tick_seconds, 0);
  meter = ppc_meter_open(on_spent, on_sync);
  begin_turn();
  set_meter();
}

void ppc_scheduler_restart(void) {
  read_meter();
  origin = running->now;
  is_closed = false;
  work = ended_span = 0;
  account = (ppc_wire_account){0};
  for (thread *each = threads; each < threads + used; each++) {
    each->span = each->busy = 0;
    each->tick = 0;
  }
  ppc_profile_open(&account, tick_seconds, origin);
  begin_turn();
  set_meter();
}

double ppc_work(void) { return work + (ppc_now() - running->now); }

static uint64_t picoseconds(double seconds) { return (uint64_t)llround(seconds * 1e12); }

ppc_wire_account *ppc_scheduler_close(void) {
  read_meter();
  double busy = 0;
  double span = ended_span;
  for (int i = 0; i < used; i++) {
    if (threads[i].state != ENDED) ppc_profile_until(&threads[i].tick, running->now, true, false);
    busy += threads[i].busy;
    span = fmax(span, threads[i].span);
    if (i < PPC_MAX_THREADS) account.thread_busy_ps[i] = picoseconds(threads[i].busy);
  }
  account.end_ps = picoseconds(running->now - origin);
  is_closed = true;
  account.busy_ps = picoseconds(busy);
  account.work_ps = picoseconds(work);
  account.span_ps = picoseconds(span);
  account.threads = (uint64_t)used;
  return &account;
}
