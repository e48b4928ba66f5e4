// The wrappers of probes, and of the receives that follow a matched probe.
#include "rank/monitor/contents.h"
#include "rank/monitor/polling.h"
#include "rank/monitor/requests.h"
#include "rank/monitor/transfer.h"
#include "rank/monitor/waiting.h"

static ppc_map taken_messages;

static int probe_unfollowed(const ppc_transfer *wanted, int *flag, MPI_Message *message,
                            MPI_Status *status) {
  int source = wanted->peer;
  switch (wanted->action) {
    case PPC_PROBE:
      return PPC_UNLOCKED(PMPI_Probe(source, wanted->tag, wanted->mpi, status));
    case PPC_PROBE_NOW:
      return PMPI_Iprobe(source, wanted->tag, wanted->mpi, flag, status);
    case PPC_TAKE:
      return PPC_UNLOCKED(PMPI_Mprobe(source, wanted->tag, wanted->mpi, message, status));
    default:
      return PMPI_Improbe(source, wanted->tag, wanted->mpi, flag, message, status);
  }
}

static int probe(ppc_message_action action, int source, int tag, MPI_Comm comm, int *flag,
                 MPI_Message *message, MPI_Status *status) {
  comm = ppc_meant_by(comm);
  ppc_transfer wanted = {action, PPC_STANDARD, {0}, MPI_BYTE, source, tag, comm};
  bool takes = action == PPC_TAKE || action == PPC_TAKE_NOW;
  ppc_operation *operation = NULL;
  PPC_TRY(ppc_transfer_new(&operation, wanted, NULL, 0));
  if (!operation->comm || source == MPI_PROC_NULL || !flag || (takes && !message) ||
      (!status && status != MPI_STATUS_IGNORE)) {
    ppc_operation_free(operation);
    return probe_unfollowed(&wanted, flag, message, status);
  }
  *flag = 1;
  // Asking MPI first spares a polling loop the trip to the coordinator.
  if (action == PPC_PROBE_NOW || action == PPC_TAKE_NOW) {
    ppc_operations_update();
    PMPI_Iprobe(source, tag, comm, flag, MPI_STATUS_IGNORE);
  }
  if (*flag) {
    ppc_transfer_start(operation, false);
    ppc_await(operation, MPI_STATUS_IGNORE);
    const ppc_event_grant *grant = &operation->grant;
    *flag = !grant->refused;
    if (*flag) ppc_status_set(status, grant->source_number, grant->tag, (MPI_Count)grant->value);
    if (*flag) ppc_contents_note_status(status, grant->signature);
  }
  if (!*flag) {
    ppc_polled_probe(&wanted);
    ppc_poll_was_vain(flag);
  }
  if (*flag && takes) {
    *message = operation->message;
    ppc_map_put(&taken_messages, PPC_KEY(*message), operation);
  } else {
    ppc_operation_free(operation);
  }
  return MPI_SUCCESS;
}

PPC_WRAPPER int MPI_Probe(int source, int tag, MPI_Comm comm, MPI_Status *status) {
  PPC_CALL("MPI_Probe");
  return probe(PPC_PROBE, source, tag, comm, &(int){0}, NULL, status);
}

PPC_WRAPPER int MPI_Iprobe(int source, int tag, MPI_Comm comm, int *flag, MPI_Status *status) {
  PPC_CALL("MPI_Iprobe");
  return probe(PPC_PROBE_NOW, source, tag, comm, flag, NULL, status);
}

PPC_WRAPPER int MPI_Mprobe(int source, int tag, MPI_Comm comm, MPI_Message *message,
                           MPI_Status *status) {
  PPC_CALL("MPI_Mprobe");
  return probe(PPC_TAKE, source, tag, comm, &(int){0}, message, status);
}

PPC_WRAPPER int MPI_Improbe(int source, int tag, MPI_Comm comm, int *flag, MPI_Message *message,
                            MPI_Status *status) {
  PPC_CALL("MPI_Improbe");
  return probe(PPC_TAKE_NOW, source, tag, comm, flag, message, status);
}

static int receive_taken(ppc_operation **receive, void *buffer, MPI_Count count, MPI_Datatype type,
                         MPI_Message *message, bool outlives_call) {
  ppc_operation *taken = ppc_map_get(&taken_messages, PPC_KEY(*message));
  ppc_transfer transfer = taken->transfer;
  transfer.action = PPC_RECEIVE_TAKEN;
  transfer.type = count == 0 ? MPI_BYTE : type;
  PPC_TRY(ppc_region_make(&transfer.region, transfer.mpi, buffer, 0, count, type, true));
  ppc_map_remove(&taken_messages, PPC_KEY(*message));
  *message = MPI_MESSAGE_NULL;
  *receive = ppc_operation_new(taken->comm);
  (*receive)->transfer = transfer;
  (*receive)->errors_return = taken->errors_return;
  ppc_handle_hold(transfer.region.type);
  ppc_transfer_start_taken(*receive, taken, outlives_call);
  ppc_operation_free(taken);
  return MPI_SUCCESS;
}

static bool is_taken(const MPI_Message *message) {
  return message && ppc_map_get(&taken_messages, PPC_KEY(*message));
}

#define MATCHED_RECEIVES(suffix, COUNT)                                            \
  PPC_WRAPPER int MPI_Mrecv##suffix(void *buf, COUNT count, MPI_Datatype type,     \
                                    MPI_Message *message, MPI_Status *status) {    \
    PPC_CALL("MPI_Mrecv");                                                         \
    if (!is_taken(message) || (!status && status != MPI_STATUS_IGNORE)) {          \
      return PPC_UNLOCKED(PMPI_Mrecv##suffix(buf, count, type, message, status));  \
    }                                                                              \
    ppc_operation *receive = NULL;                                                 \
    PPC_TRY(receive_taken(&receive, buf, count, type, message, false));            \
    return ppc_await_and_free(receive, status);                                    \
  }                                                                                \
  PPC_WRAPPER int MPI_Imrecv##suffix(void *buf, COUNT count, MPI_Datatype type,    \
                                     MPI_Message *message, MPI_Request *request) { \
    PPC_CALL("MPI_Imrecv");                                                        \
    if (!is_taken(message) || !request) {                                          \
      return PMPI_Imrecv##suffix(buf, count, type, message, request);              \
    }                                                                              \
    ppc_operation *receive = NULL;                                                 \
    PPC_TRY(receive_taken(&receive, buf, count, type, message, true));             \
    *request = ppc_request_new(receive);                                           \
    return MPI_SUCCESS;                                                            \
  }

MATCHED_RECEIVES(, int)
#if MPI_VERSION >= 4
MATCHED_RECEIVES(_c, MPI_Count)
#endif
