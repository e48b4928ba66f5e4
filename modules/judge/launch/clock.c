#include "judge/launch/clock.h"

#include <stdlib.h>

#include "base/files.h"
#include "judge/launch/cores.h"

#define SAMPLE_SECONDS 0.1
#define SLOWEST_PACE 0.1  // so that every limit is reached in the end

// What a beat's work is charged at most. An ordinary processor does it in a quarter of that.
#define BEAT_SECONDS 0.1

// A loop of library calls takes few steps too, and an endless one must still end soon.
#define SLOWEST_PROCESSOR 0.5

typedef struct {
  double running;
  double queued;
} usage;

struct ppc_clock {
  const GArray *pids;
  GHashTable *before;  // each thread's usage, by its path; NULL until the first sample, which most
                       // cases never reach
  gint64 sampled_at;
  double seconds;
  size_t beats;
  double last_beat_at;
};

ppc_clock *ppc_clock_start(const GArray *pids) {
  ppc_clock *clock = g_new0(ppc_clock, 1);
  *clock = (ppc_clock){.pids = pids, .sampled_at = g_get_monotonic_time()};
  return clock;
}

void ppc_clock_free(ppc_clock *clock) {
  if (clock->before) g_hash_table_unref(clock->before);
  g_free(clock);
}

static usage read_usage(const char *path) {
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL)) return (usage){0};
  char *rest = NULL;
  double running = g_ascii_strtod(text, &rest);
  return (usage){running / 1e9, g_ascii_strtod(rest, NULL) / 1e9};
}

// Adds a process's threads to `now`. `news` gets all their running, and their longest wait.
static void sample(pid_t pid, GHashTable *before, GHashTable *now, usage *news) {
  g_autofree char *directory = g_strdup_printf("/proc/%d/task", pid);
  g_autoptr(GPtrArray) threads = ppc_list_directory(directory, NULL);
  for (guint i = 0; threads && i < threads->len; i++) {
    char *path = g_build_filename(directory, threads->pdata[i], "schedstat", NULL);
    usage used = read_usage(path);
    const usage *earlier = before ? g_hash_table_lookup(before, path) : NULL;
    news->running += MAX(used.running - (earlier ? earlier->running : 0), 0);
    news->queued = MAX(news->queued, used.queued - (earlier ? earlier->queued : 0));
    g_hash_table_insert(now, path, g_memdup2(&used, sizeof used));
  }
}

double ppc_clock_seconds(ppc_clock *clock) {
  gint64 now = g_get_monotonic_time();
  double elapsed = (double)(now - clock->sampled_at) / G_USEC_PER_SEC;
  if (elapsed < SAMPLE_SECONDS) return clock->seconds;
  clock->sampled_at = now;
  g_autoptr(GHashTable) before = clock->before;
  clock->before = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  usage news = {0};
  for (guint i = 0; i < clock->pids->len; i++)
    sample(g_array_index(clock->pids, pid_t, i), before, clock->before, &news);
  // Ranks that queue behind each other are the task's own doing, so their running time counts.
  double charged = MAX(news.running / ppc_usable_cores(), elapsed - news.queued);
  if (before) clock->seconds += CLAMP(charged, SLOWEST_PACE * elapsed, elapsed);
  return clock->seconds;
}

double ppc_clock_charge(ppc_clock *clock, size_t beats) {
  double seconds = ppc_clock_seconds(clock);
  if (beats > clock->beats) clock->last_beat_at = seconds;
  clock->beats = beats;
  double by_work = (double)beats * BEAT_SECONDS + seconds - clock->last_beat_at;
  return CLAMP(by_work, SLOWEST_PROCESSOR * seconds, seconds);
}
