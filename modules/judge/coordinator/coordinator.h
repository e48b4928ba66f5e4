// The monitor's other half, which sees every rank (monitor/monitor.h has the whole idea).
//
// It matches the operations that ranks announce by MPI's own rules, checks each match, and grants
// it. Since nothing completes without a grant, it knows exactly who waits for whom, and a deadlock
// is a fact about its tables, not a guess from a timer. Where a wildcard could match several
// senders, it waits until no more can come and lets the seed choose. It does no I/O.
#pragma once

#include "judge/debuginfo/locator.h"
#include "judge/result/finding.h"
#include "judge/result/trace.h"
#include "wire/events.h"

typedef struct ppc_coordinator ppc_coordinator;

typedef void ppc_grant_sender(void *owner, int rank, const ppc_event_grant *grant);

// What holds from now until every rank has finished: for one case, or a whole program.
typedef struct {
  uint64_t seed;
  // How long in all a choice may wait for ranks that compute. After that it takes what there is.
  double patience_seconds;
  bool traced;
  // Optional: who may send point-to-point to whom, and the same in words.
  bool (*may_send)(const void *subject, int ranks, int from, int to);
  const void *subject;
  const char *pattern;
} ppc_round;

ppc_coordinator *ppc_coordinator_new(int ranks, ppc_locator *locator, ppc_grant_sender *send,
                                     void *owner);
void ppc_coordinator_free(ppc_coordinator *coordinator);

void ppc_coordinator_begin(ppc_coordinator *coordinator, const ppc_round *round);

// Returns false if the event makes no sense. `data` may be unaligned.
bool ppc_coordinator_receive(ppc_coordinator *coordinator, int rank, uint32_t type,
                             const char *data, size_t size);

// To be called after each batch of events, and many times a second. Returns true once there is an
// error and the other ranks have had the time to show theirs.
bool ppc_coordinator_update(ppc_coordinator *coordinator);

// The errors so far, the most telling first and one of each kind, and then the warnings.
GPtrArray *ppc_coordinator_take_findings(ppc_coordinator *coordinator);

typedef struct {
  uint64_t operations;
  uint64_t choices;  // that the seed made
  bool has_error;
  bool null_buffer;     // is among the errors
  bool uses_unchecked;  // a window or a file
  bool only_echoed;     // The spoiled rank sent nothing but what it had received.
  bool finished;
} ppc_round_facts;

ppc_round_facts ppc_coordinator_facts(const ppc_coordinator *coordinator);

// Whether only another rank can end this one's wait.
bool ppc_coordinator_is_blocked(const ppc_coordinator *coordinator, int rank);

// Adds a line for each rank, with what it is doing.
void ppc_coordinator_list_ranks(ppc_coordinator *coordinator, ppc_finding *finding);

// NULL unless the round is traced.
ppc_trace *ppc_coordinator_take_trace(ppc_coordinator *coordinator);
