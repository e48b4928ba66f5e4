#include "judge/compile/inspect.h"

ppc_finding *ppc_inspect_entry(const ppc_object *object, const ppc_problem *problem,
                               const ppc_technology *technology) {
  static const char marker[] = "ppc_solves_";
  g_autoptr(GArray) symbols = ppc_object_symbols(object);
  const char *solved = NULL;
  for (guint i = 0; i < symbols->len; i++) {
    const ppc_symbol *symbol = &g_array_index(symbols, ppc_symbol, i);
    if (symbol->defined && g_str_has_prefix(symbol->name, marker)) {
      solved = symbol->name + strlen(marker);
    }
  }
  if (!solved) {
    return ppc_finding_new(PPC_KIND_BUILD,
                           "No file in %s/ has PPC_TASK, so there is nothing to run.\n"
                           "End one of them with:  PPC_TASK(.validation = validation, .run = run);",
                           technology->name);
  }
  if (strcmp(solved, problem->id) == 0) return NULL;
  return ppc_finding_new(
      PPC_KIND_BUILD,
      "The task's problem is %s, but the file with PPC_TASK does not include "
      "<ppc/problems/%s.h>.\nChange the #include, or \"problem\" in settings.json.",
      problem->id, problem->id);
}

ppc_place ppc_inspect_first_use(const ppc_object *object, const char *symbol) {
  g_autoptr(GArray) references = ppc_object_references(object);
  for (guint i = 0; i < references->len; i++) {
    const ppc_symbol *reference = &g_array_index(references, ppc_symbol, i);
    if (strcmp(reference->name, symbol) != 0) continue;
    ppc_place place = ppc_object_locate(object, reference->address);
    if (place.file) return place;
  }
  return (ppc_place){0};
}

bool ppc_inspect_needs(const ppc_object *object, const char *library) {
  g_autoptr(GPtrArray) libraries = ppc_object_libraries(object);
  for (guint i = 0; i < libraries->len; i++) {
    if (g_str_has_prefix(libraries->pdata[i], library)) return true;
  }
  return false;
}

GRegex *ppc_symbol_pattern(const char *symbols) {
  g_autofree char *whole = g_strdup_printf("^(?:%s)(@.*)?$", symbols);
  return g_regex_new(whole, G_REGEX_RAW, 0, NULL);
}

const char *ppc_inspect_uses(const ppc_object *object, const char *symbols) {
  g_autoptr(GRegex) regex = ppc_symbol_pattern(symbols);
  g_autoptr(GArray) references = ppc_object_references(object);
  for (guint i = 0; i < references->len; i++) {
    const char *name = g_array_index(references, ppc_symbol, i).name;
    if (g_regex_match(regex, name, 0, NULL)) return name;
  }
  return NULL;
}
