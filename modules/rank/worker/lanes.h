// The task's threads. Every library starts them through pthread_create, which the worker stands in
// for. A thread holds a lane until it is joined, so threads that only follow one another count as
// one. Nothing here takes a lock: ThreadSanitizer would see it, and miss the races that it orders.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { PPC_LANE_ALIGNMENT = 64 };  // a cache line

typedef struct {
  _Alignas(PPC_LANE_ALIGNMENT) uint64_t steps;  // see worker/steps.h
  uint64_t next_look;
  uint64_t start_number;  // if no other thread was there when its own started, else 0
  uint64_t first_step;
  uint64_t starters_step;
  atomic_int holders;        // the thread, and whoever may join it
  _Atomic pthread_t thread;  // while it may be joined
  atomic_bool is_starting;
  _Atomic pid_t id;  // while it runs
  clockid_t clock;
  _Atomic uint64_t ended_ns;  // the processor time of its threads that have ended
  uint64_t counted_ns;
  void *(*body)(void *);
  void *argument;
  void *handler_stack;
} ppc_lane;

// The caller takes the first lane. Threads that exist already, such as MPI's, have none.
void ppc_lanes_open(bool watches_stacks);

// How many have ever been used.
int ppc_lane_count(void);
ppc_lane *ppc_lane_at(int index);

// NULL in a thread that has none.
extern _Thread_local ppc_lane *ppc_own_lane;

// Its processor time since this was last asked.
uint64_t ppc_lane_take_ns(ppc_lane *lane);
