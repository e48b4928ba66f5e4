#include "rank/monitor/start.h"

#include <errno.h>
#include <mpi.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "rank/link/fault.h"
#include "rank/monitor/memory.h"
#include "wire/seconds.h"

// The first two count in what a look costs, so that the rank gets on between them on any machine.
enum { FIRST_LOOK = 150, SECOND_LOOK = 5, NAP_US = 400, NAPS_IN_A_ROW = 32, LOOP_BYTES = 32 };

static timer_t timer;
static ppc_image library;
static double look_seconds;

static void look_after(int looks) {
  timer_settime(timer, 0,
                &(struct itimerspec){.it_value.tv_nsec = (long)(looks * look_seconds * 1e9)}, NULL);
}

static double cost_of_a_look(void) {
  double least = 1e-3;
  for (int i = 0; i < 3; i++) {
    double start = ppc_seconds_on(CLOCK_MONOTONIC);
    raise(SIGRTMAX);
    double seconds = ppc_seconds_on(CLOCK_MONOTONIC) - start;
    if (seconds < least) least = seconds;
  }
  return least;
}

// A rank that is found at one place twice is taken to spin there.
static void look(int signal, siginfo_t *info, void *context) {
  static uintptr_t last;
  int kept = errno;
  uintptr_t here = (uintptr_t)ppc_interrupted_instruction(context);
  bool spins = ppc_image_has(&library, here) && here - last + LOOP_BYTES < 2 * LOOP_BYTES;
  last = here;
  static unsigned naps;
  if (spins) usleep(NAP_US);
  look_after(spins && ++naps % NAPS_IN_A_ROW ? SECOND_LOOK : FIRST_LOOK);
  errno = kept;
}

int ppc_start_mpi(int *argc, char ***argv, int required, int *provided) {
  struct sigevent event = {
      .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMAX, ._sigev_un._tid = gettid()};
  struct sigaction program_handler;
  // Open MPI's ranks sleep by themselves.
  bool watches = getenv("PPC_SHARED_CORES") && getenv("PMI_RANK") &&
                 timer_create(CLOCK_MONOTONIC, &event, &timer) == 0;
  if (watches) {
    library = ppc_image_at((void *)PMPI_Init);
    sigaction(SIGRTMAX,
              &(struct sigaction){.sa_sigaction = look, .sa_flags = SA_SIGINFO | SA_RESTART},
              &program_handler);
    look_seconds = cost_of_a_look();
    look_after(FIRST_LOOK);
  }
  int error =
      required < 0 ? PMPI_Init(argc, argv) : PMPI_Init_thread(argc, argv, required, provided);
  if (watches) {
    timer_delete(timer);
    sigaction(SIGRTMAX, &program_handler, NULL);
  }
  return error;
}
