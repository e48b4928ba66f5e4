// The Fortran sources of a whole program.
#pragma once

#include "judge/compile/recipe.h"

bool ppc_recipe_has_fortran(const ppc_recipe *recipe);

// Each after those whose modules it uses. `c_words` are what a C source would be compiled with. The
// objects, and the libraries that they need, go to `parts`.
bool ppc_compile_fortran(const ppc_workdir *workdir, const ppc_recipe *recipe, char **c_words,
                         GStrvBuilder *parts, ppc_build_log *log, GError **error);
