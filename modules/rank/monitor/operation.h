// Something that a rank has begun. It is complete once the coordinator has granted it and MPI has
// finished it.
#pragma once

#include "rank/monitor/anticipation.h"
#include "rank/monitor/comms.h"
#include "rank/monitor/guard.h"

typedef struct ppc_operation ppc_operation;

// The arguments of a send, a receive or a probe.
typedef struct {
  ppc_message_action action;
  ppc_send_mode mode;
  ppc_region region;
  MPI_Datatype type;
  int peer;
  int tag;
  MPI_Comm mpi;
} ppc_transfer;

struct ppc_operation {
  uint64_t id;
  uint32_t site;
  ppc_comm *comm;
  bool errors_return;
  bool is_collective;
  bool needs_everyone;
  bool persistent;
  bool active;
  bool granted;
  bool finished;  // by MPI
  bool settled;   // Its buffers are the program's again.
  bool orphan;    // The program has freed its request.
  ppc_prospect prospect;
  ppc_event_grant grant;
  MPI_Request real;
  MPI_Status status;
  int error;
  ppc_guard *guards;
  ppc_guard only_guard;
  size_t guard_count;
  void (*on_grant)(ppc_operation *operation);
  void (*on_settle)(ppc_operation *operation);
  ppc_transfer transfer;
  uint64_t buffer_key;
  bool lacks_room;  // for the whole count
  void *staging;    // what MPI is given in place of the program's buffer
  MPI_Message message;
  ppc_operation *partner;  // the send of a send-receive
  ppc_operation *next_orphan;
};

// `comm` may be NULL.
ppc_operation *ppc_operation_new(ppc_comm *comm);
void ppc_operation_free(ppc_operation *operation);

// Makes it active, with room for this many guards and nothing left of an earlier round.
void ppc_operation_begin(ppc_operation *operation, size_t guards);

// Returns the id under which a grant is awaited. With an `id` of 0, it is a new one.
uint64_t ppc_operation_expect_grant(ppc_operation *operation, uint64_t id);

// For one that needs no grant, or none any longer.
void ppc_operation_grant(ppc_operation *operation);

// The operation or its partner, whichever still needs a grant, else NULL.
ppc_operation *ppc_operation_ungranted(ppc_operation *operation);

// Whether it is complete. Never blocks.
bool ppc_operation_test(ppc_operation *operation);

// Hands the buffers of a complete operation back, once. `status` may be MPI_STATUS_IGNORE.
int ppc_operation_settle(ppc_operation *operation, MPI_Status *status);

// The monitor completes and frees it by itself.
void ppc_operation_orphan(ppc_operation *operation);

// Takes in the grants that have arrived.
void ppc_operations_update(void);

// Whether MPI has granted work to do, and whether some of that is orphans'.
bool ppc_operations_in_flight(void);
bool ppc_orphans_in_flight(void);

void ppc_status_set(MPI_Status *status, int source, int tag, MPI_Count bytes);
