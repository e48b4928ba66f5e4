// For `ppc test --watch`.
#pragma once

#include "base/error.h"

// Of all that the judge reads of a task. It is interned.
const char *ppc_task_digest(const char *directory);

// Returns once the files differ from `digest` and have stopped changing, or false after Ctrl-C.
bool ppc_await_change(const char *directory, const char *digest);
