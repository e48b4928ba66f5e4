// How far a run's work is shared, whatever the speed of its code.
//
// Speed-up over the baseline can come from a better serial kernel. What comes from sharing is the
// work, over the longest chain of it that had to be done in order.
//
// Work that is repeated, or added for show, would look shared too. It does not shorten that chain,
// so the second limit is the chain's gain over the task's own run on one core. It is cubed, because
// a quick kernel gains little beside its merging, however evenly both are shared: a task that
// halves its chain is not limited on 8 cores, and one that gains nothing gets nothing.
#pragma once

#include "judge/timing/counted.h"

// The same case on one core. `alone` stays empty where it is tied to a rank count, or the task
// gives no answer there.
bool ppc_count_alone(ppc_program program, const ppc_wire_cluster *hosts, ppc_case *test,
                     ppc_counted *alone, GError **error);

// The speed-up that the sharing supports.
double ppc_supported_speedup(const ppc_counted *run, const ppc_counted *alone);

// The work of the busiest rank, as a share of all.
double ppc_largest_share(const ppc_counted *run);

// Whether most ranks each do about as much as the task does alone.
bool ppc_ranks_repeat_work(const ppc_counted *run, const ppc_counted *alone);

// Adds each rank's share of `whole`, or in a single rank with each thread's.
void ppc_say_shares_of(ppc_finding *finding, const char *of_what, const ppc_counted *run,
                       double whole);

// Of the work, for all ranks beside the busiest together.
#define PPC_TOKEN_SHARE 0.05

// The busiest rank does no more than the task does alone, so it is not merely slow at merging.
#define PPC_MOST_OF_WORK_ALONE 1.25

// NULL unless one rank does nearly all.
ppc_finding *ppc_find_token_shares(const ppc_counted *run, const ppc_counted *alone);
ppc_finding *ppc_explain_repeated_work(const ppc_counted *run, const ppc_counted *alone);

// False for a task that does little but move data.
bool ppc_has_work_to_share(const ppc_counted *alone);
