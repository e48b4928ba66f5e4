// What `test`, `perf` and `check` share: their options, and what becomes of the result.
#pragma once

#include "cli/command.h"
#include "judge/judge.h"

// `request` says which parts to run, and so which options there are.
int ppc_judging_command(const ppc_subcommand *command, char **argv, ppc_request request,
                        GError **error);

bool ppc_parse_seed(const char *text, uint64_t *seed, GError **error);

bool ppc_write_trace(const char *path, const ppc_result *result, GError **error);
