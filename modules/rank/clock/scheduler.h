// The threads of one rank, on virtual cores and in virtual time.
//
// One real thread runs them all, and always the one whose clock is earliest. A clock advances by
// counted work, and jumps when its thread is woken. So the order of events, and every time, follows
// from the code and its input alone.
//
// Beside its clock, a thread has its span: the longest chain of work that led to where it is. That
// is what the run would take if waking, messages and copying were free.
#pragma once

#include <math.h>
#include <stdbool.h>

#include "rank/clock/processor.h"
#include "wire/account.h"

enum { PPC_MOST_VIRTUAL_THREADS = 4096 };

// These are the system's, and like the network's times they do not change with a host's speed. A
// pool's threads could have been there before, so only the task's own cost their starter.
#define PPC_STARTING_SECONDS 15e-6
#define PPC_WAKING_SECONDS 1e-6

void ppc_scheduler_open(const ppc_wire_cluster *cluster, int cores);

// The account starts again from now.
void ppc_scheduler_restart(void);

// Of all threads so far.
double ppc_work(void);

// Ends the limit on time too. Fills in all but the messages.
ppc_wire_account *ppc_scheduler_close(void);

// Of the running thread.
double ppc_now(void);
double ppc_span(void);
int ppc_thread_number(void);
void ppc_follow_span(double span);

typedef enum {
  PPC_WORKING,
  PPC_MOVING,     // data; no rank or thread earns a share by it
  PPC_MESSAGING,  // counts as waiting, though it holds the core
  PPC_SPINNING,   // likewise, for another thread's work
} ppc_activity;

void ppc_spend(ppc_activity activity, double seconds);
void ppc_spend_cycles(ppc_activity activity, double cycles);

// Lets every thread with an earlier clock run first.
void ppc_take_turn(void);

// Sleeps until `awaited` is woken, and returns true; or until the deadline, which may be INFINITY.
bool ppc_sleep_on(const void *awaited, double deadline);

// Those that have slept longest. Returns how many.
int ppc_wake(const void *awaited, int most, double time, double span);

// The new thread calls `body`, and then ends. Returns its number, or -1 if there are too many.
int ppc_start_thread(void *stack_top, uintptr_t thread_pointer, void (*body)(void *), void *data,
                     double time);
_Noreturn void ppc_end_thread(void);
bool ppc_has_other_virtual_threads(void);

// News from other ranks. `listen` waits for some, but not past `until`, and returns the time up to
// which all is known. It calls ppc_wake_listeners.
void ppc_scheduler_listen_with(double (*listen)(double until));
bool ppc_sleep_on_news(double deadline);
void ppc_wake_listeners(double time);
