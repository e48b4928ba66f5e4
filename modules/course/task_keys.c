#include "course/task_keys.h"

#include "base/files.h"
#include "course/dates.h"

enum { MAX_TASKS = 100 };

static bool read_points(ppc_yaml *file, const char *key, yaml_node_t *value, void *points,
                        GError **error) {
  const ppc_technology *technology = ppc_technology_named(key);
  if (!technology) return ppc_yaml_fail(file, value, error, "\"%.40s\" is not a technology", key);
  return ppc_yaml_number(file, value, key, 0, PPC_MAX_POINTS,
                         (double *)points + (technology - ppc_technologies), error);
}

static ppc_course_task *last_task(const ppc_course *course) {
  return course->tasks->pdata[course->tasks->len - 1];
}

static bool read_variant(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                         GError **error) {
  const ppc_course *course = target;
  guint64 number = 0;
  g_autofree char *id = g_ascii_strdown(ppc_yaml_text(value), -1);
  if (!*id || !g_ascii_string_to_unsigned(key, 10, 1, PPC_MAX_NUMBER, &number, NULL)) {
    return ppc_yaml_fail(file, value, error, "write each of variants as in `4: scatter`");
  }
  if (!ppc_names_contain(course->problem_ids, id)) {
    return ppc_yaml_fail(file, value, error,
                         "variants: there is no problem \"%.40s\", in ppc or in problems/", id);
  }
  GArray *variants = last_task(course)->variants;
  guint place = variants->len;
  while (place > 0 && ppc_variant_at(last_task(course), place - 1)->number > (int)number) place--;
  ppc_variant variant = {(int)number, g_steal_pointer(&id)};
  g_array_insert_val(variants, place, variant);
  return true;
}

// With a NULL `key` it is that of every technology.
static bool read_deadline(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                          GError **error) {
  const ppc_course *course = target;
  const ppc_technology *technology = key ? ppc_technology_named(key) : NULL;
  if (key && !technology)
    return ppc_yaml_fail(file, value, error, "deadline: \"%.40s\" is not a technology", key);
  const char *text = ppc_yaml_text(value);
  if (!*text && value->type == YAML_SCALAR_NODE) return true;
  gint64 moment = 0;
  const char *fault = ppc_moment_parse(text, course->zone, &moment);
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    if (!technology || technology == &ppc_technologies[i]) last_task(course)->deadlines[i] = moment;
  }
  return !fault || ppc_yaml_fail(file, value, error, "deadline: \"%.40s\" %s", text, fault);
}

static bool read_task_member(ppc_yaml *file, const char *key, yaml_node_t *value, void *course,
                             GError **error) {
  ppc_course_task *task = last_task(course);
  if (strcmp(key, "semester") == 0) {
    const char *text = ppc_yaml_text(value);
    task->semester = g_ascii_strcasecmp(text, "threads") == 0 ? "threads" : "processes";
    return g_ascii_strcasecmp(text, task->semester) == 0 ||
           ppc_yaml_fail(file, value, error, "semester is processes or threads, not \"%.40s\"",
                         text);
  }
  if (strcmp(key, "number") == 0) {
    int64_t number = 0;
    if (!ppc_yaml_whole(file, value, key, 1, PPC_MAX_NUMBER, &number, error)) return false;
    task->number = (int)number;
    return true;
  }
  if (strcmp(key, "solution") == 0) {
    return ppc_yaml_each_member(file, value, key, read_points, task->solution, error);
  }
  if (strcmp(key, "performance") == 0) {
    return ppc_yaml_each_member(file, value, key, read_points, task->performance, error);
  }
  if (strcmp(key, "report") == 0) {
    return ppc_yaml_number(file, value, key, 0, PPC_MAX_POINTS, &task->report, error);
  }
  if (strcmp(key, "deadline") == 0) {
    return value->type == YAML_MAPPING_NODE
               ? ppc_yaml_each_member(file, value, key, read_deadline, course, error)
               : read_deadline(file, NULL, value, course, error);
  }
  if (strcmp(key, "variants") == 0) {
    return ppc_yaml_each_member(file, value, key, read_variant, course, error);
  }
  return ppc_yaml_unknown_key(
      file, key, "semester, number, solution, performance, report, deadline, variants", error);
}

// A task's directory names only its problem, which must therefore tell the task.
static bool check_distinct(const ppc_yaml *file, const yaml_node_t *node,
                           const ppc_course_task *task, const ppc_course_task *earlier,
                           GError **error) {
  if (strcmp(task->semester, earlier->semester) != 0) return true;
  if (task->number == earlier->number) {
    return ppc_yaml_fail(file, node, error, "number: two tasks are number %d", task->number);
  }
  for (guint i = 0; i < task->variants->len; i++) {
    const char *problem = ppc_variant_at(task, i)->problem;
    if (!ppc_course_variant(earlier, problem)) continue;
    return ppc_yaml_fail(file, node, error, "variants: %s is in task %d and in task %d", problem,
                         earlier->number, task->number);
  }
  return true;
}

static bool read_task(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                      GError **error) {
  ppc_course *course = target;
  if (course->tasks->len == MAX_TASKS) {
    return ppc_yaml_fail(file, value, error, "tasks: a course has at most %d", MAX_TASKS);
  }
  ppc_course_task *task = g_new0(ppc_course_task, 1);
  g_ptr_array_add(course->tasks, task);
  task->semester = "processes";
  task->number = (int)course->tasks->len;
  task->variants = g_array_new(FALSE, FALSE, sizeof(ppc_variant));
  bool sound = ppc_yaml_each_member(file, value, "a task", read_task_member, course, error);
  g_autofree char *title = g_strdup_printf(
      strcmp(task->semester, "threads") == 0 ? "Threads task %d" : "Task %d", task->number);
  task->title = g_intern_string(title);
  for (guint i = 0; sound && i + 1 < course->tasks->len; i++) {
    sound = check_distinct(file, value, task, course->tasks->pdata[i], error);
  }
  return sound;
}

bool ppc_course_read_tasks(ppc_yaml *file, yaml_node_t *node, ppc_course *course, GError **error) {
  g_ptr_array_set_size(course->tasks, 0);
  return ppc_yaml_each_item(file, node, "tasks", read_task, course, error);
}
