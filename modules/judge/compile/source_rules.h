// What a task may not write, and that leaves no symbol for rules.h to find: assembly, attributes
// and pragmas that change how it is compiled, and directives that its compiler would ignore.
#pragma once

#include "judge/debuginfo/lines.h"
#include "judge/submission/submission.h"

typedef enum { PPC_AS_C, PPC_AS_CXX, PPC_AS_TRANSLATED } ppc_source_form;

// Of all the sources of a build.
typedef struct {
  ppc_finding *offence;  // the first, of the kind `forbidden_call`
  // The C++ library's waits use `syscall` too, so its symbol alone shows nothing.
  bool names_syscall;
  ppc_place syscall;
} ppc_source_facts;

void ppc_source_facts_clear(ppc_source_facts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_source_facts, ppc_source_facts_clear)

// Adds what one source shows. `preprocessed` is as own_code.h says.
void ppc_source_rules_check(ppc_source_facts *facts, GBytes *preprocessed, ppc_source_form form,
                            const ppc_tree *tree, const ppc_technology *technology);
