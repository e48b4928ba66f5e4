// What a sandbox contains. docs/sandbox.md says what that stops.
#pragma once

#include "sandbox/jail.h"

// Adds the words that put `command` in a sandbox, up to where the command's own words follow.
void ppc_bubblewrap_add_words(GStrvBuilder *words, const ppc_workspace *workspace,
                              const ppc_command *command);
