// What a task's directory holds, in one word.
#pragma once

// The same for the same files, on any machine. NULL if they cannot be read.
char *ppc_task_digest(const char *directory);
