#include "judge/result/trace.h"

ppc_trace *ppc_trace_new(int ranks) {
  ppc_trace *trace = g_new0(ppc_trace, 1);
  *trace = (ppc_trace){.ranks = ranks,
                       .spans = g_array_new(FALSE, FALSE, sizeof(ppc_trace_span)),
                       .arrows = g_array_new(FALSE, FALSE, sizeof(ppc_trace_arrow)),
                       .traffic = g_new0(ppc_traffic, (size_t)ranks * ranks)};
  return trace;
}

void ppc_trace_free(ppc_trace *trace) {
  if (!trace) return;
  g_free(trace->title);
  g_array_unref(trace->spans);
  g_array_unref(trace->arrows);
  g_free(trace->traffic);
  g_free(trace);
}
