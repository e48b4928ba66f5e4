// The command that starts a program with the right launcher and the right monitor preloaded.
#pragma once

#include "judge/sandbox/workspace.h"

GStrv ppc_mpirun_command_line(const ppc_workspace *workspace, char **words, int ranks,
                              GError **error);
