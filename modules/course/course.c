#include "course/course.h"

#include "base/files.h"
#include "course/yaml.h"

enum { FORMAT = 1, MAX_POINTS = 10000, MAX_NUMBER = 10000, MAX_GRADED_RANKS = 64 };

static bool unknown_key(const ppc_yaml *file, const yaml_node_t *value, const char *key,
                        const char *known, GError **error) {
  return ppc_yaml_fail(file, value, error, "unknown key \"%.40s\"; the keys here are %s", key,
                       known);
}

static bool read_whole(const ppc_yaml *file, const yaml_node_t *node, const char *key,
                       int64_t lowest, int64_t highest, int64_t *whole, GError **error) {
  double number = 0;
  if (!ppc_yaml_number(file, node, key, (double)lowest, (double)highest, &number, error)) {
    return false;
  }
  *whole = (int64_t)number;
  return (double)*whole == number ||
         ppc_yaml_fail(file, node, error, "%s must be a whole number", key);
}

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
  return unknown_key(file, value, key, names->str, error);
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
      !read_whole(file, value, key, 2, MAX_GRADED_RANKS, &ranks, error)) {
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
  return unknown_key(file, value, key, "efficiency, percent", error);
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

static bool read_variant(ppc_yaml *file, const char *key, yaml_node_t *value, void *variants,
                         GError **error) {
  guint64 number = 0;
  const char *id = ppc_yaml_text(value);
  if (!*id || !g_ascii_string_to_unsigned(key, 10, 1, MAX_NUMBER, &number, NULL)) {
    return ppc_yaml_fail(file, value, error, "write a variant as `4: scatter`");
  }
  g_hash_table_insert(variants, g_ascii_strdown(id, -1), GINT_TO_POINTER((int)number));
  return true;
}

static bool read_task_member(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                             GError **error) {
  ppc_course_task *task = target;
  if (strcmp(key, "semester") == 0) {
    g_free(task->semester);
    task->semester = g_ascii_strdown(ppc_yaml_text(value), -1);
    return true;
  }
  if (strcmp(key, "number") == 0) {
    int64_t number = 0;
    if (!read_whole(file, value, key, 1, MAX_NUMBER, &number, error)) return false;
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
    return ppc_yaml_each_member(file, value, key, read_variant, task->variants, error);
  }
  return unknown_key(file, value, key, "semester, number, solution, performance, report, variants",
                     error);
}

static void free_task(void *data) {
  ppc_course_task *task = data;
  g_free(task->semester);
  g_hash_table_unref(task->variants);
  g_free(task);
}

static bool read_task(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                      GError **error) {
  GPtrArray *tasks = target;
  ppc_course_task *task = g_new0(ppc_course_task, 1);
  g_ptr_array_add(tasks, task);
  task->semester = g_strdup("processes");
  task->number = (int)tasks->len;
  task->variants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return ppc_yaml_each_member(file, value, "a task", read_task_member, task, error);
}

static bool read_course_member(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                               GError **error) {
  ppc_course *course = target;
  int64_t whole = 0;
  if (strcmp(key, "format") == 0) {
    return read_whole(file, value, key, 1, MAX_NUMBER, &whole, error) &&
           (whole <= FORMAT || ppc_yaml_fail(file, value, error, "this format needs a newer ppc"));
  }
  if (strcmp(key, "seed") == 0) {
    if (!read_whole(file, value, key, 0, PPC_MAX_SEED, &whole, error)) return false;
    course->seed = (uint64_t)whole;
    return true;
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
    return ppc_yaml_each_item(file, value, key, read_task, course->tasks, error);
  }
  return unknown_key(file, value, key, "format, seed, limits, cluster, performance_bands, tasks",
                     error);
}

static bool read_over(ppc_course *course, const char *path, GError **error) {
  g_autoptr(ppc_yaml) file = ppc_yaml_read(path, error);
  return file && ppc_yaml_each_member(file, yaml_document_get_root_node(&file->document),
                                      "the course", read_course_member, course, error);
}

static char *find_root(const char *directory) {
  g_autofree char *root = g_canonicalize_filename(directory, NULL);
  for (;;) {
    g_autofree char *path = g_build_filename(root, "course", "course.yml", NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) return g_steal_pointer(&root);
    if (strcmp(root, "/") == 0) return NULL;
    char *parent = g_path_get_dirname(root);
    g_free(root);
    root = parent;
  }
}

ppc_course *ppc_course_find(const char *directory, GError **error) {
  g_autoptr(ppc_course) course = g_new0(ppc_course, 1);
  course->root = find_root(directory);
  course->bands = g_array_new(FALSE, FALSE, sizeof(ppc_band));
  course->tasks = g_ptr_array_new_with_free_func(free_task);
  g_autofree char *built_in = ppc_installed_path("share/ppc/course.yml");
  if (!read_over(course, built_in, error)) return NULL;
  if (course->root) {
    g_autofree char *own = g_build_filename(course->root, "course", "course.yml", NULL);
    if (!read_over(course, own, error)) return NULL;
  }
  return g_steal_pointer(&course);
}

void ppc_course_free(ppc_course *course) {
  if (!course) return;
  g_free(course->root);
  g_array_unref(course->bands);
  g_ptr_array_unref(course->tasks);
  g_free(course);
}

int ppc_course_variant(const ppc_course_task *task, const char *problem) {
  return GPOINTER_TO_INT(g_hash_table_lookup(task->variants, problem));
}

const ppc_course_task *ppc_course_task_of(const ppc_course *course, const char *problem) {
  for (guint i = 0; i < course->tasks->len; i++) {
    if (ppc_course_variant(course->tasks->pdata[i], problem)) return course->tasks->pdata[i];
  }
  return NULL;
}
