#include "problem/catalogue.h"

#include <dlfcn.h>

#include "base/files.h"
#include "problem/record.h"

GPtrArray *ppc_catalogue_ids(GError **error) {
  g_autofree char *directory = ppc_installed_path("share/ppc/problems");
  return ppc_list_directory(directory, error);
}

static bool has_scalar(const ppc_problem *problem, const char *name, const char *type) {
  const ppc_field *field = ppc_schema_field(problem->inputs(), name);
  return field && field->shape == PPC_SCALAR && strcmp(field->type, type) == 0;
}

static const char *fault_of_field(const ppc_problem *problem, const ppc_field *field) {
  if (strcmp(field->type, "void") == 0) {
    if (!has_scalar(problem, "type", "ppc_type")) return "needs an input `ppc_type type`";
  } else if (!ppc_element_named(field->type)) {
    return "has a type that is not supported";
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
  const ppc_schema schemas[] = {problem->inputs(), problem->outputs()};
  for (size_t side = 0; side < G_N_ELEMENTS(schemas); side++) {
    for (size_t i = 0; i < schemas[side].count; i++) {
      const ppc_field *field = &schemas[side].fields[i];
      const char *fault = fault_of_field(problem, field);
      if (!fault) continue;
      return ppc_fail(error, PPC_ERROR_USAGE, "problem %s: field %s %s", problem->id, field->name,
                      fault);
    }
  }
  return true;
}

const ppc_problem *ppc_catalogue_load(const char *id, GError **error) {
  g_autoptr(GPtrArray) ids = ppc_catalogue_ids(error);
  if (!ids) return NULL;
  if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL)) {
    ppc_fail(error, PPC_ERROR_USAGE, "there is no problem \"%s\"; `ppc problems` lists them", id);
    return NULL;
  }
  g_autofree char *path = ppc_installed_path("lib/ppc/problems/%s.so", id);
  void *plugin = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  const ppc_problem *problem = plugin ? dlsym(plugin, "ppc_problem_definition") : NULL;
  if (!problem) {
    ppc_fail(error, PPC_ERROR_MACHINE, "cannot load problem %s: %s", id, dlerror());
    return NULL;
  }
  return check_problem(problem, error) ? problem : NULL;
}

char *ppc_problem_file(const ppc_problem *problem, const char *name) {
  return ppc_installed_path("share/ppc/problems/%s/%s", problem->id, name);
}

static void describe_field(GString *text, const ppc_field *field, bool input) {
  static const char *const places[][3] = {
      {"only the root's counts", "each rank has its own", "needed on every rank"},
      {"on the root only", "different on each rank", "on every rank"}};
  g_autoptr(GString) declaration = g_string_new(field->type);
  if (field->shape != PPC_SCALAR) {
    g_string_append_printf(declaration, "[%s]", field->extent);
    g_string_replace(declaration, "in->", "", 0);
    g_string_replace(declaration, "PPC_ANY_LENGTH", "from ppc_output_alloc", 0);
  }
  g_string_append_printf(text, "task->%s->%s: %s, %s\n    %s\n", input ? "in" : "out", field->name,
                         declaration->str, places[input][field->placement], field->meaning);
}

char *ppc_problem_describe_fields(const ppc_problem *problem) {
  GString *text = g_string_new(NULL);
  ppc_schema inputs = problem->inputs();
  ppc_schema outputs = problem->outputs();
  for (size_t i = 0; i < inputs.count; i++) describe_field(text, &inputs.fields[i], true);
  for (size_t i = 0; i < outputs.count; i++) describe_field(text, &outputs.fields[i], false);
  return g_string_free(text, FALSE);
}
