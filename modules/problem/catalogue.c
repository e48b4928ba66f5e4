#include "problem/catalogue.h"

#include <dlfcn.h>

#include "base/files.h"
#include "problem/family.h"
#include "problem/plugin.h"
#include "problem/record.h"

// For each loaded problem that is a course's own, its directory and then its plug-in's path.
static GHashTable *own_places;

static bool has_problem(const char *own, const char *id) {
  g_autofree char *source = own ? g_build_filename(own, id, "problem.c", NULL) : NULL;
  return source && g_file_test(source, G_FILE_TEST_IS_REGULAR);
}

static GPtrArray *list_ids(const char *own, GError **error) {
  g_autofree char *directory = ppc_installed_path("share/ppc/problems");
  g_autoptr(GPtrArray) ids = ppc_list_directory(directory, error);
  g_autoptr(GPtrArray) names = ids && own ? ppc_list_directory(own, NULL) : NULL;
  for (guint i = 0; names && i < names->len; i++) {
    const char *id = names->pdata[i];
    if (!has_problem(own, id) || ppc_names_contain(ids, id)) continue;
    if (!g_regex_match_simple("^[a-z][a-z0-9_]*$", id, G_REGEX_RAW, 0)) {
      ppc_fail(error, PPC_ERROR_USAGE, "problems/%s: an id has only a-z, digits and _", id);
      return NULL;
    }
    g_ptr_array_add(ids, g_strdup(id));
  }
  if (ids) ppc_names_sort(ids);
  return g_steal_pointer(&ids);
}

// A class asks thousands of times.
GPtrArray *ppc_catalogue_ids(const char *own, GError **error) {
  static GHashTable *known;
  if (!known) known = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *ids = g_hash_table_lookup(known, own ? own : "");
  if (!ids && (ids = list_ids(own, error)))
    g_hash_table_insert(known, g_strdup(own ? own : ""), ids);
  return ids ? g_ptr_array_ref(ids) : NULL;
}

static bool has_scalar(const ppc_problem *problem, const char *name, const char *type) {
  const ppc_field *field = ppc_schema_field(problem->inputs(), name);
  return field && field->shape == PPC_SCALAR && strcmp(field->type, type) == 0;
}

static const char *fault_of_field(const ppc_problem *problem, const ppc_field *field,
                                  bool is_output) {
  if (strcmp(field->type, "void") == 0) {
    if (!has_scalar(problem, "type", "ppc_type")) return "needs an input `ppc_type type`";
  } else if (!ppc_element_named(field->type)) {
    return "has a type that is not supported";
  }
  if (is_output && problem->check && field->placement != PPC_ON_ROOT) {
    return "must be ON_ROOT, since the problem has a `check`";
  }
  if (field->shape == PPC_FUNCTION && (is_output || field->placement != PPC_ON_ALL)) {
    return "is a function, so it must be an input ON_ALL";
  }
  if (field->placement == PPC_ON_DESTINATION && !has_scalar(problem, "destination", "int")) {
    return "needs an input `int destination`";
  }
  if (field->placement == PPC_PER_RANK && field->shape == PPC_SCALAR) {
    return "differs between ranks, so it must be an array";
  }
  bool needs_ranks = field->placement == PPC_PER_RANK || strcmp(field->name, "root") == 0;
  return needs_ranks && !has_scalar(problem, "ranks", "int") ? "needs an input `int ranks`" : NULL;
}

static bool check_problem(const ppc_problem *problem, GError **error) {
  if (!problem->title || !problem->valid || !problem->valid_when || !problem->cases ||
      !problem->oracle || !problem->timing.add_case || !problem->timing.baseline ||
      problem->timing.target_speedup <= 0) {
    return ppc_fail(error, PPC_ERROR_USAGE,
                    "problem %s must set title, valid, valid_when, cases, oracle, and add_case, "
                    "baseline and target_speedup in timing",
                    problem->id);
  }
  if (!g_strv_contains((const char *[]){"seq", "mpi", NULL}, problem->timing.baseline)) {
    return ppc_fail(error, PPC_ERROR_USAGE, "problem %s: timing.baseline is \"seq\" or \"mpi\"",
                    problem->id);
  }
  const ppc_schema schemas[] = {problem->inputs(), problem->outputs()};
  int functions = 0;
  for (size_t side = 0; side < G_N_ELEMENTS(schemas); side++) {
    for (size_t i = 0; i < schemas[side].count; i++) {
      const ppc_field *field = &schemas[side].fields[i];
      const char *fault = fault_of_field(problem, field, side == 1);
      if (field->shape == PPC_FUNCTION && functions++) fault = "is a second function";
      if (!fault) continue;
      return ppc_fail(error, PPC_ERROR_USAGE, "problem %s: field %s %s", problem->id, field->name,
                      fault);
    }
  }
  return true;
}

static const ppc_problem *open_plugin(const char *path, const char *id, ppc_error_code blame,
                                      GError **error) {
  void *plugin = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  const ppc_problem *problem = plugin ? dlsym(plugin, "ppc_problem_definition") : NULL;
  if (!problem) {
    ppc_fail(error, blame, "cannot load problem %s: %s", id, dlerror());
    return NULL;
  }
  if (strcmp(problem->id, id) != 0) {
    ppc_fail(error, blame, "problems/%s: PPC_PROBLEM_ID is %s, and must be %s", id, problem->id,
             id);
    return NULL;
  }
  problem = ppc_problem_with_family(problem);
  return check_problem(problem, error) ? problem : NULL;
}

static const ppc_problem *load_own(const char *own, const char *id, GError **error) {
  if (!own_places) own_places = g_hash_table_new(NULL, NULL);
  g_autofree char *directory = g_build_filename(own, id, NULL);
  g_autofree char *path = ppc_plugin_build(directory, error);
  const ppc_problem *problem = path ? open_plugin(path, id, PPC_ERROR_USAGE, error) : NULL;
  if (!problem) return NULL;
  g_hash_table_insert(own_places, (void *)problem, g_strdupv((char *[]){directory, path, NULL}));
  g_autofree char *baseline = ppc_problem_own_baseline(problem);
  if (baseline || problem->timing.baseline_of) return problem;
  ppc_fail(error, PPC_ERROR_USAGE, "problems/%s has no baseline.c", id);
  return NULL;
}

static const ppc_problem *load(const char *own, const char *id, GError **error) {
  g_autoptr(GPtrArray) ids = ppc_catalogue_ids(own, error);
  if (!ids) return NULL;
  if (!ppc_names_contain(ids, id)) {
    ppc_fail(error, PPC_ERROR_USAGE, "there is no problem \"%s\"; `ppc problems` lists them", id);
    return NULL;
  }
  if (has_problem(own, id)) return load_own(own, id, error);
  g_autofree char *path = ppc_installed_path("lib/ppc/problems/%s.so", id);
  return open_plugin(path, id, PPC_ERROR_MACHINE, error);
}

const ppc_problem *ppc_catalogue_load(const char *own, const char *id, GError **error) {
  static GHashTable *known;
  if (!known) known = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree char *key = g_strjoin("\n", id, own, NULL);
  const ppc_problem *problem = g_hash_table_lookup(known, key);
  if (!problem && (problem = load(own, id, error)))
    g_hash_table_insert(known, g_steal_pointer(&key), (void *)problem);
  return problem;
}

char *ppc_problem_own_file(const ppc_problem *problem, const char *name) {
  char **place = own_places ? g_hash_table_lookup(own_places, problem) : NULL;
  return place ? g_build_filename(place[0], name, NULL) : NULL;
}

char *ppc_problem_own_baseline(const ppc_problem *problem) {
  g_autofree char *path = ppc_problem_own_file(problem, "baseline.c");
  return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

char *ppc_problem_compiled_baseline(const ppc_problem *problem, const char *purpose) {
  bool is_own = own_places && g_hash_table_contains(own_places, problem);
  return g_strdup_printf("lib/ppc/problems/%s.%s.o",
                         is_own ? problem->timing.baseline_of : problem->id, purpose);
}

GStrv ppc_problem_parts(const ppc_problem *problem) {
  char **place = own_places ? g_hash_table_lookup(own_places, problem) : NULL;
  GStrv parts = g_new0(char *, 4);
  if (place) {
    parts[0] = g_strdup(place[1]);
    parts[1] = g_strdup_printf("%s/%s.h", place[0], problem->id);
    parts[2] = ppc_problem_own_baseline(problem);
  } else {
    parts[0] = ppc_installed_path("lib/ppc/problems/%s.so", problem->id);
    parts[1] = ppc_installed_path("include/ppc/problems/%s.h", problem->id);
  }
  if (!parts[2]) {
    g_autofree char *compiled = ppc_problem_compiled_baseline(problem, "simulated");
    parts[2] = ppc_installed_path("%s", compiled);
  }
  return parts;
}
