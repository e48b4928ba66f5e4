// A set of workers in one sandbox, which answer the judge's requests until one of them fails.
#pragma once

#include "coordinator/coordinator.h"
#include "course/course.h"
#include "launch/hub.h"

enum { PPC_MAX_RANKS = 64 };

// Where offloaded code runs.
typedef enum {
  PPC_NO_DEVICE,
  PPC_EMULATED_DEVICE,  // on the host, in memory of its own
  PPC_HOST_AS_DEVICE,   // in the host's memory
  PPC_GPU_DEVICE,
} ppc_device;

typedef struct {
  const ppc_workspace *workspace;
  const char *directory;
  const ppc_limits *limits;
  bool uses_mpi;
  bool sanitized;              // and, with MPI, monitored
  bool finds_races;            // instead
  const ppc_cluster *cluster;  // to simulate, or NULL
  char **launcher;             // the user's own, or NULL
  ppc_locator *locator;
  int ranks;
  int threads;  // in each rank; 0 for a technology without threads
  ppc_device device;
} ppc_launch;

// How many processes and threads the task may start.
unsigned ppc_launch_allowance(const ppc_launch *launch);

// How a request ended. After anything but PPC_ANSWERED, the session is of no further use.
typedef enum {
  PPC_ANSWERED,
  PPC_MONITOR_OBJECTED,
  PPC_FAULTED,
  PPC_RANK_LOST,
  PPC_TIMED_OUT,
  PPC_OUT_OF_MEMORY,
  PPC_TOO_MANY_PROCESSES,
  PPC_TOO_MUCH_OUTPUT,
  PPC_GARBLED,
} ppc_ending;

// What a rank has sent during the current request.
typedef struct {
  ppc_peer *worker;
  ppc_peer *monitor;
  GBytes *reply;
  bool has_validated;
  bool accepted;
  ppc_wire_fault *fault;  // Its strings are terminated, and its numbers in range.
  ppc_wire_test_failure *test_failure;
  GArray *notes;    // of ppc_wire_note, likewise; or NULL
  GString *output;  // the start of it
  size_t printed;
} ppc_rank;

typedef struct {
  ppc_launch launch;
  ppc_rank *ranks;
  ppc_ending ending;
  int first_lost;  // a rank, or -1
  double limit_seconds;
  double used_seconds;           // by all requests together
  ppc_coordinator *coordinator;  // NULL without the monitor

  bool monitor_objects;
  char *shared_directory;  // with a launcher
  ppc_hub *hub;
  ppc_jail *jail;
  GArray *pids;
  int greetings;
  int wrong_world;
  ppc_message_type awaited;
} ppc_session;

// The ranks start in the background, and the second function returns once all are ready. No code of
// the task has run by then, so any failure is the machine's.
ppc_session *ppc_session_start(const ppc_launch *launch, GError **error);
bool ppc_session_await_start(ppc_session *session, GError **error);
void ppc_session_free(ppc_session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_session, ppc_session_free)

// The path under which the ranks can read a file of the workspace.
char *ppc_session_share(const ppc_session *session, const char *path, GError **error);

void ppc_session_send(ppc_session *session, int rank, ppc_message_type type, const void *data,
                      size_t size);

// Waits for a reply of this type from every rank, and sets session->ending.
bool ppc_session_await(ppc_session *session, ppc_message_type reply, double seconds,
                       GError **error);

// Stops the ranks or lets them go on, so that a thread that spins takes no core in between.
void ppc_session_freeze(const ppc_session *session, bool frozen);

size_t ppc_session_printed(const ppc_session *session);

// What the ranks printed during the last request, shortened and clean, or NULL if nothing.
char *ppc_session_output(const ppc_session *session);
