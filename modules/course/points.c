#include "course/points.h"

#include <math.h>

// Keeps 5 * 0.6 from being rounded up to 4.
#define ROUNDING_SLACK 1e-9

double ppc_course_score(const ppc_course *course, double speedup, double target_speedup) {
  double efficiency = 50 * speedup / target_speedup;
  double percent = 0;
  for (guint i = 0; i < course->bands->len; i++) {
    const ppc_band *band = &g_array_index(course->bands, ppc_band, i);
    if (efficiency + ROUNDING_SLACK >= band->efficiency) percent = MAX(percent, band->percent);
  }
  return percent / 100;
}

static void add_item(ppc_result *result, const char *name, double max, double earned,
                     const char *pending) {
  if (max <= 0) return;
  ppc_points_item *item = g_new0(ppc_points_item, 1);
  *item = (ppc_points_item){g_strdup(name), pending ? 0 : earned, max, g_strdup(pending)};
  g_ptr_array_add(result->points, item);
}

static void award_technology(const ppc_course_task *task, size_t index, ppc_result *result) {
  const char *name = ppc_technologies[index].name;
  const ppc_technology_result *technology = ppc_result_technology(result, name);
  ppc_verdict verdict = technology ? technology->verdict : PPC_DISABLED;
  const char *pending = verdict == PPC_GRADER_ERROR ? "the grader did not finish" : NULL;
  if (result->unjudged & 1U << index) pending = "--tech left it out";
  double solution = task->solution[index];
  add_item(result, name, solution, verdict == PPC_PASSED ? solution : 0, pending);

  double max = task->performance[index];
  double earned = 0;
  if (technology && verdict == PPC_PASSED) {
    const ppc_performance *performance = technology->graded;
    pending = performance ? performance->pending : "not timed";
    if (performance) earned = CLAMP(ceil(max * performance->score - ROUNDING_SLACK), 0, max);
  }
  g_autofree char *label = g_strconcat(name, " performance", NULL);
  add_item(result, label, max, fabs(earned), pending);
}

void ppc_course_award(const ppc_course_task *task, ppc_result *result) {
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) award_technology(task, i, result);
  add_item(result, "report", task->report, 0, result->has_report ? "a person grades it" : NULL);
}
