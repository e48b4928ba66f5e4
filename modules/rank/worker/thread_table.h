// The task's threads. Every library starts them through pthread_create, which the worker stands in
// for. A thread holds a slot until it is joined, so threads that only follow one another count as
// one. Nothing here takes a lock: ThreadSanitizer would see it, and miss the races that it orders.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { PPC_SLOT_ALIGNMENT = 64 };  // a cache line

typedef struct {
  _Alignas(PPC_SLOT_ALIGNMENT) uint64_t steps;  // see worker/steps.h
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
} ppc_thread_slot;

// What keeps a slot's thread on a processor.
typedef struct {
  void (*prepare)(pthread_attr_t *attributes, int slot);  // unless the task brings its own
  void (*enter)(int slot);                                // in the new thread
} ppc_thread_binding;

// The caller takes the first slot. Threads that exist already, such as MPI's, have none. `binding`
// may be NULL.
void ppc_thread_table_open(bool watches_stacks, const ppc_thread_binding *binding);

// How many have ever been used.
int ppc_slot_count(void);
ppc_thread_slot *ppc_slot_at(int index);

// NULL in a thread that has none.
extern _Thread_local ppc_thread_slot *ppc_own_slot;

// Its processor time since this was last asked.
uint64_t ppc_slot_take_ns(ppc_thread_slot *slot);
