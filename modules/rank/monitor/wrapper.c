#include "rank/monitor/wrapper.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "rank/monitor/sites.h"

ppc_process_state ppc_process = {.highest_tag = INT32_MAX, .library_threads = -1};

void ppc_wrapper_enter(ppc_call *call) {
  ppc_call_enter(call);
  if (ppc_process.phase == PPC_BEFORE_INIT) {
    ppc_process.connect();
    ppc_complain(PPC_INVALID_ARGUMENT, ppc_site_here(), 0, "%s is called before MPI_Init.",
                 call->name);
  } else if (ppc_process.phase == PPC_FINALIZED) {
    ppc_complain(PPC_INVALID_ARGUMENT, ppc_site_here(), ppc_process.phase_site,
                 "%s is called after MPI_Finalize.\nMPI was finalized at @.", call->name);
  }
}

void ppc_complain(ppc_complaint_kind kind, uint32_t site, uint32_t other_site, const char *format,
                  ...) {
  if (!ppc_link_is_open()) return;
  ppc_event_complaint complaint = {kind, site, other_site};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(complaint.text, sizeof complaint.text, format, arguments);
  va_end(arguments);
  fflush(stdout);
  ppc_link_send(PPC_EVENT_COMPLAINT, &complaint, sizeof complaint, NULL, 0);
  ppc_link_flush();
  if (kind == PPC_LOST_REQUEST || kind == PPC_LOST_HANDLE) return;
  for (;;) pause();  // The coordinator ends the run.
}

bool ppc_errors_return(MPI_Comm comm) {
  if (!ppc_link_is_open()) return true;
  MPI_Errhandler handler;
  PMPI_Comm_get_errhandler(comm, &handler);
  bool fatal = handler == ppc_process.fatal_handler || handler == MPI_ERRORS_ARE_FATAL;
  PMPI_Errhandler_free(&handler);
  return !fatal;
}

static int refuse(MPI_Comm comm, int code, uint32_t other_site, const char *text) {
  if (!ppc_errors_return(comm)) {
    ppc_complain(code == MPI_ERR_BUFFER ? PPC_NULL_BUFFER : PPC_INVALID_ARGUMENT, ppc_site_here(),
                 other_site, "%s: %s", ppc_current_call()->name, text);
  }
  PMPI_Comm_call_errhandler(comm, code);
  return code;
}

int ppc_refuse(MPI_Comm comm, int code, const char *format, ...) {
  char text[400];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  return refuse(comm, code, 0, text);
}

int ppc_refuse_null(MPI_Comm comm, const void *pointer, const char *what) {
  return pointer ? MPI_SUCCESS : ppc_refuse(comm, MPI_ERR_ARG, "the pointer to %s is NULL.", what);
}

int ppc_refuse_freed(MPI_Comm comm, int code, const char *what, uint32_t freed_at) {
  char text[100];
  snprintf(text, sizeof text, "the %s has been freed.\nThat was at @.", what);
  return refuse(comm, code, freed_at, text);
}
