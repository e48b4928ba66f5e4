// A run as one page without scripts: its findings, a timeline, and who sent how much to whom.
#include <inttypes.h>

#include "base/text.h"
#include "judge/technology/technology.h"
#include "views/report/report.h"
#include "views/report/timeline.h"

static const char style[] =
    "body{font:15px/1.45 system-ui,sans-serif;color:#1c2430;max-width:1160px;margin:2em auto;"
    "padding:0 1em}h1{font-size:1.5em}h2{font-size:1.15em;margin:1.6em 0 .3em}"
    "p{margin:.4em 0;color:#4a5565}pre{background:#fdf1f0;border-left:4px solid #c62828;"
    "padding:.7em 0;overflow-x:auto;font-size:13px}pre.warning{background:#fff8e6;"
    "border-color:#d99100}.chart{display:flex}.chart>svg{flex:none}.scroll{overflow-x:auto}"
    "svg{display:block;font-size:12px}.key{display:inline-block;width:1.4em;height:.8em;"
    "margin:0 .35em 0 1em}.key:first-child{margin-left:0}"
    ".own{fill:#cfe8d2;background:#cfe8d2}.message{fill:#f5c878;background:#f5c878}"
    ".collective{fill:#a8c4ee;background:#a8c4ee}.finished{fill:#e4e6ea;background:#e4e6ea}"
    ".stuck{fill:#c62828;background:#c62828}.tick{stroke:#d9dde3}.time{fill:#667085}"
    ".sent{stroke:#26303f;stroke-width:1.1;marker-end:url(#sent)}.sent:hover{stroke-width:3}"
    ".waits{stroke:#c62828;stroke-width:2;stroke-dasharray:5 3;fill:none;marker-end:url(#waits)}"
    ".on-stuck{fill:#fff}table{border-collapse:collapse}td,th{border:1px solid #d9dde3;"
    "padding:.3em .7em;text-align:right;white-space:nowrap}small{display:block;color:#4a5565}";

static void append_findings(GString *page, const ppc_result *result) {
  for (guint i = 0; i < result->findings->len; i++) {
    const ppc_finding *finding = result->findings->pdata[i];
    const ppc_technology *technology =
        finding->technology ? ppc_technology_named(finding->technology) : NULL;
    if (!technology || !technology->has_ranks) continue;
    g_autoptr(GString) text = g_string_new(NULL);
    ppc_report_finding(text, finding, false);
    ppc_append_markup(page, "<pre class=%s>%s</pre>\n", finding->is_warning ? "warning" : "error",
                      text->str);
  }
}

static void append_timeline(GString *page, const ppc_trace *trace) {
  g_string_append(page,
                  "<h2>Timeline</h2>\n<p><span class='key own'></span>own code"
                  "<span class='key message'></span>waiting for a message"
                  "<span class='key collective'></span>in a collective"
                  "<span class='key finished'></span>finished"
                  "<span class='key stuck'></span>deadlocked</p>\n");
  ppc_append_timeline(page, trace);
  g_string_append(page,
                  "<p>An arrow goes from a send to the moment it is matched. Point at a bar or an "
                  "arrow for details. Short stretches are widened so that every call shows.</p>\n");
  if (trace->cut_at > 0) {
    g_string_append_printf(
        page, "<p>Only the first %d calls are drawn. The table counts all.</p>\n", PPC_MAX_TRACED);
  }
}

static void append_traffic(GString *page, const ppc_trace *trace) {
  uint64_t most = 1;
  for (int i = 0; i < trace->ranks * trace->ranks; i++) most = MAX(most, trace->traffic[i].bytes);
  g_string_append(page,
                  "<h2>Who sent how much</h2>\n<p>A collective counts as one message for each pair "
                  "of ranks between which it moves data.</p>\n<div class=scroll><table>\n<tr><td>");
  for (int to = 0; to < trace->ranks; to++) g_string_append_printf(page, "<th scope=col>to %d", to);
  for (int from = 0; from < trace->ranks; from++) {
    g_string_append_printf(page, "\n<tr><th scope=row>from %d", from);
    for (int to = 0; to < trace->ranks; to++) {
      ppc_traffic traffic = trace->traffic[from * trace->ranks + to];
      g_autofree char *size = g_format_size_full(traffic.bytes, G_FORMAT_SIZE_IEC_UNITS);
      g_string_append_printf(page,
                             traffic.messages == 0
                                 ? "<td>"
                                 : "<td style='background:rgba(47,111,214,%.2f)'>%s<small>%" PRIu64
                                   " message%s</small>",
                             0.06 + 0.4 * (double)traffic.bytes / (double)most, size,
                             traffic.messages, ppc_plural((gint64)traffic.messages));
    }
  }
  g_string_append(page, "\n</table></div>\n");
}

char *ppc_report_trace(const ppc_result *result) {
  const ppc_trace *trace = result->trace;
  GString *page = g_string_new(NULL);
  ppc_append_markup(page,
                    "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
                    "<meta name=viewport content='width=device-width'>\n<title>%s: trace</title>\n",
                    result->task);
  g_string_append_printf(page, "<style>%s</style>\n", style);
  ppc_append_markup(page, "<h1>%s</h1>\n", result->task);
  if (trace) {
    g_autofree char *duration = ppc_text_duration(trace->seconds - trace->start);
    ppc_append_markup(page, "<p>%s%s%d rank%s, %s under the monitor.</p>\n",
                      trace->title ? trace->title : "", trace->title ? ": " : "", trace->ranks,
                      ppc_plural(trace->ranks), duration);
  } else {
    g_string_append(page, "<p>No MPI code ran, so there is nothing to draw.</p>\n");
  }
  append_findings(page, result);
  if (trace) append_timeline(page, trace);
  if (trace) append_traffic(page, trace);
  return g_string_free(page, FALSE);
}
