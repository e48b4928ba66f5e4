#pragma once

#include "judge/debuginfo/object.h"
#include "judge/result/finding.h"

// `text` is the loader's, and `directory` the technology's.
ppc_finding *ppc_explain_load_fault(const char *text, const ppc_object *object,
                                    const char *directory);
