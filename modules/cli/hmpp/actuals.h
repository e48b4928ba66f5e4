// A transfer takes its array, and the numbers that size it, from a callsite. This finds those that
// mean the same where the transfer stands.
#pragma once

#include "cli/hmpp/codelet.h"

// For each argument of the codelet, an expression, or NULL if there is none.
GPtrArray *hmpp_actuals_at(const hmpp_codelet *codelet, const hmpp_pragma *transfer);

// Whether the size of `argument` depends on `other`.
bool hmpp_is_sized_by(const hmpp_argument *argument, const hmpp_argument *other);

// Whether every callsite passes an array whose type has a fixed size.
bool hmpp_gets_whole_arrays(const hmpp_argument *argument);

// Whether every callsite passes it the address of a scalar or a struct, as in `&sum`.
bool hmpp_gets_single_variables(const hmpp_argument *argument);
