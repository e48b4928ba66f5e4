// What a whole program is compiled from. Where the task has a Makefile or a CMakeLists.txt, that is
// run in the sandbox to find out. What it has compiled is thrown away, so that the program gets the
// same compiler, options and rules as any other.
#pragma once

#include "judge/compile/compiler.h"
#include "judge/compile/tool_calls.h"

typedef struct {
  GArray *sources;  // of ppc_ingredient
  ppc_tree *tree;   // the task's files, and those that were generated
} ppc_recipe;

void ppc_recipe_clear(ppc_recipe *recipe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_recipe, ppc_recipe_clear)

// On false, either log->failure or `error` is set.
bool ppc_recipe_find(const ppc_workdir *workdir, const ppc_technology *technology,
                     ppc_recipe *recipe, ppc_build_log *log, GError **error);
