// The old course's files and history.
#pragma once

#include "cli/moving/move.h"

// `from` is a work tree, or anything that git clones, and then goes into `scratch`. This sets
// move->old and move->tasks, and returns the repository's name.
char *ppc_move_open(ppc_move *move, const char *from, const char *scratch, GError **error);

// Into the empty move->root. The old framework is left out, so the next commit removes it.
bool ppc_move_tasks(const ppc_move *move, GError **error);

// Lets `text`, the course file, allow what the old course did: large files, and large inputs.
void ppc_move_limits(const ppc_move *move, GString *text);

// The old .clang-format, as far as this machine's clang-format knows its keys.
bool ppc_move_style(const ppc_move *move, GError **error);
