// What a task with its own suites is compiled and linked with.
#pragma once

#include "judge/compile/compiler.h"

// Whether the file goes into the program of that suite, as the classes of every technology do.
bool ppc_is_in_suite_program(const ppc_file *file, ppc_suite suite);

// PPC_SETTINGS_task and PPC_ID_task, as far as the code names them.
void ppc_add_task_macros(GStrvBuilder *words, const ppc_submission *submission);

// The driver, GoogleTest and stb.
bool ppc_add_suite_libraries(GStrvBuilder *words, const ppc_workdir *workdir, GError **error);
