// A pull request changes one task and nothing else.
#pragma once

#include "class/gate/change.h"

void ppc_change_check_scope(const ppc_change *change, GPtrArray *findings);
