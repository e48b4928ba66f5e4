// The coordinator's tables.
#pragma once

#include "judge/coordinator/round.h"
#include "judge/debuginfo/locator.h"
#include "judge/result/finding.h"
#include "judge/result/trace.h"

typedef struct {
  ppc_event_site where;
  bool located;
  ppc_place place;
  bool has_warned;
  GArray *variables[PPC_STACK_DEPTH];  // of each frame, once they have been needed
} ppc_site;

// Counted with g_rc_box, since an operation may outlast it.
typedef struct {
  uint64_t key;
  int size;
  int first_group;
  int *members;
  int freed;
  ppc_site *site;         // NULL for a predefined one
  uint64_t *collectives;  // how many each member has begun
  GHashTable *meetings;   // by that count
} ppc_communicator;

typedef struct ppc_pending ppc_pending;

// One collective call of a communicator.
typedef struct {
  uint64_t number;
  int arrived;
  ppc_pending *entries[];  // by member; NULL until it has arrived
} ppc_meeting;

// The memory behind a receive, where that is less than its count.
typedef struct {
  bool is_short;
  uint64_t bytes;
  const char *variable;  // NULL for a block
} ppc_room;

// An operation that has not been granted.
struct ppc_pending {
  uint64_t id;
  int rank;
  ppc_event_type type;
  ppc_site *site;
  ppc_communicator *comm;
  double time;
  uint64_t lot;  // of a wildcard or a pause to choose
  union {
    ppc_event_message message;
    ppc_event_collective collective;
    ppc_event_pause pause;
  };

  bool queued;
  GList links[2];  // in the queues of matching.c
  GQueue *review;  // where a send awaits another look, or NULL
  GList review_link;
  bool probed;  // A receive must now find what the probe found.
  bool was_contested;
  bool abandoned;
  ppc_room room;
  ppc_pending *taken;  // the send that a matched probe has found

  ppc_meeting *meeting;
  ppc_amount *amounts;
};

typedef struct {
  GHashTable *pending;  // by id
  GPtrArray *sites;
  uint64_t grants;
  bool is_waiting;  // as `wait` says
  ppc_event_wait wait;
  bool has_stopped;
  ppc_pending *gathering;  // its pause to meet or finish
  uint64_t draws;
  ppc_room next_room;
  bool last_was_collective;
  int open_span;  // an index into the trace, or -1
} ppc_rank_state;

typedef struct ppc_coordinator {
  int size;
  ppc_rank_state *ranks;
  ppc_locator *locator;
  ppc_grant_sender *send;
  void *owner;
  GHashTable *comms;       // by key
  GHashTable *signatures;  // GArrays of ppc_type_run, by id
  GHashTable *statics;     // GArrays of variables, by object

  GHashTable *queues;
  GQueue unreviewed;
  GQueue contested;  // sends whose match depends on a wildcard
  bool contest_changed;
  GQueue choosers;

  ppc_round round;
  ppc_round_facts facts;
  GTimer *timer;
  double now;
  double updated_at;
  double last_event_at;
  bool is_holding;
  double searched_at;
  double stuck_since;  // or 0
  double failed_at;
  GPtrArray *errors;
  GPtrArray *warnings;
  ppc_trace *trace;
} ppc_coordinator;

// NULL for a number that the rank has not sent.
ppc_site *ppc_model_site(const ppc_coordinator *model, int rank, uint32_t number);

// An empty place for NULL.
ppc_place ppc_model_place(ppc_coordinator *model, ppc_site *site);

ppc_pending *ppc_model_find(const ppc_coordinator *model, int rank, uint64_t id);

// NULL if the id is in use. `comm` may be NULL.
ppc_pending *ppc_model_add(ppc_coordinator *model, int rank, ppc_event_type type, uint64_t id,
                           uint32_t site, ppc_communicator *comm);
void ppc_pending_free(void *data);
void ppc_communicator_release(void *comm);

// The index of a rank among the members, or -1.
int ppc_communicator_index(const ppc_communicator *comm, int rank);

// The first keeps the operation; the second frees it.
void ppc_model_answer(ppc_coordinator *model, const ppc_pending *pending, ppc_event_grant grant);
void ppc_model_grant(ppc_coordinator *model, ppc_pending *pending, ppc_event_grant grant);

// The seed's next number for this rank. An operation draws when it is posted, since that order is
// the program's own, while the order in which choices fall due depends on timing.
uint64_t ppc_model_draw(ppc_coordinator *model, int rank);

// Grants a pause to choose, with its lot.
void ppc_model_grant_choice(ppc_coordinator *model, ppc_pending *pause);

bool ppc_model_is_blocked(const ppc_coordinator *model, int rank);
bool ppc_model_has_finished(const ppc_coordinator *model, int rank);

// Both take the finding. A site warns once: ask ppc_site_may_warn first.
void ppc_model_fail(ppc_coordinator *model, int rank, ppc_site *site, ppc_finding *finding);
void ppc_model_warn(ppc_coordinator *model, ppc_site *site, ppc_finding *finding);

static inline bool ppc_site_may_warn(const ppc_site *site) { return site && !site->has_warned; }

static inline bool ppc_is_send(const ppc_pending *pending) {
  return pending->type == PPC_EVENT_MESSAGE && pending->message.action == PPC_SEND;
}
