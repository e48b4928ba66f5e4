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
    return ppc_finding_new(
        PPC_KIND_BUILD,
        "No file in %s/ has PPC_TASK, so there is nothing to run.\n"
        "End one of them with:  PPC_TASK(.validation = validation, .run = run);\n"
        "For a class, include <ppc/class.hpp>, and write:  PPC_CLASS(ItsName);",
        technology->name);
  }
  if (strcmp(solved, problem->id) == 0) return NULL;
  return ppc_finding_new(
      PPC_KIND_BUILD,
      "The task's problem is %s, but the file with PPC_TASK does not include "
      "<ppc/problems/%s.h>.\nChange the #include, or \"problem\" in settings.json.",
      problem->id, problem->id);
}

ppc_finding *ppc_inspect_main(const ppc_object *object) {
  g_autoptr(GArray) symbols = ppc_object_symbols(object);
  for (guint i = 0; i < symbols->len; i++) {
    const ppc_symbol *symbol = &g_array_index(symbols, ppc_symbol, i);
    if (symbol->defined && symbol->size > 0 && strcmp(symbol->name, "main") == 0) return NULL;
  }
  return ppc_finding_new(PPC_KIND_BUILD, "There is no `main`, and a whole program is asked for.");
}

static ppc_place first_use(const ppc_object *object, const char *symbol) {
  g_autoptr(GArray) references = ppc_object_references(object);
  for (guint i = 0; i < references->len; i++) {
    const ppc_symbol *reference = &g_array_index(references, ppc_symbol, i);
    if (strcmp(reference->name, symbol) != 0) continue;
    ppc_place place = ppc_object_locate(object, reference->address);
    if (place.file) return place;
  }
  return (ppc_place){0};
}

ppc_finding *ppc_inspect_undefined(const ppc_object *object, const char *symbol,
                                   const char *directory) {
  g_autofree char *name = ppc_symbol_spelling(symbol);
  ppc_finding *finding = ppc_finding_new(
      PPC_KIND_BUILD,
      "%s is used, but defined nowhere.\n"
      "Check its spelling. Its definition must be in %s/ or common/, and not `static` in another "
      "file.",
      name, directory);
  if (g_str_has_prefix(symbol, "_Z")) {
    ppc_finding_say(finding, "To call a function of a .c file from C++, declare it extern \"C\".");
  } else {
    ppc_finding_say(finding, "In C, an `inline` function must be `static inline`.");
  }
  ppc_place place = first_use(object, symbol);
  return ppc_finding_at(finding, place.file, place.line);
}

const char *ppc_symbol_without_stand_in(const char *symbol) {
  return g_str_has_prefix(symbol, "__wrap_") ? symbol + strlen("__wrap_") : symbol;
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
