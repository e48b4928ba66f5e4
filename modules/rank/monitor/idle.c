// Makes a rank that waits inside MPI give up its core.
//
// MPICH spins while it waits, and has no setting against it: with more ranks than cores, each
// message then costs a whole time slice. Every one of its wait loops polls UCX through this
// function, so standing in for it covers all blocking calls at once, even those that have no
// nonblocking form. Open MPI has a setting, which the launcher passes.
#include <dlfcn.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>

__attribute__((visibility("default"))) unsigned ucp_worker_progress(void *worker);

unsigned ucp_worker_progress(void *worker) {
  static unsigned (*poll_network)(void *);
  static bool cores_are_shared;
  if (!poll_network) {
    cores_are_shared = getenv("PPC_SHARED_CORES") != NULL;
    *(void **)&poll_network = dlsym(RTLD_NEXT, "ucp_worker_progress");
  }
  unsigned events = poll_network(worker);
  if (events == 0 && cores_are_shared) sched_yield();
  return events;
}
