#include "report/scaling.h"

#include <inttypes.h>
#include <math.h>

#include "base/text.h"

enum { BAR_WIDTH = 40 };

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

static void append_cell(GString *text, int width, bool has_value, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
static void append_cell(GString *text, int width, bool has_value, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *value = has_value ? g_strdup_vprintf(format, arguments) : g_strdup("-");
  va_end(arguments);
  g_string_append_printf(text, " %*s%s |", MAX(width - (int)g_utf8_strlen(value, -1), 0), "",
                         value);
}

static const ppc_performance *highest(const ppc_technology_result *technology) {
  return technology->performances->pdata[technology->performances->len - 1];
}

void ppc_append_scaling_table(GString *text, const ppc_technology_result *technology) {
  g_string_append(text, highest(technology)->threads ? "| cores" : "| ranks");
  g_string_append(text,
                  " |     time | speed-up | efficiency | serial fraction | compute | "
                  "waiting | messages |       sent |\n"
                  "|------:|---------:|---------:|-----------:|----------------:|--------:|--------"
                  ":|---------:|-----------:|\n");
  for (guint i = 0; i < technology->performances->len; i++) {
    const ppc_performance *row = technology->performances->pdata[i];
    ppc_rank_load total = ppc_total_load(row);
    g_autofree char *time = ppc_text_duration(row->seconds);
    g_autofree char *size = g_format_size_full(total.bytes, G_FORMAT_SIZE_IEC_UNITS);
    g_string_append_c(text, '|');
    append_cell(text, 5, true, "%d", ppc_cores_used(row));
    append_cell(text, 8, true, "%s", time);
    append_cell(text, 8, true, "%.2f", row->speedup);
    append_cell(text, 10, !row->against_library, "%.0f %%", 100 * ppc_efficiency(row));
    append_cell(text, 15, ppc_has_serial_fraction(row), "%.3f", ppc_serial_fraction(row));
    append_cell(text, 7, row->loads, "%.0f %%", 100 * total.compute / row->ranks);
    append_cell(text, 7, row->loads, "%.0f %%", 100 - 100 * total.compute / row->ranks);
    append_cell(text, 8, row->loads, "%" PRIu64, total.messages);
    append_cell(text, 10, row->loads, "%s", size);
    g_string_append_c(text, '\n');
  }
  const ppc_performance *last = highest(technology);
  g_string_append_printf(text, "\nTimes are %s, and speed-up is over %s.\n", last->mode,
                         last->against_library ? "the library's own call on as many ranks"
                                               : "the course's sequential baseline");
  if (!last->against_library) {
    g_string_append(text,
                    "The serial fraction (Karp-Flatt) stays level if a serial part is the "
                    "limit, and grows if overhead is.\n");
  }
  g_autofree char *limit = ppc_main_limit(technology, last);
  if (limit) g_string_append_printf(text, "\nOn %d ranks, %s.\n", last->ranks, limit);
}

void ppc_append_rank_bars(GString *text, const ppc_technology_result *technology) {
  const ppc_performance *last = highest(technology);
  if (!last->loads) return;
  g_string_append_printf(text, "\nCompute (#) and waiting (.) on %d ranks:\n", last->ranks);
  for (int first = 0, end = 0; first < last->ranks; first = end) {
    double compute = last->loads[first].compute;
    // Neighbours that look alike share a line.
    for (end = first + 1; end < last->ranks && fabs(last->loads[end].compute - compute) < 0.05;)
      end++;
    g_autofree char *ranks = end - first > 1 ? g_strdup_printf("ranks %d-%d", first, end - 1)
                                             : g_strdup_printf("rank %d", first);
    g_string_append_printf(text, "  %-14s", ranks);
    for (int i = 0; i < BAR_WIDTH; i++)
      g_string_append_c(text, i + 0.5 < compute * BAR_WIDTH ? '#' : '.');
    g_string_append_printf(text, " %3.0f %%\n", 100 * compute);
  }
}
