// compile_commands.json, from which editors learn where a task's headers are.
#pragma once

// Writes it into the task's directory if it can, and if it has changed. `own_problems` may be NULL.
void ppc_keep_editor_file(const char *directory, const char *own_problems);
