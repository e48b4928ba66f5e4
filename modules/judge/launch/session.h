// A set of workers in one sandbox, which answer the judge's requests until one of them fails.
#pragma once

#include "judge/launch/launch.h"
#include "judge/launch/switchboard.h"

// AddressSanitizer draws this before it lets us take over its report.
#define PPC_SANITIZER_RULE "=================================================================\n"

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
  GBytes *reply;
  bool has_validated;
  bool accepted;
  ppc_wire_fault *fault;      // Its strings are terminated, and its numbers in range.
  ppc_wire_account *account;  // of a simulated case
  ppc_wire_test_failure *test_failure;
  ppc_wire_test_news *test_news;
  GArray *notes;    // of ppc_wire_note, likewise; or NULL
  GString *output;  // the start of it
  double idle_mib;  // its memory before it loaded a task
  size_t printed;
  size_t beats;  // see PPC_BEAT_STEPS
} ppc_rank;

typedef struct {
  ppc_launch launch;  // Its `ranks` are those that take part now.
  int launched;
  ppc_rank *ranks;
  ppc_ending ending;
  int first_lost;  // a rank, or -1
  bool echoes;     // what the ranks print, on standard output
  double limit_seconds;
  double used_seconds;           // by all requests together
  ppc_coordinator *coordinator;  // NULL without the monitor

  ppc_switchboard *switchboard;  // which owns it
  bool monitor_objects;
  char *shared_directory;  // with a launcher
  ppc_hub *hub;
  ppc_jail *jail;
  GArray *pids;
  gint64 memory_is_safe_until;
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

// Once it has started. The task is then loaded again.
void ppc_session_narrow(ppc_session *session, int ranks);

// The path under which the ranks can read a file of the workspace.
char *ppc_session_share(const ppc_session *session, const char *path, GError **error);

void ppc_session_send(ppc_session *session, int rank, ppc_message_type type, const void *data,
                      size_t size);

// Waits for a reply of this type from every rank, and sets session->ending.
bool ppc_session_await(ppc_session *session, ppc_message_type reply, double seconds,
                       GError **error);

size_t ppc_session_printed(const ppc_session *session);

// Each rank that has not answered reports where it is, as its fault.
void ppc_session_ask_where(ppc_session *session);
