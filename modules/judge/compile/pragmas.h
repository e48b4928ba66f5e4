// Directives where they do not belong. The compiler ignores them there, so they leave no
// symbol for the rules to find.
#pragma once

#include "judge/compile/compiler.h"

// Whether any file that the technology could include seems to have one.
bool ppc_may_have_stray_pragma(const ppc_tree *tree, const ppc_technology *technology);

// A finding for the first in the technology's own directory, or NULL. `preprocessed` is what the
// compiler made of one source.
ppc_finding *ppc_find_stray_pragma(GBytes *preprocessed, const ppc_tree *tree,
                                   const ppc_technology *technology, bool is_cxx);
