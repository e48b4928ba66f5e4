// Makes assembly text count its own work; wire/counting.h says how. The optimiser has finished by
// then, so what is counted is the very code that would run on real cores.
#pragma once

#include "base/error.h"

GString *ppc_add_counting(const char *assembly, GError **error);
