// Plain tokens as a flat list of statements, without braces. Any tokens will do, so code that does
// not compile is compared too.
#pragma once

#include "class/fingerprint/tokens.h"

enum { PPC_NO_PARENT = -1 };

// An expression between commas or semicolons, or a keyword with its condition.
typedef struct {
  guint first;  // among the outline's tokens
  guint end;
  int parent;   // the condition that it runs under
  guint scope;  // the same throughout a function, or what lies between two
  bool is_in_function;
  bool is_condition;
  bool is_needed;
} ppc_statement;

typedef struct {
  GArray *tokens;
  GArray *statements;
} ppc_outline;

// `for` reads as `while`, `x = x + 1` as `x++`, and what is under `if (0)` is left out.
ppc_outline ppc_outline_of(const GArray *tokens);
void ppc_outline_clear(ppc_outline *outline);

static inline ppc_statement *ppc_statement_at(const ppc_outline *outline, guint index) {
  return &g_array_index(outline->statements, ppc_statement, index);
}

// Whether it is `x++` or `x--`.
bool ppc_statement_is_step(const ppc_outline *outline, const ppc_statement *statement);
