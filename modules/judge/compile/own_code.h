// What the compiler sees of a task's own files: macros are expanded, and the system's headers and
// what `#if` switches off are left out.
#pragma once

#include "judge/submission/tree.h"

typedef struct {
  const char *text;
  const ppc_file *file;  // NULL if it is not known
  int line;              // as the preprocessor says: see ppc_token_line
} ppc_token;

// Each list is of ppc_token. Directives are each followed by a token "\n".
typedef struct {
  GArray *code;
  GArray *pragmas;  // without their "#pragma". `#ident` counts as `#pragma ident`.
  GArray *macros;   // the bodies of those that a later header of the system could expand
  // The first line such as `# 1 "/usr/include/a.h" 1`, with which a file would pass for the
  // system's. Its text is NULL if there is none.
  ppc_token forged_marker;
  GStringChunk *texts;
} ppc_own_code;

// `preprocessed` is what `-E -dD` made of one source in the task's directory.
ppc_own_code *ppc_own_code_read(GBytes *preprocessed, const ppc_tree *tree);
void ppc_own_code_free(ppc_own_code *own);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_own_code, ppc_own_code_free)

// Where a file has `#line`, the preprocessor's number is not the editor's.
int ppc_token_line(const ppc_token *token);
