#include "report/report.h"

// A person marks the report, in Gradescope's own rubric.
static bool is_autograded(const ppc_points_item *item) { return strcmp(item->name, "report") != 0; }

static json_t *test_of(const ppc_result *result, const ppc_points_item *item) {
  g_autofree char *technology = g_strndup(item->name, strcspn(item->name, " "));
  const ppc_finding *failure = ppc_findings_error(result->findings, technology);
  if (!failure) failure = ppc_findings_error(result->findings, NULL);
  g_autoptr(GString) output = g_string_new(NULL);
  if (item->pending) {
    g_string_printf(output, "Pending, for an instructor to settle: %s", item->pending);
  } else if (failure && strcmp(technology, item->name) == 0) {
    ppc_report_finding(output, failure, false);
  } else {
    g_string_assign(output, ppc_points_reason(item));
  }
  const ppc_technology_result *judged = ppc_result_technology(result, technology);
  json_t *test =
      json_pack("{s:s, s:f, s:s, s:s, s:s, s:s}", "name", item->name, "max_score", item->max,
                "status", judged && judged->verdict == PPC_PASSED ? "passed" : "failed", "output",
                output->str, "output_format", "text", "visibility", "visible");
  if (!item->pending) json_object_set_new(test, "score", json_real(item->earned));
  return test;
}

static json_t *leaderboard_of(const ppc_result *result) {
  json_t *entries = json_array();
  for (guint i = 0; i < result->technologies->len; i++) {
    const ppc_technology_result *technology = result->technologies->pdata[i];
    if (!ppc_is_timed(technology->graded) || technology->graded->pending) continue;
    g_autofree char *name = g_strconcat(technology->name, " speed-up", NULL);
    json_array_append_new(entries, json_pack("{s:s, s:f, s:s}", "name", name, "value",
                                             technology->graded->speedup, "order", "desc"));
  }
  return entries;
}

json_t *ppc_report_gradescope(const ppc_result *result, double seconds) {
  g_autofree char *text =
      result->error ? g_strconcat("The grader failed, and not your task: ", result->error, NULL)
                    : ppc_report_text(result, false);
  json_t *json = json_pack("{s:i, s:s, s:s}", "execution_time", (int)seconds + 1, "output", text,
                           "output_format", "text");
  if (result->error) return json;  // Without a score, nobody gets a zero.
  json_t *tests = json_array();
  for (guint i = 0; i < result->points->len; i++) {
    const ppc_points_item *item = result->points->pdata[i];
    if (is_autograded(item)) json_array_append_new(tests, test_of(result, item));
  }
  json_object_update_new(
      json, json_pack("{s:f, s:o, s:o}", "score", ppc_result_points(result).earned, "tests", tests,
                      "leaderboard", leaderboard_of(result)));
  return json;
}
