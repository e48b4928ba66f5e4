// The worker under SimGrid SMPI: one process, in which the ranks take turns and time is simulated.
//
// The task is not linked with the worker, so it cannot stand in for the clock. Each rank loads its
// own copy of the task's object, which gives it its own globals.
#include "rank/worker/world.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <simgrid/barrier.h>
#include <simgrid/engine.h>
#include <smpi/smpi.h>
#include <sys/mman.h>
#include <sys/sendfile.h>

#include "rank/link/channel.h"
#include "rank/link/fault.h"
#include "rank/simulator/bursts.h"
#include "rank/simulator/entry.h"
#include "rank/simulator/traffic.h"
#include "rank/worker/binding.h"
#include "rank/worker/serve.h"

static sg_bar_t barrier;
static bool all_agree;

// It takes no simulated time, and the ranks leave it together.
static void meet(void) {
  smpi_bench_end();
  sg_barrier_wait(barrier);
  smpi_bench_begin();
}

void ppc_world_start(int threads, int *rank, int *ranks) {
  PMPI_Init(NULL, NULL);
  PMPI_Comm_rank(MPI_COMM_WORLD, rank);
  PMPI_Comm_size(MPI_COMM_WORLD, ranks);
}

// The loader tells objects apart by their paths, so the descriptor stays open.
void *ppc_world_load(const char *path) {
  int original = open(path, O_RDONLY);
  int copy = memfd_create("task", 0);
  while (sendfile(copy, original, NULL, INT32_MAX) > 0) continue;
  close(original);
  char name[32];
  snprintf(name, sizeof name, "/proc/self/fd/%d", copy);
  return dlopen(name, RTLD_NOW | RTLD_LOCAL);
}

void ppc_world_begin(const ppc_wire_case *header) {
  all_agree = true;
  ppc_bursts_reset(header->compute_scale, header->free_seconds);
  ppc_traffic_reset();
  meet();
}

bool ppc_world_agree(bool mine) {
  all_agree = all_agree && mine;
  meet();
  return all_agree;
}

// Timing alternates: the stages run between each first reading and the next.
uint64_t ppc_world_now_ns(void) {
  smpi_bench_end();
  uint64_t now = (uint64_t)(simgrid_get_clock() * 1e9);
  ppc_bursts_toggle();
  smpi_bench_begin();
  return now;
}

void ppc_world_finish(ppc_wire_done *done) {
  meet();
  ppc_bursts_report(done);
  ppc_traffic_report(done);
  done->has_own_core = true;
}

// A rank that blocks holds up all, so every reply must be out first.
void ppc_world_rest(void) { meet(); }

int ppc_simulated_rank(void) {
  int rank = 0;
  int ranks = 0;
  ppc_world_start(0, &rank, &ranks);
  int channel = ppc_channel_open(PPC_ROLE_WORKER, rank, ranks);
  if (!barrier) {
    barrier = sg_barrier_init(ranks);
    ppc_fault_watch(channel, true);
    ppc_catch_exit();
    ppc_prepare_for_timing();
  }
  ppc_serve(channel, rank, NULL);
}

// A task that sleeps does so on its simulated host.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
PPC_EXPORT int usleep(useconds_t microseconds) { return smpi_usleep(microseconds); }
PPC_EXPORT unsigned sleep(unsigned seconds) { return smpi_sleep(seconds); }
PPC_EXPORT int nanosleep(const struct timespec *span, struct timespec *left) {
  return smpi_nanosleep(span, left);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// The arguments are the processor to run on, and then SMPI's own.
int main(int argc, char **argv) {
  ppc_bind_to_processor((unsigned)strtoul(argv[1], NULL, 10));
  return smpi_main(argv[2], argc - 2, argv + 2);
}
