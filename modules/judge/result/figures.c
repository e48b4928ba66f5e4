#include "judge/result/figures.h"

#include <inttypes.h>
#include <math.h>

#include "base/text.h"

// Of the run. A smaller loss is not worth a student's attention.
#define SMALL_LOSS 0.15

double ppc_efficiency(const ppc_performance *performance) {
  return performance->speedup / ppc_cores_used(performance);
}

double ppc_serial_fraction(const ppc_performance *performance) {
  double share = 1.0 / ppc_cores_used(performance);
  return (1 / performance->speedup - share) / (1 - share);
}

bool ppc_has_serial_fraction(const ppc_performance *performance) {
  return ppc_cores_used(performance) > 1 && !performance->against_library;
}

ppc_rank_load ppc_total_load(const ppc_performance *performance) {
  ppc_rank_load total = {0};
  for (int rank = 0; performance->loads && rank < performance->ranks; rank++) {
    total.compute += performance->loads[rank].compute;
    total.messages += performance->loads[rank].messages;
    total.bytes += performance->loads[rank].bytes;
  }
  return total;
}

// How many times the work of the first count this one does.
static double work_growth(const ppc_technology_result *technology, const ppc_performance *on) {
  const ppc_performance *first = technology->performances->pdata[0];
  double work = ppc_total_load(first).compute * first->seconds;
  return work > 0 ? ppc_total_load(on).compute * on->seconds / work : 1;
}

// The run is the busiest rank's waiting, its lead over the average rank, and that rank's compute.
char *ppc_main_limit(const ppc_technology_result *technology, const ppc_performance *performance) {
  const ppc_rank_load *loads = performance->loads;
  if (!loads || performance->ranks == 1) return NULL;
  int busiest = 0;
  int loneliest = 0;
  int loudest = 0;
  for (int rank = 1; rank < performance->ranks; rank++) {
    if (loads[rank].compute > loads[busiest].compute) busiest = rank;
    if (loads[rank].alone > loads[loneliest].alone) loneliest = rank;
    if (loads[rank].bytes > loads[loudest].bytes) loudest = rank;
  }
  double average = ppc_total_load(performance).compute / performance->ranks;
  double growth = work_growth(technology, performance);
  double waiting = 1 - loads[busiest].compute;
  double uneven = loads[busiest].compute - average;
  double extra = growth > 1 ? average * (1 - 1 / growth) : 0;
  double worst = fmax(waiting, fmax(uneven, extra));
  if (loads[loneliest].alone >= fmax(SMALL_LOSS, 0.7 * worst)) {
    return g_strdup_printf("rank %d computes alone for %.0f %% of the run", loneliest,
                           100 * loads[loneliest].alone);
  }
  if (worst < SMALL_LOSS) {
    return g_strdup_printf("little is lost: the average rank computes for %.0f %% of the run",
                           100 * average);
  }
  if (worst == extra) {
    return g_strdup_printf(
        "work is repeated: the ranks together compute %.1f times as long as on "
        "the smallest count",
        growth);
  }
  if (worst == uneven) {
    return g_strdup_printf(
        "the work is uneven: rank %d computes for %.0f %% of the run, and the "
        "average rank for %.0f %%",
        busiest, 100 * loads[busiest].compute, 100 * average);
  }
  g_autofree char *size = g_format_size_full(loads[loudest].bytes, G_FORMAT_SIZE_IEC_UNITS);
  return g_strdup_printf(
      "even the busiest rank spends %.0f %% of the run on messages; rank %d sends "
      "most, %s in %" PRIu64 " message%s",
      100 * waiting, loudest, size, loads[loudest].messages,
      ppc_plural((gint64)loads[loudest].messages));
}
