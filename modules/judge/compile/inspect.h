// What a built object shows about its source.
#pragma once

#include <ppc/problem.h>

#include "judge/debuginfo/lines.h"
#include "judge/result/finding.h"
#include "judge/technology/technology.h"

// A finding unless the object has a PPC_TASK for this problem.
ppc_finding *ppc_inspect_entry(const ppc_object *object, const ppc_problem *problem,
                               const ppc_technology *technology);

// Whether it needs a library whose name starts so.
bool ppc_inspect_needs(const ppc_object *object, const char *library);

// `symbols` is a regular expression for a whole name, without its version.
GRegex *ppc_symbol_pattern(const char *symbols);

// The first such symbol in use, or NULL.
const char *ppc_inspect_uses(const ppc_object *object, const char *symbols);

// The first line of the task that uses a symbol.
ppc_place ppc_inspect_first_use(const ppc_object *object, const char *symbol);
