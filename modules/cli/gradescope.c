#include <stdio.h>

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "course/points.h"
#include "gradescope/archive.h"
#include "gradescope/upload.h"
#include "judge/judge.h"
#include "problem/catalogue.h"
#include "report/report.h"

static ppc_result *judge_upload(const ppc_course *course, const ppc_problem *problem,
                                const char *upload, const char *scratch) {
  g_autoptr(ppc_result) refused = ppc_result_new(problem->id);
  g_autoptr(GError) failure = NULL;
  g_autofree char *name = ppc_upload_arrange(upload, problem, scratch, refused->findings, &failure);
  if (!name) {
    if (failure) refused->error = ppc_text_clean(failure->message, -1);
    return g_steal_pointer(&refused);
  }
  g_autofree char *files = g_build_filename(scratch, name, NULL);
  // A replay is then right within the student's own directory.
  const ppc_request request = {
      .directory = ".", .files = files, .course = course, .correctness = true, .timing = true};
  ppc_result *result = ppc_judge(&request, NULL);
  g_free(result->task);
  result->task = g_steal_pointer(&name);
  return result;
}

// An assignment is one task, so the upload's technologies do not choose it.
static bool grade(const ppc_course *course, const ppc_course_task *task, const ppc_problem *problem,
                  const char *top, GError **error) {
  g_autoptr(GTimer) timer = g_timer_new();
  g_autofree char *scratch = g_dir_make_tmp("ppc-XXXXXX", error);
  if (!scratch) return false;
  g_autofree char *upload = g_build_filename(top, "submission", NULL);
  g_autoptr(ppc_result) result = judge_upload(course, problem, upload, scratch);
  ppc_remove_tree(scratch);
  ppc_course_warn_of_unpaid(task, result);
  ppc_course_award(task, result);
  g_autoptr(json_t) json = ppc_report_gradescope(result, g_timer_elapsed(timer, NULL));
  g_autofree char *path = g_build_filename(top, "results", "results.json", NULL);
  return ppc_write_json(path, json, error) &&
         (!result->error || ppc_fail(error, PPC_ERROR_MACHINE, "%s", result->error));
}

static void print_settings(const char *path, const ppc_course_task *task) {
  double points = ppc_task_points(task) - task->report;
  printf(
      "Wrote %s, for %s. In Gradescope, set the autograder's points to %g, and %g for the report "
      "to manual grading.\n",
      path, task->label, points, task->report);
}

static int run(const ppc_subcommand *command, char **argv, GError **error) {
  g_autofree char *output = NULL;
  g_autofree char *top = NULL;
  g_autofree char *semester_name = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The zip; by default autograder.zip",
       "FILE"},
      PPC_SEMESTER_OPTION(&semester_name,
                          "Whose points count, where both have the problem; by default processes"),
      {"grade", 0, 0, G_OPTION_ARG_FILENAME, &top,
       "What the zip runs: grade DIR/submission into DIR/results", "DIR"},
      {0}};
  g_autoptr(GOptionContext) options = ppc_command_options(command, entries);
  g_auto(GStrv) arguments = ppc_command_parse(command, options, argv, 1, 1, error);
  g_autoptr(ppc_course) course = arguments ? ppc_course_find(".", error) : NULL;
  const ppc_problem *problem =
      course ? ppc_catalogue_load(course->problems, arguments[0], error) : NULL;
  ppc_semester semester = PPC_NO_SEMESTER;
  if (!problem || !ppc_semester_parse(semester_name, &semester, error)) return PPC_EXIT_FAILED;
  const ppc_course_task *task = ppc_course_task_of(course, problem->id, semester);
  const char *path = output ? output : "autograder.zip";
  if (!task) {
    ppc_fail(error, PPC_ERROR_USAGE, "%s is a variant of no task in course.yml%s", problem->id,
             semester_name ? " for that semester" : "");
  } else if (top) {
    grade(course, task, problem, top, error);
  } else if (ppc_gradescope_archive(course, problem, task->semester, path, error)) {
    print_settings(path, task);
  }
  return PPC_EXIT_PASSED;
}

const ppc_subcommand ppc_gradescope_command = {"gradescope", "PROBLEM",
                                               "Build Gradescope's autograder for a problem", run};
