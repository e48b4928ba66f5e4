// From the calls of compilers and of `ar` that a Makefile has made to the sources of its program.
#pragma once

#include "judge/submission/submission.h"

typedef struct {
  char *path;  // below the task
  ppc_file_type language;
  GStrv flags;  // those that say what the source means, such as -D and -I
} ppc_ingredient;

// `noted` is what run-makefile has noted. The program is the one with a source of the technology,
// and of several the one that is named `preferred`. Returns why there is none, or NULL.
ppc_finding *ppc_follow_tool_calls(GBytes *noted, const ppc_technology *technology,
                                   const char *preferred, const ppc_tree *tree, GArray *sources);
