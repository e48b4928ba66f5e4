#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/verifying.h"
#include "problem/catalogue.h"
#include "problem/statement.h"

static json_t *problem_json(const ppc_problem *problem, const ppc_course_task *task) {
  json_t *json = json_pack("{s:s, s:s}", "id", problem->id, "title", problem->title);
  if (task) {
    json_object_update_new(
        json, json_pack("{s:s, s:i, s:i}", "semester", task->semester, "task", task->number,
                        "variant", ppc_course_variant(task, problem->id)));
  }
  return json;
}

static void append_row(GString *text, const ppc_problem *problem, const ppc_course_task *task) {
  g_autofree char *place = task ? g_strdup_printf("task %d, variant %d", task->number,
                                                  ppc_course_variant(task, problem->id))
                                : g_strdup("not in this course");
  g_string_append_printf(text, "%-26s %-20s %s\n", problem->id, place, problem->title);
}

static bool append_statement(GString *text, const ppc_problem *problem, GError **error) {
  g_autofree char *statement = ppc_problem_statement(problem, error);
  if (!statement) return false;
  g_string_append_printf(text, "%s## Fields\n\n    #include <ppc/problems/%s.h>\n\n", statement,
                         problem->id);
  g_autofree char *fields = ppc_problem_describe_fields(problem);
  ppc_text_append_indented(text, "    ", fields);
  g_string_append_printf(text, "\nAn input is valid when %s.\n", problem->valid_when);
  for (size_t i = 0; i < ppc_problem_review_count(problem); i++) {
    g_string_append_printf(text, "%s- %s\n", i ? "" : "\n## What your reviewer checks\n\n",
                           problem->review[i]);
  }
  return true;
}

static void append_table_row(GString *text, const ppc_problem *problem,
                             const ppc_course_task *task) {
  if (text->len == 0) {
    g_string_append(
        text,
        "| task | variant | id | title | family | target speed-up |\n|--:|--:|---|---|---|--:|\n");
  }
  g_autofree char *place =
      task ? g_strdup_printf("%d | %d", task->number, ppc_course_variant(task, problem->id))
           : g_strdup(" | ");
  g_string_append_printf(text, "| %s | `%s` | %s | %s | %g |\n", place, problem->id, problem->title,
                         problem->family ? problem->family->id : "",
                         problem->timing.target_speedup);
}

// In the course's order, and then those that it does not assign. The list owns none of them.
static GPtrArray *list_ids(const ppc_course *course) {
  GPtrArray *ids = g_ptr_array_new();
  for (guint t = 0; t < course->tasks->len; t++) {
    const ppc_course_task *task = course->tasks->pdata[t];
    for (guint v = 0; v < task->variants->len; v++) {
      char *id = ppc_variant_at(task, v)->problem;
      if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL)) g_ptr_array_add(ids, id);
    }
  }
  for (guint i = 0; i < course->problem_ids->len; i++) {
    char *id = course->problem_ids->pdata[i];
    if (!ppc_course_task_of(course, id)) g_ptr_array_add(ids, id);
  }
  return ids;
}

// `chosen` is the one whose statement is wanted, or NULL.
static bool show(const ppc_course *course, const char *chosen, bool as_table, const char *json_path,
                 GError **error) {
  g_autoptr(GPtrArray) ids = list_ids(course);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(json_t) list = json_array();
  for (guint i = 0; i < (chosen ? 1 : ids->len); i++) {
    const ppc_problem *problem =
        ppc_catalogue_load(course->problems, chosen ? chosen : ids->pdata[i], error);
    if (!problem || (chosen && !append_statement(text, problem, error))) return false;
    const ppc_course_task *task = ppc_course_task_of(course, problem->id);
    if (!chosen) (as_table ? append_table_row : append_row)(text, problem, task);
    json_array_append_new(list, problem_json(problem, task));
  }
  ppc_print(text->str, json_path, NULL);
  return !json_path || ppc_write_json(json_path, list, error);
}

static int run(const ppc_subcommand *command, char **argv, GError **error) {
  g_autofree char *json_path = NULL;
  gboolean as_table = FALSE;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_FILENAME, &json_path, "Write the list as JSON", "FILE"},
      {"markdown", 0, 0, G_OPTION_ARG_NONE, &as_table, "Print the list as a Markdown table", NULL},
      {0}};
  g_autoptr(GOptionContext) options = ppc_command_options(command, entries);
  g_auto(ppc_verify_options) verify = {0};
  ppc_verify_options_add(options, &verify);
  g_auto(GStrv) arguments = ppc_command_parse(command, options, argv, 0, 1, error);
  g_autoptr(ppc_course) course = arguments ? ppc_course_find(".", error) : NULL;
  if (!course) return PPC_EXIT_FAILED;
  if (verify.wanted) return ppc_verify_command(&verify, course, arguments[0], json_path, error);
  if (verify.solutions || verify.steps || verify.seed || verify.seeds != 1) {
    ppc_fail(error, PPC_ERROR_USAGE, "--solutions, --steps, --seed and --seeds go with --verify");
    return PPC_EXIT_FAILED;
  }
  return show(course, arguments[0], as_table, json_path, error) ? PPC_EXIT_PASSED : PPC_EXIT_FAILED;
}

const ppc_subcommand ppc_problems_command = {
    "problems", "[ID]", "List the problems, print one's statement, or verify them", run};
