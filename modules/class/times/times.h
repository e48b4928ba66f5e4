// Gives the server's times to the revisions that they belong to.
#pragma once

#include "class/model/class.h"

// After ppc_history_read. It adds the revisions that were pushed and never merged.
bool ppc_times_read(ppc_class *class, GError **error);
