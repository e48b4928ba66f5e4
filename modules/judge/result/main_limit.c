#include "judge/result/main_limit.h"

#include <inttypes.h>
#include <math.h>

#include "base/text.h"
#include "judge/result/figures.h"

// Of the run. A smaller loss is not worth a student's attention.
#define SMALL_LOSS 0.15

// Of the baseline's time.
#define SLOW_ALONE 1.25

// Shares of the run. See ppc_worker_noun.
typedef struct {
  const char *noun;
  int busiest;
  double of_busiest;
  double average;
  int loneliest;  // a rank
  double growth;  // of all computing, over that on one core
} usage;

static usage usage_of(const ppc_performance *on) {
  usage used = {ppc_worker_noun(on), .average = ppc_total_load(on).compute / on->ranks};
  for (int i = 0; i < ppc_worker_count(on); i++) {
    double compute = ppc_worker_compute(on, i);
    if (compute <= used.of_busiest) continue;
    used.busiest = i;
    used.of_busiest = compute;
  }
  for (int rank = 1; rank < on->ranks; rank++) {
    if (on->loads[rank].alone > on->loads[used.loneliest].alone) used.loneliest = rank;
  }
  double computing = used.average * ppc_cores_used(on) * on->seconds;
  used.growth = on->one_core_seconds > 0 ? computing / on->one_core_seconds : 1;
  return used;
}

static void say_loneliness(GString *text, const ppc_performance *on, usage used) {
  double alone = on->loads[used.loneliest].alone;
  if (!on->threads) {
    g_string_append_printf(text, "rank %d computes alone", used.loneliest);
  } else {
    g_string_append(text, used.of_busiest < 0.7 * alone
                              ? "the threads take turns: only one computes"
                              : "one thread computes alone");
  }
  g_string_append_printf(text, " for %.0f %% of the run", 100 * alone);
}

static void say_waiting(GString *text, const ppc_performance *on, usage used) {
  g_string_append_printf(text, "even the busiest %s spends %.0f %% of the run %s", used.noun,
                         100 * (1 - used.of_busiest), on->threads ? "waiting" : "on messages");
  if (on->threads) return;
  int loudest = 0;
  for (int rank = 1; rank < on->ranks; rank++) {
    if (on->loads[rank].bytes > on->loads[loudest].bytes) loudest = rank;
  }
  const ppc_rank_load *load = &on->loads[loudest];
  g_autofree char *size = g_format_size_full(load->bytes, G_FORMAT_SIZE_IEC_UNITS);
  g_string_append_printf(text, "; rank %d sends most, %s in %" PRIu64 " message%s", loudest, size,
                         load->messages, ppc_plural((gint64)load->messages));
}

// The run is the busiest worker's waiting, its lead over the average one, and that one's compute.
// False if little is lost to any of them.
static bool say_scaling_loss(GString *text, const ppc_performance *on, usage used) {
  double waiting = 1 - used.of_busiest;
  double uneven = used.of_busiest - used.average;
  double extra = used.growth > 1 ? used.average * (1 - 1 / used.growth) : 0;
  double worst = fmax(waiting, fmax(uneven, extra));
  if (on->loads[used.loneliest].alone >= fmax(SMALL_LOSS, 0.7 * worst)) {
    say_loneliness(text, on, used);
  } else if (waiting + uneven + extra < SMALL_LOSS) {
    return false;
  } else if (worst == extra) {
    g_string_append_printf(
        text, "work is repeated: the %ss together compute %.1f times as long as one does alone",
        used.noun, used.growth);
    return true;
  } else if (worst == uneven) {
    g_string_append_printf(
        text,
        "the work is uneven: %s %d computes for %.0f %% of the run, and the average %s for %.0f %%",
        used.noun, used.busiest, 100 * used.of_busiest, used.noun, 100 * used.average);
  } else {
    say_waiting(text, on, used);
  }
  g_autofree char *file = on->longest_wait.file ? ppc_text_clean(on->longest_wait.file, -1) : NULL;
  if (on->threads && file)
    g_string_append_printf(text, "; threads wait most at %s:%d", file, on->longest_wait.line);
  return true;
}

char *ppc_main_limit(const ppc_performance *performance) {
  if (!performance->loads || ppc_cores_used(performance) == 1) return NULL;
  GString *text = g_string_new(NULL);
  double slowness = performance->one_core_seconds / performance->baseline_seconds;
  if (slowness >= SLOW_ALONE) {
    g_string_printf(text,
                    "the serial code is slow: on one core the task takes %.1f times as long as the "
                    "baseline; apart from that, ",
                    slowness);
  }
  usage used = usage_of(performance);
  if (!say_scaling_loss(text, performance, used)) {
    g_string_append_printf(text, "%s: the average %s computes for %.0f %% of the run",
                           slowness >= SLOW_ALONE ? "it scales well" : "little is lost", used.noun,
                           100 * used.average);
  }
  return g_string_free(text, FALSE);
}
