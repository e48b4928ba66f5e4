#include "course/course_file.h"

#include "base/files.h"
#include "course/variant.h"
#include "course/yaml.h"

enum { FORMAT = 1, MAX_POINTS = 10000, MAX_NUMBER = 10000, MAX_GRADED_RANKS = 64 };
enum { MAX_TASKS = 100, MAX_FILE_KIB = 64 << 10 };

typedef struct {
  const char *key;
  double *value;
  double lowest;
} number_key;

// `known` ends in an entry of zeros.
static bool read_number(ppc_yaml *file, const char *key, yaml_node_t *value,
                        const number_key *known, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (; known->key; known++) {
    if (strcmp(key, known->key) == 0) {
      return ppc_yaml_number(file, value, key, known->lowest, 1e6, known->value, error);
    }
    g_string_append_printf(names, names->len ? ", %s" : "%s", known->key);
  }
  return ppc_yaml_unknown_key(file, key, names->str, error);
}

static bool read_limit(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                       GError **error) {
  ppc_limits *limits = target;
  const number_key known[] = {
      {"case_seconds", &limits->case_seconds, 0.1},
      {"baseline_factor", &limits->baseline_factor, 1},
      {"total_seconds", &limits->total_seconds, 1},
      {"build_seconds", &limits->build_seconds, 1},
      {"memory_mib", &limits->memory_mib, 16},
      {"processes", &limits->processes, 1},
      {"file_mib", &limits->file_mib, 16},  // MPI's shared memory needs this much
      {"output_mib", &limits->output_mib, 1},
      {0}};
  return read_number(file, key, value, known, error);
}

static bool read_cluster(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                         GError **error) {
  ppc_cluster *cluster = target;
  if (strcmp(key, "host_speed") == 0 && g_ascii_strcasecmp(ppc_yaml_text(value), "native") == 0) {
    cluster->host_speed = 0;
    return true;
  }
  int64_t ranks = 0;
  if (strcmp(key, "ranks") == 0 &&
      !ppc_yaml_whole(file, value, key, 2, MAX_GRADED_RANKS, &ranks, error)) {
    return false;
  }
  const number_key known[] = {{"ranks", &cluster->ranks, 2},
                              {"latency_us", &cluster->latency_us, 0},
                              {"bandwidth_gbit", &cluster->bandwidth_gbit, 0.001},
                              {"message_us", &cluster->message_us, 0},
                              {"host_speed", &cluster->host_speed, 0.001},
                              {0}};
  return read_number(file, key, value, known, error);
}

static bool read_band_member(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                             GError **error) {
  ppc_band *band = target;
  if (strcmp(key, "efficiency") == 0) {
    return ppc_yaml_number(file, value, key, 0, 1000, &band->efficiency, error);
  }
  if (strcmp(key, "percent") == 0) {
    return ppc_yaml_number(file, value, key, 0, 100, &band->percent, error);
  }
  return ppc_yaml_unknown_key(file, key, "efficiency, percent", error);
}

static bool read_band(ppc_yaml *file, const char *key, yaml_node_t *value, void *bands,
                      GError **error) {
  ppc_band band = {-1, -1};
  if (!ppc_yaml_each_member(file, value, "a band", read_band_member, &band, error)) return false;
  g_array_append_val(bands, band);
  return (band.efficiency >= 0 && band.percent >= 0) ||
         ppc_yaml_fail(file, value, error, "a band needs both efficiency and percent");
}

static bool read_points(ppc_yaml *file, const char *key, yaml_node_t *value, void *points,
                        GError **error) {
  const ppc_technology *technology = ppc_technology_named(key);
  if (!technology) return ppc_yaml_fail(file, value, error, "\"%.40s\" is not a technology", key);
  return ppc_yaml_number(file, value, key, 0, MAX_POINTS,
                         (double *)points + (technology - ppc_technologies), error);
}

static bool read_maintainer(ppc_yaml *file, const char *key, yaml_node_t *value, void *logins,
                            GError **error) {
  g_ptr_array_add(logins, ppc_login_normalise(ppc_yaml_text(value)));
  return *ppc_yaml_text(value) || ppc_yaml_fail(file, value, error, "maintainers lists logins");
}

static bool read_gate(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                      GError **error) {
  ppc_gate_rules *gate = target;
  if (strcmp(key, "maintainers") == 0) {
    return ppc_yaml_each_item(file, value, key, read_maintainer, gate->maintainers, error);
  }
  if (strcmp(key, "clang_tidy") == 0) {
    return ppc_yaml_flag(file, value, key, &gate->clang_tidy, error);
  }
  if (strcmp(key, "own_cases") == 0) {
    return ppc_yaml_whole(file, value, key, 0, MAX_NUMBER, &gate->own_cases, error);
  }
  if (strcmp(key, "file_kib") == 0 || strcmp(key, "picture_kib") == 0) {
    return ppc_yaml_whole(file, value, key, 1, MAX_FILE_KIB,
                          key[0] == 'f' ? &gate->file_kib : &gate->picture_kib, error);
  }
  return ppc_yaml_unknown_key(file, key,
                              "maintainers, clang_tidy, own_cases, file_kib, picture_kib", error);
}

static ppc_course_task *last_task(const ppc_course *course) {
  return course->tasks->pdata[course->tasks->len - 1];
}

static bool read_variant(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                         GError **error) {
  const ppc_course *course = target;
  guint64 number = 0;
  g_autofree char *id = g_ascii_strdown(ppc_yaml_text(value), -1);
  if (!*id || !g_ascii_string_to_unsigned(key, 10, 1, MAX_NUMBER, &number, NULL)) {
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
    if (!ppc_yaml_whole(file, value, key, 1, MAX_NUMBER, &number, error)) return false;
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
    return ppc_yaml_number(file, value, key, 0, MAX_POINTS, &task->report, error);
  }
  if (strcmp(key, "variants") == 0) {
    return ppc_yaml_each_member(file, value, key, read_variant, course, error);
  }
  return ppc_yaml_unknown_key(file, key,
                              "semester, number, solution, performance, report, variants", error);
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
  for (guint i = 0; sound && i + 1 < course->tasks->len; i++) {
    sound = check_distinct(file, value, task, course->tasks->pdata[i], error);
  }
  return sound;
}

static bool read_course_member(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                               GError **error) {
  ppc_course *course = target;
  int64_t whole = 0;
  if (strcmp(key, "format") == 0) {
    return ppc_yaml_whole(file, value, key, 1, MAX_NUMBER, &whole, error) &&
           (whole <= FORMAT || ppc_yaml_fail(file, value, error, "this format needs a newer ppc"));
  }
  if (strcmp(key, "seed") == 0) {
    if (!ppc_yaml_whole(file, value, key, 0, PPC_MAX_SEED, &whole, error)) return false;
    course->seed = (uint64_t)whole;
    return true;
  }
  if (strcmp(key, "ppc_version") == 0) {
    return ppc_yaml_string(file, value, key, &course->version, error);
  }
  if (strcmp(key, "ppc_source") == 0) {
    g_autofree char *for_the_installer = NULL;
    return ppc_yaml_string(file, value, key, &for_the_installer, error);
  }
  if (strcmp(key, "salt") == 0) return ppc_yaml_string(file, value, key, &course->salt, error);
  if (strcmp(key, "gate") == 0) {
    return ppc_yaml_each_member(file, value, key, read_gate, &course->gate, error);
  }
  if (strcmp(key, "limits") == 0) {
    return ppc_yaml_each_member(file, value, key, read_limit, &course->limits, error);
  }
  if (strcmp(key, "cluster") == 0) {
    return ppc_yaml_each_member(file, value, key, read_cluster, &course->cluster, error);
  }
  if (strcmp(key, "performance_bands") == 0) {
    return ppc_yaml_each_item(file, value, key, read_band, g_array_set_size(course->bands, 0),
                              error);
  }
  if (strcmp(key, "tasks") == 0) {
    g_ptr_array_set_size(course->tasks, 0);
    return ppc_yaml_each_item(file, value, key, read_task, course, error);
  }
  return ppc_yaml_unknown_key(file, key,
                              "format, ppc_version, ppc_source, salt, seed, gate, limits, cluster, "
                              "performance_bands, tasks",
                              error);
}

bool ppc_course_read_file(ppc_course *course, const char *path, const char *shown, GError **error) {
  g_autoptr(ppc_yaml) file = ppc_yaml_read(path, shown, error);
  return file && ppc_yaml_each_member(file, yaml_document_get_root_node(&file->document),
                                      "the course", read_course_member, course, error);
}
