#include "views/report/scaling.h"

#include <inttypes.h>
#include <math.h>

#include "base/text.h"
#include "judge/result/main_limit.h"

enum { BAR_WIDTH = 40 };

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

void ppc_append_scaling_table(GString *text, const ppc_technology_result *technology,
                              const char *baseline) {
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
  g_string_append_printf(
      text, "\nTimes are %s, and speed-up is over %s.\n", last->mode,
      last->against_library ? "the library's own call on as many ranks" : baseline);
  if (!last->against_library) {
    g_string_append(text,
                    "The serial fraction (Karp-Flatt) stays level if a serial part is the "
                    "limit, and grows if overhead is.\n");
  }
  g_autofree char *limit = ppc_main_limit(last);
  g_autofree char *team = ppc_text_team(last->ranks, last->threads);
  if (limit) g_string_append_printf(text, "\nOn %s, %s.\n", team, limit);
}

void ppc_append_rank_bars(GString *text, const ppc_technology_result *technology) {
  const ppc_performance *last = highest(technology);
  if (!last->loads) return;
  const char *noun = ppc_worker_noun(last);
  int count = ppc_worker_count(last);
  g_string_append_printf(text, "\nCompute (#) and waiting (.) on %d %ss:\n", count, noun);
  for (int first = 0, end = 0; first < count; first = end) {
    double compute = ppc_worker_compute(last, first);
    // Neighbours that look alike share a line.
    for (end = first + 1; end < count && fabs(ppc_worker_compute(last, end) - compute) < 0.05;)
      end++;
    g_autofree char *ranks = end - first > 1 ? g_strdup_printf("%ss %d-%d", noun, first, end - 1)
                                             : g_strdup_printf("%s %d", noun, first);
    g_string_append_printf(text, "  %-16s", ranks);
    for (int i = 0; i < BAR_WIDTH; i++)
      g_string_append_c(text, i + 0.5 < compute * BAR_WIDTH ? '#' : '.');
    g_string_append_printf(text, " %3.0f %%\n", 100 * compute);
  }
}
