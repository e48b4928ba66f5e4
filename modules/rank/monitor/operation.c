#include "rank/monitor/operation.h"

#include <stdlib.h>

#include "rank/monitor/contents.h"
#include "rank/monitor/sites.h"

enum { ORPHANS_PER_UPDATE = 64 };

static ppc_map awaiting_grant;
static size_t in_flight;
static ppc_operation *first_orphan;  // Only granted ones are queued.
static ppc_operation *last_orphan;

void ppc_status_set(MPI_Status *status, int source, int tag, MPI_Count bytes) {
  if (status == MPI_STATUS_IGNORE) return;
  status->MPI_SOURCE = source;
  status->MPI_TAG = tag;
  PMPI_Status_set_elements_x(status, MPI_BYTE, bytes);
  PMPI_Status_set_cancelled(status, 0);
}

ppc_operation *ppc_operation_new(ppc_comm *comm) {
  ppc_operation *operation = malloc(sizeof *operation);  // calloc has no quick way
  *operation = (ppc_operation){.comm = comm};
  ppc_handle_hold(comm);
  return operation;
}

static void end_guards(ppc_operation *operation) {
  for (size_t i = 0; i < operation->guard_count; i++) ppc_guard_end(&operation->guards[i]);
  if (operation->guard_count > 1) free(operation->guards);
  operation->guards = NULL;
  operation->guard_count = 0;
}

static void mark_finished(ppc_operation *operation) {
  in_flight -= operation->granted && !operation->finished;
  operation->finished = true;
}

void ppc_operation_free(ppc_operation *operation) {
  if (!operation) return;
  mark_finished(operation);
  ppc_operation_free(operation->partner);
  end_guards(operation);
  ppc_handle_release(operation->transfer.region.type);
  ppc_handle_release(operation->comm);
  free(operation->staging);
  free(operation);
}

void ppc_operation_begin(ppc_operation *operation, size_t guards) {
  end_guards(operation);
  operation->guards =
      guards > 1 ? calloc(guards, sizeof *operation->guards) : &operation->only_guard;
  operation->guard_count = guards;
  operation->site = ppc_site_here();
  operation->active = true;
  operation->granted = operation->finished = operation->settled = false;
  operation->grant = (ppc_event_grant){0};
  operation->real = MPI_REQUEST_NULL;
  operation->error = MPI_SUCCESS;
}

uint64_t ppc_operation_expect_grant(ppc_operation *operation, uint64_t id) {
  static uint64_t last_id;
  operation->id = id ? id : ++last_id;
  ppc_map_put(&awaiting_grant, operation->id, operation);
  return operation->id;
}

static void queue_orphan(ppc_operation *operation) {
  operation->next_orphan = NULL;
  *(first_orphan ? &last_orphan->next_orphan : &first_orphan) = operation;
  last_orphan = operation;
}

void ppc_operation_grant(ppc_operation *operation) {
  ppc_map_remove(&awaiting_grant, operation->id);
  ppc_prospect_end(&operation->prospect);
  operation->granted = true;
  in_flight += !operation->finished;
  if (operation->on_grant) operation->on_grant(operation);
  operation->on_grant = NULL;
  if (operation->orphan) queue_orphan(operation);
}

ppc_operation *ppc_operation_ungranted(ppc_operation *operation) {
  if (!operation || !operation->active) return NULL;
  return operation->granted ? ppc_operation_ungranted(operation->partner) : operation;
}

bool ppc_operation_test(ppc_operation *operation) {
  if (ppc_operation_ungranted(operation)) return false;
  if (!operation->finished) {
    int done = operation->real == MPI_REQUEST_NULL;
    // MPI may raise the error on another communicator than the one whose handler should get it.
    ppc_process.errors_are_returned = operation->errors_return;
    if (!done) operation->error = PMPI_Test(&operation->real, &done, &operation->status);
    ppc_process.errors_are_returned = false;
    if (done || operation->error != MPI_SUCCESS) mark_finished(operation);
  }
  return (!operation->partner || ppc_operation_test(operation->partner)) && operation->finished;
}

int ppc_operation_settle(ppc_operation *operation, MPI_Status *status) {
  if (!operation->settled) {
    operation->settled = true;
    if (operation->partner) ppc_operation_settle(operation->partner, MPI_STATUS_IGNORE);
    for (size_t i = 0; i < operation->guard_count; i++) ppc_guard_verify(&operation->guards[i]);
    if (operation->on_settle) operation->on_settle(operation);
    end_guards(operation);
  }
  if (status != MPI_STATUS_IGNORE) {
    int untouched = status->MPI_ERROR;
    *status = operation->status;
    status->MPI_ERROR = untouched;
    ppc_contents_note_status(status, operation->is_collective ? 0 : operation->grant.signature);
  }
  return operation->error;
}

void ppc_operation_orphan(ppc_operation *operation) {
  if (operation->partner) ppc_operation_orphan(operation->partner);
  operation->partner = NULL;
  operation->orphan = true;
  end_guards(operation);  // The program has other ways to know when its buffers are free.
  if (operation->granted) queue_orphan(operation);
}

static void complete_orphans(void) {
  const ppc_operation *last = last_orphan;
  for (int i = 0; first_orphan && i < ORPHANS_PER_UPDATE; i++) {
    ppc_operation *operation = first_orphan;
    first_orphan = operation->next_orphan;
    bool was_last = operation == last;
    if (ppc_operation_test(operation)) {
      ppc_operation_settle(operation, MPI_STATUS_IGNORE);
      ppc_operation_free(operation);
    } else {
      queue_orphan(operation);
    }
    if (was_last) break;
  }
}

void ppc_operations_update(void) {
  for (ppc_event_grant grant; ppc_next_grant(&grant);) {
    ppc_operation *operation = ppc_map_get(&awaiting_grant, grant.id);
    if (!operation) continue;
    operation->grant = grant;
    ppc_operation_grant(operation);
  }
  complete_orphans();
}

bool ppc_operations_in_flight(void) { return in_flight > 0; }

bool ppc_orphans_in_flight(void) { return first_orphan != NULL; }
