#include "judge/explain/load.h"

#include "judge/compile/inspect.h"

// The build leaves to the worker what an interface seems to provide, and what own tests lack.
ppc_finding *ppc_explain_load_fault(const char *text, const ppc_object *object,
                                    const char *directory) {
  static const char label[] = "undefined symbol: ";
  const char *symbol = strstr(text, label);
  if (!symbol) return ppc_finding_new(PPC_KIND_BUILD, "The task cannot be loaded: %s", text);
  return ppc_inspect_undefined(object, symbol + strlen(label), directory);
}
