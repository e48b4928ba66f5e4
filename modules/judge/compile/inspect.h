// What a built object shows about its source.
#pragma once

#include <ppc/problem.h>

#include "judge/debuginfo/lines.h"
#include "judge/result/finding.h"
#include "judge/technology/technology.h"

// A finding unless the object has a PPC_TASK for this problem.
ppc_finding *ppc_inspect_entry(const ppc_object *object, const ppc_problem *problem,
                               const ppc_technology *technology);

// The same for a whole program.
ppc_finding *ppc_inspect_main(const ppc_object *object);

// Whether it needs a library whose name starts so.
bool ppc_inspect_needs(const ppc_object *object, const char *library);

// `symbols` is a regular expression for a whole name, without its version.
GRegex *ppc_symbol_pattern(const char *symbols);

// The first such symbol in use, or NULL.
const char *ppc_inspect_uses(const ppc_object *object, const char *symbols);

// For a symbol that it uses and that nothing defines. `directory` is the technology's.
ppc_finding *ppc_inspect_undefined(const ppc_object *object, const char *symbol,
                                   const char *directory);

// The name that the source used, where the link has sent the call to a stand-in.
const char *ppc_symbol_without_stand_in(const char *symbol);
