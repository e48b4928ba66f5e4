// Where a rank's simulated time went. Times are in picoseconds.
#pragma once

#include <stdint.h>

#include "wire/messages.h"

// The simulated cluster, as a worker's first argument describes it.
typedef struct {
  int ranks;
  double unit_seconds;  // of counted work; see wire/counting.h
  double tick_seconds;
  double latency_seconds;
  double message_seconds;
  double bytes_per_second;
  double most_seconds;  // A run that gets so far is stopped.
} ppc_wire_cluster;

enum { PPC_CLUSTER_LETTERS = 256 };
void ppc_cluster_write(const ppc_wire_cluster *cluster, char text[PPC_CLUSTER_LETTERS]);
bool ppc_cluster_read(const char *text, ppc_wire_cluster *cluster);

// Every thread of every rank is looked at on the same ticks, which grow rarer as a run goes on.
enum { PPC_MOST_TICKS = 4096 };

static inline double ppc_tick_after(double tick, double shortest) {
  return tick + (tick / 150 > shortest ? tick / 150 : shortest);
}

enum { PPC_SPOT_DEPTH = 6, PPC_MOST_SPOTS = 256 };

typedef struct {
  uint64_t ps;
  uint16_t waits;
  uint16_t is_idle;                // in a pool, with its part done
  uint32_t calls[PPC_SPOT_DEPTH];  // addresses in the task's object, innermost first; then 0
} ppc_wire_spot;

typedef struct {
  uint64_t end_ps;
  uint64_t busy_ps;  // of all threads together
  uint64_t work_ps;  // the same, less the moving of data
  uint64_t span_ps;  // the longest chain of work, here or elsewhere, that this rank waited for
  uint64_t messages;
  uint64_t bytes;
  uint64_t threads;  // how many there were at once
  uint64_t thread_busy_ps[PPC_MAX_THREADS];
  uint8_t computing[PPC_MOST_TICKS];  // threads
  ppc_wire_spot spots[PPC_MOST_SPOTS];
} ppc_wire_account;
