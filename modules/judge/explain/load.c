#include "judge/explain/load.h"

#include "judge/compile/inspect.h"

// The link cannot tell: it leaves to the worker whatever the task does not define.
ppc_finding *ppc_explain_load_fault(const char *text, const ppc_object *object,
                                    const char *directory) {
  static const char label[] = "undefined symbol: ";
  const char *symbol = strstr(text, label);
  if (!symbol) return ppc_finding_new(PPC_KIND_BUILD, "The task cannot be loaded: %s", text);
  symbol += strlen(label);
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
  ppc_place place = ppc_inspect_first_use(object, symbol);
  return ppc_finding_at(finding, place.file, place.line);
}
