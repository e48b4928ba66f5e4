// proot 5.1 does not know the newer system calls, and lets their paths through to the host's files.
#pragma once

#include "base/error.h"

// From now on they fail as on an older kernel, here and in all that this process starts. The C
// library then makes the older calls, which proot translates.
bool ppc_keep_to_old_calls(GError **error);
