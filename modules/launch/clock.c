#include "launch/clock.h"

#include <sched.h>
#include <stdlib.h>

#define SAMPLE_SECONDS 0.1
#define SLOWEST_PACE 0.1  // so that every limit is reached in the end

typedef struct {
  double running;
  double queued;
} usage;

struct ppc_clock {
  const GArray *pids;
  usage *before;  // NULL until the first sample, which most cases never reach
  gint64 sampled_at;
  double seconds;
};

int ppc_usable_cores(void) {
  cpu_set_t allowed;
  int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                  : (int)g_get_num_processors();
  g_autofree char *limit = NULL;
  if (!g_file_get_contents("/sys/fs/cgroup/cpu.max", &limit, NULL, NULL)) return cores;
  char *rest = NULL;
  double quota = g_ascii_strtod(limit, &rest);
  double period = g_ascii_strtod(rest, NULL);
  return quota > 0 && period > 0 ? CLAMP((int)(quota / period), 1, cores) : cores;
}

ppc_clock *ppc_clock_start(const GArray *pids) {
  ppc_clock *clock = g_new0(ppc_clock, 1);
  *clock = (ppc_clock){.pids = pids, .sampled_at = g_get_monotonic_time()};
  return clock;
}

void ppc_clock_free(ppc_clock *clock) {
  g_free(clock->before);
  g_free(clock);
}

static usage read_usage(pid_t pid) {
  g_autofree char *path = g_strdup_printf("/proc/%d/schedstat", pid);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL)) return (usage){0};
  char *rest = NULL;
  double running = g_ascii_strtod(text, &rest);
  return (usage){running / 1e9, g_ascii_strtod(rest, NULL) / 1e9};
}

double ppc_clock_seconds(ppc_clock *clock) {
  gint64 now = g_get_monotonic_time();
  double elapsed = (double)(now - clock->sampled_at) / G_USEC_PER_SEC;
  if (elapsed < SAMPLE_SECONDS) return clock->seconds;
  clock->sampled_at = now;
  gboolean first = !clock->before;
  if (first) clock->before = g_new0(usage, clock->pids->len);
  double all_running = 0;
  double longest_queued = 0;
  for (guint i = 0; i < clock->pids->len; i++) {
    usage used = read_usage(g_array_index(clock->pids, pid_t, i));
    all_running += MAX(used.running - clock->before[i].running, 0);
    longest_queued = MAX(longest_queued, used.queued - clock->before[i].queued);
    clock->before[i] = used;
  }
  // Ranks that queue behind each other are the task's own doing, so their running time counts.
  double charged = MAX(all_running / ppc_usable_cores(), elapsed - longest_queued);
  if (!first) clock->seconds += CLAMP(charged, SLOWEST_PACE * elapsed, elapsed);
  return clock->seconds;
}
